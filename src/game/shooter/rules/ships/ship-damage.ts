import { damageScale } from '../../../core/assists.ts';
import { magnitude, type Point } from '../../../core/maths.ts';
import { removeBullet } from '../bullets/bullet-pool.ts';
import { announce } from '../events.ts';
import { loseNerve } from '../score.ts';
import type { Ship, ShooterWorld } from '../world.ts';

/** Radius of the only part of a ship that can be hit. */
export const SHIP_HITBOX = 4;
/** In ticks: the window in which a bomb still cancels a hit, and the invulnerability after a hit. */
const BOMB_GRACE = 6;
const HIT_IMMUNITY = 100;
const HIT_CLEAR_RADIUS = 170;

export function clearEnemyBulletsWhere(
  world: ShooterWorld,
  isCleared: (x: number, y: number) => boolean,
): void {
  const pool = world.enemyBullets;
  for (let index = pool.count - 1; index >= 0; index--) {
    if (!isCleared(pool.x[index], pool.y[index])) continue;
    announce(world, { x: pool.x[index], y: pool.y[index] }, { type: 'fizzle' });
    removeBullet(pool, index);
  }
}

export function clearEnemyBullets(world: ShooterWorld, centre: Point, reach: number): void {
  clearEnemyBulletsWhere(world, (x, y) => magnitude(x - centre.x, y - centre.y) <= reach);
}

/** Removes all enemy bullets, beams and airbursts. */
export function clearEnemyFire(world: ShooterWorld): void {
  clearEnemyBulletsWhere(world, () => true);
  world.beams.length = world.airbursts.length = 0;
}

/** The damage is applied a few ticks later, in `applyPendingDamage`, unless a bomb cancels it. */
export function hitShip(ship: Ship, damage: number): void {
  if (ship.immunity > 0 || ship.pendingDamage > 0) return;
  ship.pendingDamage = damage;
  ship.grace = BOMB_GRACE;
}

/** Also cancels any pending damage. */
export function makeInvulnerable(ship: Ship, ticks: number): void {
  ship.pendingDamage = 0;
  ship.immunity = Math.max(ship.immunity, ticks);
}

export function applyPendingDamage(world: ShooterWorld): void {
  for (const ship of world.ships) {
    ship.immunity = Math.max(0, ship.immunity - 1);
    if (ship.pendingDamage === 0 || ship.grace-- > 0) continue;
    ship.hull = Math.max(0, ship.hull - ship.pendingDamage * damageScale(ship.assists));
    makeInvulnerable(ship, HIT_IMMUNITY);
    world.progress.tally.hits++;
    loseNerve(world, ship);
    clearEnemyBullets(world, ship, HIT_CLEAR_RADIUS);
    announce(world, ship, { type: ship.hull > 0 ? 'ship-hit' : 'ship-lost' });
  }
  if (world.outcome === 'playing' && world.ships.every((ship) => ship.hull <= 0)) world.outcome = 'lost';
}
