/** Scoring: grazing bullets raises Nerve, which multiplies all points. A hit or a bomb resets it. */
import type { Point } from '../../core/maths.ts';
import { TICK, toTicks } from '../../core/time.ts';
import { announce } from './events.ts';
import type { ReadonlyWorld, Ship, ShooterWorld } from './world.ts';

/** A bullet grazes when its edge passes within this distance of the ship's centre. */
export const GRAZE_REACH = 30;
export const HIGHEST_MULTIPLIER = 8;
const GRAZES_PER_STEP = 5;
const MAX_NERVE = GRAZES_PER_STEP * HIGHEST_MULTIPLIER - 1;
/** After `DRAIN_DELAY` ticks with no graze, Nerve drains by `DRAIN_RATE` grazes per second. */
const DRAIN_DELAY = toTicks(2.5);
const DRAIN_RATE = 2.5;

export function multiplierOf(world: ReadonlyWorld): number {
  return 1 + Math.floor(world.nerve / GRAZES_PER_STEP);
}

/** Progress towards the next multiplier, from 0 to 1. */
export function nerveProgress(world: ReadonlyWorld): number {
  return (world.nerve % GRAZES_PER_STEP) / GRAZES_PER_STEP;
}

/** Returns the points after the multiplier. */
export function award(world: ShooterWorld, points: number): number {
  const earned = points * multiplierOf(world);
  world.score += earned;
  return earned;
}

/** An invulnerable ship takes no risk, so it cannot graze. */
export function graze(world: ShooterWorld, ship: Ship, at: Point): void {
  if (ship.immunity > 0) return;
  const before = multiplierOf(world);
  world.nerve = Math.min(MAX_NERVE, world.nerve + 1);
  world.grazedAt = world.tick;
  world.progress.tally.grazes++;
  announce(world, at, { type: 'graze' });
  if (multiplierOf(world) > before) announce(world, ship, { type: 'nerve-up' });
}

export function loseNerve(world: ShooterWorld, ship: Ship): void {
  if (multiplierOf(world) > 1) announce(world, ship, { type: 'nerve-lost' });
  world.nerve = 0;
}

/** Nerve does not drain while there is nothing to graze. */
export function drainNerve(world: ShooterWorld): void {
  if (world.enemyBullets.count === 0 && world.beams.length === 0) return;
  if (world.tick - world.grazedAt > DRAIN_DELAY) world.nerve = Math.max(0, world.nerve - DRAIN_RATE * TICK);
}
