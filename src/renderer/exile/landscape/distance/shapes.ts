/** What the far silhouettes are made of. They are drawn in texels and in greys, to be tinted. */
import type { Area } from '../../../../game/core/area.ts';
import type { Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import { fillBox, fillPolygon, type Brush } from '../canvas.ts';

/** Texels along the side of a sheet. */
export const SIDE = 1024;
const STEP = 4;
/** Places from one side of a sheet to the other. */
export const ALONG: readonly number[] = Array.from({ length: SIDE / STEP + 1 }, (_, index) => index * STEP);
export const TONES = { lit: '#fff', plain: '#dcdcdc', shaded: '#b4b4b4', dark: '#8c8c8c' } as const;
const FLANGE = { pitch: 128, length: 10, overhang: 5 };

/** Smooth, and the same at 0 and at SIDE. */
export function wave(seed: number, at: number): number {
  return [1, 2, 3, 5, 9, 17].reduce(
    (sum, cycles) =>
      sum + Math.sin(FULL_TURN * ((cycles * at) / SIDE + randomAt(seed, cycles, 0))) / (cycles + 1),
    0,
  );
}

export function fillBetween(
  brush: Brush,
  one: readonly Point[],
  other: readonly Point[],
  tone: string,
): void {
  fillPolygon(brush, [...one, ...other.toReversed()], tone);
}

/** Draws again a sheet to either side, so that what crosses an edge comes back in at the other. */
export function wrapped(brush: Brush, draw: () => void): void {
  for (const shift of [-SIDE, 0, SIDE]) {
    brush.save();
    brush.translate(shift, 0);
    draw();
    brush.restore();
  }
}

/** It runs along the longer side of its area. */
export function drawPipe(brush: Brush, area: Area): void {
  const isUpright = area.height > area.width;
  const { left, top, width, height } = isUpright
    ? { left: area.top, top: area.left, width: area.height, height: area.width }
    : area;
  brush.save();
  // Swapping x and y stands it up, and keeps its lit side towards the light.
  if (isUpright) brush.transform(0, 1, 1, 0, 0, 0);
  const round = brush.createLinearGradient(0, top, 0, top + height);
  round.addColorStop(0, TONES.shaded);
  round.addColorStop(0.3, TONES.lit);
  round.addColorStop(1, TONES.dark);
  fillBox(brush, { left, top, width, height }, round);
  for (let x = left + FLANGE.pitch / 2; x < left + width; x += FLANGE.pitch) {
    fillBox(brush, { left: x, top, width: FLANGE.length + STEP, height }, TONES.dark);
    fillBox(
      brush,
      { left: x, top: top - FLANGE.overhang, width: FLANGE.length, height: height + 2 * FLANGE.overhang },
      round,
    );
  }
  brush.restore();
}

export function drawWheel(brush: Brush, { x, y }: Point, radius: number, spokes: number): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, FULL_TURN);
  for (let spoke = 0; spoke < spokes; spoke++) {
    const angle = (FULL_TURN * spoke) / spokes;
    brush.moveTo(x, y);
    brush.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  brush.lineWidth = radius / spokes;
  brush.strokeStyle = TONES.shaded;
  brush.stroke();
}
