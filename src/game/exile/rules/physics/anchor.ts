import type { Point } from '../../../core/maths.ts';
import type { Collider } from './body.ts';
import { DA, DX, DY, INVERSE_MASS, ROW, SPIN, VX, VY } from './solver-bodies.ts';

/** Where a joint is fixed to each of its ends, along that body's own axes from its centre. */
export type Anchors = readonly [Point, Point];

export const CENTRES: Anchors = [
  { x: 0, y: 0 },
  { x: 0, y: 0 },
];

/** One end of a joint, during one tick. `measure` brings it up to date with the solver's rows. */
export class Anchor {
  row = 0;
  inverseMass = 0;
  inverseInertia = 0;
  /** From the body's centre. */
  armX = 0;
  armY = 0;
  /** How far the point is from where the body's centre began the tick, and its velocity. */
  dx = 0;
  dy = 0;
  vx = 0;
  vy = 0;
  private startX = 0;
  private startY = 0;

  prepare(rows: Float64Array, proxy: number, { turn }: Collider, { x, y }: Point): void {
    this.row = proxy * ROW;
    this.inverseMass = rows[this.row + INVERSE_MASS];
    this.inverseInertia = turn ? turn.inverseInertia : 0;
    this.startX = turn ? x * turn.cos - y * turn.sin : x;
    this.startY = turn ? x * turn.sin + y * turn.cos : y;
  }

  measure(rows: Float64Array): void {
    const { row, startX, startY } = this;
    // A tick's rotation is small, so a short series for the tangent of its half will do.
    const half = rows[row + DA] / 2;
    const tangent = half * (1 + (half * half) / 3);
    const scale = 2 / (1 + tangent * tangent);
    this.armX = startX * (scale - 1) - startY * tangent * scale;
    this.armY = startY * (scale - 1) + startX * tangent * scale;
    this.dx = rows[row + DX] + this.armX;
    this.dy = rows[row + DY] + this.armY;
    this.vx = rows[row + VX] - rows[row + SPIN] * this.armY;
    this.vy = rows[row + VY] + rows[row + SPIN] * this.armX;
  }

  push(rows: Float64Array, x: number, y: number): void {
    const { row } = this;
    rows[row + VX] += x * this.inverseMass;
    rows[row + VY] += y * this.inverseMass;
    rows[row + SPIN] += (this.armX * y - this.armY * x) * this.inverseInertia;
  }
}
