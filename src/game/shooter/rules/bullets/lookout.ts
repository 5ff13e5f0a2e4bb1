import { Box } from '../../../core/grid.ts';
import { doubled } from '../../../core/lists.ts';
import { Stencil } from '../../../core/stencil.ts';
import { TICK } from '../../../core/time.ts';
import { OFF_FIELD } from './bullet-flight.ts';
import type { BulletPool } from './bullet-pool.ts';
import type { Weapon } from '../content.ts';
import { canBeShot } from '../enemies/enemy-damage.ts';
import { isOnField } from '../field.ts';
import { kindOf, type ShooterWorld } from '../world.ts';

/** In pixels: as fine as still covers the field without wrapping. */
const STENCIL_CELL = 2;
/** In pixels, against rounding. */
const SPARE = 0.01;
/** A bullet's flag is 0 once it has been moved. One that steers, ends or outruns the stencil has both bits. */
const NEAR = 1;
const UNUSUAL = 3;
/** An enemy's outline is its centre, and how far it reaches across and down. */
const OUTLINE_FIELDS = 4;

/**
 * Tells the ships' bullets which enemies they may meet. Most fly straight and are near nothing, and it moves those itself,
 * in one tight loop. What it has learnt of their speeds decides only how much is tested, never what is hit.
 */
export class Lookout {
  /** The answer to the latest `coast`: its first so many entries. */
  readonly eventful: Int32Array;
  readonly stencil = new Stencil(STENCIL_CELL);

  private readonly box = new Box();
  private readonly flags: Uint8Array;
  /** For each bullet that is flagged as near: the only enemy that it is near, or -1. */
  private readonly soleEnemies: Int32Array;
  private outlines = new Float64Array(OUTLINE_FIELDS);
  private readonly radii: Float64Array;
  /** For each weapon: the ticks for which its bullets may coast, and the square of the longest move that one has made. */
  private readonly coastingLives: Int32Array;
  private readonly longestSquares: Float64Array;
  /** In pixels: the farthest that any bullet has reached from the middle of its move. */
  private reach = 0;
  /** The enemies that there were as the bullets began to move. Any that comes later waits for the next tick. */
  private enemyCount = 0;

  constructor(weapons: readonly Weapon[], capacity: number) {
    this.eventful = new Int32Array(capacity);
    this.flags = new Uint8Array(capacity);
    this.soleEnemies = new Int32Array(capacity);
    this.radii = Float64Array.from(weapons, ({ radius }) => radius + SPARE);
    this.coastingLives = Int32Array.from(weapons, ({ flight, life }) => (flight ? 0 : life));
    this.longestSquares = new Float64Array(weapons.length).fill(-1);
  }

  /** Moves each bullet to which nothing can happen in this tick. Lists the others, in order, and returns how many. */
  coast(world: ShooterWorld): number {
    const { count } = world.shipBullets;
    const { eventful, flags } = this;
    this.enemyCount = world.enemies.length;
    this.chart(world);
    this.moveOrFlag(world.shipBullets);
    let flagged = 0;
    for (let index = 0; index < count; index++) {
      eventful[flagged] = index;
      flagged += flags[index] & NEAR;
    }
    return this.moveNearMisses(world.shipBullets, flagged);
  }

  /** Finds the enemies that a bullet may meet in this tick's move, and returns how many. They are in `stencil.found`. */
  enemiesNear(world: ShooterWorld, index: number): number {
    const { x, y, vx, vy, weapon } = world.shipBullets;
    if (this.flags[index] === NEAR && this.soleEnemies[index] >= 0) {
      this.stencil.found[0] = this.soleEnemies[index];
      return 1;
    }
    const dx = vx[index] * TICK;
    const dy = vy[index] * TICK;
    if (dx * dx + dy * dy > this.longestSquares[weapon[index]]) {
      const longest = Math.sqrt(dx * dx + dy * dy) + SPARE;
      this.longestSquares[weapon[index]] = longest * longest;
      this.reach = Math.max(this.reach, longest / 2 + this.radii[weapon[index]]);
      this.chart(world);
    }
    return this.stencil.itemsAt(x[index] + dx / 2, y[index] + dy / 2);
  }

  private chart(world: ShooterWorld): void {
    const { stencil, box, reach } = this;
    stencil.clear(this.enemyCount);
    while (this.outlines.length < this.enemyCount * OUTLINE_FIELDS) this.outlines = doubled(this.outlines);
    const { outlines } = this;
    for (let index = 0; index < this.enemyCount; index++) {
      const enemy = world.enemies[index];
      if (!canBeShot(world, enemy)) continue;
      const { halfWidth, halfHeight } = kindOf(world, enemy);
      // A piercing bullet may cross an enemy that has itself moved past it.
      const down = Math.max(halfHeight, Math.abs(enemy.vy) * TICK);
      const at = index * OUTLINE_FIELDS;
      outlines[at] = enemy.x;
      outlines[at + 1] = enemy.y;
      outlines[at + 2] = halfWidth;
      outlines[at + 3] = down;
      box.left = enemy.x - halfWidth - reach;
      box.right = enemy.x + halfWidth + reach;
      box.top = enemy.y - down - reach;
      box.bottom = enemy.y + down + reach;
      stencil.stamp(index, box);
    }
  }

  private moveOrFlag({ count, x, y, vx, vy, age, weapon }: BulletPool): void {
    const { stencil, flags } = this;
    // Bullets come in volleys, so a weapon's limits are looked up only when it changes.
    let kind = -1;
    let longestSquare = 0;
    let life = 0;
    for (let index = 0; index < count; index++) {
      const fromX = x[index];
      const fromY = y[index];
      const dx = vx[index] * TICK;
      const dy = vy[index] * TICK;
      const ticks = age[index];
      if (weapon[index] !== kind) {
        kind = weapon[index];
        longestSquare = this.longestSquares[kind];
        life = this.coastingLives[kind];
      }
      const isUsual = dx * dx + dy * dy <= longestSquare && ticks < life;
      if (!isUsual || !isOnField(fromX + dx, fromY + dy, OFF_FIELD)) {
        flags[index] = UNUSUAL;
        continue;
      }
      // 1 or 0, used as a factor: which bullets are near an enemy is too random for a branch to be predicted.
      const coasts = 1 - stencil.bitAt(fromX + dx / 2, fromY + dy / 2);
      x[index] = fromX + dx * coasts;
      y[index] = fromY + dy * coasts;
      age[index] = ticks + coasts;
      flags[index] = NEAR - coasts;
    }
  }

  /** Of the flagged, over half only pass close by one enemy. This moves those too, and returns how many are left. */
  private moveNearMisses({ x, y, vx, vy, age, weapon }: BulletPool, flagged: number): number {
    const { stencil, eventful, flags, soleEnemies, outlines, radii } = this;
    let left = 0;
    for (let place = 0; place < flagged; place++) {
      const index = eventful[place];
      const dx = vx[index] * TICK;
      const dy = vy[index] * TICK;
      const middleX = x[index] + dx / 2;
      const middleY = y[index] + dy / 2;
      const enemy = flags[index] === NEAR ? stencil.soleItemAt(middleX, middleY) : -1;
      soleEnemies[index] = enemy;
      if (enemy >= 0) {
        const at = enemy * OUTLINE_FIELDS;
        const gapX = Math.abs(middleX - outlines[at]) - outlines[at + 2] - Math.abs(dx) / 2;
        const gapY = Math.abs(middleY - outlines[at + 1]) - outlines[at + 3] - Math.abs(dy) / 2;
        const misses = +(gapX > radii[weapon[index]]) | +(gapY > radii[weapon[index]]);
        x[index] += dx * misses;
        y[index] += dy * misses;
        age[index] += misses;
        eventful[left] = index;
        left += 1 - misses;
      } else {
        eventful[left++] = index;
      }
    }
    return left;
  }
}
