/** x runs to the right and y down, everywhere. */
export interface Point {
  x: number;
  y: number;
}

/** A point for hot code to fill in. It is a class for the same reason as `Box`. */
export class Vector implements Point {
  x = 0;
  y = 0;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves a value towards a goal by no more than `step`. */
export function approach(value: number, goal: number, step: number): number {
  return value + clamp(goal - value, -step, step);
}

/** Unlike `Math.hypot`, the square root is exact to the last bit in every engine. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return magnitude(b.x - a.x, b.y - a.y);
}

/** How far along the segment (x, y) to (x + dx, y + dy) it comes nearest to the origin, from 0 to 1. */
export function nearestShare(x: number, y: number, dx: number, dy: number): number {
  const lengthSquared = dx * dx + dy * dy;
  return lengthSquared === 0 ? 0 : clamp(-(x * dx + y * dy) / lengthSquared, 0, 1);
}

/** How near that segment comes to the origin. */
export function nearestApproach(x: number, y: number, dx: number, dy: number): number {
  const share = nearestShare(x, y, dx, dy);
  return magnitude(x + dx * share, y + dy * share);
}
