import { damageShare } from '../../../core/assists.ts';
import { magnitude, type Point } from '../../../core/maths.ts';
import { removeBullet } from '../bullets/bullet-pool.ts';
import { loseNerve } from '../score.ts';
import { announce, type Ship, type ShooterWorld } from '../world.ts';

/** Radius of the only part of a ship that can be hit. */
export const SHIP_HITBOX = 4;
/** In ticks: how late a bomb may be and still undo a hit, and how long a hit protects. */
const BOMB_GRACE = 6;
const HIT_IMMUNITY = 100;
const HIT_CLEARS_WITHIN = 170;

export function clearEnemyBulletsWhere(
  world: ShooterWorld,
  isCleared: (x: number, y: number) => boolean,
): void {
  const pool = world.enemyBullets;
  for (let index = pool.count - 1; index >= 0; index--) {
    if (!isCleared(pool.x[index], pool.y[index])) continue;
    announce(world, 'fizzle', { x: pool.x[index], y: pool.y[index] });
    removeBullet(pool, index);
  }
}

export function clearEnemyBullets(world: ShooterWorld, centre: Point, reach: number): void {
  clearEnemyBulletsWhere(world, (x, y) => magnitude(x - centre.x, y - centre.y) <= reach);
}

/** Bullets and beams alike. */
export function clearTheAir(world: ShooterWorld): void {
  clearEnemyBulletsWhere(world, () => true);
  world.beams.length = 0;
}

/** The damage lands a few ticks later, in `settleHits`, unless a bomb comes first. */
export function strikeShip(ship: Ship, damage: number): void {
  if (ship.immunity > 0 || ship.pendingDamage > 0) return;
  ship.pendingDamage = damage;
  ship.grace = BOMB_GRACE;
}

/** Also undoes a hit that has not landed yet. */
export function protect(ship: Ship, ticks: number): void {
  ship.pendingDamage = 0;
  ship.immunity = Math.max(ship.immunity, ticks);
}

export function settleHits(world: ShooterWorld): void {
  for (const ship of world.ships) {
    ship.immunity = Math.max(0, ship.immunity - 1);
    if (ship.pendingDamage === 0 || ship.grace-- > 0) continue;
    ship.hull = Math.max(0, ship.hull - ship.pendingDamage * damageShare(ship.assists));
    protect(ship, HIT_IMMUNITY);
    world.progress.tally.hits++;
    loseNerve(world, ship);
    clearEnemyBullets(world, ship, HIT_CLEARS_WITHIN);
    announce(world, ship.hull > 0 ? 'ship-hit' : 'ship-lost', ship);
  }
  if (world.outcome === 'playing' && world.ships.every((ship) => ship.hull <= 0)) world.outcome = 'lost';
}
