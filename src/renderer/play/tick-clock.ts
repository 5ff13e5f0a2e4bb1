import { TICK } from '../../game/core/time.ts';

/** Caps catch-up after a stall. Beyond this the game slows down instead. */
export const MAX_TICKS_PER_FRAME = 8;
/** Tolerance, so that floating-point error does not drop a tick that is exactly due. */
const EPSILON = 1e-6;

/** A fixed-timestep accumulator: converts frame times, at any refresh rate, into whole ticks. */
export class TickClock {
  /** Elapsed time that has not been simulated yet, in ticks. */
  private accumulator = 0;

  /** The interpolation factor between the last two ticks, from 0 to 1. */
  get between(): number {
    return Math.max(0, this.accumulator);
  }

  ticksFor(seconds: number): number {
    this.accumulator = Math.min(this.accumulator + seconds / TICK, MAX_TICKS_PER_FRAME);
    const ticks = Math.floor(this.accumulator + EPSILON);
    this.accumulator -= ticks;
    return ticks;
  }
}
