/** Creature actions on a target that is within reach. */

import { distance } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { KINDS } from '../kinds/kinds.ts';
import { applyImpulse } from '../physics/body.ts';
import { hurt } from '../things/damage.ts';
import { isDynamic, type Being, type Thing } from '../things/thing.ts';
import { explorersOf, thingBy, type ExileWorld } from '../world.ts';
import { speciesOf } from './wants.ts';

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
  hurt(world, victim, damage);
  if (!isDynamic(victim)) return;
  const gap = Math.max(distance(self, victim), Number.EPSILON);
  const impulse = Math.min(shove * KINDS.player.mass, MAX_KNOCKBACK / victim.body.inverseMass) / gap;
  applyImpulse(victim, (victim.x - self.x) * impulse, (victim.y - self.y) * impulse);
}

export function ram(world: ExileWorld, self: Being, victim: Thing): void {
  bite(world, self, victim);
  if (!victim.suit) hurt(world, victim, RAM_DAMAGE);
}

export function eat(world: ExileWorld, self: Being, meal: Thing): void {
  const species = speciesOf(self);
  meal.health = 0;
  self.creature.holds = 0;
  self.creature.busyUntil = world.tick + toTicks(species.bite.seconds / 3);
  self.mind.actedAt = world.tick;
  self.mind.sleepsUntil = world.tick + toTicks(species.nap);
  announceBy(world, self, { type: 'eat' });
}

export function steal(world: ExileWorld, self: Being, loot: Thing): void {
  if (!loot.body) return;
  for (const { suit } of explorersOf(world)) if (suit.carrying === loot.serial) suit.carrying = 0;
  self.creature.holds = loot.serial;
  self.mind.actedAt = world.tick;
  loot.body.ignores = self.serial;
  loot.body.heldAt = world.tick;
  announceBy(world, self, { type: 'steal' });
}

/** A load is carried inside its carrier's hitbox, so that it fits wherever the carrier does. */
export function carryLoot(world: ExileWorld, self: Being): void {
  const load = thingBy(world, self.creature.holds);
  if (load?.body?.ignores !== self.serial || distance(load, self) > GRIP_BREAK_DISTANCE) {
    self.creature.holds = 0;
    return;
  }
  const height = Math.max(0, load.halfHeight - self.halfHeight) + 0.1;
  load.vx = self.vx + (self.x - load.x) * CARRY_GAIN;
  load.vy = self.vy + (self.y - height - load.y) * CARRY_GAIN;
  load.body.ay = 0;
  load.body.heldAt = world.tick;
}
