import { quantise } from '../../game/core/input.ts';

/** Quantisation steps from a stick's centre to its edge. More would only record jitter and enlarge replays. */
const STICK_STEPS = 16;

export function quantiseStick(axis: number): number {
  return quantise(Math.round(axis * STICK_STEPS) / STICK_STEPS);
}
