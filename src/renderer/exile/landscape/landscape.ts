import { Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { grow, type Area } from '../../../game/core/area.ts';
import type { Cave } from '../../../game/exile/rules/content.ts';
import type { CaveLayers } from '../layers.ts';
import { TILE } from '../units.ts';
import { createBrush, sourceOf, type Brush } from './canvas.ts';
import { drawGrowth, growthOf, type Growth } from './growth.ts';
import { BLEED, Painter } from './painter.ts';
import { areaOf, gapTo, Ring, SUPER_TILE } from './ring.ts';
import type { Climate } from './themes.ts';

/** Super tiles baked in a frame before they come into sight. One keeps ahead of the fastest flight. */
const BAKED_AHEAD = 1;
/** Plants and their light reach this many tiles beyond their block. */
const GROWTH_REACH = 3.5;

interface SuperTile {
  readonly brush: Brush;
  readonly sprite: Sprite;
  growth: Growth;
  isEmpty: boolean;
}

/**
 * The rock and water, drawn from a fixed ring of super tiles, each a block of tiles baked into one texture.
 */
export class Landscape {
  readonly container = new Container();
  readonly ring: Ring;
  private readonly painter: Painter;
  private readonly tiles: SuperTile[];

  /** Made for one size of view, in tiles, and one sharpness. A new window needs a new landscape. */
  constructor(
    private readonly cave: Cave,
    private readonly climate: Climate,
    view: Area,
    pixelsPerTile: number,
  ) {
    const side = SUPER_TILE * pixelsPerTile;
    this.ring = new Ring(view.width, view.height);
    this.painter = new Painter(cave.terrain, climate, SUPER_TILE, pixelsPerTile);
    this.tiles = this.ring.slots.map(() => {
      const brush = createBrush(side + 2 * BLEED);
      const source = sourceOf(brush);
      const sprite = this.container.addChild(
        new Sprite(new Texture({ source, frame: new Rectangle(BLEED, BLEED, side, side) })),
      );
      sprite.setSize(SUPER_TILE * TILE);
      return { brush, sprite, growth: { plants: [], surface: [] }, isEmpty: true };
    });
  }

  draw(layers: CaveLayers, view: Area, time: number): void {
    for (const index of this.ring.follow(view, BAKED_AHEAD)) this.bake(index);
    this.tiles.forEach((tile, index) => {
      const { column, row } = this.ring.slots[index];
      const gap = gapTo(view, column, row);
      tile.sprite.visible = gap <= 0 && !tile.isEmpty;
      if (gap < GROWTH_REACH) drawGrowth(layers, tile.growth, time);
    });
  }

  private bake(index: number): void {
    const tile = this.tiles[index];
    const area = areaOf(this.ring.slots[index]);
    const { edges, isEmpty } = this.painter.paint(tile.brush, area);
    tile.growth = growthOf(this.cave, this.climate.within(grow(area, 1)), area, edges);
    tile.isEmpty = isEmpty;
    tile.sprite.position.set(area.left * TILE, area.top * TILE);
    tile.sprite.texture.source.update();
  }

  destroy(): void {
    this.container.destroy({ children: true, texture: true, textureSource: true });
  }
}
