import { z } from 'zod';
import type { Point } from '../../core/maths.ts';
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
import { callSchema } from './call-schema.ts';
import {
  angle,
  coordinate,
  duration,
  FARTHEST,
  FASTEST,
  graded,
  LONGEST_SECONDS,
  numberOr,
  point,
} from './values.ts';

const MOST_POINTS = 64;
/** In seconds. */
const SHORTEST_WARNING = 0.4;

/** One line of a routine as written. It may do several things, which happen in this order. */
export interface Line {
  label?: string;
  if?: Test;
  speed?: number;
  heading?: number | 'ship';
  turn?: number;
  chase?: number;
  to?: [Coordinate, Coordinate] | 'home';
  by?: Point;
  path?: Point[];
  pull?: number;
  wind?: Point;
  auto?: string[];
  fire?: string[];
  call?: Call;
  warn?: number;
  wait?: number | 'arrival';
  die?: boolean;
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

const HOME = is.word(['home']);
const PLACE = is.pair(coordinate());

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
      heading: numberOr(angle(), ['ship']).optional(),
      turn: graded(difficulty, angle()).optional(),
      chase: graded(difficulty, angle()).optional(),
      to: is
        .chosen<NonNullable<Line['to']>>([PLACE, HOME], (to) => (typeof to === 'string' ? HOME : PLACE))
        .optional(),
      by: point(FARTHEST).optional(),
      path: is.list(point(FARTHEST), MOST_POINTS).optional(),
      pull: graded(difficulty, is.number(0, FASTEST)).optional(),
      wind: point(FARTHEST).optional(),
      auto: is.oneOrMore(is.reference()).optional(),
      fire: is.oneOrMore(is.reference()).optional(),
      call: callSchema(difficulty).optional(),
      warn: graded(difficulty, duration(SHORTEST_WARNING, LONGEST_SECONDS)).optional(),
      wait: graded(difficulty, numberOr(is.number(0, LONGEST_SECONDS), ['arrival'])).optional(),
      die: is.flag().optional(),
      repeat: graded(difficulty, is.whole(0, 10_000)).optional(),
      steps: nested.optional(),
      goto: is.reference().optional(),
    }),
  );
}
