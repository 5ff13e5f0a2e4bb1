/**
 * Deterministic trigonometry. `Math.sin` and similar functions differ in the last bit between JS engines, which is
 * enough to desync a replay. Angles are in radians, clockwise on screen, with 0 to the right.
 */
import { clamp, type Point } from './maths.ts';

export const HALF_TURN: number = Math.PI;
export const FULL_TURN: number = 2 * Math.PI;
export const QUARTER_TURN: number = Math.PI / 2;
export const DEGREE: number = Math.PI / 180;

/** Enough terms of each Taylor series for an error under 1e-11. */
const SINE_TERMS = 8;
const ARCTANGENT_TERMS = 8;

/** The same direction, between -π and π. */
export function wrapAngle(angle: number): number {
  return angle - FULL_TURN * Math.round(angle / FULL_TURN);
}

export function sin(angle: number): number {
  let x = wrapAngle(angle);
  if (Math.abs(x) > QUARTER_TURN) x = Math.sign(x) * HALF_TURN - x;
  let sum = 1;
  for (let n = 2 * SINE_TERMS; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return x * sum;
}

export function cos(angle: number): number {
  return sin(angle + QUARTER_TURN);
}

function tangentOfHalf(tangent: number): number {
  return tangent / (1 + Math.sqrt(1 + tangent * tangent));
}

/** For tangents from 0 to 1. The angle is halved twice so that the series converges quickly. */
function arctangent(tangent: number): number {
  const x = tangentOfHalf(tangentOfHalf(tangent));
  let sum = 0;
  for (let n = 2 * ARCTANGENT_TERMS - 1; n > 0; n -= 2) sum = 1 / n - sum * x * x;
  return 4 * x * sum;
}

export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (across === 0 && down === 0) return 0;
  const acute = down > across ? QUARTER_TURN - arctangent(across / down) : arctangent(down / across);
  const angle = x < 0 ? HALF_TURN - acute : acute;
  return y < 0 ? -angle : angle;
}

/** The direction from one point to another. */
export function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** Turns in the shorter direction, by at most `step`. */
export function turnTowards(angle: number, goal: number, step: number): number {
  return wrapAngle(angle + clamp(wrapAngle(goal - angle), -step, step));
}
