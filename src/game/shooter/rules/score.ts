/** The one scoring rule: skimming shots raises Nerve, which multiplies every point. A hit or a bomb loses it. */
import type { Point } from '../../core/maths.ts';
import { TICK, toTicks } from '../../core/time.ts';
import { announce, type Ship, type ShooterWorld } from './world.ts';

/** How near a bullet's edge must pass to the ship's centre. */
export const GRAZE_REACH = 30;
export const HIGHEST_MULTIPLIER = 8;
const GRAZES_A_STEP = 5;
const MOST_NERVE = GRAZES_A_STEP * HIGHEST_MULTIPLIER - 1;
/** Nerve drains by so many grazes a second, once the ships have played safe for a while. */
const DRAINS_AFTER = toTicks(2.5);
const DRAIN = 2.5;

export function multiplierOf(world: ShooterWorld): number {
  return 1 + Math.floor(world.nerve / GRAZES_A_STEP);
}

/** How far the multiplier is on its way to the next, from 0 to 1. */
export function nerveProgress(world: ShooterWorld): number {
  return (world.nerve % GRAZES_A_STEP) / GRAZES_A_STEP;
}

/** Returns the points as they were multiplied. */
export function award(world: ShooterWorld, points: number): number {
  const earned = points * multiplierOf(world);
  world.score += earned;
  return earned;
}

/** A ship that cannot be hurt is risking nothing. */
export function graze(world: ShooterWorld, ship: Ship, at: Point): void {
  if (ship.immunity > 0) return;
  const before = multiplierOf(world);
  world.nerve = Math.min(MOST_NERVE, world.nerve + 1);
  world.grazedAt = world.tick;
  world.progress.tally.grazes++;
  announce(world, 'graze', at);
  if (multiplierOf(world) > before) announce(world, 'nerve-up', ship);
}

export function loseNerve(world: ShooterWorld, ship: Ship): void {
  if (multiplierOf(world) > 1) announce(world, 'nerve-lost', ship);
  world.nerve = 0;
}

/** It holds while there is nothing to skim, so that a lull is no punishment. */
export function drainNerve(world: ShooterWorld): void {
  if (world.enemyBullets.count === 0 && world.beams.length === 0) return;
  if (world.tick - world.grazedAt > DRAINS_AFTER) world.nerve = Math.max(0, world.nerve - DRAIN * TICK);
}
