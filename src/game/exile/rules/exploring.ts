/** What the explorer has seen, for the map: each sector is 4 × 4 cells, and keeps a bit for each. */
import type { Point } from '../../core/maths.ts';
import type { ExileWorld } from './world.ts';

/** In tiles. */
export const MAP_CELL = 4;
const SIGHT: Point = { x: 11, y: 6 };
const CELLS_A_SIDE = 4;
const SECTORS_IN_A_ROW = 1024;
const LOOKS_EVERY = 10;

function keyOf(column: number, row: number): number {
  return Math.floor(row / CELLS_A_SIDE) * SECTORS_IN_A_ROW + Math.floor(column / CELLS_A_SIDE);
}

function bitOf(column: number, row: number): number {
  return 1 << ((row % CELLS_A_SIDE) * CELLS_A_SIDE + (column % CELLS_A_SIDE));
}

export function hasSeen(world: ExileWorld, { x, y }: Point): boolean {
  const [column, row] = [Math.floor(x / MAP_CELL), Math.floor(y / MAP_CELL)];
  return x >= 0 && y >= 0 && ((world.seen.get(keyOf(column, row)) ?? 0) & bitOf(column, row)) !== 0;
}

export function lookAround(world: ExileWorld, { x, y }: Point): void {
  if (world.tick % LOOKS_EVERY !== 0) return;
  const cell = (position: number): number => Math.max(0, Math.floor(position / MAP_CELL));
  for (let row = cell(y - SIGHT.y); row <= cell(y + SIGHT.y); row++) {
    for (let column = cell(x - SIGHT.x); column <= cell(x + SIGHT.x); column++) {
      const key = keyOf(column, row);
      world.seen.set(key, (world.seen.get(key) ?? 0) | bitOf(column, row));
    }
  }
}
