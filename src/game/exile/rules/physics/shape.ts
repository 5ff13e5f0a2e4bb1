/**
 * Everything that collides, tiles included, is an upright box with its corners cut at 45°. A crate has
 * small cuts, a ball is a regular octagon, and a slope is a box with one corner cut right off. All such
 * shapes face the same eight ways, so one exact test serves every pair, at rest or swept.
 */
import type { Point } from '../../../core/maths.ts';
import { OUTLINES } from '../terrain/tiles.ts';

export const FACES = 8;
const SLANT = Math.SQRT1_2;
/** The faces' outward normals, clockwise from the right. */
export const NORMAL_X: Float64Array = Float64Array.of(1, SLANT, 0, -SLANT, -1, -SLANT, 0, SLANT);
export const NORMAL_Y: Float64Array = Float64Array.of(0, SLANT, 1, SLANT, 0, -SLANT, -1, -SLANT);

/** In tiles, from the centre to each pair of faces. */
export interface Outline {
  halfWidth: number;
  halfHeight: number;
  halfDiagonal: number;
}

export interface Shape extends Outline, Point {}

export const DOT: Outline = { halfWidth: 0, halfHeight: 0, halfDiagonal: 0 };

/** `cut` is how much of each side a corner loses. */
export function halfDiagonalOf(halfWidth: number, halfHeight: number, cut: number): number {
  return (halfWidth + halfHeight - cut) * SLANT;
}

/** For each tile shape and face, how far its rock reaches from the tile's centre. */
const TILE_REACH = Float64Array.from({ length: OUTLINES.length * FACES }, (_, index) => {
  const face = index % FACES;
  const reaches = OUTLINES[Math.floor(index / FACES)].map(
    ({ x, y }) => (x - 0.5) * NORMAL_X[face] + (y - 0.5) * NORMAL_Y[face],
  );
  return Math.max(...reaches);
});

/** A sweep stops this far short of a surface, so that rounding can never carry a body inside. */
export const SKIN = 0.001;
export const ROUNDING = 1e-10;

/** How far one shape stands clear of each face of another. All eight are negative when they overlap. */
export class Gaps {
  /** The face that the latest `findWidest` or `sweep` settled on, and the answer of each. */
  face = 0;
  widest = 0;
  share = Infinity;
  /** The move that `sweep` tries. Fractions pass through fields, since as arguments they are often put on the heap. */
  dx = 0;
  dy = 0;
  private readonly gaps = new Float64Array(FACES);

  between(shape: Shape, obstacle: Shape): this {
    const { gaps } = this;
    const x = shape.x - obstacle.x;
    const y = shape.y - obstacle.y;
    const halfWidth = shape.halfWidth + obstacle.halfWidth;
    const halfHeight = shape.halfHeight + obstacle.halfHeight;
    const halfDiagonal = shape.halfDiagonal + obstacle.halfDiagonal;
    const falling = (x + y) * SLANT;
    const rising = (x - y) * SLANT;
    gaps[0] = x - halfWidth;
    gaps[1] = falling - halfDiagonal;
    gaps[2] = y - halfHeight;
    gaps[3] = -rising - halfDiagonal;
    gaps[4] = -x - halfWidth;
    gaps[5] = -falling - halfDiagonal;
    gaps[6] = -y - halfHeight;
    gaps[7] = rising - halfDiagonal;
    return this;
  }

  fromTile(shape: Shape, tileShape: number, column: number, row: number): this {
    const { gaps } = this;
    const { halfWidth, halfHeight, halfDiagonal } = shape;
    const x = shape.x - column - 0.5;
    const y = shape.y - row - 0.5;
    const falling = (x + y) * SLANT;
    const rising = (x - y) * SLANT;
    const first = tileShape * FACES;
    gaps[0] = x - halfWidth - TILE_REACH[first];
    gaps[1] = falling - halfDiagonal - TILE_REACH[first + 1];
    gaps[2] = y - halfHeight - TILE_REACH[first + 2];
    gaps[3] = -rising - halfDiagonal - TILE_REACH[first + 3];
    gaps[4] = -x - halfWidth - TILE_REACH[first + 4];
    gaps[5] = -falling - halfDiagonal - TILE_REACH[first + 5];
    gaps[6] = -y - halfHeight - TILE_REACH[first + 6];
    gaps[7] = rising - halfDiagonal - TILE_REACH[first + 7];
    return this;
  }

  at(face: number): number {
    return this.gaps[face];
  }

  /** The `widest` gap is about the distance between the shapes, or minus the depth of their overlap. */
  findWidest(): this {
    const { gaps } = this;
    let widest = 0;
    for (let face = 1; face < FACES; face++) {
      if (gaps[face] > gaps[widest]) widest = face;
    }
    this.face = widest;
    this.widest = gaps[widest];
    return this;
  }

  /**
   * Whether the shape is squarely opposite `face`, not off one of its ends.
   * This is what keeps a body that slides along a floor from catching on the side of the next tile.
   */
  isOpposite(): boolean {
    const { gaps, face } = this;
    const own = gaps[face];
    for (let turn = 0; turn < FACES; turn++) {
      if (gaps[(face + turn) & (FACES - 1)] - own * NORMAL_X[turn] > ROUNDING) return false;
    }
    return true;
  }

  /**
   * Whether the move meets the obstacle. If so, `share` is how far along; it is negative when the shape is
   * already within the skin. One that overlaps may move out but not further in.
   */
  sweep(): boolean {
    const { dx, dy } = this;
    let enter = -Infinity;
    let leave = 1;
    for (let face = 0; face < FACES; face++) {
      const gap = this.gaps[face];
      const closing = -(NORMAL_X[face] * dx + NORMAL_Y[face] * dy);
      if (gap <= 0) {
        if (closing < 0) leave = Math.min(leave, gap / closing);
        continue;
      }
      if (closing < ROUNDING || gap - closing >= SKIN) return false;
      if ((gap - SKIN) / closing <= enter) continue;
      enter = (gap - SKIN) / closing;
      this.face = face;
    }
    this.share = enter > -Infinity ? enter : 0;
    if (enter > -Infinity) return enter < leave;
    this.findWidest();
    return NORMAL_X[this.face] * dx + NORMAL_Y[this.face] * dy < -ROUNDING;
  }
}

/**
 * The distance between two shapes' bounding boxes along the axis that parts them most; negative in overlap.
 */
export function boxGap(a: Shape, b: Shape): number {
  const across = Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth;
  const down = Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight;
  return Math.max(across, down);
}

/** Whether their `boxGap` is no more than this. Hot code asks so, since a fraction that is returned is often put on the heap. */
export function isWithin(a: Shape, b: Shape, margin: number): boolean {
  return (
    Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth <= margin &&
    Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight <= margin
  );
}
