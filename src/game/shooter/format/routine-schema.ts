import { z } from 'zod';
import type { Difficulty } from '../../core/mode.ts';
import { quote, suggest } from '../../files/problems.ts';
import * as is from '../../files/schema.ts';
import {
  DEEPEST_REPEAT,
  READINGS,
  type Call,
  type Coordinate,
  type Reading,
  type Test,
} from '../rules/content.ts';
import {
  angle,
  call,
  direction,
  FARTHEST,
  FASTEST,
  graded,
  LONGEST_SECONDS,
  numberOr,
  point,
} from './values.ts';

/** One line of a routine as written. It may do several things, which happen in this order. */
export interface Line {
  label?: string;
  if?: Test;
  speed?: number;
  heading?: number | null;
  turn?: number;
  to?: [Coordinate, Coordinate];
  by?: { x: number; y: number };
  fire?: string[];
  call?: Call;
  wait?: number | 'arrival';
  repeat?: number;
  steps?: Line[];
  goto?: string;
}

function readSide(side: string, context: z.RefinementCtx): Reading | number {
  const reading = READINGS.find((name) => name === side) ?? Number(side);
  if (Number.isNaN(reading)) context.addIssue(`cannot read ${quote(side)}; ${suggest(side, READINGS)}`);
  return reading;
}

const TEST: z.ZodType<Test> = is.reference().transform((text, context) => {
  const parts = /^([^\s<>]+)\s*([<>])\s*([^\s<>]+)$/.exec(text);
  if (!parts) {
    context.addIssue(`should compare two values with < or >, like "x < 360", not ${quote(text)}`);
    return z.NEVER;
  }
  const first = readSide(parts[1], context);
  const second = readSide(parts[3], context);
  return parts[2] === '<' ? { left: first, below: second } : { left: second, below: first };
});

export function routineSchema(difficulty: Difficulty, depth = 0): z.ZodType<Line[]> {
  const nested =
    depth + 1 < DEEPEST_REPEAT
      ? routineSchema(difficulty, depth + 1)
      : is.refused(`is nested deeper than the limit of ${DEEPEST_REPEAT}`);
  return is.list(
    is.fields({
      label: is.reference().optional(),
      if: TEST.optional(),
      speed: graded(difficulty, is.number(0, FASTEST)).optional(),
      heading: direction().optional(),
      turn: angle().optional(),
      to: is.pair(numberOr(is.number(-FARTHEST, FARTHEST), ['here', 'ship', 'random'])).optional(),
      by: point(FARTHEST).optional(),
      fire: is.oneOrMore(is.reference()).optional(),
      call: call(difficulty).optional(),
      wait: graded(difficulty, numberOr(is.number(0, LONGEST_SECONDS), ['arrival'])).optional(),
      repeat: graded(difficulty, is.whole(1, 10_000)).optional(),
      steps: nested.optional(),
      goto: is.reference().optional(),
    }),
  );
}
