/** Projectile motion. It changes only the shot, so the aim line can simulate a probe with the same code. */
import { approach, distance, magnitude, type Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { angleTo, atan2, cos, sin, turnTowards } from '../../../core/trig.ts';
import { passedBy } from '../explorer/teamwork.ts';
import { kindOf } from '../kinds/kinds.ts';
import { Hit } from '../physics/space.ts';
import { createProbe } from '../things/spawn.ts';
import { heatOf, isOpaque, isPresent, type ReadonlyThing, type Thing } from '../things/thing.ts';
import { isWetAt } from '../water.ts';
import type { ReadonlyWorld } from '../world.ts';
import { AMMO, type AmmoName } from './ammo.ts';
import { addShot, ammoOfShot, type Projectile, type Shot } from './firing.ts';

/** Twelve tiles, plus room for a seeker that starts there facing away to turn around. */
const SEEKER_RANGE = 16;
/** Tiles/s², up to the ammo's speed. A seeker slows down to turn tightly, so that it does not orbit its target. */
const SEEKER_THRUST = 9;
const SEEKER_TURNING_SPEED = 0.45;
/** Per second: water slows the shots that have weight. */
const WATER_DRAG = 1.5;
/** The fractions of its normal and tangential speed that a bouncing shot keeps. */
const REBOUND = 0.6;
const SKID = 0.88;
/** The maximum number of surfaces that a shot hits in one tick. */
const MAX_CONTACTS = 8;

/** Whether `thing` is an enemy missile that `shot` can shoot down. */
export function isEnemyMissile(thing: Thing, shot: Shot): boolean {
  return thing.shot !== null && ammoOfShot(thing.shot).canBeShotDown && thing.shot.side !== shot.side;
}

function stops(thing: Thing, { shot }: Projectile): boolean {
  if (thing.companion && shot.side === 'crew') return false;
  if (thing.health <= 0 || thing.serial === shot.owner || shot.struck.includes(thing.serial)) return false;
  return isEnemyMissile(thing, shot) || (kindOf(thing).stopsShots && isPresent(thing));
}

/** The hottest thing in range that is not on the seeker's side. Visible things rank first; distance breaks ties. */
function findHeatTarget(world: ReadonlyWorld, seeker: Projectile): Thing | null {
  const { space } = world.scratch;
  let best: Thing | null = null;
  let bestScore = -Infinity;
  const { items, count } = space.query(seeker, SEEKER_RANGE, world.scratch.nearby);
  for (let index = 0; index < count; index++) {
    const thing = items[index];
    const heat = heatOf(thing);
    if (heat === 0) continue;
    const range = distance(thing, seeker);
    const isFriend = seeker.shot.side !== null && kindOf(thing).side === seeker.shot.side;
    if (isFriend || range > SEEKER_RANGE) continue;
    const isSeen = space.isClear(seeker, thing, isOpaque, thing);
    // A shot that homes only by a perk must still be able to hit what it is aimed at.
    if (AMMO[seeker.shot.ammo].homing === 0 && !(isSeen && kindOf(thing).side === 'blockade')) continue;
    const score = (isSeen ? heat : heat / SEEKER_RANGE) * 2 * SEEKER_RANGE - range / SEEKER_RANGE;
    if (score <= bestScore) continue;
    best = thing;
    bestScore = score;
  }
  return best;
}

function steerSeeker(world: ReadonlyWorld, seeker: Projectile): void {
  const target = findHeatTarget(world, seeker);
  if (!target) return;
  const ammo = ammoOfShot(seeker.shot);
  const wanted = angleTo(seeker, target);
  const before = magnitude(seeker.vx, seeker.vy);
  const heading =
    before === 0 ? wanted : turnTowards(atan2(seeker.vy, seeker.vx), wanted, ammo.homing * TICK);
  const cruise = ammo.speed * Math.max(SEEKER_TURNING_SPEED, cos(wanted - heading));
  const speed = approach(before, cruise, SEEKER_THRUST * TICK);
  seeker.vx = cos(heading) * speed;
  seeker.vy = sin(heading) * speed;
}

function rebound(thing: Thing, { normalX, normalY }: Hit<Thing>, spring: number, skid: number): void {
  const inwards = thing.vx * normalX + thing.vy * normalY;
  thing.vx = (thing.vx - inwards * normalX) * skid - inwards * normalX * spring;
  thing.vy = (thing.vy - inwards * normalY) * skid - inwards * normalY * spring;
}

/** Called for each thing that a shot hits, or with null for rock, before the shot bounces or stops. */
export type OnHit<W> = (world: W, thing: Projectile, target: Thing | null) => void;

/** Moves a shot for one tick. Returns false if something ended its flight. */
export function flyShot<W extends ReadonlyWorld>(world: W, thing: Projectile, onHit: OnHit<W>): boolean {
  const { space, move, hit } = world.scratch;
  const ammo = ammoOfShot(thing.shot);
  if (ammo.homing > 0) steerSeeker(world, thing);
  thing.vy += world.content.gravity * ammo.weight * TICK;
  if (ammo.weight > 0 && isWetAt(world, thing)) {
    thing.vx /= 1 + WATER_DRAG * TICK;
    thing.vy /= 1 + WATER_DRAG * TICK;
  }
  let time = TICK;
  for (let contacts = 0; contacts < MAX_CONTACTS; contacts++) {
    move.x = thing.vx * time;
    move.y = thing.vy * time;
    const isStopped = space.castShape(thing, move, stops, hit);
    const { collider: target, fraction } = hit;
    thing.x += move.x * fraction;
    thing.y += move.y * fraction;
    if (!isStopped) break;
    time *= 1 - fraction;
    if (ammo.glances && !target) {
      rebound(thing, hit, 1, 1);
      continue;
    }
    onHit(world, thing, target);
    if (ammo.onContact === 'bounce') rebound(thing, hit, REBOUND, SKID);
    else if (ammo.onContact === 'pierce' && target) thing.shot.struck.push(target.serial);
    else return false;
  }
  return !(ammo.endsInWater && isWetAt(world, thing));
}

export interface Trace {
  /** Where the shot would be after each tick, starting with the shooter's centre. */
  readonly points: Point[];
  /** What it would hit on the way, if nothing moved. */
  readonly met: ReadonlyThing[];
}

/** Predicts a shot's trajectory from the shooter's current position. */
export function traceShot(
  world: ReadonlyWorld,
  shooter: ReadonlyThing,
  ammo: AmmoName,
  velocity: Point,
): Trace {
  const { serial, suit } = shooter;
  const probe = addShot(
    createProbe(shooter),
    ammo,
    serial,
    kindOf(shooter).side,
    velocity,
    suit?.tuning.rounds,
  );
  if (suit?.carrying) probe.shot.struck.push(suit.carrying);
  probe.shot.struck.push(...passedBy(world, shooter, ammo));
  const trace: Trace = { points: [{ x: probe.x, y: probe.y }], met: [] };
  const note: OnHit<ReadonlyWorld> = (_world, _probe, target) => target && trace.met.push(target);
  let isFlying = true;
  for (let age = 0; isFlying && age < toTicks(ammoOfShot(probe.shot).life); age++) {
    isFlying = flyShot(world, probe, note);
    trace.points.push({ x: probe.x, y: probe.y });
  }
  return trace;
}
