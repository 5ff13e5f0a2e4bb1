/** What a save and a replay both carry, in order to make their world again: a setup, and the level's files. */
import { z } from 'zod';
import { MOST_PLAYERS } from '../core/input.ts';
import { DIFFICULTIES, type Setup } from '../core/mode.ts';
import { FileError, fileError } from '../files/problems.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { startRun } from './levels.ts';
import type { Level, Run } from './run.ts';

export const SETUP: z.ZodType<Setup> = z.object({
  seed: z.int(),
  difficulty: z.enum(DIFFICULTIES),
  ships: z.array(z.string()).min(1).max(MOST_PLAYERS).readonly(),
  start: z.object({ spot: z.string(), power: z.int().min(1) }).optional(),
});

export const CARRIED_FILES: z.ZodType<readonly Source[]> = z
  .array(
    z.object({ name: z.string(), text: z.string(), attached: z.record(z.string(), z.string()).optional() }),
  )
  .min(1);

/** These files are passed around, so they keep none of the player's folder names. */
export function carriedFiles({ files }: Level): Source[] {
  return files.map((file) => ({ ...file, name: file.name.replace(/^.*[\\/]/, '') }));
}

/** A mistake in a carried level is reported against the `file` that carries it. */
export function startCarried(file: string, level: Level, setup: Setup, content: ContentReader): Run {
  try {
    return startRun(level, setup, content);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw fileError(file, null, `the level in this file cannot be played: ${error.message.split('\n')[0]}`);
  }
}
