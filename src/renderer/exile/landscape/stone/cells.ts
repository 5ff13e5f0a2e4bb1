/** Divides the pattern into irregular stones (Voronoi cells). */
import { Delaunay } from 'd3-delaunay';
import { wrap } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import type { Context2D } from '../canvas.ts';
import type { Stone } from '../theme-file.ts';
import type { Face } from './faces.ts';
import { STONE_PERIOD } from './period.ts';

/** Cells drawn beyond each side, so that those on the edge come out whole. */
const SPARE = 3;

export function drawCells(canvas2d: Context2D, stone: Stone, drawFace: Face): void {
  const [columns, rows] = stone.size.map((size) => Math.round(STONE_PERIOD / size));
  // The tilt must shift the stones by a whole number of rows per period, or the pattern would not tile.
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
  for (const polygon of voronoi.cellPolygons()) {
    const { column, row } = cells[polygon.index];
    const corners = polygon.slice(1).map(([x, y]) => ({
      x: (x / columns) * STONE_PERIOD,
      y: ((y + (x / columns) * leanRows) / rows) * STONE_PERIOD,
    }));
    drawFace(canvas2d, stone, corners, randomAt(3, column, row));
  }
}
