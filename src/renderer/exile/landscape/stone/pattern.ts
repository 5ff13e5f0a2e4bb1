/** Draws a theme's stone as a seamless tiling pattern. */
import { css } from '../../../graphics/colours.ts';
import { createContext2D, type Context2D } from '../canvas.ts';
import type { Stone } from '../theme-file.ts';
import { drawCells } from './cells.ts';
import { drawBlock, drawCobble, drawShard } from './faces.ts';
import { drawPanels } from './panels.ts';
import { STONE_PERIOD } from './period.ts';
import { drawBeds, drawStrata } from './sediment.ts';

/** Each draws in tile units, over a background of the crack colour. */
const STYLES: Record<Stone['style'], (canvas2d: Context2D, stone: Stone) => void> = {
  blocks(canvas2d, stone) {
    drawCells(canvas2d, stone, drawBlock);
    // A faint second scale breaks up the large facets.
    canvas2d.globalAlpha = 0.2;
    drawCells(canvas2d, { ...stone, size: [stone.size[0] * 0.4, stone.size[1] * 0.4], round: 0 }, drawBlock);
  },
  cobbles: (canvas2d, stone) => drawCells(canvas2d, stone, drawCobble),
  glass: (canvas2d, stone) => drawCells(canvas2d, stone, drawShard),
  strata: drawStrata,
  beds: drawBeds,
  panels: drawPanels,
};

export function drawStonePattern(stone: Stone, pixelsPerTile: number): OffscreenCanvas {
  const canvas2d = createContext2D(STONE_PERIOD * pixelsPerTile);
  canvas2d.scale(pixelsPerTile, pixelsPerTile);
  canvas2d.fillStyle = css(stone.crack);
  canvas2d.fillRect(0, 0, STONE_PERIOD, STONE_PERIOD);
  STYLES[stone.style](canvas2d, stone);
  return canvas2d.canvas;
}
