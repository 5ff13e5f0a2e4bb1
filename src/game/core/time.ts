export const TICKS_PER_SECOND = 60;
/** Seconds in one tick. */
export const TICK: number = 1 / TICKS_PER_SECOND;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Today's run has the same seed for everyone whose calendar shows that day: 20261231 for the last day of 2026. */
export function seedOfDay(year: number, month: number, day: number): number {
  return year * 10_000 + month * 100 + day;
}
