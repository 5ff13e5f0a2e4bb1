/** Layered (sedimentary) stone. All lengths are in tiles. */
import { lerp, wrap, type Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import { css, mix, WHITE } from '../../../graphics/colours.ts';
import { fillPolygon, strokeLine, type Context2D } from '../canvas.ts';
import type { Stone } from '../theme-file.ts';
import { STONE_PERIOD } from './period.ts';

const POINTS_PER_LINE = 96;
/** Each wave has a whole number of cycles per period, so that the pattern tiles. */
const WAVES = [
  { across: 1, down: 1, height: 0.1 },
  { across: 3, down: -2, height: 0.05 },
  { across: 7, down: 9, height: 0.018 },
  { across: 19, down: -13, height: 0.009 },
];
/** The maximum jitter of a layer's top, as a fraction of the layer spacing. */
const UNEVENNESS = 0.75;
const ACCENTED = 0.22;
const LEDGE = { shadow: 0.05, light: 0.03 };
const JOINT = { width: 0.028, kink: 0.16, max: 0.7 };
const HOLLOWS = { count: 70, long: 0.2, flatness: 0.3, lip: 0.022 };

function warp(x: number, y: number): Point {
  const heights = WAVES.map(
    ({ across, down, height }) => height * Math.sin((FULL_TURN * (across * x + down * y)) / STONE_PERIOD),
  );
  return { x, y: heights.reduce((sum, height) => sum + height, y) };
}

/** `visit` draws extra detail on each layer, given its index in the pattern and its top and bottom. */
function drawLayers(
  canvas2d: Context2D,
  stone: Stone,
  visit?: (layer: number, top: number, bottom: number) => void,
): void {
  // To tile, a tilted layer must leave one side of the pattern at the height where a copy enters the other.
  const repeat = stone.tilt === 0 ? STONE_PERIOD : STONE_PERIOD / Math.round(1 / stone.tilt);
  const drop = stone.tilt === 0 ? 0 : repeat;
  const count = Math.round(repeat / stone.size[1]);
  const topOf = (index: number): number =>
    ((index + UNEVENNESS * randomAt(1, wrap(index, count), 0)) * repeat) / count;
  const lineAt = (y: number): Point[] =>
    Array.from({ length: POINTS_PER_LINE + 1 }, (_, step) =>
      warp((step / POINTS_PER_LINE) * STONE_PERIOD, y + (step / POINTS_PER_LINE) * drop),
    );
  for (let index = -Math.ceil((count * (drop + 1)) / repeat); topOf(index) < STONE_PERIOD + 1; index++) {
    const layer = wrap(index, count);
    const [top, bottom] = [topOf(index), topOf(index + 1)];
    const hardness = randomAt(2, layer, 0);
    const colour = randomAt(3, layer, 0) < ACCENTED ? stone.accent : mix(stone.dark, stone.light, hardness);
    const band = (from: number, tone: number): void =>
      fillPolygon(canvas2d, [...lineAt(from), ...lineAt(bottom + LEDGE.shadow).toReversed()], css(tone));
    band(top, colour);
    band(lerp(top, bottom, 0.6), mix(colour, stone.dark, 0.4));
    visit?.(layer, top, bottom);
    // Hard layers stick out, so their tops are highlighted.
    strokeLine(canvas2d, lineAt(top), LEDGE.shadow * hardness, css(stone.crack, 0.8));
    strokeLine(canvas2d, lineAt(top + LEDGE.light), LEDGE.light, css(mix(colour, WHITE, 0.25), hardness));
  }
}

/** Horizontal layers, broken into slabs. */
export function drawStrata(canvas2d: Context2D, stone: Stone): void {
  const slabs = Math.round(STONE_PERIOD / stone.size[0]);
  drawLayers(canvas2d, { ...stone, tilt: 0 }, (layer, top, bottom) => {
    for (let slab = -1; slab <= slabs; slab++) {
      const chance = (seed: number): number => randomAt(seed, layer, wrap(slab, slabs));
      const x = ((slab + chance(4)) * STONE_PERIOD) / slabs;
      const joint = (shift: number): Point[] =>
        [0, 0.5, 1].map((fraction) =>
          warp(x + shift + JOINT.kink * chance(5 + 2 * fraction), lerp(top, bottom, fraction)),
        );
      // The slab's shaded end, its crack, and the lit end of the next.
      fillPolygon(
        canvas2d,
        [...joint(0), ...joint(-JOINT.max * chance(8) ** 2).toReversed()],
        css(stone.crack, 0.2),
      );
      strokeLine(canvas2d, joint(0), JOINT.width, css(stone.crack, 0.85));
      strokeLine(canvas2d, joint(JOINT.width), JOINT.width, css(WHITE, 0.14));
    }
  });
}

/** Thin tilted layers, with wind-eroded hollows along them. */
export function drawBeds(canvas2d: Context2D, stone: Stone): void {
  drawLayers(canvas2d, stone);
  const shifts = [-STONE_PERIOD, 0, STONE_PERIOD];
  for (let hollow = 0; hollow < HOLLOWS.count; hollow++) {
    const long = HOLLOWS.long * lerp(0.25, 1, randomAt(6, hollow, 0) ** 2);
    const scoop = (x: number, y: number, style: string): void => {
      canvas2d.beginPath();
      canvas2d.ellipse(x, y, long, long * HOLLOWS.flatness, Math.atan(stone.tilt), 0, FULL_TURN);
      canvas2d.fillStyle = style;
      canvas2d.fill();
    };
    for (const x of shifts.map((shift) => shift + STONE_PERIOD * randomAt(4, hollow, 0))) {
      for (const y of shifts.map((shift) => shift + STONE_PERIOD * randomAt(5, hollow, 0))) {
        scoop(x, y + HOLLOWS.lip, css(mix(stone.light, WHITE, 0.2)));
        scoop(x, y, css(mix(stone.dark, stone.crack, 0.6)));
      }
    }
  }
}
