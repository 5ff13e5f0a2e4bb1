import { doubled } from '../../../core/lists.ts';
import type { Body } from './body.ts';
import { SUBSTEP } from './softness.ts';

/** The fields of a row. All but the last are a body's own. */
export const VX = 0;
export const VY = 1;
export const DX = 2;
export const DY = 3;
export const INVERSE_MASS = 4;
const AX = 5;
const AY = 6;
/** 1 while one of the body's contacts is still pushing although it is coming apart. */
export const OVERSHOOTING = 7;
export const MOTION_FIELDS = 8;
const FIRST_CAPACITY = 256;

/**
 * What the substeps work on: a row of numbers for each slot of the roll. A row is one line of the processor's cache, where a
 * body's numbers lie scattered about the heap. The ground's row stays all zeroes.
 */
export class Motions {
  rows = new Float64Array(FIRST_CAPACITY * MOTION_FIELDS);

  load(slot: number, body: Body): void {
    const at = slot * MOTION_FIELDS;
    while (at >= this.rows.length) this.rows = doubled(this.rows);
    const { rows } = this;
    rows[at + VX] = body.vx;
    rows[at + VY] = body.vy;
    rows[at + DX] = 0;
    rows[at + DY] = 0;
    rows[at + INVERSE_MASS] = body.inverseMass;
    rows[at + AX] = body.ax;
    rows[at + AY] = body.ay;
    rows[at + OVERSHOOTING] = 0;
  }

  store(slot: number, body: Body): void {
    const { rows } = this;
    const at = slot * MOTION_FIELDS;
    body.vx = rows[at + VX];
    body.vy = rows[at + VY];
    body.dx = rows[at + DX];
    body.dy = rows[at + DY];
  }

  accelerate(slots: readonly number[]): void {
    const { rows } = this;
    for (let index = 0; index < slots.length; index++) {
      const at = slots[index] * MOTION_FIELDS;
      rows[at + VX] += rows[at + AX] * SUBSTEP;
      rows[at + VY] += rows[at + AY] * SUBSTEP;
    }
  }

  advance(slots: readonly number[]): void {
    const { rows } = this;
    for (let index = 0; index < slots.length; index++) {
      const at = slots[index] * MOTION_FIELDS;
      rows[at + OVERSHOOTING] = 0;
      rows[at + DX] += rows[at + VX] * SUBSTEP;
      rows[at + DY] += rows[at + VY] * SUBSTEP;
    }
  }
}
