import { magnitude, nearestApproach, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { atan2 } from '../../../core/trig.ts';
import type { Flight, Weapon } from '../content.ts';
import { announce } from '../events.ts';
import { graze, GRAZE_REACH } from '../score.ts';
import { SHIP_HITBOX, hitShip } from '../ships/ship-damage.ts';
import { kindOf, nearestShip, stageOf, type ShooterWorld } from '../world.ts';
import { ageBullet, HOMING_LIFE, makeTurn, steer } from './bullet-flight.ts';
import { MARK, removeBullet } from './bullet-pool.ts';
import { WALL_SPREAD_TICKS, fireVolley, isFairShot, slotOf, type Origin } from './weapons.ts';

/** px/s. A slower bullet would linger on the field if it did not split. */
const LINGER_SPEED = 60;

function positionOf({ enemyBullets }: ShooterWorld, index: number): Point {
  return { x: enemyBullets.x[index], y: enemyBullets.y[index] };
}

function originOf(world: ShooterWorld, index: number, volley: number): Origin {
  const pool = world.enemyBullets;
  const heading = atan2(pool.vy[index], pool.vx[index]);
  const side = pool.marks[index] & MARK.mirrored ? -1 : 1;
  return { ...positionOf(world, index), side, heading, aim: heading, volley };
}

function fireFrom(world: ShooterWorld, origin: Origin, parent: Weapon, names: readonly string[]): void {
  const owner = { kind: parent.owner };
  for (const name of names)
    fireVolley(world, kindOf(world, owner).weapons[slotOf(world, owner, name)], origin);
}

/** If splitting here would be unfair, the bullet flies on, or is removed if it is slow. Returns whether it is gone. */
function split(world: ShooterWorld, index: number, weapon: Weapon, into: readonly string[]): boolean {
  const pool = world.enemyBullets;
  const origin = originOf(world, index, 0);
  const isFair = isFairShot(world, origin);
  if (!isFair && magnitude(pool.vx[index], pool.vy[index]) >= LINGER_SPEED) return false;
  removeBullet(pool, index);
  announce(world, origin, { type: isFair ? 'split' : 'fizzle' });
  if (isFair) fireFrom(world, origin, weapon, into);
  return true;
}

/** Returns whether the bullet is gone. */
function fly(world: ShooterWorld, index: number, weapon: Weapon, flight: Flight): boolean {
  const pool = world.enemyBullets;
  const age = pool.age[index];
  const { sheds, turns } = flight;
  if (flight.split?.after === age && split(world, index, weapon, flight.split.into)) return true;
  if (sheds && age > 0 && age % sheds.every === 0)
    fireFrom(world, originOf(world, index, age / sheds.every - 1), weapon, sheds.fire);
  for (const turn of turns) makeTurn(pool, index, turn, nearestShip(world, positionOf(world, index)));
  const isHoming = flight.homing > 0 && age < HOMING_LIFE;
  steer(pool, index, flight, isHoming ? nearestShip(world, positionOf(world, index)) : null);
  return false;
}

/** Swept hit and graze test in each ship's frame of reference, since both move. Returns whether a ship was hit. */
function collideWithShips(world: ShooterWorld, index: number, weapon: Weapon, move: Point): boolean {
  const pool = world.enemyBullets;
  for (const ship of world.ships) {
    if (ship.hull <= 0) continue;
    const x = pool.x[index] - ship.lastX;
    const y = pool.y[index] - ship.lastY;
    const moveX = move.x - (ship.x - ship.lastX);
    const moveY = move.y - (ship.y - ship.lastY);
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
  const { move } = world.scratch;
  for (let index = pool.count - 1; index >= 0; index--) {
    const weapon = weapons[pool.weapon[index]];
    const { flight } = weapon;
    if (weapon.wall && pool.age[index] === WALL_SPREAD_TICKS) pool.vx[index] = 0;
    if (flight && fly(world, index, weapon, flight)) continue;
    const drift = flight?.drift ?? 0;
    move.x = (pool.vx[index] + wind.x * drift) * TICK;
    move.y = (pool.vy[index] + wind.y * drift) * TICK;
    if (collideWithShips(world, index, weapon, move)) {
      removeBullet(pool, index);
      continue;
    }
    pool.x[index] += move.x;
    pool.y[index] += move.y;
    ageBullet(pool, index, weapon);
  }
}
