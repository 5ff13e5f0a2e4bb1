import { toTicks } from '../../../game/core/time.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import { playerOf } from '../../../game/exile/rules/world.ts';
import type { AnyWorld } from '../../../game/runner/run.ts';

const EVERY = toTicks(60);
/** A stage opens in the dark, which makes a poor picture, and the first frames in any new place are its busiest. */
const AFTER_ARRIVAL = toTicks(1);

export function placeOf(world: AnyWorld): string | number {
  return world.mode === 'exile' ? regionAt(world.content, playerOf(world)).name : world.progress.stage;
}

function puzzlesSolved(world: AnyWorld): number {
  if (world.mode !== 'exile') return 0;
  return world.content.puzzles.filter(({ id, hints }) => hints.length > 0 && isSolved(world, id)).length;
}

/** Says when a run is due to be saved: each minute, after a puzzle, and on first entering a region or a stage. */
export class Autosave {
  private dueAt: number;
  private solved: number;
  private readonly visited: Set<string | number>;

  constructor(private readonly world: AnyWorld) {
    this.dueAt = world.tick + EVERY;
    this.solved = puzzlesSolved(world);
    this.visited = new Set([placeOf(world)]);
  }

  /** Call it on every frame of play. */
  isDue(): boolean {
    const { world, visited } = this;
    const place = placeOf(world);
    if (!visited.has(place)) this.dueAt = world.tick + AFTER_ARRIVAL;
    visited.add(place);
    return world.tick >= this.dueAt || puzzlesSolved(world) > this.solved;
  }

  noteSaved(): void {
    this.dueAt = this.world.tick + EVERY;
    this.solved = puzzlesSolved(this.world);
  }
}
