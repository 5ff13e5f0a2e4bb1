import { damageShare } from '../../core/assists.ts';
import { magnitude, type Point } from '../../core/maths.ts';
import { removeBullet } from './bullet-pool.ts';
import { dropPickups } from './pickups.ts';
import { startRoutine } from './routines.ts';
import { announce, isBoss, kindOf, type Enemy, type Ship, type ShooterWorld } from './world.ts';

/** Radius of the only part of a ship that can be hit. */
export const SHIP_HITBOX = 4;
/** In ticks: how late a bomb may be and still undo a hit, and how long a hit protects. */
const BOMB_GRACE = 6;
const HIT_IMMUNITY = 100;
const VICTORY_IMMUNITY = 240;
const HIT_CLEARS_WITHIN = 170;

export function clearEnemyBullets(world: ShooterWorld, centre: Point, reach: number): void {
  const pool = world.enemyBullets;
  for (let index = pool.count - 1; index >= 0; index--) {
    if (magnitude(pool.x[index] - centre.x, pool.y[index] - centre.y) > reach) continue;
    announce(world, 'fizzle', pool.x[index], pool.y[index]);
    removeBullet(pool, index);
  }
}

function killEnemy(world: ShooterWorld, enemy: Enemy): void {
  const kind = kindOf(world, enemy);
  world.score += kind.score;
  world.counts.kills++;
  dropPickups(world, enemy, kind.gems, enemy.drop);
  announce(world, isBoss(world, enemy) ? 'boss-kill' : 'kill', enemy.x, enemy.y, enemy.kind);
  if (!isBoss(world, enemy)) return;
  // When the ship and the boss would die together, the player wins.
  clearEnemyBullets(world, enemy, Infinity);
  for (const ship of world.ships) {
    ship.pendingDamage = 0;
    ship.immunity = VICTORY_IMMUNITY;
  }
}

function advancePhases(world: ShooterWorld, enemy: Enemy): void {
  const { phases, health } = kindOf(world, enemy);
  while (enemy.phase < phases.length && enemy.health < health * phases[enemy.phase].below) {
    startRoutine(enemy, phases[enemy.phase++].routine, 0);
    if (!isBoss(world, enemy)) continue;
    clearEnemyBullets(world, enemy, Infinity);
    announce(world, 'boss-phase', enemy.x, enemy.y, enemy.kind);
  }
}

export function hurtEnemy(world: ShooterWorld, enemy: Enemy, damage: number): void {
  if (enemy.health <= 0) return;
  enemy.health -= damage;
  enemy.hitAt = world.tick;
  if (enemy.health <= 0) killEnemy(world, enemy);
  else advancePhases(world, enemy);
}

/** The damage lands a few ticks later, in `settleHits`, unless a bomb comes first. */
export function strikeShip(ship: Ship, damage: number): void {
  if (ship.immunity > 0 || ship.pendingDamage > 0) return;
  ship.pendingDamage = damage;
  ship.grace = BOMB_GRACE;
}

export function settleHits(world: ShooterWorld): void {
  for (const ship of world.ships) {
    ship.immunity = Math.max(0, ship.immunity - 1);
    if (ship.pendingDamage === 0 || ship.grace-- > 0) continue;
    ship.hull = Math.max(0, ship.hull - ship.pendingDamage * damageShare(ship.assists));
    ship.pendingDamage = 0;
    ship.immunity = HIT_IMMUNITY;
    clearEnemyBullets(world, ship, HIT_CLEARS_WITHIN);
    announce(world, ship.hull > 0 ? 'ship-hit' : 'ship-lost', ship.x, ship.y);
  }
  if (world.ships.every((ship) => ship.hull <= 0)) world.outcome = 'lost';
}
