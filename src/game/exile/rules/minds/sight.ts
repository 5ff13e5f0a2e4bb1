import { distance, type Point } from '../../../core/maths.ts';
import { isOpaque, type Thing } from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';

/** The outer rays go to just inside the target's outline, so that a shot along one would hit. */
const INSET = 0.03;
const CENTRE: Point = { x: 0, y: 0 };

/**
 * The three parts of a target that an eye looks for, from its centre: the centre, then its two outer limits.
 */
export function sightPoints(eye: Point, target: Thing): Point[] {
  const range = Math.max(INSET, distance(eye, target));
  const acrossX = -(target.y - eye.y) / range;
  const acrossY = (target.x - eye.x) / range;
  // The corners of the box that lie furthest to each side of the line of sight.
  const x = Math.sign(acrossX) * (target.halfWidth - INSET) * Math.min(1, 2 * Math.abs(acrossX));
  const y = Math.sign(acrossY) * (target.halfHeight - INSET) * Math.min(1, 2 * Math.abs(acrossY));
  return [CENTRE, { x, y }, { x: -x, y: -y }];
}

export function isRayClear(world: ExileWorld, eye: Thing, target: Thing, part: Point): boolean {
  const end = { x: target.x + part.x, y: target.y + part.y };
  return world.scratch.space.isClear(eye, end, isOpaque, target);
}

function lookPastCover(world: ExileWorld, eye: Thing, target: Thing): Point | undefined {
  return sightPoints(eye, target).find((part) => part !== CENTRE && isRayClear(world, eye, target, part));
}

/** The first part of the target that can be seen, if any. Rock and closed doors block a ray. */
export function look(world: ExileWorld, eye: Thing, target: Thing): Point | undefined {
  if (world.scratch.space.isClearBetween(eye, target, isOpaque, target)) return CENTRE;
  return lookPastCover(world, eye, target);
}
