/** Lint warnings: things that are valid in a cave, but are probably mistakes. */
import type { DataFile } from '../../files/data-file.ts';
import { targetsOf, type Cave, type ThingSpec } from '../rules/content.ts';
import { hasTrait } from '../rules/kinds/kinds.ts';
import { sizeOf } from '../rules/things/spawn.ts';
import type { Located } from './check-things.ts';

/** In tiles: how far below a plate's centre the floor must be found. */
const FLOOR_WITHIN = 0.25;
/** In tiles. A thing that sticks out of the rock by less than this counts as buried. */
const MIN_SHOWING = 0.01;

function isBuried({ terrain }: Cave, spec: ThingSpec): boolean {
  const size = sizeOf(spec);
  const ways = [-1, 0, 1];
  const isRock = (across: number, down: number): boolean =>
    terrain.isRockAt(
      spec.x + across * (size.x / 2 - MIN_SHOWING),
      spec.y + down * (size.y / 2 - MIN_SHOWING),
    );
  return ways.every((across) => ways.every((down) => isRock(across, down)));
}

export function adviseOnCave(file: DataFile, cave: Cave, things: readonly Located<ThingSpec>[]): void {
  const conditions = cave.rooms.flatMap(({ solved, solution }) => [
    ...solved,
    ...solution.flatMap(({ until }) => until),
  ]);
  const watched = new Set(conditions.map((condition) => ('thing' in condition ? condition.thing : null)));

  function placementWarning(spec: ThingSpec): string | null {
    const { type, x, y } = spec;
    const remedy = type === 'plate' ? 'put its centre 0.07 above the floor' : 'put it in air or water';
    if (hasTrait(spec, 'exposed') && isBuried(cave, spec)) return `is buried in rock; ${remedy}`;
    if (type === 'plate' && !cave.terrain.isRockAt(x, y + FLOOR_WITHIN)) return `is in the air; ${remedy}`;
    if (type !== 'transporter' || !cave.terrain.isRockAt(spec.to.x, spec.to.y)) return null;
    return `leads into rock at [${spec.to.x}, ${spec.to.y}]; put its "to" in air or water`;
  }

  function wiringWarning(spec: ThingSpec): string | null {
    const isIdle = hasTrait(spec, 'control') && targetsOf(spec).length === 0 && !watched.has(spec.id);
    return isIdle ? 'is wired to nothing; give it an "opens"' : null;
  }

  if (!things.some(({ item }) => item.type === 'exit'))
    file.advise(['things'], 'the cave has no exit, so it cannot be won');
  for (const { item, file: own, path } of things) {
    for (const fault of [wiringWarning(item), placementWarning(item)])
      if (fault !== null) own.advise(path, `the ${item.type} at [${item.x}, ${item.y}] ${fault}`);
  }
}
