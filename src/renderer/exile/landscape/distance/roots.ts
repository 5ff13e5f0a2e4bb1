import type { Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import { strokeLine, type Context2D } from '../canvas.ts';
import { SAMPLES, fillBetween, TEXTURE_SIZE, TONES, wave, wrapped } from './shapes.ts';

const TRUNKS = 2;
const STRANDS = { count: 3, half: 13, twist: 26, turns: 2, wander: 55 };
const BRANCHES = { count: 7, width: 15, thinnest: 1.5, step: 13, taper: 0.9, curl: 0.75, forks: 0.16 };
/** Branches start within this fraction of the texture's height, so that they end above its bottom edge. */
const BRANCHING = { from: 0.05, span: 0.65 };
/** How strongly a branch turns to hang down, at each step. */
const DROOP = 0.07;

/** `angle` is from straight down. */
function drawBranch(canvas2d: Context2D, seed: number, from: Point, angle: number, width: number): void {
  if (width < BRANCHES.thinnest) return;
  const chance = (kind: number): number => randomAt(seed, kind, 0);
  const next = Math.floor(chance(0) * TEXTURE_SIZE * TEXTURE_SIZE);
  const to = { x: from.x + BRANCHES.step * Math.sin(angle), y: from.y + BRANCHES.step * Math.cos(angle) };
  strokeLine(canvas2d, [from, to], width, TONES.shaded);
  drawBranch(
    canvas2d,
    next,
    to,
    angle * (1 - DROOP) + BRANCHES.curl * (chance(1) - 0.5),
    width * BRANCHES.taper,
  );
  if (chance(2) < BRANCHES.forks) drawBranch(canvas2d, next + 1, to, angle + 2 * chance(3) - 1, width * 0.6);
}

/** Large twisted roots that hang from above. */
export function drawRoots(canvas2d: Context2D, seed: number): void {
  canvas2d.lineCap = 'round';
  wrapped(canvas2d, () => {
    for (let trunk = 0; trunk < TRUNKS; trunk++) {
      const middle = (y: number): number =>
        ((trunk + 0.5) * TEXTURE_SIZE) / TRUNKS + STRANDS.wander * wave(seed + trunk, y);
      for (let branch = 0; branch < BRANCHES.count; branch++) {
        const y =
          TEXTURE_SIZE *
          (BRANCHING.from + (BRANCHING.span * (branch + randomAt(seed, trunk, branch))) / BRANCHES.count);
        const way = branch % 2 ? 1 : -1;
        drawBranch(
          canvas2d,
          seed + trunk * BRANCHES.count + branch,
          { x: middle(y), y },
          (way * FULL_TURN) / 4,
          BRANCHES.width,
        );
      }
      for (let strand = 0; strand < STRANDS.count; strand++) {
        const side = (way: number): Point[] =>
          SAMPLES.map((y) => {
            const turn = FULL_TURN * ((STRANDS.turns * y) / TEXTURE_SIZE + strand / STRANDS.count);
            return { x: middle(y) + STRANDS.twist * Math.sin(turn) + way * STRANDS.half, y };
          });
        fillBetween(canvas2d, side(-1), side(1), TONES.dark);
        fillBetween(canvas2d, side(-1), side(0.5), TONES.plain);
        fillBetween(canvas2d, side(-0.8), side(-0.4), TONES.lit);
      }
    }
  });
}
