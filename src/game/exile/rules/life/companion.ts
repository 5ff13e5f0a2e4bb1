/** A companion follows at its explorer's shoulder, without collision, until it is sent to a post (a position). */

import { distance, lerp, type Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { sin } from '../../../core/trig.ts';
import { announceBy } from '../events.ts';
import { boxGap } from '../physics/shape.ts';
import { isActing } from '../scenes/scene.ts';
import { warp } from '../things/spawn.ts';
import {
  isCompanion,
  isFixture,
  type Explorer,
  type ReadonlyExplorer,
  type ReadonlyThing,
  type Thing,
  type With,
} from '../things/thing.ts';
import { explorersOf, partnerOf, thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { thrust } from './gaits.ts';
import { makeNoise, NOISE } from './noise.ts';

export interface Companion {
  /** The serial of the explorer that it has joined, or 0. */
  leader: number;
  /** Where it has been sent. It is solid only while it has a post. */
  post: Point | null;
}

type Self = With<'body' | 'companion'>;

/** In tiles: the range at which it joins an explorer, how far it can be sent, and how far it can be left behind. */
const JOIN_RANGE = 1.2;
const MAX_SEND = 14;
const MAX_SEPARATION = 40;
const SHOULDER: Point = { x: 0.75, y: -0.65 };
/** Its post is this far inside the obstacle that it was sent at, so that it keeps pressing on a switch. */
const POST_INSET = 0.25;
const SPEED = 9;
const AGILITY = 40;
/** Per second. */
const FOLLOW_RATE = 7;
const ARRIVAL_GAIN = 6;
/** At its post it chirps this often, which makes it a decoy. */
const CHIRPS_EVERY = toTicks(1);

export function addCompanion(_world: ExileWorld, thing: Thing): void {
  thing.companion = { leader: 0, post: null };
  thing.isSolid = false;
}

export function companionStateOf(
  world: ReadonlyWorld,
  { suit }: ReadonlyExplorer,
): 'unmet' | 'following' | 'posted' {
  const companion = thingBy(world, suit.companion)?.companion;
  if (!companion) return 'unmet';
  return companion.post ? 'posted' : 'following';
}

function blocksCompanion(thing: ReadonlyThing): boolean {
  return isFixture(thing) && !thing.body?.isSieve;
}

/** Shape-casts along the aim, to the first obstacle that blocks the companion. */
export function choosePost(
  { scratch: { space, hit } }: ReadonlyWorld,
  self: ReadonlyThing,
  explorer: ReadonlyExplorer,
): Point {
  const { aim } = explorer.suit;
  const move = { x: aim.x * MAX_SEND, y: aim.y * MAX_SEND };
  const isStopped = space.castShape(space.probeAt(self, explorer), move, blocksCompanion, hit);
  const reach = isStopped ? hit.fraction * MAX_SEND + POST_INSET : MAX_SEND;
  return { x: explorer.x + aim.x * reach, y: explorer.y + aim.y * reach };
}

function recall(self: Self): void {
  self.companion.post = null;
  self.isSolid = false;
  self.vx = self.vy = self.frozen = 0;
}

function takeOverCompanion(world: ExileWorld, explorer: Explorer): void {
  const partner = partnerOf(world, explorer);
  const self = thingBy(world, partner?.suit.companion ?? 0);
  if (!partner || !self || !isCompanion(self) || isActing(world, self)) return;
  partner.suit.companion = 0;
  join(explorer, self);
  announceBy(world, explorer, { type: 'recall' });
}

/** One press sends it along the aim, and the next calls it back. It goes over to whichever explorer calls. */
export function callCompanion(world: ExileWorld, explorer: Explorer): void {
  if (explorer.suit.companion === 0) return takeOverCompanion(world, explorer);
  const self = thingBy(world, explorer.suit.companion);
  if (!self || !isCompanion(self)) return;
  announceBy(world, explorer, { type: self.companion.post ? 'recall' : 'send' });
  if (self.companion.post) return recall(self);
  self.companion.post = choosePost(world, self, explorer);
  warp(world, self, explorer);
  self.isSolid = true;
}

export function holdPost(world: ExileWorld, self: Self): void {
  const { leader, post } = self.companion;
  const explorer = explorersOf(world).find(({ serial }) => serial === leader);
  if (!explorer || !post) return;
  if (world.tick % CHIRPS_EVERY === 0) makeNoise(world, self, NOISE.call);
  // It starts at the explorer's position, so it must not collide with the explorer or the load.
  self.body.ignores = explorer.suit.carrying;
  explorer.body.ignores = self.serial;
  const gap = Math.max(distance(self, post), Number.EPSILON);
  // On the floor near its post it stops thrusting, so that its weight presses a plate.
  if (self.body.isGrounded && gap < 3 * POST_INSET && post.y > self.y) return void (self.body.friction = 1);
  const rate = Math.min(SPEED, gap * ARRIVAL_GAIN) / gap;
  thrust(self, AGILITY, { x: (post.x - self.x) * rate, y: (post.y - self.y) * rate });
}

export function join(explorer: Explorer, self: Self): void {
  explorer.suit.companion = self.serial;
  self.companion.leader = explorer.serial;
  recall(self);
}

function meetCompanion(world: ExileWorld, explorer: Explorer): void {
  for (const self of world.things) {
    if (!isCompanion(self) || self.companion.leader !== 0 || boxGap(self, explorer) > JOIN_RANGE) continue;
    if (!world.scratch.space.isClear(explorer, self, isFixture)) continue;
    announceBy(world, explorer, { type: 'join', companion: self.type }, self);
    return join(explorer, self);
  }
}

/** Runs after the tick's teleports, so that a companion is never left far behind and put to sleep. */
export function leadCompanion(world: ExileWorld, explorer: Explorer): void {
  if (!thingBy(world, explorer.suit.companion)) meetCompanion(world, explorer);
  const self = thingBy(world, explorer.suit.companion);
  if (!self || !isCompanion(self)) return;
  if (isActing(world, self)) {
    if (self.companion.post) recall(self);
    return;
  }
  if (distance(self, explorer) > MAX_SEPARATION) {
    recall(self);
    warp(world, self, explorer);
  }
  if (self.companion.post) return;
  const bob = 0.08 * sin(world.tick * TICK * 3);
  self.x = lerp(self.x, explorer.x - Math.sign(explorer.suit.aim.x) * SHOULDER.x, FOLLOW_RATE * TICK);
  self.y = lerp(self.y, explorer.y + SHOULDER.y + bob, FOLLOW_RATE * TICK);
}
