/** 5,000 bullets against 200 enemies, and 5,000 against a ship: Farfall, and Phaser's Arcade physics. */
import * as Phaser from 'phaser';
import type { Point } from '../../src/game/core/maths.ts';
import { TICK } from '../../src/game/core/time.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { isOnField } from '../../src/game/shooter/rules/field.ts';
import { SHIP_HITBOX } from '../../src/game/shooter/rules/ships/ship-damage.ts';
import { checkAlike, fastest, medianRatio, mediansOf, race } from '../rounds.ts';
import {
  BULLET_RADIUS,
  crosses,
  ENEMIES,
  ENEMY_SIDE,
  LEAVES_AT,
  magazine,
  ourBullets,
  plainBullets,
  SHIP,
  SPEED,
  type BulletScene,
} from './bullet-field.ts';
import { phaserScene } from './phaser.ts';

const BULLETS = 10_000;
const SIDE = 2 * BULLET_RADIUS;

type Body = Phaser.Physics.Arcade.Body;

/**
 * Bare bodies with no game objects, reused. Arcade can keep either the enemies in its static tree and search it for
 * each bullet, or the bullets in its dynamic tree and search that for each enemy. It sweeps nothing itself, so what a
 * search finds gets the plain swept test.
 */
async function arcade(tree: 'static' | 'dynamic'): Promise<BulletScene> {
  const settings = { useTree: tree === 'dynamic', customUpdate: true };
  const { physics } = await phaserScene({
    type: Phaser.HEADLESS,
    physics: { default: 'arcade', arcade: settings },
  });
  function pool(side: 'ships' | 'enemies'): { bodies: Body[]; fire: (body: Body) => void } {
    const next = magazine(side);
    const fire = (body: Body): void => {
      const { x, y, vx, vy } = next();
      body.position.set(x - BULLET_RADIUS, y - BULLET_RADIUS);
      body.velocity.set(vx, vy);
    };
    const bodies = Array.from({ length: BULLETS / 2 }, () => physics.add.body(0, 0, SIDE, SIDE));
    for (const body of bodies) {
      body.allowGravity = body.allowDrag = body.allowRotation = false;
      // This flag tells the two pools apart in the tree.
      body.pushable = side === 'ships';
      fire(body);
    }
    return { bodies, fire };
  }
  const [ships, enemies] = [pool('ships'), pool('enemies')];
  const boxes = ENEMIES.map(({ x, y }) =>
    physics.add.staticBody(x - ENEMY_SIDE / 2, y - ENEMY_SIDE / 2, ENEMY_SIDE, ENEMY_SIDE),
  );
  const sought = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  function around(x: number, y: number, across: number, down: number): object {
    sought.minX = x - across;
    sought.minY = y - down;
    sought.maxX = x + across;
    sought.maxY = y + down;
    return sought;
  }
  /** In the move that it has just made. */
  const hasCrossed = ({ x, y, velocity }: Body, target: Point, half: number): boolean =>
    crosses(
      x + BULLET_RADIUS - velocity.x * TICK,
      y + BULLET_RADIUS - velocity.y * TICK,
      velocity.x * TICK,
      velocity.y * TICK,
      target,
      half,
    );
  // Its trees have no declared types.
  const trees = physics.world as unknown as Record<'tree' | 'staticTree', { search(box: object): Body[] }>;
  function isOnEnemy(bullet: Body): boolean {
    const [dx, dy] = [(bullet.velocity.x * TICK) / 2, (bullet.velocity.y * TICK) / 2];
    const swept = around(
      bullet.x + BULLET_RADIUS - dx,
      bullet.y + BULLET_RADIUS - dy,
      BULLET_RADIUS + Math.abs(dx),
      BULLET_RADIUS + Math.abs(dy),
    );
    return trees.staticTree.search(swept).some(({ center }) => hasCrossed(bullet, center, ENEMY_SIDE / 2));
  }
  const reach = ENEMY_SIDE / 2 + SPEED.ships * TICK;
  const bulletsOn = ({ center }: Phaser.Physics.Arcade.StaticBody): Body[] =>
    trees.tree
      .search(around(center.x, center.y, reach, reach))
      .filter((bullet) => bullet.pushable && hasCrossed(bullet, center, ENEMY_SIDE / 2));
  const shooting: BulletScene = {
    hits: 0,
    hitsTaken: 0,
    step() {
      physics.world.step(TICK);
      const struck =
        tree === 'static' ? ships.bodies.filter(isOnEnemy) : [...new Set(boxes.flatMap(bulletsOn))];
      const taken = enemies.bodies.filter((bullet) => hasCrossed(bullet, SHIP, SHIP_HITBOX));
      this.hits += struck.length;
      this.hitsTaken += taken.length;
      struck.forEach(ships.fire);
      taken.forEach(enemies.fire);
      for (const { bodies, fire } of [ships, enemies]) {
        for (const bullet of bodies)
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
    everyPair: plainBullets(BULLETS, true),
    onlyMoving: plainBullets(BULLETS, false),
  };
  const times = race(contenders, 15, 20);
  const { ours, oursTenfold, phaserStaticTree, phaserDynamicTree, everyPair } = contenders;
  for (const peer of [phaserStaticTree, phaserDynamicTree, everyPair]) {
    checkAlike('hits', ours.hits, peer.hits, 0.03);
    // Our ship's hitbox is a circle, and theirs the square around it.
    checkAlike('hits on the ship', ours.hitsTaken, peer.hitsTaken, 0.4);
  }
  checkAlike('hits for each bullet', ours.hits, oursTenfold.hits / 10, 0.08);
  return {
    bulletsVsPhaser: medianRatio(fastest(times.phaserStaticTree, times.phaserDynamicTree), times.ours),
    bulletsTenfold: medianRatio(times.oursTenfold, times.ours),
    bulletsVsEveryPair: medianRatio(times.everyPair, times.ours),
    bulletsOverOnlyMoving: medianRatio(times.ours, times.onlyMoving),
    bulletMilliseconds: mediansOf(times),
  };
}
