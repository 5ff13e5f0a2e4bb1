/** Fog of war: the explored part of the map. Each sector is 4 × 4 cells, stored as one bit per cell. */
import type { Point } from '../../core/maths.ts';
import type { ExileWorld, ReadonlyWorld } from './world.ts';

/** In tiles. */
export const MAP_CELL = 4;
const SIGHT: Point = { x: 11, y: 6 };
const SECTOR_CELLS = 4;
const SECTORS_IN_A_ROW = 1024;
const REVEALS_EVERY = 10;

function keyOf(column: number, row: number): number {
  return Math.floor(row / SECTOR_CELLS) * SECTORS_IN_A_ROW + Math.floor(column / SECTOR_CELLS);
}

function bitOf(column: number, row: number): number {
  return 1 << ((row % SECTOR_CELLS) * SECTOR_CELLS + (column % SECTOR_CELLS));
}

export function hasSeen(world: ReadonlyWorld, { x, y }: Point): boolean {
  const [column, row] = [Math.floor(x / MAP_CELL), Math.floor(y / MAP_CELL)];
  return x >= 0 && y >= 0 && ((world.seen.get(keyOf(column, row)) ?? 0) & bitOf(column, row)) !== 0;
}

function see(world: ExileWorld, column: number, row: number): void {
  const key = keyOf(column, row);
  world.seen.set(key, (world.seen.get(key) ?? 0) | bitOf(column, row));
}

export function markSeen(world: ExileWorld, { x, y }: Point): void {
  if (x >= 0 && y >= 0) see(world, Math.floor(x / MAP_CELL), Math.floor(y / MAP_CELL));
}

/** The centres of the cells whose bits are set in these entries of `seen`. */
export function cellsOf(seen: Iterable<readonly [sector: number, bits: number]>): Point[] {
  return [...seen].flatMap(([key, bits]) =>
    Array.from({ length: SECTOR_CELLS * SECTOR_CELLS }, (_, bit) => bit)
      .filter((bit) => bits & (1 << bit))
      .map((bit) => ({
        x: ((key % SECTORS_IN_A_ROW) * SECTOR_CELLS + (bit % SECTOR_CELLS) + 0.5) * MAP_CELL,
        y:
          (Math.floor(key / SECTORS_IN_A_ROW) * SECTOR_CELLS + Math.floor(bit / SECTOR_CELLS) + 0.5) *
          MAP_CELL,
      })),
  );
}

export function revealMap(world: ExileWorld, { x, y }: Point): void {
  if (world.tick % REVEALS_EVERY !== 0) return;
  const cell = (position: number): number => Math.max(0, Math.floor(position / MAP_CELL));
  for (let row = cell(y - SIGHT.y); row <= cell(y + SIGHT.y); row++) {
    for (let column = cell(x - SIGHT.x); column <= cell(x + SIGHT.x); column++) see(world, column, row);
  }
}
