/** The result of one check: the standard required, and what was measured. */
export interface Finding {
  readonly standard: string;
  readonly measured: string;
  readonly holds: boolean;
}

/** A group of checks. It yields each finding as soon as it is ready, since a part may take minutes. */
export type Part = () => Iterable<Finding>;

export const SEEDS = 10;

export function figures(values: readonly number[], decimals = 0): string {
  return values.map((value) => value.toFixed(decimals)).join(' ');
}

export function isRising(values: readonly number[]): boolean {
  return values.every((value, index) => index === 0 || value > values[index - 1]);
}

/** A finding that passes if `faults` is empty. */
export function passesIfNoFaults(standard: string, faults: readonly string[], otherwise: string): Finding {
  return { standard, measured: faults.join('; ') || otherwise, holds: faults.length === 0 };
}
