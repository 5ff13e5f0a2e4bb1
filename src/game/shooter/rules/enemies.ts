import { removeWhere } from '../../core/lists.ts';
import { distance, magnitude } from '../../core/maths.ts';
import { TICK, toTicks } from '../../core/time.ts';
import { atan2, cos, sin } from '../../core/trig.ts';
import { hurtEnemy, strikeShip } from './damage.ts';
import { isOnField } from './field.ts';
import { runRoutine } from './routines.ts';
import { kindOf, type Enemy, type ShooterWorld } from './world.ts';

/** px/s². Enemies swing into a new course rather than snap to it. */
const ACCELERATION = 1100;
/** Near its destination an enemy flies no faster than this many times the remaining way, per second. */
const EASING = 3.5;
/** How far beyond its own size an enemy must be from the field to have left it. */
const GONE_BEYOND = 40;
const LONGEST_UNSEEN = toTicks(20);
/** An enemy's hitbox is generous to the player's shots, and only its core hurts a ship. */
export const RAMMING_CORE = 0.6;
const RAM_DAMAGE_TO_SHIP = 1;
const RAM_DAMAGE_TO_ENEMY = 12;

function move(enemy: Enemy): void {
  let speed = enemy.speed;
  if (enemy.destination) {
    enemy.heading = atan2(enemy.destination.y - enemy.y, enemy.destination.x - enemy.x);
    speed = Math.min(speed, distance(enemy, enemy.destination) * EASING);
  } else {
    enemy.heading += enemy.turn * TICK;
  }
  const changeX = cos(enemy.heading) * speed - enemy.vx;
  const changeY = sin(enemy.heading) * speed - enemy.vy;
  const mostChange = ACCELERATION * TICK;
  const share = enemy.age === 0 ? 1 : mostChange / Math.max(mostChange, magnitude(changeX, changeY));
  enemy.vx += changeX * share;
  enemy.vy += changeY * share;
  enemy.x += enemy.vx * TICK;
  enemy.y += enemy.vy * TICK;
  enemy.age++;
  enemy.hasBeenSeen ||= isOnField(enemy.x, enemy.y, 0);
}

function ram(world: ShooterWorld, enemy: Enemy): void {
  const { halfWidth, halfHeight } = kindOf(world, enemy);
  for (const ship of world.ships) {
    if (ship.hull <= 0 || ship.immunity > 0 || ship.pendingDamage > 0) continue;
    if (Math.abs(ship.x - enemy.x) > halfWidth * RAMMING_CORE) continue;
    if (Math.abs(ship.y - enemy.y) > halfHeight * RAMMING_CORE) continue;
    strikeShip(ship, RAM_DAMAGE_TO_SHIP);
    hurtEnemy(world, enemy, RAM_DAMAGE_TO_ENEMY);
  }
}

export function runEnemies(world: ShooterWorld): void {
  for (const enemy of world.enemies) {
    if (enemy.health <= 0) continue;
    runRoutine(world, enemy);
    move(enemy);
    ram(world, enemy);
  }
}

function hasLeft(world: ShooterWorld, enemy: Enemy): boolean {
  if (!enemy.hasBeenSeen) return enemy.age > LONGEST_UNSEEN;
  const { halfWidth, halfHeight } = kindOf(world, enemy);
  return !isOnField(enemy.x, enemy.y, Math.max(halfWidth, halfHeight) + GONE_BEYOND);
}

export function removeEnemies(world: ShooterWorld): void {
  removeWhere(world.enemies, (enemy) => enemy.health <= 0 || hasLeft(world, enemy));
}
