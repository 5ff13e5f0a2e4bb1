/** What makes a kind a creature or a machine: how it moves, what it wants, and how it takes what happens to it. */
import { LARGEST_SIZE } from '../content.ts';
import type { WeaponName } from '../weapons/ammo.ts';
import { flag, IDS, number, OPENS, optional, PLACE } from './fields.ts';
import { define, LOOSE, type Base, type Definition } from './kind.ts';

export interface Want {
  /** One that `hunts` carries its prey home, and eats it there. */
  readonly does:
    'flees' | 'eats' | 'hunts' | 'bites' | 'steals' | 'follows' | 'shoots' | 'charges' | 'bursts';
  /** Thing types, or `CATEGORIES` from life/wants.ts, in order of preference. */
  readonly what: readonly string[];
  /** In tiles. A creature flees a light only within that light's own range. */
  readonly within: number;
  /** It applies only to a wild creature, or only to a friendly one. */
  readonly only: 'wild' | 'friendly' | null;
}

export type Habit =
  /** It is wild unless its level says otherwise. */
  | 'wild'
  /** Wild ones wander together, and share an alarm. */
  | 'herds'
  /** It notices only what moves, or what it nearly touches. */
  | 'blind'
  /** An explorer who grabs it rides it. */
  | 'mount'
  /** It leaves alone whoever is near a waypoint, or has just been rescued. */
  | 'shuns-waypoints'
  /** It teleports to an explorer who carries something. */
  | 'drops-in';

export interface Species {
  readonly gait: 'fly' | 'walk' | 'hop' | 'swim' | 'climb' | 'burrow' | 'drift' | 'rooted';
  /** Its speed in pursuit, in tiles/s, and its acceleration, in tiles/s². */
  readonly speed: number;
  readonly agility: number;
  /** In tiles from its centre: how far away a climber can hold on to rock. */
  readonly grip: number;
  /** Tiles/s: the speed at which it pounces, or 0. */
  readonly leap: number;
  /** How far it wanders from home when idle. */
  readonly roams: number;
  /** If false, its home moves to wherever it last pursued a target or was carried. */
  readonly isHomebound: boolean;
  /** Highest priority first. */
  readonly wants: readonly Want[];
  /** How it answers harm. Null if it takes no notice. */
  readonly temper: 'flees' | 'fights' | null;
  /** What a wild one does about a noise: runs from a loud one, goes to a loud one, or goes to any. */
  readonly ears: 'timid' | 'curious' | 'keen' | null;
  readonly habits: readonly Habit[];
  /** How near it must be to bite, eat or take something. */
  readonly reach: number;
  /** `shove` is the knockback speed for an explorer, and `seconds` is the cooldown. */
  readonly bite: { readonly damage: number; readonly shove: number; readonly seconds: number };
  readonly ammo: WeaponName | null;
  /** In seconds: it sleeps after a meal; a wild one is hungry again; and a wild one that has died is replaced. */
  readonly nap: number;
  readonly appetite: number;
  readonly breeds: number;
  /** The most tiles that a wild one searches for a path. */
  readonly searches: number;
  /** It drops what it takes at its home, instead of keeping it. */
  readonly delivers: boolean;
  readonly isAlight: boolean;
}

export const BEAST: Base = {
  ...LOOSE,
  cut: 0.16,
  material: 'flesh',
  density: 0.9,
  restitution: 0,
  fits: null,
};
export const SLIPPERY: Base = { ...BEAST, friction: 0.05 };
export const SMALL: Base = { ...SLIPPERY, cut: 0.08, isSmall: true };
export const MACHINE: Base = {
  ...SLIPPERY,
  material: 'metal',
  density: 2,
  side: 'blockade',
  heat: 0.5,
  armour: 4,
};

/** The minimum agility that a walker needs to climb a slope. */
export const WALKS = { gait: 'walk', agility: 20 } as const;

const DEFAULT_SPECIES: Omit<Species, 'gait'> = {
  speed: 4,
  agility: 14,
  grip: 0,
  leap: 0,
  roams: 2,
  isHomebound: true,
  wants: [],
  temper: 'flees',
  ears: null,
  habits: [],
  reach: 0.2,
  bite: { damage: 0, shove: 0, seconds: 1.2 },
  ammo: null,
  nap: 0,
  appetite: 25,
  breeds: 20,
  searches: 1200,
  delivers: false,
  isAlight: false,
};

export const CREATURE_FIELDS = {
  opens: OPENS,
  home: optional(PLACE),
  roams: optional(number(0, LARGEST_SIZE)),
  wild: optional(flag(false)),
  nest: IDS,
  young: flag(false),
};

export function creature(
  tile: number,
  body: Base,
  habits: Partial<Species> & Pick<Species, 'gait'>,
  wants: readonly Want[] = [],
): Definition<typeof CREATURE_FIELDS> {
  return define(body, {
    tile,
    behaviour: 'creature',
    fields: CREATURE_FIELDS,
    species: { ...DEFAULT_SPECIES, ...habits, wants },
  });
}

export function want(does: Want['does'], within: number, ...what: string[]): Want {
  return { does, what, within, only: null };
}

export function ifWild(each: Want): Want {
  return { ...each, only: 'wild' };
}

export function ifFriendly(each: Want): Want {
  return { ...each, only: 'friendly' };
}
