import type { Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import type { Context2D } from '../canvas.ts';
import { SAMPLES, fillBetween, TEXTURE_SIZE, TONES, wave } from './shapes.ts';

/** `at` is a fraction of the texture's width, and `half` is the half-width at the narrowest point. */
const COLUMNS = [
  { at: 0.12, half: 44, flutes: 7 },
  { at: 0.26, half: 14, flutes: 3 },
  { at: 0.58, half: 32, flutes: 6 },
  { at: 0.84, half: 20, flutes: 4 },
];
/** Bulges of harder rock. `swell` is a fraction of the column's width, and a higher `power` is thinner. */
const COLLARS = [
  { swell: 0.7, power: 10 },
  { swell: 0.45, power: 900 },
];
const WANDER = 2;
/** The fraction of each flute that is groove. */
const GROOVE = 0.4;

/** Tall columns with vertical grooves (flutes), eroded by wind. */
export function drawFlutes(canvas2d: Context2D, seed: number): void {
  COLUMNS.forEach(({ at, half, flutes }, column) => {
    const widthAt = (y: number): number =>
      COLLARS.reduce(
        (sum, { swell, power }) =>
          sum +
          half * swell * Math.cos((FULL_TURN / 2) * (y / TEXTURE_SIZE + randomAt(seed, column, 0))) ** power,
        half + (WANDER / 2) * wave(seed + column, 2 * y),
      );
    // Equal angles around the column project closer together at its sides, which makes it look round.
    const line = (flute: number): Point[] =>
      SAMPLES.map((y) => ({
        x:
          at * TEXTURE_SIZE +
          WANDER * wave(seed - column, y) -
          widthAt(y) * Math.cos(((FULL_TURN / 2) * flute) / flutes),
        y,
      }));
    fillBetween(canvas2d, line(0), line(flutes), TONES.shaded);
    for (let flute = 0; flute < flutes; flute++) {
      const isLit = flute < flutes / 2;
      fillBetween(canvas2d, line(flute), line(flute + 1 - GROOVE), isLit ? TONES.lit : TONES.plain);
      if (!isLit) fillBetween(canvas2d, line(flute + 1 - GROOVE), line(flute + 1), TONES.dark);
    }
  });
}
