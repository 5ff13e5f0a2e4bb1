/** What the access settings mean for a picture. */
import type { Settings } from '../../shared/settings.ts';
import { BLACK, mix, WHITE } from './colours.ts';

/** What is left of anything sudden and bright when flashing is off. */
const SOFTENED = 0.25;

export function flashStrength({ flashing }: Settings): number {
  return flashing ? 1 : SOFTENED;
}

/** From 0 to 1 and back, at so many radians a second. With flashing off it stays half-way. */
export function blink({ flashing }: Settings, time: number, rate: number): number {
  return flashing ? (1 + Math.sin(time * rate)) / 2 : 1 / 2;
}

export function backgroundTint({ background }: Settings): number {
  return mix(BLACK, WHITE, background / 100);
}
