/** What a run is measured against: the way through its stage, and the score to beat. */
import { DIFFICULTIES } from '../../game/core/mode.ts';
import { isBoss, stageOf, type ShooterWorld } from '../../game/shooter/rules/world.ts';
import { tableOf, type Records } from '../../shared/records.ts';

/** Shares of a stage's timeline, from 0 to 1. */
export interface Way {
  readonly flown: number;
  readonly bosses: readonly number[];
}

/** Null for a stage that never ends. */
export function wayThrough(world: ShooterWorld): Way | null {
  const { timeline } = stageOf(world);
  const length = timeline.find(({ end }) => end)?.tick;
  if (!length) return null;
  const bosses = timeline.flatMap(({ call, tick }) =>
    (call?.members ?? []).flatMap(({ enemy: kind }) =>
      kind !== null && isBoss(world, { kind }) ? [{ kind, tick }] : [],
    ),
  );
  // Some timelines run on during a fight, but the way is barred until it is won.
  const { clock } = world.progress;
  const isBarring = ({ kind, tick }: (typeof bosses)[number]): boolean =>
    tick <= clock && world.enemies.some((enemy) => enemy.kind === kind);
  const shareAt = (tick: number): number => Math.min(1, tick / length);
  return {
    flown: shareAt(bosses.findLast(isBarring)?.tick ?? clock),
    bosses: bosses.map(({ tick }) => shareAt(tick)),
  };
}

export function isWholeRun({ content }: ShooterWorld): boolean {
  return content.stages.length > 1;
}

/** The top of the table, or a score that a continue has ended in this run. 0 where there is neither. */
export function scoreToBeat(world: ShooterWorld, records: Records): number {
  const table = isWholeRun(world) ? tableOf(records, DIFFICULTIES[world.content.difficulty - 1]) : [];
  return Math.max(0, ...[...table, ...world.spentCredits].map(({ score }) => score));
}
