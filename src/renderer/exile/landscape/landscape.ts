import { Container } from 'pixi.js';
import type { Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import type { Cave } from '../../../game/exile/rules/content.ts';
import { BlockSource, type Block } from './block-source.ts';
import { Previews } from './previews.ts';
import { gapTo, Ring } from './ring.ts';
import { SuperTile } from './super-tile.ts';
import type { ThemeMap } from './themes.ts';

/** Plants and their light reach this many tiles beyond their block. */
const VEGETATION_REACH = 3.5;
/** After a gap of this many seconds there is no frame rate to protect, so blocks are painted in full at once. */
const MAX_FRAME_SECONDS = 0.25;

/**
 * Draws rock from a fixed ring buffer of super tiles (chunks), each a block of tiles baked into one
 * texture. A worker paints them in advance. The view never has a hole: a block that is visible before it arrives
 * shows its preview, or else is painted on the main thread.
 */
export class Landscape {
  readonly container = new Container();
  readonly ring: Ring;
  private readonly blocks: BlockSource;
  private readonly previews: Previews;
  private readonly tiles: SuperTile[];
  private drawnAt = -Infinity;

  /** Built for one view size, in tiles, and one resolution. A resized window needs a new instance. */
  constructor(cave: Cave, themeMap: ThemeMap, view: Area, pixelsPerTile: number) {
    this.ring = new Ring(view.width, view.height);
    this.blocks = new BlockSource(cave, themeMap, pixelsPerTile);
    this.previews = new Previews(this.blocks, view);
    this.tiles = this.ring.slots.map(() => new SuperTile());
    this.container.addChild(...this.tiles.map(({ sprite }) => sprite));
  }

  /** `around` holds the view, and is what the ring keeps ready. */
  draw(view: Area, around: Area, time: number, drawPlants: (plants: Block['plants']) => void): void {
    const isRealTime = time - this.drawnAt < MAX_FRAME_SECONDS;
    this.follow(around, time);
    for (const tile of this.tiles) {
      const gap = gapTo(view, tile.slot.column, tile.slot.row);
      tile.block ??= this.previews.of(tile.slot);
      if (gap <= 0 && !tile.isFullRes && !(tile.block && isRealTime))
        tile.receive(tile.slot, this.blocks.makeNow(tile.slot));
      tile.show(gap <= 0);
      if (tile.block && gap < VEGETATION_REACH) drawPlants(tile.block.plants);
    }
    this.requestMissing(view);
  }

  /** Keeps up with a view that is not being drawn, so that it can be at any moment. */
  prepare(view: Area, time: number): void {
    this.follow(view, time);
    this.requestMissing(view);
  }

  private follow(view: Area, time: number): void {
    this.drawnAt = time;
    for (const index of this.ring.follow(view)) this.tiles[index].moveTo(this.ring.slots[index]);
  }

  private requestMissing(view: Area): void {
    const gapOf = ({ slot }: SuperTile): number => gapTo(view, slot.column, slot.row);
    const missing = this.tiles.filter(({ isFullRes, isRequested }) => !isFullRes && !isRequested);
    for (const tile of missing.toSorted((a, b) => gapOf(a) - gapOf(b)).slice(0, this.blocks.room)) {
      const { slot } = tile;
      tile.isRequested = true;
      this.blocks.request(slot, (block) => tile.receive(slot, block));
    }
  }

  /** Uses the worker's spare capacity to paint previews of possible teleport destinations. */
  expect(destinations: readonly Point[]): void {
    this.previews.prepare(destinations);
  }

  destroy(): void {
    this.blocks.close();
    for (const tile of this.tiles) tile.empty();
    this.container.destroy({ children: true, texture: true, textureSource: true });
  }
}
