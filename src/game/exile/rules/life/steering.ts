/** Turns a place that a creature wants to reach, or to get away from, into a desired velocity. */
import { truncate } from '../../../core/lists.ts';
import { distance, magnitude, type Point } from '../../../core/maths.ts';
import { noise } from '../../../core/random.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { cos, FULL_TURN, sin } from '../../../core/trig.ts';
import { kindOf } from '../kinds/kinds.ts';
import { canCollide } from '../physics/body.ts';
import { isFixture, isOpaque, type Being, type Thing } from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';
import { hasHabit, speciesOf, stir } from './creature.ts';
import { PathFinder } from './path-finder.ts';
import { SHELTER, waypointNear } from './wants.ts';

/** Per second: near its goal, its speed is this many times the remaining distance. */
const ARRIVAL_GAIN = 4;
const PLANS_EVERY = toTicks(0.6);
/** In tiles: a place on a path is passed from this near, and a path's end counts as its goal. */
const PASSED_WITHIN = 0.8;
const NEAR_ENOUGH = 1.6;
/** The most tiles that are searched for a goal that is close by. */
export const SHORT_SEARCH = 300;
/** The wander speed, as a fraction of full speed, its limit for a tame creature, and the course changes per second. */
const WANDER = { fraction: 0.35, tameLimit: 1.6, rate: 0.35 };
/** Tiles/s. */
const HOMING_SPEED = 5;
/** In tiles, beyond its own width: how far one of a herd strays from the herd's middle. */
const HERD_SPREAD = 1.3;
const ELBOW_ROOM = 0.2;
const FLEES_TO = 6;
const COVER = { distance: 3, tries: 8, seconds: 1.1 };

/** Arrive steering: turns `offset` into a velocity that stops `short` of the goal. A negative speed flees. */
function arrive(offset: Point, speed: number, short: number): void {
  const gap = Math.max(magnitude(offset.x, offset.y), Number.EPSILON);
  const rate = (speed < 0 ? speed : Math.min(speed, Math.max(0, gap - short) * ARRIVAL_GAIN)) / gap;
  offset.x *= rate;
  offset.y *= rate;
}

export function goStraight(self: Being, goal: Point, speed: number, short: number, velocity: Point): void {
  velocity.x = goal.x - self.x;
  velocity.y = goal.y - self.y;
  arrive(velocity, speed, short);
}

function blocks(thing: Thing, mover: Thing): boolean {
  return isFixture(thing) && canCollide(mover, thing);
}

function canGoStraight({ scratch: { space, hit } }: ExileWorld, self: Being, goal: Point): boolean {
  const { gait } = speciesOf(self);
  if (gait === 'climb') return false;
  if (gait === 'burrow' || gait === 'rooted') return true;
  const isOnFoot = gait === 'walk' || gait === 'hop';
  if (isOnFoot && Math.abs(goal.y - self.y) > 1 + self.halfHeight) return false;
  const move = { x: goal.x - self.x, y: isOnFoot ? 0 : goal.y - self.y };
  const isStopped = space.castShape(self, move, blocks, hit);
  return !isStopped || (1 - hit.fraction) * magnitude(move.x, move.y) < self.halfWidth + PASSED_WITHIN;
}

/** A tame creature goes straight. A wild one finds a path, in a search of up to `limit` tiles. */
export function headFor(
  world: ExileWorld,
  self: Being,
  goal: Point,
  { speed, short = 0, limit = speciesOf(self).searches }: { speed: number; short?: number; limit?: number },
  velocity: Point,
): void {
  const { creature } = self;
  const { path } = creature;
  if (creature.isWild && world.tick >= creature.plansAt) {
    // The serial spreads a herd's searches over several ticks.
    creature.plansAt = world.tick + PLANS_EVERY + (self.serial % 7);
    if (canGoStraight(world, self, goal)) truncate(path, 0);
    else (world.scratch.pathFinder ??= new PathFinder()).plan(world, self, goal, limit);
  }
  while (path.length > 1 && isPassed(self, path[path.length - 1], path[path.length - 2])) path.pop();
  const next = path.at(-1);
  const isLastLeg = !next || (path.length === 1 && distance(next, goal) < NEAR_ENOUGH);
  if (isLastLeg) return goStraight(self, goal, speed, short, velocity);
  goStraight(self, next, speed, 0, velocity);
  if (path.length === 1) return;
  const rate = speed / Math.max(magnitude(velocity.x, velocity.y), Number.EPSILON);
  velocity.x *= rate;
  velocity.y *= rate;
}

function isPassed(self: Being, place: Point, after: Point): boolean {
  return distance(self, place) < PASSED_WITHIN || distance(self, after) < distance(place, after);
}

export function fleeFrom(world: ExileWorld, self: Being, threat: Point, velocity: Point): void {
  const { gait, speed } = speciesOf(self);
  goStraight(self, threat, -speed, 0, velocity);
  if (gait !== 'climb') return;
  const goal = { x: self.x + (velocity.x / speed) * FLEES_TO, y: self.y + (velocity.y / speed) * FLEES_TO };
  headFor(world, self, goal, { speed, limit: SHORT_SEARCH }, velocity);
}

/** After a shot it makes for a place that its target cannot see or, if there is none, dodges to one side. */
export function takeCover(world: ExileWorld, self: Being, target: Thing): void {
  const { space } = world.scratch;
  const places = Array.from({ length: COVER.tries }, (_, index) => {
    const angle = (FULL_TURN * (index + world.tick)) / COVER.tries;
    return { x: self.x + COVER.distance * cos(angle), y: self.y + COVER.distance * sin(angle) };
  }).filter(
    (place) => space.isClear(self, place, isFixture) && distance(place, target) > distance(self, target) - 1,
  );
  const place = places.find((each) => !space.isClear(each, target, isOpaque)) ?? places.at(0);
  if (place) stir(world, self, 'cover', place, COVER.seconds);
}

/** A herd shares the slow part of its course, since its seed is the species. */
function wildCourse(world: ExileWorld, self: Being, goal: Point): void {
  const { home, roams } = self.creature;
  const { speed } = speciesOf(self);
  const herds = hasHabit(self, 'herds');
  // The run's seed varies what is wild. A tame creature does the same in every run, so that a puzzle can rely on it.
  const own = self.serial + world.random.state;
  const seed = world.random.state + (herds ? (kindOf(self).tile ?? 0) : self.serial);
  const seconds = world.tick * TICK;
  const slow = (seconds * speed * WANDER.fraction) / (2 * roams + 4);
  goal.x = home.x + roams * noise(seed, slow, 0);
  goal.y = home.y + (roams * noise(seed, slow, 9)) / 2;
  if (herds) {
    const spread = HERD_SPREAD + 2 * self.halfWidth;
    goal.x += spread * noise(own, seconds * WANDER.rate, 0);
    goal.y += spread * noise(own, seconds * WANDER.rate, 9);
  }
  const waypoint = hasHabit(self, 'shuns-waypoints') && waypointNear(world, goal, 2 * SHELTER.range);
  if (waypoint) goal.x = waypoint.x + (self.x < waypoint.x ? -2 : 2) * SHELTER.range;
}

/** Whether one of its own kind stands just ahead. One that is at leisure waits, and does not shove. */
function isCrowded({ scratch }: ExileWorld, self: Being, way: number): boolean {
  const { items, count } = scratch.space.query(self, ELBOW_ROOM + self.halfWidth, scratch.nearby);
  for (let index = 0; index < count; index++) {
    if (items[index].type === self.type && (items[index].x - self.x) * way > self.halfWidth) return true;
  }
  return false;
}

export function goHome(world: ExileWorld, self: Being, velocity: Point): void {
  headFor(
    world,
    self,
    self.creature.home,
    { speed: Math.min(speciesOf(self).speed, HOMING_SPEED) },
    velocity,
  );
}

export function wander(world: ExileWorld, self: Being, velocity: Point): void {
  const { home, roams, isWild } = self.creature;
  const { gait, speed } = speciesOf(self);
  const goal = world.scratch.goal;
  if (isWild && roams > 0) wildCourse(world, self, goal);
  else {
    const time = world.tick * TICK * WANDER.rate;
    goal.x = home.x + roams * noise(self.serial, time, 0);
    goal.y = home.y + (gait === 'fly' || gait === 'swim' ? (roams / 2) * noise(self.serial, time, 9) : 0);
  }
  const isFar = distance(self, home) > roams + (isWild ? 2 * HERD_SPREAD + 2 * self.halfWidth : 1);
  const pace = isFar
    ? Math.min(speed, HOMING_SPEED)
    : Math.min(speed * WANDER.fraction, isWild ? speed : WANDER.tameLimit);
  const isOnFoot = isWild && (gait === 'walk' || gait === 'hop');
  if (isOnFoot) goal.y = isFar ? home.y : self.y;
  if (isOnFoot && !isFar && isCrowded(world, self, Math.sign(goal.x - self.x))) return;
  if (isFar) headFor(world, self, goal, { speed: pace }, velocity);
  else if (gait === 'climb' || (isWild && !world.content.terrain.isRockAt(goal.x, goal.y)))
    headFor(world, self, goal, { speed: pace, limit: SHORT_SEARCH }, velocity);
  else goStraight(self, goal, pace, 0, velocity);
}
