/** What a creature wants to do with each thing that it notices. */

import { distance, magnitude, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { hasTrait, kindOf, KINDS } from '../kinds/kinds.ts';
import { want as wanting, type Species, type Want } from '../kinds/species.ts';
import { isAsleep } from '../minds/mind.ts';
import { boxGap, DOT } from '../physics/shape.ts';
import { glowOf, glowTowards, isLit } from '../things/light.ts';
import { canBeCarried, heatOf, isLoose, isPresent, massOf, type ReadonlyThing } from '../things/thing.ts';
import { isCarried, thingBy, type ReadonlyWorld } from '../world.ts';
import { bearsGrudge, hasHabit, isFriendly, isTaken, speciesOf, urgeOf } from './creature.ts';
import { isPouncing, leapRangeOf } from './pouncing.ts';

/** In tiles: the distance from home that counts as delivered, and the largest height difference for a charge. */
const DELIVERED_WITHIN = 1.6;
const LEVEL_WITHIN = 1.4;
/** In kg. */
const MAX_MORSEL_MASS = 25;
/** How long it pursues a target that is out of sight. */
const MEMORY = { tame: toTicks(2), wild: toTicks(4) };
/** Food counts as a gift for this long after it has left an explorer's hand. */
const GIFT_LASTS = toTicks(10);
/** A blind creature notices what moves faster than this, in tiles/s, is nearer than this, in tiles, or has just fired. */
const BLIND = { speed: 1, touch: 0.3, afterShot: toTicks(1) };
/** In tiles around a waypoint, and in ticks after a rescue. */
export const SHELTER = { range: 6, afterRescue: toTicks(12) };
/** In tiles. */
const ANGER_RANGE = 14;
const GRUDGE_RANGE = 6;

type Test = (thing: ReadonlyThing, world: ReadonlyWorld) => boolean;

/** What a want can name, besides a type of thing. docs/caves.md explains each. */
export const CATEGORIES: ReadonlyMap<string, Test> = new Map(
  Object.entries<Test>({
    explorer: (thing) => thing.suit !== null,
    companion: (thing) => thing.companion !== null && thing.isSolid,
    boss: (thing) => thing.boss?.state === 'stunned',
    light: (thing, world) => glowOf(world, thing) > 0,
    fire: (thing) => thing.burning > 0,
    warmth: (thing) => heatOf(thing) >= 1,
    wood: (thing) => kindOf(thing).material === 'wood' && thing.isSolid,
    trinket: (thing) => hasTrait(thing, 'trinket'),
    cargo: (thing) => kindOf(thing).fits === 'hands' && thing.mind === null,
    load: (thing, world) => isCarried(world, thing) && canBeCarried(thing) && !hasHabit(thing, 'mount'),
    morsel: (thing) => kindOf(thing).material === 'flesh' && massOf(thing) <= MAX_MORSEL_MASS,
    loose: (thing) => isLoose(thing) && kindOf(thing).side === null,
  }),
);

export function isHostile(want: Want | null | undefined): boolean {
  const does = want?.does;
  return does === 'bites' || does === 'hunts' || does === 'shoots' || does === 'charges' || does === 'bursts';
}

/** For each species, what it does to whatever has angered it, and to an explorer against whom it has a grudge. */
const FEELINGS = new Map(
  Object.values(KINDS).flatMap(({ species }) => {
    if (!species) return [];
    const attack = species.wants.find((each) => isHostile(each) && each.does !== 'hunts')?.does ?? 'bites';
    const grudge = wanting(species.temper === 'fights' ? attack : 'flees', GRUDGE_RANGE);
    const fears = species.wants.findIndex(({ does }) => does !== 'flees');
    // Anger ranks below its fears, and above its other wants.
    const priority = species.wants.length - Math.max(0, fears) + 0.9;
    return [[species, { anger: wanting(attack, ANGER_RANGE), grudge, priority }] as const];
  }),
);

export function isGift({ tick }: ReadonlyWorld, { body }: ReadonlyThing): boolean {
  return body !== null && tick - body.handledAt < GIFT_LASTS;
}

function isWaypoint({ type }: ReadonlyThing): boolean {
  return type === 'waypoint';
}

export function waypointNear(
  { scratch: { space } }: ReadonlyWorld,
  at: Point,
  range: number,
): Point | undefined {
  return space.near(space.probeAt(DOT, at), range).find(isWaypoint);
}

/** Whether a creature that shuns waypoints must leave this thing, or this place, alone. */
export function isSheltered(
  world: ReadonlyWorld,
  self: Pick<ReadonlyThing, 'type'>,
  at: Point | ReadonlyThing,
): boolean {
  if (!hasHabit(self, 'shuns-waypoints')) return false;
  if ('suit' in at && at.suit && world.tick - at.suit.rescuedAt < SHELTER.afterRescue) return true;
  return waypointNear(world, at, SHELTER.range) !== undefined;
}

function isFearOfLight({ does, what }: Want): boolean {
  return does === 'flees' && what.includes('light');
}

function canSteal(world: ReadonlyWorld, self: ReadonlyThing, thing: ReadonlyThing): boolean {
  if (self.creature?.holds !== 0 || isTaken(world, thing)) return false;
  if (hasHabit(self, 'drops-in')) return world.tick >= self.creature.fedUntil;
  if (!speciesOf(self).delivers) return true;
  return !isCarried(world, thing) && distance(thing, self.creature.home) > DELIVERED_WITHIN;
}

/** A wild creature takes a gift even when it is full. */
function canFeedOn(world: ReadonlyWorld, { creature }: ReadonlyThing, thing: ReadonlyThing): boolean {
  if (!creature?.isWild) return true;
  return !isTaken(world, thing) && (world.tick >= creature.fedUntil || isGift(world, thing));
}

function canFeel(world: ReadonlyWorld, self: ReadonlyThing, thing: ReadonlyThing): boolean {
  if (isPouncing(world, self) || boxGap(self, thing) < BLIND.touch) return true;
  if (speciesOf(self).gait === 'burrow' && !thing.body?.isGrounded) return false;
  if (thing.suit && world.tick - thing.suit.firedAt < BLIND.afterShot) return true;
  return magnitude(thing.vx, thing.vy) > BLIND.speed;
}

function canPursue(world: ReadonlyWorld, self: ReadonlyThing, want: Want, thing: ReadonlyThing): boolean {
  const species = speciesOf(self);
  const gap = distance(self, thing);
  if (gap > want.within) return false;
  if (want.does === 'flees') return !isFearOfLight(want) || gap < glowTowards(world, thing, self);
  const urge = urgeOf(world, self);
  if (urge === 'fear' || urge === 'retreat' || thingBy(world, self.creature?.holds ?? 0)?.creature)
    return false;
  if (species.wants.some(isFearOfLight) && isLit(world, thing)) return false;
  if (hasHabit(self, 'blind') && urge !== 'anger' && !canFeel(world, self, thing)) return false;
  if (isSheltered(world, self, thing)) return false;
  if (want.does === 'charges') return Math.abs(thing.y - self.y) < LEVEL_WITHIN;
  if (want.does === 'follows') return thing.type !== self.type;
  if (want.does === 'steals') return canSteal(world, self, thing);
  if ((want.does === 'eats' || want.does === 'hunts') && !canFeedOn(world, self, thing)) return false;
  return species.gait !== 'swim' || thing.wetness > 0 || gap < 2 * leapRangeOf(species);
}

/** The index of the first entry in a want's list that matches the thing, or -1. */
function rankIn(world: ReadonlyWorld, thing: ReadonlyThing, { what }: Want): number {
  for (let rank = 0; rank < what.length; rank++) {
    if (CATEGORIES.get(what[rank])?.(thing, world) ?? (thing.type === what[rank] && isPresent(thing)))
      return rank;
  }
  return -1;
}

/** A friend neither fears the crew nor attacks them. */
function applies(self: ReadonlyThing, want: Want, thing: ReadonlyThing): boolean {
  if (want.only === 'wild' && !self.creature?.isWild) return false;
  if (!isFriendly(self)) return want.only !== 'friendly';
  return (
    kindOf(thing).side !== 'crew' || !(isHostile(want) || (want.does === 'flees' && !isFearOfLight(want)))
  );
}

function isAngryWith(world: ReadonlyWorld, self: ReadonlyThing, { serial }: ReadonlyThing): boolean {
  return urgeOf(world, self) === 'anger' && self.creature?.urge.about === serial;
}

/** The highest-priority want that applies to a thing. */
export function wantFor(world: ReadonlyWorld, self: ReadonlyThing, thing: ReadonlyThing): Want | null {
  if (thing.health <= 0) return null;
  const species = speciesOf(self);
  const isAngry = isAngryWith(world, self, thing);
  for (const want of species.wants) {
    if (isAngry && want.does !== 'flees') break;
    if (rankIn(world, thing, want) >= 0 && applies(self, want, thing) && canPursue(world, self, want, thing))
      return want;
  }
  if (!isAngry && !(thing.suit && bearsGrudge(self))) return null;
  const feeling = FEELINGS.get(species)?.[isAngry ? 'anger' : 'grudge'];
  return feeling && canPursue(world, self, feeling, thing) ? feeling : null;
}

/** A thing's priority as a target, or 0 if no want applies. */
export function priorityOf(world: ReadonlyWorld, self: ReadonlyThing, thing: ReadonlyThing): number {
  const want = wantFor(world, self, thing);
  if (!want) return 0;
  const species = speciesOf(self);
  const index = species.wants.indexOf(want);
  const feelings = index < 0 ? FEELINGS.get(species) : undefined;
  if (feelings) return want === feelings.anger ? feelings.priority : 1 / 2;
  // Earlier entries in a want's list rank higher. When fleeing they rank equally, so the nearest wins.
  return species.wants.length - index + (want.does === 'flees' ? 0 : 1 / (rankIn(world, thing, want) + 2));
}

function furthestWant({ wants }: Species): number {
  let range = 0;
  for (const { within } of wants) range = Math.max(range, within);
  return range;
}

/** In tiles: how far away it notices anything. */
export function rangeOf(world: ReadonlyWorld, self: ReadonlyThing): number {
  const felt = urgeOf(world, self) === 'anger' ? ANGER_RANGE : bearsGrudge(self) ? GRUDGE_RANGE : 0;
  return Math.max(felt, furthestWant(speciesOf(self)));
}

/** The serial of the target that it has seen recently, or 0. */
export function recentTargetOf(world: ReadonlyWorld, self: ReadonlyThing): number {
  const { mind, creature } = self;
  const memory = creature?.isWild ? MEMORY.wild : MEMORY.tame;
  return mind && world.tick - mind.sawAt < memory && !isAsleep(world, self) ? mind.lastSeen : 0;
}

/** Its current target and the want that applies to it, if any. */
export function pursuitOf(
  world: ReadonlyWorld,
  self: ReadonlyThing,
): { quarry: ReadonlyThing; want: Want } | null {
  const quarry = thingBy(world, recentTargetOf(world, self));
  const want = quarry && wantFor(world, self, quarry);
  return quarry && want ? { quarry, want } : null;
}
