/** Where an expedition's core is. */
import { distance, type Point } from '../../../core/maths.ts';
import { thingById } from '../conditions.ts';
import { sleeperById } from '../sleep.ts';
import type { ReadonlyThing } from '../things/thing.ts';
import type { ReadonlyWorld } from '../world.ts';

/** In tiles. */
const DELIVERED_WITHIN = 3;

/** Awake or asleep. */
export function coreOf(world: ReadonlyWorld): ReadonlyThing | undefined {
  const id = world.content.expedition?.core;
  return id === undefined ? undefined : (thingById(world, id) ?? sleeperById(world, id));
}

export function isCoreAt(world: ReadonlyWorld, place: Point): boolean {
  const core = thingById(world, world.content.expedition?.core ?? '');
  return core !== undefined && distance(core, place) < DELIVERED_WITHIN;
}
