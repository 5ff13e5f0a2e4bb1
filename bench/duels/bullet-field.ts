/** The scene of the bullet benchmarks, and Farfall playing it through its real rules. */
import type { Point } from '../../src/game/core/maths.ts';
import { DEFAULT_SETUP, stateOf } from '../../src/game/core/mode.ts';
import { between, createRandom } from '../../src/game/core/random.ts';
import { TICK } from '../../src/game/core/time.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import { addBullet, createPool } from '../../src/game/shooter/rules/bullets/bullet-pool.ts';
import { restoreWorld } from '../../src/game/shooter/rules/create.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../src/game/shooter/rules/field.ts';
import { step } from '../../src/game/shooter/rules/step.ts';
import type { ShooterWorld } from '../../src/game/shooter/rules/world.ts';
import type { Contender } from '../rounds.ts';

/** In pixels, and px/s. The enemies stand still, which lets a peer keep them in a static tree. */
export const ENEMY_SIDE = 16;
export const BULLET_RADIUS = 7;
export const LEAVES_AT = 40;
const SPEED = 180;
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
export function magazine(): () => Shot {
  const random = createRandom(1, 'world');
  const reach = ENEMY_SIDE / 2 + BULLET_RADIUS;
  const shots = Array.from({ length: 60_000 }, () => {
    const angle = between(random, 0, 2 * Math.PI);
    const at = { x: between(random, 0, FIELD_WIDTH), y: between(random, 0, FIELD_HEIGHT) };
    return { ...at, vx: SPEED * Math.cos(angle), vy: SPEED * Math.sin(angle) };
  }).filter((shot) =>
    ENEMIES.every(({ x, y }) => Math.max(Math.abs(x - shot.x), Math.abs(y - shot.y)) > reach),
  );
  let fired = 0;
  return () => shots[fired++ % shots.length];
}

export interface Shooting extends Contender {
  hits: number;
}

export function bulletWorld(
  content: ContentReader,
  count: number,
): { world: ShooterWorld; reload: () => void } {
  const stage = {
    stage: 1,
    enemies: { post: { health: 1_000_000, size: [ENEMY_SIDE, ENEMY_SIDE], body: 'ground' } },
    scroll: 0,
    timeline: ENEMIES.map((at) => ({ time: 0, call: { enemy: 'post', ...at } })),
  };
  const fresh = openTarget({ name: 'bullets', text: JSON.stringify(stage) }, DEFAULT_SETUP, content).world;
  if (fresh.mode !== 'shooter') throw new Error('That was not a stage');
  const world = restoreWorld(fresh.content, { ...stateOf(fresh), shipBullets: createPool(count) });
  const weapon = world.content.shipWeapons.findIndex(
    ({ radius, flight }) => radius === BULLET_RADIUS && !flight,
  );
  const pool = world.shipBullets;
  const next = magazine();
  function reload(): void {
    while (pool.count < count) {
      const { x, y, vx, vy } = next();
      const index = addBullet(pool, weapon, 0);
      pool.x[index] = x;
      pool.y[index] = y;
      pool.vx[index] = vx;
      pool.vy[index] = vy;
    }
  }
  return { world, reload };
}

export function ourBullets(content: ContentReader, count: number): Shooting {
  const { world, reload } = bulletWorld(content, count);
  return {
    hits: 0,
    step() {
      reload();
      step(world, []);
      this.hits += world.events.length;
      world.events.length = 0;
    },
  };
}

/** The limits on either side: bullets that only move, and bullets that are each tried against every enemy. */
export function plainBullets(count: number, enemies: readonly Point[]): Shooting {
  const next = magazine();
  const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float64Array(count).fill(Infinity));
  const reach = ENEMY_SIDE / 2 + BULLET_RADIUS;
  return {
    hits: 0,
    step() {
      for (let index = 0; index < count; index++) {
        const across = (x[index] += vx[index] * TICK);
        const down = (y[index] += vy[index] * TICK);
        let hasHit = false;
        for (let enemy = 0; enemy < enemies.length && !hasHit; enemy++)
          hasHit = Math.abs(enemies[enemy].x - across) < reach && Math.abs(enemies[enemy].y - down) < reach;
        this.hits += Number(hasHit);
        const isOnField =
          Math.abs(across - FIELD_WIDTH / 2) < FIELD_WIDTH / 2 + LEAVES_AT &&
          Math.abs(down - FIELD_HEIGHT / 2) < FIELD_HEIGHT / 2 + LEAVES_AT;
        if (hasHit || !isOnField) ({ x: x[index], y: y[index], vx: vx[index], vy: vy[index] } = next());
      }
    },
  };
}
