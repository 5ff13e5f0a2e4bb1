/** What the player has achieved: high scores, and what has been unlocked. */
import { z } from 'zod';
import { DIFFICULTIES, type Difficulty } from '../game/core/mode.ts';
import { seal, unseal, type Format } from '../game/files/envelope.ts';
import type { Source } from '../game/files/source.ts';
import { KEEP_FURTHEST_APART } from './migrations/records-1.ts';

const SCORES_KEPT = 10;
export const LONGEST_NAME = 8;

const REACH = z.object({
  difficulty: z.enum(DIFFICULTIES),
  /** Counted from 1. */
  stage: z.int(),
  hasWon: z.boolean(),
});
export type Reach = Readonly<z.infer<typeof REACH>>;

/** `stage` and `hasWon` refer to the single credit that made the score. */
const SCORE = REACH.extend({
  name: z.string().max(LONGEST_NAME),
  /** False until the player enters a name. Meanwhile the score is stored under the last name used. */
  isNamed: z.boolean(),
  score: z.int(),
  ships: z.array(z.string()).readonly(),
  isAssisted: z.boolean(),
  /** The name of the run's replay, which also identifies the run. */
  replay: z.string().nullable(),
});
export type Score = Readonly<z.infer<typeof SCORE>>;

const RECORDS = z.object({
  scores: z.array(SCORE).readonly(),
  /** The furthest progress on each difficulty, continues included. */
  furthest: z.array(REACH).readonly(),
  /** The stages, and the spots in them, that can be practised. */
  unlocks: z.array(z.string()).readonly(),
  /** Offered for the next high score. */
  lastName: z.string().max(LONGEST_NAME),
});
export type Records = Readonly<z.infer<typeof RECORDS>>;

export const RECORDS_FORMAT: Format<Records> = {
  kind: 'records',
  migrations: [KEEP_FURTHEST_APART],
  schema: RECORDS,
};

export const NO_RECORDS: Records = { scores: [], furthest: [], unlocks: [], lastName: 'RELIEF' };

export function writeRecords(records: Records): string {
  return seal('records', records);
}

export function readRecords(source: Source): Records {
  return unseal(RECORDS_FORMAT, source);
}

/** Best first. On a tie, the earlier score ranks higher. */
export function tableOf({ scores }: Records, difficulty: Difficulty): Score[] {
  return scores
    .filter((score) => score.difficulty === difficulty)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, SCORES_KEPT);
}

export function scoreOfRun({ scores }: Records, replay: string | null): Score | undefined {
  return scores.find((score) => replay !== null && score.replay === replay);
}

/** A run has at most one entry in the table: its best score. */
export function withScore(records: Records, score: Score): Records {
  const earlier = scoreOfRun(records, score.replay);
  if (score.score <= 0 || (earlier && earlier.score >= score.score)) return records;
  const all = { ...records, scores: [...records.scores.filter((other) => other !== earlier), score] };
  return { ...all, scores: DIFFICULTIES.flatMap((level) => tableOf(all, level)) };
}

export function withName(records: Records, replay: string | null, name: string): Records {
  const unnamed = scoreOfRun(records, replay);
  const scores = records.scores.map((score) =>
    score === unnamed ? { ...score, name, isNamed: true } : score,
  );
  return { ...records, scores, lastName: name };
}

export function furthestOn({ furthest }: Records, difficulty: Difficulty): Reach | undefined {
  return furthest.find((reach) => reach.difficulty === difficulty);
}

export function withReach(records: Records, reach: Reach): Records {
  const earlier = furthestOn(records, reach.difficulty);
  const isFurther = !earlier || (!earlier.hasWon && (reach.hasWon || reach.stage > earlier.stage));
  if (!isFurther) return records;
  return { ...records, furthest: [...records.furthest.filter((other) => other !== earlier), reach] };
}
