import { approach, clamp, distance, magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { angleTo, cos, QUARTER_TURN, sin, turnTowards, wrapAngle } from '../../../core/trig.ts';
import type { EnemyKind } from '../content.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../field.ts';
import { enemyBy, kindOf, nearestShip, type Enemy, type ShooterWorld } from '../world.ts';
import { isStunned } from './enemy-state.ts';
import { extendTrack, pointBehind } from './track.ts';

/** px/s². Enemies swing into a new course rather than snap to it. */
const ACCELERATION = 1100;
/** One with a body behind it turns more widely, or the body would kink. */
const SERPENT_ACCELERATION = 700;
/** Per second. Near its destination, an enemy's speed is at most the remaining distance times this. */
const EASING = 3.5;
/** A waypoint counts as reached at this many seconds of flight from it, which rounds the corner. */
const CORNERING = 0.25;
const MIN_WAYPOINT_RADIUS = 20;
/** px/s: how fast a stunned enemy sinks. */
const STUNNED_SINK = 110;
/** The share of a full dive that is made in a second. */
const DIVE_RATE = 1.1;
/** In pixels. A segment points at the track this far ahead of it. */
const LOOK_AHEAD = 24;

function isOnScenery(body: EnemyKind['body']): boolean {
  return body === 'ground' || body === 'wall';
}

/** Turns the enemy, and returns the speed that it wants. */
function steer(world: ShooterWorld, enemy: Enemy): number {
  const { path, destination } = enemy;
  if (enemy.warning > 0 || isStunned(world, enemy)) return 0;
  if (path.length > 0) {
    enemy.heading = angleTo(enemy, path[0]);
    if (distance(enemy, path[0]) < Math.max(MIN_WAYPOINT_RADIUS, enemy.speed * CORNERING)) path.shift();
  } else if (destination) {
    enemy.heading = angleTo(enemy, destination);
    return Math.min(enemy.speed, distance(enemy, destination) * EASING);
  } else if (enemy.chase > 0) {
    enemy.heading = turnTowards(enemy.heading, angleTo(enemy, nearestShip(world, enemy)), enemy.chase * TICK);
  } else {
    enemy.heading += enemy.turn * TICK;
  }
  return enemy.speed;
}

/** Sets the velocity to that of whatever carries the enemy: its hull, or else the ground and the wind. */
function inheritVelocity(world: ShooterWorld, enemy: Enemy, hull: Enemy | undefined): void {
  if (!hull) {
    const { drift, body } = kindOf(world, enemy);
    const { wind, scrollSpeed } = world.weather;
    enemy.vx = wind.x * drift;
    enemy.vy = wind.y * drift + (isOnScenery(body) ? scrollSpeed : 0);
    if (isStunned(world, enemy)) enemy.vy += STUNNED_SINK;
    return;
  }
  // The hull has already moved in this tick.
  const x = enemy.x - (hull.x - hull.vx * TICK);
  const y = enemy.y - (hull.y - hull.vy * TICK);
  const turn = kindOf(world, hull).mounts[enemy.mount].orbit * hull.side * TICK + hull.swung;
  enemy.vx = hull.vx + (turn === 0 ? 0 : (x * cos(turn) - y * sin(turn) - x) / TICK);
  enemy.vy = hull.vy + (turn === 0 ? 0 : (x * sin(turn) + y * cos(turn) - y) / TICK);
}

function accelerate(world: ShooterWorld, enemy: Enemy): void {
  const speed = steer(world, enemy);
  // Fast path: guns and walls, which are most of a large crowd, have no velocity of their own.
  if (speed === 0 && enemy.ownVx === 0 && enemy.ownVy === 0) return;
  const changeX = cos(enemy.heading) * speed - enemy.ownVx;
  const changeY = sin(enemy.heading) * speed - enemy.ownVy;
  const maxChange = (enemy.track.length > 0 ? SERPENT_ACCELERATION : ACCELERATION) * TICK;
  const fraction = enemy.age === 0 ? 1 : maxChange / Math.max(maxChange, magnitude(changeX, changeY));
  enemy.ownVx += changeX * fraction;
  enemy.ownVy += changeY * fraction;
}

function followTrack(segment: Enemy, hull: Enemy, behind: number): void {
  const { x, y, depth } = pointBehind(hull, behind);
  segment.vx = (x - segment.x) / TICK;
  segment.vy = (y - segment.y) / TICK;
  segment.x = x;
  segment.y = y;
  segment.depth = depth;
  segment.heading = angleTo(segment, pointBehind(hull, behind - LOOK_AHEAD));
}

/** On its way to a place, a body that turns comes to rest facing down. */
function swing(enemy: Enemy, rate: number): void {
  const isArriving =
    enemy.destination !== null &&
    enemy.warning === 0 &&
    distance(enemy, enemy.destination) < enemy.speed / EASING;
  const facing = turnTowards(enemy.facing, isArriving ? QUARTER_TURN : enemy.heading, rate * TICK);
  enemy.swung = wrapAngle(facing - enemy.facing);
  enemy.facing = facing;
}

export function flyEnemy(world: ShooterWorld, enemy: Enemy): void {
  const { body, turns, isConfined } = kindOf(world, enemy);
  const hull = enemy.hull === 0 ? undefined : enemyBy(world, enemy.hull);
  const behind = hull ? kindOf(world, hull).mounts[enemy.mount].behind : null;
  if (hull && behind !== null) return followTrack(enemy, hull, behind);
  enemy.depth = hull?.depth ?? approach(enemy.depth, Number(enemy.isDiving), DIVE_RATE * TICK);
  accelerate(world, enemy);
  if (turns > 0) swing(enemy, turns);
  inheritVelocity(world, enemy, hull);
  // A destination moves with the hull or the ground that carries the enemy, but not with the wind alone.
  if (enemy.destination && (enemy.hull !== 0 || isOnScenery(body))) {
    enemy.destination.x += enemy.vx * TICK;
    enemy.destination.y += enemy.vy * TICK;
  }
  enemy.vx += enemy.ownVx;
  enemy.vy += enemy.ownVy;
  if (isConfined && enemy.hasBeenSeen) {
    enemy.vx = clamp(enemy.vx, -enemy.x / TICK, (FIELD_WIDTH - enemy.x) / TICK);
    enemy.vy = clamp(enemy.vy, -enemy.y / TICK, (FIELD_HEIGHT - enemy.y) / TICK);
  }
  enemy.x += enemy.vx * TICK;
  enemy.y += enemy.vy * TICK;
  extendTrack(enemy);
}
