import type { Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import type { Brush } from '../canvas.ts';
import { ALONG, fillBetween, SIDE, TONES, wave } from './shapes.ts';

/** `at` is a share of the sheet, and `half` is half the width at the waist. */
const COLUMNS = [
  { at: 0.12, half: 44, flutes: 7 },
  { at: 0.26, half: 14, flutes: 3 },
  { at: 0.58, half: 32, flutes: 6 },
  { at: 0.84, half: 20, flutes: 4 },
];
/** A hard bed that the wind has left standing out, as a share of the width. A higher power is thinner. */
const COLLARS = [
  { swell: 0.7, power: 10 },
  { swell: 0.45, power: 900 },
];
const WANDER = 2;
/** How much of each flute is groove. */
const GROOVE = 0.4;

/** Tall columns, carved into flutes by the wind. */
export function drawFlutes(brush: Brush, seed: number): void {
  COLUMNS.forEach(({ at, half, flutes }, column) => {
    const widthAt = (y: number): number =>
      COLLARS.reduce(
        (sum, { swell, power }) =>
          sum + half * swell * Math.cos((FULL_TURN / 2) * (y / SIDE + randomAt(seed, column, 0))) ** power,
        half + (WANDER / 2) * wave(seed + column, 2 * y),
      );
    // Even steps round the column crowd together at its sides, which makes it look round.
    const line = (flute: number): Point[] =>
      ALONG.map((y) => ({
        x:
          at * SIDE +
          WANDER * wave(seed - column, y) -
          widthAt(y) * Math.cos(((FULL_TURN / 2) * flute) / flutes),
        y,
      }));
    fillBetween(brush, line(0), line(flutes), TONES.shaded);
    for (let flute = 0; flute < flutes; flute++) {
      const isLit = flute < flutes / 2;
      fillBetween(brush, line(flute), line(flute + 1 - GROOVE), isLit ? TONES.lit : TONES.plain);
      if (!isLit) fillBetween(brush, line(flute + 1 - GROOVE), line(flute + 1), TONES.dark);
    }
  });
}
