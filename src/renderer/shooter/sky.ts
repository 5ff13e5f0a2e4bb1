import { Container } from 'pixi.js';
import type { Area } from '../../game/core/area.ts';
import type { Art } from '../graphics/art.ts';
import { Sheet } from '../graphics/sheet.ts';
import type { SkyLayer } from './shooter-art.ts';

/** The backdrop: tiling parallax layers that fill a window of any shape. */
export class Sky {
  readonly container = new Container();
  private layers: readonly SkyLayer[] = [];
  private sheets: Sheet[] = [];

  constructor(private readonly art: Art) {}

  /** The layers' tiles must have been loaded. */
  show(layers: readonly SkyLayer[]): void {
    if (layers === this.layers) return;
    this.destroy();
    this.layers = layers;
    this.sheets = layers.map(({ tile }) => new Sheet(this.art.get(tile).source));
    for (const { sprite } of this.sheets) this.container.addChild(sprite);
  }

  /** The area is in the container's coordinates. */
  cover(area: Area, scroll: number, maxLayers: number): void {
    this.sheets.forEach((sheet, index) => {
      const { speed, scale } = this.layers[index];
      sheet.sprite.visible = index < maxLayers;
      sheet.cover(area, { x: 0, y: scroll * speed }, scale);
    });
  }

  destroy(): void {
    for (const sheet of this.sheets.splice(0)) {
      sheet.destroy();
      sheet.sprite.destroy();
    }
  }
}
