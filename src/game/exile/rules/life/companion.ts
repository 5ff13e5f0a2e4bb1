/** Tuppence. It keeps to the explorer's shoulder, out of harm's way, until it is sent somewhere. */
import { distance, lerp, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { sin } from '../../../core/trig.ts';
import { boxGap } from '../physics/shape.ts';
import { jump } from '../things/spawn.ts';
import { isFixture, rangeBetween, type Thing } from '../things/thing.ts';
import { announce, playerOf, type ExileWorld } from '../world.ts';
import { thrust } from './gaits.ts';

/** In tiles. It wakes when the explorer comes near, goes no further than it can be seen, and will not be left behind. */
const WAKES_WITHIN = 1.2;
const SENT_AT_MOST = 14;
const LEFT_BEHIND = 40;
const SHOULDER: Point = { x: 0.75, y: -0.65 };
/** It leans this far into whatever it was sent against, so that it stays on a switch. */
const LEAN = 0.25;
const SPEED = 9;
const AGILITY = 40;
/** Per second. */
const KEEPING_UP = 7;
const EASING = 6;

function isCompanion(thing: Thing): boolean {
  return thing.type === 'tuppence';
}

function companionOf(world: ExileWorld): Thing | undefined {
  return world.things.find(isCompanion);
}

/** Where it would go if it were sent along this aim: to the first thing that it cannot pass. */
function postAlong(world: ExileWorld, aim: Point): Point | null {
  const self = companionOf(world);
  if (!self || world.explorer.companion !== 'following') return null;
  const { space } = world.scratch;
  const start = space.shapeAt(self, playerOf(world));
  const blocks = (thing: Thing): boolean => isFixture(thing) && !thing.isSieve;
  const isStopped = space.sweep(start, aim.x * SENT_AT_MOST, aim.y * SENT_AT_MOST, blocks);
  const reach = isStopped ? space.share * SENT_AT_MOST + LEAN : SENT_AT_MOST;
  return { x: start.x + aim.x * reach, y: start.y + aim.y * reach };
}

function recall(world: ExileWorld, self: Thing): void {
  world.explorer.companion = 'following';
  self.isSolid = false;
  self.vx = self.vy = self.frozen = 0;
}

/** One press sends it along the aim, and the next calls it back. */
export function call(world: ExileWorld, player: Thing): void {
  const { explorer } = world;
  const self = companionOf(world);
  if (!self || explorer.companion === 'unmet') return;
  const post = postAlong(world, explorer.aim);
  announce(world, 'call', player, post ? 'go' : 'come');
  if (!post) return recall(world, self);
  explorer.companion = 'posted';
  Object.assign(explorer.post, post);
  jump(world, self, player);
  self.isSolid = true;
}

/** On the floor beside its post it cuts its jets, so that a plate feels its weight. */
export function keepPost(world: ExileWorld, self: Thing): void {
  const { companion, post } = world.explorer;
  // It is sent from the suit's own place, so it passes through the suit and through its load.
  self.ignores = world.explorer.carrying;
  playerOf(world).ignores = self.serial;
  if (companion !== 'posted') return;
  const gap = Math.max(distance(self, post), Number.EPSILON);
  if (self.isGrounded && gap < 3 * LEAN && post.y > self.y) return void (self.friction = 1);
  const pace = Math.min(SPEED, gap * EASING) / gap;
  thrust(self, AGILITY, { x: (post.x - self.x) * pace, y: (post.y - self.y) * pace });
}

/** It runs after any teleport of the tick, so that the companion is never put to sleep far behind. */
export function keepCompany(world: ExileWorld, player: Thing): void {
  const { explorer } = world;
  const self = companionOf(world);
  if (!self) return;
  if (explorer.companion === 'unmet') {
    if (boxGap(self, player) > WAKES_WITHIN || !world.scratch.space.isClearBetween(player, self, isFixture))
      return;
    announce(world, 'find', self, 'tuppence');
    recall(world, self);
  }
  if (rangeBetween(self, player) > LEFT_BEHIND) {
    recall(world, self);
    jump(world, self, player);
  }
  if (explorer.companion !== 'following') return;
  const bob = 0.08 * sin(world.tick * TICK * 3);
  self.x = lerp(self.x, player.x - Math.sign(explorer.aim.x) * SHOULDER.x, KEEPING_UP * TICK);
  self.y = lerp(self.y, player.y + SHOULDER.y + bob, KEEPING_UP * TICK);
}
