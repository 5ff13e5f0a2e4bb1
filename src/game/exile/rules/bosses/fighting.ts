/** A boss's round: it moves, gives warning, attacks and rests. */
import { centreOf } from '../../../core/area.ts';
import { approach, distance, magnitude, type Point } from '../../../core/maths.ts';
import { between } from '../../../core/random.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { announce, announceBy } from '../events.ts';
import { kindOf } from '../kinds/kinds.ts';
import { isActing } from '../scenes/scene.ts';
import { isLoose, type Explorer } from '../things/thing.ts';
import { isWetAt } from '../water.ts';
import { nearestExplorer, thingBy, type ExileWorld } from '../world.ts';
import { ACTS, strikeExplorer, touchedBy } from './attacks.ts';
import {
  attackOf,
  bossSpecOf,
  enter,
  floorOf,
  foesOf,
  oddsOf,
  phaseOf,
  progressOf,
  type Giant,
} from './boss.ts';
import { meetBoss, SLIVER } from './harm.ts';
import { carryLimbs, limbsOf } from './limbs.ts';
import { beginWarning, windUp } from './winding-up.ts';

/** Tiles/s². */
const AGILITY = 22;
/** Per second. */
const ARRIVAL_GAIN = 2.5;
/** Places that it weighs up for its next move. It likes to go this far, in tiles. */
const STATIONS = { tries: 14, stride: 11 };
/** What merely touching it does to an explorer. */
const TOUCHING = { damage: 10, every: toTicks(1) };
const DYING = { seconds: 4.5, throesEvery: toTicks(0.3) };
/** A stunned or dying flier sinks at this speed, in tiles/s. */
const SINKING = 1.4;
/** A swimmer that is less wet than this falls. */
const AFLOAT = 0.3;
const STILL: Point = { x: 0, y: 0 };

function steer(world: ExileWorld, self: Giant, wanted: Point): void {
  const { gait } = bossSpecOf(world, self);
  const isFalling = gait === 'walk' || (gait === 'swim' && self.wetness < AFLOAT);
  if (!isFalling || self.body.isGrounded) self.vx = approach(self.vx, wanted.x, AGILITY * TICK);
  if (isFalling) return;
  self.vy = approach(self.vy, wanted.y, AGILITY * TICK);
  self.body.ay = 0;
}

function canStandAt(world: ExileWorld, self: Giant, place: Point): boolean {
  const { space } = world.scratch;
  const isDry =
    bossSpecOf(world, self).gait === 'swim' && !isWetAt(world, { x: place.x, y: place.y - self.halfHeight });
  return !isDry && !space.isInRock(space.probeAt(self, place));
}

function beginMoving(world: ExileWorld, self: Giant, quarry: Explorer): void {
  const room = phaseOf(world, self);
  const { range, pace } = room.fight;
  const isWalker = bossSpecOf(world, self).gait === 'walk';
  let best = { place: centreOf(room), fault: Infinity };
  for (let tries = 0; tries < STATIONS.tries; tries++) {
    const x = between(world.random, room.left, room.left + room.width);
    const y = between(world.random, room.top, room.top + room.height);
    const place = { x, y: isWalker ? self.y - 0.5 : y };
    const fault =
      2 * Math.abs(distance(place, quarry) - range) + Math.abs(distance(place, self) - STATIONS.stride);
    if (fault < best.fault && canStandAt(world, self, place)) best = { place, fault };
  }
  Object.assign(self.boss.target, best.place);
  self.boss.limb = self.boss.load = 0;
  self.boss.rounds++;
  enter(world, self, 'moving', pace * oddsOf(world, self).pauses);
}

function move(world: ExileWorld, self: Giant): void {
  const { target } = self.boss;
  const gap = Math.max(distance(self, target), Number.EPSILON);
  const rate = Math.min(phaseOf(world, self).fight.speed, gap * ARRIVAL_GAIN) / gap;
  steer(world, self, { x: (target.x - self.x) * rate, y: (target.y - self.y) * rate });
}

/** It loses its limbs one by one, and then bursts. */
function die(world: ExileWorld, self: Giant): void {
  const { boss } = self;
  const limbs = limbsOf(world, self);
  const isOver = world.tick >= boss.until;
  steer(world, self, { x: 0, y: SINKING });
  if ((world.tick - boss.since) % DYING.throesEvery !== 0 && !isOver) return;
  const wound = {
    x: self.x + between(world.random, -1, 1) * self.halfWidth,
    y: self.y + between(world.random, -1, 1) * self.halfHeight,
  };
  self.hurtAt = world.tick;
  announce(world, isOver ? self : wound, { type: 'throe', material: kindOf(self).material, isLast: isOver });
  const throesLeft = (boss.until - world.tick) / DYING.throesEvery;
  const shed = progressOf(world, boss) > 1 / 2 || limbs.length > throesLeft / 2 ? limbs.slice(-1) : [];
  for (const thing of isOver ? [...limbs, self] : shed) thing.health = 0;
}

/** Runs the state, and enters the next when it is over. */
function act(world: ExileWorld, self: Giant, quarry: Explorer): void {
  const { boss } = self;
  const attack = attackOf(world, self);
  const isOver = world.tick >= boss.until;
  if (boss.state === 'moving') move(world, self);
  else if (boss.state !== 'attacking' || attack?.does !== 'lunge')
    steer(world, self, boss.state === 'stunned' ? { x: 0, y: SINKING } : STILL);

  if (attack && boss.state === 'warning') {
    windUp(world, self, attack, quarry);
    if (!isOver) return;
    enter(world, self, 'attacking', attack.seconds);
    announceBy(world, self, { type: 'attack', attack: attack.does });
  } else if (attack && boss.state === 'attacking') {
    if (isOver || !ACTS[attack.does](world, self, attack, quarry))
      enter(world, self, 'resting', attack.rest * oddsOf(world, self).pauses);
  } else if (isOver && !(boss.state === 'moving' && beginWarning(world, self, quarry))) {
    beginMoving(world, self, quarry);
  }
}

function face(world: ExileWorld, self: Giant, quarry: Explorer): void {
  const { boss } = self;
  const { gait, flips } = bossSpecOf(world, self);
  if (!flips || boss.state === 'attacking' || boss.state === 'stunned') return;
  const isSwimming = gait === 'swim' && boss.state === 'moving';
  const ahead = isSwimming ? self.vx : (boss.state === 'warning' ? boss.target : quarry).x - self.x;
  if (Math.abs(ahead) > 1) boss.facing = Math.sign(ahead);
}

/** What is thrown at a limb counts as thrown at its owner. */
function catchMissiles(world: ExileWorld, self: Giant): void {
  for (const limb of limbsOf(world, self)) {
    for (const thing of world.scratch.space.near(limb, 0))
      if (isLoose(thing) && !kindOf(thing).blast) meetBoss(world, self, thing, magnitude(thing.vx, thing.vy));
  }
}

function fight(world: ExileWorld, self: Giant): void {
  const { boss } = self;
  const foes = foesOf(world, self);
  const quarry = foes.at(boss.rounds % Math.max(1, foes.length)) ?? nearestExplorer(world, self);
  if (self.health <= SLIVER && floorOf(phaseOf(world, self)) === 0) {
    enter(world, self, 'dying', DYING.seconds);
    return announceBy(world, self, { type: 'roar', of: self.type, isDying: true });
  }
  face(world, self, quarry);
  catchMissiles(world, self);
  act(world, self, quarry);
  const isHarmful = boss.state !== 'stunned' && world.tick - boss.touchedAt > TOUCHING.every;
  const victim = isHarmful && touchedBy(world, self);
  if (!victim) return;
  boss.touchedAt = world.tick;
  strikeExplorer(world, victim, self, TOUCHING.damage);
}

export function runBoss(world: ExileWorld, self: Giant): void {
  const { boss } = self;
  self.frozen = 0;
  if (boss.state === 'dying') die(world, self);
  else if (boss.state !== 'dormant') fight(world, self);
  else if (!isActing(world, self)) steer(world, self, STILL);
  else if (Math.abs(self.vx) > 1 && bossSpecOf(world, self).flips) boss.facing = Math.sign(self.vx);
  const { does } = attackOf(world, self) ?? {};
  // A limb stays where a swipe has landed, which is the time to shoot it.
  const isBusy = boss.state === 'warning' || does === 'swipe' || does === 'pull';
  carryLimbs(world, self, isBusy ? (thingBy(world, boss.limb)?.serial ?? 0) : 0);
}
