import { distance, type Point } from '../../src/game/core/maths.ts';
import { toTicks } from '../../src/game/core/time.ts';

/** In tiles: about the width of a passage, with a margin. */
const CELL = 6;
/** Coming back to a cell sooner than this is part of the same visit. */
const SAME_VISIT = toTicks(5);

/** Measures backtracking: finds the longest stretch of a route through cells that were already visited twice. */
export class BacktrackMeter {
  /** The stretch's end point, and the straight-line distance from its start in tiles. */
  longest: Point & { tiles: number } = { x: 0, y: 0, tiles: 0 };
  private readonly cells = new Map<string, { visits: number; tick: number }>();
  private start: Point | null = null;

  note({ x, y }: Point, tick: number, hasJumped: boolean): void {
    const key = `${Math.floor(x / CELL)},${Math.floor(y / CELL)}`;
    const before = this.cells.get(key) ?? { visits: 0, tick: -Infinity };
    const visits = before.visits + Number(tick - before.tick > SAME_VISIT);
    this.cells.set(key, { visits, tick });
    this.start = visits > 2 && !hasJumped ? (this.start ?? { x, y }) : null;
    const tiles = this.start ? distance(this.start, { x, y }) : 0;
    if (tiles > this.longest.tiles) this.longest = { x, y, tiles };
  }

  /** Ends the current stretch. Moving back and forth inside a puzzle does not count as backtracking. */
  interrupt(): void {
    this.start = null;
  }
}
