import type { z } from 'zod';
import type { Difficulty } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { MOST_THINGS } from '../../files/limits.ts';
import * as is from '../../files/schema.ts';
import { MOST_ENEMIES } from '../rules/enemies/calls.ts';
import { MOST_POWER, type Cue } from '../rules/content.ts';
import { callSchema } from './call-schema.ts';
import { enemySchema, type EnemyData } from './enemy-schema.ts';
import { routineSchema, type Line } from './routine-schema.ts';
import { FARTHEST, graded, LONGEST_SECONDS, point } from './values.ts';

const STAGE_VERSION = 1;
const FASTEST_SCROLL = 2000;

/** What the built-in library defines, and any stage may add to. */
export interface Definitions {
  readonly enemies: Record<string, EnemyData>;
  readonly routines: Record<string, Line[]>;
}

export interface StageData extends Definitions {
  readonly name: string;
  readonly scenery: string;
  readonly panels?: string[];
  readonly music?: string;
  readonly scroll: number;
  readonly power: number;
  readonly timeline: Cue[];
}

function cueSchema(difficulty: Difficulty): z.ZodType<Cue> {
  return is
    .fields({
      time: is.number(0, LONGEST_SECONDS),
      call: callSchema(difficulty).optional(),
      keep: graded(difficulty, is.whole(0, MOST_ENEMIES)).optional(),
      wind: point(FARTHEST).optional(),
      gravity: point(FARTHEST).optional(),
      handling: is.word(['normal', 'heavy']).optional(),
      scroll: graded(difficulty, is.number(0, FASTEST_SCROLL)).optional(),
      landmark: is.reference().optional(),
      checkpoint: is.text().optional(),
      say: is.text().optional(),
      voice: is.text().default('Control'),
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
      scroll: entry.scroll ?? null,
      landmark: entry.landmark ?? null,
      checkpoint: entry.checkpoint ?? null,
      say: entry.say === undefined ? null : { voice: entry.voice, text: entry.say },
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

function createStageSchema(difficulty: Difficulty): z.ZodType<StageData> {
  return is.fields({
    stage: is.version(STAGE_VERSION),
    name: is.text().default('Unnamed stage'),
    scenery: is.reference().default('picket'),
    panels: is.oneOrMore(is.reference()).optional(),
    music: is.reference().optional(),
    scroll: is.number(0, FASTEST_SCROLL).default(70),
    power: is.whole(1, MOST_POWER).default(1),
    ...definitionFields(difficulty),
    timeline: is.list(cueSchema(difficulty), MOST_THINGS),
  });
}

const stageSchemas = new Map<Difficulty, z.ZodType<StageData>>();

/** Making the schema takes longer than checking a stage with it, so each is kept. */
export function stageSchema(difficulty: Difficulty): z.ZodType<StageData> {
  const schema = stageSchemas.get(difficulty) ?? createStageSchema(difficulty);
  stageSchemas.set(difficulty, schema);
  return schema;
}
