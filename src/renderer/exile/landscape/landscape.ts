import { Container } from 'pixi.js';
import type { Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import type { Cave } from '../../../game/exile/rules/content.ts';
import type { CaveLayers } from '../layers.ts';
import { Drafts } from './drafts.ts';
import { drawGrowth } from './growth.ts';
import { gapTo, Ring } from './ring.ts';
import { SuperTile } from './super-tile.ts';
import type { Climate } from './themes.ts';
import { Workshop } from './workshop.ts';

/** Plants and their light reach this many tiles beyond their block. */
const GROWTH_REACH = 3.5;
/** After so many seconds unseen there is no frame rate to keep up, and a picture is made sharp at once. */
const LONGEST_FRAME = 0.25;

/**
 * The rock and water, drawn from a fixed ring of super tiles, each a block of tiles baked into one texture.
 * A worker paints them ahead of need. The view never has a hole: a block that is in sight before it has come
 * is shown as a draft, or else painted there and then.
 */
export class Landscape {
  readonly container = new Container();
  readonly ring: Ring;
  private readonly workshop: Workshop;
  private readonly drafts: Drafts;
  private readonly tiles: SuperTile[];
  private drawnAt = -Infinity;

  /** Made for one size of view, in tiles, and one sharpness. A new window needs a new landscape. */
  constructor(cave: Cave, climate: Climate, view: Area, pixelsPerTile: number) {
    this.ring = new Ring(view.width, view.height);
    this.workshop = new Workshop(cave, climate, pixelsPerTile);
    this.drafts = new Drafts(this.workshop, view);
    this.tiles = this.ring.slots.map(() => new SuperTile());
    this.container.addChild(...this.tiles.map(({ sprite }) => sprite));
  }

  draw(layers: CaveLayers, view: Area, time: number): void {
    const isHurried = time - this.drawnAt < LONGEST_FRAME;
    const gapOf = ({ slot }: SuperTile): number => gapTo(view, slot.column, slot.row);
    this.drawnAt = time;
    for (const index of this.ring.follow(view)) this.tiles[index].moveTo(this.ring.slots[index]);
    for (const tile of this.tiles) {
      const gap = gapOf(tile);
      tile.block ??= this.drafts.of(tile.slot);
      if (gap <= 0 && !tile.isSharp && !(tile.block && isHurried))
        tile.receive(tile.slot, this.workshop.makeNow(tile.slot));
      tile.show(gap <= 0);
      if (tile.block && gap < GROWTH_REACH) drawGrowth(layers, tile.block.growth, time);
    }
    const wanting = this.tiles.filter(({ isSharp, isOrdered }) => !isSharp && !isOrdered);
    for (const tile of wanting.toSorted((a, b) => gapOf(a) - gapOf(b)).slice(0, this.workshop.room)) {
      const { slot } = tile;
      tile.isOrdered = true;
      this.workshop.order(slot, (block) => tile.receive(slot, block));
    }
  }

  /** Spends what time the worker has left on the places that the view might jump to. */
  expect(destinations: readonly Point[]): void {
    this.drafts.prepare(destinations);
  }

  destroy(): void {
    this.workshop.close();
    for (const tile of this.tiles) tile.empty();
    this.container.destroy({ children: true, texture: true, textureSource: true });
  }
}
