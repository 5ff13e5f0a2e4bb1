import { toTicks } from '../../../game/core/time.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import { playerOf } from '../../../game/exile/rules/world.ts';
import type { AnyWorld } from '../../../game/runner/run.ts';

const EVERY = toTicks(60);

export function placeOf(world: AnyWorld): string | number {
  return world.mode === 'exile' ? regionAt(world.content, playerOf(world)).name : world.progress.stage;
}

function puzzlesSolved(world: AnyWorld): number {
  if (world.mode !== 'exile') return 0;
  return world.content.puzzles.filter(({ id, hints }) => hints.length > 0 && isSolved(world, id)).length;
}

/** Says when a run is due to be saved: each minute, after a puzzle, and on first entering a region or a stage. */
export class Autosave {
  private savedAt: number;
  private solved: number;
  private readonly visited: Set<string | number>;

  constructor(private readonly world: AnyWorld) {
    this.savedAt = world.tick;
    this.solved = puzzlesSolved(world);
    this.visited = new Set([placeOf(world)]);
  }

  get isDue(): boolean {
    const { world } = this;
    return (
      world.tick - this.savedAt >= EVERY ||
      puzzlesSolved(world) > this.solved ||
      !this.visited.has(placeOf(world))
    );
  }

  noteSaved(): void {
    this.savedAt = this.world.tick;
    this.solved = puzzlesSolved(this.world);
    this.visited.add(placeOf(this.world));
  }
}
