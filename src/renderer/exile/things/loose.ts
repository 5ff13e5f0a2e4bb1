/** Draws loose things, barriers of blocks, and debris. */
import { clamp, distance, type Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import { DEBRIS_LIFE } from '../../../game/exile/rules/things/debris.ts';
import { healthOf, type ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { GOLD, ORANGE, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { rotated } from '../figures/stance.ts';
import { TILE } from '../units.ts';
import { part, shifted, type DrawContext, type Drawer } from './draw-context.ts';

/** In ticks. */
const RIPENS_IN = 45;

const DEBRIS_FADE = toTicks(1.5);
/** In tiles: the sizes of the two wheels' sprites, and the diameter from which the one with paddles is used. */
const WHEEL = { small: 1, large: 3, paddlesFrom: 1.8 };
/** A key is drawn larger than it is, so that its shape reads. */
const KEY_SCALE = 1.3;
const CRACKS = { from: 0.15, side: 32 / TILE };

/** In tiles, along its own axes. */
function sizeOf({ turn, halfWidth, halfHeight }: ReadonlyThing): Point {
  return { x: 2 * (turn?.halfX ?? halfWidth), y: 2 * (turn?.halfY ?? halfHeight) };
}

/** An upright thing only seems to turn: it tilts with its velocity in flight, and bobs afloat. */
function tiltOf(ctx: DrawContext, thing: ReadonlyThing): number {
  if (thing.turn) return ctx.angleOf(thing);
  const bob = thing.wetness > 0 ? 0.07 * Math.sin(ctx.time * 1.7 + thing.serial) : 0;
  return thing.body?.isGrounded ? 0 : clamp(-thing.vx * 0.05, -0.4, 0.4) + bob;
}

export const drawBox: Drawer = (ctx, thing, at) => void part(ctx, thing, thing.type, at, tiltOf(ctx, thing));

/** It is lit a little, since it is dangerous, and often wanted in the dark. */
export const drawBarrel: Drawer = (ctx, barrel, at) => {
  drawBox(ctx, barrel, at);
  ctx.layers.light.glow(at.x, at.y, 80, ORANGE, 0.7);
};

export const drawRolling: Drawer = (ctx, thing, at) =>
  void part(ctx, thing, thing.type, at, thing.turn ? ctx.angleOf(thing) : at.x / (thing.halfWidth * TILE));

export const drawWheel: Drawer = (ctx, wheel, at) => {
  const { x: diameter } = sizeOf(wheel);
  const hasPaddles = diameter >= WHEEL.paddlesFrom;
  const scale = diameter / (hasPaddles ? WHEEL.large : WHEEL.small);
  part(ctx, wheel, hasPaddles ? 'wheel-large' : 'wheel', at, ctx.angleOf(wheel), { x: scale, y: scale });
};

export const drawKey: Drawer = (ctx, key, at) => {
  part(ctx, key, 'key', at, tiltOf(ctx, key), { x: KEY_SCALE, y: KEY_SCALE });
  ctx.layers.bloom.glow(at.x, at.y, 26, GOLD, 0.1 + 0.08 * Math.sin(ctx.time * 4));
  ctx.layers.light.glow(at.x, at.y, 90, WHITE, 0.3);
};

/** One that has come back swells from nothing. */
export const drawFruit: Drawer = (ctx, fruit, at) => {
  const isRegrown =
    fruit.age < RIPENS_IN && ctx.world.tick > fruit.age + RIPENS_IN && fruit.body?.heldAt === -Infinity;
  const size = isRegrown ? fruit.age / RIPENS_IN : 1;
  part(ctx, fruit, 'fruit', at, tiltOf(ctx, fruit), { x: size, y: size });
  ctx.layers.light.glow(at.x, at.y, 70, WHITE, 0.7);
};

/** Visits copies of a sprite, `piece` tiles in size, that fill a thing's box when each is stretched a little. */
function tile(
  ctx: DrawContext,
  thing: ReadonlyThing,
  at: Point,
  piece: Point,
  visit: (place: Point, rotation: number, scale: Point) => void,
): void {
  const own = sizeOf(thing);
  // A plank that is placed on end still has its grain along it.
  const isOnEnd = (piece.x - piece.y) * (own.x - own.y) < 0;
  const whole = isOnEnd ? { x: own.y, y: own.x } : own;
  const rotation = ctx.angleOf(thing) + (isOnEnd ? QUARTER_TURN : 0);
  const columns = Math.max(1, Math.round(whole.x / piece.x));
  const rows = Math.max(1, Math.round(whole.y / piece.y));
  const size = { x: whole.x / columns, y: whole.y / rows };
  for (let row = rows - 1; row >= 0; row--) {
    for (let column = 0; column < columns; column++) {
      const offset = rotated(
        { x: (column + 0.5 - columns / 2) * size.x * TILE, y: (row + 0.5 - rows / 2) * size.y * TILE },
        rotation,
      );
      visit(shifted(at, offset.x, offset.y), rotation, { x: size.x / piece.x, y: size.y / piece.y });
    }
  }
}

export function tiled(piece: Point): Drawer {
  return (ctx, thing, at) =>
    tile(ctx, thing, at, piece, (place, rotation, scale) =>
      part(ctx, thing, thing.type, place, rotation, scale),
    );
}

/** `sprite` is the size of its picture, in tiles. */
export function debris(sprite: Point): Drawer {
  return (ctx, thing, at) => {
    const { x, y } = sizeOf(thing);
    const piece = ctx.layers.fittings.draw(`exile/${thing.type}`, at.x, at.y, ctx.angleOf(thing));
    paint(piece, WHITE, (DEBRIS_LIFE - thing.age) / DEBRIS_FADE).scale.set(x / sprite.x, y / sprite.y);
  };
}

/** Cracks deepen with the damage, and spread outwards from the middle of a long thing. */
export function drawCracks(ctx: DrawContext, thing: ReadonlyThing, at: Point): void {
  const wear = 1 - healthOf(thing);
  if (wear <= CRACKS.from) return;
  const { x, y } = sizeOf(thing);
  const side = clamp(Math.min(x, y), CRACKS.side / 2, 1.6 * CRACKS.side);
  tile(ctx, thing, at, { x: side, y: side }, (place, rotation, scale) => {
    const out = distance(at, place) / (Math.max(x, y) * TILE);
    const cracks = paint(
      ctx.layers.things.draw('exile/cracks', place.x, place.y, rotation),
      WHITE,
      1.8 * (wear - out),
    );
    cracks.scale.set((scale.x * side) / CRACKS.side, (scale.y * side) / CRACKS.side);
  });
}

export function drawFrost(ctx: DrawContext, thing: ReadonlyThing, at: Point): void {
  const { x, y } = sizeOf(thing);
  const side = Math.min(x, y);
  tile(ctx, thing, at, { x: side, y: side }, (place, rotation) => {
    paint(
      ctx.layers.things.draw('exile/frost-coat', place.x, place.y, rotation, (1.2 * side) / CRACKS.side),
      WHITE,
      thing.frozen / toTicks(1),
    );
  });
}
