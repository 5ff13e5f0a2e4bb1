import { magnitude, nearestApproach, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { atan2 } from '../../../core/trig.ts';
import { growOld, HOMING_LIFE, steer } from './bullet-flight.ts';
import { MARK, removeBullet } from './bullet-pool.ts';
import type { Weapon } from '../content.ts';
import { graze, GRAZE_REACH } from '../score.ts';
import { SHIP_HITBOX, strikeShip } from '../ships/ship-damage.ts';
import { CASTING, fireVolley, isFairShot, slotOf } from './weapons.ts';
import { announce, kindOf, nearestShip, stageOf, type ShooterWorld } from '../world.ts';

/** px/s. A bullet that is slower than this would hang about the field if it did not split. */
const LOITERING = 60;

function placeOf({ enemyBullets }: ShooterWorld, index: number): Point {
  return { x: enemyBullets.x[index], y: enemyBullets.y[index] };
}

/** Where it would be unfair to, a bullet flies on whole, or goes out if it has all but stopped. Returns whether it is gone. */
function split(world: ShooterWorld, index: number, weapon: Weapon, into: string): boolean {
  const pool = world.enemyBullets;
  const at = placeOf(world, index);
  if (!isFairShot(world, at)) {
    if (magnitude(pool.vx[index], pool.vy[index]) >= LOITERING) return false;
    removeBullet(pool, index);
    announce(world, 'fizzle', at);
    return true;
  }
  const owner = { kind: weapon.owner };
  const side = pool.marks[index] & MARK.mirrored ? -1 : 1;
  const heading = atan2(pool.vy[index], pool.vx[index]);
  removeBullet(pool, index);
  announce(world, 'split', at);
  fireVolley(world, kindOf(world, owner).weapons[slotOf(world, owner, into)], {
    ...at,
    side,
    heading,
    volley: 0,
  });
  return true;
}

/** Swept in each ship's frame, since both have moved. Returns whether it has struck one. */
function passShips(world: ShooterWorld, index: number, weapon: Weapon, dx: number, dy: number): boolean {
  const pool = world.enemyBullets;
  for (const ship of world.ships) {
    if (ship.hull <= 0) continue;
    const x = pool.x[index] - ship.lastX;
    const y = pool.y[index] - ship.lastY;
    const gap = nearestApproach(x, y, dx - (ship.x - ship.lastX), dy - (ship.y - ship.lastY)) - weapon.radius;
    if (gap < SHIP_HITBOX) {
      world.counts.hitsTaken++;
      announce(world, weapon.explosion, ship);
      strikeShip(ship, weapon.damage);
      return true;
    }
    if (gap < GRAZE_REACH && !(pool.marks[index] & MARK.grazed)) {
      pool.marks[index] |= MARK.grazed;
      graze(world, ship, placeOf(world, index));
    }
  }
  return false;
}

/** What a split adds goes after the bullets that have been moved, and so waits for the next tick. */
export function moveEnemyBullets(world: ShooterWorld): void {
  const pool = world.enemyBullets;
  const { weapons } = stageOf(world);
  const { wind } = world.weather;
  for (let index = pool.count - 1; index >= 0; index--) {
    const weapon = weapons[pool.weapon[index]];
    const { flight } = weapon;
    const age = pool.age[index];
    if (weapon.wall && age === CASTING) pool.vx[index] = 0;
    if (flight) {
      if (flight.split?.after === age && split(world, index, weapon, flight.split.into)) continue;
      const isHoming = flight.homing > 0 && age < HOMING_LIFE;
      steer(pool, index, flight, isHoming ? nearestShip(world, placeOf(world, index)) : null);
    }
    const drift = flight?.drift ?? 0;
    const dx = (pool.vx[index] + wind.x * drift) * TICK;
    const dy = (pool.vy[index] + wind.y * drift) * TICK;
    if (passShips(world, index, weapon, dx, dy)) {
      removeBullet(pool, index);
      continue;
    }
    pool.x[index] += dx;
    pool.y[index] += dy;
    growOld(pool, index, weapon);
  }
}
