import type { Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import type { Brush } from '../canvas.ts';
import type { Theme } from '../themes.ts';
import { ALONG, fillBetween, SIDE, TONES, wave } from './shapes.ts';

const PILLARS = 2;
const SPIKES = 26;

/** How far the spikes along a shelf reach at a place. */
function spikes(seed: number, x: number, sharpness: number): number {
  const place = ((x % SIDE) / SIDE) * SPIKES;
  const cone = 1 - Math.abs(2 * (place % 1) - 1);
  const height = randomAt(seed, Math.floor(place), 0) ** 3;
  return 200 * height * (cone * sharpness + Math.min(1, Math.sqrt(cone) * 1.15) * (1 - sharpness) * 0.7);
}

/** Pillars and a spiked shelf. */
export function drawSpires(brush: Brush, seed: number, { backdrop }: Theme): void {
  for (let pillar = 0; pillar < PILLARS; pillar++) {
    const middle = ((pillar + 0.3 + 0.4 * randomAt(seed, pillar, 1)) * SIDE) / PILLARS;
    // Thick where it meets the shelf, and waisted between.
    const half = (y: number): number => 20 + 75 * Math.sin((Math.PI * y) / SIDE) ** 6;
    const side = (way: number): Point[] =>
      ALONG.map((y) => ({ x: middle + way * half(y) + 26 * wave(seed + pillar * 2 + way, y), y }));
    fillBetween(brush, side(-1), side(1), TONES.lit);
  }
  const level = (x: number): number => SIDE / 2 + 90 * wave(seed + 7, x);
  fillBetween(
    brush,
    ALONG.map((x) => ({ x, y: level(x) - 36 - 0.8 * spikes(seed + 8, x, backdrop.spikes) })),
    ALONG.map((x) => ({ x, y: level(x) + 36 + spikes(seed + 9, x + SIDE / 3, backdrop.spikes) })),
    TONES.lit,
  );
}
