import { removeWhere } from '../../../core/lists.ts';
import { magnitude } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { extentOf } from './calls.ts';
import type { EnemyKind } from '../content.ts';
import { hurtEnemy, timeOut } from './enemy-damage.ts';
import { canBeShot, growthOf, isStunned } from './enemy-state.ts';
import { flyEnemy } from './enemy-flight.ts';
import { isOnField } from '../field.ts';
import { runRoutine } from './routines.ts';
import { hitShip } from '../ships/ship-damage.ts';
import { enemyBy, isBoss, isTarget, kindOf, stageOf, type Enemy, type ShooterWorld } from '../world.ts';

/** An enemy despawns once it is its own extent plus this many pixels outside the field. */
const DESPAWN_MARGIN = 40;
const MAX_UNSEEN_TICKS = toTicks(20);
/** px/s. */
const STANDING_STILL = 1;
const RAM_DAMAGE_TO_SHIP = 1;
const RAM_DAMAGE_TO_ENEMY = 12;

/** The fraction of each body type's box that damages a ship. The whole box is the hitbox for the player's shots. */
export const HARMFUL_FRACTION: Record<EnemyKind['body'], number> = { air: 0.6, ground: 0, wall: 1, deck: 0 };

function ram(world: ShooterWorld, enemy: Enemy): void {
  const { halfWidth, halfHeight, body } = kindOf(world, enemy);
  if (enemy.depth > 0 || isStunned(world, enemy) || growthOf(world, enemy) < 1) return;
  for (const ship of world.ships) {
    if (ship.hull <= 0 || ship.immunity > 0 || ship.pendingDamage > 0) continue;
    if (Math.abs(ship.x - enemy.x) >= halfWidth * HARMFUL_FRACTION[body]) continue;
    if (Math.abs(ship.y - enemy.y) >= halfHeight * HARMFUL_FRACTION[body]) continue;
    hitShip(ship, RAM_DAMAGE_TO_SHIP);
    if (isTarget(world, enemy)) hurtEnemy(world, enemy, RAM_DAMAGE_TO_ENEMY);
  }
}

function isInReach(world: ShooterWorld, enemy: Enemy): boolean {
  if (canBeShot(world, enemy)) return true;
  const hasParts = kindOf(world, enemy).mounts.length > 0;
  return hasParts && world.enemies.some((part) => part.hull === enemy.id && canBeShot(world, part));
}

function updateAgeAndVisibility(world: ShooterWorld, enemy: Enemy): void {
  enemy.age++;
  if (enemy.hasBeenSeen) enemy.strayedFor = isInReach(world, enemy) ? 0 : enemy.strayedFor + 1;
  if (enemy.hasBeenSeen) return;
  // A deck may be so large that its middle never comes onto the field.
  const isDeckInView = kindOf(world, enemy).body === 'deck' && isInReach(world, enemy);
  if (!isDeckInView && !isOnField(enemy.x, enemy.y, 0)) return;
  enemy.hasBeenSeen = true;
  if (enemy.hull === 0 && isTarget(world, enemy)) world.progress.tally.met++;
}

export function runEnemies(world: ShooterWorld): void {
  for (const enemy of world.enemies) {
    if (enemy.health > 0 && ++enemy.phaseAge > kindOf(world, enemy).limit) timeOut(world, enemy);
    if (enemy.health > 0 && !isStunned(world, enemy)) runRoutine(world, enemy);
    if (enemy.health <= 0) continue;
    flyEnemy(world, enemy);
    updateAgeAndVisibility(world, enemy);
    ram(world, enemy);
  }
}

/** Whether an enemy has been out of reach for too long. Walls and shields never block a stage, so they are exempt. */
function hasStrayed(world: ShooterWorld, enemy: Enemy): boolean {
  if (enemy.strayedFor === 0 || !(isTarget(world, enemy) || isBoss(world, enemy))) return false;
  const { idle, busy } = world.content.strays;
  const hasEnded = enemy.step >= stageOf(world).routines[enemy.routine].length && enemy.counter === 0;
  const isIdle = hasEnded && magnitude(enemy.vx, enemy.vy) < STANDING_STILL;
  return enemy.strayedFor > (isIdle ? idle : busy);
}

/** A part stays for as long as its hull does. */
function hasLeft(world: ShooterWorld, enemy: Enemy): boolean {
  if (enemy.hull !== 0) return enemyBy(world, enemy.hull) === undefined;
  if (!enemy.hasBeenSeen) return enemy.age > MAX_UNSEEN_TICKS;
  // One with a time limit cannot hold up the stage, so it may swing wide of the field.
  if (kindOf(world, enemy).limit < Infinity) return false;
  if (hasStrayed(world, enemy)) return true;
  if (enemy.track.some(({ x, y }) => isOnField(x, y, 0))) return false;
  return !isOnField(enemy.x, enemy.y, extentOf(world, kindOf(world, enemy)) + DESPAWN_MARGIN);
}

export function removeEnemies(world: ShooterWorld): void {
  for (const enemy of world.enemies) {
    if (hasLeft(world, enemy)) enemy.health = 0;
  }
  removeWhere(world.enemies, (enemy) => enemy.health <= 0);
}
