import type { Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import type { Species } from '../kinds/species.ts';
import type { Being, Thing } from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';
import { ram } from './actions.ts';

const MAX_CHARGE_TIME = toTicks(1.8);

export function startCharge(world: ExileWorld, self: Being, quarry: Thing): void {
  self.creature.charging = quarry.x < self.x ? -1 : 1;
  self.mind.actedAt = world.tick;
  announceBy(world, self, { type: 'charge' });
}

/** Runs straight until it hits something, and is then stunned. */
export function charge(world: ExileWorld, self: Being, species: Species, velocity: Point): void {
  const { creature, x, y, halfWidth, halfHeight } = self;
  const isAhead = (thing: Thing): boolean =>
    (thing.x - x) * creature.charging > halfWidth &&
    Math.abs(thing.y - y) < halfHeight + thing.halfHeight - 0.1;
  const victim = world.scratch.space
    .near(self, species.reach)
    .find((thing) => thing.isSolid && !thing.plate && isAhead(thing));
  const isAtWall = world.content.terrain.isRockAt(
    x + creature.charging * (halfWidth + 0.15),
    y - halfHeight / 2,
  );
  if (!victim && !isAtWall && world.tick - self.mind.actedAt < MAX_CHARGE_TIME) {
    velocity.x = creature.charging * species.speed;
    // At this speed the seam between a plank and the rock would throw it into the air.
    const isUphill = world.content.terrain.isRockAt(
      x + creature.charging * (halfWidth + 0.3),
      y + halfHeight - 0.15,
    );
    if (!isUphill) self.vy = Math.max(0, self.vy);
    return;
  }
  creature.charging = 0;
  creature.busyUntil = world.tick + toTicks(species.bite.seconds);
  if (victim) ram(world, self, victim);
}
