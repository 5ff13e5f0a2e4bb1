/** Movement shared by ship and enemy bullets. */
import { approach, magnitude, type Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { atan2, cos, sin, turnTowards, wrapAngle } from '../../../core/trig.ts';
import { MARK, removeBullet, type BulletPool } from './bullet-pool.ts';
import type { Flight, TimedTurn, Weapon } from '../content.ts';
import { FIELD_WIDTH, isOnField, mirrorAngle } from '../field.ts';

/** A bullet despawns this many pixels outside the field, where it is fully hidden. */
const OFF_FIELD = 40;
/** Homing and curving expire, so that no bullet can circle for ever. */
export const HOMING_LIFE: number = toTicks(2);
const CURVING_LIFE = toTicks(3);
/** Minimum speed in px/s, so that a stopped bullet keeps its direction. */
const MIN_SPEED = 1;

/** Changes a bullet's velocity for one tick. `target` is what it homes on, if anything. */
export function steer(pool: BulletPool, index: number, flight: Flight, target: Point | null): void {
  const curve = pool.age[index] < CURVING_LIFE ? flight.curve : 0;
  if (target || curve !== 0 || flight.acceleration !== 0) {
    let heading = atan2(pool.vy[index], pool.vx[index]);
    heading += (pool.marks[index] & MARK.mirrored ? -curve : curve) * TICK;
    if (target) {
      const wanted = atan2(target.y - pool.y[index], target.x - pool.x[index]);
      heading = turnTowards(heading, wanted, flight.homing * TICK);
    }
    const finalSpeed = Math.max(MIN_SPEED, flight.finalSpeed);
    const speed = approach(magnitude(pool.vx[index], pool.vy[index]), finalSpeed, flight.acceleration * TICK);
    pool.vx[index] = cos(heading) * speed;
    pool.vy[index] = sin(heading) * speed;
  }
  pool.vy[index] += flight.fall * TICK;
  const isOutwards = pool.vx[index] < 0 ? pool.x[index] < 0 : pool.x[index] > FIELD_WIDTH;
  if (flight.bounces && isOutwards && !(pool.marks[index] & MARK.bounced)) {
    pool.vx[index] = -pool.vx[index];
    pool.marks[index] |= MARK.bounced;
  }
}

/** Makes one tick's share of a timed turn, if the bullet is in the middle of it. */
export function makeTurn(pool: BulletPool, index: number, turn: TimedTurn, ship: Point): void {
  const ticksLeft = turn.after + turn.ticks - pool.age[index];
  if (ticksLeft <= 0 || ticksLeft > turn.ticks) return;
  const side = pool.marks[index] & MARK.mirrored ? -1 : 1;
  const speed = magnitude(pool.vx[index], pool.vy[index]);
  let heading = atan2(pool.vy[index], pool.vx[index]);
  if (turn.to === null) heading += (turn.by * side) / turn.ticks;
  else {
    const goal =
      turn.to === 'ship' ? atan2(ship.y - pool.y[index], ship.x - pool.x[index]) : mirrorAngle(turn.to, side);
    heading += wrapAngle(goal + turn.by * side - heading) / ticksLeft;
  }
  pool.vx[index] = cos(heading) * speed;
  pool.vy[index] = sin(heading) * speed;
}

/** Ages a bullet by one tick, and removes it if it has expired or left the field. */
export function ageBullet(pool: BulletPool, index: number, weapon: Weapon): void {
  if (++pool.age[index] > weapon.life || !isOnField(pool.x[index], pool.y[index], OFF_FIELD))
    removeBullet(pool, index);
}
