/** What the player has achieved: high scores, and what has been unlocked. */
import { z } from 'zod';
import { DIFFICULTIES, type Difficulty } from '../game/core/mode.ts';
import { seal, unseal } from '../game/files/envelope.ts';
import type { Source } from '../game/files/source.ts';

const SCORES_KEPT = 10;
export const LONGEST_NAME = 8;

const SCORE = z.object({
  name: z.string().max(LONGEST_NAME),
  score: z.int(),
  difficulty: z.enum(DIFFICULTIES),
  ships: z.array(z.string()).readonly(),
  /** The stage in which the run ended, counted from 1. */
  stage: z.int(),
  hasWon: z.boolean(),
  isAssisted: z.boolean(),
  /** The name of its stored replay. */
  replay: z.string().nullable().default(null),
});
export type Score = Readonly<z.infer<typeof SCORE>>;

const RECORDS = z.object({
  scores: z.array(SCORE).readonly(),
  /** The stages, and the spots in them, that can be practised. */
  unlocks: z.array(z.string()).readonly(),
  /** Offered for the next high score. */
  lastName: z.string().max(LONGEST_NAME),
});
export type Records = Readonly<z.infer<typeof RECORDS>>;

export const NO_RECORDS: Records = { scores: [], unlocks: [], lastName: 'RELIEF' };

export function writeRecords(records: Records): string {
  return seal('records', records);
}

export function readRecords(source: Source): Records {
  return unseal('records', RECORDS, source);
}

/** Best first. Of equal scores, the earlier stands higher. */
export function tableOf({ scores }: Records, difficulty: Difficulty): Score[] {
  return scores
    .filter((score) => score.difficulty === difficulty)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, SCORES_KEPT);
}

export function withScore(records: Records, score: Score): Records {
  const all = { ...records, scores: [...records.scores, score] };
  return { ...all, scores: DIFFICULTIES.flatMap((level) => tableOf(all, level)), lastName: score.name };
}

export function isHighScore(records: Records, score: Score): boolean {
  return score.score > 0 && withScore(records, score).scores.includes(score);
}
