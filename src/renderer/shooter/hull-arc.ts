/** The hull's gauge, repeated under the ship when it matters, since nobody looks aside in a fight. */
import { clamp, type Point } from '../../game/core/maths.ts';
import { QUARTER_TURN } from '../../game/core/trig.ts';
import { FIELD_HEIGHT } from '../../game/shooter/rules/field.ts';
import { shipKindOf, type Ship } from '../../game/shooter/rules/world.ts';
import { GREEN, RED, SMOKE } from '../graphics/colours.ts';
import { paint } from '../graphics/layer.ts';
import type { Sketch } from './sketch.ts';
import { isInDanger } from './trails.ts';

/** In pixels: the arc's radius, and the distance from each pip to the next. */
const RADIUS = 58;
const PITCH = 13;
/** It fades over the last so many ticks of the shield that follows a hit. */
const FADES_OVER = 20;

export function drawHullArc({ world, layers }: Sketch, ship: Ship, at: Point): void {
  const isHit = ship.bombing === 0 && ship.immunity > 0;
  const alpha = isInDanger(ship) ? 1 : Number(isHit) * clamp(ship.immunity / FADES_OVER, 0, 1);
  if (alpha === 0 || world.progress.clearedAt !== null) return;
  const pips = shipKindOf(world, ship).hull;
  const colour = isInDanger(ship) ? RED : GREEN;
  // At the bottom of the field it rides up, to stay in sight.
  const middle = Math.min(at.y, FIELD_HEIGHT - RADIUS - PITCH);
  for (let pip = 0; pip < pips; pip++) {
    const angle = QUARTER_TURN + (((pips - 1) / 2 - pip) * PITCH) / RADIUS;
    const [x, y] = [at.x + RADIUS * Math.cos(angle), middle + RADIUS * Math.sin(angle)];
    const sprite = layers.beams.draw('shooter/hull-pip', x, y, angle - QUARTER_TURN);
    paint(sprite, pip < ship.hull ? colour : SMOKE, alpha);
  }
}
