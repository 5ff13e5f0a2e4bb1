/**
 * Every upright collision shape, tiles included, is an axis-aligned box with its corners cut at 45° (an 8-DOP). A crate has
 * small cuts, a ball is a regular octagon, and a slope is a box with one corner fully cut off. All shapes share
 * the same eight normals, so one exact test handles every pair, static or swept.
 */
import type { Point } from '../../../core/maths.ts';
import { OUTLINES } from '../terrain/tiles.ts';
import type { Turn } from './turn.ts';

export const FACES = 8;
const DIAGONAL = Math.SQRT1_2;
/** The faces' outward normals, clockwise from the right. */
export const NORMAL_X: Float64Array = Float64Array.of(1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL);
export const NORMAL_Y: Float64Array = Float64Array.of(0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL);

/** In tiles, from the centre to each pair of faces. */
export interface Outline {
  halfWidth: number;
  halfHeight: number;
  halfDiagonal: number;
  readonly turn?: Turn | null;
}

export interface Shape extends Outline, Point {
  readonly turn: Turn | null;
}

export const DOT: Outline = { halfWidth: 0, halfHeight: 0, halfDiagonal: 0 };

/** `cut` is the chamfer: how much of each side is cut off at a corner. */
export function halfDiagonalOf(halfWidth: number, halfHeight: number, cut: number): number {
  return (halfWidth + halfHeight - cut) * DIAGONAL;
}

/** For each tile shape and face, how far its rock reaches from the tile's centre. */
const TILE_REACH = Float64Array.from({ length: OUTLINES.length * FACES }, (_, index) => {
  const face = index % FACES;
  const reaches = OUTLINES[Math.floor(index / FACES)].map(
    ({ x, y }) => (x - 0.5) * NORMAL_X[face] + (y - 0.5) * NORMAL_Y[face],
  );
  return Math.max(...reaches);
});

/** A shape cast stops this far short of a surface, so that rounding can never carry a body inside. */
export const SKIN = 0.001;
export const EPSILON = 1e-10;

/** The separating axis test: one shape's separation from each face of another. All eight are negative on overlap. */
export type Gaps = Float64Array;

export function measureGaps(shape: Shape, obstacle: Shape, out: Gaps): Gaps {
  const x = shape.x - obstacle.x;
  const y = shape.y - obstacle.y;
  const halfWidth = shape.halfWidth + obstacle.halfWidth;
  const halfHeight = shape.halfHeight + obstacle.halfHeight;
  const halfDiagonal = shape.halfDiagonal + obstacle.halfDiagonal;
  const falling = (x + y) * DIAGONAL;
  const rising = (x - y) * DIAGONAL;
  out[0] = x - halfWidth;
  out[1] = falling - halfDiagonal;
  out[2] = y - halfHeight;
  out[3] = -rising - halfDiagonal;
  out[4] = -x - halfWidth;
  out[5] = -falling - halfDiagonal;
  out[6] = -y - halfHeight;
  out[7] = rising - halfDiagonal;
  return out;
}

export function measureTileGaps(
  shape: Shape,
  tileShape: number,
  column: number,
  row: number,
  out: Gaps,
): Gaps {
  const { halfWidth, halfHeight, halfDiagonal } = shape;
  const x = shape.x - column - 0.5;
  const y = shape.y - row - 0.5;
  const falling = (x + y) * DIAGONAL;
  const rising = (x - y) * DIAGONAL;
  const first = tileShape * FACES;
  out[0] = x - halfWidth - TILE_REACH[first];
  out[1] = falling - halfDiagonal - TILE_REACH[first + 1];
  out[2] = y - halfHeight - TILE_REACH[first + 2];
  out[3] = -rising - halfDiagonal - TILE_REACH[first + 3];
  out[4] = -x - halfWidth - TILE_REACH[first + 4];
  out[5] = -falling - halfDiagonal - TILE_REACH[first + 5];
  out[6] = -y - halfHeight - TILE_REACH[first + 6];
  out[7] = rising - halfDiagonal - TILE_REACH[first + 7];
  return out;
}

/** The face of greatest separation. Its gap is about the shapes' distance, or minus their penetration depth. */
export function maxSeparationFace(gaps: Gaps): number {
  let widest = 0;
  for (let face = 1; face < FACES; face++) {
    if (gaps[face] > gaps[widest]) widest = face;
  }
  return widest;
}

/**
 * Whether the shape is in front of a face, and not past one of its ends.
 * This keeps a body that slides along a floor from catching on the side of the next tile.
 */
export function isInFrontOf(gaps: Gaps, face: number): boolean {
  for (let turn = 0; turn < FACES; turn++) {
    if (gaps[(face + turn) & (FACES - 1)] - gaps[face] * NORMAL_X[turn] > EPSILON) return false;
  }
  return true;
}

/** Where a moving shape first touches an obstacle. */
export class Impact {
  /** The fraction of the move that is completed at impact. */
  fraction = 0;
  face = 0;
}

/**
 * Whether a move hits the obstacle. If so it fills `out`, whose fraction is negative when the shape starts within
 * the skin. A shape that overlaps the obstacle may move out, but not further in.
 */
export function timeOfImpact(gaps: Gaps, move: Point, out: Impact): boolean {
  let enter = -Infinity;
  let leave = 1;
  for (let face = 0; face < FACES; face++) {
    const gap = gaps[face];
    const closing = -(NORMAL_X[face] * move.x + NORMAL_Y[face] * move.y);
    if (gap <= 0) {
      if (closing < 0) leave = Math.min(leave, gap / closing);
      continue;
    }
    if (closing < EPSILON || gap - closing >= SKIN) return false;
    if ((gap - SKIN) / closing <= enter) continue;
    enter = (gap - SKIN) / closing;
    out.face = face;
  }
  out.fraction = enter > -Infinity ? enter : 0;
  if (enter > -Infinity) return enter < leave;
  out.face = maxSeparationFace(gaps);
  return NORMAL_X[out.face] * move.x + NORMAL_Y[out.face] * move.y < -EPSILON;
}

/** The distance between two shapes' AABBs, along the axis of greatest separation. Negative if they overlap. */
export function boxGap(a: Shape, b: Shape): number {
  const across = Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth;
  const down = Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight;
  return across > down ? across : down;
}
