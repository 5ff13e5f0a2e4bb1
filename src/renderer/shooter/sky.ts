import { Container } from 'pixi.js';
import type { Area } from '../../game/core/area.ts';
import type { Art } from '../graphics/art.ts';
import { Sheet } from '../graphics/sheet.ts';

/** For each layer, how large its texture is drawn and what share of the scenery's speed it moves at. */
const LAYERS = [
  { tile: 'tiles/nebula', scale: 1.5, speed: 0.1 },
  { tile: 'tiles/stars', scale: 1, speed: 0.2 },
  { tile: 'tiles/stars', scale: 1.7, speed: 0.42 },
];

/** Deep space, which fills any shape of window. */
export class Sky {
  readonly container = new Container();
  private readonly sheets: Sheet[];

  constructor(art: Art) {
    this.sheets = LAYERS.map(({ tile }) => new Sheet(art.get(tile).source));
    this.container.addChild(...this.sheets.map((sheet) => sheet.sprite));
  }

  /** The area is in the container's coordinates. */
  cover(area: Area, scroll: number, layers: number): void {
    this.sheets.forEach((sheet, index) => {
      sheet.sprite.visible = index < layers;
      sheet.cover(area, { x: 0, y: scroll * LAYERS[index].speed }, LAYERS[index].scale);
    });
  }

  destroy(): void {
    for (const sheet of this.sheets) sheet.destroy();
  }
}
