import { distance, type Point } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import { advance, HOMING_LIFE, steer } from './bullet-flight.ts';
import { removeBullet } from './bullet-pool.ts';
import { EXPLOSIONS, type Weapon } from './content.ts';
import { canBeShot, hurtEnemy } from './enemy-damage.ts';
import { clearEnemyBullets } from './ship-damage.ts';
import { announce, isTarget, kindOf, type Enemy, type ShooterWorld } from './world.ts';

function nearestTarget(world: ShooterWorld, from: Point): Enemy | null {
  let nearest: Enemy | null = null;
  for (const enemy of world.enemies) {
    if (!isTarget(world, enemy) || !canBeShot(world, enemy)) continue;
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
    if (!canBeShot(world, enemy)) return;
    const { halfWidth, halfHeight } = kindOf(world, enemy);
    grid.insert(index, enemy.x - halfWidth, enemy.y - halfHeight, enemy.x + halfWidth, enemy.y + halfHeight);
  });
}

/** A part is drawn over its hull, so a shot that is in line with it flies over the hull to reach it. */
function isBoundForPart(world: ShooterWorld, hull: Enemy, x: number, y: number): boolean {
  const { mounts, halfHeight } = kindOf(world, hull);
  if (mounts.length === 0) return false;
  return world.enemies.some((part) => {
    if (part.hull !== hull.id || part.health <= 0 || part.y > y) return false;
    const isOnHull = mounts[part.mount].orbit === 0 && Math.abs(part.y - hull.y) < halfHeight;
    return isOnHull && isTarget(world, part) && Math.abs(part.x - x) < kindOf(world, part).halfWidth;
  });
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
function strike(world: ShooterWorld, index: number, weapon: Weapon, dx: number, dy: number): boolean {
  const grid = world.scratch.enemyGrid;
  const { radius } = weapon;
  const x = world.shipBullets.x[index];
  const y = world.shipBullets.y[index];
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
    if (enemy.health <= 0) continue;
    if (weapon.pierces) {
      // It hurts each enemy once, as it crosses the level of its centre. Both have moved in this tick.
      const isCrossing = y > enemy.y - enemy.vy * TICK && y + dy <= enemy.y;
      if (isCrossing && Math.abs(x - enemy.x) < halfWidth + radius)
        explode(world, weapon, enemy, { x, y: enemy.y });
      continue;
    }
    const share = entryShare(x - enemy.x, y - enemy.y, dx, dy, halfWidth + radius, halfHeight + radius);
    if (share >= first || isBoundForPart(world, enemy, x, y)) continue;
    first = share;
    struck = enemy;
  }
  if (struck) explode(world, weapon, struck, { x: x + dx * first, y: y + dy * first });
  return struck !== null;
}

export function moveShipBullets(world: ShooterWorld): void {
  const pool = world.shipBullets;
  fillEnemyGrid(world);
  for (let index = pool.count - 1; index >= 0; index--) {
    const weapon = world.content.shipWeapons[pool.weapon[index]];
    const { flight } = weapon;
    if (flight) {
      const isHoming = flight.homing > 0 && pool.age[index] < HOMING_LIFE;
      steer(
        pool,
        index,
        flight,
        isHoming ? nearestTarget(world, { x: pool.x[index], y: pool.y[index] }) : null,
      );
    }
    const dx = pool.vx[index] * TICK;
    const dy = pool.vy[index] * TICK;
    if (strike(world, index, weapon, dx, dy)) removeBullet(pool, index);
    else advance(pool, index, weapon, dx, dy);
  }
}
