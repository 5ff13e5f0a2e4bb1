import { doubled } from '../../../core/lists.ts';
import type { Rigid } from './body.ts';
import { SUBSTEP } from './softness.ts';

/** The fields of a row. DX and DY are the displacement so far in this tick. */
export const VX = 0;
export const VY = 1;
export const DX = 2;
export const DY = 3;
export const INVERSE_MASS = 4;
const AX = 5;
const AY = 6;
/** 1 while one of the body's contacts still pushes although it is separating. */
export const OVERSHOOTING = 7;
/** Of a turning body: its angular velocity, its rotation so far in this tick, and its angular acceleration. */
export const SPIN = 8;
export const DA = 9;
const SPIN_UP = 10;
export const ROW = 11;

const INITIAL_CAPACITY = 256;

/** The solver's working state: one row per proxy. The ground's row stays all zeroes. */
export class SolverBodies {
  rows = new Float64Array(INITIAL_CAPACITY * ROW);

  load(proxy: number, { vx, vy, body, turn }: Rigid): void {
    const at = proxy * ROW;
    while (at >= this.rows.length) this.rows = doubled(this.rows);
    const { rows } = this;
    rows[at + VX] = vx;
    rows[at + VY] = vy;
    rows[at + DX] = rows[at + DY] = rows[at + OVERSHOOTING] = 0;
    rows[at + INVERSE_MASS] = body.inverseMass;
    rows[at + AX] = body.ax;
    rows[at + AY] = body.ay;
    rows[at + SPIN] = turn ? turn.spin : 0;
    rows[at + SPIN_UP] = turn ? turn.spinUp : 0;
    rows[at + DA] = 0;
  }

  integrateVelocities(proxies: readonly number[]): void {
    const { rows } = this;
    for (let index = 0; index < proxies.length; index++) {
      const at = proxies[index] * ROW;
      rows[at + VX] += rows[at + AX] * SUBSTEP;
      rows[at + VY] += rows[at + AY] * SUBSTEP;
      rows[at + SPIN] += rows[at + SPIN_UP] * SUBSTEP;
    }
  }

  integratePositions(proxies: readonly number[]): void {
    const { rows } = this;
    for (let index = 0; index < proxies.length; index++) {
      const at = proxies[index] * ROW;
      rows[at + OVERSHOOTING] = 0;
      rows[at + DX] += rows[at + VX] * SUBSTEP;
      rows[at + DY] += rows[at + VY] * SUBSTEP;
      rows[at + DA] += rows[at + SPIN] * SUBSTEP;
    }
  }
}
