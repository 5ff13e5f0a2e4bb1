/** Where the water is, tile by tile: the terrain's own, still or flowing, and the floods at their present levels. Lengths are tiles. */
import type { Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { cellAt } from '../../../game/exile/rules/flow/water-grid.ts';
import { ROCK } from '../../../game/exile/rules/terrain/tiles.ts';
import { flowTileAt, surfaceOf } from '../../../game/exile/rules/water.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { FlowPicture } from './flow-picture.ts';

/** The finishing shader's heights start this far above its grid. */
const HEIGHT_OFFSET = 128;
/** The rows in which a neighbour's surface is looked for, nearest first. */
const STEPS = [0, -1, 1];
/** In tiles. */
const OVERHANG = 3;
const THICKEST_ICE = 2;
/** Water under a roof is treated as this deep, so that it reflects nothing. */
const ROOFED_DEPTH = 8;

export class WaterMap {
  private readonly floods: Area[];

  constructor(
    private readonly world: ReadonlyWorld,
    around: Area,
    private readonly flow: FlowPicture,
  ) {
    this.floods = world.content.floods.flatMap((flood) => {
      if (Math.abs(flood.x - around.left - around.width / 2) > around.width + flood.size.x) return [];
      const top = surfaceOf(world, flood);
      const height = flood.y + flood.size.y / 2 - top;
      return height > 0 ? { left: flood.x - flood.size.x / 2, top, width: flood.size.x, height } : [];
    });
  }

  /** The height at which the water in a tile starts, or null if the tile is dry. */
  topAt(column: number, row: number): number | null {
    const { terrain, flows } = this.world.content;
    const own = flows
      ? this.flow.tops.get(cellAt(column, row))
      : terrain.isWetAt(column, row)
        ? row
        : undefined;
    const pooled = column >= 0 ? own : undefined;
    for (const { left, top, width, height } of this.floods) {
      const isWithin =
        column + 0.5 > left && column + 0.5 < left + width && row + 1 > top && row + 0.5 < top + height;
      if (isWithin && terrain.tile(column, row) !== ROCK)
        return Math.min(pooled ?? Infinity, Math.max(row, top));
    }
    return pooled ?? null;
  }

  /** Whether a wet tile's water meets air. */
  isSurface(column: number, row: number): boolean {
    const top = this.topAt(column, row);
    if (top === null || top > row) return top !== null;
    const { terrain } = this.world.content;
    return (
      this.topAt(column, row - 1) === null &&
      !this.isDammed(column, row - 1) &&
      !terrain.isRockAt(column + 0.5, row - 0.01) &&
      !terrain.isRockAt(column + 0.5, row + 0.01)
    );
  }

  /** The height of a surface where it meets the next column: half-way to the surface there, or down to a dry floor. */
  edgeAt(column: number, row: number, side: number): number {
    const { terrain, flows } = this.world.content;
    const top = this.topAt(column, row) ?? row;
    if (!flows) return top;
    const next = STEPS.map((step) => row + step).find((each) => this.isSurface(column + side, each));
    const isJoined = next !== undefined && !this.isWall(column + side, row) && !this.isWall(column, next);
    // The higher of the two cannot slope down beyond its own tile.
    if (isJoined)
      return Math.min(Math.min(row, next) + 1, (top + (this.topAt(column + side, next) ?? top)) / 2);
    const isDryFloor =
      !this.isWall(column + side, row) &&
      this.topAt(column + side, row) === null &&
      terrain.isRockAt(column + side + 0.5, row + 1.01);
    return isDryFloor && top > row + 0.5 ? row + 1 : top;
  }

  isDammed(column: number, row: number): boolean {
    return this.world.content.flows && flowTileAt(this.world, column, row).isDammed;
  }

  /** Tiles/s, to the right. */
  currentAt(column: number, row: number): number {
    return this.world.content.flows ? flowTileAt(this.world, column, row).current : 0;
  }

  /** The top of the ice over a wet tile, if there is air over that. */
  private iceAbove(column: number, row: number): number | null {
    let top = row;
    while (row - top < THICKEST_ICE && this.isDammed(column, top - 1)) top--;
    return top < row && !this.isWall(column, top - 1) && this.topAt(column, top - 1) === null ? top : null;
  }

  /** Water under a small overhang takes the surface of the open water beside it, or there would be a seam. */
  private surfaceBeside(column: number, row: number): number | null {
    for (const side of [-1, 1]) {
      for (
        let x = column + side;
        Math.abs(x - column) <= OVERHANG && this.topAt(x, row) !== null;
        x += side
      ) {
        let y = row;
        while (row - y < ROOFED_DEPTH && this.topAt(x, y - 1) !== null) y--;
        if (this.isSurface(x, y)) return this.topAt(x, y);
      }
    }
    return null;
  }

  private isWall(column: number, row: number): boolean {
    return this.world.content.terrain.tile(column, row) === ROCK || this.isDammed(column, row);
  }

  /** For the finishing shader. Red is whether a tile is wet. Green and blue are the height of the surface over it. */
  writeTo(bytes: Uint8ClampedArray, origin: Point, columns: number, rows: number): void {
    const write = (column: number, row: number, surface: number): void => {
      const at = 4 * (row * columns + column);
      if (column < 0 || column >= columns || row < 0 || row >= rows || bytes[at] > 0) return;
      const height = surface - origin.y + HEIGHT_OFFSET;
      bytes[at + 1] = Math.floor(height);
      bytes[at + 2] = 0xff * (height - Math.floor(height));
    };
    bytes.fill(0);
    for (let column = 0; column < columns; column++) {
      let surface: number | null = null;
      for (let row = 0; row < rows; row++) {
        const [x, y] = [origin.x + column, origin.y + row];
        const top = this.topAt(x, y);
        surface =
          top === null
            ? null
            : (surface ??
              (this.isSurface(x, y)
                ? top
                : (this.iceAbove(x, y) ?? this.surfaceBeside(x, y) ?? top - ROOFED_DEPTH)));
        if (surface === null) continue;
        // The rock around takes the same surface, since the wetness is filtered a little way into it.
        for (let down = -1; down <= 1; down++) {
          for (let across = -1; across <= 1; across++) write(column + across, row + down, surface);
        }
        bytes[4 * (row * columns + column)] = 0xff;
      }
    }
  }
}
