import type { Point } from '../../game/core/maths.ts';

/** Leaves out each that is within `apart` tiles, both across and down, of one that has been kept. */
export function spacedOut<Place extends Point>(places: readonly Place[], apart: Point): Place[] {
  const kept: Place[] = [];
  for (const place of places) {
    if (!kept.some(({ x, y }) => Math.abs(x - place.x) < apart.x && Math.abs(y - place.y) < apart.y))
      kept.push(place);
  }
  return kept;
}
