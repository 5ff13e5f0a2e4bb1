/** Riveted metal, on a regular grid. All lengths are in tiles. */
import { grow, type Area } from '../../../../game/core/area.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { BLACK, css, mix, WHITE } from '../../../graphics/colours.ts';
import { fillBox, fillDisc, type Context2D } from '../canvas.ts';
import type { Stone } from '../theme-file.ts';
import { STONE_PERIOD } from './period.ts';

const SEAM = 0.018;
const BEVEL = 0.025;
const RIVET = { inset: 0.11, radius: 0.028, pitch: 0.4 };
const RECESS_INSET = 0.22;
const SLAT_PITCH = 0.11;
const STAIN = { width: 0.07, length: 0.55, alpha: 0.3 };
/** The fractions of panels that are painted, louvred and recessed. */
const ODDS = { painted: 0.2, louvred: 0.16, recessed: 0.3 };

/** `relief` is 1 for a raised plate, and -1 for a sunken one. */
function drawPlate(canvas2d: Context2D, area: Area, colour: number, relief: number): void {
  const { left, top, width, height } = area;
  const edges = [css(mix(colour, WHITE, 0.25)), css(mix(colour, BLACK, 0.5))];
  const [near, far] = relief > 0 ? edges : edges.toReversed();
  const face = canvas2d.createLinearGradient(left, top, left + width / 2, top + height);
  face.addColorStop(0, css(colour));
  face.addColorStop(1, css(mix(colour, BLACK, 0.25)));
  fillBox(canvas2d, area, far);
  fillBox(canvas2d, { left, top, width: width - BEVEL, height: height - BEVEL }, near);
  fillBox(canvas2d, grow(area, -BEVEL), face);
}

function drawRivets(canvas2d: Context2D, panel: Area, stone: Stone, chance: (seed: number) => number): void {
  const { left, top, width, height } = grow(panel, -RIVET.inset);
  const gaps = Math.max(1, Math.round(width / RIVET.pitch));
  for (let rivet = 0; rivet <= gaps; rivet++) {
    const x = left + (width * rivet) / gaps;
    const length = Math.min(height, STAIN.length) * chance(10 + rivet) ** 3;
    const rust = canvas2d.createLinearGradient(0, top, 0, top + length);
    rust.addColorStop(0, css(stone.crack, STAIN.alpha));
    rust.addColorStop(1, css(stone.crack, 0));
    fillBox(canvas2d, { left: x - STAIN.width / 2, top, width: STAIN.width, height: length }, rust);
    for (const y of [top, top + height]) {
      fillDisc(canvas2d, { x: x + SEAM / 2, y: y + SEAM }, RIVET.radius + SEAM / 2, css(stone.crack, 0.7));
      fillDisc(canvas2d, { x, y }, RIVET.radius, css(mix(stone.light, WHITE, 0.25)));
    }
  }
}

function drawPanel(canvas2d: Context2D, panel: Area, stone: Stone, chance: (seed: number) => number): void {
  const metal = mix(stone.dark, stone.light, chance(1));
  const colour = chance(2) < ODDS.painted ? mix(stone.accent, metal, chance(1) / 4) : metal;
  drawPlate(canvas2d, panel, colour, 1);
  drawRivets(canvas2d, panel, stone, chance);
  if (chance(3) > ODDS.louvred + ODDS.recessed) return;
  const recess = grow(panel, -RECESS_INSET);
  drawPlate(canvas2d, recess, mix(colour, BLACK, 0.15), -1);
  if (chance(3) > ODDS.louvred) return;
  const slats = grow(recess, -2 * BEVEL);
  for (let top = slats.top; top < slats.top + slats.height; top += SLAT_PITCH)
    fillBox(canvas2d, { ...slats, top, height: SLAT_PITCH / 2 }, css(stone.crack));
}

export function drawPanels(canvas2d: Context2D, stone: Stone): void {
  const [columns, rows] = stone.size.map((size) => Math.round(STONE_PERIOD / size));
  const [width, height] = [STONE_PERIOD / columns, STONE_PERIOD / rows];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = { left: column * width, top: row * height, width, height };
      drawPanel(canvas2d, grow(cell, -SEAM), stone, (seed) => randomAt(seed, column, row));
    }
  }
}
