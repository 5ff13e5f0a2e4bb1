/** Grabbing and letting go. A load is the thing that an explorer is carrying. */

import { distance, type Point } from '../../../core/maths.ts';
import type { DeepReadonly } from '../../../core/readonly.ts';
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { hasTrait, kindOf } from '../kinds/kinds.ts';
import { isTaken } from '../life/creature.ts';
import { CENTRES } from '../physics/anchor.ts';
import { applyImpulse } from '../physics/body.ts';
import { boxGap } from '../physics/shape.ts';
import { isTied } from '../things/joints.ts';
import {
  canBeCarried,
  isDynamic,
  isFixture,
  type Explorer,
  type ReadonlyExplorer,
  type ReadonlyThing,
  type With,
} from '../things/thing.ts';
import {
  carrierOf,
  explorersOf,
  isCarried,
  partnerOf,
  thingBy,
  type ExileWorld,
  type ReadonlyWorld,
} from '../world.ts';
import { takesTwo } from './teamwork.ts';
import { handleOf } from './wrist.ts';

export type Load = With<'body'>;
export type ReadonlyLoad = DeepReadonly<Load>;

/** In tiles, from the suit. */
const REACH = 0.9;
/** A released load passes through its carrier until the two have separated, and for this long at most. */
const MAX_SEPARATION_TIME = toTicks(1.5);
/** Two who mean to hold on to each other both press the button, and the second press must not undo the first. */
const HELD_AT_LEAST = toTicks(0.9);

/** The thing that an explorer is carrying. */
export function loadOf(world: ExileWorld, explorer: Explorer): Load | undefined;
export function loadOf(world: ReadonlyWorld, explorer: ReadonlyExplorer): ReadonlyLoad | undefined;
export function loadOf(world: ReadonlyWorld, { suit }: ReadonlyExplorer): ReadonlyLoad | undefined {
  const thing = thingBy(world, suit.carrying);
  return thing && isDynamic(thing) ? thing : undefined;
}

function canGrab(world: ReadonlyWorld, explorer: ReadonlyExplorer, thing: ReadonlyThing): boolean {
  if (thing.suit) return thing.suit.carrying !== explorer.serial;
  return canBeCarried(thing) || (partnerOf(world, explorer) !== undefined && takesTwo(world, thing));
}

/** The lowest is grabbed first. A partner, and what they can carry alone, come last. */
function rankOf(world: ReadonlyWorld, thing: ReadonlyThing): number {
  if (hasTrait(thing, 'prized')) return 0;
  if (canBeCarried(thing)) return isCarried(world, thing) ? 3 : 1;
  return thing.suit ? 3 : 2;
}

/** What a grab would take: the nearest thing that can be carried, with no rock, door or grate in between. */
export function nearestLoad(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  forPocket: boolean,
): Load | undefined {
  const { space } = world.scratch;
  return (
    space
      .near(explorer, REACH)
      .filter(isDynamic)
      .filter((thing) => (forPocket ? kindOf(thing).fits === 'pocket' : canGrab(world, explorer, thing)))
      // The planks of a bridge are no load.
      .filter((thing) => kindOf(thing).fits !== null || thing.creature || thing.suit || !isTied(world, thing))
      .filter((thing) => !thing.turn || space.separation(explorer, thing) <= REACH)
      .filter((thing) => thing.health > 0 && space.isClear(explorer, thing, isFixture))
      .toSorted(
        (a, b) => rankOf(world, a) - rankOf(world, b) || distance(a, explorer) - distance(b, explorer),
      )
      .at(0)
  );
}

export function grabbable(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  forPocket = false,
): ReadonlyLoad | undefined {
  return nearestLoad(world, explorer, forPocket);
}

/** Takes a thing out of every hand. */
export function wrest(world: ExileWorld, { serial }: ReadonlyThing): void {
  for (const { suit } of explorersOf(world)) if (suit.carrying === serial) suit.carrying = 0;
}

/** A small thing that the partner holds is handed over. Any other is then carried between them. */
export function take(world: ExileWorld, explorer: Explorer, load: Load): void {
  if (kindOf(load).fits === 'pocket') wrest(world, load);
  explorer.suit.carrying = load.serial;
  explorer.suit.grabbedAt = world.tick;
  explorer.suit.gripAt = [CENTRES[0], handleOf(load, explorer)];
  load.body.ignores = explorer.serial;
  load.body.heldAt = load.body.handledAt = world.tick;
  for (const constraint of explorer.suit.grip) constraint.impulse = 0;
}

export function pushApart(explorer: Explorer, load: Load, { x, y }: Point): void {
  applyImpulse(load, x, y);
  applyImpulse(explorer, -x, -y);
}

/** Gives both the same velocity, so that swinging a load around and releasing it gains no speed. */
export function releaseLoad(world: ExileWorld, explorer: Explorer): Load | undefined {
  const load = loadOf(world, explorer);
  explorer.suit.carrying = 0;
  if (!load) return undefined;
  const mass = 1 / (load.body.inverseMass + explorer.body.inverseMass);
  pushApart(explorer, load, { x: (explorer.vx - load.vx) * mass, y: (explorer.vy - load.vy) * mass });
  return load;
}

/** One who is being carried, and has nothing in reach, struggles free. */
export function grabOrRelease(world: ExileWorld, explorer: Explorer): void {
  if (explorer.suit.carrying !== 0) {
    releaseLoad(world, explorer);
    return announceBy(world, explorer, { type: 'release' });
  }
  const load = nearestLoad(world, explorer, false);
  const carrier = carrierOf(world, explorer);
  if (!load && carrier && world.tick - carrier.suit.grabbedAt > HELD_AT_LEAST) {
    wrest(world, explorer);
    announceBy(world, explorer, { type: 'release' });
  }
  if (!load) return;
  take(world, explorer, load);
  announceBy(world, explorer, { type: 'grab' }, load);
}

/** Re-enables collision between each released load and its carrier. */
export function separateLoads(world: ExileWorld): void {
  for (const thing of world.things) {
    const { body } = thing;
    if (!body || body.ignores === 0 || thing.companion || isCarried(world, thing)) continue;
    if (thing.suit && (body.ignores === thing.suit.companion || body.heldAt === world.tick)) continue;
    if (isTaken(world, thing)) continue;
    const carrier = thingBy(world, body.ignores);
    if (!carrier || boxGap(thing, carrier) > 0 || world.tick - body.heldAt > MAX_SEPARATION_TIME)
      body.ignores = 0;
  }
}
