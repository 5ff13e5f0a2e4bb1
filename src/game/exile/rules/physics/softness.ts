/** Soft constraints, in the manner of Box2D v3's soft step. */

import { TICK } from '../../../core/time.ts';
import { FULL_TURN } from '../../../core/trig.ts';

export const SUBSTEPS = 4;
export const SUBSTEP: number = TICK / SUBSTEPS;

/**
 * A violated constraint is corrected as if by a stiff, heavily damped spring, solved implicitly.
 * A quarter of the substep rate is the stiffest that stays stable.
 */
const HERTZ = 0.25 / SUBSTEP;
const DAMPING_RATIO = 4;
const OMEGA = FULL_TURN * HERTZ;
const DAMPING = 2 * DAMPING_RATIO + SUBSTEP * OMEGA;
const STIFFNESS = SUBSTEP * OMEGA * DAMPING;
export const BIAS_RATE = OMEGA / DAMPING;
export const IMPULSE_SCALE = 1 / (1 + STIFFNESS);
/** Tiles/s. Bodies that overlap move apart no faster than this. */
const MAX_PUSH_OUT = 3;

/**
 * Updates the accumulated impulse, `total`, that keeps a gap from closing. It may be negative. With `useBias`, an
 * overlap is pushed out. A second pass without it (relaxation) removes that speed again, so the push adds no energy.
 */
export function softImpulse(
  gap: number,
  speed: number,
  mass: number,
  total: number,
  useBias: boolean,
): number {
  if (gap > 0) return total - mass * (speed + gap / SUBSTEP);
  if (!useBias) return total - mass * speed;
  return (total - mass * (speed + Math.max(gap * BIAS_RATE, -MAX_PUSH_OUT))) * (1 - IMPULSE_SCALE);
}
