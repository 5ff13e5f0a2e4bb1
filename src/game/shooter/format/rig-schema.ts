/** The tow line and the hangar's fittings. */
import type { Difficulty } from '../../core/mode.ts';
import * as is from '../../files/schema.ts';
import type { Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import type { ShooterContent, Weapon } from '../rules/content.ts';
import { TRAITS } from '../rules/tow/rig.ts';
import { MAX_COORDINATE } from './values.ts';
import { weaponSchema, type WeaponData } from './weapon-schema.ts';

const FIGURE = is.number(1, MAX_COORDINATE);
const WEIGHT_CLASS = is.fields({
  radius: FIGURE,
  line: FIGURE,
  motor: FIGURE,
  top: FIGURE,
  wear: FIGURE,
  strike: FIGURE,
  throw: FIGURE,
});
const SCALE = is.number(0.1, 10).optional();
const SCALES = is.fields({
  reach: SCALE,
  line: SCALE,
  motor: SCALE,
  top: SCALE,
  wear: SCALE,
  strike: SCALE,
  throw: SCALE,
});

/** Its guns are added to the ships' own `weapons`. */
export function loadRig(
  source: Source,
  difficulty: Difficulty,
  weapons: readonly Weapon[],
): Pick<ShooterContent, 'rig' | 'fittings' | 'shipWeapons'> {
  const weapon = weaponSchema(difficulty);
  const fitting = is.fields({
    title: is.text(),
    about: is.text(),
    price: is.whole(0, 100_000),
    guns: is.list(weapon).default([]),
    scales: SCALES.default({}),
    trait: is.word(TRAITS).optional(),
  });
  const { fittings, gun, ...rig } = yamlFile(source).read(
    is.fields({
      reach: FIGURE,
      weights: is.fields({ light: WEIGHT_CLASS, medium: WEIGHT_CLASS, heavy: WEIGHT_CLASS }),
      gun: weapon,
      fittings: is.named(fitting),
    }),
  );
  const shipWeapons = [...weapons];
  function list(data: WeaponData, owner: string): Weapon {
    shipWeapons.push({ ...data, name: 'gun', owner, index: shipWeapons.length });
    return shipWeapons[shipWeapons.length - 1];
  }
  return {
    rig: { ...rig, gun: list(gun, 'load') },
    fittings: Object.entries(fittings).map(([name, { guns, trait, ...rest }]) => ({
      ...rest,
      name,
      trait: trait ?? null,
      guns: guns.map((data) => list(data, name)),
    })),
    shipWeapons,
  };
}
