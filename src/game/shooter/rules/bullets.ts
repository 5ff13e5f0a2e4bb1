import { distance, magnitude, nearestApproach, type Point } from '../../core/maths.ts';
import { TICK, toTicks } from '../../core/time.ts';
import { atan2, cos, sin, turnTowards } from '../../core/trig.ts';
import { removeBullet, type BulletPool } from './bullet-pool.ts';
import { BULLET_LOOKS, EXPLOSIONS } from './content.ts';
import { hurtEnemy, SHIP_HITBOX, strikeShip } from './damage.ts';
import { isOnField } from './field.ts';
import { announce, kindOf, nearestShip, type Enemy, type Ship, type ShooterWorld } from './world.ts';

/** A bullet is dropped once it is wholly out of sight, or has lingered this long. */
const OFF_FIELD = 32;
const LONGEST_LIFE = toTicks(30);
/** Homing wears off, so that a bullet cannot circle its target for ever. */
const HOMING_LIFE = toTicks(2);

function steer(pool: BulletPool, index: number, target: Point | null): void {
  if (target === null || pool.age[index] > HOMING_LIFE) return;
  const wanted = atan2(target.y - pool.y[index], target.x - pool.x[index]);
  const heading = turnTowards(atan2(pool.vy[index], pool.vx[index]), wanted, pool.homing[index] * TICK);
  const speed = magnitude(pool.vx[index], pool.vy[index]);
  pool.vx[index] = cos(heading) * speed;
  pool.vy[index] = sin(heading) * speed;
}

function advance(pool: BulletPool, index: number): void {
  pool.x[index] += pool.vx[index] * TICK;
  pool.y[index] += pool.vy[index] * TICK;
  pool.age[index]++;
  if (pool.age[index] > LONGEST_LIFE || !isOnField(pool.x[index], pool.y[index], OFF_FIELD)) {
    removeBullet(pool, index);
  }
}

function nearestEnemy(world: ShooterWorld, from: Point): Enemy | null {
  let nearest: Enemy | null = null;
  for (const enemy of world.enemies) {
    if (enemy.health <= 0 || !isOnField(enemy.x, enemy.y, 0)) continue;
    if (nearest === null || distance(from, enemy) < distance(from, nearest)) nearest = enemy;
  }
  return nearest;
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
  const left = (-halfWidth - x) / dx;
  const right = (halfWidth - x) / dx;
  const top = (-halfHeight - y) / dy;
  const bottom = (halfHeight - y) / dy;
  const enter = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const leave = Math.min(1, Math.max(left, right), Math.max(top, bottom));
  return enter <= leave ? enter : Infinity;
}

function fillEnemyGrid(world: ShooterWorld): void {
  const grid = world.scratch.enemyGrid;
  grid.clear();
  world.enemies.forEach((enemy, index) => {
    const { halfWidth, halfHeight } = kindOf(world, enemy);
    // An enemy cannot be shot before the player can see it.
    if (!isOnField(enemy.x, enemy.y, Math.min(halfWidth, halfHeight) / 2)) return;
    grid.insert(index, enemy.x - halfWidth, enemy.y - halfHeight, enemy.x + halfWidth, enemy.y + halfHeight);
  });
}

function explode(world: ShooterWorld, index: number, struck: Enemy, x: number, y: number): void {
  const damage = world.shipBullets.damage[index];
  const { name, reach } = EXPLOSIONS[world.shipBullets.explosion[index]];
  announce(world, name, x, y);
  hurtEnemy(world, struck, damage);
  if (reach === 0) return;
  for (const enemy of world.enemies) {
    if (enemy !== struck && magnitude(enemy.x - x, enemy.y - y) < reach) hurtEnemy(world, enemy, damage);
  }
}

/** Sweeps one of the ship's bullets along this tick's move, and explodes it on the first enemy in the way. */
function strikesEnemy(world: ShooterWorld, index: number): boolean {
  const pool = world.shipBullets;
  const grid = world.scratch.enemyGrid;
  const { radius } = BULLET_LOOKS[pool.look[index]];
  const x = pool.x[index];
  const y = pool.y[index];
  const dx = pool.vx[index] * TICK;
  const dy = pool.vy[index] * TICK;
  const candidates = grid.query(
    x + Math.min(0, dx) - radius,
    y + Math.min(0, dy) - radius,
    x + Math.max(0, dx) + radius,
    y + Math.max(0, dy) + radius,
  );
  let struck: Enemy | null = null;
  let first = Infinity;
  for (let candidate = 0; candidate < candidates; candidate++) {
    const enemy = world.enemies[grid.found[candidate]];
    const { halfWidth, halfHeight } = kindOf(world, enemy);
    const share = entryShare(x - enemy.x, y - enemy.y, dx, dy, halfWidth + radius, halfHeight + radius);
    if (enemy.health <= 0 || share >= first) continue;
    first = share;
    struck = enemy;
  }
  if (struck) explode(world, index, struck, x + dx * first, y + dy * first);
  return struck !== null;
}

export function moveShipBullets(world: ShooterWorld): void {
  const pool = world.shipBullets;
  fillEnemyGrid(world);
  for (let index = pool.count - 1; index >= 0; index--) {
    if (pool.homing[index] > 0)
      steer(pool, index, nearestEnemy(world, { x: pool.x[index], y: pool.y[index] }));
    if (strikesEnemy(world, index)) removeBullet(pool, index);
    else advance(pool, index);
  }
}

/** Swept in the ship's frame, since both have moved. */
function touchesShip(pool: BulletPool, index: number, ship: Ship): boolean {
  const dx = pool.vx[index] * TICK - (ship.x - ship.lastX);
  const dy = pool.vy[index] * TICK - (ship.y - ship.lastY);
  const gap = nearestApproach(pool.x[index] - ship.lastX, pool.y[index] - ship.lastY, dx, dy);
  return gap < SHIP_HITBOX + BULLET_LOOKS[pool.look[index]].radius;
}

function strikesShip(world: ShooterWorld, index: number): boolean {
  const pool = world.enemyBullets;
  for (const ship of world.ships) {
    if (ship.hull <= 0 || !touchesShip(pool, index, ship)) continue;
    world.counts.hitsTaken++;
    announce(world, EXPLOSIONS[pool.explosion[index]].name, ship.x, ship.y);
    strikeShip(ship, pool.damage[index]);
    return true;
  }
  return false;
}

export function moveEnemyBullets(world: ShooterWorld): void {
  const pool = world.enemyBullets;
  for (let index = pool.count - 1; index >= 0; index--) {
    if (pool.homing[index] > 0)
      steer(pool, index, nearestShip(world, { x: pool.x[index], y: pool.y[index] }));
    if (strikesShip(world, index)) removeBullet(pool, index);
    else advance(pool, index);
  }
}
