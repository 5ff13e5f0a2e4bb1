import { distance, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { growOld, HOMING_LIFE, steer } from './bullet-flight.ts';
import { removeBullet } from './bullet-pool.ts';
import { EXPLOSIONS, type Flight, type Weapon } from '../content.ts';
import { canBeShot, hurtEnemy } from '../enemies/enemy-damage.ts';
import { clearEnemyBullets } from '../ships/ship-damage.ts';
import { announce, isTarget, kindOf, type Enemy, type ShooterWorld } from '../world.ts';

function nearestTarget(world: ShooterWorld, from: Point): Enemy | null {
  let nearest: Enemy | null = null;
  for (const enemy of world.enemies) {
    if (!isTarget(world, enemy) || !canBeShot(world, enemy)) continue;
    if (nearest === null || distance(from, enemy) < distance(from, nearest)) nearest = enemy;
  }
  return nearest;
}

/** 1 or -1, also for the two zeroes. */
function signOf(value: number): number {
  return 1 - 2 * +(1 / value < 0);
}

/** The share of a move at which a point enters a box about the origin, or Infinity if it misses. */
function entryShare(
  x: number,
  y: number,
  dx: number,
  dy: number,
  halfWidth: number,
  halfHeight: number,
): number {
  // Dividing by a zero move gives ±Infinity, which is right: always inside that slab, or never.
  const towardsX = halfWidth * signOf(dx);
  const towardsY = halfHeight * signOf(dy);
  const enterX = (-towardsX - x) / dx;
  const leaveX = (towardsX - x) / dx;
  const enterY = (-towardsY - y) / dy;
  const leaveY = (towardsY - y) / dy;
  // One branch in place of six, none of which could be predicted.
  const isOutOfTime = +(enterX > 1) | +(enterY > 1) | +(leaveX < 0) | +(leaveY < 0);
  const isPassing = +(enterX > leaveY) | +(enterY > leaveX);
  return isOutOfTime | isPassing ? Infinity : Math.max(0, enterX, enterY);
}

/** A part is drawn over its hull, so a shot that is in line with it flies over the hull to reach it. */
function isBoundForPart(world: ShooterWorld, hull: Enemy, bullet: number): boolean {
  const { mounts, halfHeight } = kindOf(world, hull);
  const { x, y } = world.shipBullets;
  for (const part of world.enemies) {
    if (part.hull !== hull.id || part.health <= 0 || part.y > y[bullet]) continue;
    const isOnHull = mounts[part.mount].orbit === 0 && Math.abs(part.y - hull.y) < halfHeight;
    if (isOnHull && isTarget(world, part) && Math.abs(part.x - x[bullet]) < kindOf(world, part).halfWidth)
      return true;
  }
  return false;
}

function explode(world: ShooterWorld, weapon: Weapon, struck: Enemy, at: Point): void {
  const { reach, clearsBullets } = EXPLOSIONS[weapon.explosion];
  const isStopped = reach === 0 && !isTarget(world, struck);
  announce(world, isStopped ? 'clang' : weapon.explosion, at);
  hurtEnemy(world, struck, weapon.damage);
  if (clearsBullets) clearEnemyBullets(world, at, reach);
  if (reach === 0) return;
  for (const enemy of world.enemies) {
    // A boss would otherwise take one blast once for each of its parts.
    const isSameCraft = (enemy.hull || enemy.id) === (struck.hull || struck.id) && isTarget(world, struck);
    if (!isSameCraft && distance(enemy, at) < reach && canBeShot(world, enemy))
      hurtEnemy(world, enemy, weapon.damage);
  }
}

/** Sweeps a bullet along this tick's move. Returns whether it has gone off. */
function strike(world: ShooterWorld, index: number, weapon: Weapon): boolean {
  const { lookout } = world.scratch;
  const pool = world.shipBullets;
  const { radius } = weapon;
  const x = pool.x[index];
  const y = pool.y[index];
  const dx = pool.vx[index] * TICK;
  const dy = pool.vy[index] * TICK;
  const candidates = lookout.enemiesNear(world, index);
  let struck: Enemy | null = null;
  let first = Infinity;
  for (let candidate = 0; candidate < candidates; candidate++) {
    const enemy = world.enemies[lookout.stencil.found[candidate]];
    const { halfWidth, halfHeight, mounts } = kindOf(world, enemy);
    if (enemy.health <= 0) continue;
    if (weapon.pierces) {
      // It hurts each enemy once, as it crosses the level of its centre. Both have moved in this tick.
      const isCrossing = y > enemy.y - enemy.vy * TICK && y + dy <= enemy.y;
      if (isCrossing && Math.abs(x - enemy.x) < halfWidth + radius)
        explode(world, weapon, enemy, { x, y: enemy.y });
      continue;
    }
    const share = entryShare(x - enemy.x, y - enemy.y, dx, dy, halfWidth + radius, halfHeight + radius);
    // A share is NaN for a bullet that runs exactly along an edge, which is a miss.
    if (!(share < first) || (mounts.length > 0 && isBoundForPart(world, enemy, index))) continue;
    first = share;
    struck = enemy;
  }
  if (!struck) return false;
  const { impact: at } = world.scratch;
  at.x = x + dx * first;
  at.y = y + dy * first;
  explode(world, weapon, struck, at);
  return true;
}

function steerShipBullet(world: ShooterWorld, index: number, flight: Flight): void {
  const pool = world.shipBullets;
  const isHoming = flight.homing > 0 && pool.age[index] < HOMING_LIFE;
  steer(pool, index, flight, isHoming ? nearestTarget(world, { x: pool.x[index], y: pool.y[index] }) : null);
}

function flyWithCare(world: ShooterWorld, index: number): void {
  const pool = world.shipBullets;
  const weapon = world.content.shipWeapons[pool.weapon[index]];
  if (weapon.flight) steerShipBullet(world, index, weapon.flight);
  if (strike(world, index, weapon)) return removeBullet(pool, index);
  pool.x[index] += pool.vx[index] * TICK;
  pool.y[index] += pool.vy[index] * TICK;
  growOld(pool, index, weapon);
}

export function moveShipBullets(world: ShooterWorld): void {
  if (world.shipBullets.count === 0) return;
  const { lookout } = world.scratch;
  for (let left = lookout.coast(world); left > 0; left--) flyWithCare(world, lookout.eventful[left - 1]);
}
