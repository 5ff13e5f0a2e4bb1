/** Attack telegraphs. `readiness` rises from 0 to 1, when the attack starts. */
import type { Point } from '../../../game/core/maths.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { RED } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE } from '../units.ts';
import type { DrawContext } from './draw-context.ts';

/** In tiles: the chevrons that run out ahead of a charger. */
const LANE = { length: 7, spacing: 0.7 };

export function drawMuzzleWarning(
  { layers }: DrawContext,
  { x, y }: Point,
  colour: number,
  readiness: number,
): void {
  if (readiness === 0) return;
  layers.bloom.glow(x, y, 10 + 26 * readiness, colour, readiness);
  paint(layers.bloom.draw('effects/ring', x, y, 0, 0.55 * (1.1 - readiness)), colour, readiness);
}

export function drawChargeLane(
  { world, layers }: DrawContext,
  thing: ReadonlyThing,
  at: Point,
  way: number,
  readiness: number,
): void {
  const nose = thing.halfWidth + LANE.spacing;
  for (let along = 0; along < LANE.length * readiness; along += LANE.spacing) {
    const ahead = way * (nose + along);
    if (world.content.terrain.isRockAt(thing.x + ahead, thing.y)) return;
    const chevron = layers.marks.draw('exile/arrow', at.x + ahead * TILE, at.y, way < 0 ? Math.PI : 0);
    paint(chevron, RED, 1 - along / LANE.length);
  }
}
