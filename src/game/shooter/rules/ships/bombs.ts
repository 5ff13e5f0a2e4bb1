import { magnitude } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import type { Bomb } from '../content.ts';
import { hurtEnemy } from '../enemies/enemy-damage.ts';
import { canBeShot } from '../enemies/enemy-state.ts';
import { announce } from '../events.ts';
import { loseNerve } from '../score.ts';
import { kindOf, shipKindOf, type Ship, type ShooterWorld } from '../world.ts';
import { clearEnemyBulletsWhere, clearEnemyFire, makeInvulnerable } from './ship-damage.ts';

/** The ship stays invulnerable for this long after its bomb ends. */
const IMMUNITY_AFTER_BOMB = toTicks(1.2);

/** Whether a bomb reaches something of a given size, at this offset from the ship. */
const REACHES: Record<Bomb['shape'], (reach: number, x: number, y: number, size: number) => boolean> = {
  field: () => true,
  column: (reach, x, y, size) => Math.abs(x) < reach + size && y < size,
  bubble: (reach, x, y, size) => magnitude(x, y) < reach + size,
};

export function dropBomb(world: ShooterWorld, ship: Ship): void {
  const { bomb } = shipKindOf(world, ship);
  announce(world, ship, ship.bombs > 0 ? { type: 'bomb', shape: bomb.shape } : { type: 'empty' });
  if (ship.bombs === 0) return;
  ship.bombs--;
  ship.bombing = bomb.ticks;
  makeInvulnerable(ship, bomb.ticks + IMMUNITY_AFTER_BOMB);
  loseNerve(world, ship);
  clearEnemyFire(world);
}

export function runBomb(world: ShooterWorld, ship: Ship): void {
  if (ship.bombing === 0) return;
  const { shape, reach, damage } = shipKindOf(world, ship).bomb;
  const reaches = REACHES[shape];
  ship.bombing--;
  for (const enemy of world.enemies) {
    const isReached = reaches(reach, enemy.x - ship.x, enemy.y - ship.y, kindOf(world, enemy).halfWidth);
    if (isReached && canBeShot(world, enemy)) hurtEnemy(world, enemy, damage);
  }
  clearEnemyBulletsWhere(world, (x, y) => reaches(reach, x - ship.x, y - ship.y, 0));
}
