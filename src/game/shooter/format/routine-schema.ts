import { z } from 'zod';
import type { Point } from '../../core/maths.ts';
import type { Difficulty } from '../../core/mode.ts';
import { quote, suggest } from '../../files/problems.ts';
import * as is from '../../files/schema.ts';
import type { Amount } from '../rules/amount.ts';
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
  amount,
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
const MAX_TEMPLATE_LINES = 100;
/** In seconds. */
const SHORTEST_WARNING = 0.4;

/** One line of a routine as written. Its fields take effect in this order. */
export interface Line {
  label?: string;
  if?: Test;
  speed?: Amount;
  heading?: Amount | 'ship';
  turn?: Amount;
  chase?: number;
  to?: [Coordinate, Coordinate] | 'home';
  by?: Point;
  path?: Point[];
  pull?: number;
  wind?: Point;
  dark?: number;
  dive?: boolean;
  aim?: Amount | 'ship';
  auto?: string[];
  fire?: string[];
  call?: Call;
  warn?: number;
  wait?: Amount | 'arrival';
  die?: boolean;
  repeat?: number;
  steps?: Line[];
  run?: string;
  with?: Record<string, unknown>;
  goto?: string;
}

/** A routine with parameters. Its lines are read only once `run` has given each `$name` a value. */
export interface Template {
  readonly takes: readonly string[];
  readonly steps: readonly unknown[];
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

function linesSchema(difficulty: Difficulty, depth: number): z.ZodType<Line[]> {
  const nested =
    depth + 1 < MAX_REPEAT_DEPTH
      ? linesSchema(difficulty, depth + 1)
      : is.refused(`is nested deeper than the limit of ${MAX_REPEAT_DEPTH}`);
  return is.list(
    is.fields({
      label: is.reference().optional(),
      if: TEST.optional(),
      speed: byDifficulty(difficulty, amount(is.number(0, MAX_SPEED))).optional(),
      heading: numberOr(amount(angle()), ['ship']).optional(),
      turn: byDifficulty(difficulty, amount(angle())).optional(),
      chase: byDifficulty(difficulty, angle()).optional(),
      to: is
        .chosen<NonNullable<Line['to']>>([PLACE, HOME], (to) => (typeof to === 'string' ? HOME : PLACE))
        .optional(),
      by: point(MAX_COORDINATE).optional(),
      path: is.list(point(MAX_COORDINATE), MAX_POINTS).optional(),
      pull: byDifficulty(difficulty, is.number(0, MAX_SPEED)).optional(),
      wind: point(MAX_COORDINATE).optional(),
      dark: is.number(0, 1).optional(),
      dive: is.flag().optional(),
      aim: numberOr(amount(angle()), ['ship']).optional(),
      auto: is.oneOrMore(is.reference()).optional(),
      fire: is.oneOrMore(is.reference()).optional(),
      call: callSchema(difficulty).optional(),
      warn: byDifficulty(difficulty, duration(SHORTEST_WARNING, MAX_SECONDS)).optional(),
      wait: byDifficulty(difficulty, numberOr(amount(is.number(0, MAX_SECONDS)), ['arrival'])).optional(),
      die: is.flag().optional(),
      repeat: byDifficulty(difficulty, is.whole(0, 10_000)).optional(),
      steps: nested.optional(),
      run: is.reference().optional(),
      with: is.named(z.unknown()).optional(),
      goto: is.reference().optional(),
    }),
  );
}

const linesSchemas = new Map<Difficulty, z.ZodType<Line[]>>();

/** Cached, since each `run` of a template needs it. */
export function routineSchema(difficulty: Difficulty): z.ZodType<Line[]> {
  const schema = linesSchemas.get(difficulty) ?? linesSchema(difficulty, 0);
  linesSchemas.set(difficulty, schema);
  return schema;
}

export const TEMPLATE: z.ZodType<Template> = is.fields({
  takes: is.oneOrMore(is.reference()).default([]),
  steps: is.list(z.unknown(), MAX_TEMPLATE_LINES),
});
