/** Acts on one want, for one tick. */
import { distance, magnitude, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { kindOf } from '../kinds/kinds.ts';
import type { Want } from '../kinds/species.ts';
import { WIND_UP } from '../minds/mind.ts';
import { aimWeapon } from '../minds/turret.ts';
import { boxGap } from '../physics/shape.ts';
import { isFixture, isLoose, type Being, type Thing } from '../things/thing.ts';
import { AMMO } from '../weapons/ammo.ts';
import { carrierOf, type ExileWorld } from '../world.ts';
import { bite, eat, seize, steal } from './actions.ts';
import { startCharge } from './charging.ts';
import { makeHomeAt, speciesOf, stir } from './creature.ts';
import { isCrouching, isLeaping, isPouncing, pounce } from './pouncing.ts';
import { fleeFrom, goStraight, headFor, SHORT_SEARCH } from './steering.ts';

/** In tiles: the following distance of a flier, and of a friend on foot. */
const FOLLOWS_AT = { flying: 0.9, friend: 2 };
/** A shooter approaches to this fraction of its own range or its shot's range, whichever is shorter. */
const STAND_OFF = 0.55;
const TOUCHING = 0.05;
/** A hunt is reviewed this often, in ticks. Below this speed in tiles/s it has stalled, and is left for this many seconds. */
const PATIENCE = { every: toTicks(6), speed: 0.2, seconds: 7 };

/** Whether a loose body blocks its way to a target that is already within its blast radius. */
function isBlockedWithinBlast(world: ExileWorld, self: Thing, quarry: Thing): boolean {
  const isInTheWay = (thing: Thing): boolean =>
    isLoose(thing) && (thing.x - self.x) * (quarry.x - self.x) > 0;
  const reach = kindOf(self).blast?.radius ?? 0;
  return distance(self, quarry) < reach && world.scratch.space.near(self, TOUCHING).some(isInTheWay);
}

/** A wild creature reaches round an explorer for what is in their hand. */
function gapTo(world: ExileWorld, self: Being, quarry: Thing): number {
  const carrier = self.creature.isWild ? carrierOf(world, quarry) : undefined;
  return Math.min(boxGap(self, quarry), carrier ? boxGap(self, carrier) : Infinity);
}

function canReach(world: ExileWorld, self: Thing, quarry: Thing): boolean {
  return world.scratch.space.isClear(self, quarry, (thing) => thing !== self && isFixture(thing), quarry);
}

/** A swimmer leaps only at what is out of the water, and nothing else leaps at what it only eats. */
function isWorthALeap(self: Being, quarry: Thing, { does }: Want): boolean {
  const { leap, gait } = speciesOf(self);
  if (leap === 0 || does === 'follows') return false;
  return gait === 'swim' ? quarry.wetness === 0 : gait === 'burrow' || does !== 'eats';
}

/** Whether a hunter with a home is getting no nearer to its prey, which would hold it there for ever. */
function hasStalled(world: ExileWorld, self: Being, quarry: Thing, { does }: Want): boolean {
  const { isWild, isHomebound, busyUntil } = self.creature;
  if ((world.tick + self.serial) % PATIENCE.every !== 0 || !isWild || !isHomebound) return false;
  const isPrey =
    (does === 'hunts' || does === 'eats') && quarry.creature !== null && !carrierOf(world, quarry);
  const isOnItsWay = speciesOf(self).gait !== 'rooted' && world.tick >= busyUntil && !isPouncing(world, self);
  return isPrey && isOnItsWay && magnitude(self.vx, self.vy) < PATIENCE.speed;
}

export function pursue(world: ExileWorld, self: Being, quarry: Thing, want: Want, velocity: Point): void {
  const { creature } = self;
  const species = speciesOf(self);
  if (!creature.isHomebound) makeHomeAt(self, self);
  if (want.does === 'flees') return fleeFrom(world, self, quarry, velocity);
  const isFree = world.tick >= creature.busyUntil;
  const isReached = isFree && gapTo(world, self, quarry) <= species.reach && canReach(world, self, quarry);
  if (!isReached && hasStalled(world, self, quarry, want))
    return stir(world, self, 'retreat', creature.home, PATIENCE.seconds);
  let short = 0;
  switch (want.does) {
    case 'follows':
      if (want.only === 'friendly') short = FOLLOWS_AT.friend;
      else if (species.gait === 'fly') short = FOLLOWS_AT.flying + self.halfWidth;
      break;
    case 'shoots':
      if (!species.ammo) break;
      aimWeapon(world, self, species.ammo, quarry);
      short = STAND_OFF * Math.min(want.within, AMMO[species.ammo].speed * AMMO[species.ammo].life);
      break;
    case 'charges':
      if (isFree && self.mind.windUp >= WIND_UP) startCharge(world, self, quarry);
      return;
    case 'bursts':
      if (isReached || (isFree && isBlockedWithinBlast(world, self, quarry))) self.health = 0;
      break;
    case 'bites':
      // One that can pounce bites an explorer only then, so that every bite is announced.
      if (isReached && (species.leap === 0 || !quarry.suit || isLeaping(world, self)))
        bite(world, self, quarry);
      // It retreats between bites, so that the victim can escape.
      if (!isFree)
        return goStraight(self, quarry, species.gait === 'climb' ? 0 : -species.speed / 3, 0, velocity);
      break;
    case 'eats':
      if (isReached) eat(world, self, quarry);
      break;
    case 'hunts':
      if (isReached) seize(world, self, quarry);
      break;
    case 'steals':
      if (isReached) steal(world, self, quarry);
      break;
  }
  if (!(isReached && !quarry.suit) && isWorthALeap(self, quarry, want)) pounce(world, self, quarry);
  if (!isCrouching(world, self))
    headFor(world, self, quarry, { speed: species.speed, short, limit: 2 * SHORT_SEARCH }, velocity);
}
