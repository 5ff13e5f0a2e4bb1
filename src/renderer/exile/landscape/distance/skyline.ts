import type { CanvasSource } from 'pixi.js';
import { WHITE } from '../../../graphics/colours.ts';
import { createBrush, type Brush } from '../canvas.ts';
import { drawStonePattern } from '../stone/pattern.ts';
import { STONE_PERIOD } from '../stone/period.ts';
import type { Theme } from '../themes.ts';
import { sourceOf } from './source.ts';
import { drawArches } from './arches.ts';
import { drawFlutes } from './flutes.ts';
import { drawGirders } from './girders.ts';
import { drawMesas } from './mesas.ts';
import { drawRoots } from './roots.ts';
import { SIDE } from './shapes.ts';
import { drawSpires } from './spires.ts';

interface Skyline {
  readonly draw: (brush: Brush, seed: number, theme: Theme) => void;
  /** How strongly the region's own stone shows on it. */
  readonly stone: number;
}

const SKYLINES: Record<Theme['backdrop']['style'], Skyline> = {
  spires: { draw: drawSpires, stone: 0.75 },
  mesas: { draw: drawMesas, stone: 0 },
  arches: { draw: drawArches, stone: 0.35 },
  flutes: { draw: drawFlutes, stone: 0.18 },
  roots: { draw: drawRoots, stone: 0 },
  girders: { draw: drawGirders, stone: 0 },
};
/** In grey, so that the tint still decides the colour. */
const GREYS = { light: WHITE, accent: WHITE, dark: 0xc4c4c4, crack: 0x8c8c8c };

/** Pale shapes on nothing, to be tinted. It repeats sideways, and downwards too unless there is a horizon. */
export function drawSkyline(seed: number, theme: Theme): CanvasSource {
  const brush = createBrush(SIDE);
  const { draw, stone } = SKYLINES[theme.backdrop.style];
  draw(brush, seed, theme);
  if (stone > 0) {
    const pattern = drawStonePattern({ ...theme.stone, ...GREYS }, SIDE / STONE_PERIOD / 2);
    brush.globalCompositeOperation = 'source-atop';
    brush.globalAlpha = stone;
    brush.fillStyle = brush.createPattern(pattern, 'repeat') ?? 'white';
    brush.fillRect(0, 0, SIDE, SIDE);
  }
  const source = sourceOf(brush, 'repeat');
  if (theme.horizon) source.style.addressModeV = 'clamp-to-edge';
  return source;
}
