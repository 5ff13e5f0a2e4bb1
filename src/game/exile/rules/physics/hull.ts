/** Convex polygons and circles, for every test that involves a turning body. */
import { OUTLINES } from '../terrain/tiles.ts';
import { FACES, NORMAL_X, NORMAL_Y, type Shape } from './shape.ts';

/** Clockwise on screen. Face `i` runs from vertex `i` to the next. A circle is one vertex and a radius. */
export class Hull {
  count = 0;
  radius = 0;
  readonly xs = new Float64Array(FACES);
  readonly ys = new Float64Array(FACES);
  readonly normalXs = new Float64Array(FACES);
  readonly normalYs = new Float64Array(FACES);

  setShape(shape: Shape): this {
    const { x, y, turn } = shape;
    this.radius = turn?.isRound ? turn.halfX : 0;
    if (!turn) return this.setOctagon(shape);
    this.count = turn.isRound ? 1 : 4;
    let normalX = turn.cos;
    let normalY = turn.sin;
    for (let face = 0; face < this.count; face++) {
      const out = (face & 1 ? turn.halfY : turn.halfX) - this.radius;
      const back = (face & 1 ? turn.halfX : turn.halfY) - this.radius;
      this.xs[face] = x + normalX * out + normalY * back;
      this.ys[face] = y + normalY * out - normalX * back;
      this.normalXs[face] = normalX;
      this.normalYs[face] = normalY;
      normalX = -this.normalYs[face];
      normalY = this.normalXs[face];
    }
    return this;
  }

  setTile(tileShape: number, column: number, row: number): this {
    const outline = OUTLINES[tileShape];
    this.count = outline.length;
    this.radius = 0;
    for (let face = 0; face < outline.length; face++) {
      const from = outline[face];
      const to = outline[(face + 1) % outline.length];
      const scale = from.x !== to.x && from.y !== to.y ? Math.SQRT1_2 : 1;
      this.xs[face] = column + from.x;
      this.ys[face] = row + from.y;
      this.normalXs[face] = (to.y - from.y) * scale;
      this.normalYs[face] = (from.x - to.x) * scale;
    }
    return this;
  }

  /** The face that a point is furthest outside, or least far inside. */
  faceTowards(x: number, y: number): number {
    let best = 0;
    for (let face = 1; face < this.count; face++) {
      if (this.heightAbove(face, x, y) > this.heightAbove(best, x, y)) best = face;
    }
    return best;
  }

  heightAbove(face: number, x: number, y: number): number {
    return (x - this.xs[face]) * this.normalXs[face] + (y - this.ys[face]) * this.normalYs[face];
  }

  /** How far along a face a point is, from the face's first vertex. */
  along(face: number, x: number, y: number): number {
    return (y - this.ys[face]) * this.normalXs[face] - (x - this.xs[face]) * this.normalYs[face];
  }

  next(vertex: number): number {
    return vertex + 1 < this.count ? vertex + 1 : 0;
  }

  lengthOf(face: number): number {
    return this.along(face, this.xs[this.next(face)], this.ys[this.next(face)]);
  }

  private setOctagon({ x, y, halfWidth, halfHeight, halfDiagonal }: Shape): this {
    const cut = Math.max(0, halfWidth + halfHeight - halfDiagonal * Math.SQRT2);
    this.count = FACES;
    for (let face = 0; face < FACES; face++) {
      // A vertex is where a straight face meets a diagonal one.
      const diagonal = face & 1 ? face : (face + FACES - 1) % FACES;
      const isOnSide = face % 4 < 2;
      this.xs[face] = x + Math.sign(NORMAL_X[diagonal]) * (isOnSide ? halfWidth : halfWidth - cut);
      this.ys[face] = y + Math.sign(NORMAL_Y[diagonal]) * (isOnSide ? halfHeight - cut : halfHeight);
      this.normalXs[face] = NORMAL_X[face];
      this.normalYs[face] = NORMAL_Y[face];
    }
    return this;
  }
}
