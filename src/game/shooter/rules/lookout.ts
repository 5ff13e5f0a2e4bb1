import { Box } from '../../core/grid.ts';
import { Stencil } from '../../core/stencil.ts';
import { TICK } from '../../core/time.ts';
import { OFF_FIELD } from './bullet-flight.ts';
import type { BulletPool } from './bullet-pool.ts';
import type { Weapon } from './content.ts';
import { canBeShot } from './enemy-damage.ts';
import { isOnField } from './field.ts';
import { kindOf, type ShooterWorld } from './world.ts';

/** In pixels: as fine as still covers the field without wrapping. */
const STENCIL_CELL = 2;
/** In pixels, against rounding. */
const SPARE = 0.01;

/**
 * Tells the ships' bullets which enemies they may meet. Most fly straight and are near nothing, and it moves those itself,
 * in one tight loop. What it has learnt of their speeds decides only how much is tested, never what is hit.
 */
export class Lookout {
  /** The answer to the latest `coast`: its first so many entries. */
  readonly eventful: Int32Array;
  readonly stencil = new Stencil(STENCIL_CELL);

  private readonly box = new Box();
  /** For each weapon: the ticks for which its bullets may coast, and the square of the longest move that one has made. */
  private readonly coastingLives: Int32Array;
  private readonly longestSquares: Float64Array;
  /** In pixels: the farthest that any bullet has reached from the middle of its move. */
  private reach = 0;
  /** The enemies that there were as the bullets began to move. Any that comes later waits for the next tick. */
  private enemyCount = 0;

  constructor(weapons: readonly Weapon[], capacity: number) {
    this.eventful = new Int32Array(capacity);
    this.coastingLives = Int32Array.from(weapons, ({ flight, life }) => (flight ? 0 : life));
    this.longestSquares = new Float64Array(weapons.length).fill(-1);
  }

  /** Moves each bullet to which nothing can happen in this tick. Lists the others, in order, and returns how many. */
  coast(world: ShooterWorld): number {
    const { count } = world.shipBullets;
    const { eventful } = this;
    this.enemyCount = world.enemies.length;
    this.chart(world);
    this.moveOrFlag(world.shipBullets);
    let listed = 0;
    for (let index = 0; index < count; index++) {
      const flag = eventful[index];
      eventful[listed] = index;
      listed += flag;
    }
    return listed;
  }

  /** Finds the enemies that a bullet may meet in this tick's move, and returns how many. They are in `stencil.found`. */
  enemiesNear(world: ShooterWorld, index: number): number {
    const { x, y, vx, vy, weapon } = world.shipBullets;
    const dx = vx[index] * TICK;
    const dy = vy[index] * TICK;
    if (dx * dx + dy * dy > this.longestSquares[weapon[index]]) {
      const { radius } = world.content.shipWeapons[weapon[index]];
      const longest = Math.sqrt(dx * dx + dy * dy) + SPARE;
      this.longestSquares[weapon[index]] = longest * longest;
      this.reach = Math.max(this.reach, longest / 2 + radius + SPARE);
      this.chart(world);
    }
    return this.stencil.itemsAt(x[index] + dx / 2, y[index] + dy / 2);
  }

  private chart(world: ShooterWorld): void {
    const { stencil, box, reach } = this;
    stencil.clear(this.enemyCount);
    for (let index = 0; index < this.enemyCount; index++) {
      const enemy = world.enemies[index];
      if (!canBeShot(world, enemy)) continue;
      const { halfWidth, halfHeight } = kindOf(world, enemy);
      // A piercing bullet may cross an enemy that has itself moved past it.
      const down = Math.max(halfHeight, Math.abs(enemy.vy) * TICK) + reach;
      box.left = enemy.x - halfWidth - reach;
      box.right = enemy.x + halfWidth + reach;
      box.top = enemy.y - down;
      box.bottom = enemy.y + down;
      stencil.stamp(index, box);
    }
  }

  /** Leaves in `eventful` a 0 for each bullet that it has moved, and a 1 for each of the others. */
  private moveOrFlag({ count, x, y, vx, vy, age, weapon }: BulletPool): void {
    const { stencil, eventful, coastingLives, longestSquares } = this;
    for (let index = 0; index < count; index++) {
      const fromX = x[index];
      const fromY = y[index];
      const dx = vx[index] * TICK;
      const dy = vy[index] * TICK;
      const ticks = age[index];
      const kind = weapon[index];
      const isUsual = dx * dx + dy * dy <= longestSquares[kind] && ticks < coastingLives[kind];
      if (!isUsual || !isOnField(fromX + dx, fromY + dy, OFF_FIELD)) {
        eventful[index] = 1;
        continue;
      }
      // 1 or 0, used as a factor: which bullets are near an enemy is too random for a branch to be predicted.
      const coasts = 1 - stencil.bitAt(fromX + dx / 2, fromY + dy / 2);
      x[index] = fromX + dx * coasts;
      y[index] = fromY + dy * coasts;
      age[index] = ticks + coasts;
      eventful[index] = 1 - coasts;
    }
  }
}
