import type { Weapon } from './content.ts';

/** Bullets as parallel arrays. The live ones are the first `count`; the rest is all zeroes. */
export interface BulletPool {
  count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly damage: Float64Array;
  readonly homing: Float64Array;
  /** In ticks. */
  readonly age: Float64Array;
  readonly look: Uint8Array;
  readonly explosion: Uint8Array;
}

export function createPool(capacity: number): BulletPool {
  return {
    count: 0,
    x: new Float64Array(capacity),
    y: new Float64Array(capacity),
    vx: new Float64Array(capacity),
    vy: new Float64Array(capacity),
    damage: new Float64Array(capacity),
    homing: new Float64Array(capacity),
    age: new Float64Array(capacity),
    look: new Uint8Array(capacity),
    explosion: new Uint8Array(capacity),
  };
}

/** A full pool drops the new bullet and returns false. */
export function addBullet(
  pool: BulletPool,
  weapon: Weapon,
  x: number,
  y: number,
  vx: number,
  vy: number,
): boolean {
  if (pool.count === pool.x.length) return false;
  const index = pool.count++;
  pool.x[index] = x;
  pool.y[index] = y;
  pool.vx[index] = vx;
  pool.vy[index] = vy;
  pool.damage[index] = weapon.damage;
  pool.homing[index] = weapon.homing;
  pool.look[index] = weapon.look;
  pool.explosion[index] = weapon.explosion;
  return true;
}

function takeLast(column: Float64Array | Uint8Array, index: number, last: number): void {
  column[index] = column[last];
  column[last] = 0;
}

/** The last bullet takes the freed place, so a loop that removes must run backwards. */
export function removeBullet(pool: BulletPool, index: number): void {
  const last = --pool.count;
  takeLast(pool.x, index, last);
  takeLast(pool.y, index, last);
  takeLast(pool.vx, index, last);
  takeLast(pool.vy, index, last);
  takeLast(pool.damage, index, last);
  takeLast(pool.homing, index, last);
  takeLast(pool.age, index, last);
  takeLast(pool.look, index, last);
  takeLast(pool.explosion, index, last);
}
