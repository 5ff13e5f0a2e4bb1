/** Builds the world that a save resumes in. */
import type { StateOf } from '../../core/mode.ts';
import type { Cave } from '../rules/content.ts';
import { populate, restoreWorld, setPlayers, settle } from '../rules/create.ts';
import { cellsOf, markSeen } from '../rules/exploring.ts';
import { cellAt, FULL } from '../rules/flow/water-grid.ts';
import { markSolved } from '../rules/puzzles.ts';
import { updateSpace } from '../rules/step.ts';
import { ROCK } from '../rules/terrain/tiles.ts';
import { explorersOf, type ExileWorld } from '../rules/world.ts';
import { graft } from './graft.ts';
import type { LayoutChange } from './layout.ts';
import type { Progress } from './progress.ts';
import { restoreExplorer } from './restore-explorer.ts';
import { removeGone, restoreThings } from './restore-things.ts';
import { rewire } from './rewire.ts';

function restoreHistory(world: ExileWorld, progress: Progress, layout: LayoutChange): void {
  const { puzzles } = world.content;
  world.tick = progress.tick;
  world.outcome = progress.hasWon ? 'won' : progress.isLost ? 'lost' : 'playing';
  Object.assign(world.log, progress.log);
  world.random.state = progress.random;
  Object.assign(world.counts, progress.counts);
  world.disturbed.push(...progress.disturbed);
  world.journal.push(...progress.journal);
  world.endings.push(...progress.endings);
  for (const id of progress.solved) {
    const room = puzzles.find((puzzle) => puzzle.id === id);
    if (room) markSolved(world, room);
    else world.solved.push(id);
  }
  for (const { id, ticks } of progress.bestTimes) world.bestTimes.set(id, ticks);
  for (const cell of cellsOf(progress.seen)) markSeen(world, layout.follow(cell) ?? cell);
  for (const { id, level } of progress.floods) if (world.levels.has(id)) world.levels.set(id, level);
}

/** Water moves with its zone, and is left out where there is now rock. */
function restoreFlow(
  { content, scratch: { water } }: ExileWorld,
  progress: Progress,
  layout: LayoutChange,
): void {
  for (const { x, y, length, fill } of content.flows ? progress.water : []) {
    for (let along = 0; along < length; along++) {
      const at = layout.follow({ x: x + along + 0.5, y: y + 0.5 });
      if (!at || content.terrain.tile(Math.floor(at.x), Math.floor(at.y)) === ROCK) continue;
      const cell = cellAt(Math.floor(at.x), Math.floor(at.y));
      water.add(cell, Math.round(fill * FULL) - water.volume(cell));
    }
  }
}

/**
 * With a snapshot and an unchanged level, the world is restored exactly. Otherwise it is rebuilt from the current
 * level and the progress, and the snapshot is used for the unchanged zones.
 */
export function resume(
  cave: Cave,
  progress: Progress,
  layout: LayoutChange,
  snapshot: StateOf<ExileWorld> | null,
): ExileWorld {
  if (snapshot && layout.isNone) return restoreWorld(cave, snapshot);
  const world = setPlayers(populate(cave, 0, progress.difficulty), progress.explorers.length);
  restoreHistory(world, progress, layout);
  restoreFlow(world, progress, layout);
  removeGone(world, progress.gone);
  rewire(world, progress.wiring);
  const restored = restoreThings(world, progress, layout);
  updateSpace(world);
  progress.explorers.forEach((saved, player) =>
    restoreExplorer(world, explorersOf(world)[player], saved, restored, layout),
  );
  world.events.length = 0;
  return settle(snapshot ? graft(world, restored, snapshot, layout) : world);
}
