import { lerp } from '../../../game/core/maths.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';

/** Per second. The needle is damped, or every bounce would be unreadable. */
const DAMPING = 9;

/** What each plate's dial reads. */
export class Scales {
  private readonly readings = new WeakMap<ReadonlyThing, number>();

  /** In kg. */
  of(plate: ReadonlyThing): number {
    return this.readings.get(plate) ?? 0;
  }

  advance({ things, content }: ReadonlyWorld, seconds: number): void {
    for (const thing of things) {
      if (!thing.plate || !thing.body) continue;
      const load = content.gravity > 0 ? thing.body.load / content.gravity : 0;
      this.readings.set(thing, lerp(load, this.of(thing), Math.exp(-DAMPING * seconds)));
    }
  }
}
