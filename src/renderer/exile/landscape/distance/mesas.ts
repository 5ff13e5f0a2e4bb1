import { clamp, lerp, type Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { css, WHITE } from '../../../graphics/colours.ts';
import { fillBox, fillPolygon, type Brush } from '../canvas.ts';
import { ALONG, SIDE, TONES, wave, wrapped } from './shapes.ts';

/** The plain is this far down the sheet. */
export const PLAIN: number = SIDE / 4;
/** Each is a cliff on a skirt of scree. `at` is a share of the sheet, and `half` is half its top's width. */
const MESAS = [
  { at: 0.1, half: 78, height: 105 },
  { at: 0.225, half: 7, height: 88 },
  { at: 0.43, half: 24, height: 135 },
  { at: 0.48, half: 5, height: 100 },
  { at: 0.72, half: 100, height: 66 },
  { at: 0.69, half: 36, height: 98 },
];
const CLIFF = { run: 9, share: 0.55 };
const SCREE_RUN = 85;
const GULLY = { pitch: 11, width: 5 };
const BANDS = { count: 60, pitch: 9, alpha: 0.22 };
const DUST = { above: 50, below: 110, alpha: 0.5 };

function drawMesa(brush: Brush, seed: number, { at, half, height }: (typeof MESAS)[number]): void {
  const reach = half + SCREE_RUN;
  const profile = (x: number): number => {
    const out = Math.abs(x) - half + 4 * wave(seed, x * 9);
    const share =
      CLIFF.share * clamp(1 - out / CLIFF.run, 0, 1) +
      (1 - CLIFF.share) * clamp(1 - out / SCREE_RUN, 0, 1) ** 2;
    return PLAIN + GULLY.pitch - share * (height + 3 * wave(seed + 1, x * 5));
  };
  const part = (from: number, to: number, tone: string): void => {
    const top = Array.from({ length: Math.ceil(to - from) + 1 }, (_, step) => from + step);
    const foot = [to, from].map((x) => ({ x: at * SIDE + x, y: PLAIN + GULLY.pitch }));
    fillPolygon(brush, [...top.map((x) => ({ x: at * SIDE + x, y: profile(x) })), ...foot], tone);
  };
  part(-reach, reach, TONES.plain);
  part(half / 2, reach, TONES.shaded);
  for (let x = -half; x < half; x += GULLY.pitch) {
    const chance = randomAt(seed, x, 0);
    const left = at * SIDE + x + chance * GULLY.width;
    const top = profile(left - at * SIDE) + 2;
    const tip = { x: left, y: top + height * lerp(0.2, CLIFF.share, chance) };
    fillPolygon(
      brush,
      [{ x: left, y: top }, { x: left + GULLY.width, y: top }, tip],
      x < half / 2 ? TONES.shaded : TONES.dark,
    );
  }
}

/** Flat-topped hills on a plain, with nothing above them and solid ground below. */
export function drawMesas(brush: Brush, seed: number): void {
  wrapped(brush, () => MESAS.forEach((mesa, index) => drawMesa(brush, seed + index, mesa)));
  const dunes = ALONG.map((x) => ({ x, y: PLAIN + 9 * wave(seed, x) }));
  fillPolygon(brush, [...dunes, { x: SIDE, y: SIDE }, { x: 0, y: SIDE }], TONES.plain);
  brush.globalCompositeOperation = 'source-atop';
  // Dust lies along the plain, which parts each range from the one in front.
  const dust = brush.createLinearGradient(0, PLAIN - DUST.above, 0, PLAIN + DUST.below);
  dust.addColorStop(0, css(WHITE, 0));
  dust.addColorStop(0.4, css(WHITE, DUST.alpha));
  dust.addColorStop(1, TONES.dark);
  fillBox(brush, { left: 0, top: 0, width: SIDE, height: SIDE }, dust);
  for (let band = 0; band < BANDS.count; band++) {
    const chance = randomAt(seed, band, 1);
    const edge = (side: number): Point[] =>
      ALONG.map((x) => ({ x, y: PLAIN / 2 + band * BANDS.pitch + side * chance + 3 * wave(band + side, x) }));
    brush.globalAlpha = BANDS.alpha * chance;
    fillPolygon(
      brush,
      [...edge(0), ...edge(BANDS.pitch / 2).toReversed()],
      band % 2 ? TONES.dark : TONES.lit,
    );
  }
}
