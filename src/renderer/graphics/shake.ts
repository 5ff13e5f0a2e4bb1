import type { Point } from '../../game/core/maths.ts';
import { noise } from '../../game/core/random.ts';
import type { Studio } from './scene.ts';

/** In game pixels, and per second. */
const STRONGEST = 14;
const FADE = 6;
const RATE = 28;
/** Smaller tremors are seen and not felt, or a pad would never be still. */
const FELT_FROM = 3;

/** A short, smooth tremor of the whole scene, and of the pad. */
export class Shake {
  readonly offset: Point = { x: 0, y: 0 };
  private strength = 0;
  private time = 0;

  constructor(private readonly studio: Studio) {}

  add(pixels: number): void {
    if (pixels <= this.strength) return;
    this.strength = Math.min(STRONGEST, pixels);
    if (pixels >= FELT_FROM) this.studio.rumble(this.strength / STRONGEST);
  }

  advance(seconds: number): void {
    this.time += seconds;
    this.strength *= Math.exp(-FADE * seconds);
    const shown = this.studio.preferences.settings.shake ? this.strength : 0;
    this.offset.x = noise(1, this.time * RATE, 0) * shown;
    this.offset.y = noise(2, this.time * RATE, 0) * shown;
  }
}
