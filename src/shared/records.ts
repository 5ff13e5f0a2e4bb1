/** What the player has achieved: high scores, and what has been unlocked. */
import { z } from 'zod';
import { CONTESTS, DIFFICULTIES, type Contest, type Difficulty, type Setup } from '../game/core/mode.ts';
import { seal, unseal, type Format } from '../game/files/envelope.ts';
import type { Source } from '../game/files/source.ts';
import { RECORDS_FROM_1 } from './migrations/records-1.ts';

export const SCORES_KEPT = 10;
/** Today's run keeps the tables of the latest so many days on which it was flown. */
export const DAYS_KEPT = 11;
export const LONGEST_NAME = 8;

const REACH = z.object({
  difficulty: z.enum(DIFFICULTIES),
  /** Counted from 1. */
  stage: z.int(),
  hasWon: z.boolean(),
});
export type Reach = Readonly<z.infer<typeof REACH>>;

const TABLE = z.object({
  contest: z.enum(CONTESTS),
  difficulty: z.enum(DIFFICULTIES),
  /** For Today's run, the date, which is also the seed: 20261231. Otherwise null. */
  day: z.int().nullable(),
});
/** Names one high-score table. */
export type Table = Readonly<z.infer<typeof TABLE>>;

/** `stage` and `hasWon` refer to the single credit that made the score. */
const SCORE = REACH.extend({
  ...TABLE.shape,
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

/** One run of the Expedition. */
const FLIGHT = z.object({
  planet: z.string(),
  seed: z.int(),
  difficulty: z.enum(DIFFICULTIES),
  kit: z.string(),
  score: z.int(),
  ticks: z.int(),
  hasWon: z.boolean(),
  isAssisted: z.boolean(),
  /** Two flew it, or some of it. */
  isShared: z.boolean().optional(),
});
export type Flight = Readonly<z.infer<typeof FLIGHT>>;

const RECORDS = z.object({
  /** The best on each difficulty, and the latest whatever its score. Oldest first. */
  flights: z.array(FLIGHT).readonly().default([]),
  scores: z.array(SCORE).readonly(),
  /** The furthest progress down the arcade's stages on each difficulty, continues included. */
  furthest: z.array(REACH).readonly(),
  /** The stages, and the spots in them, that can be practised; and the Expedition's feats. */
  unlocks: z.array(z.string()).readonly(),
  /** Offered for the next high score. */
  lastName: z.string().max(LONGEST_NAME),
});
export type Records = Readonly<z.infer<typeof RECORDS>>;

export const RECORDS_FORMAT: Format<Records> = {
  kind: 'records',
  migrations: [RECORDS_FROM_1],
  schema: RECORDS,
};

export const NO_RECORDS: Records = { flights: [], scores: [], furthest: [], unlocks: [], lastName: 'RELIEF' };

export function writeRecords(records: Records): string {
  return seal('records', records);
}

export function readRecords(source: Source): Records {
  return unseal(RECORDS_FORMAT, source);
}

/** The table in which a whole run competes. A run of Today's counts for the day of its seed, whenever it ends. */
export function tableFor({ contest = 'arcade', difficulty, seed }: Setup): Table {
  return { contest, difficulty, day: contest === 'daily' ? seed : null };
}

/** Whether the contest flies the six stages in order, down to the ground. */
export function isDescent(contest: Contest): boolean {
  return contest === 'arcade' || contest === 'classic';
}

/** Best first. On a tie, the earlier score ranks higher. */
export function tableOf({ scores }: Records, { contest, difficulty, day }: Table): Score[] {
  return scores
    .filter((score) => score.contest === contest && score.difficulty === difficulty && score.day === day)
    .toSorted((a, b) => b.score - a.score);
}

/** Counted from 1. */
export function placeOf(records: Records, score: Score): number {
  return tableOf(records, score).findIndex(({ replay }) => replay === score.replay) + 1;
}

/** The days for which Today's run has scores, latest first. */
export function daysOf({ scores }: Records): number[] {
  return [...new Set(scores.flatMap(({ day }) => day ?? []))].toSorted((a, b) => b - a);
}

export function scoreOfRun({ scores }: Records, replay: string | null): Score | undefined {
  return scores.find((score) => replay !== null && score.replay === replay);
}

/** A run has at most one entry in the table: its best score. */
export function withScore(records: Records, score: Score): Records {
  const earlier = scoreOfRun(records, score.replay);
  if (score.score <= 0 || (earlier && earlier.score >= score.score)) return records;
  const all = { ...records, scores: [...records.scores.filter((other) => other !== earlier), score] };
  // The first release's scores can never be flown for again, so none of them is pushed out.
  const beaten = score.contest === 'classic' ? [] : tableOf(all, score).slice(SCORES_KEPT);
  const forgotten = daysOf(all)
    .filter((day) => day !== score.day)
    .slice(DAYS_KEPT - Number(score.day !== null));
  const isKept = (each: Score): boolean =>
    !beaten.includes(each) && !forgotten.some((day) => day === each.day);
  return { ...all, scores: all.scores.filter(isKept) };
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

/** Best first. On a tie, the earlier flight ranks higher. */
export function bestFlights({ flights }: Records, difficulty: Difficulty): Flight[] {
  return flights
    .filter((flight) => flight.difficulty === difficulty)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, SCORES_KEPT);
}

export function withFlight(records: Records, flight: Flight): Records {
  const all = { ...records, flights: [...records.flights, flight] };
  const isKept = (each: Flight): boolean =>
    each === flight || bestFlights(all, each.difficulty).includes(each);
  return { ...all, flights: all.flights.filter(isKept) };
}
