/** Where wild creatures come from. Nothing appears where a player could see it. */
import { distance, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { thingById } from '../conditions.ts';
import type { ThingSpec } from '../content.ts';
import { onlyRock } from '../physics/space.ts';
import { wakeWhere } from '../sleep.ts';
import { warp } from '../things/spawn.ts';
import { isCreature, type Thing } from '../things/thing.ts';
import { explorersOf, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { makeHomeAt, speciesOf } from './creature.ts';
import type { Noise } from './noise.ts';
import { isSheltered } from './wants.ts';

/** In tiles: half of the widest view in play, and a margin. */
const IN_VIEW: Point = { x: 21, y: 12 };
/** In tiles: the search radius for a free spot beside a nest. */
const DOORSTEP = 2.5;
/** In tiles. A hunter this near is left to find its own way. */
const CLOSE_BEHIND = 20;
/** For anything that is not wild. */
const RESPAWN_DELAY = toTicks(8);

function isUnseen(world: ReadonlyWorld, { x, y }: Point): boolean {
  return explorersOf(world).every(
    (each) => Math.abs(each.x - x) > IN_VIEW.x || Math.abs(each.y - y) > IN_VIEW.y,
  );
}

export function nestIdsOf(spec: ThingSpec): readonly string[] {
  return 'nest' in spec ? spec.nest : [];
}

export function isWild(spec: ThingSpec): boolean {
  return 'wild' in spec && spec.wild === true;
}

export function respawnDelayOf(spec: ThingSpec): number {
  return isWild(spec) ? toTicks(speciesOf(spec).breeds) : RESPAWN_DELAY;
}

function standingNests({ content, destroyed }: ReadonlyWorld, spec: ThingSpec): ThingSpec[] {
  return nestIdsOf(spec).flatMap((id) => (destroyed.includes(id) ? [] : (content.things.get(id) ?? [])));
}

/** Where a wild creature can be replaced at this moment: at one of its nests or, if it names none, at its start. */
export function birthplaceOf(world: ReadonlyWorld, spec: ThingSpec): Point | undefined {
  const places = nestIdsOf(spec).length > 0 ? standingNests(world, spec) : [spec];
  return places.find((place) => isUnseen(world, place));
}

export function doorstepOf({ scratch: { space } }: ExileWorld, thing: Thing, nest: Point): Point {
  return (thing.isSolid ? space.findFreeSpot(thing, nest, DOORSTEP, onlyRock) : null) ?? nest;
}

/** A keen-eared creature that is far away comes through the rock, to whichever of its nests a noise has reached. */
export function callOutOfNest(world: ExileWorld, noise: Noise): void {
  for (const spec of world.content.prowlers) {
    const nest = standingNests(world, spec).find(
      (each) => distance(each, noise) < noise.range && isUnseen(world, each),
    );
    if (
      !nest ||
      thingById(world, spec.id) ||
      world.destroyed.includes(spec.id) ||
      isSheltered(world, spec, noise)
    )
      continue;
    comeOutOf(world, spec, nest);
  }
}

/** Brings each keen-eared creature that is out of sight to the nearest of its nests that is also out of sight. */
export function summon(world: ExileWorld, to: Point): void {
  for (const spec of world.content.prowlers) {
    const awake = thingById(world, spec.id);
    const [nest] = standingNests(world, spec)
      .filter((each) => isUnseen(world, each))
      .toSorted((a, b) => distance(a, to) - distance(b, to));
    const isCloseBehind = awake && (!isUnseen(world, awake) || distance(awake, to) < CLOSE_BEHIND);
    if (nest && !isCloseBehind && !isSheltered(world, spec, to)) comeOutOf(world, spec, nest);
  }
}

function comeOutOf(world: ExileWorld, spec: ThingSpec, nest: Point): void {
  wakeWhere(world, ({ id }) => id === spec.id);
  const self = world.things.find(({ id }) => id === spec.id);
  if (!self || !isCreature(self)) return;
  warp(world, self, doorstepOf(world, self, nest));
  makeHomeAt(self, self);
  self.creature.holds = self.creature.urge.until = self.vx = self.vy = 0;
}
