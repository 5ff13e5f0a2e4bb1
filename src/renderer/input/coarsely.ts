import { quantise } from '../../game/core/input.ts';

/** Steps from a stick's centre to its rim. Any finer would record only the tremor of a thumb, and swell the replay. */
const STICK_STEPS = 16;

export function coarsely(axis: number): number {
  return quantise(Math.round(axis * STICK_STEPS) / STICK_STEPS);
}
