/** Progress through a stage, and the score to beat. */
import type { Setup } from '../../game/core/mode.ts';
import type { Run } from '../../game/runner/run.ts';
import { bestCredit } from '../../game/shooter/rules/run-of-stages.ts';
import { isBoss, stageOf, type ReadonlyWorld } from '../../game/shooter/rules/world.ts';
import { tableFor, tableOf, type Records } from '../../shared/records.ts';
import { RecordBook } from '../profile/record-book.ts';

/** Fractions of a stage's timeline, from 0 to 1. */
export interface Way {
  readonly flown: number;
  readonly bosses: readonly number[];
}

/** Null for a stage that never ends. */
export function stageProgress(world: ReadonlyWorld): Way | null {
  const { timeline } = stageOf(world);
  const length = timeline.find(({ end }) => end)?.tick;
  if (!length) return null;
  const bosses = timeline.flatMap(({ call, tick }) =>
    (call?.members ?? []).flatMap(({ enemy: kind }) =>
      kind !== null && isBoss(world, { kind }) ? [{ kind, tick }] : [],
    ),
  );
  // Some timelines keep running during a boss fight, but the progress bar stops at the boss until it is dead.
  const { clock } = world.progress;
  const isBlocking = ({ kind, tick }: (typeof bosses)[number]): boolean =>
    tick <= clock && world.enemies.some((enemy) => enemy.kind === kind);
  const fractionAt = (tick: number): number => Math.min(1, tick / length);
  return {
    flown: fractionAt(bosses.findLast(isBlocking)?.tick ?? clock),
    bosses: bosses.map(({ tick }) => fractionAt(tick)),
  };
}

export function isWholeRun({ content }: ReadonlyWorld): boolean {
  return content.stages.length > 1;
}

/** The highest of the table's scores and this run's scores before each continue. 0 if there are none. */
export function scoreToBeat(world: ReadonlyWorld, records: Records, setup: Setup): number {
  const table = tableOf(records, tableFor(setup));
  return Math.max(0, ...[...table, ...world.spentCredits].map(({ score }) => score));
}

export function enterScore(book: RecordBook, world: ReadonlyWorld, { setup, notes }: Run): void {
  const best = bestCredit(world);
  const { difficulty } = setup;
  const hasWon = world.outcome === 'won';
  const score = {
    ...best,
    ...tableFor(setup),
    ships: world.ships.map(({ kind }) => kind),
    stage: best.stage + 1,
    hasWon: hasWon && !world.spentCredits.includes(best),
    replay: notes.replay,
  };
  book.enter(score, { difficulty, stage: world.progress.stage + 1, hasWon });
}
