/** The skylines of natural caves. Each shape rises out of the fog, so that the sheet can repeat downwards. */
import { lerp, type Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { css } from '../../../graphics/colours.ts';
import { fillDisc, fillPolygon, strokeLine, type Context2D } from '../canvas.ts';
import { fillBetween, SAMPLES, TEXTURE_SIZE, wave, wrapped } from './shapes.ts';

/** The sheet is tinted, so white is the region's glow, and these are its silhouettes. */
const [DARK, DIM, GLOW] = [0x1c1c1c, 0x484848, 0xffffff];
/** Where each shape's top is, and its size. No two overlap much, and all end within the sheet. */
const PLACES = [
  { x: 210, y: 90, size: 1 },
  { x: 590, y: 250, size: 0.5 },
  { x: 760, y: 560, size: 0.8 },
  { x: 330, y: 700, size: 0.42 },
  { x: 930, y: 130, size: 0.33 },
];

/** Opaque at `top`, and clear by `bottom`. */
function fading(canvas2d: Context2D, colour: number, top: number, bottom: number, alpha = 1): CanvasGradient {
  const gradient = canvas2d.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, css(colour, alpha));
  gradient.addColorStop(0.45, css(colour, 0.7 * alpha));
  gradient.addColorStop(1, css(colour, 0));
  return gradient;
}

function scatter(canvas2d: Context2D, draw: (chance: (a: number, b?: number) => number) => void): void {
  wrapped(canvas2d, () => {
    PLACES.forEach(({ x, y, size }, index) => {
      canvas2d.save();
      canvas2d.translate(x, y);
      canvas2d.scale(index % 2 ? -size : size, size);
      draw((a, b = 0) => randomAt(index, a, b));
      canvas2d.restore();
    });
  });
}

export function drawMushrooms(canvas2d: Context2D): void {
  scatter(canvas2d, (chance) => {
    const stalk = (side: number): Point[] =>
      Array.from({ length: 13 }, (_, step) => ({
        x: side * (11 + step * step * 0.14) + 16 * Math.sin(step / 4),
        y: 60 + step * 42,
      }));
    fillPolygon(canvas2d, [...stalk(-1), ...stalk(1).toReversed()], fading(canvas2d, DARK, 200, 560));
    for (let thread = 0; thread < 26; thread++) {
      const [x, length] = [lerp(-150, 150, chance(1, thread)), lerp(30, 150, chance(2, thread) ** 2)];
      strokeLine(
        canvas2d,
        [
          { x, y: 80 },
          { x, y: 90 + length },
        ],
        1.6,
        css(GLOW, 0.4),
      );
      fillDisc(canvas2d, { x, y: 90 + length }, 2.6, css(GLOW, 0.85));
    }
    canvas2d.rotate(0.16 * (chance(3) - 0.7));
    const gills = canvas2d.createRadialGradient(0, 70, 10, 0, 70, 165);
    gills.addColorStop(0, css(GLOW));
    gills.addColorStop(1, css(0x707070));
    canvas2d.beginPath();
    canvas2d.ellipse(0, 78, 162, 24, 0, 0, 2 * Math.PI);
    canvas2d.fillStyle = gills;
    canvas2d.fill();
    for (let gill = 0; gill <= 40; gill++) {
      const angle = (Math.PI * gill) / 40;
      strokeLine(
        canvas2d,
        [
          { x: 0, y: 70 },
          { x: 162 * Math.cos(angle), y: 78 + 24 * Math.sin(angle) },
        ],
        1.3,
        css(DARK, 0.4),
      );
    }
    canvas2d.fillStyle = css(DARK);
    canvas2d.fill(new Path2D('M-168 82C-150 -22 150 -22 168 82C110 56 -110 56 -168 82Z'));
    for (let spot = 0; spot < 34; spot++) {
      const y = lerp(14, 56, chance(4, spot));
      fillDisc(
        canvas2d,
        { x: lerp(-1, 1, chance(5, spot)) * (30 + 1.8 * y), y },
        lerp(1.4, 3.6, chance(6, spot)),
        css(GLOW, 0.9),
      );
    }
  });
}

export function drawCrystals(canvas2d: Context2D): void {
  scatter(canvas2d, (chance) => {
    canvas2d.translate(0, 400);
    for (const [index, lean] of [-0.62, 0.55, -0.3, 0.27, 0.02].entries()) {
      const [length, half] = [lerp(200, 390, (index + chance(1, index)) / 5), lerp(20, 36, chance(2, index))];
      const face = (from: number, to: number, colour: number, alpha: number): void => {
        const edge = (across: number): Point[] => [
          { x: across * half, y: 60 },
          { x: across * half, y: 2.2 * half * Math.abs(across) - length },
        ];
        fillPolygon(
          canvas2d,
          [...edge(from), { x: 0, y: -length }, ...edge(to).toReversed()],
          fading(canvas2d, colour, -length / 2, 60, alpha),
        );
      };
      canvas2d.save();
      canvas2d.rotate(lean);
      face(-1, 1, DARK, 1);
      face(-1, -0.3, GLOW, 0.8);
      face(-0.3, 0.45, 0x808080, 0.8);
      canvas2d.restore();
    }
  });
}

/** Columns of basalt, with lava falling from them. */
export function drawBasalt(canvas2d: Context2D): void {
  scatter(canvas2d, (chance) => {
    for (const column of [-4, 4, -3, 3, -2, 2, -1, 1, 0]) {
      const [x, top] = [column * 36, Math.abs(column) * 34 + 60 * chance(1, column)];
      const prism = (from: number, to: number, colour: number): void =>
        fillPolygon(
          canvas2d,
          [
            { x: x + from, y: top + Math.abs(from) / 3 },
            { x: x + to, y: top + Math.abs(to) / 3 },
            { x: x + to, y: 560 },
            { x: x + from, y: 560 },
          ],
          fading(canvas2d, colour, 240, 560),
        );
      prism(-20, 0, DIM);
      prism(0, 20, DARK);
      strokeLine(
        canvas2d,
        [
          { x: x - 20, y: top + 7 },
          { x, y: top },
          { x: x + 20, y: top + 7 },
        ],
        2,
        css(GLOW, 0.55),
      );
      if (chance(2, column) > 0.3) continue;
      const side = (way: number): Point[] =>
        Array.from({ length: 20 }, (_, step) => ({
          x: x + 18 + way * (2 + step / 5) + 1.5 * Math.sin(step * 1.7 + way),
          y: lerp(top + 8, 560, step / 19),
        }));
      fillPolygon(canvas2d, [...side(-1), ...side(1).toReversed()], fading(canvas2d, GLOW, 300, 560));
    }
  });
}

/** The furthest sheet of every cave: pillars where stalactites have met stalagmites. */
export function drawPillars(canvas2d: Context2D): void {
  wrapped(canvas2d, () => {
    for (let pillar = 0; pillar < 7; pillar++) {
      const middle = ((pillar + randomAt(1, pillar, 0)) * TEXTURE_SIZE) / 7;
      const girth = lerp(14, 62, randomAt(2, pillar, 0));
      const half = (y: number): number =>
        girth * Math.max(0, 0.35 + Math.sin(2 * Math.PI * (y / TEXTURE_SIZE + randomAt(3, pillar, 0))) * 0.6);
      const side = (way: number): Point[] =>
        SAMPLES.map((y) => ({
          x: middle + 12 * wave(pillar, y) + way * half(y) * (1 + 0.3 * wave(pillar + 9 + way, 3 * y)),
          y,
        }));
      fillBetween(canvas2d, side(-1), side(1), css(DARK, pillar % 2 ? 1 : 0.6));
    }
  });
}
