/** The scene of the bullet benchmarks, and Farfall playing it through its real rules. */
import type { Point } from '../../src/game/core/maths.ts';
import { DEFAULT_SETUP, stateOf } from '../../src/game/core/mode.ts';
import { between, createRandom } from '../../src/game/core/random.ts';
import { TICK } from '../../src/game/core/time.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import { addBullet, createPool, type BulletPool } from '../../src/game/shooter/rules/bullets/bullet-pool.ts';
import { restoreWorld } from '../../src/game/shooter/rules/create.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, isOnField } from '../../src/game/shooter/rules/field.ts';
import { SHIP_HITBOX } from '../../src/game/shooter/rules/ships/ship-damage.ts';
import { step } from '../../src/game/shooter/rules/step.ts';
import { stageOf, type ShooterWorld } from '../../src/game/shooter/rules/world.ts';
import type { Contender } from '../rounds.ts';

/** In pixels, and px/s. The enemies stand still, which lets a peer keep them in a static tree. */
export const ENEMY_SIDE = 16;
export const BULLET_RADIUS = 7;
export const LEAVES_AT = 40;
/** The middle of the ships' guns, and a quick enemy shot. */
export const SPEED = { ships: 1250, enemies: 260 };

export const SHIP: Point = { x: FIELD_WIDTH / 2, y: FIELD_HEIGHT * 0.8 };
const COLUMNS = 10;
const ROWS = 20;

export const ENEMIES: readonly Point[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  x: ((index % COLUMNS) + 0.25 + (Math.floor(index / COLUMNS) % 2) / 2) * (FIELD_WIDTH / COLUMNS),
  y: (Math.floor(index / COLUMNS) + 0.5) * (FIELD_HEIGHT / ROWS),
}));

export interface Shot extends Point {
  readonly vx: number;
  readonly vy: number;
}

/** Every side fires these in turn, one for each bullet that hits or leaves. None starts on an enemy. */
export function magazine(side: keyof typeof SPEED): () => Shot {
  const random = createRandom(1, 'world');
  const reach = ENEMY_SIDE / 2 + BULLET_RADIUS;
  const shots = Array.from({ length: 60_000 }, () => {
    const angle = between(random, 0, 2 * Math.PI);
    const at = { x: between(random, 0, FIELD_WIDTH), y: between(random, 0, FIELD_HEIGHT) };
    return { ...at, vx: SPEED[side] * Math.cos(angle), vy: SPEED[side] * Math.sin(angle) };
  }).filter((shot) =>
    ENEMIES.every(({ x, y }) => Math.max(Math.abs(x - shot.x), Math.abs(y - shot.y)) > reach),
  );
  let fired = 0;
  return () => shots[fired++ % shots.length];
}

/** Whether this tick's move takes a bullet through a box. At these speeds a test of its end alone would miss many. */
export function crosses(x: number, y: number, dx: number, dy: number, box: Point, half: number): boolean {
  const reach = half + BULLET_RADIUS;
  const [middleX, middleY] = [x + dx / 2 - box.x, y + dy / 2 - box.y];
  return (
    Math.abs(middleX) < reach + Math.abs(dx) / 2 &&
    Math.abs(middleY) < reach + Math.abs(dy) / 2 &&
    Math.abs(middleX * dy - middleY * dx) < reach * (Math.abs(dx) + Math.abs(dy))
  );
}

export interface BulletScene extends Contender {
  /** Of the ships' bullets on enemies, and of the enemies' bullets on the ship. */
  hits: number;
  hitsTaken: number;
}

function reloader(pool: BulletPool, weapon: number, next: () => Shot): () => void {
  return () => {
    while (pool.count < pool.x.length) {
      const { x, y, vx, vy } = next();
      const index = addBullet(pool, weapon, 0);
      pool.x[index] = x;
      pool.y[index] = y;
      pool.vx[index] = vx;
      pool.vy[index] = vy;
    }
  };
}

export function bulletWorld(
  content: ContentReader,
  ships: number,
  enemies: number,
): { world: ShooterWorld; reload: () => void } {
  const stage = {
    stage: 1,
    enemies: {
      post: { health: 1_000_000, size: [ENEMY_SIDE, ENEMY_SIDE], body: 'ground', weapons: { gun: {} } },
    },
    scroll: 0,
    timeline: ENEMIES.map((at) => ({ time: 0, call: { enemy: 'post', ...at } })),
  };
  const fresh = openTarget({ name: 'bullets', text: JSON.stringify(stage) }, DEFAULT_SETUP, content).world;
  if (fresh.mode !== 'shooter') throw new Error('That was not a stage');
  const pools = { shipBullets: createPool(ships), enemyBullets: createPool(enemies) };
  const world = restoreWorld(fresh.content, { ...stateOf(fresh), ...pools });
  const [ship] = world.ships;
  Object.assign(ship, SHIP, { lastX: SHIP.x, lastY: SHIP.y, immunity: Infinity });
  const gun = world.content.shipWeapons.findIndex(
    ({ radius, flight }) => radius === BULLET_RADIUS && !flight,
  );
  const reloads = [
    reloader(pools.shipBullets, gun, magazine('ships')),
    reloader(
      pools.enemyBullets,
      stageOf(world).weapons.findIndex(({ owner }) => owner === 'post'),
      magazine('enemies'),
    ),
  ];
  return { world, reload: () => reloads.forEach((reload) => reload()) };
}

/** Half of the bullets are in each pool. */
export function ourBullets(content: ContentReader, count: number): BulletScene {
  const { world, reload } = bulletWorld(content, count / 2, count / 2);
  return {
    hits: 0,
    hitsTaken: 0,
    step() {
      reload();
      const before = world.counts.hitsTaken;
      step(world, []);
      const taken = world.counts.hitsTaken - before;
      for (const { type } of world.events) this.hits += Number(type !== 'graze');
      this.hits -= taken;
      this.hitsTaken += taken;
      world.events.length = 0;
      for (const enemy of world.enemies) enemy.health = 1_000_000;
    },
  };
}

/** The limits on either side: bullets that only move, and bullets that are each tried against every target. */
export function plainBullets(count: number, isTesting: boolean): BulletScene {
  function pool(side: keyof typeof SPEED, targets: readonly Point[], half: number): () => number {
    const next = magazine(side);
    const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float64Array(count / 2).fill(Infinity));
    return () => {
      let hits = 0;
      for (let index = 0; index < x.length; index++) {
        const [dx, dy] = [vx[index] * TICK, vy[index] * TICK];
        let hasHit = false;
        for (let target = 0; target < targets.length && !hasHit; target++)
          hasHit = crosses(x[index], y[index], dx, dy, targets[target], half);
        hits += Number(hasHit);
        if (!isOnField((x[index] += dx), (y[index] += dy), LEAVES_AT) || hasHit)
          ({ x: x[index], y: y[index], vx: vx[index], vy: vy[index] } = next());
      }
      return hits;
    };
  }
  const [ships, enemies] = [
    pool('ships', isTesting ? ENEMIES : [], ENEMY_SIDE / 2),
    pool('enemies', isTesting ? [SHIP] : [], SHIP_HITBOX),
  ];
  return {
    hits: 0,
    hitsTaken: 0,
    step() {
      this.hits += ships();
      this.hitsTaken += enemies();
    },
  };
}
