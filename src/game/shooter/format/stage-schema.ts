import type { z } from 'zod';
import { DIFFICULTIES, type Difficulty } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { MAX_THINGS } from '../../files/limits.ts';
import * as is from '../../files/schema.ts';
import { MAX_ENEMIES } from '../rules/enemies/calls.ts';
import { MAX_POWER, type Cue } from '../rules/content.ts';
import { callSchema } from './call-schema.ts';
import { enemySchema, type EnemyData } from './enemy-schema.ts';
import { routineSchema, TEMPLATE, type Line, type Template } from './routine-schema.ts';
import { angle, MAX_COORDINATE, byDifficulty, MAX_SECONDS, point } from './values.ts';

const DEFAULT_VOICE = 'Control';
const STAGE_VERSION = 1;
const MAX_SCROLL_SPEED = 2000;

/** How many difficulties above the run's a stage is played at. */
export const HARDER: z.ZodType<number> = is.whole(0, DIFFICULTIES.length - 1).default(0);

/** What the built-in library defines, and any stage may add to. */
export interface Definitions {
  readonly enemies: Record<string, EnemyData>;
  readonly routines: Record<string, Line[] | Template>;
}

function cueSchema(difficulty: Difficulty): z.ZodType<Cue> {
  return is
    .fields({
      time: is.number(0, MAX_SECONDS),
      call: callSchema(difficulty).optional(),
      keep: byDifficulty(difficulty, is.whole(0, MAX_ENEMIES)).optional(),
      wind: point(MAX_COORDINATE).optional(),
      gravity: point(MAX_COORDINATE).optional(),
      handling: is.word(['normal', 'heavy']).optional(),
      scroll: byDifficulty(difficulty, is.number(0, MAX_SCROLL_SPEED)).optional(),
      dark: is.number(0, 1).optional(),
      fog: is.number(0, 1).optional(),
      roll: angle().optional(),
      landmark: is.reference().optional(),
      checkpoint: is.text().optional(),
      say: is.text().optional(),
      voice: is.text().default(DEFAULT_VOICE),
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
      dark: entry.dark ?? null,
      fog: entry.fog ?? null,
      roll: entry.roll ?? null,
      landmark: entry.landmark ?? null,
      checkpoint: entry.checkpoint ?? null,
      say:
        entry.say === undefined
          ? null
          : { voice: entry.voice, isStranger: entry.voice !== DEFAULT_VOICE, text: entry.say },
      await: entry.await ?? null,
      end: entry.end,
    }));
}

function definitionFields(difficulty: Difficulty): {
  [Key in keyof Definitions]: z.ZodType<Definitions[Key]>;
} {
  const lines = routineSchema(difficulty);
  return {
    enemies: is.named(enemySchema(difficulty)).default({}),
    routines: is
      .named(
        is.chosen<Line[] | Template>([lines, TEMPLATE], (value) => (is.isRecord(value) ? TEMPLATE : lines)),
      )
      .default({}),
  };
}

export function librarySchema(difficulty: Difficulty): z.ZodType<Definitions> {
  return is.fields(definitionFields(difficulty));
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- StageData is inferred from it
function createStageSchema(difficulty: Difficulty) {
  return is.fields({
    stage: is.version(STAGE_VERSION),
    name: is.text().default('Unnamed stage'),
    scenery: is.reference().default('picket'),
    panels: is.oneOrMore(is.reference()).optional(),
    music: is.reference().optional(),
    scroll: is.number(0, MAX_SCROLL_SPEED).default(70),
    power: is.whole(1, MAX_POWER).default(1),
    salvage: is.flag().default(false),
    harder: HARDER,
    tempo: byDifficulty(difficulty, is.number(0.5, 4)).default(1),
    ...definitionFields(difficulty),
    timeline: is.list(cueSchema(difficulty), MAX_THINGS),
  });
}

export type StageData = z.infer<ReturnType<typeof createStageSchema>>;

const stageSchemas = new Map<Difficulty, z.ZodType<StageData>>();

/** Cached, since building the schema takes longer than validating a stage with it. */
export function stageSchema(difficulty: Difficulty): z.ZodType<StageData> {
  const schema = stageSchemas.get(difficulty) ?? createStageSchema(difficulty);
  stageSchemas.set(difficulty, schema);
  return schema;
}
