import type { Point } from '../../../game/core/maths.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';

/** In tiles: a little more than half the view each way. */
const REACH: Point = { x: 12, y: 8 };
/** The centroid of half a window lies less than half-way to its edge, so it is scaled up. */
const GAIN: Point = { x: 1.2, y: 1.35 };

/** The offset from a place to the middle of the open air around it. Nearer tiles weigh more, so it changes smoothly. */
export function towardsOpenAir(terrain: Terrain, at: Point): Point {
  let [total, sumX, sumY] = [Number.EPSILON, 0, 0];
  for (let y = Math.floor(at.y - REACH.y) + 0.5; y < at.y + REACH.y; y++) {
    for (let x = Math.floor(at.x - REACH.x) + 0.5; x < at.x + REACH.x; x++) {
      const weight = 1 - ((x - at.x) / REACH.x) ** 2 - ((y - at.y) / REACH.y) ** 2;
      if (weight <= 0 || terrain.isRockAt(x, y)) continue;
      total += weight;
      sumX += weight * (x - at.x);
      sumY += weight * (y - at.y);
    }
  }
  return { x: (GAIN.x * sumX) / total, y: (GAIN.y * sumY) / total };
}
