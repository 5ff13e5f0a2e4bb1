/** The shape of the water's surface. Waves are only drawn: the rules' water is level. Lengths are tiles. */
import type { Point } from '../../../game/core/maths.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';

interface Ripple extends Point {
  readonly height: number;
  age: number;
}

/** Tiles/s, radians a tile, and per second. */
const RIPPLE = { speed: 2.6, frequency: 5.5, decay: 1.1, seconds: 3.5 };
const MAX_HEIGHT = 0.24;
const HEIGHT_PER_SPEED = 0.035;
const MAX_RIPPLES = 24;
/** A body at the surface leaves a ripple this often, in seconds, while it is faster than this. */
const WAKE = { every: 0.22, speed: 0.8 };

export class Waves {
  private ripples: Ripple[] = [];
  private time = 0;

  disturb({ x, y }: Point, speed: number): void {
    this.ripples.push({ x, y, height: Math.min(MAX_HEIGHT, speed * HEIGHT_PER_SPEED), age: 0 });
    if (this.ripples.length > MAX_RIPPLES) this.ripples.shift();
  }

  advance(seconds: number, things: readonly ReadonlyThing[]): void {
    const isWakeDue = Math.floor((this.time + seconds) / WAKE.every) > Math.floor(this.time / WAKE.every);
    this.time += seconds;
    this.ripples = this.ripples.filter((ripple) => (ripple.age += seconds) < RIPPLE.seconds);
    for (const thing of isWakeDue ? things : []) {
      const speed = Math.hypot(thing.vx, thing.vy);
      if (thing.isSolid && thing.wetness > 0 && thing.wetness < 1 && speed > WAKE.speed)
        this.disturb(thing, speed / 2);
    }
  }

  /** How far ripples push the surface down at a place. */
  rippleAt(x: number, y: number): number {
    let sum = 0;
    for (const ripple of this.ripples) {
      const behind = Math.abs(x - ripple.x) - RIPPLE.speed * ripple.age;
      if (Math.abs(behind) > 2 || Math.abs(y - ripple.y) > 1.5) continue;
      sum +=
        ripple.height *
        Math.cos(RIPPLE.frequency * behind) *
        Math.exp(-1.4 * behind * behind - RIPPLE.decay * ripple.age);
    }
    return MAX_HEIGHT * Math.tanh(sum / MAX_HEIGHT);
  }

  swellAt(x: number): number {
    return 0.028 * Math.sin(2.3 * x + 2.1 * this.time) + 0.017 * Math.sin(4.1 * x - 3.2 * this.time);
  }
}
