import { toTicks } from '../../game/core/time.ts';
import { regionAt } from '../../game/exile/rules/content.ts';
import { playerOf } from '../../game/exile/rules/world.ts';
import type { AnyWorld } from '../../game/runner/run.ts';

const EVERY = toTicks(60);

function placeOf(world: AnyWorld): string | number {
  return world.mode === 'exile' ? regionAt(world.content, playerOf(world)).name : world.progress.stage;
}

/** Says when a run is due to be saved: each minute, and on first entering a region or a stage. */
export class Autosave {
  private savedAt: number;
  private readonly visited: Set<string | number>;

  constructor(private readonly world: AnyWorld) {
    this.savedAt = world.tick;
    this.visited = new Set([placeOf(world)]);
  }

  get isDue(): boolean {
    return this.world.tick - this.savedAt >= EVERY || !this.visited.has(placeOf(this.world));
  }

  noteSaved(): void {
    this.savedAt = this.world.tick;
    this.visited.add(placeOf(this.world));
  }
}
