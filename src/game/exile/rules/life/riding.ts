/** An explorer who grabs a mount rides it. A friend goes where the stick points, and any other bolts. */
import type { Point } from '../../../core/maths.ts';
import { noise } from '../../../core/random.ts';
import { TICK } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { applyImpulse } from '../physics/body.ts';
import {
  massOf,
  type Being,
  type Explorer,
  type ReadonlyExplorer,
  type ReadonlyThing,
} from '../things/thing.ts';
import { thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { hasHabit, isFriendly, speciesOf, stir } from './creature.ts';
import { FEAR_LASTS } from './moods.ts';

/** In seconds. */
const BOLTS_FOR = 2.5;
/** Course changes per second, and the speed in tiles/s at which a rider is thrown. */
const BUCKING = { rate: 2.2, throws: 7 };

export function mountOf(world: ReadonlyWorld, { suit }: ReadonlyExplorer): ReadonlyThing | undefined {
  const load = thingBy(world, suit.carrying);
  return load && hasHabit(load, 'mount') ? load : undefined;
}

/** A rider's hands are free for the gun. */
export function hasFullHands(world: ReadonlyWorld, explorer: ReadonlyExplorer): boolean {
  return explorer.suit.carrying !== 0 && !mountOf(world, explorer);
}

export function steerMount(world: ExileWorld, self: Being, rider: Explorer, velocity: Point): void {
  const { urge } = self.creature;
  const { speed } = speciesOf(self);
  self.mind.sleepsUntil = 0;
  if (isFriendly(self)) {
    velocity.x = rider.suit.stick.x * speed;
    velocity.y = rider.suit.stick.y * speed;
    return;
  }
  if (urge.is !== 'bolting' || world.tick > urge.until) {
    stir(world, self, 'bolting', rider, BOLTS_FOR);
    announceBy(world, self, { type: 'cry', of: self.type, isAngry: false });
  }
  const time = world.tick * TICK * BUCKING.rate;
  velocity.x = speed * Math.sign(noise(self.serial, time / 3, 0));
  velocity.y = speed * noise(self.serial, time, 9);
  if (world.tick < urge.until) return;
  rider.suit.carrying = 0;
  applyImpulse(rider, 0, -BUCKING.throws * massOf(rider));
  announceBy(world, rider, { type: 'release' });
  stir(world, self, 'fear', rider, FEAR_LASTS);
}
