import { approach, type Point } from '../../../game/core/maths.ts';
import type { Explorer } from '../../../game/exile/rules/world.ts';

/** Seconds for which an aim holds the attention after the stick is let go, and then takes to lose it. */
const AIM_HOLDS = 1.2;
const FADES_IN = 0.6;
/** A lighter touch on the stick is only hovering. */
const SETTING_OFF = 0.3;

/** Which way the player wants to see. An aim stays when its stick is let go, but by then they are looking elsewhere. */
export class Gaze {
  /** Set while the player steers the aim, with a stick, keys or the mouse. */
  isAiming = false;
  /** From 0, for an aim that has been left alone, to 1. */
  attention = 1;
  private idleFor = 0;
  /** The way that they last flew or aimed, from -1 to 1. */
  private heading = 1;

  /** Returns a direction, no longer than 1. */
  advance({ aim, thrust, firedAt }: Explorer, tick: number, seconds: number): Point {
    const isInUse = this.isAiming || tick - firedAt <= 1;
    this.idleFor = isInUse ? 0 : this.idleFor + seconds;
    const isAttending = this.idleFor < AIM_HOLDS;
    this.attention = isAttending ? 1 : approach(this.attention, 0, seconds / FADES_IN);
    if (Math.abs(thrust.x) > SETTING_OFF) this.heading = Math.sign(thrust.x);
    else if (isAttending) this.heading = aim.x;
    return isAttending ? aim : { x: this.heading, y: 0 };
  }
}
