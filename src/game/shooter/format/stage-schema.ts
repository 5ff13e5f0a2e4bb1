import type { z } from 'zod';
import type { Difficulty } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import * as is from '../../files/schema.ts';
import { MOST_ENEMIES } from '../rules/calls.ts';
import type { Cue, EnemyKind, ShipKind } from '../rules/content.ts';
import { routineSchema, type Line } from './routine-schema.ts';
import { call, FARTHEST, graded, LONGEST_SECONDS, point, weapon } from './values.ts';

const STAGE_VERSION = 1;

export interface EnemyData extends Omit<EnemyKind, 'name' | 'look'> {
  readonly look?: string;
  readonly light: boolean;
}

/** What the built-in library defines, and any stage may add to. */
export interface Definitions {
  readonly enemies: Record<string, EnemyData>;
  readonly routines: Record<string, Line[]>;
}

export interface StageData extends Definitions {
  readonly name: string;
  readonly panels?: string[];
  readonly scroll: number;
  readonly timeline: Cue[];
}

function enemySchema(difficulty: Difficulty): z.ZodType<EnemyData> {
  return is
    .fields({
      look: is.reference().optional(),
      boss: is.text().optional(),
      light: is.flag().default(false),
      health: is.number(1, 1_000_000).default(6),
      size: is.pair(is.number(1, 2000)).default([48, 48]),
      score: is.whole(0, 10_000_000).default(100),
      gems: is.whole(0, 200).default(1),
      weapons: is.named(weapon(difficulty)).default({}),
      routine: is.reference(),
      phases: is.list(is.fields({ below: is.number(0, 1), routine: is.reference() })).default([]),
    })
    .transform(({ boss, size, weapons, phases, ...rest }) => ({
      ...rest,
      title: boss ?? null,
      halfWidth: size[0] / 2,
      halfHeight: size[1] / 2,
      weapons: Object.entries(weapons).map(([name, data]) => ({ name, ...data })),
      phases: phases.toSorted((a, b) => b.below - a.below),
    }));
}

function cueSchema(difficulty: Difficulty): z.ZodType<Cue> {
  return is
    .fields({
      time: is.number(0, LONGEST_SECONDS),
      call: call(difficulty).optional(),
      keep: graded(difficulty, is.whole(0, MOST_ENEMIES)).optional(),
      wind: point(FARTHEST).optional(),
      gravity: point(FARTHEST).optional(),
      handling: is.word(['normal', 'heavy']).optional(),
      say: is.text().optional(),
      await: is.word(['boss', 'clear']).optional(),
      end: is.flag().default(false),
    })
    .transform((entry) => ({
      tick: toTicks(entry.time),
      call: entry.call ?? null,
      keep: entry.keep ?? null,
      wind: entry.wind ?? null,
      gravity: entry.gravity ?? null,
      handling: entry.handling ?? null,
      say: entry.say ?? null,
      await: entry.await ?? null,
      end: entry.end,
    }));
}

function definitionFields(difficulty: Difficulty): {
  [Key in keyof Definitions]: z.ZodType<Definitions[Key]>;
} {
  return {
    enemies: is.named(enemySchema(difficulty)).default({}),
    routines: is.named(routineSchema(difficulty)).default({}),
  };
}

export function librarySchema(difficulty: Difficulty): z.ZodType<Definitions> {
  return is.fields(definitionFields(difficulty));
}

export function stageSchema(difficulty: Difficulty): z.ZodType<StageData> {
  return is.fields({
    stage: is.version(STAGE_VERSION),
    name: is.text().default('Unnamed stage'),
    panels: is.oneOrMore(is.reference()).optional(),
    scroll: is.number(0, 2000).default(70),
    ...definitionFields(difficulty),
    timeline: is.list(cueSchema(difficulty)),
  });
}

export function shipsSchema(difficulty: Difficulty): z.ZodType<Record<string, ShipKind>> {
  const gun = weapon(difficulty).transform((data) => ({ name: 'gun', ...data }));
  const ship = is
    .fields({
      speed: is.number(1, 2000),
      hull: graded(difficulty, is.whole(1, 100)),
      power: is.list(is.fields({ shot: is.list(gun), focused: is.list(gun) })),
      special: gun,
    })
    .transform(({ power, ...rest }) => ({
      ...rest,
      shot: power.map((level) => level.shot),
      focusedShot: power.map((level) => level.focused),
    }));
  return is.named(ship);
}
