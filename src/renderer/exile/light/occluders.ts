/** What stops light: rock, opaque things, and things that are large enough to cast a shadow. Lengths are tiles. */
import { isInside, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { kindOf } from '../../../game/exile/rules/kinds/kinds.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { OPEN, ROCK, shapeOf } from '../../../game/exile/rules/terrain/tiles.ts';
import { isOpaque, type ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';

export interface Blocker extends Point {
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** Of its rotation. */
  readonly cos: number;
  readonly sin: number;
  /** It stops all light, as rock does. Any other only casts a shadow from a lamp. */
  readonly isOpaque: boolean;
}

/** Where a ray goes into the first solid, and where it comes out. */
export interface Span {
  enter: number;
  exit: number;
}

const MIN_SHADOW_AREA = 0.4;
/** Light dies out within this depth of rock, so a ray is followed no further. */
const MAX_DEPTH = 2.5;
/** For each slope shape: rock is where `a·x + b·y + c` is positive within the tile. */
const SLOPES: readonly (readonly [number, number, number])[] = [
  [0, 0, -1],
  [0, 0, 1],
  [1, 1, -1],
  [-1, 1, 0],
  [-1, -1, 1],
  [1, -1, 0],
];

export function blockersIn(
  things: readonly ReadonlyThing[],
  area: Area,
  placeOf: (thing: Point) => Point,
): Blocker[] {
  return things.flatMap((thing) => {
    const { turn } = thing;
    const [halfWidth, halfHeight] = turn ? [turn.halfX, turn.halfY] : [thing.halfWidth, thing.halfHeight];
    if (!thing.isSolid || !isInside(area, thing, Math.max(halfWidth, halfHeight))) return [];
    const { stopsShots, cut } = kindOf(thing);
    const isLarge =
      stopsShots && !thing.suit && thing.type !== 'wheel' && 4 * halfWidth * halfHeight >= MIN_SHADOW_AREA;
    if (!isOpaque(thing) && !isLarge) return [];
    // The box of a rounded thing is shrunk, so that its shadow starts inside its picture.
    const inset = isOpaque(thing) ? 0 : cut / 2;
    const { x, y } = placeOf(thing);
    const { cos, sin } = turn && !turn.isRound ? turn : { cos: 1, sin: 0 };
    return {
      x,
      y,
      cos,
      sin,
      halfWidth: halfWidth - inset,
      halfHeight: halfHeight - inset,
      isOpaque: isOpaque(thing),
    };
  });
}

/** Walks the tiles along a unit direction (a DDA). A ray that meets no rock within `reach` enters and exits there. */
export function castAtRock(
  terrain: Terrain,
  from: Point,
  dx: number,
  dy: number,
  reach: number,
  out: Span,
): void {
  let column = Math.floor(from.x);
  let row = Math.floor(from.y);
  let nextColumnAt = (column + Number(dx > 0) - from.x) / dx;
  let nextRowAt = (row + Number(dy > 0) - from.y) / dy;
  out.enter = out.exit = reach;
  for (let along = 0; along < Math.min(reach, out.enter + MAX_DEPTH);) {
    const leaves = Math.min(nextColumnAt, nextRowAt);
    const shape = shapeOf(terrain.tile(column, row));
    let start = along;
    let end = shape === OPEN ? along : leaves;
    if (shape !== OPEN && shape !== ROCK) {
      const [a, b, c] = SLOPES[shape];
      const rate = a * dx + b * dy;
      const crosses = -(a * (from.x - column) + b * (from.y - row) + c) / rate;
      if (rate > 0) start = Math.max(start, crosses);
      else end = Math.min(end, crosses);
    }
    const isInRock = out.enter < reach;
    if (isInRock && (start > along || end <= start) && leaves > along) return;
    if (end > start) {
      out.enter = Math.min(out.enter, start);
      out.exit = end;
      if (end < leaves) return;
    }
    along = leaves;
    if (nextColumnAt < nextRowAt) {
      column += Math.sign(dx);
      nextColumnAt += Math.abs(1 / dx);
    } else {
      row += Math.sign(dy);
      nextRowAt += Math.abs(1 / dy);
    }
  }
}

/** A slab test. It replaces `out` if the box is nearer. A box that holds the ray's start casts no shadow. */
export function castAtBlocker(box: Blocker, from: Point, dx: number, dy: number, out: Span): void {
  const { cos, sin } = box;
  const along = dx * cos + dy * sin;
  const across = dy * cos - dx * sin;
  const middleX = ((box.x - from.x) * cos + (box.y - from.y) * sin) / along;
  const middleY = ((box.y - from.y) * cos - (box.x - from.x) * sin) / across;
  const halfX = Math.abs(box.halfWidth / along);
  const halfY = Math.abs(box.halfHeight / across);
  const enter = Math.max(middleX - halfX, middleY - halfY);
  const exit = Math.min(middleX + halfX, middleY + halfY);
  if (enter <= 0 || enter >= exit || enter >= out.enter) return;
  out.enter = enter;
  out.exit = exit;
}
