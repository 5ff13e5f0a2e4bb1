import { Container, Sprite, type TextureSource } from 'pixi.js';
import { clamp, type Point } from '../../../game/core/maths.ts';
import { mix, WHITE } from '../../graphics/colours.ts';
import type { QualityLevel } from '../../graphics/quality.ts';
import { Sheet } from '../../graphics/sheet.ts';
import { smoothen } from '../../graphics/smoothing.ts';
import { TILE } from '../units.ts';
import { PLAIN } from './distance/mesas.ts';
import { SIDE } from './distance/shapes.ts';
import { drawSky } from './distance/sky.ts';
import { drawSkyline } from './distance/skyline.ts';
import type { Climate, Theme } from './themes.ts';

/**
 * From the back. A further sheet moves less, is smaller and is paler. `from` is the least quality that shows
 * it.
 */
const SHEETS = [
  { parallax: 0.15, tiles: 13, haze: 0.8, from: 3 },
  { parallax: 0.3, tiles: 19, haze: 0.55, from: 1 },
  { parallax: 0.52, tiles: 26, haze: 0.3, from: 2 },
];
/** Each sheet is shifted by this share of itself, so that they do not line up. */
const STAGGER = 0.37;
/**
 * Out of doors the distance is much further off, so it keeps only this much of its parallax. A nearer plain
 * lies lower, as if seen from so many tiles up. The horizon is this share of the way down the window.
 */
const OUTDOORS = { parallax: 0.5, lookout: 8, eyeLine: 0.42 };
/** Daylight fades to this tint between so many tiles below the horizon, or it would show behind cellars. */
const CELLARS = { from: 3, to: 10, tint: 0x40303c };

/** All of one theme's distance, which is hidden as a whole while the theme is out of sight. */
interface Vista {
  readonly container: Container;
  readonly sky: Sprite;
  readonly sheets: readonly Sheet[];
}

/** The average colour of the distance. */
export function airOf({ sky }: Theme): number {
  return mix(sky[0], sky[1], 0.55);
}

function daylightAt(depth: number): number {
  return mix(WHITE, CELLARS.tint, clamp((depth - CELLARS.from) / (CELLARS.to - CELLARS.from), 0, 1));
}

/** The distance behind a cave: a glow, and sheets of far rock that slide at their own speeds. */
export class Backdrop {
  readonly container = new Container();
  private readonly vistas: Vista[];
  private readonly unsent: TextureSource[] = [];

  constructor(private readonly climate: Climate) {
    const skies = climate.themes.map((theme) => this.container.addChild(new Sprite(drawSky(theme))));
    this.vistas = climate.themes.map((theme, index) => {
      const container = this.container.addChild(new Container());
      const source = drawSkyline(20 * index + 1, theme);
      this.unsent.push(source, skies[index].texture.source);
      // Hills fade into the foot of the sky.
      const air = theme.horizon ? mix(theme.sky[1], theme.horizon.glow, 0.1) : airOf(theme);
      const sheets = SHEETS.map(({ haze }) => {
        const sheet = new Sheet(source);
        container.addChild(sheet.sprite).tint = mix(theme.backdrop.colour, air, haze);
        return sheet;
      });
      return { container, sky: skies[index], sheets };
    });
  }

  /** Each of its textures in turn, and then nothing, so that none has to be uploaded at a region's border. */
  nextToUpload(): TextureSource | undefined {
    return this.unsent.pop();
  }

  /** `centre` is in tiles, the size in CSS pixels, and `scale` turns game pixels into those. */
  draw(centre: Point, width: number, height: number, scale: number, quality: QualityLevel): void {
    const tile = TILE * scale;
    let covered = 0;
    this.climate.sharesAt(centre).forEach((share, index) => {
      const { container, sky, sheets } = this.vistas[index];
      const { horizon } = this.climate.themes[index];
      container.visible = share > 0;
      // An open sky is most of the picture, so every quality has it.
      sky.visible = share > 0 && (quality.hasHaze || horizon !== undefined);
      if (share === 0) return;
      covered += share;
      container.alpha = share;
      sky.alpha = quality.hasHaze ? share / covered : share;
      sky.setSize(width, height);
      if (horizon) sky.tint = container.tint = daylightAt(centre.y - horizon.row);
      sheets.forEach((sheet, depth) => {
        const { parallax, tiles, from } = SHEETS[depth];
        const texel = (tiles * tile) / SIDE;
        const slide = tile * parallax * (horizon ? OUTDOORS.parallax : 1);
        const shift = (position: number): number => depth * tiles * tile * STAGGER - position * slide;
        const y = horizon
          ? height * OUTDOORS.eyeLine + (horizon.row + OUTDOORS.lookout - centre.y) * slide - PLAIN * texel
          : shift(centre.y);
        const top = horizon ? y : 0;
        sheet.sprite.visible = quality.backdropLayers >= from && top < height;
        smoothen(sheet.sprite.texture.source, quality.isSmooth);
        if (sheet.sprite.visible)
          sheet.cover({ left: 0, top, width, height: height - top }, { x: shift(centre.x), y }, texel);
      });
    });
  }

  destroy(): void {
    this.container.destroy({ children: true, texture: true, textureSource: true });
  }
}
