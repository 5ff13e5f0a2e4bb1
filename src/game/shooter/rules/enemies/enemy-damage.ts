import { toTicks } from '../../../core/time.ts';
import { fireEnemyWeapon, slotOf } from '../bullets/weapons.ts';
import { announce } from '../events.ts';
import { award } from '../score.ts';
import { dropPickups } from '../ships/pickups.ts';
import { clearEnemyFire, makeInvulnerable } from '../ships/ship-damage.ts';
import { leaveWreck } from '../tow/loads.ts';
import { enemyBy, isBoss, kindOf, stageOf, type Enemy, type ShooterWorld } from '../world.ts';
import { callEnemies, spawnParts, routineInPhase } from './calls.ts';

const VICTORY_IMMUNITY = toTicks(4);
/** A boss is invulnerable for this long at a phase change, so that steady fire cannot skip a phase. */
const PHASE_GUARD = toTicks(1.2);
/** When a part is destroyed, its hull takes this fraction of the part's full health as damage. */
const PART_DAMAGE_TO_HULL = 0.5;
/** Scales damage to a boss while two ships are alive. Otherwise each phase would last half as long. */
const SHARED_BOSS_DAMAGE = 0.65;
/** The fraction of any damage but a throw's that plating takes. */
const PLATING_WEAR = 0.16;
/** What a load destroys scores this many times over. A hot load doubles that. */
const SMASH_BONUS = 2;

/** How a load dealt some damage. A `catch` takes an enemy whole. */
export interface Blow {
  readonly by: 'whirl' | 'throw' | 'catch';
  readonly isHot: boolean;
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

/** Destroys an enemy and its parts, without adding to the score. One that is taken whole does not burst. */
export function destroyEnemy(world: ShooterWorld, enemy: Enemy, points = 0, isWhole = false): void {
  const { burst, spill } = kindOf(world, enemy);
  enemy.health = 0;
  for (const name of isWhole ? [] : burst) fireEnemyWeapon(world, enemy, slotOf(world, enemy, name));
  if (spill && !isWhole) callEnemies(world, spill, enemy);
  const ordinary = enemy.hull === 0 ? 'kill' : 'part-lost';
  const type = isBoss(world, enemy) ? 'boss-kill' : ordinary;
  if (!isWhole || enemy.hull !== 0)
    announce(world, enemy, { type, enemy: enemy.kind, points, heading: enemy.facing });
  for (const part of world.enemies) {
    if (part.hull !== enemy.id || part.health <= 0) continue;
    part.health = 0;
    announce(world, part, { type: 'kill', enemy: part.kind, points: 0, heading: part.heading });
  }
}

/** When the ship and the boss would die together, the player wins. */
function defeatBoss(world: ShooterWorld): void {
  clearEnemyFire(world);
  for (const ship of world.ships) makeInvulnerable(ship, VICTORY_IMMUNITY);
}

/** Drops what an enemy carries, and returns its points. */
function payFor(world: ShooterWorld, enemy: Enemy, blow: Blow | null): number {
  const { gems, score } = kindOf(world, enemy);
  const share = enemy.isUnpaid ? 0 : 1;
  const bonus = blow ? SMASH_BONUS * (blow.isHot ? 2 : 1) : 1;
  const salvage = blow ? Math.max(1, gems) : 0;
  dropPickups(world, enemy, share * (stageOf(world).paysSalvage ? salvage : gems), enemy.drop);
  return award(world, share * bonus * score);
}

export function killEnemy(world: ShooterWorld, enemy: Enemy, blow: Blow | null): void {
  const { tally } = world.progress;
  const { health, shares } = kindOf(world, enemy);
  // A part that is torn off takes what health it had with it.
  const toHull = health * PART_DAMAGE_TO_HULL + shares * Math.max(0, enemy.health);
  world.counts.kills++;
  if (enemy.hull === 0) tally.kills++;
  if (blow) tally.smashed++;
  destroyEnemy(world, enemy, payFor(world, enemy, blow), blow?.by === 'catch');
  // A load smashes a whole enemy to salvage, but only knocks a part off.
  if (!blow || (blow.by !== 'catch' && enemy.hull !== 0)) leaveWreck(world, enemy);
  if (isBoss(world, enemy)) defeatBoss(world);
  const hull = enemyBy(world, enemy.hull);
  if (hull) applyDamage(world, hull, toHull, blow);
}

function beginPhase(world: ShooterWorld, enemy: Enemy): void {
  const { routine, regrows } = kindOf(world, enemy).phases[enemy.phase++];
  changeRoutine(enemy, routine);
  enemy.phaseAge = 0;
  enemy.plating = kindOf(world, enemy).plating;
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

/** Ends a phase that has run out of time. After the last one the enemy is destroyed, and pays nothing. */
export function timeOut(world: ShooterWorld, enemy: Enemy): void {
  announce(world, enemy, { type: 'time-out' });
  if (enemy.phase < kindOf(world, enemy).phases.length) return skipToPhase(world, enemy, enemy.phase + 1);
  destroyEnemy(world, enemy);
  if (isBoss(world, enemy)) defeatBoss(world);
}

function applyDamage(world: ShooterWorld, enemy: Enemy, damage: number, blow: Blow | null): void {
  const { phases, health, isArmoured, shares } = kindOf(world, enemy);
  if (enemy.health <= 0 || isArmoured || world.tick < enemy.guardedUntil) return;
  const shared = shares * Math.min(damage, enemy.health);
  enemy.health -= damage;
  enemy.hitAt = world.tick;
  if (enemy.health <= 0) killEnemy(world, enemy, blow);
  const hull = shared > 0 ? enemyBy(world, enemy.hull) : undefined;
  if (hull) applyDamage(world, hull, shared, blow);
  while (enemy.health > 0 && enemy.phase < phases.length && enemy.health < health * phases[enemy.phase].below)
    beginPhase(world, enemy);
}

function wearPlating(world: ShooterWorld, enemy: Enemy, damage: number, blow: Blow | null): void {
  if (world.tick < enemy.guardedUntil) return;
  enemy.plating = Math.max(0, enemy.plating - (blow?.by === 'throw' ? damage : damage * PLATING_WEAR));
  if (enemy.plating === 0) announce(world, enemy, { type: 'crack' });
}

export function hurtEnemy(world: ShooterWorld, enemy: Enemy, damage: number, blow: Blow | null = null): void {
  if (enemy.plating > 0) return wearPlating(world, enemy, damage, blow);
  const isShared =
    world.ships.length > 1 && isBoss(world, enemy) && world.ships.every((ship) => ship.hull > 0);
  applyDamage(world, enemy, isShared ? damage * SHARED_BOSS_DAMAGE : damage, blow);
}
