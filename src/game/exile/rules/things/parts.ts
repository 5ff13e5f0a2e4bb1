/** A turning body is divided into equal parts, on each of which wind and water act. */
import { clamp, type Point } from '../../../core/maths.ts';
import { FACES, NORMAL_X, NORMAL_Y } from '../physics/shape.ts';
import { applyImpulseAt, type Turn } from '../physics/turn.ts';
import type { Thing, With } from './thing.ts';

/** In tiles. */
const PART_SIZE = 0.6;
const MAX_PARTS_ALONG = 10;
/** A circle's parts are on a ring, at this fraction of its radius. */
const RING = 0.68;

function partsAlong(half: number): number {
  return clamp(Math.ceil((2 * half) / PART_SIZE), 2, MAX_PARTS_ALONG);
}

export function countParts({ halfX, halfY, isRound }: Turn): number {
  return isRound ? FACES : partsAlong(halfX) * partsAlong(halfY);
}

/** Gives `out` the centre and the height of one part. */
export function placePart({ x, y, turn }: With<'turn'>, index: number, out: Thing): void {
  const { halfX, halfY, cos, sin } = turn;
  if (turn.isRound) {
    // A circle is the same at any angle, so its parts do not go round with it.
    out.x = x + NORMAL_X[index] * RING * halfX;
    out.y = y + NORMAL_Y[index] * RING * halfX;
    out.halfHeight = (1 - RING) * halfX;
    return;
  }
  const columns = partsAlong(halfX);
  const rows = partsAlong(halfY);
  const along = halfX * ((2 * (index % columns) + 1) / columns - 1);
  const across = halfY * ((2 * Math.floor(index / columns) + 1) / rows - 1);
  out.x = x + along * cos - across * sin;
  out.y = y + along * sin + across * cos;
  out.halfHeight = (Math.abs(sin) * halfX) / columns + (Math.abs(cos) * halfY) / rows;
}

/** Brings a `fraction` of the body's mass, at one of its parts, to a fluid's velocity. */
export function dragPart(thing: With<'body' | 'turn'>, part: Point, fluid: Point, fraction: number): void {
  const { spin } = thing.turn;
  const mass = fraction / thing.body.inverseMass;
  const x = fluid.x - (thing.vx - spin * (part.y - thing.y));
  const y = fluid.y - (thing.vy + spin * (part.x - thing.x));
  applyImpulseAt(thing, x * mass, y * mass, part);
}
