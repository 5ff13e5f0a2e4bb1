import { keysOf } from '../../../core/lists.ts';
import { BARRIERS } from './barriers.ts';
import { ARENA_THINGS, BOSSES, type BossType } from './bosses.ts';
import { CONTROLS } from './controls.ts';
import { CREATURES } from './creatures.ts';
import type { ValuesOf } from './fields.ts';
import { JOINTS } from './joints.ts';
import type { Kind, Trait } from './kind.ts';
import { LOOSE_THINGS } from './loose.ts';
import { PLACES } from './places.ts';
import { WILDLIFE } from './wildlife.ts';

const LIVING = { ...CREATURES, ...WILDLIFE };
const DEFINITIONS = {
  ...LOOSE_THINGS,
  ...BARRIERS,
  ...CONTROLS,
  ...JOINTS,
  ...PLACES,
  ...LIVING,
  ...BOSSES,
  ...ARENA_THINGS,
};

export type ThingType = keyof typeof DEFINITIONS;

export type CreatureType = keyof typeof LIVING;

export const CREATURE_TYPES: readonly CreatureType[] = keysOf(LIVING);

/** The values of the fields that a type has besides the common ones. */
export type FieldsOf<Type extends ThingType> = ValuesOf<
  (typeof DEFINITIONS)[Type]['fields'] extends undefined
    ? object
    : NonNullable<(typeof DEFINITIONS)[Type]['fields']>
>;

/** Every kind of thing, by its type. */
export const KINDS: Readonly<Record<ThingType, Kind>> = DEFINITIONS;

/** The types that a level can place. */
export const THING_TYPES: readonly ThingType[] = keysOf(KINDS).filter(
  (type) => KINDS[type].tile !== undefined,
);

export function isThingType(name: string): name is ThingType {
  return Object.hasOwn(KINDS, name);
}

export function isCreatureType(type: ThingType): type is CreatureType {
  return Object.hasOwn(LIVING, type);
}

export function isBossType(type: ThingType): type is BossType {
  return Object.hasOwn(BOSSES, type);
}

/** Accepts a thing or a spec. */
export function kindOf({ type }: { readonly type: ThingType }): Kind {
  return KINDS[type];
}

export function hasTrait(thing: { readonly type: ThingType }, trait: Trait): boolean {
  return kindOf(thing).traits.includes(trait);
}

/** Whether a level can make it turn. Whatever flies, walks or is steered stays upright. */
export function canTurn(thing: { readonly type: ThingType }): boolean {
  const { mass, behaviour } = kindOf(thing);
  return mass < Infinity && behaviour === null;
}
