/** A creature's body acts on every tick, on whatever its mind last settled on. */
import { distance, magnitude, type Vector } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { HALF_TURN } from '../../../core/trig.ts';
import { READYING, type Hunter } from '../minds/mind.ts';
import { aimWeapon, shootAt } from '../minds/turret.ts';
import { isWithin } from '../physics/shape.ts';
import { isFixture, isLoose, kindOf, type Mind, type Thing } from '../things/thing.ts';
import { AMMO } from '../weapons/ammo.ts';
import { announce, thingBy, type ExileWorld } from '../world.ts';
import { batter, bear, bite, eat, steal } from './deeds.ts';
import { GAITS } from './gaits.ts';
import type { Species, Want } from './species.ts';
import { appetiteFor, speciesOf, wantFor } from './wants.ts';

/** It looks round afresh this often, and keeps after what it has lost sight of for this long. */
const RECONSIDERS = toTicks(0.4);
const REMEMBERS = toTicks(2);
const LONGEST_CHARGE = toTicks(1.8);
/** A quenched flame comes back after so long in the dry. */
const REKINDLES = toTicks(4);
/** The share of its speed at which it idles, and how many times a second it changes its mind. */
const IDLE_PACE = 0.35;
const WHIMS = 0.35;
/** In tiles: how near it follows, and how near to home counts as there. */
const FOLLOWS_AT = 0.9;
const HOME_WITHIN = 0.4;
/** Per second: near its goal it moves at this many times the remaining way. */
const EASING = 4;
/** A gunner closes to this share of its range, or of its shot's. */
const STANDS_OFF = 0.55;
const TOUCHING = 0.05;
const THREATS: readonly string[] = ['bites', 'shoots', 'charges', 'bursts'];

export function isAsleep(world: ExileWorld, thing: Thing): boolean {
  return thing.mind !== null && world.tick < thing.mind.sleepsUntil;
}

function quarryOf(world: ExileWorld, self: Thing): Thing | undefined {
  const { mind } = self;
  const isKeen = mind !== null && world.tick - mind.sawAt < REMEMBERS && !isAsleep(world, self);
  return isKeen ? thingBy(world, mind.quarry) : undefined;
}

/** What it is after now, if anything. */
export function pursuitOf(world: ExileWorld, self: Thing): { quarry: Thing; want: Want } | null {
  const quarry = quarryOf(world, self);
  const want = quarry && wantFor(world, self, quarry);
  return quarry && want ? { quarry, want } : null;
}

function further(range: number, { within }: Want): number {
  return Math.max(range, within);
}

export const CREATURE: Hunter = {
  notices: 1,
  reconsiders: RECONSIDERS,
  range: (_world, self) => speciesOf(self).wants.reduce(further, 0),
  appetite: appetiteFor,
  isThreat: (world, self, target) => THREATS.includes(wantFor(world, self, target)?.does ?? ''),
  attack(world, self, mind, target, isReady) {
    const { ammo } = speciesOf(self);
    const isShooting = ammo !== null && wantFor(world, self, target)?.does === 'shoots';
    return isShooting && isReady && shootAt(world, self, mind, ammo, target);
  },
};

/** Turns the way to a goal into the velocity that takes it to within `short` of there. A negative speed takes it away. */
function pace(way: Vector, speed: number, short: number): void {
  const gap = Math.max(magnitude(way.x, way.y), Number.EPSILON);
  const rate = (speed < 0 ? speed : Math.min(speed, Math.max(0, gap - short) * EASING)) / gap;
  way.x *= rate;
  way.y *= rate;
}

function wander(world: ExileWorld, self: Thing, mind: Mind, species: Species): void {
  const { wanted, whim } = world.scratch;
  const roams = mind.holds !== 0 && species.delivers ? 0 : mind.roams;
  const isAirborne = species.gait === 'fly' || species.gait === 'swim';
  whim.x = world.tick * TICK * WHIMS;
  wanted.x = mind.home.x + roams * whim.sample(self.serial, 0).value - self.x;
  wanted.y = mind.home.y + (isAirborne ? (roams / 2) * whim.sample(self.serial, 9).value : 0) - self.y;
  const fromHome = magnitude(mind.home.x - self.x, mind.home.y - self.y);
  const isAway = fromHome > roams + 1 || (mind.holds !== 0 && species.delivers);
  if (species.delivers && Math.abs(self.x - mind.home.x) < HOME_WITHIN && fromHome < 1) mind.holds = 0;
  pace(wanted, isAway ? Math.min(species.speed, 5) : Math.min(1.6, species.speed * IDLE_PACE), 0);
}

function settleHere(self: Thing, { home }: Mind): void {
  home.x = self.x;
  home.y = self.y;
}

function startCharge(world: ExileWorld, self: Thing, mind: Mind, quarry: Thing): void {
  mind.dash = quarry.x < self.x ? -1 : 1;
  mind.actedAt = world.tick;
  announce(world, 'charge', self, self.type);
}

/** It runs straight on until it meets something, and is then dazed. */
function charge(world: ExileWorld, self: Thing, mind: Mind, species: Species): void {
  const { space } = world.scratch;
  const isAhead = (thing: Thing): boolean => thing.isSolid && (thing.x - self.x) * mind.dash > self.halfWidth;
  const victim = space
    .near(self, species.reach)
    .find(
      (thing) =>
        isAhead(thing) &&
        thing.type !== 'plate' &&
        Math.abs(thing.y - self.y) < self.halfHeight + thing.halfHeight - 0.1,
    );
  const isWalled = world.content.terrain.isRockAt(
    self.x + mind.dash * (self.halfWidth + 0.15),
    self.y - self.halfHeight / 2,
  );
  if (!victim && !isWalled && world.tick - mind.actedAt < LONGEST_CHARGE) {
    world.scratch.wanted.x = mind.dash * species.speed;
    return;
  }
  mind.dash = 0;
  mind.busyUntil = world.tick + toTicks(species.bite.seconds);
  if (victim) batter(world, self, mind, victim);
}

/** Whether only something loose keeps it from a quarry that its blast would reach. */
function isBalked(world: ExileWorld, self: Thing, quarry: Thing): boolean {
  const isInTheWay = (thing: Thing): boolean =>
    isLoose(thing) && (thing.x - self.x) * (quarry.x - self.x) > 0;
  const reach = kindOf(self).blast?.radius ?? 0;
  return distance(self, quarry) < reach && world.scratch.space.near(self, TOUCHING).some(isInTheWay);
}

function canReach(world: ExileWorld, self: Thing, quarry: Thing): boolean {
  const isInTheWay = (thing: Thing): boolean => thing !== self && isFixture(thing);
  return world.scratch.space.isClearBetween(self, quarry, isInTheWay, quarry);
}

function pursue(world: ExileWorld, self: Thing, mind: Mind, quarry: Thing, want: Want): void {
  const species = speciesOf(self);
  const isFree = world.tick >= mind.busyUntil;
  const isReached = isFree && isWithin(self, quarry, species.reach) && canReach(world, self, quarry);
  if (!species.isHomebound) settleHere(self, mind);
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
      aimWeapon(world, self, mind, species.ammo, quarry);
      short = STANDS_OFF * Math.min(want.within, AMMO[species.ammo].speed * AMMO[species.ammo].life);
      break;
    case 'charges':
      if (isFree && mind.readiness >= READYING) startCharge(world, self, mind, quarry);
      return;
    case 'bursts':
      if (isReached || (isFree && isBalked(world, self, quarry))) self.health = 0;
      break;
    case 'bites':
      if (isReached) bite(world, self, mind, quarry);
      // Between bites it backs off, which gives its victim room to get away.
      if (!isFree) speed = -speed / 3;
      break;
    case 'eats':
      if (isReached) eat(world, self, mind, quarry);
      break;
    case 'steals':
      if (isReached) steal(world, self, mind, quarry);
      break;
  }
  const { wanted } = world.scratch;
  wanted.x = quarry.x - self.x;
  wanted.y = quarry.y - self.y;
  pace(wanted, speed, short);
}

function kindle(world: ExileWorld, self: Thing, mind: Mind): void {
  if (self.wetness > 0 || self.frozen > 0) mind.quenchedAt = world.tick;
  else if (world.tick - mind.quenchedAt > REKINDLES) self.burning = REKINDLES;
}

/** A rooted thing bars the way while it is awake, and waits for the way to be clear before it does so again. */
function droop(world: ExileWorld, self: Thing, species: Species): void {
  if (species.nap === 0) return;
  self.isSolid = !isAsleep(world, self) && (self.isSolid || !world.scratch.space.near(self, 0).some(isLoose));
}

export function live(world: ExileWorld, self: Thing): void {
  const { mind } = self;
  if (!mind) return;
  const species = speciesOf(self);
  if (species.isAlight) kindle(world, self, mind);
  if (species.gait === 'rooted') droop(world, self, species);
  const isInHand = world.explorer.carrying === self.serial;
  if (isInHand && !species.isHomebound) settleHere(self, mind);
  if (self.frozen > 0 || mind.sleepsUntil === Infinity || (isInHand && species.gait !== 'drift')) {
    mind.holds = mind.dash = 0;
    return;
  }
  const quarry = mind.dash === 0 ? quarryOf(world, self) : undefined;
  const want = quarry ? wantFor(world, self, quarry) : null;
  mind.readiness = want && mind.isReadying && world.tick >= mind.busyUntil ? mind.readiness + 1 : 0;
  const { wanted } = world.scratch;
  wanted.x = wanted.y = 0;
  if (mind.dash !== 0) charge(world, self, mind, species);
  else if (quarry && want) pursue(world, self, mind, quarry, want);
  else if (!isAsleep(world, self) && world.tick >= mind.busyUntil) wander(world, self, mind, species);
  if (want?.does !== 'shoots') {
    const facesQuarry = quarry && want && (want.does === 'charges' || species.gait === 'rooted');
    const ahead = species.gait === 'rooted' ? 0 : wanted.x;
    const facing = facesQuarry ? quarry.x - self.x : ahead;
    if (Math.abs(facing) > 0.2) mind.angle = facing < 0 ? HALF_TURN : 0;
  }
  GAITS[species.gait](world, self, species, wanted);
  if (mind.holds !== 0) bear(world, self, mind);
}
