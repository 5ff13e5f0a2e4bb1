import type { Point } from '../../game/core/maths.ts';
import { noise } from '../../game/core/random.ts';

/** In game pixels, and per second. */
const STRONGEST = 14;
const FADE = 6;
const RATE = 28;

/** A short, smooth tremor of the whole scene. */
export class Shake {
  readonly offset: Point = { x: 0, y: 0 };
  private strength = 0;
  private time = 0;

  add(pixels: number): void {
    this.strength = Math.min(STRONGEST, Math.max(this.strength, pixels));
  }

  advance(seconds: number): void {
    this.time += seconds;
    this.strength *= Math.exp(-FADE * seconds);
    this.offset.x = noise(1, this.time * RATE, 0) * this.strength;
    this.offset.y = noise(2, this.time * RATE, 0) * this.strength;
  }
}
