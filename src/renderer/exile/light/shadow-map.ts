/** Polar shadow maps: one row for each lamp, and one texel for each direction from it. */
import { FULL_TURN } from '../../../game/core/trig.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import type { Lamp } from './lights.ts';
import { castAtBlocker, castAtRock, type Blocker, type Span } from './occluders.ts';

export const SHADOW_RAYS = 256;

/** Each ray is at its texel's centre, so none lies along an axis or a diagonal. */
const RAYS = Array.from({ length: SHADOW_RAYS }, (_, index) => {
  const angle = (FULL_TURN * (index + 0.5)) / SHADOW_RAYS;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});
/** Rays this far outside a cone are cast too, since the shader blurs across them. It is a difference of cosines. */
const CONE_MARGIN = 0.06;
/** In tiles. */
const CLEAR_OF_ROCK = 0.01;

/** Red is where each ray enters the first solid, and green where it exits, as fractions of the lamp's radius. A shaft's lamp is inside the roof, and blue is where its ray comes out of that. */
export function writeShadowRow(
  bytes: Uint8ClampedArray,
  row: number,
  lamp: Lamp,
  terrain: Terrain,
  blockers: readonly Blocker[],
): void {
  const { radius, cone } = lamp;
  const near = blockers.filter(
    ({ x, y, halfWidth, halfHeight }) =>
      Math.abs(x - lamp.x) < radius + halfWidth && Math.abs(y - lamp.y) < radius + halfHeight,
  );
  const span: Span = { enter: 0, exit: 0 };
  const from = { x: 0, y: 0 };
  for (let index = 0; index < SHADOW_RAYS; index++) {
    const { x, y } = RAYS[index];
    if (cone && x * cone.x + y * cone.y < cone.cosine - CONE_MARGIN) continue;
    if (lamp.depth > 0) castAtRock(terrain, lamp, x, y, radius, span);
    const start = lamp.depth > 0 ? span.exit + CLEAR_OF_ROCK : 0;
    from.x = lamp.x + x * start;
    from.y = lamp.y + y * start;
    castAtRock(terrain, from, x, y, radius, span);
    for (const blocker of near) castAtBlocker(blocker, from, x, y, span);
    const at = 4 * (row * SHADOW_RAYS + index);
    bytes[at] = (0xff * (start + span.enter)) / radius;
    bytes[at + 1] = (0xff * (start + span.exit)) / radius;
    bytes[at + 2] = (0xff * start) / radius;
  }
}
