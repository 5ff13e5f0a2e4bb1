import type { Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import type { Context2D } from '../canvas.ts';
import { SAMPLES, drawPipe, drawWheel, fillBetween, TEXTURE_SIZE, TONES, wave, wrapped } from './shapes.ts';

const BAYS = 2;
const VAULT = { deck: 150, crown: 215, pier: 34, rise: 210, ring: 16 };
const WEED = { count: 150, longest: 170, width: 5 };
const MAIN = { left: 0, top: 700, width: TEXTURE_SIZE, height: 34 };
const RISER = { left: 330, top: 0, width: 22, height: TEXTURE_SIZE };
const VALVE = { radius: 34, spokes: 6 };

/** The underside of the vault. */
function soffit(x: number): number {
  const span = TEXTURE_SIZE / BAYS;
  const across = ((x % span) - span / 2) / (span / 2 - VAULT.pier);
  return VAULT.crown + VAULT.rise * (1 - Math.sqrt(Math.max(0, 1 - across ** 2)));
}

function drawWeed(canvas2d: Context2D, seed: number, heightAt: (x: number) => number): void {
  for (let strand = 0; strand < WEED.count; strand++) {
    const x = TEXTURE_SIZE * randomAt(seed, strand, 0);
    // Weed grows in clumps, with gaps between.
    const length = WEED.longest * randomAt(seed, strand, 1) * Math.max(0, wave(seed, 2 * x));
    const side = (way: number): Point[] =>
      [0, 0.25, 0.5, 0.75, 1].map((fraction) => ({
        x: x + WEED.width * (way * (1 - fraction) + 0.6 * Math.sin(strand + FULL_TURN * fraction)),
        y: heightAt(x) - WEED.width + length * fraction,
      }));
    fillBetween(canvas2d, side(-1), side(1), TONES.shaded);
  }
}

/** The vaults and pipes of a flooded cistern, with hanging weed. */
export function drawArches(canvas2d: Context2D, seed: number): void {
  wrapped(canvas2d, () => {
    drawWeed(canvas2d, seed, soffit);
    drawWeed(canvas2d, seed + 1, () => MAIN.top + MAIN.height);
  });
  drawPipe(canvas2d, RISER);
  const under = SAMPLES.map((x) => ({ x, y: soffit(x) }));
  fillBetween(
    canvas2d,
    SAMPLES.map((x) => ({ x, y: VAULT.deck + 22 * wave(seed, x) })),
    under,
    TONES.plain,
  );
  fillBetween(
    canvas2d,
    under.map(({ x, y }) => ({ x, y: y - VAULT.ring })),
    under,
    TONES.lit,
  );
  for (let bay = 0; bay <= BAYS; bay++) {
    const side = (way: number): Point[] =>
      SAMPLES.map((y) => ({
        x: (bay * TEXTURE_SIZE) / BAYS + way * VAULT.pier + 7 * wave(seed + Math.sign(way) + (bay % BAYS), y),
        y,
      }));
    fillBetween(canvas2d, side(-1), side(1), TONES.plain);
    fillBetween(canvas2d, side(0.4), side(1), TONES.shaded);
  }
  drawPipe(canvas2d, MAIN);
  drawWheel(
    canvas2d,
    { x: RISER.left + RISER.width / 2, y: MAIN.top + MAIN.height / 2 },
    VALVE.radius,
    VALVE.spokes,
  );
}
