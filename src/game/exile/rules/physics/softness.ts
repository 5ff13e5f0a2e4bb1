import { TICK } from '../../../core/time.ts';
import { FULL_TURN } from '../../../core/trig.ts';

export const SUBSTEPS = 4;
export const SUBSTEP: number = TICK / SUBSTEPS;

/**
 * A broken constraint is mended as if by a stiff, heavily damped spring, solved implicitly.
 * A quarter of the substep rate is the stiffest that stays stable.
 */
const HERTZ = 0.25 / SUBSTEP;
const DAMPING_RATIO = 4;
const OMEGA = FULL_TURN * HERTZ;
const DAMPING = 2 * DAMPING_RATIO + SUBSTEP * OMEGA;
const STIFFNESS = SUBSTEP * OMEGA * DAMPING;
const MENDING_RATE = OMEGA / DAMPING;
const GIVE = 1 / (1 + STIFFNESS);
/** Tiles/s. Things that overlap ease apart instead of leaping. */
const FASTEST_MENDING = 3;

/**
 * The total impulse that keeps a gap from closing, given the total so far. It may come out negative.
 * While `isMending`, an overlap is pushed out; a second pass without it takes that speed away again,
 * so mending never adds energy.
 */
export function holdApart(
  gap: number,
  speed: number,
  mass: number,
  total: number,
  isMending: boolean,
): number {
  if (gap > 0) return total - mass * (speed + gap / SUBSTEP);
  if (!isMending) return total - mass * speed;
  return (total - mass * (speed + Math.max(gap * MENDING_RATE, -FASTEST_MENDING))) * (1 - GIVE);
}
