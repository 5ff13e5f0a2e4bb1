/** Flowing water as it is shown. The rules move it in steps, so each tile's fill is eased. Lengths are tiles. */
import type { Area } from '../../../game/core/area.ts';
import { lerp } from '../../../game/core/maths.ts';
import { cellAt } from '../../../game/exile/rules/flow/water-grid.ts';
import { flowTileAt, isFloodedAt, type FlowTile } from '../../../game/exile/rules/water.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';

/** One tile of a waterfall. */
export interface Fall {
  readonly column: number;
  readonly row: number;
  readonly width: number;
}

/** Per second. A fall swells at once, and thins slowly, so that a pulsing one does not flicker. */
const EASING = { pool: 22, fall: 9 };
/** Less than this is not drawn. */
const MIN_FILL = 0.012;
/** The amount of falling and rushing water in view that is loudest. */
const ROAR = 14;

function widthOfFall(fill: number): number {
  return Math.min(1.15, 1.25 * Math.sqrt(fill));
}

export class FlowPicture {
  /** By cell: the height at which the water of a pool starts, and each tile of a fall. */
  readonly tops = new Map<number, number>();
  readonly falls = new Map<number, Fall>();
  /** From 0 to 1. */
  loudness = 0;
  private eased = new Map<number, { pool: number; fall: number }>();
  private known: Area | null = null;

  advance(world: ReadonlyWorld, view: Area, seconds: number): void {
    const [left, top] = [Math.max(0, Math.floor(view.left)), Math.max(0, Math.floor(view.top))];
    const [right, bottom] = [Math.ceil(view.left + view.width), Math.ceil(view.top + view.height)];
    const { eased: before, known } = this;
    const [keptOfPool, keptOfFall] = [EASING.pool, EASING.fall].map((rate) => Math.exp(-rate * seconds));
    let rushing = 0;
    this.eased = new Map();
    this.tops.clear();
    this.falls.clear();
    for (let column = left; column < right; column++) {
      // Easing could leave a tile part full under one that is not yet empty, so each run is stacked from its foot.
      let surface: number | null = null;
      for (let row = bottom - 1; row >= top; row--) {
        const tile = flowTileAt(world, column, row);
        const cell = cellAt(column, row);
        const now = this.split(world, tile, column, row);
        const wasInView =
          known !== null &&
          column >= known.left &&
          column < known.left + known.width &&
          row >= known.top &&
          row < known.top + known.height;
        const old = before.get(cell) ?? (wasInView ? { pool: 0, fall: 0 } : now);
        const pool = lerp(now.pool, old.pool, keptOfPool);
        const fall = Math.max(now.fall, lerp(now.fall, old.fall, keptOfFall));
        if (pool + fall > MIN_FILL / 2) this.eased.set(cell, { pool, fall });
        if (fall > MIN_FILL && !isFloodedAt(world, { x: column + 0.5, y: row + 0.5 }))
          this.falls.set(cell, { column, row, width: widthOfFall(fall) });
        rushing += Math.sqrt(fall) + (pool * Math.max(0, Math.abs(tile.current) - 2)) / 8;
        const foot: number = surface !== null && surface < row + 1.5 ? surface : row + 1;
        surface = pool > MIN_FILL ? foot - (pool > 1 - MIN_FILL ? 1 : pool) : null;
        for (let each = Math.floor(surface ?? Infinity); each < foot; each++)
          this.tops.set(cellAt(column, each), Math.max(each, surface ?? each));
      }
    }
    this.known = { left, top, width: right - left, height: bottom - top };
    this.loudness = lerp(Math.min(1, Math.sqrt(rushing / ROAR)), this.loudness, keptOfFall);
  }

  /** Water that sinks through a pool, towards a hole in its bed, is part of the pool. A pool's bare face is a fall. */
  private split(
    world: ReadonlyWorld,
    { fill, isFalling, isDammed, opensLeft, opensRight }: FlowTile,
    column: number,
    row: number,
  ): { pool: number; fall: number } {
    if (isDammed) return { pool: 0, fall: 0 };
    if (fill === 0) return { pool: 0, fall: 0 };
    const sides = [-1, 1].map((side) => flowTileAt(world, column + side, row));
    const beside = Math.min(...sides.map((tile) => (tile.isFalling ? 0 : tile.fill)));
    if (isFalling) return { pool: beside, fall: beside === 1 ? 0 : fill };
    const isOpenTo = [opensLeft, opensRight];
    const isUnderSurface = flowTileAt(world, column, row - 1).fill > 0 && fill === 1;
    return {
      pool: fill,
      fall: Number(
        isUnderSurface && sides.some((tile, index) => isOpenTo[index] && (tile.isFalling || tile.fill === 0)),
      ),
    };
  }
}
