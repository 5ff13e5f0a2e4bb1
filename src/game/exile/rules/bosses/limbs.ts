/** A boss's limbs. They collide with nothing: the boss moves them, and shots and blasts break them. */
import { distance, lerpPoint, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { cos, sin } from '../../../core/trig.ts';
import type { SpecOf } from '../content.ts';
import { announce } from '../events.ts';
import type { LimbLook } from '../kinds/bosses.ts';
import { onlyRock } from '../physics/space.ts';
import { spawn, startTurning } from '../things/spawn.ts';
import { isDynamic, type ReadonlyThing, type Thing } from '../things/thing.ts';
import { specOf, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { bossSpecOf, firstFacingOf, type Giant } from './boss.ts';
import { giantOf, harmBoss } from './harm.ts';

/** A limb that has come off. */
export interface Scrap {
  readonly look: LimbLook;
}

/** Per second: how quickly a limb goes back to its place, and how quickly a trailing one straightens. */
const RETURN_RATE = 10;
const STRAIGHTENING = 2.6;
/** Tiles/s: how quickly a trailing limb swings into line with the one before it. Without this, a tail knots. */
const STIFFNESS = 7;
/** Its idle sway, in tiles and radians per second. */
const SWAY = { reach: 0.22, rate: 1.9 };
/** Losing a limb harms its owner as this much weapon damage does. */
const SHOCK = 400;
/** In tiles, tiles/s and radians per second. */
const SCRAP = { search: 4, toss: 5, spin: 5 };

export function limbsOf(world: ExileWorld, self: ReadonlyThing): Thing[];
export function limbsOf(world: ReadonlyWorld, self: ReadonlyThing): ReadonlyThing[];
export function limbsOf(world: ReadonlyWorld, { id }: ReadonlyThing): ReadonlyThing[] {
  return world.things.filter((thing) => thing.type === 'limb' && specOf(world, thing, 'limb').of === id);
}

/** Where a point that the level places beside the boss now is. */
export function placeOnBoss(world: ReadonlyWorld, self: ReadonlyThing, at: Point): Point {
  const spec = bossSpecOf(world, self);
  const way = (self.boss?.facing ?? 1) * firstFacingOf(spec);
  return { x: self.x + way * (at.x - spec.x), y: self.y + at.y - spec.y };
}

/** What a trailing limb follows: the nearest one ahead of it that is left, or else the body. */
export function leaderOf(world: ReadonlyWorld, self: ReadonlyThing, limb: ReadonlyThing): ReadonlyThing {
  const ahead = limbsOf(world, self).filter(
    (other) => other.serial < limb.serial && specOf(world, other, 'limb').trails !== null,
  );
  return ahead.at(-1) ?? self;
}

export function moveLimb(limb: Thing, { x, y }: Point): void {
  limb.vx = (x - limb.x) / TICK;
  limb.vy = (y - limb.y) / TICK;
  limb.x = x;
  limb.y = y;
}

export function easeLimb(limb: Thing, to: Point, rate = RETURN_RATE): void {
  moveLimb(limb, lerpPoint(limb, to, rate * TICK));
}

export function restOf(world: ExileWorld, self: Giant, limb: Thing): Point {
  const rest = placeOnBoss(world, self, specOf(world, limb, 'limb'));
  const wave = world.tick * TICK * SWAY.rate + limb.serial;
  return { x: rest.x + SWAY.reach * cos(wave), y: rest.y + SWAY.reach * sin(1.3 * wave) };
}

/** It is dragged along its leader's path, and slowly falls into line behind it, out of the rock. */
function trail(
  world: ExileWorld,
  self: Giant,
  limb: Thing,
  leader: Point,
  before: Point,
  spec: SpecOf<'limb'>,
): void {
  const wave = sin(world.tick * TICK * SWAY.rate * 2 - limb.serial);
  const isBuried = world.content.terrain.isRockAt(limb.x, limb.y);
  const bend = isBuried ? 0 : (STIFFNESS * TICK) / Math.max(Number.EPSILON, distance(before, leader));
  const back = (isBuried ? 1 : -1) * self.boss.facing * STRAIGHTENING * TICK;
  const x = limb.x + back + (leader.x - before.x) * bend - leader.x;
  const y = limb.y + wave * STRAIGHTENING * TICK + (leader.y - before.y) * bend - leader.y;
  const scale = (spec.trails ?? 0) / Math.max(Number.EPSILON, distance({ x, y }, { x: 0, y: 0 }));
  moveLimb(limb, { x: leader.x + x * scale, y: leader.y + y * scale });
}

/** Moves all but the one that is `busy` with an attack. */
export function carryLimbs(world: ExileWorld, self: Giant, busy: number): void {
  let before: Point = { x: self.x + self.boss.facing, y: self.y };
  let leader: Point = self;
  for (const limb of limbsOf(world, self)) {
    const spec = specOf(world, limb, 'limb');
    limb.frozen = 0;
    if (spec.trails !== null) {
      trail(world, self, limb, leader, before, spec);
      [before, leader] = [leader, limb];
    } else if (limb.serial !== busy) easeLimb(limb, restOf(world, self, limb));
  }
}

/** A limb that is broken off falls, and can be thrown at its owner. */
export function dropLimb(world: ExileWorld, limb: Thing): void {
  const self = giantOf(world, limb);
  if (!self) return;
  harmBoss(world, self, SHOCK, limb);
  announce(world, limb, { type: 'sever' });
  const scrap = spawn(world, 'scrap', limb);
  const { space } = world.scratch;
  const isBuried = world.content.terrain.isRockAt(limb.x, limb.y);
  const spot = space.findFreeSpot(scrap, isBuried ? self : limb, SCRAP.search, onlyRock);
  if (!spot || !isDynamic(scrap)) return void (scrap.health = 0);
  const way = limb.x < self.x ? -1 : 1;
  Object.assign(scrap, spot, { vx: way * SCRAP.toss, vy: -SCRAP.toss });
  scrap.scrap = { look: specOf(world, limb, 'limb').look };
  scrap.body.ignores = self.serial;
  scrap.body.heldAt = world.tick;
  startTurning(scrap, 0, way * SCRAP.spin);
}
