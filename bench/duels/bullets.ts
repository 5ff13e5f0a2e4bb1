/** 10,000 bullets against 200 enemies: Farfall, and Phaser's Arcade physics. */
import * as Phaser from 'phaser';
import { TICK } from '../../src/game/core/time.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { isOnField } from '../../src/game/shooter/rules/field.ts';
import { checkAlike, fastest, medianRatio, mediansOf, race } from '../rounds.ts';
import {
  BULLET_RADIUS,
  ENEMIES,
  ENEMY_SIDE,
  LEAVES_AT,
  magazine,
  ourBullets,
  plainBullets,
  type Shooting,
} from './bullet-field.ts';
import { phaserScene } from './phaser.ts';

const BULLETS = 10_000;
const SIDE = 2 * BULLET_RADIUS;

type Body = Phaser.Physics.Arcade.Body;

/**
 * Bare bodies with no game objects, reused. Arcade can keep either the enemies in its static tree and search it for
 * each bullet, or the bullets in its dynamic tree and search that for each enemy.
 */
async function arcade(tree: 'static' | 'dynamic'): Promise<Shooting> {
  const settings = { useTree: tree === 'dynamic', customUpdate: true };
  const { physics } = await phaserScene({
    type: Phaser.HEADLESS,
    physics: { default: 'arcade', arcade: settings },
  });
  const next = magazine();
  const fire = (body: Body): void => {
    const { x, y, vx, vy } = next();
    body.position.set(x - BULLET_RADIUS, y - BULLET_RADIUS);
    body.velocity.set(vx, vy);
  };
  const bullets = Array.from({ length: BULLETS }, () => physics.add.body(0, 0, SIDE, SIDE));
  for (const bullet of bullets) {
    bullet.allowGravity = bullet.allowDrag = bullet.allowRotation = false;
    fire(bullet);
  }
  const boxes = ENEMIES.map(({ x, y }) =>
    physics.add.staticBody(x - ENEMY_SIDE / 2, y - ENEMY_SIDE / 2, ENEMY_SIDE, ENEMY_SIDE),
  );
  const sought = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  const around = ({ x, y }: Body | Phaser.Physics.Arcade.StaticBody, side: number): object =>
    Object.assign(sought, { minX: x, minY: y, maxX: x + side, maxY: y + side });
  // Its trees have no declared types.
  const trees = physics.world as unknown as Record<
    'tree' | 'staticTree',
    { search(box: object): Body[]; collides(box: object): boolean }
  >;
  const shooting: Shooting = {
    hits: 0,
    step() {
      physics.world.step(TICK);
      const struck =
        tree === 'static'
          ? bullets.filter((bullet) => trees.staticTree.collides(around(bullet, SIDE)))
          : boxes.flatMap((box) => trees.tree.search(around(box, ENEMY_SIDE)));
      this.hits += struck.length;
      struck.forEach(fire);
      for (const bullet of bullets) {
        if (!isOnField(bullet.x + BULLET_RADIUS, bullet.y + BULLET_RADIUS, LEAVES_AT)) fire(bullet);
      }
    },
  };
  return shooting;
}

export async function duelOfBullets(content: ContentReader): Promise<object> {
  const contenders = {
    ours: ourBullets(content, BULLETS),
    oursTenfold: ourBullets(content, 10 * BULLETS),
    phaserStaticTree: await arcade('static'),
    phaserDynamicTree: await arcade('dynamic'),
    everyPair: plainBullets(BULLETS, ENEMIES),
    onlyMoving: plainBullets(BULLETS, []),
  };
  const times = race(contenders, 15, 20);
  const { ours, oursTenfold, phaserStaticTree, phaserDynamicTree, everyPair } = contenders;
  // Ours are swept, and so also catch the few that clip a corner between two ticks.
  for (const peer of [phaserStaticTree, phaserDynamicTree, everyPair])
    checkAlike('hits', ours.hits, peer.hits, 0.08);
  checkAlike('hits for each bullet', ours.hits, oursTenfold.hits / 10, 0.08);
  return {
    bulletsVsPhaser: medianRatio(fastest(times.phaserStaticTree, times.phaserDynamicTree), times.ours),
    bulletsTenfold: medianRatio(times.oursTenfold, times.ours),
    bulletsVsEveryPair: medianRatio(times.everyPair, times.ours),
    bulletsOverOnlyMoving: medianRatio(times.ours, times.onlyMoving),
    bulletMilliseconds: mediansOf(times),
  };
}
