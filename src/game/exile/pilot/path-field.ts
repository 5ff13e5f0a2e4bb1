import type { Point } from '../../core/maths.ts';
import type { Shape } from '../rules/physics/shape.ts';
import type { Terrain } from '../rules/terrain/terrain.ts';
import { OPEN, shapeOf } from '../rules/terrain/tiles.ts';

/** Costs, in tenths of a tile. */
const STRAIGHT = 10;
const DIAGONAL = 14;
const BESIDE_ROCK = 5;
/** The search gives up after this many tiles. */
const MAX_TILES = 300_000;
const NEIGHBOURS = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

/** The cheapest paths from every open tile to one goal: Dijkstra's algorithm, expanded lazily. */
export class PathField {
  private readonly costs = new Map<number, number>();
  /** For each tile that has been reached, the next one on the path to the goal. */
  private readonly onward = new Map<number, number>();
  private readonly settled = new Set<number>();
  private readonly queues = new Map<number, number[]>();
  private readonly extraCosts = new Map<number, number>();
  /** For each transporter destination tile, the tiles of the pads that lead to it. */
  private readonly portals = new Map<number, number[]>();
  private cost = 0;

  constructor(
    private readonly terrain: Terrain,
    goal: Point,
  ) {
    this.relax(this.keyOf(goal), 0, -1);
  }

  /** Adds cost to the tiles under a shape. Call this and `addPortal` before any path query. */
  addCost(shape: Shape, extra: number): void {
    for (
      let row = Math.floor(shape.y - shape.halfHeight + 0.2);
      row < shape.y + shape.halfHeight - 0.2;
      row++
    ) {
      for (
        let column = Math.floor(shape.x - shape.halfWidth + 0.1);
        column < shape.x + shape.halfWidth - 0.1;
        column++
      ) {
        const key = this.keyOf({ x: column, y: row });
        this.extraCosts.set(key, Math.max(extra, this.extraCosts.get(key) ?? 0));
      }
    }
  }

  addPortal(from: Point, to: Point): void {
    this.portals.set(this.keyOf(to), [...(this.portals.get(this.keyOf(to)) ?? []), this.keyOf(from)]);
  }

  /** The centres of up to `length` tiles on the path from `point` to the goal. Empty if there is no path. */
  pathFrom(point: Point, length: number): Point[] {
    const starts = [{ x: 0, y: 0 }, ...NEIGHBOURS].map(({ x, y }) => ({
      x: point.x + x / 2,
      y: point.y + y / 2,
    }));
    const start = starts.find(({ x, y }) => this.isOpen(Math.floor(x), Math.floor(y)));
    if (!start) return [];
    let key = this.keyOf(start);
    if (!this.settled.has(key) && this.search((reached) => reached === key, Infinity) === null) return [];
    const path: Point[] = [];
    for (; key >= 0 && path.length < length; key = this.onward.get(key) ?? -1) path.push(this.centreOf(key));
    return path;
  }

  /** In tiles, including extra costs. Infinity for a tile that the search has not settled yet. */
  knownDistance(point: Point): number {
    const key = this.keyOf(point);
    return this.settled.has(key) ? (this.costs.get(key) ?? Infinity) / STRAIGHT : Infinity;
  }

  /** The tile with the lowest cost from the goal, up to `limit`, that passes a test. */
  nearest(isWanted: (centre: Point) => boolean, limit: number): Point | null {
    const key = this.search((reached) => isWanted(this.centreOf(reached)), limit);
    return key === null ? null : this.centreOf(key);
  }

  private search(isWanted: (key: number) => boolean, limit: number): number | null {
    while (this.queues.size > 0 && this.cost <= limit && this.settled.size < MAX_TILES) {
      const key = this.queues.get(this.cost)?.pop();
      if (key === undefined) {
        this.queues.delete(this.cost++);
      } else if (!this.settled.has(key)) {
        this.settle(key);
        if (isWanted(key)) return key;
      }
    }
    return null;
  }

  private settle(key: number): void {
    this.settled.add(key);
    const column = key % this.terrain.width;
    const row = Math.floor(key / this.terrain.width);
    const isBesideRock = NEIGHBOURS.some(({ x, y }) => !this.isOpen(column + x, row + y));
    const cost = this.cost + (this.extraCosts.get(key) ?? 0) + (isBesideRock ? BESIDE_ROCK : 0);
    for (const { x, y } of NEIGHBOURS) {
      if (!this.isOpen(column + x, row + y)) continue;
      const isDiagonal = x !== 0 && y !== 0;
      if (isDiagonal && !(this.isFree(column + x, row) && this.isFree(column, row + y))) continue;
      this.relax(key + y * this.terrain.width + x, cost + (isDiagonal ? DIAGONAL : STRAIGHT), key);
    }
    for (const from of this.portals.get(key) ?? []) this.relax(from, cost + STRAIGHT, -1);
  }

  private relax(key: number, cost: number, onward: number): void {
    if (cost >= (this.costs.get(key) ?? Infinity)) return;
    this.costs.set(key, cost);
    this.onward.set(key, onward);
    const queue = this.queues.get(cost);
    if (queue) queue.push(key);
    else this.queues.set(cost, [key]);
  }

  private isOpen(column: number, row: number): boolean {
    return shapeOf(this.terrain.tile(column, row)) === OPEN;
  }

  private isFree(column: number, row: number): boolean {
    return this.isOpen(column, row) && !this.extraCosts.has(row * this.terrain.width + column);
  }

  private keyOf({ x, y }: Point): number {
    return Math.floor(y) * this.terrain.width + Math.floor(x);
  }

  private centreOf(key: number): Point {
    return { x: (key % this.terrain.width) + 0.5, y: Math.floor(key / this.terrain.width) + 0.5 };
  }
}
