import { distance, magnitude, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { Thing } from '../things/thing.ts';
import { AMMO, type WeaponName } from '../weapons/ammo.ts';
import { traceShot } from '../weapons/flight.ts';
import type { ExileWorld } from '../world.ts';

/** A lobbed shot covers the straight distance at this many tiles/s, which leaves time to dodge. */
const LOB_SPEED = 9;
/** Flight times to try, as shares of the usual one: flatter under a low roof, higher over cover. */
const ARCS = [1, 0.7, 1.4, 0.45, 0.25];
const SHORTEST_FLIGHT = 0.1;

/**
 * The velocity that meets a moving point after `time`. It matches the stepping of real flight, not the
 * parabola.
 */
function velocityFor(from: Point, to: Point, drift: Point, fall: number, time: number): Point {
  return {
    x: (to.x - from.x) / time + drift.x,
    y: (to.y - from.y) / time + drift.y - (fall * (time + TICK)) / 2,
  };
}

/** Velocities that would hit a part of a target, allowing for gravity and its motion; the likeliest first. */
export function solutions(
  world: ExileWorld,
  from: Thing,
  ammo: WeaponName,
  target: Thing,
  part: Point,
): Point[] {
  const { speed, weight, homing } = AMMO[ammo];
  const to = { x: target.x + part.x, y: target.y + part.y };
  const drift = homing > 0 ? { x: 0, y: 0 } : { x: target.vx, y: target.vy };
  const fall = world.content.gravity * weight;
  if (weight > 0) {
    const usual = Math.max(SHORTEST_FLIGHT, distance(from, to) / LOB_SPEED);
    return ARCS.map((arc) => velocityFor(from, to, drift, fall, usual * arc));
  }
  const lead = velocityFor(from, to, drift, fall, Math.max(TICK, distance(from, to) / speed));
  const scale = speed / Math.max(TICK, magnitude(lead.x, lead.y));
  return [{ x: lead.x * scale, y: lead.y * scale }];
}

/** Whether a shot would get as far as the target before anything stopped it. */
function getsThere(
  world: ExileWorld,
  from: Thing,
  ammo: WeaponName,
  target: Thing,
  velocity: Point,
): boolean {
  const { points, met } = traceShot(world, from, ammo, velocity);
  if (met.includes(target)) return true;
  const reach = target.halfHeight + AMMO[ammo].radius;
  const isMoving = magnitude(target.vx, target.vy) > 1;
  const meets = (point: Point, tick: number): boolean =>
    distance(point, { x: target.x + target.vx * tick * TICK, y: target.y + target.vy * tick * TICK }) < reach;
  return isMoving && points.some(meets);
}

/** The first solution whose path is clear. With none, the flattest, which follows the line of sight best. */
export function bestSolution(
  world: ExileWorld,
  from: Thing,
  ammo: WeaponName,
  target: Thing,
  part: Point,
): Point {
  const all = solutions(world, from, ammo, target, part);
  if (all.length === 1) return all[0];
  return all.find((velocity) => getsThere(world, from, ammo, target, velocity)) ?? all[all.length - 1];
}
