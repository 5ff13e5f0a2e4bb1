/** Stone repeats after this many tiles, both ways. */
export const STONE_PERIOD = 8;

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}
