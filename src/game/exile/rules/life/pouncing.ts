/** A pounce is a crouch, which warns of it, and then a leap that cannot be steered. */
import { distance } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import type { Species } from '../kinds/species.ts';
import type { Being, ReadonlyThing, Thing } from '../things/thing.ts';
import type { ExileWorld, ReadonlyWorld } from '../world.ts';
import { speciesOf } from './creature.ts';
import { hasFooting } from './gaits.ts';

/** An explorer gets a longer warning than prey does. */
const CROUCH = { explorer: toTicks(0.65), prey: toTicks(0.2) };
const FLIGHT = toTicks(0.7);
const RECOVERY = toTicks(0.7);
/** In seconds: it pounces from as far as it flies in this time, and leads its target by half of it. */
const RANGE_TIME = 0.38;

export function leapRangeOf({ leap }: Species): number {
  return leap * RANGE_TIME;
}

export function isCrouching({ tick }: ReadonlyWorld, { creature }: ReadonlyThing): boolean {
  return creature !== null && tick <= creature.leapsAt;
}

/** From the start of the crouch to the end of the leap. */
export function isPouncing({ tick }: ReadonlyWorld, { creature }: ReadonlyThing): boolean {
  return creature !== null && tick < creature.leapsAt + FLIGHT;
}

export function isLeaping(world: ReadonlyWorld, self: ReadonlyThing): boolean {
  return isPouncing(world, self) && !isCrouching(world, self);
}

function takeOff(world: ExileWorld, self: Being, quarry: Thing): void {
  const { leap, gait } = speciesOf(self);
  const aim = { x: quarry.x + (quarry.vx * RANGE_TIME) / 2, y: quarry.y + (quarry.vy * RANGE_TIME) / 2 };
  const time = Math.max(distance(self, aim) / leap, RANGE_TIME / 4);
  const drop = gait === 'burrow' ? 0 : (world.content.gravity * time) / 2;
  self.vx = (aim.x - self.x) / time;
  self.vy = (aim.y - self.y) / time - drop;
  announceBy(world, self, { type: 'pounce', of: self.type });
}

/** Starts a pounce if it can, and takes off when the crouch is over. */
export function pounce(world: ExileWorld, self: Being, quarry: Thing): void {
  const { creature } = self;
  const species = speciesOf(self);
  if (world.tick === creature.leapsAt) return takeOff(world, self, quarry);
  const isRested = world.tick >= Math.max(creature.busyUntil, creature.leapsAt + FLIGHT + RECOVERY);
  if (!isRested || distance(self, quarry) > leapRangeOf(species) + self.halfWidth) return;
  if (self.mind.sawAt < world.tick - RECOVERY || !hasFooting(world, self)) return;
  creature.leapsAt = world.tick + (quarry.suit ? CROUCH.explorer : CROUCH.prey);
  if (quarry.suit) announceBy(world, self, { type: 'cry', of: self.type, isAngry: true });
}
