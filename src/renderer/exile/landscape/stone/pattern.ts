/** Draws a theme's stone as a pattern that repeats without a seam. */
import { css } from '../../../graphics/colours.ts';
import { createBrush, type Brush } from '../canvas.ts';
import type { Stone } from '../themes.ts';
import { drawCells } from './cells.ts';
import { drawBlock, drawCobble, drawShard } from './faces.ts';
import { drawPanels } from './panels.ts';
import { STONE_PERIOD } from './period.ts';
import { drawBeds, drawStrata } from './sediment.ts';

/** Each draws in tiles, over the colour of the cracks. */
const STYLES: Record<Stone['style'], (brush: Brush, stone: Stone) => void> = {
  blocks: (brush, stone) => drawCells(brush, stone, drawBlock),
  cobbles: (brush, stone) => drawCells(brush, stone, drawCobble),
  glass: (brush, stone) => drawCells(brush, stone, drawShard),
  strata: drawStrata,
  beds: drawBeds,
  panels: drawPanels,
};

export function drawStonePattern(stone: Stone, pixelsPerTile: number): OffscreenCanvas {
  const brush = createBrush(STONE_PERIOD * pixelsPerTile);
  brush.scale(pixelsPerTile, pixelsPerTile);
  brush.fillStyle = css(stone.crack);
  brush.fillRect(0, 0, STONE_PERIOD, STONE_PERIOD);
  STYLES[stone.style](brush, stone);
  return brush.canvas;
}
