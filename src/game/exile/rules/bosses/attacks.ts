/** What each of a boss's attacks does, tick by tick. */
import { distance, magnitude, nearestApproach, Vector, type Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { angleTo, cos, DEGREE, sin, turnTowards } from '../../../core/trig.ts';
import { announce } from '../events.ts';
import { kindOf } from '../kinds/kinds.ts';
import { solve } from '../minds/ballistics.ts';
import { boxGap } from '../physics/shape.ts';
import { hurt } from '../things/damage.ts';
import {
  isDynamic,
  isLoose,
  isOpaque,
  type Explorer,
  type ReadonlyThing,
  type Thing,
} from '../things/thing.ts';
import { fire } from '../weapons/firing.ts';
import { isOn, setSignal } from '../wiring.ts';
import { explorersOf, isCarried, thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { bossInFight, bossSpecOf, enter, type Giant } from './boss.ts';
import type { Attack, AttackName } from './fight.ts';
import { limbsOf, moveLimb, placeOnBoss } from './limbs.ts';

/** Returns whether the attack goes on. */
type Act = (world: ExileWorld, self: Giant, attack: Attack, quarry: Explorer) => boolean;

/** Tiles/s: the speed at which a hit throws an explorer. */
const KNOCKBACK = 12;
/** In tiles: the gap that counts as a touch. */
const TOUCH = 0.12;
/** A lunge breaks what it meets as this much damage does, and has met rock once it has lost this fraction of its speed. Lengths are tiles. */
const RAM = { damage: 200, stopped: 0.35, stunSeconds: 1.5, dodge: 1, reach: 2.5 };
/** What a limb does where it lands. It spares explorers, who are hurt only by the limb itself. */
export const SLAM = { radius: 1.7, damage: 200 };
/** In tiles. It burns in pulses. */
export const BEAM = { length: 40, radius: 0.45, pulse: toTicks(0.3) };
/** In tiles, and tiles/s². A suit's jets can just beat it. */
export const INHALE = { range: 18, swallows: 0.7, onExplorers: 15 };
/** Radians between the shots of a volley. */
const SPREAD = 0.16;
/** Tiles/s: a hurled thing that is slower has landed. */
const HURLED = { lands: 5, spin: 7 };

export function strikeExplorer(world: ExileWorld, explorer: Explorer, from: Point, damage: number): void {
  const gap = Math.max(distance(from, explorer), Number.EPSILON);
  hurt(world, explorer, damage, bossInFight(world, explorer)?.type ?? 'crash');
  explorer.vx = ((explorer.x - from.x) / gap) * KNOCKBACK;
  explorer.vy = ((explorer.y - from.y) / gap) * KNOCKBACK;
}

export function touchedBy(world: ExileWorld, thing: Thing): Explorer | undefined {
  const { space } = world.scratch;
  return explorersOf(world).find(
    (explorer) => boxGap(explorer, thing) < TOUCH && space.separation(explorer, thing) < TOUCH,
  );
}

function hits(world: ExileWorld, self: Giant, by: Thing, { damage }: Attack): boolean {
  const victim = touchedBy(world, by);
  if (!victim) return false;
  self.boss.touchedAt = world.tick;
  strikeExplorer(world, victim, by, damage);
  return true;
}

function smash(world: ExileWorld, by: Thing, within: number, damage: number): void {
  for (const thing of world.scratch.space.near(by, within)) {
    const isSpared = thing.suit || thing.boss || thing.type === 'limb' || thing.door || !thing.isSolid;
    // A creature is left to bite back.
    if (!isSpared && (!thing.creature || kindOf(thing).blast)) hurt(world, thing, damage, by.type);
  }
}

/** It pulls up at an explorer, so only one who dodges leads it into what lies behind. */
const lunge: Act = (world, self, attack, quarry) => {
  const { angle, since, target } = self.boss;
  const hasMetRock = world.tick > since + 1 && magnitude(self.vx, self.vy) < RAM.stopped * attack.speed;
  if (hits(world, self, self, attack)) {
    self.vx = self.vy = 0;
    return false;
  }
  const isDodged = distance(quarry, target) > RAM.dodge;
  if (isDodged) smash(world, self, 2 * TOUCH, RAM.damage);
  if (hasMetRock && !isDodged) {
    // It is too large for a corner, but can reach into one.
    if (boxGap(self, quarry) < RAM.reach) strikeExplorer(world, quarry, self, attack.damage);
    return false;
  }
  if (hasMetRock) {
    const front = { x: self.x + cos(angle) * self.halfWidth, y: self.y + sin(angle) * self.halfHeight };
    announce(world, front, { type: 'slam' });
    enter(world, self, 'stunned', RAM.stunSeconds);
    return true;
  }
  // It keeps what a glancing hit has left it, so that it slides to a stop.
  const isSliding = world.tick > since + 1 && magnitude(self.vx, self.vy) < 0.8 * attack.speed;
  self.vx = isSliding ? 0.9 * self.vx : cos(angle) * attack.speed;
  self.vy = isSliding ? 0.9 * self.vy : sin(angle) * attack.speed;
  self.body.ay = 0;
  return true;
};

/** Returns whether the limb has arrived. */
function reach(limb: Thing, to: Point, speed: number): boolean {
  const fraction = Math.min(1, (speed * TICK) / Math.max(distance(limb, to), Number.EPSILON));
  moveLimb(limb, { x: limb.x + (to.x - limb.x) * fraction, y: limb.y + (to.y - limb.y) * fraction });
  return fraction === 1;
}

const swipe: Act = (world, self, attack) => {
  const limb = thingBy(world, self.boss.limb);
  if (!limb) return false;
  const hasLanded = reach(limb, self.boss.target, attack.speed);
  if (hits(world, self, limb, attack)) return false;
  if (!hasLanded) return true;
  announce(world, limb, { type: 'slam' });
  smash(world, limb, SLAM.radius - limb.halfWidth, SLAM.damage);
  return false;
};

export function mouthOf(world: ReadonlyWorld, self: ReadonlyThing): Point {
  const spec = bossSpecOf(world, self);
  return thingBy(world, self.boss?.limb ?? 0) ?? placeOnBoss(world, self, spec.eye ?? spec);
}

const volley: Act = (world, self, { ammo, count, seconds }, quarry) => {
  const every = Math.max(1, Math.floor(toTicks(seconds) / count));
  const elapsed = world.tick - self.boss.since - 1;
  if (elapsed % every !== 0) return true;
  const from = thingBy(world, self.boss.limb) ?? self;
  const { x, y } = solve(new Vector(), world, from, ammo, quarry, { x: 0, y: 0 });
  // The first is aimed true, and the rest fan out to either side.
  const index = elapsed / every;
  const turn = SPREAD * Math.ceil(index / 2) * (index % 2 === 0 ? 1 : -1);
  const velocity = { x: x * cos(turn) - y * sin(turn), y: x * sin(turn) + y * cos(turn) };
  const muzzle = world.content.terrain.isRockAt(from.x, from.y) ? self : from;
  const shot = fire(world, self, ammo, velocity, muzzle);
  shot.struck.push(...limbsOf(world, self).map(({ serial }) => serial));
  return index + 1 < count;
};

/** Where its beam, or the warning of it, meets rock or a door. */
export function beamEndOf(world: ReadonlyWorld, self: ReadonlyThing): Point {
  const { space, hit } = world.scratch;
  const from = mouthOf(world, self);
  const angle = self.boss?.angle ?? 0;
  const along = (length: number): Point => ({
    x: from.x + cos(angle) * length,
    y: from.y + sin(angle) * length,
  });
  space.isClear(from, along(BEAM.length), isOpaque, undefined, hit);
  return along(BEAM.length * hit.fraction);
}

const beam: Act = (world, self, { speed, damage }, quarry) => {
  const { boss } = self;
  const from = mouthOf(world, self);
  boss.angle = turnTowards(boss.angle, angleTo(from, quarry), speed * DEGREE * TICK);
  const to = beamEndOf(world, self);
  for (const explorer of explorersOf(world)) {
    const miss = nearestApproach(from.x - explorer.x, from.y - explorer.y, to.x - from.x, to.y - from.y);
    if (miss < BEAM.radius && world.tick - explorer.hurtAt >= BEAM.pulse)
      hurt(world, explorer, damage, self.type);
  }
  return true;
};

/** Besides explorers, it draws in only what they have handled, so that it never feeds itself a barrel. */
const inhale: Act = (world, self, attack) => {
  for (const thing of world.scratch.space.near(self, INHALE.range)) {
    if (!isLoose(thing) || isCarried(world, thing) || thing.creature) continue;
    if (!thing.suit && thing.body.handledAt < self.boss.wokeAt) continue;
    const pull = ((thing.suit ? INHALE.onExplorers : attack.speed) * TICK) / distance(self, thing);
    thing.vx += (self.x - thing.x) * pull;
    thing.vy += (self.y - thing.y) * pull;
    if (!thing.suit) thing.body.ay = 0;
    if (kindOf(thing).blast && boxGap(thing, self) < INHALE.swallows) thing.health = 0;
  }
  return !hits(world, self, self, attack);
};

/** The limb has fetched its load during the warning. */
const hurl: Act = (world, self, attack) => {
  const load = thingBy(world, self.boss.load);
  if (!load || !isDynamic(load)) return false;
  if (world.tick > self.boss.since + 1)
    return magnitude(load.vx, load.vy) > HURLED.lands && !hits(world, self, load, attack);
  const { target } = self.boss;
  const seconds = Math.max(TICK, distance(load, target) / attack.speed);
  load.vx = (target.x - load.x) / seconds;
  load.vy = (target.y - load.y) / seconds - (world.content.gravity * seconds) / 2;
  if (load.turn) load.turn.spin = Math.sign(load.vx) * HURLED.spin;
  return true;
};

const pull: Act = (world, self, { things }) => {
  for (const id of things) setSignal(world, id, !isOn(world, id));
  announce(world, thingBy(world, self.boss.limb) ?? self, { type: 'slam' });
  return false;
};

export const ACTS: Record<AttackName, Act> = { lunge, swipe, volley, beam, inhale, hurl, pull };
