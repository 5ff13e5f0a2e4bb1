/** A creature's component. It acts every tick, on the target that its mind last chose. */

import { distance, magnitude, type Point } from '../../../core/maths.ts';
import { noise } from '../../../core/random.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { HALF_TURN } from '../../../core/trig.ts';
import { announceBy } from '../events.ts';
import type { Species, Want } from '../kinds/kind.ts';
import { kindOf } from '../kinds/kinds.ts';
import { createMind, isAsleep, WIND_UP, type Tactics } from '../minds/mind.ts';
import { aimWeapon, shootAt } from '../minds/turret.ts';
import { boxGap } from '../physics/shape.ts';
import { isFixture, isLoose, type Being, type ReadonlyThing, type Thing } from '../things/thing.ts';
import { AMMO } from '../weapons/ammo.ts';
import { isCarried, thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { bite, carryLoot, eat, ram, steal } from './actions.ts';
import { GAITS } from './gaits.ts';
import { priorityOf, speciesOf, wantFor } from './wants.ts';

export interface Creature {
  readonly home: Point;
  /** In tiles: how far it wanders from home. */
  readonly roams: number;
  /** The serial of what it carries, or 0. */
  holds: number;
  /** -1 or 1 while it charges, and otherwise 0. */
  charging: number;
  /** The tick at which its action cooldown ends. */
  busyUntil: number;
  /** For an `isAlight` species: the last tick at which water or frost put it out. */
  quenchedAt: number;
}

/** How often it looks for a better target, and how long it pursues one that is out of sight. */
const RETARGETS_AFTER = toTicks(0.4);
const MEMORY = toTicks(2);
const MAX_CHARGE_TIME = toTicks(1.8);
/** An extinguished creature reignites after this long out of water. */
const RELIGHTS_AFTER = toTicks(4);
/** The wander speed, as a fraction of full speed, and the course changes per second. */
const WANDER_SPEED = 0.35;
const WANDER_RATE = 0.35;
/** In tiles: the following distance, and the distance that counts as being at home. */
const FOLLOWS_AT = 0.9;
const HOME_WITHIN = 0.4;
/** Per second: near its goal, its speed is this many times the remaining distance. */
const ARRIVAL_GAIN = 4;
/** A shooter approaches to this fraction of its own range or its shot's range, whichever is shorter. */
const STAND_OFF = 0.55;
const TOUCHING = 0.05;

export function addCreature(world: ExileWorld, thing: Thing): void {
  const spec = world.content.things.get(thing.id);
  const written = spec && 'roams' in spec ? spec : undefined;
  const { x, y } = written?.home ?? thing;
  const roams = written?.roams ?? speciesOf(thing).roams;
  thing.mind = createMind();
  thing.creature = { home: { x, y }, roams, holds: 0, charging: 0, busyUntil: 0, quenchedAt: -Infinity };
}

export function isHostile(want: Want | null | undefined): boolean {
  return (
    want?.does === 'bites' || want?.does === 'shoots' || want?.does === 'charges' || want?.does === 'bursts'
  );
}

/** The serial of the target that it has seen recently, or 0. */
function recentTargetOf(world: ReadonlyWorld, self: ReadonlyThing): number {
  const { mind } = self;
  return mind && world.tick - mind.sawAt < MEMORY && !isAsleep(world, self) ? mind.lastSeen : 0;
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

function maxRange(range: number, { within }: Want): number {
  return Math.max(range, within);
}

export const CREATURE_TACTICS: Tactics = {
  awareness: 1,
  retargetsAfter: RETARGETS_AFTER,
  range: (_world, self) => speciesOf(self).wants.reduce(maxRange, 0),
  priority: priorityOf,
  isThreat: (world, self, target) => isHostile(wantFor(world, self, target)),
  attack(world, self, target) {
    const { ammo } = speciesOf(self);
    return (
      ammo !== null && wantFor(world, self, target)?.does === 'shoots' && shootAt(world, self, ammo, target)
    );
  },
};

/** Arrive steering: turns `offset` into a velocity that stops `short` of the goal. A negative speed flees. */
function arrive(offset: Point, speed: number, short: number): void {
  const gap = Math.max(magnitude(offset.x, offset.y), Number.EPSILON);
  const rate = (speed < 0 ? speed : Math.min(speed, Math.max(0, gap - short) * ARRIVAL_GAIN)) / gap;
  offset.x *= rate;
  offset.y *= rate;
}

function wander(world: ExileWorld, self: Being, species: Species, velocity: Point): void {
  const { creature } = self;
  const { home } = creature;
  const isDelivering = creature.holds !== 0 && species.delivers;
  const roams = isDelivering ? 0 : creature.roams;
  const isAirborne = species.gait === 'fly' || species.gait === 'swim';
  const time = world.tick * TICK * WANDER_RATE;
  velocity.x = home.x + roams * noise(self.serial, time, 0) - self.x;
  velocity.y = home.y + (isAirborne ? (roams / 2) * noise(self.serial, time, 9) : 0) - self.y;
  const fromHome = distance(self, home);
  if (species.delivers && Math.abs(self.x - home.x) < HOME_WITHIN && fromHome < 1) creature.holds = 0;
  const isReturning = fromHome > roams + 1 || isDelivering;
  arrive(velocity, isReturning ? Math.min(species.speed, 5) : Math.min(1.6, species.speed * WANDER_SPEED), 0);
}

function makeHomeHere({ x, y, creature: { home } }: Being): void {
  home.x = x;
  home.y = y;
}

function startCharge(world: ExileWorld, self: Being, quarry: Thing): void {
  self.creature.charging = quarry.x < self.x ? -1 : 1;
  self.mind.actedAt = world.tick;
  announceBy(world, self, { type: 'charge' });
}

/** Runs straight until it hits something, and is then stunned. */
function charge(world: ExileWorld, self: Being, species: Species, velocity: Point): void {
  const { creature, x, y, halfWidth, halfHeight } = self;
  const isAhead = (thing: Thing): boolean =>
    (thing.x - x) * creature.charging > halfWidth &&
    Math.abs(thing.y - y) < halfHeight + thing.halfHeight - 0.1;
  const victim = world.scratch.space
    .near(self, species.reach)
    .find((thing) => thing.isSolid && !thing.plate && isAhead(thing));
  const isAtWall = world.content.terrain.isRockAt(
    x + creature.charging * (halfWidth + 0.15),
    y - halfHeight / 2,
  );
  if (!victim && !isAtWall && world.tick - self.mind.actedAt < MAX_CHARGE_TIME) {
    velocity.x = creature.charging * species.speed;
    return;
  }
  creature.charging = 0;
  creature.busyUntil = world.tick + toTicks(species.bite.seconds);
  if (victim) ram(world, self, victim);
}

/** Whether a loose body blocks its way to a target that is already within its blast radius. */
function isBlockedWithinBlast(world: ExileWorld, self: Thing, quarry: Thing): boolean {
  const isInTheWay = (thing: Thing): boolean =>
    isLoose(thing) && (thing.x - self.x) * (quarry.x - self.x) > 0;
  const reach = kindOf(self).blast?.radius ?? 0;
  return distance(self, quarry) < reach && world.scratch.space.near(self, TOUCHING).some(isInTheWay);
}

function canReach(world: ExileWorld, self: Thing, quarry: Thing): boolean {
  return world.scratch.space.isClear(self, quarry, (thing) => thing !== self && isFixture(thing), quarry);
}

function pursue(world: ExileWorld, self: Being, quarry: Thing, want: Want, velocity: Point): void {
  const species = speciesOf(self);
  const isFree = world.tick >= self.creature.busyUntil;
  const isReached = isFree && boxGap(self, quarry) <= species.reach && canReach(world, self, quarry);
  if (!species.isHomebound) makeHomeHere(self);
  let { speed } = species;
  let short = 0;
  switch (want.does) {
    case 'flees':
      speed = -speed;
      break;
    case 'follows':
      if (species.gait === 'fly') short = FOLLOWS_AT + self.halfWidth;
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
      if (isReached) bite(world, self, quarry);
      // It retreats between bites, so that the victim can escape.
      if (!isFree) speed = -speed / 3;
      break;
    case 'eats':
      if (isReached) eat(world, self, quarry);
      break;
    case 'steals':
      if (isReached) steal(world, self, quarry);
      break;
  }
  velocity.x = quarry.x - self.x;
  velocity.y = quarry.y - self.y;
  arrive(velocity, speed, short);
}

function relight({ tick }: ExileWorld, self: Being): void {
  if (self.wetness > 0 || self.frozen > 0) self.creature.quenchedAt = tick;
  else if (tick - self.creature.quenchedAt > RELIGHTS_AFTER) self.burning = RELIGHTS_AFTER;
}

/** A rooted creature is not solid while asleep. After waking, it turns solid once no loose body overlaps it. */
function updateSolidity(world: ExileWorld, self: Thing): void {
  self.isSolid = !isAsleep(world, self) && (self.isSolid || !world.scratch.space.near(self, 0).some(isLoose));
}

export function live(world: ExileWorld, self: Being): void {
  const { mind, creature } = self;
  const species = speciesOf(self);
  const isRooted = species.gait === 'rooted';
  if (species.isAlight) relight(world, self);
  if (isRooted && species.nap > 0) updateSolidity(world, self);
  const isInHand = isCarried(world, self);
  if (isInHand && !species.isHomebound) makeHomeHere(self);
  if (self.frozen > 0 || mind.sleepsUntil === Infinity || (isInHand && species.gait !== 'drift')) {
    creature.holds = creature.charging = 0;
    return;
  }

  const quarry = creature.charging === 0 ? thingBy(world, recentTargetOf(world, self)) : undefined;
  const want = quarry ? wantFor(world, self, quarry) : null;
  const isFree = world.tick >= creature.busyUntil;
  mind.windUp = want && mind.isWindingUp && isFree ? mind.windUp + 1 : 0;
  const velocity = world.scratch.move;
  velocity.x = velocity.y = 0;
  if (creature.charging !== 0) charge(world, self, species, velocity);
  else if (quarry && want) pursue(world, self, quarry, want, velocity);
  else if (isFree && !isAsleep(world, self)) wander(world, self, species, velocity);

  if (want?.does !== 'shoots') {
    const ahead = isRooted ? 0 : velocity.x;
    const facing = quarry && want && (want.does === 'charges' || isRooted) ? quarry.x - self.x : ahead;
    if (Math.abs(facing) > 0.2) mind.angle = facing < 0 ? HALF_TURN : 0;
  }
  GAITS[species.gait](world, self, species, velocity);
  if (creature.holds !== 0) carryLoot(world, self);
}
