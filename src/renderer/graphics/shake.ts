import type { Point } from '../../game/core/maths.ts';
import { noise } from '../../game/core/random.ts';
import type { RenderContext } from './scene.ts';

/** The amplitude limit in game pixels, then the decay rate and the noise frequency, per second. */
const MAX_STRENGTH = 14;
const DECAY = 6;
const RATE = 28;
/** Weaker shakes do not rumble, or the gamepad would never be still. */
const RUMBLE_THRESHOLD = 3;

/** Screen shake, with matching gamepad rumble. */
export class Shake {
  readonly offset: Point = { x: 0, y: 0 };
  private strength = 0;
  private time = 0;

  constructor(private readonly context: RenderContext) {}

  add(pixels: number): void {
    if (pixels <= this.strength) return;
    this.strength = Math.min(MAX_STRENGTH, pixels);
    if (pixels >= RUMBLE_THRESHOLD) this.context.rumble(this.strength / MAX_STRENGTH);
  }

  advance(seconds: number): void {
    this.time += seconds;
    this.strength *= Math.exp(-DECAY * seconds);
    const shown = this.context.preferences.settings.shake ? this.strength : 0;
    this.offset.x = noise(1, this.time * RATE, 0) * shown;
    this.offset.y = noise(2, this.time * RATE, 0) * shown;
  }
}
