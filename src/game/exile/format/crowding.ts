import type { ThingSpec } from '../rules/content.ts';
import { GRID_CELL } from '../rules/physics/broad-phase.ts';
import type { Terrain } from '../rules/terrain/terrain.ts';
import { KINDS } from '../rules/kinds/kinds.ts';
import { sizeOf } from '../rules/things/spawn.ts';
import type { Located } from './check-things.ts';

/** The limit on pairs of things that share a broad-phase cell. 1,000 things in one spot make about this many. */
const MAX_PAIRS = 500_000;
/** How many small things fit in one cell. Any more loose things overlap, and the solver must separate them. */
const MAX_PER_CELL = 50;
const MAX_EXCESS = 250;

/** A tick's cost grows with the number of neighbouring pairs, so a dense enough pile would hang the game. */
export function checkCrowding(terrain: Terrain, things: readonly Located<ThingSpec>[]): void {
  const columns = Math.ceil(terrain.width / GRID_CELL);
  const rows = Math.ceil(terrain.height / GRID_CELL);
  const counts = new Uint16Array(columns * rows);
  const cellsOf = (centre: number, length: number, count: number): number[] =>
    [centre - length / 2, centre + length / 2].map((edge) =>
      Math.max(0, Math.min(count - 1, Math.floor(edge / GRID_CELL))),
    );
  let pairs = 0;
  for (const { item, file, path } of things) {
    const size = sizeOf(item);
    const [left, right] = cellsOf(item.x, size.x, columns);
    const [top, bottom] = cellsOf(item.y, size.y, rows);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) pairs += counts[row * columns + column]++;
    }
    if (pairs > MAX_PAIRS)
      file.fail(
        path,
        `things are heaped here past the limit of ${MAX_PAIRS} pairs of neighbours; spread them out`,
      );
  }
}

/** A pile within this limit separates in a few seconds, at a few milliseconds per tick. */
export function checkPiles(things: readonly Located<ThingSpec>[]): void {
  const counts = new Map<string, number>();
  let excess = 0;
  for (const { item, file, path } of things) {
    if (KINDS[item.type].mass === Infinity) continue;
    const square = `${Math.floor(item.x / GRID_CELL)},${Math.floor(item.y / GRID_CELL)}`;
    const count = (counts.get(square) ?? 0) + 1;
    counts.set(square, count);
    if (count > MAX_PER_CELL && ++excess > MAX_EXCESS)
      file.fail(
        path,
        `loose things are heaped here past the limit of ${MAX_PER_CELL} in a square of ${GRID_CELL} × ${GRID_CELL} tiles, and ${MAX_EXCESS} more in all; spread them out`,
      );
  }
}
