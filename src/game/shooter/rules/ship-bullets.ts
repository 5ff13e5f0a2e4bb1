import { distance, type Point } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import { growOld, HOMING_LIFE, steer } from './bullet-flight.ts';
import { removeBullet } from './bullet-pool.ts';
import { EXPLOSIONS, type Flight, type Weapon } from './content.ts';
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
  const { enemyGrid, box } = world.scratch;
  enemyGrid.clear();
  for (let index = 0; index < world.enemies.length; index++) {
    const enemy = world.enemies[index];
    if (!canBeShot(world, enemy)) continue;
    const { halfWidth, halfHeight } = kindOf(world, enemy);
    box.left = enemy.x - halfWidth;
    box.top = enemy.y - halfHeight;
    box.right = enemy.x + halfWidth;
    box.bottom = enemy.y + halfHeight;
    enemyGrid.insert(index, box);
  }
}

/** A part is drawn over its hull, so a shot that is in line with it flies over the hull to reach it. */
function isBoundForPart(world: ShooterWorld, hull: Enemy, bullet: number): boolean {
  const { mounts, halfHeight } = kindOf(world, hull);
  if (mounts.length === 0) return false;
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

/** Sweeps a bullet along this tick's move, which the scratch box holds. Returns whether it has gone off. */
function strike(world: ShooterWorld, index: number, weapon: Weapon): boolean {
  const { enemyGrid: grid, box } = world.scratch;
  const pool = world.shipBullets;
  const { radius } = weapon;
  const x = pool.x[index];
  const y = pool.y[index];
  const dx = pool.vx[index] * TICK;
  const dy = pool.vy[index] * TICK;
  const candidates = grid.query(box);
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
    if (share >= first || isBoundForPart(world, enemy, index)) continue;
    first = share;
    struck = enemy;
  }
  if (struck) explode(world, weapon, struck, { x: x + dx * first, y: y + dy * first });
  return struck !== null;
}

function steerShipBullet(world: ShooterWorld, index: number, flight: Flight): void {
  const pool = world.shipBullets;
  const isHoming = flight.homing > 0 && pool.age[index] < HOMING_LIFE;
  steer(pool, index, flight, isHoming ? nearestTarget(world, { x: pool.x[index], y: pool.y[index] }) : null);
}

export function moveShipBullets(world: ShooterWorld): void {
  const pool = world.shipBullets;
  const { shipWeapons } = world.content;
  const { enemyGrid, box } = world.scratch;
  fillEnemyGrid(world);
  for (let index = pool.count - 1; index >= 0; index--) {
    const weapon = shipWeapons[pool.weapon[index]];
    if (weapon.flight) steerShipBullet(world, index, weapon.flight);
    const dx = pool.vx[index] * TICK;
    const dy = pool.vy[index] * TICK;
    // Half of the move each way from its middle, which needs no branch.
    const across = Math.abs(dx) / 2 + weapon.radius;
    const down = Math.abs(dy) / 2 + weapon.radius;
    box.left = pool.x[index] + dx / 2 - across;
    box.right = box.left + 2 * across;
    box.top = pool.y[index] + dy / 2 - down;
    box.bottom = box.top + 2 * down;
    // Most bullets are near nothing. A piercing one may cross an enemy that has itself moved past it.
    if ((weapon.pierces || enemyGrid.touches(box)) && strike(world, index, weapon)) {
      removeBullet(pool, index);
      continue;
    }
    pool.x[index] += dx;
    pool.y[index] += dy;
    growOld(pool, index, weapon);
  }
}
