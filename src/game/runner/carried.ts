/** What saves and replays both embed in order to recreate their world: a setup, and the level's files. */
import { z } from 'zod';
import { MAX_PLAYERS } from '../core/input.ts';
import { CONTESTS, DIFFICULTIES, type Setup } from '../core/mode.ts';
import { FileError, fileError } from '../files/problems.ts';
import type { Source } from '../files/source.ts';
import type { Level } from './run.ts';

export const SETUP: z.ZodType<Setup> = z.object({
  seed: z.int(),
  difficulty: z.enum(DIFFICULTIES),
  ships: z.array(z.string()).min(1).max(MAX_PLAYERS).readonly(),
  players: z.int().min(1).max(MAX_PLAYERS).optional(),
  start: z.object({ spot: z.string(), power: z.int().min(1) }).optional(),
  fittings: z.array(z.string()).readonly().optional(),
  kit: z.string().optional(),
  contest: z.enum(CONTESTS).optional(),
});

export const CARRIED_FILES: z.ZodType<readonly Source[]> = z
  .array(
    z.object({ name: z.string(), text: z.string(), attached: z.record(z.string(), z.string()).optional() }),
  )
  .min(1);

/** Players share saves and replays, so folder names are stripped from the embedded files. */
export function carriedFiles({ files }: Level): Source[] {
  return files.map(({ name, text, attached }) => ({ name: name.replace(/^.*[\\/]/, ''), text, attached }));
}

/** An error in an embedded level is reported against `file`, the save or replay that contains it. */
export function openCarried<Opened>(file: string, level: Level, open: (level: Level) => Opened): Opened {
  try {
    const files = level.files.map((each) => ({ ...each, isCarried: !level.isCampaign }));
    return open({ ...level, files });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw fileError(file, null, `the level in this file cannot be played: ${error.message.split('\n')[0]}`);
  }
}
