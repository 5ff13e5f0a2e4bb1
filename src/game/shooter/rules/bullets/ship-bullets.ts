import { distance, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { EXPLOSIONS, type Flight, type Weapon } from '../content.ts';
import { hurtEnemy } from '../enemies/enemy-damage.ts';
import { canBeShot, stun } from '../enemies/enemy-state.ts';
import { clearEnemyBullets } from '../ships/ship-damage.ts';
import { isTarget, kindOf, type Enemy, type ShooterWorld } from '../world.ts';
import { ageBullet, HOMING_LIFE, steer } from './bullet-flight.ts';
import { removeBullet } from './bullet-pool.ts';

/** Broad-phase padding in pixels, since the narrow phase rounds differently. */
const PADDING = 0.01;

function nearestTarget(world: ShooterWorld, from: Point): Enemy | null {
  let nearest: Enemy | null = null;
  for (const enemy of world.enemies) {
    if (!isTarget(world, enemy) || !canBeShot(world, enemy)) continue;
    if (nearest === null || distance(from, enemy) < distance(from, nearest)) nearest = enemy;
  }
  return nearest;
}

/** 1 or -1, following the sign bit, so -0 gives -1. */
function signOf(value: number): number {
  return 1 - 2 * +(1 / value < 0);
}

/** Slab test: the fraction of a move at which a point enters a box centred on the origin, or Infinity on a miss. */
function entryFraction(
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
  // Bitwise ORs replace six unpredictable branches with one.
  const isOutOfTime = +(enterX > 1) | +(enterY > 1) | +(leaveX < 0) | +(leaveY < 0);
  const isPassing = +(enterX > leaveY) | +(enterY > leaveX);
  return isOutOfTime | isPassing ? Infinity : Math.max(0, enterX, enterY);
}

/** A part is drawn over its hull, so a shot that is in line with it flies over the hull to reach it. */
function isHeadingForPart(world: ShooterWorld, hull: Enemy, bullet: number): boolean {
  const { mounts, halfHeight } = kindOf(world, hull);
  const { x, y } = world.shipBullets;
  for (const part of world.enemies) {
    if (part.hull !== hull.id || part.health <= 0 || part.y > y[bullet]) continue;
    const { orbit, behind } = mounts[part.mount];
    const isOnHull = orbit === 0 && behind === null && Math.abs(part.y - hull.y) < halfHeight;
    if (isOnHull && isTarget(world, part) && Math.abs(part.x - x[bullet]) < kindOf(world, part).halfWidth)
      return true;
  }
  return false;
}

function explode(world: ShooterWorld, weapon: Weapon, struck: Enemy, at: Point): void {
  const { reach, clearsBullets } = EXPLOSIONS[weapon.explosion];
  const isStopped = reach === 0 && !isTarget(world, struck);
  const effect = reach === 0 && struck.plating > 0 ? 'deflect' : weapon.explosion;
  // This is by far the commonest event, and `announce` is slower than a literal.
  world.events.push({ type: isStopped ? 'clang' : effect, x: at.x, y: at.y });
  hurtEnemy(world, struck, weapon.damage);
  if (weapon.stuns) stun(world, struck);
  if (clearsBullets) clearEnemyBullets(world, at, reach);
  if (reach === 0) return;
  for (const enemy of world.enemies) {
    // A boss would otherwise take one blast once for each of its parts.
    const isSameCraft = (enemy.hull || enemy.id) === (struck.hull || struck.id) && isTarget(world, struck);
    if (!isSameCraft && distance(enemy, at) < reach && canBeShot(world, enemy))
      hurtEnemy(world, enemy, weapon.damage);
  }
}

/** Narrow phase: sweeps a bullet over this tick against the broad phase's candidates. Returns whether it is used up. */
function sweepBullet(world: ShooterWorld, index: number, weapon: Weapon, candidates: number): boolean {
  const { found } = world.scratch.targets;
  const pool = world.shipBullets;
  const { radius } = weapon;
  const x = pool.x[index];
  const y = pool.y[index];
  const dx = pool.vx[index] * TICK;
  const dy = pool.vy[index] * TICK;
  let struck: Enemy | null = null;
  let first = Infinity;
  for (let candidate = 0; candidate < candidates; candidate++) {
    const enemy = world.enemies[found[candidate]];
    const { halfWidth, halfHeight, mounts } = kindOf(world, enemy);
    if (enemy.health <= 0) continue;
    if (weapon.pierces) {
      // It damages each enemy once, as it crosses the y of the enemy's centre. Both move in this tick.
      const isCrossing = y > enemy.y - enemy.vy * TICK && y + dy <= enemy.y;
      if (isCrossing && Math.abs(x - enemy.x) < halfWidth + radius)
        explode(world, weapon, enemy, { x, y: enemy.y });
      continue;
    }
    const fraction = entryFraction(x - enemy.x, y - enemy.y, dx, dy, halfWidth + radius, halfHeight + radius);
    // The fraction is NaN for a bullet that runs exactly along an edge, which counts as a miss.
    if (!(fraction < first) || (mounts.length > 0 && isHeadingForPart(world, enemy, index))) continue;
    first = fraction;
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

/** Rebuilds the broad phase. An enemy that spawns later in this tick is indexed in the next. */
function indexTargets(world: ShooterWorld): void {
  const { targets, box } = world.scratch;
  targets.clear(world.enemies.length);
  for (let index = 0; index < world.enemies.length; index++) {
    const enemy = world.enemies[index];
    if (!canBeShot(world, enemy)) continue;
    const { halfWidth, halfHeight } = kindOf(world, enemy);
    // A piercing bullet may cross an enemy that has itself moved past it.
    const down = Math.max(halfHeight, Math.abs(enemy.vy) * TICK);
    box.left = enemy.x - halfWidth - PADDING;
    box.right = enemy.x + halfWidth + PADDING;
    box.top = enemy.y - down - PADDING;
    box.bottom = enemy.y + down + PADDING;
    targets.add(index, box);
  }
  targets.finish();
}

export function moveShipBullets(world: ShooterWorld): void {
  const pool = world.shipBullets;
  if (pool.count === 0) return;
  indexTargets(world);
  const { targets, box } = world.scratch;
  for (let index = pool.count - 1; index >= 0; index--) {
    const weapon = world.content.shipWeapons[pool.weapon[index]];
    if (weapon.flight) steerShipBullet(world, index, weapon.flight);
    const x = pool.x[index];
    const y = pool.y[index];
    const dx = pool.vx[index] * TICK;
    const dy = pool.vy[index] * TICK;
    box.left = x + dx / 2 - Math.abs(dx) / 2 - weapon.radius;
    box.right = box.left + Math.abs(dx) + 2 * weapon.radius;
    box.top = y + dy / 2 - Math.abs(dy) / 2 - weapon.radius;
    box.bottom = box.top + Math.abs(dy) + 2 * weapon.radius;
    const candidates = targets.query(box);
    if (candidates > 0 && sweepBullet(world, index, weapon, candidates)) {
      removeBullet(pool, index);
      continue;
    }
    pool.x[index] = x + dx;
    pool.y[index] = y + dy;
    ageBullet(pool, index, weapon);
  }
}
