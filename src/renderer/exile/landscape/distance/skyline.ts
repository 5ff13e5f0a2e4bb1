import type { CanvasSource } from 'pixi.js';
import { BLACK, css } from '../../../graphics/colours.ts';
import { createContext2D, fillBox, type Context2D } from '../canvas.ts';
import type { Theme } from '../theme-file.ts';
import { drawArches } from './arches.ts';
import { drawFlutes } from './flutes.ts';
import { drawGirders } from './girders.ts';
import { drawBasalt, drawCrystals, drawMushrooms, drawPillars } from './growths.ts';
import { drawMesas } from './mesas.ts';
import { drawRoots } from './roots.ts';
import { TEXTURE_SIZE } from './shapes.ts';
import { sourceOf } from './source.ts';

const SKYLINES: Record<Theme['backdrop']['style'], (canvas2d: Context2D, seed: number) => void> = {
  mesas: drawMesas,
  mushrooms: drawMushrooms,
  crystals: drawCrystals,
  basalt: drawBasalt,
  arches: darkened(drawArches),
  flutes: darkened(drawFlutes),
  roots: darkened(drawRoots),
  girders: darkened(drawGirders),
};

/** For shapes that are drawn in pale greys. Behind the play they must be dark, or they would look solid. */
function darkened(draw: (canvas2d: Context2D, seed: number) => void): typeof draw {
  return (canvas2d, seed) => {
    draw(canvas2d, seed);
    canvas2d.globalCompositeOperation = 'source-atop';
    fillBox(canvas2d, { left: 0, top: 0, width: TEXTURE_SIZE, height: TEXTURE_SIZE }, css(BLACK, 0.74));
  };
}

/** Each takes about 10 ms to draw, so all views share them, and they are never destroyed. There is one for each theme. */
const drawn = new Map<string, CanvasSource>();

function drawOnce(key: string, draw: (canvas2d: Context2D) => void): CanvasSource {
  const known = drawn.get(key);
  if (known) return known;
  const canvas2d = createContext2D(TEXTURE_SIZE);
  draw(canvas2d);
  const source = sourceOf(canvas2d, 'repeat');
  drawn.set(key, source);
  return source;
}

/** Greys on transparency, to be tinted. It tiles in x, and also in y unless there is a horizon. */
export function skylineOf({ backdrop: { style, seed }, horizon }: Theme): CanvasSource {
  const source = drawOnce([style, seed, horizon !== undefined].join(), (canvas2d) =>
    SKYLINES[style](canvas2d, seed),
  );
  if (horizon) source.style.addressModeV = 'clamp-to-edge';
  return source;
}

export function farSkyline(): CanvasSource {
  return drawOnce('pillars', drawPillars);
}
