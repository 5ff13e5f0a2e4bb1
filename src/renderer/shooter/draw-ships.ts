import { lerp, type Point } from '../../game/core/maths.ts';
import { TICK, toTicks } from '../../game/core/time.ts';
import { QUARTER_TURN } from '../../game/core/trig.ts';
import { FIELD_HEIGHT } from '../../game/shooter/rules/field.ts';
import { ACTION, shipKindOf, type Ship } from '../../game/shooter/rules/world.ts';
import { CYAN, VIOLET, WHITE } from '../graphics/colours.ts';
import { blink } from '../graphics/comfort.ts';
import { paint } from '../graphics/layer.ts';
import { drawCraft, STILL } from './craft.ts';
import { departure } from './departure.ts';
import { drawHullArc } from './hull-arc.ts';
import type { Sketch } from './sketch.ts';

/** The sizes of effects/shield, and of effects/beam-soft. */
const SHIELD_RADIUS = 64;
const BEAM = { length: 16, width: 32 };
/** A bomb's beam or bubble grows and shrinks over so many ticks, and a bubble blinks for the last of them. */
const BOMB_SWELLS = 10;
const BUBBLE_WARNS = toTicks(1);
/** The ship's nose, and its badge, from its centre. */
const NOSE = -38;
const BADGE = 64;
const BADGE_SCALE = 1.5;

function drawBomb({ world, layers, time, settings }: Sketch, ship: Ship, at: Point): void {
  const { shape, reach, ticks } = shipKindOf(world, ship).bomb;
  const size = reach * Math.min(1, ship.bombing / BOMB_SWELLS, (ticks - ship.bombing) / BOMB_SWELLS);
  if (shape === 'bubble') {
    const alpha = ship.bombing < BUBBLE_WARNS ? 0.3 + 0.7 * blink(settings, time, 18) : 1;
    paint(layers.glow.draw('effects/shield', at.x, at.y, time / 2, size / SHIELD_RADIUS), VIOLET, alpha);
    layers.light.glow(at.x, at.y, 3 * size, VIOLET, alpha);
  }
  if (shape !== 'column') return;
  const throb = 1 + 0.06 * Math.sin(time * 40);
  for (const [colour, width] of [
    [VIOLET, 3.4],
    [CYAN, 2],
    [WHITE, 1],
  ]) {
    const ray = paint(layers.glow.draw('effects/beam-soft', at.x, at.y + NOSE, -QUARTER_TURN), colour, 0.8);
    ray.scale.set(FIELD_HEIGHT / BEAM.length, (size * width * throb) / BEAM.width);
  }
  layers.glow.glow(at.x, at.y + NOSE, 2.2 * size, WHITE);
}

export function drawShip(sketch: Sketch, ship: Ship, player: number, bank: number): void {
  const { world, art, layers, time, settings, lag } = sketch;
  if (ship.hull <= 0) return;
  const leaving = departure(world);
  const x = lerp(ship.x, ship.lastX, lag / TICK);
  const y = lerp(ship.y, ship.lastY, lag / TICK) - leaving ** 3 * 1.5 * FIELD_HEIGHT;
  const isShielded = ship.immunity > 0 && ship.bombing === 0 && world.progress.clearedAt === null;
  drawCraft(layers, art.looks[ship.kind], {
    ...STILL,
    x,
    y,
    rotation: bank * 0.07,
    bank,
    time,
    thrust: 1.1 - ship.vy / 700 + 2 * leaving,
    flash: isShielded ? blink(settings, time, 24) / 2 : 0,
  });
  drawHullArc(sketch, ship, { x, y });
  if (ship.reload > 2 && leaving === 0) layers.flashes.glow(x, y + NOSE, 34, CYAN, 0.7);
  if (isShielded) layers.flashes.draw('effects/ring', x, y, 0, 0.8).alpha = Math.min(0.6, ship.immunity / 40);
  if (ship.bombing > 0 && leaving === 0) drawBomb(sketch, ship, { x, y });
  if (world.ships.length > 1) layers.hulls.draw(`shooter/marker-${player + 1}`, x, y + BADGE, 0, BADGE_SCALE);
  if (ship.held & ACTION.focus && leaving === 0) layers.hitboxes.draw('shooter/hitbox', x, y);
}
