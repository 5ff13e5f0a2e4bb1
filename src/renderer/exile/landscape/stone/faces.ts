/** The ways to draw one stone, given its corners in tiles and a shade from 0 to 1. */
import { distance, lerp, lerpPoint, type Point } from '../../../../game/core/maths.ts';
import { angleTo, FULL_TURN } from '../../../../game/core/trig.ts';
import { BLACK, css, mix, WHITE } from '../../../graphics/colours.ts';
import { fillPolygon, strokeLine, trace, type Context2D } from '../canvas.ts';
import type { Stone } from '../theme-file.ts';

export type Face = (canvas2d: Context2D, stone: Stone, corners: readonly Point[], shade: number) => void;

const CRACK_WIDTH = 0.022;
const BEVEL = 0.035;
/** Light falls from the upper left. */
const TO_LIGHT = -0.375 * FULL_TURN;
/** A wet highlight. Lengths are fractions of the cobble's radius. */
const GLEAM = { away: 0.5, long: 0.3, wide: 0.11, alpha: 0.6 };
/** A facet glints if the cosine of its angle to the light is above `facing`. */
const GLINT = { facing: 0.75, width: 0.018 };

function centreOf(corners: readonly Point[]): Point {
  return {
    x: corners.reduce((sum, { x }) => sum + x, 0) / corners.length,
    y: corners.reduce((sum, { y }) => sum + y, 0) / corners.length,
  };
}

/** A flat facet, shaded by a tilt of its own, with a lit lip along its upper edges. */
export function drawBlock(canvas2d: Context2D, stone: Stone, corners: readonly Point[], shade: number): void {
  const centre = centreOf(corners);
  const tilt = { x: 0.7 * Math.cos(shade * 40), y: 0.45 };
  const colour = mix(stone.dark, stone.light, shade);
  const face = canvas2d.createLinearGradient(
    centre.x - tilt.x,
    centre.y - tilt.y,
    centre.x + tilt.x,
    centre.y + tilt.y,
  );
  face.addColorStop(0, css(colour));
  face.addColorStop(1, css(mix(colour, stone.dark, 0.75)));
  fillPolygon(canvas2d, corners, face);
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const middle = lerpPoint(from, to, 0.5);
    const facing = Math.cos(angleTo(centre, middle) - TO_LIGHT);
    const inner = [to, from].map((corner) =>
      lerpPoint(corner, centre, Math.min(0.5, (BEVEL + stone.round) / distance(corner, centre))),
    );
    fillPolygon(
      canvas2d,
      [from, to, ...inner],
      facing > 0 ? css(WHITE, 0.16 * facing) : css(BLACK, -0.3 * facing),
    );
    strokeLine(canvas2d, [from, to], CRACK_WIDTH, css(stone.crack, 0.75));
  });
}

export function drawCobble(
  canvas2d: Context2D,
  stone: Stone,
  corners: readonly Point[],
  shade: number,
): void {
  const centre = centreOf(corners);
  const middles = corners.map((corner, index) =>
    lerpPoint(corner, corners[(index + 1) % corners.length], 0.5),
  );
  const radius = middles.reduce((sum, middle) => sum + distance(middle, centre), 0) / middles.length;
  const x = centre.x + Math.cos(TO_LIGHT) * radius * GLEAM.away;
  const y = centre.y + Math.sin(TO_LIGHT) * radius * GLEAM.away;
  const colour = mix(stone.dark, stone.light, shade);
  const dome = canvas2d.createRadialGradient(x, y, 0, x, y, 2 * radius);
  dome.addColorStop(0, css(colour));
  dome.addColorStop(0.45, css(mix(colour, stone.dark, 0.6)));
  dome.addColorStop(1, css(stone.crack));
  canvas2d.beginPath();
  trace(canvas2d, middles.slice(-1));
  corners.forEach((corner, index) =>
    canvas2d.quadraticCurveTo(corner.x, corner.y, middles[index].x, middles[index].y),
  );
  canvas2d.fillStyle = dome;
  canvas2d.fill();
  canvas2d.strokeStyle = css(stone.crack);
  canvas2d.lineWidth = CRACK_WIDTH;
  canvas2d.stroke();
  canvas2d.beginPath();
  canvas2d.ellipse(x, y, radius * GLEAM.long, radius * GLEAM.wide, TO_LIGHT + FULL_TURN / 4, 0, FULL_TURN);
  canvas2d.fillStyle = css(stone.accent, GLEAM.alpha * shade);
  canvas2d.fill();
}

/** Flat facets that meet at an off-centre apex, like chipped glass. */
export function drawShard(canvas2d: Context2D, stone: Stone, corners: readonly Point[], shade: number): void {
  const apex = lerpPoint(centreOf(corners), corners[0], shade / 2);
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const foot = lerpPoint(from, to, 0.5);
    const facing = Math.cos(angleTo(apex, foot) - TO_LIGHT);
    const colour = mix(stone.dark, stone.light, ((1 + facing) / 2) ** 2 * lerp(0.4, 1, shade));
    const sheen = canvas2d.createLinearGradient(apex.x, apex.y, foot.x, foot.y);
    sheen.addColorStop(0, css(colour));
    sheen.addColorStop(1, css(mix(colour, stone.crack, 0.5)));
    fillPolygon(canvas2d, [apex, from, to], sheen);
    strokeLine(canvas2d, [from, to], CRACK_WIDTH, css(stone.crack));
    if (facing > GLINT.facing) strokeLine(canvas2d, [apex, from], GLINT.width, css(stone.accent, shade));
  });
}
