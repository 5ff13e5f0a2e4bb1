/** Schemas for the values that stages, enemies and routines share. Each compiles as it checks. */
import type { z } from 'zod';
import type { Point } from '../../core/maths.ts';
import { DIFFICULTIES, type Difficulty } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { DEGREE } from '../../core/trig.ts';
import * as is from '../../files/schema.ts';
import { BULLET_LOOKS, EXPLOSIONS, PICKUPS, type Call, type Weapon } from '../rules/content.ts';

export const FARTHEST = 10_000;
export const FASTEST = 100_000;
export const LONGEST_SECONDS = 86_400;
const FULL_CIRCLE = 360;

/** One value for all difficulties, or a list of four, from easy to extreme. */
export function graded<Value>(difficulty: Difficulty, value: z.ZodType<Value>): z.ZodType<Value> {
  const perDifficulty = is
    .list(value)
    .refine(
      (values) => values.length === DIFFICULTIES.length,
      'should be one value, or four: easy to extreme',
    )
    .transform((values) => values[DIFFICULTIES.indexOf(difficulty)]);
  return is.chosen((given) => (Array.isArray(given) ? perDifficulty : value));
}

export function point(most: number): z.ZodType<Point> {
  return is.pair(is.number(-most, most)).transform(([x, y]) => ({ x, y }));
}

/** Written in degrees, compiled to radians. */
export function angle(): z.ZodType<number> {
  return is.number(-10 * FULL_CIRCLE, 10 * FULL_CIRCLE).transform((degrees) => degrees * DEGREE);
}

export function numberOr<const Word extends string>(
  number: z.ZodType<number>,
  words: readonly Word[],
): z.ZodType<number | Word> {
  return is.chosen<number | Word>((value) =>
    typeof is.unquoteNumber(value) === 'string' ? is.word(words) : number,
  );
}

/** Degrees, or `ship`, which compiles to null. */
export function direction(): z.ZodType<number | null> {
  return numberOr(angle(), ['ship']).transform((value) => (value === 'ship' ? null : value));
}

function indexIn(table: readonly { name: string }[]): z.ZodType<number> {
  const names = table.map((row) => row.name);
  return is.word(names).transform((name) => names.indexOf(name));
}

export function weapon(difficulty: Difficulty): z.ZodType<Omit<Weapon, 'name'>> {
  return is
    .fields({
      look: indexIn(BULLET_LOOKS).default(0),
      explosion: indexIn(EXPLOSIONS).default(0),
      damage: is.number(0, 10_000).default(1),
      speed: graded(difficulty, is.number(1, FASTEST)).default(240),
      aim: direction().default(null),
      count: graded(difficulty, is.whole(0, 200)).default(1),
      spread: graded(difficulty, is.number(0, FULL_CIRCLE)).default(0),
      rows: graded(difficulty, is.whole(1, 20)).default(1),
      faster: is.number(0, FASTEST).default(30),
      spin: graded(difficulty, angle()).default(0),
      scatter: graded(difficulty, angle()).default(0),
      homing: angle().default(0),
      from: is.list(point(FARTHEST), 16).default([{ x: 0, y: 0 }]),
    })
    .transform(({ spread, from, ...rest }) => {
      // In a ring, the last bullet must not lie on the first.
      const gaps = spread === FULL_CIRCLE ? rest.count : rest.count - 1;
      return { ...rest, gap: (spread * DEGREE) / Math.max(1, gaps), muzzles: from };
    });
}

export function call(difficulty: Difficulty): z.ZodType<Call> {
  const mirror = is.chosen<boolean | 'both'>((value) =>
    is.lowerWord(value) === 'both' ? is.word(['both']) : is.flag(),
  );
  const full = is
    .fields({
      enemy: is.reference().optional(),
      x: is.number(-FARTHEST, FARTHEST).optional(),
      y: is.number(-FARTHEST, FARTHEST).optional(),
      routine: is.reference().optional(),
      mirror: mirror.default(false),
      count: graded(difficulty, is.whole(0, 100)).default(1),
      every: graded(difficulty, is.number(0, 60)).default(0),
      offset: point(FARTHEST).default({ x: 0, y: 0 }),
      drop: is.word(PICKUPS).optional(),
    })
    .transform((data) => ({
      enemy: data.enemy ?? null,
      x: data.x ?? null,
      y: data.y ?? null,
      routine: data.routine ?? null,
      sides: data.mirror === 'both' ? [1, -1] : [data.mirror ? -1 : 1],
      count: data.count,
      every: toTicks(data.every),
      offset: data.offset,
      drop: data.drop ?? null,
    }));
  // `call:` with nothing after it, and `call: sweeper`, mean what they seem to.
  return is.chosen((value) => {
    if (value !== null && typeof value !== 'string') return full;
    return is.constant(value === null ? {} : { enemy: value }).pipe(full);
  });
}
