/** Timed courses: a clock runs from one flag to another, and the best time is kept. */

import { distance } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import type { SpecOf } from '../content.ts';
import { announceBy } from '../events.ts';
import { explorersOf, specOf, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { isFixture, type Explorer, type ReadonlyExplorer, type Thing } from './thing.ts';

/** In tiles. */
const FLAG_REACH = 2;
/** A run is abandoned after this many times its par. */
const GIVES_UP_AFTER = 3;

export interface Lap {
  /** The id of the start, and the tick at which the explorer left it. */
  readonly flag: string;
  readonly startedAt: number;
}

/** The course that the explorer is flying, and the ticks so far. A teleport or a rescue ends a run. */
export function lapOf(
  world: ReadonlyWorld,
  { suit: { lap }, warpedAt }: ReadonlyExplorer,
): { course: SpecOf<'flag'>; ticks: number } | null {
  const course = lap && world.content.things.get(lap.flag);
  if (!lap || course?.type !== 'flag' || warpedAt >= lap.startedAt) return null;
  const ticks = world.tick - lap.startedAt;
  return ticks <= GIVES_UP_AFTER * toTicks(course.par) ? { course, ticks } : null;
}

function finish(world: ExileWorld, explorer: Explorer, flag: Thing): void {
  const lap = lapOf(world, explorer);
  if (lap?.course.to !== flag.id) return;
  const { course, ticks } = lap;
  const isBest = ticks < (world.bestTimes.get(course.id) ?? Infinity);
  if (isBest) world.bestTimes.set(course.id, ticks);
  explorer.suit.lap = null;
  announceBy(world, explorer, { type: 'lap', id: course.id, ticks, isBest }, flag);
}

export function updateFlag(world: ExileWorld, flag: Thing): void {
  for (const explorer of explorersOf(world)) {
    if (distance(explorer, flag) > FLAG_REACH || !world.scratch.space.isClear(flag, explorer, isFixture))
      continue;
    finish(world, explorer, flag);
    if (specOf(world, flag, 'flag').to !== null) explorer.suit.lap = { flag: flag.id, startedAt: world.tick };
  }
}
