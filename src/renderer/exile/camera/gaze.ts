import { approach, type Point } from '../../../game/core/maths.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';

/** Seconds for which the aim keeps its full weight after the stick is released, and then takes to fade. */
const HOLD_SECONDS = 1.2;
const FADE_SECONDS = 0.6;
/** Less horizontal thrust than this counts as hovering, and does not change the heading. */
const MIN_THRUST = 0.3;

/** The camera's look-ahead direction. It follows the aim while that is in use, and otherwise the heading. */
export class Gaze {
  /** Set while the player steers the aim, with a stick, keys or the mouse. */
  isAiming = false;
  /** 1 while the aim is in use, fading to 0 when it is idle. */
  attention = 1;
  private idleFor = 0;
  /** The horizontal direction of the latest thrust or aim, from -1 to 1. */
  private heading = 1;

  /** Returns a direction, no longer than 1. */
  advance({ suit: { aim, thrust, firedAt } }: ReadonlyExplorer, tick: number, seconds: number): Point {
    const isInUse = this.isAiming || tick - firedAt <= 1;
    this.idleFor = isInUse ? 0 : this.idleFor + seconds;
    const isAimRecent = this.idleFor < HOLD_SECONDS;
    this.attention = isAimRecent ? 1 : approach(this.attention, 0, seconds / FADE_SECONDS);
    if (Math.abs(thrust.x) > MIN_THRUST) this.heading = Math.sign(thrust.x);
    else if (isAimRecent) this.heading = aim.x;
    return isAimRecent ? aim : { x: this.heading, y: 0 };
  }
}
