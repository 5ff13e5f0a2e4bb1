import { TICK } from '../../game/core/time.ts';

/** After a stall, the game slows down rather than leap further than this. */
export const MOST_TICKS_A_FRAME = 8;
/** A frame that is due to end on a tick counts as doing so, in spite of rounding. */
const ROUNDING = 1e-6;

/** Turns the time between frames, at any refresh rate, into whole ticks. */
export class TickClock {
  /** Ticks' worth of time that has passed and not been played. */
  private owed = 0;

  /** How far the frame is between the last two ticks. */
  get between(): number {
    return Math.max(0, this.owed);
  }

  ticksFor(seconds: number): number {
    this.owed = Math.min(this.owed + seconds / TICK, MOST_TICKS_A_FRAME);
    const ticks = Math.floor(this.owed + ROUNDING);
    this.owed -= ticks;
    return ticks;
  }
}
