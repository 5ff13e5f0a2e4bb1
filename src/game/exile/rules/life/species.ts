/** Every creature and machine that moves by itself: how it gets about, and what it wants. */
import type { ThingType } from '../things/kinds.ts';
import type { WeaponName } from '../weapons/ammo.ts';

export type Gait = 'fly' | 'walk' | 'hop' | 'swim' | 'drift' | 'rooted';

/** A type of thing, or all things of some sort. */
export type Quarry =
  ThingType | 'light' | 'fire' | 'warmth' | 'wood' | 'trinket' | 'cargo' | 'morsel' | 'loose';

export interface Want {
  readonly does: 'flees' | 'eats' | 'bites' | 'steals' | 'follows' | 'shoots' | 'charges' | 'bursts';
  readonly what: readonly Quarry[];
  /** In tiles. It flees a light only within that light's own reach. */
  readonly within: number;
}

export interface Species {
  readonly gait: Gait;
  /** Tiles/s when it wants something, and tiles/s². */
  readonly speed: number;
  readonly agility: number;
  /** How far it strays from home when it wants nothing. */
  readonly roams: number;
  /** Whether it goes back home, or else makes its home wherever it was last led. */
  readonly isHomebound: boolean;
  /** The strongest first. */
  readonly wants: readonly Want[];
  /** How near it must be to bite, eat or take something. */
  readonly reach: number;
  /** `shove` is the speed that it gives the suit. */
  readonly bite: { readonly damage: number; readonly shove: number; readonly seconds: number };
  readonly ammo: WeaponName | null;
  /** Seconds that it sleeps after a meal. */
  readonly nap: number;
  /** It puts what it has taken down at home, instead of keeping it. */
  readonly delivers: boolean;
  readonly isAlight: boolean;
}

const FLIER: Species = {
  gait: 'fly',
  speed: 4,
  agility: 14,
  roams: 2,
  isHomebound: true,
  wants: [],
  reach: 0.2,
  bite: { damage: 0, shove: 0, seconds: 1.2 },
  ammo: null,
  nap: 0,
  delivers: false,
  isAlight: false,
};
/** Agile enough to climb a slope. */
const WALKER: Species = { ...FLIER, gait: 'walk', agility: 20 };
const SWIMMER: Species = { ...FLIER, gait: 'swim', agility: 24 };

const TABLE = {
  glimmer: {
    ...FLIER,
    speed: 4.5,
    roams: 1.5,
    isHomebound: false,
    wants: [{ does: 'follows', what: ['light'], within: 9 }],
  },
  lummox: {
    ...WALKER,
    speed: 2.8,
    roams: 0.4,
    isHomebound: false,
    nap: 10,
    wants: [
      { does: 'flees', what: ['fire'], within: 4 },
      { does: 'eats', what: ['fruit'], within: 9 },
    ],
  },
  filch: {
    ...WALKER,
    gait: 'hop',
    speed: 4.5,
    roams: 1,
    reach: 0.35,
    nap: 10,
    wants: [
      { does: 'eats', what: ['fruit'], within: 11 },
      { does: 'steals', what: ['trinket'], within: 9 },
      { does: 'flees', what: ['player'], within: 3 },
    ],
  },
  snapjaw: {
    ...FLIER,
    gait: 'rooted',
    reach: 0.9,
    nap: 14,
    bite: { damage: 14, shove: 12, seconds: 0.7 },
    wants: [
      { does: 'eats', what: ['morsel'], within: 4 },
      { does: 'bites', what: ['player'], within: 4 },
    ],
  },
  bullhead: {
    ...WALKER,
    speed: 11,
    agility: 30,
    roams: 1,
    bite: { damage: 22, shove: 11, seconds: 2 },
    wants: [{ does: 'charges', what: ['player', 'tuppence', 'bullhead'], within: 11 }],
  },
  bloat: { ...FLIER, gait: 'drift' },
  stinger: {
    ...FLIER,
    speed: 7.5,
    agility: 26,
    roams: 1.5,
    bite: { damage: 11, shove: 7, seconds: 0.8 },
    wants: [
      { does: 'flees', what: ['fire'], within: 4.5 },
      { does: 'bites', what: ['player', 'lummox', 'sentry'], within: 6 },
    ],
  },
  gulper: {
    ...FLIER,
    speed: 8,
    agility: 20,
    reach: 0.45,
    isHomebound: false,
    wants: [
      { does: 'eats', what: ['stinger'], within: 9 },
      { does: 'eats', what: ['glimmer'], within: 8 },
      { does: 'follows', what: ['fruit'], within: 10 },
    ],
  },
  darter: {
    ...SWIMMER,
    speed: 6,
    roams: 1,
    wants: [
      { does: 'flees', what: ['player', 'lamprey'], within: 4 },
      { does: 'eats', what: ['fruit'], within: 8 },
    ],
  },
  lamprey: {
    ...SWIMMER,
    speed: 6.5,
    roams: 3,
    nap: 24,
    bite: { damage: 26, shove: 9, seconds: 1 },
    wants: [
      { does: 'eats', what: ['darter'], within: 9 },
      { does: 'bites', what: ['player'], within: 9 },
    ],
  },
  cinder: {
    ...WALKER,
    speed: 3,
    roams: 1,
    isHomebound: false,
    isAlight: true,
    wants: [{ does: 'follows', what: ['wood'], within: 7 }],
  },
  shade: {
    ...FLIER,
    speed: 9,
    agility: 22,
    bite: { damage: 30, shove: 13, seconds: 0.9 },
    wants: [
      { does: 'flees', what: ['light'], within: 9 },
      { does: 'bites', what: ['player'], within: 8 },
    ],
  },
  matriarch: {
    ...FLIER,
    speed: 3.6,
    agility: 9,
    bite: { damage: 28, shove: 13, seconds: 1.5 },
    wants: [{ does: 'bites', what: ['tuppence', 'player'], within: 15 }],
  },

  sentry: {
    ...FLIER,
    speed: 2.5,
    roams: 3,
    ammo: 'blaster',
    wants: [{ does: 'shoots', what: ['tuppence', 'player', 'filch', 'stinger', 'cinder'], within: 8 }],
  },
  porter: {
    ...WALKER,
    speed: 3.6,
    roams: 0,
    delivers: true,
    reach: 0.3,
    wants: [{ does: 'steals', what: ['cargo'], within: 14 }],
  },
  snuffer: {
    ...FLIER,
    speed: 4.5,
    roams: 1,
    ammo: 'frost',
    wants: [{ does: 'shoots', what: ['fire'], within: 11 }],
  },
  tick: {
    ...WALKER,
    speed: 5,
    roams: 1,
    reach: 0.6,
    wants: [{ does: 'bursts', what: ['fire', 'tuppence', 'warmth'], within: 8 }],
  },
  blower: {
    ...FLIER,
    speed: 2,
    roams: 0.5,
    ammo: 'pusher',
    wants: [{ does: 'shoots', what: ['tuppence', 'player', 'loose'], within: 7 }],
  },
  evictor: {
    ...WALKER,
    speed: 2.4,
    ammo: 'shell',
    isHomebound: false,
    wants: [{ does: 'shoots', what: ['tuppence', 'player'], within: 17 }],
  },
  landlord: {
    ...FLIER,
    gait: 'rooted',
    ammo: 'seeker',
    wants: [{ does: 'shoots', what: ['fire', 'tuppence', 'player'], within: 16 }],
  },
} satisfies Record<string, Species>;

export type SpeciesName = keyof typeof TABLE;
export const SPECIES: Record<SpeciesName, Species> = TABLE;

export function isSpecies(type: string): type is SpeciesName {
  return Object.hasOwn(SPECIES, type);
}
