import { between, type Random } from '../../core/random.ts';

/** A number, or a range from which one is drawn each time that it is used. */
export type Amount = number | { readonly min: number; readonly max: number };

/** A plain number takes nothing from the random stream. */
export function draw(random: Random, amount: Amount): number {
  return typeof amount === 'number' ? amount : between(random, amount.min, amount.max);
}

export function leastOf(amount: Amount): number {
  return typeof amount === 'number' ? amount : amount.min;
}
