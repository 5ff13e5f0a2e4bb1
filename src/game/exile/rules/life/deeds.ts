/** What a creature does to what it has reached. */
import { distance } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { push } from '../physics/body.ts';
import { hurt } from '../things/damage.ts';
import { KINDS } from '../things/kinds.ts';
import type { Mind, Thing } from '../things/thing.ts';
import { announce, thingBy, type ExileWorld } from '../world.ts';
import { speciesOf } from './wants.ts';

/** Tiles/s: the most that a shove gives a light thing, and how fast a load is drawn to its place. */
const HARDEST_SHOVE = 14;
const HAULING = 9;
const GRIP_BREAKS = 2;
/** What a charge does to anything but the suit: enough to break rubble. */
const BATTERING = 125;

function shove(self: Thing, victim: Thing, speed: number): void {
  const gap = Math.max(distance(self, victim), Number.EPSILON);
  const impulse = Math.min(speed * KINDS.player.mass, HARDEST_SHOVE / victim.inverseMass) / gap;
  if (victim.inverseMass > 0) push(victim, (victim.x - self.x) * impulse, (victim.y - self.y) * impulse);
}

export function bite(world: ExileWorld, self: Thing, mind: Mind, victim: Thing): void {
  const { damage, shove: speed, seconds } = speciesOf(self).bite;
  mind.actedAt = world.tick;
  mind.busyUntil = world.tick + toTicks(seconds);
  announce(world, 'bite', self, self.type);
  hurt(world, victim, damage);
  shove(self, victim, speed);
}

export function batter(world: ExileWorld, self: Thing, mind: Mind, victim: Thing): void {
  bite(world, self, mind, victim);
  if (victim.type !== 'player') hurt(world, victim, BATTERING);
}

export function eat(world: ExileWorld, self: Thing, mind: Mind, meal: Thing): void {
  const { nap, bite: jaws } = speciesOf(self);
  meal.health = 0;
  mind.holds = 0;
  mind.actedAt = world.tick;
  mind.busyUntil = world.tick + toTicks(jaws.seconds / 3);
  mind.sleepsUntil = world.tick + toTicks(nap);
  announce(world, 'eat', self, self.type);
}

export function steal(world: ExileWorld, self: Thing, mind: Mind, loot: Thing): void {
  if (world.explorer.carrying === loot.serial) world.explorer.carrying = 0;
  mind.holds = loot.serial;
  mind.actedAt = world.tick;
  loot.ignores = self.serial;
  announce(world, 'steal', self, self.type);
}

/** A load rides inside its bearer's outline, so that it goes wherever its bearer fits. */
export function bear(world: ExileWorld, self: Thing, mind: Mind): void {
  const load = thingBy(world, mind.holds);
  if (!load || load.ignores !== self.serial || distance(load, self) > GRIP_BREAKS) {
    mind.holds = 0;
    return;
  }
  const height = Math.max(0, load.halfHeight - self.halfHeight) + 0.1;
  load.vx = self.vx + (self.x - load.x) * HAULING;
  load.vy = self.vy + (self.y - height - load.y) * HAULING;
  load.ay = 0;
}
