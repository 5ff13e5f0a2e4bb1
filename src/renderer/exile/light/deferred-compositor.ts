import { Container, RenderTexture } from 'pixi.js';
import { centreOf, grow, isInside, type Area } from '../../../game/core/area.ts';
import { distance } from '../../../game/core/maths.ts';
import { BLACK } from '../../graphics/colours.ts';
import { DataTexture } from '../../graphics/data-texture.ts';
import type { Display } from '../../graphics/display.ts';
import { channelsOf } from '../../graphics/screen-pass.ts';
import { gridFor, type Compositor, type Exposure, type Planes } from './compositor.ts';
import { createFinishPass } from './finish-shader.ts';
import { CELLS_PER_TILE, type LightGrid } from './light-grid.ts';
import { createLightingPass, GRID_RANGE, MAX_LAMPS } from './lighting-shader.ts';
import type { Lamp } from './lights.ts';
import { SHADOW_RAYS, writeShadowRow } from './shadow-map.ts';

/** The most rows of pixels in the backdrop and in the foreground. Few rows are what puts them out of focus. */
const ROWS = { back: 540, front: 170 };
/** No cosine is as low as this, so a lamp with no cone lights all directions. */
const NO_CONE = { x: 0, y: 0, cosine: -2 };
/** As a fraction of the window's height. Bloom and normals are sampled from a little beyond a pane. */
const PANE_PADDING = 0.04;
const TRANSPARENT = [0, 0, 0, 0];

/** Draws the planes to textures, and lights them for each pixel. It is made for one size of window. */
export class DeferredCompositor implements Compositor {
  private readonly grid: LightGrid;
  private readonly data: Record<'light' | 'shadows' | 'water', DataTexture>;
  private readonly targets: Record<'back' | 'play' | 'scene' | 'front', RenderTexture>;
  private readonly lighting = createLightingPass();
  private readonly finish = createFinishPass();
  private readonly scene = new Container();
  private readonly window = new Container();

  constructor(
    private readonly display: Display,
    private readonly planes: Planes,
    widest: Area,
  ) {
    const { width, height, resolution } = display;
    const { columns, rows } = (this.grid = gridFor(widest));
    const sharp = (): RenderTexture =>
      RenderTexture.create({ width, height, resolution, autoGenerateMipmaps: true });
    const soft = (most: number): RenderTexture =>
      RenderTexture.create({ width, height, resolution: Math.min(resolution, most / height) });
    const targets = (this.targets = {
      back: soft(ROWS.back),
      play: sharp(),
      scene: sharp(),
      front: soft(ROWS.front),
    });
    const data = (this.data = {
      light: new DataTexture(columns, rows),
      shadows: new DataTexture(SHADOW_RAYS, MAX_LAMPS, 'repeat'),
      water: new DataTexture(columns / CELLS_PER_TILE, rows / CELLS_PER_TILE),
    });
    const uPlay = targets.play.source;
    this.lighting.bind({
      uBack: targets.back.source,
      uPlay,
      uGrid: data.light.texture.source,
      uShadows: data.shadows.texture.source,
    });
    this.finish.bind({
      uScene: targets.scene.source,
      uPlay,
      uWater: data.water.texture.source,
      uFront: targets.front.source,
    });
    for (const pass of [this.lighting, this.finish]) pass.scale.set(width, height);
    this.scene.addChild(this.lighting, planes.emissive);
    this.window.addChild(this.finish, planes.overlay);
  }

  render(exposure: Exposure): void {
    const { display, planes, targets, grid } = this;
    if (display.renderer.gl.isContextLost()) return;
    const lamps = this.spreadLight(exposure);
    exposure.water.writeTo(this.data.water.bytes, grid.origin, this.data.water.width, this.data.water.height);
    for (const texture of Object.values(this.data)) texture.upload();
    this.setUniforms(exposure, lamps);

    const padded = exposure.pane && grow(exposure.pane, PANE_PADDING * display.height);
    display.render({ container: planes.back, target: targets.back, clearColor: exposure.fog }, padded);
    display.render({ container: planes.front, target: targets.front, clearColor: TRANSPARENT }, padded);
    display.render({ container: planes.play, target: targets.play, clearColor: TRANSPARENT }, padded);
    targets.play.source.updateMipmaps();
    display.render({ container: this.scene, target: targets.scene }, padded);
    targets.scene.source.updateMipmaps();
    display.present(this.window, BLACK, exposure.pane);
  }

  /** The lamps that matter most get shadow maps, and are returned. All other light goes on the grid. */
  private spreadLight({ view, seen, terrain, blockers, lights }: Exposure): Lamp[] {
    const { grid, data } = this;
    const centre = centreOf(seen);
    const weightOf = (lamp: Lamp): number =>
      (lamp.radius * lamp.strength) / (view.height + distance(lamp, centre));
    const inView = lights.lamps
      .filter((lamp) => isInside(seen, lamp, lamp.radius))
      .toSorted((a, b) => weightOf(b) - weightOf(a));
    const shadowed = inView.splice(0, Math.min(MAX_LAMPS, this.display.quality.shadowedLamps));
    shadowed.forEach((lamp, row) => writeShadowRow(data.shadows.bytes, row, lamp, terrain, blockers));
    grid.reset(centreOf(view), terrain, blockers);
    for (const glow of lights.glows) grid.addGlow(glow);
    for (const lamp of inView) grid.addLamp(lamp);
    const { bytes } = data.light;
    for (let cell = 0; cell < grid.columns * grid.rows; cell++) {
      for (let channel = 0; channel < 3; channel++)
        bytes[4 * cell + channel] = (0xff * grid.light[3 * cell + channel]) / GRID_RANGE;
    }
    return shadowed;
  }

  private setUniforms({ view, ambient, key, time, bloom, scanner }: Exposure, lamps: readonly Lamp[]): void {
    const { origin, columns, rows } = this.grid;
    const pixelsPerTile = (this.display.height * this.display.resolution) / view.height;
    for (const { uniforms } of [this.lighting, this.finish]) {
      uniforms.uView.set([view.left - origin.x, view.top - origin.y, view.width, view.height]);
      uniforms.uFrame.set([columns / CELLS_PER_TILE, rows / CELLS_PER_TILE, pixelsPerTile, time]);
    }
    this.finish.uniforms.uOrigin.set([origin.x, origin.y, bloom, scanner]);
    const { uAmbient, uKey, uLamps } = this.lighting.uniforms;
    uAmbient.set([...channelsOf(ambient), lamps.length]);
    uKey.set([...channelsOf(key.colour), key.angle]);
    const packed = lamps.flatMap(({ x, y, radius, haze, colour, strength, cone }) => {
      const spot = cone ?? NO_CONE;
      const linear = channelsOf(colour).map((channel) => channel * channel * strength);
      return [x - origin.x, y - origin.y, radius, haze, ...linear, spot.cosine, spot.x, spot.y, 0, 0];
    });
    uLamps.set(packed);
  }

  destroy(): void {
    for (const root of [this.scene, this.window]) root.removeChildren();
    for (const part of [this.lighting, this.finish, this.scene, this.window]) part.destroy();
    for (const texture of Object.values(this.data)) texture.destroy();
    for (const target of Object.values(this.targets)) target.destroy(true);
  }
}
