import type { Point } from '../../game/core/maths.ts';

/** Drops each point that is within `apart` tiles, in both x and y, of an earlier point that was kept. */
export function spacedOut<Place extends Point>(places: readonly Place[], apart: Point): Place[] {
  const kept: Place[] = [];
  for (const place of places) {
    if (!kept.some(({ x, y }) => Math.abs(x - place.x) < apart.x && Math.abs(y - place.y) < apart.y))
      kept.push(place);
  }
  return kept;
}
