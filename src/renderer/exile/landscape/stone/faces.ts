/** The ways to draw one stone, given its corners in tiles and a shade from 0 to 1. */
import { distance, lerp, type Point } from '../../../../game/core/maths.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import { BLACK, css, mix, WHITE } from '../../../graphics/colours.ts';
import { fillPolygon, strokeLine, trace, type Brush } from '../canvas.ts';
import type { Stone } from '../themes.ts';

export type Face = (brush: Brush, stone: Stone, corners: readonly Point[], shade: number) => void;

const CRACK_WIDTH = 0.022;
const BEVEL = 0.035;
/** Light falls from the upper left. */
const TO_LIGHT = -0.375 * FULL_TURN;
/** A wet highlight, in shares of its cobble's radius. */
const GLEAM = { away: 0.5, long: 0.3, wide: 0.11, alpha: 0.6 };
/** How squarely a facet must face the light to glint. */
const GLINT = { facing: 0.75, width: 0.018 };

function centreOf(corners: readonly Point[]): Point {
  return {
    x: corners.reduce((sum, { x }) => sum + x, 0) / corners.length,
    y: corners.reduce((sum, { y }) => sum + y, 0) / corners.length,
  };
}

function towards(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

export function drawBlock(brush: Brush, stone: Stone, corners: readonly Point[], shade: number): void {
  const centre = centreOf(corners);
  // Stroked with a round join after shrinking by as much, a polygon comes out with rounded corners.
  const inset = (by: number, shift: number): Point[] =>
    corners.map(({ x, y }) => {
      const share = Math.min(0.8, by / Math.hypot(x - centre.x, y - centre.y));
      return { x: lerp(x, centre.x, share) + shift, y: lerp(y, centre.y, share) + shift };
    });
  const fill = (points: Point[], style: string | CanvasGradient): void => {
    brush.beginPath();
    trace(brush, points);
    brush.closePath();
    brush.fillStyle = brush.strokeStyle = style;
    brush.fill();
    brush.stroke();
  };
  const colour = mix(stone.dark, stone.light, shade);
  const face = brush.createLinearGradient(centre.x - 0.3, centre.y - 0.3, centre.x + 0.3, centre.y + 0.4);
  face.addColorStop(0, css(colour));
  face.addColorStop(1, css(mix(colour, stone.dark, 0.6)));
  const margin = CRACK_WIDTH + stone.round * 0.62;
  brush.lineJoin = 'round';
  brush.lineWidth = stone.round;
  fill(inset(margin, 0), css(mix(colour, BLACK, 0.35)));
  fill(inset(margin + BEVEL / 2, -BEVEL / 2), css(mix(colour, WHITE, 0.16)));
  fill(inset(margin + BEVEL, -BEVEL / 6), face);
}

export function drawCobble(brush: Brush, stone: Stone, corners: readonly Point[], shade: number): void {
  const centre = centreOf(corners);
  const middles = corners.map((corner, index) => towards(corner, corners[(index + 1) % corners.length], 0.5));
  const radius = middles.reduce((sum, middle) => sum + distance(middle, centre), 0) / middles.length;
  const x = centre.x + Math.cos(TO_LIGHT) * radius * GLEAM.away;
  const y = centre.y + Math.sin(TO_LIGHT) * radius * GLEAM.away;
  const colour = mix(stone.dark, stone.light, shade);
  const dome = brush.createRadialGradient(x, y, 0, x, y, 2 * radius);
  dome.addColorStop(0, css(colour));
  dome.addColorStop(0.45, css(mix(colour, stone.dark, 0.6)));
  dome.addColorStop(1, css(stone.crack));
  brush.beginPath();
  trace(brush, middles.slice(-1));
  corners.forEach((corner, index) =>
    brush.quadraticCurveTo(corner.x, corner.y, middles[index].x, middles[index].y),
  );
  brush.fillStyle = dome;
  brush.fill();
  brush.strokeStyle = css(stone.crack);
  brush.lineWidth = CRACK_WIDTH;
  brush.stroke();
  brush.beginPath();
  brush.ellipse(x, y, radius * GLEAM.long, radius * GLEAM.wide, TO_LIGHT + FULL_TURN / 4, 0, FULL_TURN);
  brush.fillStyle = css(stone.accent, GLEAM.alpha * shade);
  brush.fill();
}

/** Flat facets that meet at an apex off the middle, as in knapped glass. */
export function drawShard(brush: Brush, stone: Stone, corners: readonly Point[], shade: number): void {
  const apex = towards(centreOf(corners), corners[0], shade / 2);
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const foot = towards(from, to, 0.5);
    const facing = Math.cos(Math.atan2(foot.y - apex.y, foot.x - apex.x) - TO_LIGHT);
    const colour = mix(stone.dark, stone.light, ((1 + facing) / 2) ** 2 * lerp(0.4, 1, shade));
    const sheen = brush.createLinearGradient(apex.x, apex.y, foot.x, foot.y);
    sheen.addColorStop(0, css(colour));
    sheen.addColorStop(1, css(mix(colour, stone.crack, 0.5)));
    fillPolygon(brush, [apex, from, to], sheen);
    strokeLine(brush, [from, to], CRACK_WIDTH, css(stone.crack));
    if (facing > GLINT.facing) strokeLine(brush, [apex, from], GLINT.width, css(stone.accent, shade));
  });
}
