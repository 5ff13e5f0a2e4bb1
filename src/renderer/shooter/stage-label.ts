import type { Contest } from '../../game/core/mode.ts';
import type { ReadonlyWorld } from '../../game/shooter/rules/world.ts';
import { isWholeRun } from './goals.ts';

function isEndless(contest: Contest | undefined): boolean {
  return contest === 'endless' || contest === 'daily';
}

/** "Stage 3" or "Leg 3". Null for a stage that is played alone. */
export function stageNumber(world: ReadonlyWorld, contest?: Contest): string | null {
  return isWholeRun(world) ? `${isEndless(contest) ? 'Leg' : 'Stage'} ${world.progress.stage + 1}` : null;
}

/** The same with the total, if the run is meant to have an end. */
export function stageLabel(world: ReadonlyWorld, contest?: Contest): string | null {
  const number = stageNumber(world, contest);
  return number === null || isEndless(contest) ? number : `${number}/${world.content.stages.length}`;
}
