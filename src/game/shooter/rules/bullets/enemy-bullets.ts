import { magnitude, nearestApproach, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { atan2 } from '../../../core/trig.ts';
import type { Weapon } from '../content.ts';
import { announce } from '../events.ts';
import { graze, GRAZE_REACH } from '../score.ts';
import { SHIP_HITBOX, hitShip } from '../ships/ship-damage.ts';
import { kindOf, nearestShip, stageOf, type ShooterWorld } from '../world.ts';
import { ageBullet, HOMING_LIFE, steer } from './bullet-flight.ts';
import { MARK, removeBullet } from './bullet-pool.ts';
import { WALL_SPREAD_TICKS, fireVolley, isFairShot, slotOf } from './weapons.ts';

/** px/s. A slower bullet would linger on the field if it did not split. */
const LINGER_SPEED = 60;

function positionOf({ enemyBullets }: ShooterWorld, index: number): Point {
  return { x: enemyBullets.x[index], y: enemyBullets.y[index] };
}

/** If splitting here would be unfair, the bullet flies on, or is removed if it is slow. Returns whether it is gone. */
function split(world: ShooterWorld, index: number, weapon: Weapon, into: string): boolean {
  const pool = world.enemyBullets;
  const at = positionOf(world, index);
  if (!isFairShot(world, at)) {
    if (magnitude(pool.vx[index], pool.vy[index]) >= LINGER_SPEED) return false;
    removeBullet(pool, index);
    announce(world, at, { type: 'fizzle' });
    return true;
  }
  const owner = { kind: weapon.owner };
  const side = pool.marks[index] & MARK.mirrored ? -1 : 1;
  const heading = atan2(pool.vy[index], pool.vx[index]);
  removeBullet(pool, index);
  announce(world, at, { type: 'split' });
  fireVolley(world, kindOf(world, owner).weapons[slotOf(world, owner, into)], {
    ...at,
    side,
    heading,
    volley: 0,
  });
  return true;
}

/** Swept hit and graze test in each ship's frame of reference, since both move. Returns whether a ship was hit. */
function collideWithShips(
  world: ShooterWorld,
  index: number,
  weapon: Weapon,
  dx: number,
  dy: number,
): boolean {
  const pool = world.enemyBullets;
  for (const ship of world.ships) {
    if (ship.hull <= 0) continue;
    const x = pool.x[index] - ship.lastX;
    const y = pool.y[index] - ship.lastY;
    const moveX = dx - (ship.x - ship.lastX);
    const moveY = dy - (ship.y - ship.lastY);
    const reach = GRAZE_REACH + weapon.radius + Math.abs(moveX) + Math.abs(moveY);
    if (x * x + y * y > reach * reach) continue;
    const gap = nearestApproach(x, y, moveX, moveY) - weapon.radius;
    if (gap < SHIP_HITBOX) {
      world.counts.hitsTaken++;
      announce(world, ship, { type: weapon.explosion });
      hitShip(ship, weapon.damage);
      return true;
    }
    if (gap < GRAZE_REACH && !(pool.marks[index] & MARK.grazed)) {
      pool.marks[index] |= MARK.grazed;
      graze(world, ship, positionOf(world, index));
    }
  }
  return false;
}

/** Bullets from a split are appended behind this backward loop, so they first move in the next tick. */
export function moveEnemyBullets(world: ShooterWorld): void {
  const pool = world.enemyBullets;
  const { weapons } = stageOf(world);
  const { wind } = world.weather;
  for (let index = pool.count - 1; index >= 0; index--) {
    const weapon = weapons[pool.weapon[index]];
    const { flight } = weapon;
    const age = pool.age[index];
    if (weapon.wall && age === WALL_SPREAD_TICKS) pool.vx[index] = 0;
    if (flight) {
      if (flight.split?.after === age && split(world, index, weapon, flight.split.into)) continue;
      const isHoming = flight.homing > 0 && age < HOMING_LIFE;
      steer(pool, index, flight, isHoming ? nearestShip(world, positionOf(world, index)) : null);
    }
    const drift = flight?.drift ?? 0;
    const dx = (pool.vx[index] + wind.x * drift) * TICK;
    const dy = (pool.vy[index] + wind.y * drift) * TICK;
    if (collideWithShips(world, index, weapon, dx, dy)) {
      removeBullet(pool, index);
      continue;
    }
    pool.x[index] += dx;
    pool.y[index] += dy;
    ageBullet(pool, index, weapon);
  }
}
