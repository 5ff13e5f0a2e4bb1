import { distance, magnitude, Vector, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { Thing } from '../things/thing.ts';
import { AMMO, type WeaponName } from '../weapons/ammo.ts';
import { traceShot } from '../weapons/flight.ts';
import type { ExileWorld } from '../world.ts';

/** A lobbed shot covers the straight distance at this many tiles/s, which leaves time to dodge. */
const LOB_SPEED = 9;
/** Flight times to try, as multiples of the default: flatter under a low ceiling, higher over cover. */
const ARCS = [1, 0.7, 1.4, 0.45, 0.25];
const SHORTEST_FLIGHT = 0.1;

/**
 * Writes the launch velocity that hits `part` of a target, allowing for gravity and the target's motion. It matches
 * the per-tick integration of real flight, not the exact parabola. `arc` applies only to a shot with weight.
 */
export function solve(
  velocity: Vector,
  world: ExileWorld,
  from: Thing,
  ammo: WeaponName,
  target: Thing,
  part: Point,
  arc = 0,
): Vector {
  const { speed, weight, homing } = AMMO[ammo];
  const x = target.x + part.x - from.x;
  const y = target.y + part.y - from.y;
  const range = magnitude(x, y);
  const time =
    weight > 0 ? Math.max(SHORTEST_FLIGHT, range / LOB_SPEED) * ARCS[arc] : Math.max(TICK, range / speed);
  const fall = world.content.gravity * weight;
  velocity.x = x / time + (homing > 0 ? 0 : target.vx);
  velocity.y = y / time + (homing > 0 ? 0 : target.vy) - (fall * (time + TICK)) / 2;
  if (weight > 0) return velocity;
  const scale = speed / Math.max(TICK, magnitude(velocity.x, velocity.y));
  velocity.x *= scale;
  velocity.y *= scale;
  return velocity;
}

/** Whether a shot would reach the target without being blocked. */
function wouldHit(world: ExileWorld, from: Thing, ammo: WeaponName, target: Thing, velocity: Point): boolean {
  const { points, met } = traceShot(world, from, ammo, velocity);
  if (met.includes(target)) return true;
  const reach = target.halfHeight + AMMO[ammo].radius;
  const isMoving = magnitude(target.vx, target.vy) > 1;
  const meets = (point: Point, tick: number): boolean =>
    distance(point, { x: target.x + target.vx * tick * TICK, y: target.y + target.vy * tick * TICK }) < reach;
  return isMoving && points.some(meets);
}

/** The first arc whose path is clear. If none is, the flattest, which is closest to the line of sight. */
export function bestLaunchVelocity(
  world: ExileWorld,
  from: Thing,
  ammo: WeaponName,
  target: Thing,
  part: Point,
): Point {
  const velocity = new Vector();
  if (AMMO[ammo].weight <= 0) return solve(velocity, world, from, ammo, target, part);
  for (let arc = 0; arc < ARCS.length; arc++) {
    if (wouldHit(world, from, ammo, target, solve(velocity, world, from, ammo, target, part, arc))) break;
  }
  return velocity;
}
