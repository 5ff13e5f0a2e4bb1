import { Container, Sprite } from 'pixi.js';
import { centreOf, type Area } from '../../../game/core/area.ts';
import { DataTexture } from '../../graphics/data-texture.ts';
import type { Display } from '../../graphics/display.ts';
import { channelsOf } from '../../graphics/screen-pass.ts';
import { gridFor, type Compositor, type Exposure, type Planes } from './compositor.ts';
import { CELLS_PER_TILE, type LightGrid } from './light-grid.ts';

/** Draws straight to the window, and multiplies it by the light grid. On software WebGL, any further pass is too slow. */
export class PlainCompositor implements Compositor {
  private readonly root = new Container();
  private readonly grid: LightGrid;
  private readonly light: DataTexture;
  private readonly shade: Sprite;

  constructor(
    private readonly display: Display,
    { back, play, emissive, overlay }: Planes,
    widest: Area,
  ) {
    this.grid = gridFor(widest);
    this.light = new DataTexture(this.grid.columns, this.grid.rows);
    this.light.bytes.fill(0xff);
    this.shade = new Sprite({ texture: this.light.texture, blendMode: 'multiply' });
    this.root.addChild(back, play, this.shade, emissive, overlay);
  }

  render({ view, pane, terrain, blockers, lights, ambient, fog }: Exposure): void {
    const { grid, display } = this;
    grid.reset(centreOf(view), terrain, blockers);
    for (const glow of lights.glows) grid.addGlow(glow);
    for (const lamp of lights.lamps) grid.addLamp(lamp);
    const base = channelsOf(ambient);
    const { bytes } = this.light;
    for (let cell = 0; cell < grid.columns * grid.rows; cell++) {
      for (let channel = 0; channel < 3; channel++)
        bytes[4 * cell + channel] = 0xff * (base[channel] + grid.light[3 * cell + channel]);
    }
    this.light.upload();
    const pixelsPerTile = display.width / view.width;
    this.shade.position.set(
      (grid.origin.x - view.left) * pixelsPerTile,
      (grid.origin.y - view.top) * pixelsPerTile,
    );
    this.shade.scale.set(pixelsPerTile / CELLS_PER_TILE);
    display.present(this.root, fog, pane);
  }

  destroy(): void {
    this.root.removeChildren();
    this.shade.destroy();
    this.root.destroy();
    this.light.destroy();
  }
}
