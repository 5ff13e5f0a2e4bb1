import { axisValue, type Input } from '../../../core/input.ts';
import { clamp, magnitude } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import type { Thing } from '../things/thing.ts';
import { ACTION, type ExileWorld } from '../world.ts';
import { easeIntoGaps } from './gap-assist.ts';

/** Tiles/s² for the suit alone. Upward thrust is on top of what it takes to hover, whatever the gravity. */
export const SIDE_THRUST = 28;
export const CLIMB_THRUST = 24;
export const DIVE_THRUST = 14;
/** Tiles/s. Thrust fades out over the last FADE_BAND before the top speed. */
export const TOP_SPEED = 8.5;
const FADE_BAND = 2;
const BOOST = 1.6;
/** Flying sideways, the jets carry this share of the suit's weight, so that a level line is easy to hold. */
export const LIFT = 0.8;
/** Per second: with the stick centred, the jets steady sideways drift. */
const STEADYING = 1.8;
const LEVELLING = 3.5;
const LEVELLING_TIME = toTicks(0.5);
/** The share of its weight that the jets carry while the explorer fires. */
const HOVER = 0.9;
/** Boots grip while standing, also on a slope, and let go under thrust. */
const BOOT_GRIP = 1.3;
const GLIDE = 0.03;

/** Shares of the tank, per second. Plain thrust goes on when it is empty, so that nobody is ever stranded. */
const THRUST_DRAIN = 0.1;
const BOOST_DRAIN = 0.42;
const REFILL = 0.16;
const RESTING_REFILL = 0.6;
const RECOVERED_AT = 0.3;
/** After a teleport the suit hangs still for this long, unless the player flies off. */
const ARRIVAL_HOVER = toTicks(1);
const FROZEN_THRUST = 0.6;

function thrustAlong(push: number, speed: number, topSpeed: number): number {
  return push * clamp((topSpeed - speed * Math.sign(push)) / FADE_BAND, 0, 1);
}

function drawEnergy(world: ExileWorld, effort: number, isBoosting: boolean): void {
  const { explorer } = world;
  const drain = effort * (isBoosting ? BOOST_DRAIN + REFILL : THRUST_DRAIN);
  explorer.jets = clamp(explorer.jets + ((effort === 0 ? RESTING_REFILL : REFILL) - drain) * TICK, 0, 1);
  explorer.isWinded = explorer.jets < (explorer.isWinded ? RECOVERED_AT : Number.MIN_VALUE);
}

/** With no push up or down, the jets check a climb, and hover while the trigger is held. */
function holdHeight(world: ExileWorld, player: Thing, input: Input): void {
  const { explorer } = world;
  const isShooting = (input.held & ACTION.fire) !== 0 && explorer.carrying === 0 && !player.isGrounded;
  if (isShooting) player.ay *= 1 - HOVER;
  // Only its own climb: a blast, an updraught or a tether lifts the suit as it would anything.
  const isCoasting = player.vy < 0 && world.tick - explorer.climbedAt < LEVELLING_TIME;
  if (isShooting || isCoasting) player.vy /= 1 + LEVELLING * TICK;
}

/** The jets give a force, not a speed, so a load is felt. */
export function flyJetpack(world: ExileWorld, player: Thing, input: Input): void {
  const { explorer } = world;
  const { gravity } = world.content;
  const length = Math.max(1, magnitude(axisValue(input.moveX), axisValue(input.moveY)));
  const moveX = axisValue(input.moveX) / length;
  const moveY = axisValue(input.moveY) / length;
  const effort = magnitude(moveX, moveY);
  const isBoosting =
    (input.held & ACTION.boost) !== 0 && !explorer.isWinded && explorer.suit.includes('booster');
  const power = (isBoosting ? BOOST : 1) * (player.frozen > 0 ? FROZEN_THRUST : 1);
  drawEnergy(world, effort, isBoosting);
  explorer.thrust.x = moveX * power;
  explorer.thrust.y = moveY * power;

  const upOrDown = moveY < 0 ? CLIMB_THRUST + Math.max(0, gravity) : DIVE_THRUST + Math.max(0, -gravity);
  const lift = moveY > 0 ? 0 : LIFT * Math.abs(moveX) * (1 + moveY) * (1 - player.wetness) * gravity;
  player.ax += thrustAlong(moveX * SIDE_THRUST * power, player.vx, TOP_SPEED * power);
  // Standing, the jets do not press down, so that a plate weighs only what is on it.
  const vertical = player.isGrounded && player.wetness === 0 ? Math.min(0, moveY) : moveY;
  player.ay += thrustAlong(vertical * upOrDown * power, player.vy, TOP_SPEED * power) - lift;
  player.friction = effort === 0 ? BOOT_GRIP : GLIDE;
  if (moveX === 0 && !player.isGrounded) player.vx /= 1 + STEADYING * TICK;
  if (moveY === 0 && player.wetness === 0) holdHeight(world, player, input);
  const move = world.scratch.vector;
  move.x = moveX;
  move.y = moveY;
  easeIntoGaps(world.content.terrain, player, move);

  if (moveY < 0) explorer.climbedAt = world.tick;
  if (effort > 0) explorer.arrivedAt = -Infinity;
  if (world.tick - explorer.arrivedAt < ARRIVAL_HOVER) player.ay = 0;
}
