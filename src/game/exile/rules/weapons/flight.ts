/** How a shot flies. This changes only the shot, so the aim line can fly a ghost by the very same rules. */
import { approach, magnitude, type Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { atan2, cos, sin, turnTowards } from '../../../core/trig.ts';
import { NORMAL_X, NORMAL_Y } from '../physics/shape.ts';
import { createGhost } from '../things/spawn.ts';
import {
  heatOf,
  isOpaque,
  kindOf,
  rangeBetween,
  type Shot,
  type ShotThing,
  type Thing,
} from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';
import { isWetAt } from '../water.ts';
import { AMMO, type AmmoName } from './ammo.ts';
import { load } from './firing.ts';

/** Twelve tiles, and room for a seeker that starts there facing away to turn round. */
const SEEKER_RANGE = 16;
/** Tiles/s², up to its own speed. A seeker slows into a tight turn rather than orbit its target. */
const SEEKER_THRUST = 9;
const SEEKER_TURNING_SPEED = 0.45;
/** Per second: water slows the shots that have weight. */
const WATER_DRAG = 1.5;
/** The shares of its speed that a bouncing shot keeps, off the surface and along it. */
const REBOUND = 0.6;
const SKID = 0.88;
/** Surfaces that a shot may meet in one tick. */
const MOST_CONTACTS = 8;

export function isShot(thing: Thing): thing is ShotThing {
  return thing.shot !== null;
}

/** Whether one shot may bring another down. */
export function isFoeMissile(thing: Thing, shot: Shot): boolean {
  return isShot(thing) && AMMO[thing.shot.ammo].canBeShotDown && thing.shot.side !== shot.side;
}

function stops(thing: Thing, { shot }: ShotThing): boolean {
  if (thing.type === 'tuppence' && shot.side === 'crew') return false;
  if (thing.health <= 0 || thing.serial === shot.owner || shot.struck.includes(thing.serial)) return false;
  return isFoeMissile(thing, shot) || (thing.isSolid && kindOf(thing).stopsShots);
}

/**
 * The hottest thing in range that is not on the seeker's side. What it can see comes first, then the nearer.
 */
function findHeat(world: ExileWorld, seeker: ShotThing): Thing | null {
  const { space } = world.scratch;
  let best: Thing | null = null;
  let bestAppeal = -Infinity;
  const count = space.list(seeker, SEEKER_RANGE);
  for (let index = 0; index < count; index++) {
    const thing = space.nearby[index];
    const heat = heatOf(thing);
    if (heat === 0) continue;
    const range = rangeBetween(thing, seeker);
    const isFriend = seeker.shot.side !== null && kindOf(thing).side === seeker.shot.side;
    if (isFriend || range > SEEKER_RANGE) continue;
    const isSeen = space.isClearBetween(seeker, thing, isOpaque, thing);
    const appeal = (isSeen ? heat : heat / SEEKER_RANGE) * 2 * SEEKER_RANGE - range / SEEKER_RANGE;
    if (appeal <= bestAppeal) continue;
    best = thing;
    bestAppeal = appeal;
  }
  return best;
}

function home(world: ExileWorld, seeker: ShotThing): void {
  const target = findHeat(world, seeker);
  if (!target) return;
  const ammo = AMMO[seeker.shot.ammo];
  const wanted = atan2(target.y - seeker.y, target.x - seeker.x);
  const before = magnitude(seeker.vx, seeker.vy);
  const heading =
    before === 0 ? wanted : turnTowards(atan2(seeker.vy, seeker.vx), wanted, ammo.homing * TICK);
  const cruise = ammo.speed * Math.max(SEEKER_TURNING_SPEED, cos(wanted - heading));
  const speed = approach(before, cruise, SEEKER_THRUST * TICK);
  seeker.vx = cos(heading) * speed;
  seeker.vy = sin(heading) * speed;
}

function rebound(thing: Thing, face: number): void {
  const inwards = thing.vx * NORMAL_X[face] + thing.vy * NORMAL_Y[face];
  thing.vx = (thing.vx - inwards * NORMAL_X[face]) * SKID - inwards * NORMAL_X[face] * REBOUND;
  thing.vy = (thing.vy - inwards * NORMAL_Y[face]) * SKID - inwards * NORMAL_Y[face] * REBOUND;
}

/** Told of each thing that a shot meets, or null for rock, before the shot has turned or stopped. */
export type OnMeeting = (world: ExileWorld, thing: ShotThing, met: Thing | null) => void;

/** Flies a shot for one tick. Returns false if something ended its flight. */
export function flyShot(world: ExileWorld, thing: ShotThing, onMeeting: OnMeeting): boolean {
  const { space } = world.scratch;
  const ammo = AMMO[thing.shot.ammo];
  if (ammo.homing > 0) home(world, thing);
  thing.vy += world.content.gravity * ammo.weight * TICK;
  if (ammo.weight > 0 && isWetAt(world, thing.x, thing.y)) {
    thing.vx /= 1 + WATER_DRAG * TICK;
    thing.vy /= 1 + WATER_DRAG * TICK;
  }
  let time = TICK;
  for (let contacts = 0; contacts < MOST_CONTACTS; contacts++) {
    space.gaps.dx = thing.vx * time;
    space.gaps.dy = thing.vy * time;
    const isStopped = space.sweepMove(thing, stops, null);
    const { met, face } = space;
    const share = isStopped ? space.share : 1;
    thing.x += thing.vx * time * share;
    thing.y += thing.vy * time * share;
    if (!isStopped) break;
    time *= 1 - share;
    onMeeting(world, thing, met);
    if (ammo.onContact === 'bounce') rebound(thing, face);
    else if (ammo.onContact === 'pierce' && met) thing.shot.struck.push(met.serial);
    else return false;
  }
  return !(ammo.endsInWater && isWetAt(world, thing.x, thing.y));
}

export interface Trace {
  /** Where the shot would be after each tick, starting with the shooter's centre. */
  readonly points: Point[];
  /** What it would meet on the way, if nothing moved. */
  readonly met: Thing[];
}

/** The path that a shot would take from here. It reads the world and changes nothing in it. */
export function traceShot(world: ExileWorld, shooter: Thing, ammo: AmmoName, velocity: Point): Trace {
  const ghost = load(createGhost(shooter), ammo, shooter.serial, kindOf(shooter).side, velocity);
  const trace: Trace = { points: [{ x: ghost.x, y: ghost.y }], met: [] };
  const note: OnMeeting = (_world, _ghost, met) => met && trace.met.push(met);
  let isFlying = true;
  for (let age = 0; isFlying && isShot(ghost) && age < toTicks(AMMO[ammo].life); age++) {
    isFlying = flyShot(world, ghost, note);
    trace.points.push({ x: ghost.x, y: ghost.y });
  }
  return trace;
}
