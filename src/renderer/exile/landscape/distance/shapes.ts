/** Shape helpers for the parallax silhouettes. They draw in texels and in greyscale, to be tinted later. */
import type { Area } from '../../../../game/core/area.ts';
import type { Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import { fillBox, fillPolygon, type Context2D } from '../canvas.ts';

/** The width and height of a backdrop texture, in texels. */
export const TEXTURE_SIZE = 1024;
const STEP = 4;
/** Sample coordinates from one edge of the texture to the other. */
export const SAMPLES: readonly number[] = Array.from(
  { length: TEXTURE_SIZE / STEP + 1 },
  (_, index) => index * STEP,
);
export const TONES = { lit: '#fff', plain: '#dcdcdc', shaded: '#b4b4b4', dark: '#8c8c8c' } as const;
const FLANGE = { pitch: 128, length: 10, overhang: 5 };

/** Smooth noise with a period of `TEXTURE_SIZE`. */
export function wave(seed: number, at: number): number {
  return [1, 2, 3, 5, 9, 17].reduce(
    (sum, cycles) =>
      sum + Math.sin(FULL_TURN * ((cycles * at) / TEXTURE_SIZE + randomAt(seed, cycles, 0))) / (cycles + 1),
    0,
  );
}

export function fillBetween(
  canvas2d: Context2D,
  one: readonly Point[],
  other: readonly Point[],
  tone: string,
): void {
  fillPolygon(canvas2d, [...one, ...other.toReversed()], tone);
}

/** Also draws one texture width to the left and right, so that shapes wrap around the edges. */
export function wrapped(canvas2d: Context2D, draw: () => void): void {
  for (const shift of [-TEXTURE_SIZE, 0, TEXTURE_SIZE]) {
    canvas2d.save();
    canvas2d.translate(shift, 0);
    draw();
    canvas2d.restore();
  }
}

/** The pipe runs along the longer side of `area`. */
export function drawPipe(canvas2d: Context2D, area: Area): void {
  const isUpright = area.height > area.width;
  const { left, top, width, height } = isUpright
    ? { left: area.top, top: area.left, width: area.height, height: area.width }
    : area;
  canvas2d.save();
  // Swapping x and y makes the pipe vertical, and keeps its lit side towards the light.
  if (isUpright) canvas2d.transform(0, 1, 1, 0, 0, 0);
  const round = canvas2d.createLinearGradient(0, top, 0, top + height);
  round.addColorStop(0, TONES.shaded);
  round.addColorStop(0.3, TONES.lit);
  round.addColorStop(1, TONES.dark);
  fillBox(canvas2d, { left, top, width, height }, round);
  for (let x = left + FLANGE.pitch / 2; x < left + width; x += FLANGE.pitch) {
    fillBox(canvas2d, { left: x, top, width: FLANGE.length + STEP, height }, TONES.dark);
    fillBox(
      canvas2d,
      { left: x, top: top - FLANGE.overhang, width: FLANGE.length, height: height + 2 * FLANGE.overhang },
      round,
    );
  }
  canvas2d.restore();
}

export function drawWheel(canvas2d: Context2D, { x, y }: Point, radius: number, spokes: number): void {
  canvas2d.beginPath();
  canvas2d.arc(x, y, radius, 0, FULL_TURN);
  for (let spoke = 0; spoke < spokes; spoke++) {
    const angle = (FULL_TURN * spoke) / spokes;
    canvas2d.moveTo(x, y);
    canvas2d.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  canvas2d.lineWidth = radius / spokes;
  canvas2d.strokeStyle = TONES.shaded;
  canvas2d.stroke();
}
