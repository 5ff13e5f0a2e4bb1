import { Container, TilingSprite } from 'pixi.js';
import type { Art } from '../graphics/art.ts';

/** For each layer, how large its texture is drawn and what share of the scenery's speed it moves at. */
const LAYERS = [
  { tile: 'tiles/nebula', scale: 1.5, speed: 0.1 },
  { tile: 'tiles/stars', scale: 1, speed: 0.2 },
  { tile: 'tiles/stars', scale: 1.7, speed: 0.42 },
];

/** Deep space, which fills any shape of window. */
export class Sky {
  readonly container = new Container();
  private readonly sheets: TilingSprite[];

  constructor(art: Art) {
    this.sheets = LAYERS.map(({ tile, scale }) =>
      this.container.addChild(
        new TilingSprite({ texture: art.get(tile), tileScale: { x: scale, y: scale } }),
      ),
    );
  }

  /** The area is in the container's coordinates. */
  cover(left: number, top: number, width: number, height: number, scroll: number, layers: number): void {
    this.sheets.forEach((sheet, index) => {
      const period = sheet.texture.height * LAYERS[index].scale;
      sheet.visible = index <= layers;
      sheet.position.set(left, top);
      sheet.setSize(width, height);
      sheet.tilePosition.set(-left, (scroll * LAYERS[index].speed) % period);
    });
  }
}
