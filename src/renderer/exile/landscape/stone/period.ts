/** The stone pattern's period in x and y, in tiles. */
export const STONE_PERIOD = 8;

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}
