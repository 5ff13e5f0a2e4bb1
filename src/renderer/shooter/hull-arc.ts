/** A copy of the hull gauge under the ship, after a hit or at low hull, since players do not watch the HUD. */
import { clamp, type Point } from '../../game/core/maths.ts';
import { QUARTER_TURN } from '../../game/core/trig.ts';
import { FIELD_HEIGHT } from '../../game/shooter/rules/field.ts';
import { shipKindOf, type Ship } from '../../game/shooter/rules/world.ts';
import { GREEN, RED, SMOKE } from '../graphics/colours.ts';
import { paint } from '../graphics/layer.ts';
import type { DrawContext } from './draw-context.ts';
import { isInDanger } from './trails.ts';

/** In pixels: the arc's radius, and the distance from each pip to the next. */
const RADIUS = 58;
const PITCH = 13;
/** The arc fades out over this many ticks, at the end of the invulnerability that follows a hit. */
const FADE_TICKS = 20;

export function drawHullArc({ world, layers }: DrawContext, ship: Ship, at: Point): void {
  const isHit = ship.bombing === 0 && ship.immunity > 0;
  const alpha = isInDanger(ship) ? 1 : Number(isHit) * clamp(ship.immunity / FADE_TICKS, 0, 1);
  if (alpha === 0 || world.progress.clearedAt !== null) return;
  const pips = shipKindOf(world, ship).hull;
  const colour = isInDanger(ship) ? RED : GREEN;
  // Near the bottom of the field, shift the arc up to keep it on screen.
  const middle = Math.min(at.y, FIELD_HEIGHT - RADIUS - PITCH);
  for (let pip = 0; pip < pips; pip++) {
    const angle = QUARTER_TURN + (((pips - 1) / 2 - pip) * PITCH) / RADIUS;
    const [x, y] = [at.x + RADIUS * Math.cos(angle), middle + RADIUS * Math.sin(angle)];
    const sprite = layers.beams.draw('shooter/hull-pip', x, y, angle - QUARTER_TURN);
    paint(sprite, pip < ship.hull ? colour : SMOKE, alpha);
  }
}
