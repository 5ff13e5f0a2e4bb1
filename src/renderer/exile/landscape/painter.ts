/** Paints one block of the landscape. The result depends only on world position, so blocks tile seamlessly. */
import { grow, type Area } from '../../../game/core/area.ts';
import { clamp, lerp, nearestApproach, type Point } from '../../../game/core/maths.ts';
import { noise, randomAt } from '../../../game/core/random.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { OPEN } from '../../../game/exile/rules/terrain/tiles.ts';
import { BLACK, css, mix, WHITE } from '../../graphics/colours.ts';
import { createContext2D, trace, type Context2D } from './canvas.ts';
import { Ground } from './ground.ts';
import { isFloor, outlineOf, type Edge, type Outline } from './outline.ts';
import { drawStonePattern } from './stone/pattern.ts';
import type { Theme } from './theme-file.ts';
import type { ThemeMap } from './themes.ts';

/** Pixels painted beyond each side, so that filtering at the edge finds the right neighbour. */
export const BLEED = 2;
/** Tiles beyond the block whose edges can still light it. */
const MARGIN = 3;
/** The painter reads no tile further from the block than this. */
export const REACH: number = MARGIN + 2;
/** The depths into rock, in tiles, at which it starts to darken and is fully dark. */
const DARKNESS = { from: 0.15, to: 2.7 };
const SAMPLES_PER_TILE = 4;
const BLADES_PER_EDGE = 11;
/** Stroke widths, in tiles, of the trim along a metal edge. The outer half of each stroke is clipped. */
const TRIM = { shadow: 0.42, frame: 0.32, paint: 0.24, lip: 0.08 };

export interface Painted {
  /** Includes the bleed. Null if the block is all air. */
  readonly picture: ImageBitmap | null;
  /** In and around the block. */
  readonly edges: readonly Edge[];
}

function pathOf(lines: readonly (readonly Point[])[], shift: Point = { x: 0, y: 0 }): Path2D {
  const path = new Path2D();
  for (const points of lines)
    trace(
      path,
      points.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y })),
    );
  return path;
}

function stroke(canvas2d: Context2D, path: Path2D, width: number, style: string): void {
  canvas2d.lineWidth = width;
  canvas2d.strokeStyle = style;
  canvas2d.stroke(path);
}

export class Painter {
  private readonly stones = new Map<Theme, OffscreenCanvas>();
  private readonly canvas2d: Context2D;
  /** A overlay canvas for blending, where themes meet. */
  private readonly overlay: Context2D;
  private readonly samples: Context2D;

  /** `size` is the side of a block, in tiles. */
  constructor(
    private readonly themeMap: ThemeMap,
    size: number,
    private readonly pixelsPerTile: number,
  ) {
    this.canvas2d = createContext2D(size * pixelsPerTile + 2 * BLEED);
    this.overlay = createContext2D(size * pixelsPerTile + 2 * BLEED);
    this.samples = createContext2D((size + 2) * SAMPLES_PER_TILE);
  }

  paint(terrain: Terrain, area: Area): Painted {
    const { canvas2d } = this;
    // One more tile, since the outline probes a little beyond its own area.
    const ground = new Ground(terrain, this.themeMap.within(grow(area, MARGIN + 1)));
    const { themeMap } = ground;
    const outline = outlineOf(ground, grow(area, MARGIN));
    const { left, top, width, height } = grow(area, 1);
    const corners = [left, left + width].flatMap((x) => [top, top + height].map((y) => ({ x, y })));
    if (outline.edges.length === 0 && corners.every(({ x, y }) => ground.tile(x, y) === OPEN))
      return { picture: null, edges: [] };
    const cornerWeights = corners.map((corner) => themeMap.weightsAt(corner));
    const present = themeMap.themes.filter((_, index) =>
      cornerWeights.some((fraction) => fraction[index] > 0),
    );
    this.begin(canvas2d, area);
    if (present.length === 1) this.paintTheme(canvas2d, area, ground, outline, present[0]);
    else for (const theme of present) this.blendTheme(canvas2d, area, ground, outline, theme);
    return { picture: canvas2d.canvas.transferToImageBitmap(), edges: outline.edges };
  }

  private begin(canvas2d: Context2D, area: Area): void {
    const scale = this.pixelsPerTile;
    canvas2d.reset();
    canvas2d.setTransform(scale, 0, 0, scale, BLEED - area.left * scale, BLEED - area.top * scale);
    canvas2d.lineCap = 'round';
    canvas2d.lineJoin = 'round';
  }

  private blendTheme(canvas2d: Context2D, area: Area, ground: Ground, outline: Outline, theme: Theme): void {
    const { overlay } = this;
    const index = ground.themeMap.themes.indexOf(theme);
    this.begin(overlay, area);
    this.paintTheme(overlay, area, ground, outline, theme);
    overlay.globalCompositeOperation = 'destination-in';
    this.fillAlphaField(overlay, area, BLACK, (point) => ground.themeMap.weightsAt(point)[index]);
    canvas2d.resetTransform();
    canvas2d.globalCompositeOperation = 'lighter';
    canvas2d.drawImage(overlay.canvas, 0, 0);
  }

  private paintTheme(canvas2d: Context2D, area: Area, ground: Ground, outline: Outline, theme: Theme): void {
    if (outline.edges.length === 0 && outline.polygons.length > 0) {
      const { left, top, width, height } = grow(area, 1);
      canvas2d.fillStyle = css(theme.deep);
      canvas2d.fillRect(left, top, width, height);
      return;
    }
    const stone = this.stones.get(theme) ?? drawStonePattern(theme.stone, this.pixelsPerTile);
    this.stones.set(theme, stone);
    const pattern = canvas2d.createPattern(stone, 'repeat');
    pattern?.setTransform(new DOMMatrix().scale(1 / this.pixelsPerTile));
    canvas2d.fillStyle = pattern ?? css(theme.stone.dark);
    canvas2d.fill(pathOf(outline.polygons));
    canvas2d.globalCompositeOperation = 'source-atop';
    this.fillAlphaField(canvas2d, area, theme.deep, (point) => this.darknessAt(ground, point, outline.edges));
    if (theme.stone.style === 'panels') this.paintTrim(canvas2d, theme, outline.edges);
    else this.paintRim(canvas2d, theme, outline.edges);
    canvas2d.globalCompositeOperation = 'destination-over';
    stroke(canvas2d, pathOf(outline.edges.map((edge) => edge.points)), 0.05, css(theme.deep));
    this.paintGrass(canvas2d, theme, outline.edges);
  }

  /** Fills the block with a colour whose alpha is sampled on a coarse grid and interpolated. */
  private fillAlphaField(
    canvas2d: Context2D,
    area: Area,
    colour: number,
    alphaAt: (point: Point) => number,
  ): void {
    const { left, top, width, height } = grow(area, 1);
    const side = this.samples.canvas.width;
    const image = this.samples.createImageData(side, side);
    for (let index = 0; index < side * side; index++) {
      const x = left + ((index % side) + 0.5) / SAMPLES_PER_TILE;
      const y = top + (Math.floor(index / side) + 0.5) / SAMPLES_PER_TILE;
      image.data.set(
        [colour >> 16, (colour >> 8) & 0xff, colour & 0xff, 0xff * alphaAt({ x, y })],
        index * 4,
      );
    }
    this.samples.putImageData(image, 0, 0);
    canvas2d.drawImage(this.samples.canvas, left, top, width, height);
  }

  private darknessAt(ground: Ground, { x, y }: Point, edges: readonly Edge[]): number {
    if (!ground.isRockAt(x, y)) return 0;
    let depth = Infinity;
    for (const { from, to } of edges)
      depth = Math.min(depth, nearestApproach(from.x - x, from.y - y, to.x - from.x, to.y - from.y));
    const fraction = clamp(
      (depth * (1 + 0.2 * noise(5, x / 1.7, y / 1.7)) - DARKNESS.from) / (DARKNESS.to - DARKNESS.from),
      0,
      1,
    );
    return fraction * (2 - fraction);
  }

  /** Metal has no moss: it gets a frame, and paint on its floors. */
  private paintTrim(canvas2d: Context2D, theme: Theme, edges: readonly Edge[]): void {
    const all = pathOf(edges.map((edge) => edge.points));
    stroke(canvas2d, all, TRIM.shadow, css(theme.deep, 0.7));
    stroke(canvas2d, all, TRIM.frame, css(theme.stone.dark));
    stroke(canvas2d, pathOf(edges.filter(isFloor).map((edge) => edge.points)), TRIM.paint, css(theme.moss));
    stroke(canvas2d, all, TRIM.lip, css(theme.rim));
  }

  private paintRim(canvas2d: Context2D, theme: Theme, edges: readonly Edge[]): void {
    const all = pathOf(edges.map((edge) => edge.points));
    stroke(canvas2d, all, 0.3, css(theme.rim, 0.1));
    stroke(canvas2d, all, 0.07, css(theme.rim, 0.4));
    const floors = edges.filter(isFloor).map((edge) => edge.points);
    const drips = new Path2D();
    for (const { x, y } of floors.flat()) {
      const length = 0.1 + 0.11 * noise(6, x * 4, y * 4);
      trace(drips, [
        { x, y },
        { x, y: y + length },
      ]);
    }
    stroke(canvas2d, pathOf(floors, { x: 0, y: 0.05 }), 0.3, css(theme.deep, 0.35));
    stroke(canvas2d, drips, 0.09, css(mix(theme.moss, BLACK, 0.55), 0.7));
    stroke(canvas2d, pathOf(floors), 0.13, css(mix(theme.moss, BLACK, 0.3)));
    stroke(canvas2d, pathOf(floors), 0.05, css(mix(theme.moss, WHITE, 0.15)));
  }

  private paintGrass(canvas2d: Context2D, theme: Theme, edges: readonly Edge[]): void {
    if (theme.grass === 0) return;
    const blades = [new Path2D(), new Path2D()];
    for (const { from, to } of edges.filter((edge) => isFloor(edge) && !edge.isWet)) {
      for (let blade = 0; blade < BLADES_PER_EDGE; blade++) {
        const chance = (seed: number): number =>
          randomAt(seed, from.x * BLADES_PER_EDGE + blade, from.y + to.y);
        const x = lerp(from.x, to.x, (blade + chance(1)) / BLADES_PER_EDGE);
        const y = lerp(from.y, to.y, (blade + chance(1)) / BLADES_PER_EDGE);
        const height = theme.grass * (0.3 + chance(2)) * (1 + noise(7, x * 0.8, y * 0.8));
        blades[blade % 2].moveTo(x, y + 0.14);
        blades[blade % 2].quadraticCurveTo(
          x,
          y - height / 2,
          x + (chance(3) - 0.5 + theme.wind) * height,
          y - height,
        );
      }
    }
    stroke(canvas2d, blades[0], 0.024, css(theme.moss));
    stroke(canvas2d, blades[1], 0.03, css(mix(theme.moss, BLACK, 0.4)));
  }
}
