import { distance, magnitude, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { atan2, cos, sin, turnTowards } from '../../../core/trig.ts';
import { enemyBy, kindOf, nearestShip, type Enemy, type ShooterWorld } from '../world.ts';

/** px/s². Enemies swing into a new course rather than snap to it. */
const ACCELERATION = 1100;
/** Per second. Near its destination, an enemy's speed is at most the remaining distance times this. */
const EASING = 3.5;
/** A waypoint counts as reached at this many seconds of flight from it, which rounds the corner. */
const CORNERING = 0.25;
const MIN_WAYPOINT_RADIUS = 20;

function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** Turns the enemy, and returns the speed that it wants. */
function steer(world: ShooterWorld, enemy: Enemy): number {
  const { path, destination } = enemy;
  if (enemy.warning > 0) return 0;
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
function inheritVelocity(world: ShooterWorld, enemy: Enemy): void {
  const hull = enemy.hull === 0 ? undefined : enemyBy(world, enemy.hull);
  if (!hull) {
    const { drift, body } = kindOf(world, enemy);
    const { wind, scrollSpeed } = world.weather;
    enemy.vx = wind.x * drift;
    enemy.vy = wind.y * drift + (body === 'air' ? 0 : scrollSpeed);
    return;
  }
  // The hull has already moved in this tick.
  const x = enemy.x - (hull.x - hull.vx * TICK);
  const y = enemy.y - (hull.y - hull.vy * TICK);
  const turn = kindOf(world, hull).mounts[enemy.mount].orbit * hull.side * TICK;
  enemy.vx = hull.vx + (turn === 0 ? 0 : (x * cos(turn) - y * sin(turn) - x) / TICK);
  enemy.vy = hull.vy + (turn === 0 ? 0 : (x * sin(turn) + y * cos(turn) - y) / TICK);
}

function accelerate(world: ShooterWorld, enemy: Enemy): void {
  const speed = steer(world, enemy);
  // Fast path: guns and walls, which are most of a large crowd, have no velocity of their own.
  if (speed === 0 && enemy.ownVx === 0 && enemy.ownVy === 0) return;
  const changeX = cos(enemy.heading) * speed - enemy.ownVx;
  const changeY = sin(enemy.heading) * speed - enemy.ownVy;
  const maxChange = ACCELERATION * TICK;
  const fraction = enemy.age === 0 ? 1 : maxChange / Math.max(maxChange, magnitude(changeX, changeY));
  enemy.ownVx += changeX * fraction;
  enemy.ownVy += changeY * fraction;
}

export function flyEnemy(world: ShooterWorld, enemy: Enemy): void {
  accelerate(world, enemy);
  inheritVelocity(world, enemy);
  // A destination moves with the hull or the ground that carries the enemy, but not with the wind alone.
  if (enemy.destination && (enemy.hull !== 0 || kindOf(world, enemy).body !== 'air')) {
    enemy.destination.x += enemy.vx * TICK;
    enemy.destination.y += enemy.vy * TICK;
  }
  enemy.vx += enemy.ownVx;
  enemy.vy += enemy.ownVy;
  enemy.x += enemy.vx * TICK;
  enemy.y += enemy.vy * TICK;
}
