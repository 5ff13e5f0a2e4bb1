import type { Point } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import { strokeLine, type Brush } from '../canvas.ts';
import { ALONG, fillBetween, SIDE, TONES, wave, wrapped } from './shapes.ts';

const TRUNKS = 2;
const STRANDS = { count: 3, half: 13, twist: 26, turns: 2, wander: 55 };
const BRANCHES = { count: 7, width: 15, thinnest: 1.5, step: 13, taper: 0.9, curl: 0.75, forks: 0.16 };
/** Branches start in this much of the sheet's height, so that they end before its foot. */
const BRANCHING = { from: 0.05, span: 0.65 };
/** How strongly a branch turns to hang down, at each step. */
const DROOP = 0.07;

/** `angle` is from straight down. */
function drawBranch(brush: Brush, seed: number, from: Point, angle: number, width: number): void {
  if (width < BRANCHES.thinnest) return;
  const chance = (kind: number): number => randomAt(seed, kind, 0);
  const next = Math.floor(chance(0) * SIDE * SIDE);
  const to = { x: from.x + BRANCHES.step * Math.sin(angle), y: from.y + BRANCHES.step * Math.cos(angle) };
  strokeLine(brush, [from, to], width, TONES.shaded);
  drawBranch(
    brush,
    next,
    to,
    angle * (1 - DROOP) + BRANCHES.curl * (chance(1) - 0.5),
    width * BRANCHES.taper,
  );
  if (chance(2) < BRANCHES.forks) drawBranch(brush, next + 1, to, angle + 2 * chance(3) - 1, width * 0.6);
}

/** Great twisted roots that come down out of the dark. */
export function drawRoots(brush: Brush, seed: number): void {
  brush.lineCap = 'round';
  wrapped(brush, () => {
    for (let trunk = 0; trunk < TRUNKS; trunk++) {
      const middle = (y: number): number =>
        ((trunk + 0.5) * SIDE) / TRUNKS + STRANDS.wander * wave(seed + trunk, y);
      for (let branch = 0; branch < BRANCHES.count; branch++) {
        const y =
          SIDE *
          (BRANCHING.from + (BRANCHING.span * (branch + randomAt(seed, trunk, branch))) / BRANCHES.count);
        const way = branch % 2 ? 1 : -1;
        drawBranch(
          brush,
          seed + trunk * BRANCHES.count + branch,
          { x: middle(y), y },
          (way * FULL_TURN) / 4,
          BRANCHES.width,
        );
      }
      for (let strand = 0; strand < STRANDS.count; strand++) {
        const side = (way: number): Point[] =>
          ALONG.map((y) => {
            const turn = FULL_TURN * ((STRANDS.turns * y) / SIDE + strand / STRANDS.count);
            return { x: middle(y) + STRANDS.twist * Math.sin(turn) + way * STRANDS.half, y };
          });
        fillBetween(brush, side(-1), side(1), TONES.dark);
        fillBetween(brush, side(-1), side(0.5), TONES.plain);
        fillBetween(brush, side(-0.8), side(-0.4), TONES.lit);
      }
    }
  });
}
