/** Throughout the game, +x is right and +y is down. */
export interface Point {
  x: number;
  y: number;
}

/** A mutable point for hot code to reuse. It is a class for the same reason as `Box`. */
export class Vector implements Point {
  x = 0;
  y = 0;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function lerpPoint(from: Point, to: Point, fraction: number): Point {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

/** Eases a fraction in and out. */
export function smoothstep(fraction: number): number {
  return fraction * fraction * (3 - 2 * fraction);
}

/** A remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Moves a value towards a goal by no more than `step`. */
export function approach(value: number, goal: number, step: number): number {
  return value + clamp(goal - value, -step, step);
}

/** Unlike `Math.hypot`, `Math.sqrt` gives bit-identical results in every JS engine. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return magnitude(b.x - a.x, b.y - a.y);
}

/** The fraction (0 to 1) along the segment (x, y) to (x + dx, y + dy) that is closest to the origin. */
export function nearestFraction(x: number, y: number, dx: number, dy: number): number {
  const lengthSquared = dx * dx + dy * dy;
  return lengthSquared === 0 ? 0 : clamp(-(x * dx + y * dy) / lengthSquared, 0, 1);
}

/** The distance from the origin to the segment (x, y) to (x + dx, y + dy). */
export function nearestApproach(x: number, y: number, dx: number, dy: number): number {
  const fraction = nearestFraction(x, y, dx, dy);
  return magnitude(x + dx * fraction, y + dy * fraction);
}
