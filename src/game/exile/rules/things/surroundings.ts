/** What gravity, air and water do to every loose thing. */
import { magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { dip } from '../water.ts';
import { isOn } from '../wiring.ts';
import { announce, specOf, type ExileWorld } from '../world.ts';
import { isLoose, kindOf, type Thing } from './thing.ts';

/** Per second, when wholly under. */
const WATER_DRAG = 2.2;
/**
 * The force of a wind of 1 tile/s on each tile of a thing's width and height. Mass decides what comes of it.
 */
const WIND_GRIP = 90;
/** The share of a current's grip that fins shed. */
const FINS = 0.85;
/** Tiles/s. */
const SLOWEST_SPLASH = 1.5;
const FROZEN_FRICTION = 0.02;

function soak(world: ExileWorld, thing: Thing): void {
  const wasWet = thing.wetness > 0;
  dip(world, thing);
  const hasCrossed = wasWet !== thing.wetness > 0 && thing.age > 0;
  if (hasCrossed && Math.abs(thing.vy) > SLOWEST_SPLASH) {
    announce(
      world,
      'splash',
      { x: thing.x, y: Math.round(thing.y + thing.halfHeight) },
      '',
      magnitude(thing.vx, thing.vy),
    );
  }
}

export function feelSurroundings(world: ExileWorld, thing: Thing): void {
  if (thing.health === Infinity) return;
  soak(world, thing);
  if (!isLoose(thing)) return;
  const kind = kindOf(thing);
  const slowing = 1 + (kind.drag + WATER_DRAG * thing.wetness) * TICK;
  thing.vx /= slowing;
  thing.vy /= slowing;
  thing.ax = 0;
  thing.ay = world.content.gravity * (1 - thing.wetness / kind.density);
  thing.friction = thing.frozen > 0 ? FROZEN_FRICTION : kind.friction;
}

/** Draws what is in it towards its own speed. Under water it is a current. */
export function blow(world: ExileWorld, wind: Thing): void {
  if (!isOn(world, wind.id)) return;
  const { blows } = specOf(world, wind, 'wind');
  const { space } = world.scratch;
  for (let index = space.list(wind, 0) - 1; index >= 0; index--) {
    const thing = space.nearby[index];
    const isInside =
      Math.abs(thing.x - wind.x) < wind.halfWidth && Math.abs(thing.y - wind.y) < wind.halfHeight;
    // A load is held close, in the lee of the suit: that is what makes it ballast.
    if (!isLoose(thing) || !isInside || thing.serial === world.explorer.carrying) continue;
    const hasFins = thing.type === 'player' && world.explorer.suit.includes('fins');
    const grip = WIND_GRIP * (hasFins ? 1 - FINS * thing.wetness : 1);
    const rate = grip * 2 * (thing.halfWidth + thing.halfHeight) * thing.inverseMass * TICK;
    const share = rate / (1 + rate);
    thing.vx += (blows.x - thing.vx) * share;
    thing.vy += (blows.y - thing.vy) * share;
  }
}
