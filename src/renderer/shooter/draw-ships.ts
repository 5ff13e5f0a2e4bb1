import { lerp, type Point } from '../../game/core/maths.ts';
import { TICK, toTicks } from '../../game/core/time.ts';
import { QUARTER_TURN } from '../../game/core/trig.ts';
import { FIELD_HEIGHT } from '../../game/shooter/rules/field.ts';
import { ACTION, shipKindOf, type Ship } from '../../game/shooter/rules/world.ts';
import { CYAN, VIOLET, WHITE } from '../graphics/colours.ts';
import { blink } from '../graphics/accessibility.ts';
import { paint } from '../graphics/layer.ts';
import { drawCraft, STILL, type Pose } from './craft.ts';
import { departure } from './departure.ts';
import { drawHullArc } from './hull-arc.ts';
import type { DrawContext } from './draw-context.ts';

/** The sizes of effects/shield, and of effects/beam-soft. */
const SHIELD_RADIUS = 64;
const BEAM = { length: 16, width: 32 };
/** In ticks: how long a bomb's beam or bubble takes to grow or shrink, and how long a bubble blinks at its end. */
const BOMB_GROW_TICKS = 10;
const BUBBLE_BLINK_TICKS = toTicks(1);
/** Vertical offsets from the ship's centre to its nose, and to its player number badge. */
const NOSE = -38;
const BADGE = 64;
const BADGE_SCALE = 1.5;
/** A dark halo keeps a white ship from being lost on sunlit cloud. */
const HALO = { colour: 0x0c0a34, alpha: 0.75, scale: 1.7 };

function drawBomb({ world, layers, time, settings }: DrawContext, ship: Ship, at: Point): void {
  const { shape, reach, ticks } = shipKindOf(world, ship).bomb;
  const size = reach * Math.min(1, ship.bombing / BOMB_GROW_TICKS, (ticks - ship.bombing) / BOMB_GROW_TICKS);
  if (shape === 'bubble') {
    const alpha = ship.bombing < BUBBLE_BLINK_TICKS ? 0.3 + 0.7 * blink(settings, time, 18) : 1;
    paint(layers.glow.draw('effects/shield', at.x, at.y, time / 2, size / SHIELD_RADIUS), VIOLET, alpha);
    layers.light.glow(at.x, at.y, 3 * size, VIOLET, alpha);
  }
  if (shape !== 'column') return;
  const pulse = 1 + 0.06 * Math.sin(time * 40);
  for (const [colour, width] of [
    [VIOLET, 3.4],
    [CYAN, 2],
    [WHITE, 1],
  ]) {
    const ray = paint(layers.glow.draw('effects/beam-soft', at.x, at.y + NOSE, -QUARTER_TURN), colour, 0.8);
    ray.scale.set(FIELD_HEIGHT / BEAM.length, (size * width * pulse) / BEAM.width);
  }
  layers.glow.glow(at.x, at.y + NOSE, 2.2 * size, WHITE);
}

/** A fitting that the art no longer has, as in an old replay, is left out. */
function drawFittings({ world, art, layers }: DrawContext, pose: Pose): void {
  for (const [name, look] of Object.entries(art.fittings)) {
    if (world.fitted.some((index) => world.content.fittings[index].name === name))
      drawCraft(layers, look, { ...pose, height: 0 });
  }
}

export function drawShip(ctx: DrawContext, ship: Ship, player: number, bank: number): void {
  const { world, art, layers, time, settings, lag } = ctx;
  if (ship.hull <= 0) return;
  const leaving = departure(world);
  const x = lerp(ship.x, ship.lastX, lag / TICK);
  const y = lerp(ship.y, ship.lastY, lag / TICK) - leaving ** 3 * 1.5 * FIELD_HEIGHT;
  const isShielded = ship.immunity > 0 && ship.bombing === 0 && world.progress.clearedAt === null;
  const pose: Pose = {
    ...STILL,
    x,
    y,
    rotation: bank * 0.07,
    bank,
    time,
    thrust: 1.1 - ship.vy / 700 + 2 * leaving,
    flash: isShielded ? blink(settings, time, 24) / 2 : 0,
  };
  paint(layers.links.draw('effects/glow', x, y, 0, HALO.scale), HALO.colour, HALO.alpha);
  const own = { ...layers, hulls: layers.ships, flashes: layers.shipFlashes };
  drawCraft(own, art.looks[ship.kind], pose);
  drawFittings({ ...ctx, layers: own }, pose);
  drawHullArc(ctx, ship, { x, y });
  if (ship.reload > 2 && leaving === 0) own.flashes.glow(x, y + NOSE, 34, CYAN, 0.7);
  if (isShielded) layers.flashes.draw('effects/ring', x, y, 0, 0.8).alpha = Math.min(0.6, ship.immunity / 40);
  if (ship.bombing > 0 && leaving === 0) drawBomb(ctx, ship, { x, y });
  if (world.ships.length > 1) layers.ships.draw(`shooter/marker-${player + 1}`, x, y + BADGE, 0, BADGE_SCALE);
  if (ship.held & ACTION.focus && leaving === 0) layers.hitboxes.draw('shooter/hitbox', x, y, 2 * time);
}
