/** What shots do to the world. */
import { magnitude, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { cos, FULL_TURN, sin } from '../../../core/trig.ts';
import { push } from '../physics/body.ts';
import { explode, hurt } from '../things/damage.ts';
import { freeze, scorch } from '../things/fire.ts';
import { hook } from '../things/joints.ts';
import { spawn } from '../things/spawn.ts';
import { isFixture, isLoose, isOpaque, kindOf, type ShotThing, type Thing } from '../things/thing.ts';
import { announce, thingBy, type ExileWorld } from '../world.ts';
import { isWetAt } from '../water.ts';
import { AMMO } from './ammo.ts';
import { load } from './firing.ts';
import { flyShot, isFoeMissile, isShot } from './flight.ts';

/** Tiles/s: the most that a shot's shove adds to a light thing. */
const HARDEST_SHOVE = 13;
/** A grenade that rolls against something more slowly than this has not struck it. */
const SLOWEST_STRIKE = 1.5;
/** How much wider than it looks a rope is, so that a fair shot cuts it. */
const ROPE_REACH = 0.06;
const MOST_FLOES = 6;

function strike(world: ExileWorld, thing: ShotThing, target: Thing): void {
  const ammo = AMMO[thing.shot.ammo];
  const speed = magnitude(thing.vx, thing.vy);
  if (target.type === 'player') world.counts.hitsTaken++;
  if (target.shotAt < world.tick) target.shotBeforeAt = target.shotAt;
  target.shotAt = world.tick;
  if (speed > 0 && target.inverseMass > 0) {
    const impulse = Math.min(ammo.impulse, HARDEST_SHOVE / target.inverseMass) / speed;
    push(target, thing.vx * impulse, thing.vy * impulse);
  }
  if (!hurt(world, target, ammo.damage) && ammo.damage > 0 && ammo.effect === null)
    announce(world, 'ricochet', thing);
  if (ammo.effect === 'burn') scorch(world, target);
  if (ammo.effect === 'freeze') freeze(world, target);
}

function meet(world: ExileWorld, thing: ShotThing, met: Thing | null): void {
  const { shot } = thing;
  const ammo = AMMO[shot.ammo];
  if (ammo.onContact === 'bounce' && magnitude(thing.vx, thing.vy) < SLOWEST_STRIKE) return;
  announce(world, 'impact', thing, shot.ammo);
  if (met) strike(world, thing, met);
  const anchor = met && isLoose(met) ? met : null;
  const owner = thingBy(world, shot.owner);
  if (ammo.effect === 'hook' && owner) hook(world, owner, anchor, thing);
  if (ammo.onContact === 'stick') {
    shot.stuck = { host: anchor?.serial ?? 0, x: thing.x - (anchor?.x ?? 0), y: thing.y - (anchor?.y ?? 0) };
  }
}

/** Which side of the line from a to b a point is on, as a distance. */
function sideOf(a: Point, b: Point, point: Point): number {
  const length = magnitude(b.x - a.x, b.y - a.y);
  return length === 0 ? Infinity : ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / length;
}

function straddles(first: number, second: number, reach: number): boolean {
  return Math.min(first, second) <= reach && Math.max(first, second) >= -reach;
}

function crosses(start: Point, thing: Thing, from: Thing, to: Thing): boolean {
  const reach = thing.halfWidth + ROPE_REACH;
  if (!straddles(sideOf(from, to, start), sideOf(from, to, thing), reach)) return false;
  return straddles(sideOf(start, thing, from), sideOf(start, thing, to), 0);
}

/** A shot passes through ropes and chains, harming each as it goes. */
function cutJoints(world: ExileWorld, thing: ShotThing, start: Point): void {
  const { joints } = world.scratch;
  for (let index = 0; index < joints.count; index++) {
    const rope = joints.items[index];
    if (!rope.joint || thing.shot.struck.includes(rope.serial)) continue;
    const from = rope.joint.from === 0 ? rope : thingBy(world, rope.joint.from);
    const to = thingBy(world, rope.joint.to);
    if (!from || !to || !crosses(start, thing, from, to)) continue;
    thing.shot.struck.push(rope.serial);
    strike(world, thing, rope);
  }
}

function isNearFoe(world: ExileWorld, thing: ShotThing): boolean {
  const { proximity } = AMMO[thing.shot.ammo];
  if (proximity === 0) return false;
  const { space } = world.scratch;
  for (let index = space.list(thing, proximity) - 1; index >= 0; index--) {
    const other = space.nearby[index];
    const { side } = kindOf(other);
    const isFoe =
      isFoeMissile(other, thing.shot) || (side !== null && side !== thing.shot.side && other.isSolid);
    if (isFoe && space.isClearBetween(thing, other, isOpaque)) return true;
  }
  return false;
}

/** The oldest floe melts when there are too many. */
function freezeWater(world: ExileWorld, at: Point): void {
  const floe = spawn(world, 'floe', at);
  const room = world.scratch.space.findRoom(floe, at, 1, isFixture);
  if (room) Object.assign(floe, room);
  else floe.health = 0;
  announce(world, 'freeze', at);
  const floes = world.things.filter((thing) => thing.type === 'floe' && !world.content.things.has(thing.id));
  if (floes.length > MOST_FLOES) floes[0].health = 0;
}

function finish(world: ExileWorld, thing: ShotThing): void {
  const { owner, side } = thing.shot;
  const ammo = AMMO[thing.shot.ammo];
  thing.health = 0;
  if (ammo.blast) explode(world, thing, ammo.blast);
  if (ammo.shards > 0) announce(world, 'blast', thing, 'flak', 1);
  for (let shard = 0; shard < ammo.shards; shard++) {
    const angle = (FULL_TURN * shard) / ammo.shards;
    const velocity = { x: cos(angle) * AMMO.shard.speed, y: sin(angle) * AMMO.shard.speed };
    load(spawn(world, 'shot', thing), 'shard', owner, side, velocity);
  }
  if (!isWetAt(world, thing.x, thing.y)) return;
  if (ammo.effect === 'freeze') freezeWater(world, thing);
  if (ammo.effect === 'burn') announce(world, 'douse', thing);
}

/** A mine rides on what it has stuck to, and drops when that is gone. */
function ride(world: ExileWorld, thing: ShotThing, stuck: Point & { host: number }): void {
  const host = stuck.host === 0 ? { x: 0, y: 0 } : thingBy(world, stuck.host);
  thing.vx = 0;
  thing.vy = 0;
  const place = host && { x: host.x + stuck.x, y: host.y + stuck.y };
  if (!place) thing.shot.stuck = null;
  else if (!world.content.terrain.isRockAt(place.x, place.y)) Object.assign(thing, place);
}

/** Returns whether the shot goes on. */
function advance(world: ExileWorld, thing: ShotThing): boolean {
  if (thing.age >= toTicks(AMMO[thing.shot.ammo].life)) return false;
  if (thing.shot.stuck) {
    ride(world, thing, thing.shot.stuck);
    return true;
  }
  const start = world.scratch.vector;
  start.x = thing.x;
  start.y = thing.y;
  const isFlying = flyShot(world, thing, meet);
  cutJoints(world, thing, start);
  return isFlying ? !isNearFoe(world, thing) : thing.shot.stuck !== null;
}

/** Shots that are made on the way wait for the next tick. */
export function moveShots(world: ExileWorld): void {
  const { things } = world;
  const { shots, joints } = world.scratch;
  shots.count = joints.count = 0;
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    if (isShot(thing)) shots.add(thing);
    else if (thing.joint !== null && thing.health < Infinity) joints.add(thing);
  }
  let unfinished = 0;
  for (let index = 0; index < shots.count; index++) {
    const thing = shots.items[index];
    if (thing.health <= 0 || advance(world, thing)) shots.items[unfinished++] = thing;
    else finish(world, thing);
  }
  // One that was shot down, or caught in a blast, goes off where it is.
  for (let index = 0; index < unfinished; index++) {
    if (shots.items[index].health <= 0) finish(world, shots.items[index]);
  }
}
