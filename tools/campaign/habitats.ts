/** Watches a habitat that is left alone. */
import { isInside, type Area } from '../../src/game/core/area.ts';
import { ASSIST } from '../../src/game/core/assists.ts';
import { NO_INPUT } from '../../src/game/core/input.ts';
import type { Point } from '../../src/game/core/maths.ts';
import { toTicks } from '../../src/game/core/time.ts';
import type { Cave } from '../../src/game/exile/rules/content.ts';
import { isCreatureType } from '../../src/game/exile/rules/kinds/kinds.ts';
import { pursuitOf } from '../../src/game/exile/rules/life/wants.ts';
import { allThings } from '../../src/game/exile/rules/sleep.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import { thingBy, type ExileWorld } from '../../src/game/exile/rules/world.ts';
import { worldAfter } from './trials.ts';

export interface Habitat {
  readonly name: string;
  readonly area: Area;
  /** Where the explorer waits: out of the way, and near enough for all of it to be awake. */
  readonly hide: Point;
}

export const HABITATS: readonly Habitat[] = [
  { name: 'commons', area: { left: 63, top: 32, width: 61, height: 44 }, hide: { x: 101, y: 24 } },
  { name: 'thermals', area: { left: 1, top: 28, width: 60, height: 45 }, hide: { x: 31, y: 11 } },
  { name: 'long-water', area: { left: 287, top: 39, width: 93, height: 43 }, hide: { x: 334, y: 51 } },
  { name: 'night-garden', area: { left: 2, top: 242, width: 62, height: 39 }, hide: { x: 8, y: 252 } },
  { name: 'cold-store', area: { left: 68, top: 243, width: 62, height: 39 }, hide: { x: 123, y: 259 } },
  { name: 'ash-flats', area: { left: 303, top: 240, width: 74, height: 50 }, hide: { x: 366, y: 252 } },
  { name: 'pound', area: { left: 67, top: 287, width: 62, height: 35 }, hide: { x: 122, y: 310 } },
];

export interface Census {
  /** Those that the level puts there, and how many of each are there at the end. */
  readonly species: readonly string[];
  readonly survivors: ReadonlyMap<string, number>;
  /** The seconds spent in each kind of meeting of two species, such as `tyke hunts tuffet`. */
  readonly encounters: ReadonlyMap<string, number>;
  /** How many meals each species had. */
  readonly meals: ReadonlyMap<string, number>;
  readonly world: ExileWorld;
}

function count(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export function watchHabitat(cave: Cave, { area, hide }: Habitat, minutes: number): Census {
  const world = worldAfter(cave, [], hide);
  const [survivors, encounters, meals] = [1, 2, 3].map(() => new Map<string, number>());
  const waiting = [{ ...NO_INPUT, assists: ASSIST['no-damage'] }];
  while (world.tick < toTicks(60 * minutes)) {
    step(world, waiting);
    for (const event of world.events.splice(0)) {
      const eater = event.type === 'eat' && isInside(area, event) && thingBy(world, event.actor);
      if (eater) count(meals, eater.type);
    }
    for (const thing of world.tick % toTicks(1) === 0 ? world.things : []) {
      const pursuit = thing.creature && isInside(area, thing) && pursuitOf(world, thing);
      if (pursuit && pursuit.quarry.creature)
        count(encounters, `${thing.type} ${pursuit.want.does} ${pursuit.quarry.type}`);
    }
  }
  for (const thing of allThings(world))
    if (thing.creature && isInside(area, thing)) count(survivors, thing.type);
  // One that travels between its nests belongs to no habitat, and nor does one that comes later in the story.
  const residents = [...cave.things.values()].filter(
    (spec) =>
      isCreatureType(spec.type) &&
      isInside(area, spec) &&
      !cave.prowlers.includes(spec) &&
      spec.after === null,
  );
  return { species: [...new Set(residents.map(({ type }) => type))], survivors, encounters, meals, world };
}
