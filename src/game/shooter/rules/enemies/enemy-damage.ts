import { toTicks } from '../../../core/time.ts';
import { fireEnemyWeapon, slotOf } from '../bullets/weapons.ts';
import { announce } from '../events.ts';
import { isOnField } from '../field.ts';
import { award } from '../score.ts';
import { dropPickups } from '../ships/pickups.ts';
import { clearEnemyFire, makeInvulnerable } from '../ships/ship-damage.ts';
import { enemyBy, isBoss, kindOf, type Enemy, type ShooterWorld } from '../world.ts';
import { callEnemies, spawnParts, routineInPhase } from './calls.ts';

const VICTORY_IMMUNITY = toTicks(4);
/** A boss is invulnerable for this long at a phase change, so that steady fire cannot skip a phase. */
const PHASE_GUARD = toTicks(1.2);
/** When a part is destroyed, its hull takes this fraction of the part's full health as damage. */
const PART_DAMAGE_TO_HULL = 0.5;
/** Scales damage to a boss while two ships are alive. Otherwise each phase would last half as long. */
const SHARED_BOSS_DAMAGE = 0.65;

/** An enemy cannot be shot before the player can see it. */
export function canBeShot(world: ShooterWorld, enemy: Enemy): boolean {
  const { halfWidth, halfHeight } = kindOf(world, enemy);
  return enemy.health > 0 && isOnField(enemy.x, enemy.y, Math.min(halfWidth, halfHeight) / 2);
}

/** Starts a new routine. Cancels waits, warnings, pull and auto-fire, but keeps the enemy's movement. */
function changeRoutine(enemy: Enemy, routine: string): void {
  enemy.routine = routine;
  enemy.step = 0;
  enemy.counter = 0;
  enemy.warning = 0;
  enemy.pull = 0;
  enemy.timers.fill(0);
}

/** Destroys an enemy and its parts, without adding to the score. */
export function destroyEnemy(world: ShooterWorld, enemy: Enemy, points = 0): void {
  const { burst, spill } = kindOf(world, enemy);
  enemy.health = 0;
  for (const name of burst) fireEnemyWeapon(world, enemy, slotOf(world, enemy, name));
  if (spill) callEnemies(world, spill, enemy);
  const ordinary = enemy.hull === 0 ? 'kill' : 'part-lost';
  announce(world, enemy, { type: isBoss(world, enemy) ? 'boss-kill' : ordinary, enemy: enemy.kind, points });
  for (const part of world.enemies) {
    if (part.hull !== enemy.id || part.health <= 0) continue;
    part.health = 0;
    announce(world, part, { type: 'kill', enemy: part.kind, points: 0 });
  }
}

/** When the ship and the boss would die together, the player wins. */
function defeatBoss(world: ShooterWorld): void {
  clearEnemyFire(world);
  for (const ship of world.ships) makeInvulnerable(ship, VICTORY_IMMUNITY);
}

function killEnemy(world: ShooterWorld, enemy: Enemy): void {
  const kind = kindOf(world, enemy);
  world.counts.kills++;
  if (enemy.hull === 0) world.progress.tally.kills++;
  dropPickups(world, enemy, kind.gems, enemy.drop);
  destroyEnemy(world, enemy, award(world, kind.score));
  if (isBoss(world, enemy)) defeatBoss(world);
  const hull = enemyBy(world, enemy.hull);
  if (hull) applyDamage(world, hull, kind.health * PART_DAMAGE_TO_HULL);
}

function beginPhase(world: ShooterWorld, enemy: Enemy): void {
  const { routine, regrows } = kindOf(world, enemy).phases[enemy.phase++];
  changeRoutine(enemy, routine);
  if (isBoss(world, enemy)) {
    enemy.guardedUntil = world.tick + PHASE_GUARD;
    clearEnemyFire(world);
    announce(world, enemy, { type: 'boss-phase', enemy: enemy.kind, points: 0 });
  }
  for (const part of world.enemies) {
    if (part.hull !== enemy.id) continue;
    part.phase = enemy.phase;
    part.guardedUntil = enemy.guardedUntil;
    changeRoutine(part, routineInPhase(kindOf(world, part), enemy.phase));
  }
  if (regrows) spawnParts(world, enemy);
}

/** Sets an enemy's health and state to the start of that phase. */
export function skipToPhase(world: ShooterWorld, enemy: Enemy, phase: number): void {
  const { phases, health } = kindOf(world, enemy);
  enemy.health = health * phases[phase - 1].below;
  while (enemy.phase < phase) beginPhase(world, enemy);
}

function applyDamage(world: ShooterWorld, enemy: Enemy, damage: number): void {
  const { phases, health, isArmoured } = kindOf(world, enemy);
  if (enemy.health <= 0 || isArmoured || world.tick < enemy.guardedUntil) return;
  enemy.health -= damage;
  enemy.hitAt = world.tick;
  if (enemy.health <= 0) return killEnemy(world, enemy);
  while (enemy.phase < phases.length && enemy.health < health * phases[enemy.phase].below)
    beginPhase(world, enemy);
}

export function hurtEnemy(world: ShooterWorld, enemy: Enemy, damage: number): void {
  const isShared =
    world.ships.length > 1 && isBoss(world, enemy) && world.ships.every((ship) => ship.hull > 0);
  applyDamage(world, enemy, isShared ? damage * SHARED_BOSS_DAMAGE : damage);
}
