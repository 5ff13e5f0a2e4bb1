/** What a pilot can see that may hurt the ship, carried forward in straight lines. */
import { nearestApproach, type Point } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import { BULLET_LOOKS } from '../rules/content.ts';
import { SHIP_HITBOX } from '../rules/damage.ts';
import { RAMMING_CORE } from '../rules/enemies.ts';
import { isOnField } from '../rules/field.ts';
import { kindOf, type ShooterWorld } from '../rules/world.ts';

export interface Threat extends Point {
  /** Pixels a tick. */
  readonly dx: number;
  readonly dy: number;
  /** The ship is hit when its centre comes this near. */
  readonly reach: number;
}

/** Those on screen that will pass within `within` of a point in the next so many ticks. */
export function threatsNear(world: ShooterWorld, point: Point, ticks: number, within: number): Threat[] {
  const threats: Threat[] = [];

  function consider(x: number, y: number, vx: number, vy: number, reach: number): void {
    const dx = vx * TICK;
    const dy = vy * TICK;
    const passesAt = nearestApproach(x - point.x, y - point.y, dx * ticks, dy * ticks);
    if (isOnField(x, y, reach) && passesAt < within + reach) threats.push({ x, y, dx, dy, reach });
  }

  const pool = world.enemyBullets;
  for (let index = 0; index < pool.count; index++) {
    const reach = SHIP_HITBOX + BULLET_LOOKS[pool.look[index]].radius;
    consider(pool.x[index], pool.y[index], pool.vx[index], pool.vy[index], reach);
  }
  for (const enemy of world.enemies) {
    const { halfWidth, halfHeight } = kindOf(world, enemy);
    consider(
      enemy.x,
      enemy.y,
      enemy.vx,
      enemy.vy,
      Math.max(halfWidth, halfHeight) * RAMMING_CORE * Math.SQRT2,
    );
  }
  return threats;
}

/** The least room that the ship has while it moves from one point to another in the given tick. */
export function roomDuring(threats: readonly Threat[], tick: number, from: Point, to: Point): number {
  let room = Infinity;
  for (const { x, y, dx, dy, reach } of threats) {
    const gap = nearestApproach(
      x + dx * tick - from.x,
      y + dy * tick - from.y,
      dx - to.x + from.x,
      dy - to.y + from.y,
    );
    room = Math.min(room, gap - reach);
  }
  return room;
}
