/** Finds where a cable is pinned between two places: along the rock's face where it can be, and across air where it must. */
import { distance, type Point } from '../../../game/core/maths.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';

const CELLS_PER_TILE = 2;
/** In tiles: how far a route may stray outside the box of its two ends, and the longest that is searched for. */
const DETOUR = 6;
const MAX_SPAN = 70;
const COST = { face: 2, inRock: 4, inAir: 15 };
const CELLS_BETWEEN_PINS = 3;
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

function costAt(terrain: Terrain, { x, y }: Point): number {
  if (!terrain.isRockAt(x, y)) return COST.inAir;
  return STEPS.some(([dx, dy]) => !terrain.isRockAt(x + dx / CELLS_PER_TILE, y + dy / CELLS_PER_TILE))
    ? COST.face
    : COST.inRock;
}

/** Dijkstra's search with a bucket queue, from `to`. The pins run from `from` to `to`, in tiles. */
export function routeCable(terrain: Terrain, from: Point, to: Point): Point[] {
  if (distance(from, to) > MAX_SPAN) return [];
  const [left, top] = [
    Math.floor(Math.min(from.x, to.x)) - DETOUR,
    Math.floor(Math.min(from.y, to.y)) - DETOUR,
  ];
  const columns = (Math.ceil(Math.abs(from.x - to.x)) + 2 * DETOUR + 1) * CELLS_PER_TILE;
  const rows = (Math.ceil(Math.abs(from.y - to.y)) + 2 * DETOUR + 1) * CELLS_PER_TILE;
  const cellOf = ({ x, y }: Point): number =>
    Math.floor((y - top) * CELLS_PER_TILE) * columns + Math.floor((x - left) * CELLS_PER_TILE);
  const placeOf = (cell: number): Point => ({
    x: left + ((cell % columns) + 0.5) / CELLS_PER_TILE,
    y: top + (Math.floor(cell / columns) + 0.5) / CELLS_PER_TILE,
  });
  const [start, goal] = [cellOf(to), cellOf(from)];
  const costs = new Float64Array(columns * rows).fill(Infinity);
  const nexts = new Int32Array(columns * rows);
  const buckets: number[][] = [[start]];
  costs[start] = 0;
  for (let cost = 0; cost < costs[goal]; cost++) {
    for (const cell of buckets[cost] ?? []) {
      if (costs[cell] < cost) continue;
      const here = costAt(terrain, placeOf(cell));
      for (const [dx, dy] of STEPS) {
        const [column, next] = [(cell % columns) + dx, cell + dy * columns + dx];
        const total = cost + here * (dx !== 0 && dy !== 0 ? 3 : 2);
        if (column < 0 || column >= columns || next < 0 || next >= costs.length || total >= costs[next])
          continue;
        costs[next] = total;
        nexts[next] = cell;
        (buckets[total] ??= []).push(next);
      }
    }
  }
  const path: Point[] = [];
  for (let cell = goal; cell !== start; cell = nexts[cell]) path.push(placeOf(cell));
  // A cable that crosses air hangs from the rock on each side.
  const isHeld = (index: number): boolean => index in path && terrain.isRockAt(path[index].x, path[index].y);
  const pins = path.filter(
    (_, index) =>
      isHeld(index) && (index % CELLS_BETWEEN_PINS === 0 || !isHeld(index - 1) || !isHeld(index + 1)),
  );
  return [from, ...pins, to];
}
