/** What a creature wants to do with each thing that it notices. */

import { distance } from '../../../core/maths.ts';
import type { Species, Want } from '../kinds/kind.ts';
import { hasTrait, kindOf } from '../kinds/kinds.ts';
import { glowOf, glowTowards, isLit } from '../things/light.ts';
import { heatOf, isLoose, massOf, type ReadonlyThing } from '../things/thing.ts';
import { isCarried, thingBy, type ReadonlyWorld } from '../world.ts';

/** In tiles: the distance from home that counts as delivered, and the largest height difference for a charge. */
const DELIVERED_WITHIN = 1.6;
const LEVEL_WITHIN = 1.4;
/** In kg. */
const MAX_MORSEL_MASS = 25;

type Test = (thing: ReadonlyThing, world: ReadonlyWorld) => boolean;

/** What a want can name, besides a type of thing. docs/caves.md explains each. */
export const CATEGORIES: ReadonlyMap<string, Test> = new Map(
  Object.entries<Test>({
    explorer: (thing) => thing.suit !== null,
    companion: (thing) => thing.companion !== null && thing.isSolid,
    light: (thing, world) => glowOf(world, thing) > 0,
    fire: (thing) => thing.burning > 0,
    warmth: (thing) => heatOf(thing) >= 1,
    wood: (thing) => kindOf(thing).material === 'wood' && thing.isSolid,
    trinket: (thing) => hasTrait(thing, 'trinket'),
    cargo: (thing) => kindOf(thing).fits === 'hands' && thing.mind === null,
    morsel: (thing) => kindOf(thing).material === 'flesh' && massOf(thing) <= MAX_MORSEL_MASS,
    loose: (thing) => isLoose(thing) && kindOf(thing).side === null,
  }),
);

export function speciesOf(thing: ReadonlyThing): Species {
  const { species } = kindOf(thing);
  if (!species) throw new Error(`A ${thing.type} is not a creature`);
  return species;
}

function isFearOfLight({ does, what }: Want): boolean {
  return does === 'flees' && what.includes('light');
}

function canSteal(world: ReadonlyWorld, self: ReadonlyThing, thing: ReadonlyThing): boolean {
  const isTaken = thingBy(world, thing.body?.ignores ?? 0)?.creature?.holds === thing.serial;
  if (self.creature?.holds !== 0 || isTaken) return false;
  if (!speciesOf(self).delivers) return true;
  return !isCarried(world, thing) && distance(thing, self.creature.home) > DELIVERED_WITHIN;
}

function canPursue(world: ReadonlyWorld, self: ReadonlyThing, want: Want, thing: ReadonlyThing): boolean {
  const { gait, wants } = speciesOf(self);
  if (want.does === 'flees')
    return !isFearOfLight(want) || distance(self, thing) < glowTowards(world, thing, self);
  if (wants.some(isFearOfLight) && isLit(world, thing)) return false;
  if (want.does === 'charges') return Math.abs(thing.y - self.y) < LEVEL_WITHIN;
  if (want.does === 'follows') return thing.type !== self.type;
  return want.does === 'steals' ? canSteal(world, self, thing) : gait !== 'swim' || thing.wetness > 0;
}

/** The index of the first entry in a want's list that matches the thing, or -1. */
function rankIn(world: ReadonlyWorld, thing: ReadonlyThing, { what }: Want): number {
  for (let rank = 0; rank < what.length; rank++) {
    if (CATEGORIES.get(what[rank])?.(thing, world) ?? (thing.type === what[rank] && thing.isSolid))
      return rank;
  }
  return -1;
}

/** The highest-priority want that applies to a thing. */
export function wantFor(world: ReadonlyWorld, self: ReadonlyThing, thing: ReadonlyThing): Want | null {
  if (thing.health <= 0) return null;
  for (const want of speciesOf(self).wants) {
    if (rankIn(world, thing, want) < 0 || distance(self, thing) > want.within) continue;
    if (canPursue(world, self, want, thing)) return want;
  }
  return null;
}

/** A thing's priority as a target: 1 or more, or 0 if no want applies. */
export function priorityOf(world: ReadonlyWorld, self: ReadonlyThing, thing: ReadonlyThing): number {
  const want = wantFor(world, self, thing);
  if (!want) return 0;
  const { wants } = speciesOf(self);
  // Earlier entries in a want's list rank higher. When fleeing they rank equally, so the nearest wins.
  return (
    wants.length - wants.indexOf(want) + (want.does === 'flees' ? 0 : 1 / (rankIn(world, thing, want) + 2))
  );
}
