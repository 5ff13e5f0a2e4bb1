/** Applies the accessibility settings to the graphics. */
import type { Settings } from '../../shared/settings.ts';
import { BLACK, mix, WHITE } from './colours.ts';

/** The strength of flashes when flashing is turned off. */
const SOFTENED = 0.25;

export function flashStrength({ flashing }: Settings): number {
  return flashing ? 1 : SOFTENED;
}

/** Oscillates between 0 and 1, at `rate` radians per second. With flashing off it stays at 0.5. */
export function blink({ flashing }: Settings, time: number, rate: number): number {
  return flashing ? (1 + Math.sin(time * rate)) / 2 : 1 / 2;
}

export function backgroundTint({ background }: Settings): number {
  return mix(BLACK, WHITE, background / 100);
}
