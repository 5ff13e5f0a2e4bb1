/** Draws a theme's stone as a pattern that repeats without a seam. */
import { Delaunay } from 'd3-delaunay';
import { lerp, type Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import { BLACK, css, mix, WHITE } from '../../graphics/colours.ts';
import { createBrush, trace, type Brush } from './canvas.ts';
import type { Stone } from './themes.ts';

/** In tiles. */
export const STONE_PERIOD = 8;
const CRACK_WIDTH = 0.022;
const BEVEL = 0.035;
/** Cells drawn beyond each side, so that those on the edge come out whole. */
const SPARE = 3;

function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

function drawStone(brush: Brush, stone: Stone, corners: readonly Point[], shade: number): void {
  const centre = {
    x: corners.reduce((sum, { x }) => sum + x, 0) / corners.length,
    y: corners.reduce((sum, { y }) => sum + y, 0) / corners.length,
  };
  // Stroked with a round join after shrinking by as much, a polygon comes out with rounded corners.
  const inset = (by: number, shift: number): Point[] =>
    corners.map(({ x, y }) => {
      const share = Math.min(0.8, by / Math.hypot(x - centre.x, y - centre.y));
      return { x: lerp(x, centre.x, share) + shift, y: lerp(y, centre.y, share) + shift };
    });
  const fill = (points: Point[], style: string | CanvasGradient): void => {
    brush.beginPath();
    trace(brush, points);
    brush.closePath();
    brush.fillStyle = brush.strokeStyle = style;
    brush.fill();
    brush.stroke();
  };
  const colour = mix(stone.dark, stone.light, shade);
  const face = brush.createLinearGradient(centre.x - 0.3, centre.y - 0.3, centre.x + 0.3, centre.y + 0.4);
  face.addColorStop(0, css(colour));
  face.addColorStop(1, css(mix(colour, stone.dark, 0.6)));
  const margin = CRACK_WIDTH + stone.round * 0.62;
  brush.lineJoin = 'round';
  brush.lineWidth = stone.round;
  fill(inset(margin, 0), css(mix(colour, BLACK, 0.35)));
  fill(inset(margin + BEVEL / 2, -BEVEL / 2), css(mix(colour, WHITE, 0.16)));
  fill(inset(margin + BEVEL, -BEVEL / 6), face);
}

export function drawStonePattern(stone: Stone, pixelsPerTile: number): OffscreenCanvas {
  const brush = createBrush(STONE_PERIOD * pixelsPerTile);
  const [columns, rows] = stone.size.map((size) => Math.round(STONE_PERIOD / size));
  // A lean must carry each stone a whole number of rows in one period, or the pattern would not repeat.
  const leanRows = Math.round(stone.tilt * rows);
  const cells: { column: number; row: number; at: [number, number] }[] = [];
  for (let across = -SPARE; across < columns + SPARE; across++) {
    for (let down = -SPARE - leanRows; down < rows + SPARE + leanRows; down++) {
      const column = wrap(across, columns);
      const row = wrap(down + Math.floor(across / columns) * leanRows, rows);
      cells.push({ column, row, at: [across + randomAt(1, column, row), down + randomAt(2, column, row)] });
    }
  }
  const voronoi = Delaunay.from(cells.map(({ at }) => at)).voronoi([
    -SPARE,
    -SPARE - leanRows,
    columns + SPARE,
    rows + SPARE + leanRows,
  ]);
  brush.scale(pixelsPerTile, pixelsPerTile);
  brush.fillStyle = css(stone.crack);
  brush.fillRect(0, 0, STONE_PERIOD, STONE_PERIOD);
  for (const polygon of voronoi.cellPolygons()) {
    const { column, row } = cells[polygon.index];
    const corners = polygon.slice(1).map(([x, y]) => ({
      x: (x / columns) * STONE_PERIOD,
      y: ((y + (x / columns) * leanRows) / rows) * STONE_PERIOD,
    }));
    drawStone(brush, stone, corners, randomAt(3, column, row));
  }
  return brush.canvas;
}
