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
export interface Shape extends Point {
  halfWidth: number;
  halfHeight: number;
  halfDiagonal: number;
}

/** `cut` is how much of each side a corner loses. */
export function halfDiagonalOf(halfWidth: number, halfHeight: number, cut: number): number {
  return (halfWidth + halfHeight - cut) * SLANT;
}

export function roundShape(x: number, y: number, radius: number): Shape {
  return { x, y, halfWidth: radius, halfHeight: radius, halfDiagonal: radius };
}

/** A copy of a shape alone, to move in thought. A whole copy of a body would slow down all the code that it passed through. */
export function shapeAt({ halfWidth, halfHeight, halfDiagonal }: Shape, { x, y }: Point): Shape {
  return { x, y, halfWidth, halfHeight, halfDiagonal };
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
  /** The face that the latest `widest` or `sweep` settled on. */
  face = 0;
  private readonly gaps = new Float64Array(FACES);

  private set(x: number, y: number, halfWidth: number, halfHeight: number, halfDiagonal: number): void {
    const { gaps } = this;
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
  }

  between(shape: Shape, obstacle: Shape): this {
    this.set(
      shape.x - obstacle.x,
      shape.y - obstacle.y,
      shape.halfWidth + obstacle.halfWidth,
      shape.halfHeight + obstacle.halfHeight,
      shape.halfDiagonal + obstacle.halfDiagonal,
    );
    return this;
  }

  fromTile(shape: Shape, tileShape: number, column: number, row: number): this {
    this.set(
      shape.x - column - 0.5,
      shape.y - row - 0.5,
      shape.halfWidth,
      shape.halfHeight,
      shape.halfDiagonal,
    );
    for (let face = 0; face < FACES; face++) this.gaps[face] -= TILE_REACH[tileShape * FACES + face];
    return this;
  }

  at(face: number): number {
    return this.gaps[face];
  }

  /** The widest gap: about the distance between the shapes, or minus the depth of their overlap. */
  widest(): number {
    const { gaps } = this;
    let widest = 0;
    for (let face = 1; face < FACES; face++) {
      if (gaps[face] > gaps[widest]) widest = face;
    }
    this.face = widest;
    return gaps[widest];
  }

  /**
   * Whether the shape is squarely opposite `face`, not off one of its ends.
   * This is what keeps a body that slides along a floor from catching on the side of the next tile.
   */
  isOpposite(): boolean {
    const { gaps, face } = this;
    for (let other = 0; other < FACES; other++) {
      const alignment = NORMAL_X[(other - face + FACES) % FACES];
      if (gaps[other] - gaps[face] * alignment > ROUNDING) return false;
    }
    return true;
  }

  /**
   * The share of a move at which the shape meets the obstacle, or Infinity if it does not. It is negative
   * when the shape is already within the skin. One that overlaps may move out but not further in.
   */
  sweep(dx: number, dy: number): number {
    let enter = -Infinity;
    let leave = 1;
    for (let face = 0; face < FACES; face++) {
      const gap = this.gaps[face];
      const closing = -(NORMAL_X[face] * dx + NORMAL_Y[face] * dy);
      if (gap <= 0) {
        if (closing < 0) leave = Math.min(leave, gap / closing);
        continue;
      }
      if (closing < ROUNDING || gap - closing >= SKIN) return Infinity;
      if ((gap - SKIN) / closing <= enter) continue;
      enter = (gap - SKIN) / closing;
      this.face = face;
    }
    if (enter > -Infinity) return enter < leave ? enter : Infinity;
    this.widest();
    return NORMAL_X[this.face] * dx + NORMAL_Y[this.face] * dy < -ROUNDING ? 0 : Infinity;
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
