/** Timing by interleaved rounds, so that whatever else the machine is doing falls on every contender alike. */

export interface Contender {
  /** One tick, or one frame. */
  step(): void;
  /** Untimed, after each step: for a drawer, to wait until the picture has really been drawn. */
  settle?(): void;
}

export type Times<Name extends string> = Record<Name, number[]>;

export function quantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * fraction)];
}

export function median(values: readonly number[]): number {
  return quantile(values, 1 / 2);
}

function timeRound(contender: Contender, steps: number): number {
  let total = 0;
  for (let left = steps; left > 0; left--) {
    const start = performance.now();
    contender.step();
    total += performance.now() - start;
    contender.settle?.();
  }
  return total / steps;
}

/** For each contender, the milliseconds of a step in each round. The first rounds warm the engine, and are dropped. */
export function race<Name extends string>(
  contenders: Record<Name, Contender>,
  rounds: number,
  steps: number,
): Times<Name> {
  const warming = 3;
  const names = Object.keys(contenders) as Name[];
  const all = Array.from({ length: warming + rounds }, () =>
    names.map((name) => timeRound(contenders[name], steps)),
  );
  return Object.fromEntries(
    names.map((name, index) => [name, all.slice(warming).map((round) => round[index])]),
  ) as Times<Name>;
}

export function medianRatio(over: readonly number[], under: readonly number[]): number {
  return median(over.map((time, round) => time / under[round]));
}

export function fastest(...candidates: readonly number[][]): number[] {
  return candidates.reduce((best, times) => (median(times) < median(best) ? times : best));
}

export function mediansOf<Name extends string>(times: Times<Name>): Record<Name, number> {
  return Object.fromEntries(
    Object.entries<number[]>(times).map(([name, each]) => [name, median(each)]),
  ) as Record<Name, number>;
}

/** A ratio means nothing unless both sides did the same work. */
export function checkAlike(what: string, ours: number, theirs: number, tolerance: number): void {
  if (!(ours > 0 && Math.abs(theirs / ours - 1) <= tolerance))
    throw new Error(`The two sides differ in ${what}: ${ours} against ${theirs}`);
}

export type Spread = Record<'median' | 'percentile99' | 'worst', number>;

export function spreadOf(values: readonly number[]): Spread {
  return { median: median(values), percentile99: quantile(values, 0.99), worst: quantile(values, 1) };
}
