/** A creature acts every tick: on an urge, on the target that its mind last chose, or else at leisure. */

import { distance, type Point } from '../../../core/maths.ts';
import { noise } from '../../../core/random.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { HALF_TURN } from '../../../core/trig.ts';
import type { Want } from '../kinds/species.ts';
import { isAsleep, type Tactics } from '../minds/mind.ts';
import { CENTRE, visiblePartOf } from '../minds/sight.ts';
import { shootAt } from '../minds/turret.ts';
import { isCreature, isLoose, type Being, type Thing } from '../things/thing.ts';
import { carrierOf, thingBy, type ExileWorld } from '../world.ts';
import { carryLoot, eat } from './actions.ts';
import { charge } from './charging.ts';
import { hasHabit, isTaken, makeHomeAt, speciesOf, urgeOf, type Urge } from './creature.ts';
import { GAITS, tunnel } from './gaits.ts';
import { isLeaping } from './pouncing.ts';
import { pursue } from './pursuing.ts';
import { steerMount } from './riding.ts';
import { fleeFrom, goHome, goStraight, headFor, takeCover, wander } from './steering.ts';
import { payVisits } from './visits.ts';
import { isHostile, priorityOf, rangeOf, recentTargetOf, wantFor } from './wants.ts';

/** How often it looks for a better target. */
const RETARGETS_AFTER = toTicks(0.4);
/** An extinguished creature reignites after this long out of water. */
const RELIGHTS_AFTER = toTicks(4);
/** In tiles: the distance that counts as being at home, across and in all. */
const AT_HOME = { across: 0.4, apart: 1 };
/** A hunter eats this near its home, in tiles, or where it is after this long. */
const LARDER = { within: 2, after: toTicks(20) };
/** It stays this long at the place of a noise, once it is within this many tiles. */
const SNIFFING = { ticks: toTicks(3), within: 1.5 };
/** In tiles, or tiles/s: anything less does not turn it round. */
const MIN_TURN = 0.2;
/** Course changes per second of a creature that is on fire. */
const PANIC_RATE = 1.5;

export const CREATURE_TACTICS: Tactics = {
  awareness: 1,
  retargetsAfter: RETARGETS_AFTER,
  range: rangeOf,
  priority: priorityOf,
  perceive: (world, self, target) =>
    speciesOf(self).gait === 'burrow' ? CENTRE : visiblePartOf(world, self, target),
  isThreat: (world, self, target) => isHostile(wantFor(world, self, target)),
  attack(world, self, target) {
    const { ammo, gait } = speciesOf(self);
    if (
      ammo === null ||
      wantFor(world, self, target)?.does !== 'shoots' ||
      !shootAt(world, self, ammo, target)
    )
      return false;
    if (isCreature(self) && self.creature.isWild && gait === 'fly') takeCover(world, self, target);
    return true;
  },
};

function relight({ tick }: ExileWorld, self: Being): void {
  if (self.wetness > 0 || self.frozen > 0) self.creature.quenchedAt = tick;
  else if (tick - self.creature.quenchedAt > RELIGHTS_AFTER) self.burning = RELIGHTS_AFTER;
}

/** A rooted creature is not solid while asleep. After waking, it turns solid once no loose body overlaps it. */
function updateSolidity(world: ExileWorld, self: Thing): void {
  self.isSolid = !isAsleep(world, self) && (self.isSolid || !world.scratch.space.near(self, 0).some(isLoose));
}

function investigate(world: ExileWorld, self: Being, velocity: Point): void {
  const { urge } = self.creature;
  if (distance(self, urge) - self.halfWidth < SNIFFING.within)
    urge.until = Math.min(urge.until, world.tick + SNIFFING.ticks);
  else headFor(world, self, urge, { speed: speciesOf(self).speed }, velocity);
}

/** Returns whether the urge has taken the place of its wants. */
function obey(world: ExileWorld, self: Being, is: Urge['is'] | null, velocity: Point): boolean {
  const { urge } = self.creature;
  const { speed, gait } = speciesOf(self);
  if (self.burning > 0 && self.creature.isWild && !speciesOf(self).isAlight) {
    velocity.x = 2 * speed * noise(self.serial, world.tick * TICK * PANIC_RATE, 3);
    velocity.y = 2 * speed * noise(self.serial, world.tick * TICK * PANIC_RATE, 7);
  } else if (is === 'fear') {
    fleeFrom(world, self, thingBy(world, urge.about) ?? urge, velocity);
    // On foot it runs at full speed, even from what is overhead.
    if (gait === 'walk' || gait === 'hop')
      Object.assign(velocity, { x: velocity.x < 0 ? -speed : speed, y: 0 });
  } else if (is === 'cover') goStraight(self, urge, 2 * speed, 0, velocity);
  else if (is === 'retreat') goHome(world, self, velocity);
  else return false;
  return true;
}

/** With nothing to pursue, it takes home what it has, or looks into a noise, or wanders. */
function idle(world: ExileWorld, self: Being, is: Urge['is'] | null, velocity: Point): void {
  const { creature, mind } = self;
  const { home } = creature;
  const { delivers } = speciesOf(self);
  const load = thingBy(world, creature.holds);
  if (load && delivers) {
    if (Math.abs(self.x - home.x) < AT_HOME.across && distance(self, home) < AT_HOME.apart)
      creature.holds = 0;
    goHome(world, self, velocity);
  } else if (load?.creature) {
    const isHome = distance(self, home) - self.halfWidth < LARDER.within;
    if (isHome || world.tick - mind.actedAt > LARDER.after) eat(world, self, load);
    else goHome(world, self, velocity);
  } else if (creature.isWild && (is === 'curiosity' || is === 'anger')) investigate(world, self, velocity);
  else wander(world, self, velocity);
}

function face(self: Being, quarry: Thing | undefined, want: Want | null, velocity: Point): void {
  if (want?.does === 'shoots') return;
  const { gait } = speciesOf(self);
  const isStill = gait === 'rooted' || want?.does === 'charges' || (self.creature.isWild && velocity.x === 0);
  const facing = quarry && want && isStill ? quarry.x - self.x : gait === 'rooted' ? 0 : velocity.x;
  // A large one does not turn round and round over what is just beneath it.
  if (Math.abs(facing) > (self.creature.isWild ? Math.max(MIN_TURN, self.halfWidth) : MIN_TURN))
    self.mind.angle = facing < 0 ? HALF_TURN : 0;
}

function decide(world: ExileWorld, self: Being, velocity: Point): void {
  const { mind, creature } = self;
  const urge = urgeOf(world, self);
  const quarry = creature.charging === 0 ? thingBy(world, recentTargetOf(world, self)) : undefined;
  const want = quarry ? wantFor(world, self, quarry) : null;
  const isFree = world.tick >= creature.busyUntil;
  mind.windUp = want && mind.isWindingUp && isFree ? mind.windUp + 1 : 0;
  if (creature.charging !== 0) charge(world, self, speciesOf(self), velocity);
  else if (obey(world, self, urge, velocity)) return face(self, undefined, want, velocity);
  else if (quarry && want) pursue(world, self, quarry, want, velocity);
  else if (isFree && !isAsleep(world, self)) idle(world, self, urge, velocity);
  // In mid-leap it faces the way that it flies, wherever its path would lead.
  if (isLeaping(world, self)) velocity.x = self.vx;
  face(self, quarry, want, velocity);
}

export function live(world: ExileWorld, self: Being): void {
  const { mind, creature } = self;
  const species = speciesOf(self);
  if (species.isAlight) relight(world, self);
  if (species.gait === 'rooted' && species.nap > 0) updateSolidity(world, self);
  if (species.gait === 'burrow') tunnel(world, self);
  const carrier = carrierOf(world, self);
  const isInHand = carrier !== undefined;
  const rider = hasHabit(self, 'mount') ? carrier : undefined;
  if (isInHand && !creature.isHomebound) makeHomeAt(self, self);
  const isHeldStill = ((isInHand && !rider) || isTaken(world, self)) && species.gait !== 'drift';
  if (self.frozen > 0 || mind.sleepsUntil === Infinity || isHeldStill) {
    creature.holds = creature.charging = 0;
    return;
  }

  const velocity = world.scratch.move;
  velocity.x = velocity.y = 0;
  if (hasHabit(self, 'drops-in')) payVisits(world, self);
  if (rider) {
    steerMount(world, self, rider, velocity);
    face(self, undefined, null, velocity);
  } else decide(world, self, velocity);
  if (!isLeaping(world, self) && world.tick !== creature.leapsAt)
    GAITS[species.gait](world, self, species, velocity);
  if (creature.holds !== 0) carryLoot(world, self);
}
