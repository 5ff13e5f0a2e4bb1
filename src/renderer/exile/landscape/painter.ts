/**
 * Paints one block of the landscape. Everything depends on the place alone, so blocks meet without a seam.
 */
import { grow, type Area } from '../../../game/core/area.ts';
import { clamp, lerp, nearestApproach, type Point } from '../../../game/core/maths.ts';
import { noise, randomAt } from '../../../game/core/random.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { isWet, OPEN, ROCK } from '../../../game/exile/rules/terrain/tiles.ts';
import { BLACK, css, mix, WHITE } from '../../graphics/colours.ts';
import { createBrush, trace, type Brush } from './canvas.ts';
import { Ground } from './ground.ts';
import { isFloor, outlineOf, type Edge, type Outline } from './outline.ts';
import { drawStonePattern } from './stone/pattern.ts';
import type { Climate, Theme } from './themes.ts';

/** Pixels painted beyond each side, so that filtering at the edge finds the right neighbour. */
export const BLEED = 2;
/** Tiles beyond the block whose edges can still light it. */
const MARGIN = 3;
/** The painter looks at no tile further from the block than this. */
export const REACH: number = MARGIN + 2;
/** Rock starts to darken this far in, and is black by this far. */
const DARKNESS = { from: 0.25, to: 2.1 };
const SAMPLES_IN_A_TILE = 4;
export const WATER_ALPHA = 0.36;
/** Water is painted this far under the rock beside it, whose drawn edge wanders. */
const SEEP = 0.25;
/** It starts this far below its top, where the moving surface is drawn. */
export const WATER_LINE = 0.06;
const BLADES_ON_AN_EDGE = 11;
/** The widths, in tiles, of the bands along a built edge. Half of each falls outside it, and is cut off. */
const TRIM = { shadow: 0.42, frame: 0.32, paint: 0.24, lip: 0.08 };

export interface Painted {
  /** With its bleed. Null if the block is all air. */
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

function stroke(brush: Brush, path: Path2D, width: number, style: string): void {
  brush.lineWidth = width;
  brush.strokeStyle = style;
  brush.stroke(path);
}

export class Painter {
  private readonly stones = new Map<Theme, OffscreenCanvas>();
  private readonly brush: Brush;
  /** For a second theme, where two meet. */
  private readonly spare: Brush;
  private readonly samples: Brush;

  /** `size` is a block's, in tiles. */
  constructor(
    private readonly climate: Climate,
    size: number,
    private readonly pixelsPerTile: number,
  ) {
    this.brush = createBrush(size * pixelsPerTile + 2 * BLEED);
    this.spare = createBrush(size * pixelsPerTile + 2 * BLEED);
    this.samples = createBrush((size + 2) * SAMPLES_IN_A_TILE);
  }

  paint(terrain: Terrain, area: Area): Painted {
    const { brush } = this;
    // One more tile, since the outline probes a little beyond its own area.
    const ground = new Ground(terrain, this.climate.within(grow(area, MARGIN + 1)));
    const { climate } = ground;
    const outline = outlineOf(ground, grow(area, MARGIN));
    const { left, top, width, height } = grow(area, 1);
    const corners = [left, left + width].flatMap((x) => [top, top + height].map((y) => ({ x, y })));
    if (outline.edges.length === 0 && corners.every(({ x, y }) => ground.tile(x, y) === OPEN))
      return { picture: null, edges: [] };
    const shares = corners.map((corner) => climate.sharesAt(corner));
    const present = climate.themes.filter((_, index) => shares.some((share) => share[index] > 0));
    this.begin(brush, area);
    if (present.length === 1) this.paintTheme(brush, area, ground, outline, present[0]);
    else for (const theme of present) this.addShare(brush, area, ground, outline, theme);
    return { picture: brush.canvas.transferToImageBitmap(), edges: outline.edges };
  }

  private begin(brush: Brush, area: Area): void {
    const scale = this.pixelsPerTile;
    brush.reset();
    brush.setTransform(scale, 0, 0, scale, BLEED - area.left * scale, BLEED - area.top * scale);
    brush.lineCap = 'round';
    brush.lineJoin = 'round';
  }

  private addShare(brush: Brush, area: Area, ground: Ground, outline: Outline, theme: Theme): void {
    const { spare } = this;
    const index = ground.climate.themes.indexOf(theme);
    this.begin(spare, area);
    this.paintTheme(spare, area, ground, outline, theme);
    spare.globalCompositeOperation = 'destination-in';
    this.wash(spare, area, BLACK, (point) => ground.climate.sharesAt(point)[index]);
    brush.resetTransform();
    brush.globalCompositeOperation = 'lighter';
    brush.drawImage(spare.canvas, 0, 0);
  }

  private paintTheme(brush: Brush, area: Area, ground: Ground, outline: Outline, theme: Theme): void {
    if (outline.edges.length === 0 && outline.polygons.length > 0) {
      const { left, top, width, height } = grow(area, 1);
      brush.fillStyle = css(theme.deep);
      brush.fillRect(left, top, width, height);
      return;
    }
    const stone = this.stones.get(theme) ?? drawStonePattern(theme.stone, this.pixelsPerTile);
    this.stones.set(theme, stone);
    const pattern = brush.createPattern(stone, 'repeat');
    pattern?.setTransform(new DOMMatrix().scale(1 / this.pixelsPerTile));
    brush.fillStyle = pattern ?? css(theme.stone.dark);
    brush.fill(pathOf(outline.polygons));
    brush.globalCompositeOperation = 'source-atop';
    this.wash(brush, area, theme.deep, (point) => this.darknessAt(ground, point, outline.edges));
    if (theme.stone.style === 'panels') this.paintTrim(brush, theme, outline.edges);
    else this.paintRim(brush, theme, outline.edges);
    brush.globalCompositeOperation = 'destination-over';
    stroke(brush, pathOf(outline.edges.map((edge) => edge.points)), 0.05, css(theme.deep));
    this.paintGrass(brush, theme, outline.edges);
    this.paintWater(brush, ground.terrain, theme, area);
  }

  /** Covers the block with a colour whose strength varies smoothly from place to place. */
  private wash(brush: Brush, area: Area, colour: number, alphaAt: (point: Point) => number): void {
    const { left, top, width, height } = grow(area, 1);
    const side = this.samples.canvas.width;
    const image = this.samples.createImageData(side, side);
    for (let index = 0; index < side * side; index++) {
      const x = left + ((index % side) + 0.5) / SAMPLES_IN_A_TILE;
      const y = top + (Math.floor(index / side) + 0.5) / SAMPLES_IN_A_TILE;
      image.data.set(
        [colour >> 16, (colour >> 8) & 0xff, colour & 0xff, 0xff * alphaAt({ x, y })],
        index * 4,
      );
    }
    this.samples.putImageData(image, 0, 0);
    brush.drawImage(this.samples.canvas, left, top, width, height);
  }

  private darknessAt(ground: Ground, { x, y }: Point, edges: readonly Edge[]): number {
    if (!ground.isRockAt(x, y)) return 0;
    let depth = Infinity;
    for (const { from, to } of edges)
      depth = Math.min(depth, nearestApproach(from.x - x, from.y - y, to.x - from.x, to.y - from.y));
    const share = clamp(
      (depth * (1 + 0.2 * noise(5, x / 1.7, y / 1.7)) - DARKNESS.from) / (DARKNESS.to - DARKNESS.from),
      0,
      1,
    );
    return share * (2 - share);
  }

  /** Nothing grows on metal: it has a frame, and its floors are painted. */
  private paintTrim(brush: Brush, theme: Theme, edges: readonly Edge[]): void {
    const all = pathOf(edges.map((edge) => edge.points));
    stroke(brush, all, TRIM.shadow, css(theme.deep, 0.7));
    stroke(brush, all, TRIM.frame, css(theme.stone.dark));
    stroke(brush, pathOf(edges.filter(isFloor).map((edge) => edge.points)), TRIM.paint, css(theme.moss));
    stroke(brush, all, TRIM.lip, css(theme.rim));
  }

  private paintRim(brush: Brush, theme: Theme, edges: readonly Edge[]): void {
    const all = pathOf(edges.map((edge) => edge.points));
    stroke(brush, all, 0.3, css(theme.rim, 0.13));
    stroke(brush, all, 0.09, css(theme.rim, 0.5));
    const floors = edges.filter(isFloor).map((edge) => edge.points);
    const drips = new Path2D();
    for (const { x, y } of floors.flat()) {
      const length = 0.1 + 0.11 * noise(6, x * 4, y * 4);
      trace(drips, [
        { x, y },
        { x, y: y + length },
      ]);
    }
    stroke(brush, pathOf(floors, { x: 0, y: 0.05 }), 0.3, css(theme.deep, 0.35));
    stroke(brush, drips, 0.13, css(mix(theme.moss, BLACK, 0.4)));
    stroke(brush, pathOf(floors), 0.2, css(mix(theme.moss, BLACK, 0.18)));
    stroke(brush, pathOf(floors), 0.08, css(mix(theme.moss, WHITE, 0.22)));
  }

  private paintGrass(brush: Brush, theme: Theme, edges: readonly Edge[]): void {
    if (theme.grass === 0) return;
    const blades = [new Path2D(), new Path2D()];
    for (const { from, to } of edges.filter((edge) => isFloor(edge) && !edge.isWet)) {
      for (let blade = 0; blade < BLADES_ON_AN_EDGE; blade++) {
        const chance = (seed: number): number =>
          randomAt(seed, from.x * BLADES_ON_AN_EDGE + blade, from.y + to.y);
        const x = lerp(from.x, to.x, (blade + chance(1)) / BLADES_ON_AN_EDGE);
        const y = lerp(from.y, to.y, (blade + chance(1)) / BLADES_ON_AN_EDGE);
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
    stroke(brush, blades[0], 0.024, css(theme.moss));
    stroke(brush, blades[1], 0.03, css(mix(theme.moss, BLACK, 0.4)));
  }

  private paintWater(brush: Brush, terrain: Terrain, theme: Theme, area: Area): void {
    const { left, top, width, height } = grow(area, 1);
    const water = new Path2D();
    for (let row = top; row < top + height; row++) {
      for (let column = left; column < left + width; column++) {
        if (!isWet(terrain.tile(column, row))) continue;
        const seep = (across: number, down: number): number =>
          terrain.tile(column + across, row + down) === ROCK ? SEEP : 0;
        const above = isSurface(terrain, column, row) ? -WATER_LINE : seep(0, -1);
        water.rect(column - seep(-1, 0), row - above, 1 + seep(-1, 0) + seep(1, 0), 1 + above + seep(0, 1));
      }
    }
    brush.fillStyle = css(theme.water, WATER_ALPHA);
    brush.fill(water);
  }
}

export function isSurface(terrain: Terrain, column: number, row: number): boolean {
  const isOpenAbove =
    !terrain.isRockAt(column + 0.5, row - 0.01) && !terrain.isRockAt(column + 0.5, row + 0.01);
  return isWet(terrain.tile(column, row)) && !isWet(terrain.tile(column, row - 1)) && isOpenAbove;
}
