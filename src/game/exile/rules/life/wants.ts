/** What a creature makes of each thing that it notices. */
import { magnitude } from '../../../core/maths.ts';
import { glowOf, isLit } from '../things/light.ts';
import { heatOf, isLoose, kindOf, rangeBetween, type Thing } from '../things/thing.ts';
import { thingBy, type ExileWorld } from '../world.ts';
import { isSpecies, SPECIES, type Quarry, type Species, type Want } from './species.ts';

/** In tiles: what lies this near to its home has been delivered, and a charge keeps to its own level. */
const DELIVERED_WITHIN = 1.6;
const LEVEL_WITHIN = 1.4;
/** In kg. */
const HEAVIEST_MORSEL = 25;

type Sort = (thing: Thing, world: ExileWorld) => boolean;

const SORTS: Partial<Record<Quarry, Sort>> = {
  light: (thing, world) => glowOf(world, thing) > 0,
  fire: (thing) => thing.burning > 0,
  warmth: (thing) => heatOf(thing) >= 1,
  wood: (thing) => kindOf(thing).material === 'wood' && thing.isSolid,
  trinket: (thing) => thing.type === 'key',
  cargo: (thing) => kindOf(thing).fits === 'hands' && thing.mind === null,
  morsel: (thing) => kindOf(thing).material === 'flesh' && kindOf(thing).mass <= HEAVIEST_MORSEL,
  loose: (thing) => isLoose(thing) && kindOf(thing).side === null,
};

export function speciesOf(thing: Thing): Species {
  if (!isSpecies(thing.type)) throw new Error(`A ${thing.type} is not alive`);
  return SPECIES[thing.type];
}

function isOfSort(world: ExileWorld, thing: Thing, quarry: Quarry): boolean {
  return SORTS[quarry]?.(thing, world) ?? (thing.type === quarry && thing.isSolid);
}

function isFearOfLight({ does, what }: Want): boolean {
  return does === 'flees' && what.includes('light');
}

function canPursue(world: ExileWorld, self: Thing, want: Want, thing: Thing): boolean {
  const { gait, delivers, wants } = speciesOf(self);
  if (want.does === 'flees')
    return !want.what.includes('light') || rangeBetween(self, thing) < glowOf(world, thing);
  if (wants.some(isFearOfLight) && isLit(world, thing)) return false;
  if (want.does === 'charges') return Math.abs(thing.y - self.y) < LEVEL_WITHIN;
  if (want.does === 'follows') return thing.type !== self.type;
  if (want.does !== 'steals') return gait !== 'swim' || thing.wetness > 0;
  const isTaken = thingBy(world, thing.ignores)?.mind?.holds === thing.serial;
  if (!self.mind || self.mind.holds !== 0 || isTaken) return false;
  // A porter is too polite to take anything from the hand.
  return (
    !delivers ||
    (thing.serial !== world.explorer.carrying &&
      magnitude(self.mind.home.x - thing.x, self.mind.home.y - thing.y) > DELIVERED_WITHIN)
  );
}

/** Where a thing comes in a want's list, or -1. */
function orderOf(world: ExileWorld, thing: Thing, { what }: Want): number {
  for (let order = 0; order < what.length; order++) {
    if (isOfSort(world, thing, what[order])) return order;
  }
  return -1;
}

/** The strongest want that a thing would serve. */
export function wantFor(world: ExileWorld, self: Thing, thing: Thing): Want | null {
  if (thing.health <= 0) return null;
  const { wants } = speciesOf(self);
  for (let index = 0; index < wants.length; index++) {
    const want = wants[index];
    if (orderOf(world, thing, want) < 0 || rangeBetween(self, thing) > want.within) continue;
    if (canPursue(world, self, want, thing)) return want;
  }
  return null;
}

/** How strong that want is, from 1 up, or 0 if there is none. */
export function appetiteFor(world: ExileWorld, self: Thing, thing: Thing): number {
  const want = wantFor(world, self, thing);
  if (!want) return 0;
  const { wants } = speciesOf(self);
  // It shoots or chases the first of a list before the rest. Of things to flee, the nearest comes first.
  return (
    wants.length - wants.indexOf(want) + (want.does === 'flees' ? 0 : 1 / (orderOf(world, thing, want) + 2))
  );
}
