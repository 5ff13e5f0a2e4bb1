/** Creature actions on a target that is within reach. */

import { distance } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { BIG_BITER, BLOW } from '../bosses/harm.ts';
import { announceBy } from '../events.ts';
import { wrest } from '../explorer/carrying.ts';
import { KINDS } from '../kinds/kinds.ts';
import { applyImpulse } from '../physics/body.ts';
import { hurt } from '../things/damage.ts';
import { isCreature, isDynamic, isFixture, massOf, type Being, type Thing } from '../things/thing.ts';
import { carrierOf, specOf, thingBy, type ExileWorld } from '../world.ts';
import { hasHabit, speciesOf, stir } from './creature.ts';
import { makeNoise, NOISE } from './noise.ts';
import { alarmHerd, noteMeal, provoke, RETREAT_LASTS } from './moods.ts';
import { isGift } from './wants.ts';

/** Tiles/s: the maximum knockback speed, which limits light things. */
const MAX_KNOCKBACK = 14;
/** Per second: the gain that pulls a load to its carry position. */
const CARRY_GAIN = 9;
const GRIP_BREAK_DISTANCE = 2;
/** A charge's extra damage to anything but an explorer. It is enough to break rubble. */
const RAM_DAMAGE = 125;

export function bite(world: ExileWorld, self: Being, victim: Thing): void {
  const { damage, shove, seconds } = speciesOf(self).bite;
  self.mind.actedAt = world.tick;
  self.creature.busyUntil = world.tick + toTicks(seconds);
  announceBy(world, self, { type: 'bite' });
  const isBlow = victim.boss !== null && massOf(self) >= BIG_BITER;
  // It is then sated, and the same trick needs another creature.
  if (hurt(world, victim, isBlow ? BLOW : damage, self.type) && isBlow)
    self.mind.sleepsUntil = world.tick + toTicks(speciesOf(self).nap);
  provoke(world, victim, self, self);
  const thorns = victim.suit?.tuning.thorns ?? 0;
  if (thorns > 0) hurt(world, self, thorns, victim.type, victim);
  if (victim.suit && victim.health === 0 && hasHabit(self, 'shuns-waypoints'))
    stir(world, self, 'retreat', self.creature.home, RETREAT_LASTS);
  if (!isDynamic(victim)) return;
  const gap = Math.max(distance(self, victim), Number.EPSILON);
  const impulse = Math.min(shove * KINDS.player.mass, MAX_KNOCKBACK / victim.body.inverseMass) / gap;
  applyImpulse(victim, (victim.x - self.x) * impulse, (victim.y - self.y) * impulse);
}

export function ram(world: ExileWorld, self: Being, victim: Thing): void {
  bite(world, self, victim);
  if (!victim.suit) hurt(world, victim, RAM_DAMAGE, self.type);
}

export function eat(world: ExileWorld, self: Being, meal: Thing): void {
  const species = speciesOf(self);
  meal.health = 0;
  self.creature.holds = 0;
  self.creature.busyUntil = world.tick + toTicks(species.bite.seconds / 3);
  self.mind.actedAt = world.tick;
  self.mind.sleepsUntil = world.tick + toTicks(species.nap);
  announceBy(world, self, { type: 'eat' });
  noteMeal(world, self, meal);
}

function take(world: ExileWorld, self: Being, loot: Thing): void {
  if (!loot.body) return;
  const carrier = carrierOf(world, loot);
  wrest(world, loot);
  // A wild one may have reached round the carrier, who would now be in the way.
  if (carrier && self.creature.isWild)
    Object.assign(loot, world.scratch.space.findFreeSpot(loot, self, self.halfWidth, isFixture));
  self.creature.holds = loot.serial;
  self.mind.actedAt = world.tick;
  loot.body.ignores = self.serial;
  loot.body.heldAt = world.tick;
}

export function steal(world: ExileWorld, self: Being, loot: Thing): void {
  take(world, self, loot);
  if (hasHabit(self, 'drops-in'))
    self.creature.fedUntil = world.tick + toTicks(specOf(world, self, 'bailiff').stays);
  announceBy(world, self, { type: 'steal' });
}

/** Prey is carried alive, so it can still be saved. A gift is eaten at once. */
export function seize(world: ExileWorld, self: Being, prey: Thing): void {
  if (isGift(world, prey) || !isCreature(prey)) return eat(world, self, prey);
  take(world, self, prey);
  self.creature.urge.until = self.creature.plansAt = 0;
  announceBy(world, self, { type: 'bite' });
  announceBy(world, prey, { type: 'cry', of: prey.type, isAngry: false });
  makeNoise(world, prey, NOISE.scream);
  alarmHerd(world, prey, self, self);
}

/** A load is carried inside its carrier's hitbox, so that it fits wherever the carrier does. */
export function carryLoot(world: ExileWorld, self: Being): void {
  const load = thingBy(world, self.creature.holds);
  if (
    load?.body?.ignores !== self.serial ||
    distance(load, self) > Math.max(GRIP_BREAK_DISTANCE, 4 * self.halfWidth)
  ) {
    self.creature.holds = 0;
    return;
  }
  const height = Math.max(0, load.halfHeight - self.halfHeight) + 0.1;
  load.vx = self.vx + (self.x - load.x) * CARRY_GAIN;
  load.vy = self.vy + (self.y - height - load.y) * CARRY_GAIN;
  load.body.ay = 0;
  load.body.heldAt = world.tick;
}
