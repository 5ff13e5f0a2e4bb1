import { distance, type Point } from '../../../core/maths.ts';
import { isFixture, isOpaque, type ReadonlyThing } from '../things/thing.ts';
import type { ReadonlyWorld } from '../world.ts';

/** The outer rays end just inside the target's hitbox, so that a shot along one would hit. */
const INSET = 0.03;
export const CENTRE: Point = { x: 0, y: 0 };

/** The three points to raycast for line of sight, relative to the target's centre: the centre, then both edges. */
export function sightPoints(eye: Point, target: ReadonlyThing): Point[] {
  const range = Math.max(INSET, distance(eye, target));
  const acrossX = -(target.y - eye.y) / range;
  const acrossY = (target.x - eye.x) / range;
  // The corners of the box that lie furthest to each side of the line of sight.
  const x = Math.sign(acrossX) * (target.halfWidth - INSET) * Math.min(1, 2 * Math.abs(acrossX));
  const y = Math.sign(acrossY) * (target.halfHeight - INSET) * Math.min(1, 2 * Math.abs(acrossY));
  return [CENTRE, { x, y }, { x: -x, y: -y }];
}

export function isRayClear(
  world: ReadonlyWorld,
  eye: ReadonlyThing,
  target: ReadonlyThing,
  part: Point,
): boolean {
  const end = { x: target.x + part.x, y: target.y + part.y };
  return world.scratch.space.isClear(eye, end, isOpaque, target);
}

/** The first of a target's `sightPoints` that can be seen, if any. Rock and closed doors block a ray. */
export function visiblePartOf(
  world: ReadonlyWorld,
  eye: ReadonlyThing,
  target: ReadonlyThing,
): Point | undefined {
  if (world.scratch.space.isClear(eye, target, isOpaque, target)) return CENTRE;
  return sightPoints(eye, target).find((part) => part !== CENTRE && isRayClear(world, eye, target, part));
}

/** Whether a raycast between two points hits a closed door, or another opaque fixture, before any rock. */
export function isBehindDoor({ scratch: { space, hit } }: ReadonlyWorld, from: Point, to: Point): boolean {
  return (
    !space.isClear(from, to, (thing) => isFixture(thing) && isOpaque(thing), undefined, hit) &&
    hit.collider !== null
  );
}
