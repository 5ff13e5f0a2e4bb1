/** Schemas for the values that stages, enemies and routines share. Each validates and converts to runtime units. */
import { z } from 'zod';
import type { Point } from '../../core/maths.ts';
import { DIFFICULTIES, type Difficulty } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { DEGREE } from '../../core/trig.ts';
import * as is from '../../files/schema.ts';
import type { Amount } from '../rules/amount.ts';
import type { Coordinate } from '../rules/content.ts';

export const MAX_COORDINATE = 10_000;
export const MAX_SPEED = 100_000;
export const MAX_SECONDS = 86_400;
export const FULL_CIRCLE = 360;

/** One value for all difficulties, or a list of four, from easy to extreme. */
export function byDifficulty<Value>(difficulty: Difficulty, value: z.ZodType<Value>): z.ZodType<Value> {
  const perDifficulty = is
    .list(value)
    .refine(
      (values) => values.length === DIFFICULTIES.length,
      'should be one value, or four: easy to extreme',
    )
    .transform((values) => values[DIFFICULTIES.indexOf(difficulty)]);
  return is.chosen([value, perDifficulty], (given) => (Array.isArray(given) ? perDifficulty : value));
}

export function point(max: number): z.ZodType<Point> {
  return is.pair(is.number(-max, max)).transform(([x, y]) => ({ x, y }));
}

/** Written in degrees, compiled to radians. */
export function angle(): z.ZodType<number> {
  return is.number(-10 * FULL_CIRCLE, 10 * FULL_CIRCLE).transform((degrees) => degrees * DEGREE);
}

/** Written in seconds, compiled to at least one tick. */
export function duration(min: number, max: number): z.ZodType<number> {
  return is.number(min, max).transform((seconds) => Math.max(1, toTicks(seconds)));
}

export function numberOr<Value extends Amount, const Word extends string>(
  number: z.ZodType<Value>,
  words: readonly Word[],
): z.ZodType<Value | Word> {
  const word = is.word(words);
  const isWord = (value: unknown): boolean => typeof value === 'string' && /^\s*[a-z]/i.test(value);
  return is.chosen<Value | Word>([number, word], (value) => (isWord(value) ? word : number));
}

/** A number, or a random range that is written `LOW..HIGH`. */
export function amount(number: z.ZodType<number>): z.ZodType<Amount> {
  const range = z
    .string()
    .transform((text): unknown => text.split(/\.{2,}/))
    .pipe(z.tuple([number, number], { error: 'should be a range of two numbers, like 1..2' }))
    .transform(([a, b]) => ({ min: Math.min(a, b), max: Math.max(a, b) }));
  return is.chosen<Amount>([number, range], (value) =>
    typeof value === 'string' && value.includes('..') ? range : number,
  );
}

export function coordinate(): z.ZodType<Coordinate> {
  return numberOr(is.number(-MAX_COORDINATE, MAX_COORDINATE), ['here', 'ship', 'random']);
}

/** Compiles `mirror` to a list of sides: 1 as written, and -1 mirrored. */
export function sides(): z.ZodType<number[]> {
  const [both, flag] = [is.word(['both']), is.flag()];
  return is
    .chosen<boolean | 'both'>([flag, both], (value) => (is.lowerWord(value) === 'both' ? both : flag))
    .default(false)
    .transform((mirror) => (mirror === 'both' ? [1, -1] : [mirror ? -1 : 1]));
}
