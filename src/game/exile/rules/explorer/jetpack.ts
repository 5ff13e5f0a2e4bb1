import { clamp, magnitude } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { mountOf } from '../life/riding.ts';
import { canBeCarried, type Explorer } from '../things/thing.ts';
import { exhale } from '../weapons/firing.ts';
import { ACTION, type ExileWorld } from '../world.ts';
import { loadOf } from './carrying.ts';
import { easeIntoGaps } from './gap-assist.ts';
import type { Suit } from './suit.ts';
import { helperOf } from './teamwork.ts';
import { isRecoiling } from './throwing.ts';

/** Tiles/s², with no load. Upward thrust is in addition to the thrust that cancels gravity. */
export const SIDE_THRUST = 28;
export const CLIMB_THRUST = 24;
export const DIVE_THRUST = 14;
/** Tiles/s. Thrust fades out over the last FADE_BAND before the top speed. */
export const TOP_SPEED = 8.5;
const FADE_BAND = 2;
const BOOST = 1.6;
/** In sideways flight the jets cancel this fraction of the suit's weight, which makes level flight easy. */
export const LIFT = 0.8;
/** Per second: the damping of sideways drift while the stick is centred. */
const DRIFT_DAMPING = 1.8;
const CLIMB_DAMPING = 3.5;
const LEVELLING_TIME = toTicks(0.5);
/** The fraction of the suit's weight that the jets cancel while the explorer fires. */
const HOVER = 0.9;
/** Friction: high while standing, so that the suit holds on a slope, and low under thrust. */
const STANDING_FRICTION = 1.3;
const THRUST_FRICTION = 0.03;

/** Fractions of the tank per second. Normal thrust still works on an empty tank, so the player is never stranded. */
const THRUST_DRAIN = 0.1;
const BOOST_DRAIN = 0.42;
const REFILL = 0.16;
const RESTING_REFILL = 0.6;
const RECOVERED_AT = 0.3;
/** After a teleport the suit hovers for this long, unless the player moves. */
const ARRIVAL_HOVER = toTicks(1);
const FROZEN_THRUST = 0.6;
/** Tiles/s. */
const EXHAUST_SPEED = 5;

function thrustAlong(push: number, speed: number, topSpeed: number): number {
  return push * clamp((topSpeed - speed * Math.sign(push)) / FADE_BAND, 0, 1);
}

function updateFuel(suit: Suit, effort: number, isBoosting: boolean): void {
  const drain = effort * (isBoosting ? (BOOST_DRAIN + REFILL) * suit.tuning.boostDrain : THRUST_DRAIN);
  suit.jets = clamp(suit.jets + ((effort === 0 ? RESTING_REFILL : REFILL) - drain) * TICK, 0, 1);
  suit.isBoostLocked = suit.jets < (suit.isBoostLocked ? RECOVERED_AT : Number.MIN_VALUE);
}

/** With no vertical input, the jets damp a climb, and hover while fire is held. */
function holdHeight(world: ExileWorld, explorer: Explorer): void {
  const { suit, body } = explorer;
  const isThrowing = suit.carrying !== 0 || isRecoiling(world, explorer);
  const isShooting = (suit.held & ACTION.fire) !== 0 && !isThrowing && !body.isGrounded;
  if (isShooting) body.ay *= 1 - HOVER;
  // Only a climb under thrust is damped. Blasts, updraughts and tethers lift the suit like any other body.
  const isCoasting = explorer.vy < 0 && world.tick - suit.climbedAt < LEVELLING_TIME;
  if (isShooting || isCoasting) explorer.vy /= 1 + CLIMB_DAMPING * TICK;
}

/** Perks take weight off only in flight and not in a dive, so that plates and ballast work as ever. */
function lighten(world: ExileWorld, explorer: Explorer): void {
  const { weight, loadWeight } = explorer.suit.tuning;
  const { gravity } = world.content;
  const load = loadOf(world, explorer);
  explorer.body.ay -= (1 - weight) * (1 - explorer.wetness) * gravity;
  if (load && canBeCarried(load) && !helperOf(world, explorer))
    load.body.ay -= (1 - loadWeight) * (1 - load.wetness) * gravity;
}

function scorch(world: ExileWorld, explorer: Explorer, effort: number): void {
  const { stick, tuning } = explorer.suit;
  if (tuning.exhaust === 0 || world.tick % toTicks(1 / tuning.exhaust) !== 0) return;
  exhale(world, explorer, { x: (-EXHAUST_SPEED * stick.x) / effort, y: (-EXHAUST_SPEED * stick.y) / effort });
}

/** The jets apply a force rather than set a velocity, so the player feels a load's mass. */
export function flyJetpack(world: ExileWorld, explorer: Explorer): void {
  const { suit, body, wetness } = explorer;
  const { gravity } = world.content;
  if (mountOf(world, explorer)) {
    updateFuel(suit, 0, false);
    suit.thrust.x = suit.thrust.y = body.ay = 0;
    return;
  }
  const { x, y } = suit.stick;
  const effort = magnitude(x, y);
  const isBoosting =
    (suit.held & ACTION.boost) !== 0 && !suit.isBoostLocked && suit.parts.includes('booster');
  const power = (isBoosting ? BOOST * suit.tuning.boost : 1) * (explorer.frozen > 0 ? FROZEN_THRUST : 1);
  updateFuel(suit, effort, isBoosting);
  suit.thrust.x = x * power;
  suit.thrust.y = y * power;

  const upOrDown = y < 0 ? CLIMB_THRUST + Math.max(0, gravity) : DIVE_THRUST + Math.max(0, -gravity);
  const lift = y > 0 ? 0 : LIFT * Math.abs(x) * (1 + y) * (1 - wetness) * gravity * suit.tuning.weight;
  body.ax += thrustAlong(x * SIDE_THRUST * power, explorer.vx, TOP_SPEED * power);
  // On the ground there is no downward thrust, so that a pressure plate measures only real weight.
  const vertical = body.isGrounded && wetness === 0 ? Math.min(0, y) : y;
  body.ay += thrustAlong(vertical * upOrDown * power, explorer.vy, TOP_SPEED * power) - lift;
  if (y <= 0 && !body.isGrounded) lighten(world, explorer);
  if (isBoosting && effort > 0) scorch(world, explorer, effort);
  body.friction = effort === 0 ? STANDING_FRICTION : THRUST_FRICTION;
  if (x === 0 && !body.isGrounded) explorer.vx /= 1 + DRIFT_DAMPING * TICK;
  if (y === 0 && wetness === 0) holdHeight(world, explorer);
  easeIntoGaps(world.content.terrain, explorer);

  if (y < 0) suit.climbedAt = world.tick;
  if (effort > 0) suit.arrivedAt = -Infinity;
  if (world.tick - suit.arrivedAt < ARRIVAL_HOVER) body.ay = 0;
}
