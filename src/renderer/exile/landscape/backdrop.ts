import { Container, Sprite, type TextureSource } from 'pixi.js';
import { clamp, type Point } from '../../../game/core/maths.ts';
import { mix, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import type { QualityLevel } from '../../graphics/quality.ts';
import { Sheet } from '../../graphics/sheet.ts';
import { setSmoothing } from '../../graphics/smoothing.ts';
import { TILE } from '../units.ts';
import { PLAIN } from './distance/mesas.ts';
import { TEXTURE_SIZE } from './distance/shapes.ts';
import { drawSky } from './distance/sky.ts';
import { farSkyline, skylineOf } from './distance/skyline.ts';
import type { Theme } from './theme-file.ts';
import type { ThemeMap } from './themes.ts';

/**
 * Parallax layers, back to front. A further one moves less, and is smaller and paler. `from` is the lowest
 * `backdropLayers` quality value that shows it.
 */
const SHEETS = [
  { parallax: 0.12, tiles: 15, haze: 0.8, from: 3 },
  { parallax: 0.26, tiles: 11, haze: 0.69, from: 2 },
  { parallax: 0.48, tiles: 21, haze: 0.52, from: 1 },
];
/** Each layer is offset by this fraction of its size, so that the layers do not line up. */
const STAGGER = 0.37;
/**
 * Outdoors the backdrop is much further away, so its parallax is multiplied by `parallax`. Nearer layers are drawn
 * lower, as if seen from `eyeHeight` tiles up. The horizon is at `eyeLine`, a fraction of the window's height.
 */
const OUTDOORS = { parallax: 0.5, eyeHeight: 8, eyeLine: 0.42 };
/** Between these depths below the horizon, in tiles, daylight fades to `tint`, or it would show behind cellars. */
const CELLARS = { from: 3, to: 10, tint: 0x40303c };

/** One theme's sky and parallax layers, all hidden while the theme is out of view. */
interface ThemeBackdrop {
  readonly container: Container;
  readonly sky: Sprite;
  readonly sheets: readonly Sheet[];
}

/** The backdrop's average colour. */
export function fogColourOf({ sky }: Theme): number {
  return mix(sky[0], sky[1], 0.55);
}

function daylightAt(depth: number): number {
  return mix(WHITE, CELLARS.tint, clamp((depth - CELLARS.from) / (CELLARS.to - CELLARS.from), 0, 1));
}

/** The background of a cave: a sky gradient, and parallax layers of distant rock. */
export class Backdrop {
  readonly container = new Container();
  private readonly backdrops: ThemeBackdrop[];
  private readonly pendingUploads: TextureSource[] = [];

  constructor(private readonly themeMap: ThemeMap) {
    const pillars = farSkyline();
    this.pendingUploads.push(pillars);
    const skies = themeMap.themes.map((theme) => this.container.addChild(new Sprite(drawSky(theme))));
    this.backdrops = themeMap.themes.map((theme, index) => {
      const container = this.container.addChild(new Container());
      const source = skylineOf(theme);
      this.pendingUploads.push(source, skies[index].texture.source);
      const sheets = SHEETS.map(({ haze }, depth) => {
        const sheet = new Sheet(depth === 0 && !theme.horizon ? pillars : source);
        const sprite = container.addChild(sheet.sprite);
        const colour = theme.backdrop.colours[depth];
        // Hills are opaque, and fade into the bottom of the sky. In a cave the fog shows through.
        if (theme.horizon) sprite.tint = mix(colour, mix(theme.sky[1], theme.horizon.glow, 0.1), haze);
        else paint(sprite, colour, 1 - haze);
        return sheet;
      });
      return { container, sky: skies[index], sheets };
    });
  }

  /** Returns each texture once, to be uploaded early, so that crossing a region's border causes no stall. */
  nextToUpload(): TextureSource | undefined {
    return this.pendingUploads.pop();
  }

  /** `centre` is in tiles, the size is in CSS pixels, and `scale` is CSS pixels per game pixel. */
  draw(centre: Point, width: number, height: number, scale: number, quality: QualityLevel): void {
    const tile = TILE * scale;
    let covered = 0;
    this.themeMap.weightsAt(centre).forEach((fraction, index) => {
      const { container, sky, sheets } = this.backdrops[index];
      const { horizon } = this.themeMap.themes[index];
      container.visible = fraction > 0;
      // An open sky fills most of the screen, so it is drawn at every quality level.
      sky.visible = fraction > 0 && (quality.hasHaze || horizon !== undefined);
      if (fraction === 0) return;
      covered += fraction;
      container.alpha = fraction;
      sky.alpha = quality.hasHaze ? fraction / covered : fraction;
      sky.setSize(width, height);
      if (horizon) sky.tint = container.tint = daylightAt(centre.y - horizon.row);
      sheets.forEach((sheet, depth) => {
        const { parallax, tiles, from } = SHEETS[depth];
        const texel = (tiles * tile) / TEXTURE_SIZE;
        const slide = tile * parallax * (horizon ? OUTDOORS.parallax : 1);
        const shift = (position: number): number => depth * tiles * tile * STAGGER - position * slide;
        const y = horizon
          ? height * OUTDOORS.eyeLine + (horizon.row + OUTDOORS.eyeHeight - centre.y) * slide - PLAIN * texel
          : shift(centre.y);
        const top = horizon ? y : 0;
        sheet.sprite.visible = quality.backdropLayers >= from && top < height;
        setSmoothing(sheet.sprite.texture.source, quality.isSmooth);
        if (sheet.sprite.visible)
          sheet.cover({ left: 0, top, width, height: height - top }, { x: shift(centre.x), y }, texel);
      });
    });
  }

  destroy(): void {
    for (const { sky, sheets } of this.backdrops) {
      sky.texture.destroy(true);
      for (const sheet of sheets) sheet.destroy();
    }
    this.container.destroy({ children: true });
  }
}
