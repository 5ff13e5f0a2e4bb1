/** Bullets as parallel arrays. The live ones are the first `count`; the rest is all zeroes. */
export interface BulletPool {
  count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The bullet's own velocity, excluding wind. */
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  /** In ticks. */
  readonly age: Uint16Array;
  /** The index of the weapon that fired it, which defines its other properties. */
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

/** Swap-remove: the last bullet fills the gap, so a loop that removes must run backwards. */
export function removeBullet(pool: BulletPool, index: number): void {
  const { x, y, vx, vy, age, weapon, marks } = pool;
  const last = --pool.count;
  x[index] = x[last];
  y[index] = y[last];
  vx[index] = vx[last];
  vy[index] = vy[last];
  age[index] = age[last];
  weapon[index] = weapon[last];
  marks[index] = marks[last];
  x[last] = y[last] = vx[last] = vy[last] = age[last] = weapon[last] = marks[last] = 0;
}
