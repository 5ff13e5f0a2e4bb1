/** Riveted metal, on a regular grid. All lengths are in tiles. */
import { grow, type Area } from '../../../../game/core/area.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { BLACK, css, mix, WHITE } from '../../../graphics/colours.ts';
import { fillBox, fillDisc, type Brush } from '../canvas.ts';
import type { Stone } from '../themes.ts';
import { STONE_PERIOD } from './period.ts';

const SEAM = 0.018;
const BEVEL = 0.025;
const RIVET = { inset: 0.11, radius: 0.028, pitch: 0.4 };
const RECESS_INSET = 0.22;
const SLAT_PITCH = 0.11;
const STAIN = { width: 0.07, length: 0.55, alpha: 0.3 };
/** The shares of panels that are painted, louvred and recessed. */
const ODDS = { painted: 0.2, louvred: 0.16, recessed: 0.3 };

/** `relief` is 1 for a plate that stands proud, and -1 for one that is sunk. */
function drawPlate(brush: Brush, area: Area, colour: number, relief: number): void {
  const { left, top, width, height } = area;
  const edges = [css(mix(colour, WHITE, 0.25)), css(mix(colour, BLACK, 0.5))];
  const [near, far] = relief > 0 ? edges : edges.toReversed();
  const face = brush.createLinearGradient(left, top, left + width / 2, top + height);
  face.addColorStop(0, css(colour));
  face.addColorStop(1, css(mix(colour, BLACK, 0.25)));
  fillBox(brush, area, far);
  fillBox(brush, { left, top, width: width - BEVEL, height: height - BEVEL }, near);
  fillBox(brush, grow(area, -BEVEL), face);
}

function drawRivets(brush: Brush, panel: Area, stone: Stone, chance: (seed: number) => number): void {
  const { left, top, width, height } = grow(panel, -RIVET.inset);
  const gaps = Math.max(1, Math.round(width / RIVET.pitch));
  for (let rivet = 0; rivet <= gaps; rivet++) {
    const x = left + (width * rivet) / gaps;
    const length = Math.min(height, STAIN.length) * chance(10 + rivet) ** 3;
    const rust = brush.createLinearGradient(0, top, 0, top + length);
    rust.addColorStop(0, css(stone.crack, STAIN.alpha));
    rust.addColorStop(1, css(stone.crack, 0));
    fillBox(brush, { left: x - STAIN.width / 2, top, width: STAIN.width, height: length }, rust);
    for (const y of [top, top + height]) {
      fillDisc(brush, { x: x + SEAM / 2, y: y + SEAM }, RIVET.radius + SEAM / 2, css(stone.crack, 0.7));
      fillDisc(brush, { x, y }, RIVET.radius, css(mix(stone.light, WHITE, 0.25)));
    }
  }
}

function drawPanel(brush: Brush, panel: Area, stone: Stone, chance: (seed: number) => number): void {
  const metal = mix(stone.dark, stone.light, chance(1));
  const colour = chance(2) < ODDS.painted ? mix(stone.accent, metal, chance(1) / 4) : metal;
  drawPlate(brush, panel, colour, 1);
  drawRivets(brush, panel, stone, chance);
  if (chance(3) > ODDS.louvred + ODDS.recessed) return;
  const recess = grow(panel, -RECESS_INSET);
  drawPlate(brush, recess, mix(colour, BLACK, 0.15), -1);
  if (chance(3) > ODDS.louvred) return;
  const slats = grow(recess, -2 * BEVEL);
  for (let top = slats.top; top < slats.top + slats.height; top += SLAT_PITCH)
    fillBox(brush, { ...slats, top, height: SLAT_PITCH / 2 }, css(stone.crack));
}

export function drawPanels(brush: Brush, stone: Stone): void {
  const [columns, rows] = stone.size.map((size) => Math.round(STONE_PERIOD / size));
  const [width, height] = [STONE_PERIOD / columns, STONE_PERIOD / rows];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = { left: column * width, top: row * height, width, height };
      drawPanel(brush, grow(cell, -SEAM), stone, (seed) => randomAt(seed, column, row));
    }
  }
}
