/** Checks on bosses, their fights, and scenes. */
import { quote } from '../../files/problems.ts';
import { ceilingOf, floorOf } from '../rules/bosses/boss.ts';
import type { Cave, FightRoom, Room, ThingSpec } from '../rules/content.ts';
import { hasTrait, isBossType, kindOf } from '../rules/kinds/kinds.ts';
import { checkPuzzleName, lookUp, type Located } from './check-things.ts';

export function fightsOf(rooms: readonly Room[]): Cave['fights'] {
  const fights = new Map<string, FightRoom[]>();
  for (const room of rooms.filter((each): each is FightRoom => each.fight !== null))
    fights.set(room.fight.boss, [...(fights.get(room.fight.boss) ?? []), room]);
  return fights;
}

export function checkBossPart(cave: Cave, { item, file, path }: Located<ThingSpec>): void {
  if (isBossType(item.type) && !cave.fights.has(item.id))
    file.addError(path, `no room fights this ${item.type}; give it an id, and name that in a room's "fight"`);
  const owner = item.type === 'limb' && lookUp(file, cave, [...path, 'of'], item.of);
  if (owner && !isBossType(owner.type))
    file.addError([...path, 'of'], `${quote(owner.id)} is a ${owner.type}; name a boss`);
}

function checkFight(cave: Cave, { item: room, file, path }: Located<FightRoom>): void {
  const { boss, shuts, attacks } = room.fight;
  function expect(
    where: (string | number)[],
    id: string,
    what: string,
    fits: (spec: ThingSpec) => boolean,
  ): void {
    const spec = lookUp(file, cave, [...path, 'fight', ...where], id);
    if (spec && !fits(spec)) file.addError([...path, 'fight', ...where], `${quote(id)} is not ${what}`);
  }
  expect(['boss'], boss, 'a boss', ({ type }) => isBossType(type));
  for (const id of shuts) expect(['shuts'], id, 'a door', ({ type }) => type === 'door');
  attacks.forEach(({ does, with: limbs, things }, index) => {
    for (const id of limbs)
      expect(['attacks', index], id, 'one of its limbs', (spec) => spec.type === 'limb' && spec.of === boss);
    for (const id of things) {
      if (does === 'pull')
        expect(
          ['attacks', index],
          id,
          'a switch, or wired',
          (spec) => spec.type === 'switch' || hasTrait(spec, 'wired'),
        );
      else
        expect(['attacks', index], id, 'loose', (spec) => kindOf(spec).mass < Infinity && spec.id !== boss);
    }
  });
  const phases = cave.fights.get(boss) ?? [];
  const isLast = room === phases.at(-1);
  const [only] = room.solved;
  const endsRightly =
    room.solved.length === 1 && only.is === (isLast ? 'gone' : 'hurt') && only.thing === boss;
  if (endsRightly && floorOf(room) < ceilingOf(phases, phases.indexOf(room)) && (isLast || floorOf(room) > 0))
    return;
  file.addError(
    [...path, 'solved'],
    isLast
      ? `a boss's last phase is solved by { gone: ${boss} }`
      : `this phase is solved by { hurt: ${boss}, below: FRACTION }, with a lower fraction than the phase before`,
  );
}

export function checkDrama(cave: Cave, located: Located<Room>): void {
  const { item: room, file, path } = located;
  for (const id of room.after) checkPuzzleName(file, cave, [...path, 'after'], id);
  const fight = cave.fights.get(room.fight?.boss ?? '')?.find((phase) => phase === room);
  if (fight) checkFight(cave, { ...located, item: fight });
  if (room.scene && (room.solved.length === 0 || room.fight))
    file.addError(
      [...path, 'scene'],
      'a scene needs a room of its own, whose "solved" says when it is played',
    );
  room.scene?.beats.forEach(({ thing, removes }, index) => {
    const where = [...path, 'scene', 'beats', index];
    if (thing !== null) lookUp(file, cave, where, thing);
    for (const id of removes) {
      if (lookUp(file, cave, where, id)?.type === 'player')
        file.addError(where, 'a scene cannot remove the player');
    }
  });
}
