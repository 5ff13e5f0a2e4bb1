import type { Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import type { Brush } from '../canvas.ts';
import { ALONG, drawPipe, drawWheel, fillBetween, SIDE, TONES, wave, wrapped } from './shapes.ts';

const BAYS = 2;
const VAULT = { deck: 150, crown: 215, pier: 34, rise: 210, ring: 16 };
const WEED = { count: 150, longest: 170, width: 5 };
const MAIN = { left: 0, top: 700, width: SIDE, height: 34 };
const RISER = { left: 330, top: 0, width: 22, height: SIDE };
const VALVE = { radius: 34, spokes: 6 };

/** The underside of the vault. */
function soffit(x: number): number {
  const span = SIDE / BAYS;
  const across = ((x % span) - span / 2) / (span / 2 - VAULT.pier);
  return VAULT.crown + VAULT.rise * (1 - Math.sqrt(Math.max(0, 1 - across ** 2)));
}

function drawWeed(brush: Brush, seed: number, heightAt: (x: number) => number): void {
  for (let strand = 0; strand < WEED.count; strand++) {
    const x = SIDE * randomAt(seed, strand, 0);
    // It grows in curtains, with gaps between.
    const length = WEED.longest * randomAt(seed, strand, 1) * Math.max(0, wave(seed, 2 * x));
    const side = (way: number): Point[] =>
      [0, 0.25, 0.5, 0.75, 1].map((share) => ({
        x: x + WEED.width * (way * (1 - share) + 0.6 * Math.sin(strand + FULL_TURN * share)),
        y: heightAt(x) - WEED.width + length * share,
      }));
    fillBetween(brush, side(-1), side(1), TONES.shaded);
  }
}

/** The vaults of a drowned cistern, with its pipes, all hung with weed. */
export function drawArches(brush: Brush, seed: number): void {
  wrapped(brush, () => {
    drawWeed(brush, seed, soffit);
    drawWeed(brush, seed + 1, () => MAIN.top + MAIN.height);
  });
  drawPipe(brush, RISER);
  const under = ALONG.map((x) => ({ x, y: soffit(x) }));
  fillBetween(
    brush,
    ALONG.map((x) => ({ x, y: VAULT.deck + 22 * wave(seed, x) })),
    under,
    TONES.plain,
  );
  fillBetween(
    brush,
    under.map(({ x, y }) => ({ x, y: y - VAULT.ring })),
    under,
    TONES.lit,
  );
  for (let bay = 0; bay <= BAYS; bay++) {
    const side = (way: number): Point[] =>
      ALONG.map((y) => ({
        x: (bay * SIDE) / BAYS + way * VAULT.pier + 7 * wave(seed + Math.sign(way) + (bay % BAYS), y),
        y,
      }));
    fillBetween(brush, side(-1), side(1), TONES.plain);
    fillBetween(brush, side(0.4), side(1), TONES.shaded);
  }
  drawPipe(brush, MAIN);
  drawWheel(
    brush,
    { x: RISER.left + RISER.width / 2, y: MAIN.top + MAIN.height / 2 },
    VALVE.radius,
    VALVE.spokes,
  );
}
