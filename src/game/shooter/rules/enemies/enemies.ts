import { removeWhere } from '../../../core/lists.ts';
import { toTicks } from '../../../core/time.ts';
import { extentOf } from './calls.ts';
import type { EnemyKind } from '../content.ts';
import { hurtEnemy } from './enemy-damage.ts';
import { flyEnemy } from './enemy-flight.ts';
import { isOnField } from '../field.ts';
import { runRoutine } from './routines.ts';
import { strikeShip } from '../ships/ship-damage.ts';
import { enemyBy, isTarget, kindOf, type Enemy, type ShooterWorld } from '../world.ts';

/** How far beyond its own size an enemy must be from the field to have left it. */
const GONE_BEYOND = 40;
const LONGEST_UNSEEN = toTicks(20);
const RAM_DAMAGE_TO_SHIP = 1;
const RAM_DAMAGE_TO_ENEMY = 12;

/** The share of each body's box that hurts a ship. The whole box takes the player's shots. */
export const HARMFUL_SHARE: Record<EnemyKind['body'], number> = { air: 0.6, ground: 0, wall: 1 };

function ram(world: ShooterWorld, enemy: Enemy): void {
  const { halfWidth, halfHeight, body } = kindOf(world, enemy);
  for (const ship of world.ships) {
    if (ship.hull <= 0 || ship.immunity > 0 || ship.pendingDamage > 0) continue;
    if (Math.abs(ship.x - enemy.x) >= halfWidth * HARMFUL_SHARE[body]) continue;
    if (Math.abs(ship.y - enemy.y) >= halfHeight * HARMFUL_SHARE[body]) continue;
    strikeShip(ship, RAM_DAMAGE_TO_SHIP);
    hurtEnemy(world, enemy, RAM_DAMAGE_TO_ENEMY);
  }
}

function grow(world: ShooterWorld, enemy: Enemy): void {
  enemy.age++;
  if (enemy.hasBeenSeen || !isOnField(enemy.x, enemy.y, 0)) return;
  enemy.hasBeenSeen = true;
  if (enemy.hull === 0 && isTarget(world, enemy)) world.progress.tally.met++;
}

export function runEnemies(world: ShooterWorld): void {
  for (const enemy of world.enemies) {
    if (enemy.health > 0) runRoutine(world, enemy);
    if (enemy.health <= 0) continue;
    flyEnemy(world, enemy);
    grow(world, enemy);
    ram(world, enemy);
  }
}

/** A part stays for as long as its hull does. */
function hasLeft(world: ShooterWorld, enemy: Enemy): boolean {
  if (enemy.hull !== 0) return enemyBy(world, enemy.hull) === undefined;
  if (!enemy.hasBeenSeen) return enemy.age > LONGEST_UNSEEN;
  return !isOnField(enemy.x, enemy.y, extentOf(world, kindOf(world, enemy)) + GONE_BEYOND);
}

export function removeEnemies(world: ShooterWorld): void {
  for (const enemy of world.enemies) {
    if (hasLeft(world, enemy)) enemy.health = 0;
  }
  removeWhere(world.enemies, (enemy) => enemy.health <= 0);
}
