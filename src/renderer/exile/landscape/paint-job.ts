/** Messages from the main thread to the landscape's paint worker. */
import { grow, type Area } from '../../../game/core/area.ts';
import type { Region } from '../../../game/exile/rules/content.ts';
import { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { REACH } from './painter.ts';
import type { Theme } from './theme-file.ts';

/** The first message. */
export interface WorkerSetup {
  readonly themes: Record<string, Theme>;
  readonly regions: readonly Region[];
}

/** Each later message asks for one block. They are answered in order. */
export interface PaintJob {
  readonly area: Area;
  readonly pixelsPerTile: number;
  /** The area's tiles and a margin of `REACH`, row by row. */
  readonly tiles: Uint8Array;
}

export function paintJobFor(terrain: Terrain, area: Area, pixelsPerTile: number): PaintJob {
  const { left, top, width, height } = grow(area, REACH);
  const tiles = Uint8Array.from({ length: width * height }, (_, index) =>
    terrain.tile(left + (index % width), top + Math.floor(index / width)),
  );
  return { area, pixelsPerTile, tiles };
}

/** A `Terrain` that holds only the tiles sent with one paint job. */
export class Patch extends Terrain {
  private readonly tiles: Uint8Array;
  private readonly bounds: Area;

  constructor({ area, tiles }: PaintJob) {
    super(0, 0, () => tiles);
    this.tiles = tiles;
    this.bounds = grow(area, REACH);
  }

  override tile(column: number, row: number): number {
    const { left, top, width } = this.bounds;
    return this.tiles[(row - top) * width + column - left];
  }
}
