import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import { FULL_TURN } from '../../../game/core/trig.ts';
import { css, mix, WHITE } from '../../graphics/colours.ts';
import type { QualityLevel } from '../../graphics/quality.ts';
import { Sheet } from '../../graphics/sheet.ts';
import { TILE } from '../units.ts';
import { createBrush, trace } from './canvas.ts';
import { drawStonePattern, STONE_PERIOD } from './stone.ts';
import type { Climate, Stone, Theme } from './themes.ts';

/** Texels along the side of a sheet. */
const SIDE = 1024;
const STEP = 4;
/**
 * From the back. A further sheet moves less, is smaller and is paler. `from` is the least quality that shows
 * it.
 */
const SHEETS = [
  { parallax: 0.15, tiles: 13, haze: 0.8, from: 3 },
  { parallax: 0.3, tiles: 19, haze: 0.55, from: 1 },
  { parallax: 0.52, tiles: 26, haze: 0.3, from: 2 },
];
const PILLARS = 2;
const SPIKES = 26;

/** Smooth, and the same at 0 and at SIDE. */
function wave(seed: number, at: number): number {
  return [1, 2, 3, 5, 9, 17].reduce(
    (sum, cycles) =>
      sum + Math.sin(FULL_TURN * ((cycles * at) / SIDE + randomAt(seed, cycles, 0))) / (cycles + 1),
    0,
  );
}

/** How far the spikes along a shelf reach at a place. */
function spikes(seed: number, x: number, sharpness: number): number {
  const place = ((x % SIDE) / SIDE) * SPIKES;
  const cone = 1 - Math.abs(2 * (place % 1) - 1);
  const height = randomAt(seed, Math.floor(place), 0) ** 3;
  return 200 * height * (cone * sharpness + Math.min(1, Math.sqrt(cone) * 1.15) * (1 - sharpness) * 0.7);
}

/** White pillars and a spiked shelf on nothing, to be tinted. It repeats both ways. */
function drawSheet(seed: number, sharpness: number, stone: Stone): CanvasSource {
  const brush = createBrush(SIDE);
  const along = Array.from({ length: SIDE / STEP + 1 }, (_, index) => index * STEP);
  const fill = (one: Point[], other: Point[]): void => {
    brush.beginPath();
    trace(brush, [...one, ...other.toReversed()]);
    brush.fill();
  };
  brush.fillStyle = 'white';
  for (let pillar = 0; pillar < PILLARS; pillar++) {
    const middle = ((pillar + 0.3 + 0.4 * randomAt(seed, pillar, 1)) * SIDE) / PILLARS;
    // Thick where it meets the shelf, and waisted between.
    const half = (y: number): number => 20 + 75 * Math.sin((Math.PI * y) / SIDE) ** 6;
    const side = (way: number): Point[] =>
      along.map((y) => ({ x: middle + way * half(y) + 26 * wave(seed + pillar * 2 + way, y), y }));
    fill(side(-1), side(1));
  }
  const level = (x: number): number => SIDE / 2 + 90 * wave(seed + 7, x);
  fill(
    along.map((x) => ({ x, y: level(x) - 36 - 0.8 * spikes(seed + 8, x, sharpness) })),
    along.map((x) => ({ x, y: level(x) + 36 + spikes(seed + 9, x + SIDE / 3, sharpness) })),
  );
  // The region's own stone, faintly, and in grey so that the tint still decides the colour.
  const pattern = drawStonePattern(
    { ...stone, light: WHITE, dark: 0xc4c4c4, crack: 0x8c8c8c },
    SIDE / STONE_PERIOD / 2,
  );
  brush.globalCompositeOperation = 'source-atop';
  brush.globalAlpha = 0.75;
  brush.fillStyle = brush.createPattern(pattern, 'repeat') ?? 'white';
  brush.fillRect(0, 0, SIDE, SIDE);
  return new CanvasSource({ resource: brush.canvas, addressMode: 'repeat' });
}

function drawSky({ sky }: Theme): Texture {
  const brush = createBrush(1, 128);
  const gradient = brush.createLinearGradient(0, 0, 0, brush.canvas.height);
  gradient.addColorStop(0, css(sky[0]));
  gradient.addColorStop(0.7, css(sky[1]));
  gradient.addColorStop(1, css(mix(sky[0], sky[1], 0.6)));
  brush.fillStyle = gradient;
  brush.fillRect(0, 0, 1, brush.canvas.height);
  return new Texture({ source: new CanvasSource({ resource: brush.canvas }) });
}

/** The average colour of the distance. */
export function airOf({ sky }: Theme): number {
  return mix(sky[0], sky[1], 0.55);
}

/** The distance behind a cave: a glow, and sheets of far rock that slide at their own speeds. */
export class Backdrop {
  readonly container = new Container();
  private readonly skies: Sprite[];
  private readonly sheets: Sheet[][];

  constructor(private readonly climate: Climate) {
    this.skies = climate.themes.map((theme) => this.container.addChild(new Sprite(drawSky(theme))));
    this.sheets = climate.themes.map((theme, index) => {
      const { backdrop, stone } = theme;
      const source = drawSheet(20 * index + 1, backdrop.spikes, stone);
      const air = airOf(theme);
      return SHEETS.map(({ haze }) => {
        const sheet = new Sheet(source);
        this.container.addChild(sheet.sprite).tint = mix(backdrop.colour, air, haze);
        return sheet;
      });
    });
  }

  /** `centre` is in tiles, the size in CSS pixels, and `scale` turns game pixels into those. */
  draw(centre: Point, width: number, height: number, scale: number, quality: QualityLevel): void {
    let covered = 0;
    this.climate.sharesAt(centre).forEach((share, index) => {
      covered += share;
      this.skies[index].visible = share > 0 && quality.hasHaze;
      this.skies[index].alpha = share / covered;
      this.skies[index].setSize(width, height);
      this.sheets[index].forEach((sheet, depth) => {
        const { parallax, tiles, from } = SHEETS[depth];
        const period = tiles * TILE * scale;
        const shift = (position: number): number =>
          depth * period * 0.37 - position * TILE * scale * parallax;
        sheet.sprite.visible = share > 0 && quality.backdropLayers >= from;
        sheet.sprite.alpha = share;
        sheet.cover(
          { left: 0, top: 0, width, height },
          { x: shift(centre.x), y: shift(centre.y) },
          period / SIDE,
        );
      });
    });
  }

  destroy(): void {
    this.container.destroy({ children: true, texture: true, textureSource: true });
  }
}
