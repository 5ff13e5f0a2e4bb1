/** Bullets as parallel arrays. The live ones are the first `count`; the rest is all zeroes. */
export interface BulletPool {
  count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Its own speed. The wind comes on top of it. */
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  /** In ticks. */
  readonly age: Uint16Array;
  /** The index of the weapon that fired it, which says all else about it. */
  readonly weapon: Uint16Array;
  readonly marks: Uint8Array;
}

/** The bits of `marks`. */
export const MARK = { mirrored: 1, grazed: 2, bounced: 4 } as const;

export function createPool(capacity: number): BulletPool {
  return {
    count: 0,
    x: new Float64Array(capacity),
    y: new Float64Array(capacity),
    vx: new Float64Array(capacity),
    vy: new Float64Array(capacity),
    age: new Uint16Array(capacity),
    weapon: new Uint16Array(capacity),
    marks: new Uint8Array(capacity),
  };
}

/** Returns the new bullet's index, for the caller to place and aim it. A full pool returns -1. */
export function addBullet(pool: BulletPool, weapon: number, marks: number): number {
  if (pool.count === pool.x.length) return -1;
  pool.weapon[pool.count] = weapon;
  pool.marks[pool.count] = marks;
  return pool.count++;
}

function takeLast(column: Float64Array | Uint16Array | Uint8Array, index: number, last: number): void {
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
  takeLast(pool.age, index, last);
  takeLast(pool.weapon, index, last);
  takeLast(pool.marks, index, last);
}
