import type { Difficulty } from '../../core/mode.ts';
import * as is from '../../files/schema.ts';
import type { Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import type { ShipKind, ShooterContent, Weapon } from '../rules/content.ts';
import { duration, MAX_COORDINATE, byDifficulty } from './values.ts';
import { weaponSchema, type WeaponData } from './weapon-schema.ts';

const BOMB = is
  .fields({
    name: is.text(),
    shape: is.word(['field', 'column', 'bubble']),
    reach: is.number(0, MAX_COORDINATE).default(0),
    lasts: duration(0, 30),
    damage: is.number(0, 100_000),
  })
  .transform(({ lasts, damage, ...rest }) => ({ ...rest, ticks: lasts, damage: damage / lasts }));

export function loadShips(
  source: Source,
  difficulty: Difficulty,
): Pick<ShooterContent, 'ships' | 'shipWeapons'> {
  const gun = weaponSchema(difficulty);
  const schema = is.fields({
    about: is.text(),
    speed: is.number(1, 2000),
    hull: byDifficulty(difficulty, is.whole(1, 100)),
    reload: duration(0, 10),
    power: is.list(is.fields({ shot: is.list(gun), focused: is.list(gun) })),
    special: is.fields({ name: is.text(), gun }),
    bomb: BOMB,
  });
  const shipWeapons: Weapon[] = [];
  const ships: Record<string, ShipKind> = {};
  for (const [owner, { power, special, ...rest }] of Object.entries(
    yamlFile(source).read(is.named(schema)),
  )) {
    const list = (data: WeaponData, name = 'gun'): Weapon => {
      shipWeapons.push({ ...data, name, owner, index: shipWeapons.length });
      return shipWeapons[shipWeapons.length - 1];
    };
    ships[owner] = {
      ...rest,
      shot: power.map((level) => level.shot.map((data) => list(data))),
      focusedShot: power.map((level) => level.focused.map((data) => list(data))),
      special: list(special.gun, special.name),
    };
  }
  return { ships, shipWeapons };
}
