import { z } from 'zod';
import type { Point } from '../../core/maths.ts';
import type { Difficulty } from '../../core/mode.ts';
import { quote, suggest } from '../../files/problems.ts';
import * as is from '../../files/schema.ts';
import {
  MAX_REPEAT_DEPTH,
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
  MAX_COORDINATE,
  MAX_SPEED,
  byDifficulty,
  MAX_SECONDS,
  numberOr,
  point,
} from './values.ts';

const MAX_POINTS = 64;
/** In seconds. */
const SHORTEST_WARNING = 0.4;

/** One line of a routine as written. Its fields take effect in this order. */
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
    depth + 1 < MAX_REPEAT_DEPTH
      ? routineSchema(difficulty, depth + 1)
      : is.refused(`is nested deeper than the limit of ${MAX_REPEAT_DEPTH}`);
  return is.list(
    is.fields({
      label: is.reference().optional(),
      if: TEST.optional(),
      speed: byDifficulty(difficulty, is.number(0, MAX_SPEED)).optional(),
      heading: numberOr(angle(), ['ship']).optional(),
      turn: byDifficulty(difficulty, angle()).optional(),
      chase: byDifficulty(difficulty, angle()).optional(),
      to: is
        .chosen<NonNullable<Line['to']>>([PLACE, HOME], (to) => (typeof to === 'string' ? HOME : PLACE))
        .optional(),
      by: point(MAX_COORDINATE).optional(),
      path: is.list(point(MAX_COORDINATE), MAX_POINTS).optional(),
      pull: byDifficulty(difficulty, is.number(0, MAX_SPEED)).optional(),
      wind: point(MAX_COORDINATE).optional(),
      auto: is.oneOrMore(is.reference()).optional(),
      fire: is.oneOrMore(is.reference()).optional(),
      call: callSchema(difficulty).optional(),
      warn: byDifficulty(difficulty, duration(SHORTEST_WARNING, MAX_SECONDS)).optional(),
      wait: byDifficulty(difficulty, numberOr(is.number(0, MAX_SECONDS), ['arrival'])).optional(),
      die: is.flag().optional(),
      repeat: byDifficulty(difficulty, is.whole(0, 10_000)).optional(),
      steps: nested.optional(),
      goto: is.reference().optional(),
    }),
  );
}
