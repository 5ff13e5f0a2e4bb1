/** What shots do to the world. */
import { magnitude, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { cos, FULL_TURN, sin } from '../../../core/trig.ts';
import { tearLimb } from '../bosses/harm.ts';
import { announce } from '../events.ts';
import { passedBy } from '../explorer/teamwork.ts';
import { freezeFlow } from '../flow/plumbing.ts';
import { kindOf } from '../kinds/kinds.ts';
import { provoke } from '../life/moods.ts';
import { applyImpulseAt, fromLocal, toLocal } from '../physics/turn.ts';
import { shootLever } from '../things/controls.ts';
import { explode, hurt } from '../things/damage.ts';
import { freeze, ignite } from '../things/fire.ts';
import { hook } from '../things/joints.ts';
import { spawn } from '../things/spawn.ts';
import { isDynamic, isFixture, isLoose, isOpaque, isShot, type Thing } from '../things/thing.ts';
import { isWetAt } from '../water.ts';
import { explorersOf, thingBy, type ExileWorld } from '../world.ts';
import { AMMO } from './ammo.ts';
import { addShot, ammoOfShot, type Projectile } from './firing.ts';
import { flyShot, isEnemyMissile } from './flight.ts';

/** Tiles/s: the maximum knockback speed from a shot, which limits light things. */
const MAX_KNOCKBACK = 13;
/** A bouncing shot that touches something below this speed does not count as a hit. */
const MIN_STRIKE_SPEED = 1.5;
/** Extra hitbox width for ropes, so that a near miss still cuts them. */
const ROPE_REACH = 0.06;
const MAX_FLOES = 6;

function strike(world: ExileWorld, thing: Projectile, target: Thing): void {
  const { shot } = thing;
  const ammo = ammoOfShot(shot);
  const speed = magnitude(thing.vx, thing.vy);
  if (target.suit && shot.side !== 'crew') world.counts.hitsTaken++;
  if (target.lever && !shot.isStray) shootLever(world, target.lever);
  if (speed > 0 && isDynamic(target)) {
    const impulse = Math.min(ammo.impulse, MAX_KNOCKBACK / target.body.inverseMass) / speed;
    applyImpulseAt(target, thing.vx * impulse, thing.vy * impulse, thing);
  }
  const damage = ammo.damage * (kindOf(target).material === 'wood' ? ammo.againstWood : 1);
  const shooter = thingBy(world, shot.owner);
  if (
    !hurt(world, target, damage, shooter?.type ?? 'shot', shooter) &&
    ammo.damage > 0 &&
    ammo.effect === null
  )
    announce(world, thing, { type: 'ricochet', ammo: shot.ammo, shooter: shot.owner, target: target.serial });
  if (ammo.effect === 'hook') tearLimb(world, target);
  if (ammo.damage > 0 && shooter) provoke(world, target, shooter, thing);
  if (ammo.effect === 'burn' || (ammo.kindles && target.frozen === 0)) ignite(world, target);
  if (ammo.effect === 'freeze') freeze(world, target);
  if (ammo.chills > 0 && target.mind) target.frozen = Math.max(target.frozen, toTicks(ammo.chills));
}

function onHit(world: ExileWorld, thing: Projectile, met: Thing | null): void {
  const { shot } = thing;
  const ammo = ammoOfShot(shot);
  if (ammo.onContact === 'bounce' && magnitude(thing.vx, thing.vy) < MIN_STRIKE_SPEED) return;
  announce(world, thing, { type: 'impact', ammo: shot.ammo });
  if (met) strike(world, thing, met);
  const anchor = met && isLoose(met) ? met : null;
  const owner = thingBy(world, shot.owner);
  if (ammo.effect === 'hook' && owner) hook(world, owner, anchor, thing);
  if (ammo.onContact === 'stick') {
    shot.stuck = anchor
      ? { host: anchor.serial, ...toLocal(anchor, thing) }
      : { host: 0, x: thing.x, y: thing.y };
  }
}

/** The signed distance of a point from the line through a and b. */
function signedDistance(a: Point, b: Point, point: Point): number {
  const length = magnitude(b.x - a.x, b.y - a.y);
  return length === 0 ? Infinity : ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / length;
}

function straddles(first: number, second: number, reach: number): boolean {
  return Math.min(first, second) <= reach && Math.max(first, second) >= -reach;
}

function crosses(start: Point, thing: Thing, from: Point, to: Point): boolean {
  const reach = thing.halfWidth + ROPE_REACH;
  if (!straddles(signedDistance(from, to, start), signedDistance(from, to, thing), reach)) return false;
  return straddles(signedDistance(start, thing, from), signedDistance(start, thing, to), 0);
}

/** A shot passes through ropes and chains, damaging each one. */
function cutJoints(world: ExileWorld, thing: Projectile, start: Point): void {
  const { joints } = world.scratch;
  for (let index = 0; index < joints.count; index++) {
    const rope = joints.items[index];
    if (!rope.joint || thing.shot.struck.includes(rope.serial)) continue;
    const from = rope.joint.from === 0 ? rope : thingBy(world, rope.joint.from);
    const to = thingBy(world, rope.joint.to);
    if (!from || !to) continue;
    const { anchors } = rope.joint;
    if (
      !crosses(
        start,
        thing,
        anchors ? fromLocal(from, anchors[0]) : from,
        anchors ? fromLocal(to, anchors[1]) : to,
      )
    )
      continue;
    thing.shot.struck.push(rope.serial);
    strike(world, thing, rope);
  }
}

function isNearEnemy(world: ExileWorld, thing: Projectile): boolean {
  const { proximity } = ammoOfShot(thing.shot);
  if (proximity === 0) return false;
  const { space } = world.scratch;
  const { items, count } = space.query(thing, proximity, world.scratch.nearby);
  for (let index = 0; index < count; index++) {
    const other = items[index];
    const { side } = kindOf(other);
    const isEnemy =
      isEnemyMissile(other, thing.shot) || (side !== null && side !== thing.shot.side && other.isSolid);
    if (isEnemy && space.isClear(thing, other, isOpaque)) return true;
  }
  return false;
}

/** The oldest floe melts when there are too many. */
function makeFloe(world: ExileWorld, at: Point): void {
  const floe = spawn(world, 'floe', at);
  const spot = world.scratch.space.findFreeSpot(floe, at, 1, isFixture);
  if (spot) Object.assign(floe, spot);
  else floe.health = 0;
  announce(world, at, { type: 'freeze' });
  const floes = world.things.filter((thing) => thing.type === 'floe' && !world.content.things.has(thing.id));
  if (floes.length > MAX_FLOES) floes[0].health = 0;
}

function finish(world: ExileWorld, thing: Projectile): void {
  const { owner, side, rounds } = thing.shot;
  const ammo = ammoOfShot(thing.shot);
  thing.health = 0;
  // An explorer who is down still answers for its shots.
  const shooter = thingBy(world, owner) ?? explorersOf(world).find(({ serial }) => serial === owner);
  if (ammo.blast) explode(world, thing, ammo.blast, shooter);
  if (ammo.shards > 0) announce(world, thing, { type: 'blast', radius: 1 });
  for (let shard = 0; shard < ammo.shards; shard++) {
    const angle = (FULL_TURN * shard) / ammo.shards;
    const velocity = { x: cos(angle) * AMMO.shard.speed, y: sin(angle) * AMMO.shard.speed };
    const { shot } = addShot(spawn(world, 'shot', thing), 'shard', owner, side, velocity, rounds);
    shot.struck.push(...passedBy(world, shooter, 'shard'));
  }
  if (!isWetAt(world, thing)) return;
  if (ammo.effect === 'freeze' && !freezeFlow(world, thing)) makeFloe(world, thing);
  if (ammo.effect === 'burn') announce(world, thing, { type: 'douse' });
}

/** A mine moves with the host that it is stuck to, and falls when the host is gone. */
function followHost(world: ExileWorld, thing: Projectile, stuck: Point & { host: number }): void {
  const host = thingBy(world, stuck.host);
  thing.vx = 0;
  thing.vy = 0;
  const place = stuck.host === 0 ? stuck : host && fromLocal(host, stuck);
  if (!place) thing.shot.stuck = null;
  else if (!world.content.terrain.isRockAt(place.x, place.y))
    Object.assign(thing, { x: place.x, y: place.y });
}

/** Returns whether the shot is still alive. */
function advance(world: ExileWorld, thing: Projectile): boolean {
  if (thing.age >= toTicks(ammoOfShot(thing.shot).life)) return false;
  if (thing.shot.stuck) {
    followHost(world, thing, thing.shot.stuck);
    return true;
  }
  const start = world.scratch.vector;
  start.x = thing.x;
  start.y = thing.y;
  const isFlying = flyShot(world, thing, onHit);
  cutJoints(world, thing, start);
  return isFlying ? !isNearEnemy(world, thing) : thing.shot.stuck !== null;
}

/** Shots that are spawned during this call first move in the next tick. */
export function moveShots(world: ExileWorld): void {
  const { things } = world;
  const { shots, joints } = world.scratch;
  shots.count = joints.count = 0;
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    if (isShot(thing)) shots.add(thing);
    else if (thing.joint?.hinge === null && thing.health < Infinity) joints.add(thing);
  }
  let unfinished = 0;
  for (let index = 0; index < shots.count; index++) {
    const thing = shots.items[index];
    if (thing.health <= 0 || advance(world, thing)) shots.items[unfinished++] = thing;
    else finish(world, thing);
  }
  // A shot that was shot down, or caught in a blast, explodes where it is.
  for (let index = 0; index < unfinished; index++) {
    if (shots.items[index].health <= 0) finish(world, shots.items[index]);
  }
}
