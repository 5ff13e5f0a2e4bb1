/** Whether an enemy can be reached, and whether it can act. */
import type { Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { cos, QUARTER_TURN, sin } from '../../../core/trig.ts';
import { announce } from '../events.ts';
import { isOnField } from '../field.ts';
import {
  enemyBy,
  kindOf,
  type Enemy,
  type ReadonlyEnemy,
  type ReadonlyWorld,
  type ShooterWorld,
} from '../world.ts';

const STUN = toTicks(3.5);
/** A part hangs loose, and can be torn off, below this fraction of its health. */
const LOOSE_BELOW = 0.4;

export function isSubmerged({ depth }: ReadonlyEnemy): boolean {
  return depth > 1 / 2;
}

/** An enemy cannot be shot before the player can see it. */
export function canBeShot(world: ReadonlyWorld, enemy: ReadonlyEnemy): boolean {
  const { halfWidth, halfHeight, isLow } = kindOf(world, enemy);
  if (enemy.health <= 0 || isLow || isSubmerged(enemy)) return false;
  return isOnField(enemy.x, enemy.y, Math.min(halfWidth, halfHeight) / 2);
}

/** From 0 to 1. A regrown part is harmless until it is whole, since it may appear right on a ship. */
export function growthOf(world: ReadonlyWorld, enemy: ReadonlyEnemy): number {
  const hull = enemy.hull === 0 || enemy.phase === 0 ? undefined : enemyBy(world, enemy.hull);
  const ticks = hull ? kindOf(world, hull).growsFor : 0;
  return enemy.age < ticks ? enemy.age / ticks : 1;
}

export function isStunned({ tick }: ReadonlyWorld, enemy: ReadonlyEnemy): boolean {
  return tick < enemy.stunnedUntil;
}

/** Only what flies alone, and could be towed, can be stunned. */
export function stun(world: ShooterWorld, enemy: Enemy): void {
  const { load, body, mounts } = kindOf(world, enemy);
  const isAlone = enemy.hull === 0 && mounts.length === 0;
  if (!load || body !== 'air' || !isAlone || enemy.plating > 0 || enemy.health <= 0) return;
  if (!isStunned(world, enemy)) announce(world, enemy, { type: 'stun' });
  enemy.stunnedUntil = world.tick + STUN;
}

export function canBeCaught(world: ReadonlyWorld, enemy: ReadonlyEnemy): boolean {
  const { load, health } = kindOf(world, enemy);
  if (!load || !world.content.rig || enemy.plating > 0 || world.tick < enemy.guardedUntil) return false;
  const isLoose = enemy.hull !== 0 && enemy.health < LOOSE_BELOW * health;
  return (load.isCaughtAlive || isLoose || isStunned(world, enemy)) && canBeShot(world, enemy);
}

/** The place at an offset from an enemy, as it is drawn facing down. */
export function offsetFrom(enemy: ReadonlyEnemy, x: number, y: number): Point {
  const angle = enemy.facing - QUARTER_TURN;
  if (angle === 0) return { x: enemy.x + x, y: enemy.y + y };
  return { x: enemy.x + x * cos(angle) - y * sin(angle), y: enemy.y + x * sin(angle) + y * cos(angle) };
}
