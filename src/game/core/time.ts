export const TICKS_PER_SECOND = 60;
/** Seconds in one tick. */
export const TICK: number = 1 / TICKS_PER_SECOND;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
