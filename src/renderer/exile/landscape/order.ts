/** What the page tells the worker that paints the landscape. */
import { grow, type Area } from '../../../game/core/area.ts';
import type { Region } from '../../../game/exile/rules/content.ts';
import { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { REACH } from './painter.ts';
import type { Theme } from './themes.ts';

/** The first message. */
export interface Briefing {
  readonly themes: Record<string, Theme>;
  readonly regions: readonly Region[];
}

/** Each later message asks for one block. They are answered in order. */
export interface Order {
  readonly area: Area;
  readonly pixelsPerTile: number;
  /** Those within the painter's reach, row by row. */
  readonly tiles: Uint8Array;
}

export function orderFor(terrain: Terrain, area: Area, pixelsPerTile: number): Order {
  const { left, top, width, height } = grow(area, REACH);
  const tiles = Uint8Array.from({ length: width * height }, (_, index) =>
    terrain.tile(left + (index % width), top + Math.floor(index / width)),
  );
  return { area, pixelsPerTile, tiles };
}

/** As much of the terrain as came with an order. */
export class Patch extends Terrain {
  private readonly tiles: Uint8Array;
  private readonly bounds: Area;

  constructor({ area, tiles }: Order) {
    super(0, 0, () => tiles);
    this.tiles = tiles;
    this.bounds = grow(area, REACH);
  }

  override tile(column: number, row: number): number {
    const { left, top, width } = this.bounds;
    return this.tiles[(row - top) * width + column - left];
  }
}
