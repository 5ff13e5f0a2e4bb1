/** A creature's body acts on every tick, on whatever its mind last settled on. */
import { distance, type Point } from '../../../core/maths.ts';
import { noise } from '../../../core/random.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { atan2 } from '../../../core/trig.ts';
import { READYING, type Hunter } from '../minds/mind.ts';
import { aimWeapon, shootAt } from '../minds/turret.ts';
import { boxGap } from '../physics/shape.ts';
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
const STILL: Point = { x: 0, y: 0 };

export function isAsleep(world: ExileWorld, thing: Thing): boolean {
  return thing.mind !== null && world.tick < thing.mind.sleepsUntil;
}

/** What it is after now, if anything. */
export function pursuitOf(world: ExileWorld, self: Thing): { quarry: Thing; want: Want } | null {
  const { mind } = self;
  const quarry = mind && world.tick - mind.sawAt < REMEMBERS ? thingBy(world, mind.quarry) : undefined;
  const want = quarry && !isAsleep(world, self) ? wantFor(world, self, quarry) : null;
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

/** The velocity that takes it to within `short` of a place. A negative speed takes it away. */
function towards(self: Thing, goal: Point, speed: number, short = 0): Point {
  const gap = Math.max(distance(self, goal), Number.EPSILON);
  const pace = (speed < 0 ? speed : Math.min(speed, Math.max(0, gap - short) * EASING)) / gap;
  return { x: (goal.x - self.x) * pace, y: (goal.y - self.y) * pace };
}

function wander(world: ExileWorld, self: Thing, mind: Mind, species: Species): Point {
  const time = world.tick * TICK * WHIMS;
  const roams = mind.holds !== 0 && species.delivers ? 0 : mind.roams;
  const isAirborne = species.gait === 'fly' || species.gait === 'swim';
  const goal = {
    x: mind.home.x + roams * noise(self.serial, time, 0),
    y: mind.home.y + (isAirborne ? (roams / 2) * noise(self.serial, time, 9) : 0),
  };
  const isAway = distance(self, mind.home) > roams + 1 || (mind.holds !== 0 && species.delivers);
  if (species.delivers && Math.abs(self.x - mind.home.x) < HOME_WITHIN && distance(self, mind.home) < 1)
    mind.holds = 0;
  return towards(self, goal, isAway ? Math.min(species.speed, 5) : Math.min(1.6, species.speed * IDLE_PACE));
}

/** It runs straight on until it meets something, and is then dazed. */
function charge(world: ExileWorld, self: Thing, mind: Mind, species: Species): Point {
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
  if (!victim && !isWalled && world.tick - mind.actedAt < LONGEST_CHARGE)
    return { x: mind.dash * species.speed, y: 0 };
  mind.dash = 0;
  mind.busyUntil = world.tick + toTicks(species.bite.seconds);
  if (victim) batter(world, self, mind, victim);
  return STILL;
}

/** Whether only something loose keeps it from a quarry that its blast would reach. */
function isBalked(world: ExileWorld, self: Thing, quarry: Thing): boolean {
  const isInTheWay = (thing: Thing): boolean =>
    isLoose(thing) && (thing.x - self.x) * (quarry.x - self.x) > 0;
  const reach = kindOf(self).blast?.radius ?? 0;
  return distance(self, quarry) < reach && world.scratch.space.near(self, TOUCHING).some(isInTheWay);
}

function pursue(world: ExileWorld, self: Thing, mind: Mind, quarry: Thing, want: Want): Point {
  const species = speciesOf(self);
  const isFree = world.tick >= mind.busyUntil;
  const isReached =
    isFree &&
    boxGap(self, quarry) < species.reach &&
    world.scratch.space.isClear(
      self,
      quarry,
      (thing) => thing !== self && thing !== quarry && isFixture(thing),
    );
  if (!species.isHomebound) Object.assign(mind.home, { x: self.x, y: self.y });
  switch (want.does) {
    case 'flees':
      return towards(self, quarry, -species.speed);
    case 'follows':
      return towards(self, quarry, species.speed, species.gait === 'fly' ? FOLLOWS_AT + self.halfWidth : 0);
    case 'shoots': {
      const carries = species.ammo ? AMMO[species.ammo].speed * AMMO[species.ammo].life : 0;
      if (species.ammo) aimWeapon(world, self, mind, species.ammo, quarry);
      return towards(self, quarry, species.speed, STANDS_OFF * Math.min(want.within, carries));
    }
    case 'charges':
      if (isFree && mind.readiness >= READYING) {
        mind.dash = quarry.x < self.x ? -1 : 1;
        mind.actedAt = world.tick;
        announce(world, 'charge', self, self.type);
      }
      return STILL;
    case 'bursts':
      if (isReached || (isFree && isBalked(world, self, quarry))) self.health = 0;
      break;
    case 'bites':
      if (isReached) bite(world, self, mind, quarry);
      // Between bites it backs off, which gives its victim room to get away.
      if (!isFree) return towards(self, quarry, -species.speed / 3);
      break;
    case 'eats':
      if (isReached) eat(world, self, mind, quarry);
      break;
    case 'steals':
      if (isReached) steal(world, self, mind, quarry);
      break;
  }
  return towards(self, quarry, species.speed);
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
  if (isInHand && !species.isHomebound) Object.assign(mind.home, { x: self.x, y: self.y });
  if (self.frozen > 0 || mind.sleepsUntil === Infinity || (isInHand && species.gait !== 'drift')) {
    mind.holds = mind.dash = 0;
    return;
  }
  const pursuit = mind.dash === 0 ? pursuitOf(world, self) : null;
  mind.readiness = pursuit && mind.isReadying && world.tick >= mind.busyUntil ? mind.readiness + 1 : 0;
  let wanted = STILL;
  if (mind.dash !== 0) wanted = charge(world, self, mind, species);
  else if (pursuit) wanted = pursue(world, self, mind, pursuit.quarry, pursuit.want);
  else if (!isAsleep(world, self) && world.tick >= mind.busyUntil)
    wanted = wander(world, self, mind, species);
  if (pursuit?.want.does !== 'shoots') {
    const facing =
      pursuit?.want.does === 'charges' || species.gait === 'rooted'
        ? (pursuit?.quarry.x ?? self.x) - self.x
        : wanted.x;
    if (Math.abs(facing) > 0.2) mind.angle = atan2(0, facing);
  }
  GAITS[species.gait](world, self, species, wanted);
  if (mind.holds !== 0) bear(world, self, mind);
}
