import type { ThingSpec } from '../rules/content.ts';
import { GRID_CELL } from '../rules/physics/roll.ts';
import type { Terrain } from '../rules/terrain/terrain.ts';
import { sizeOf } from '../rules/things/spawn.ts';
import type { Located } from './check-things.ts';

/** Of things that share a square of the physics' grid. A thousand things in one spot make about so many. */
const MOST_PAIRS = 500_000;

/** A tick costs as much as there are pairs of neighbours, so a heap that is deep enough would hang the game. */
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
    if (pairs > MOST_PAIRS)
      file.fail(
        path,
        `things are heaped here past the limit of ${MOST_PAIRS} pairs of neighbours; spread them out`,
      );
  }
}
