import { clamp, lerp, type Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { css, WHITE } from '../../../graphics/colours.ts';
import { fillBox, fillPolygon, type Context2D } from '../canvas.ts';
import { SAMPLES, TEXTURE_SIZE, TONES, wave, wrapped } from './shapes.ts';

/** The plain's y, in texels. */
export const PLAIN: number = TEXTURE_SIZE / 4;
/** Each is a cliff above a scree slope. `at` is a fraction of the texture's width; `half` is the top's half-width. */
const MESAS = [
  { at: 0.1, half: 78, height: 105 },
  { at: 0.225, half: 7, height: 88 },
  { at: 0.43, half: 24, height: 135 },
  { at: 0.48, half: 5, height: 100 },
  { at: 0.72, half: 100, height: 66 },
  { at: 0.69, half: 36, height: 98 },
];
const CLIFF = { run: 9, fraction: 0.55 };
const SCREE_RUN = 85;
const GULLY = { pitch: 11, width: 5 };
const BANDS = { count: 60, pitch: 9, alpha: 0.22 };
const DUST = { above: 50, below: 110, alpha: 0.5 };

function drawMesa(canvas2d: Context2D, seed: number, { at, half, height }: (typeof MESAS)[number]): void {
  const reach = half + SCREE_RUN;
  const profile = (x: number): number => {
    const out = Math.abs(x) - half + 4 * wave(seed, x * 9);
    const fraction =
      CLIFF.fraction * clamp(1 - out / CLIFF.run, 0, 1) +
      (1 - CLIFF.fraction) * clamp(1 - out / SCREE_RUN, 0, 1) ** 2;
    return PLAIN + GULLY.pitch - fraction * (height + 3 * wave(seed + 1, x * 5));
  };
  const part = (from: number, to: number, tone: string): void => {
    const top = Array.from({ length: Math.ceil(to - from) + 1 }, (_, step) => from + step);
    const foot = [to, from].map((x) => ({ x: at * TEXTURE_SIZE + x, y: PLAIN + GULLY.pitch }));
    fillPolygon(canvas2d, [...top.map((x) => ({ x: at * TEXTURE_SIZE + x, y: profile(x) })), ...foot], tone);
  };
  part(-reach, reach, TONES.plain);
  part(half / 2, reach, TONES.shaded);
  for (let x = -half; x < half; x += GULLY.pitch) {
    const chance = randomAt(seed, x, 0);
    const left = at * TEXTURE_SIZE + x + chance * GULLY.width;
    const top = profile(left - at * TEXTURE_SIZE) + 2;
    const tip = { x: left, y: top + height * lerp(0.2, CLIFF.fraction, chance) };
    fillPolygon(
      canvas2d,
      [{ x: left, y: top }, { x: left + GULLY.width, y: top }, tip],
      x < half / 2 ? TONES.shaded : TONES.dark,
    );
  }
}

/** Flat-topped hills on a plain, with nothing above them and solid ground below. */
export function drawMesas(canvas2d: Context2D, seed: number): void {
  wrapped(canvas2d, () => MESAS.forEach((mesa, index) => drawMesa(canvas2d, seed + index, mesa)));
  const dunes = SAMPLES.map((x) => ({ x, y: PLAIN + 9 * wave(seed, x) }));
  fillPolygon(
    canvas2d,
    [...dunes, { x: TEXTURE_SIZE, y: TEXTURE_SIZE }, { x: 0, y: TEXTURE_SIZE }],
    TONES.plain,
  );
  canvas2d.globalCompositeOperation = 'source-atop';
  // A band of dust along the plain separates each layer of hills from the one in front.
  const dust = canvas2d.createLinearGradient(0, PLAIN - DUST.above, 0, PLAIN + DUST.below);
  dust.addColorStop(0, css(WHITE, 0));
  dust.addColorStop(0.4, css(WHITE, DUST.alpha));
  dust.addColorStop(1, TONES.dark);
  fillBox(canvas2d, { left: 0, top: 0, width: TEXTURE_SIZE, height: TEXTURE_SIZE }, dust);
  for (let band = 0; band < BANDS.count; band++) {
    const chance = randomAt(seed, band, 1);
    const edge = (side: number): Point[] =>
      SAMPLES.map((x) => ({
        x,
        y: PLAIN / 2 + band * BANDS.pitch + side * chance + 3 * wave(band + side, x),
      }));
    canvas2d.globalAlpha = BANDS.alpha * chance;
    fillPolygon(
      canvas2d,
      [...edge(0), ...edge(BANDS.pitch / 2).toReversed()],
      band % 2 ? TONES.dark : TONES.lit,
    );
  }
}
