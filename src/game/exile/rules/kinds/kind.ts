/** The definition of a kind of thing. The comment on each definition becomes its entry in docs/caves.md. */

import type { BehaviourName } from '../things/behaviours.ts';
import type { Blast } from '../weapons/ammo.ts';
import type { Field } from './fields.ts';
import type { Species } from './species.ts';

/** Determines a thing's debris and sounds, and whether it burns (wood) or melts (ice). */
export type Material = 'suit' | 'flesh' | 'wood' | 'metal' | 'stone' | 'ice' | 'none';

export type Trait =
  /** A wire can lead to it. */
  | 'wired'
  /** Its only function is to drive its wires. */
  | 'control'
  /** It must be touched, struck or reached, so it is useless inside rock. */
  | 'exposed'
  /** It turns unless its level says otherwise, whatever the cave's default. */
  | 'turns'
  /** It holds back flowing water. */
  | 'watertight'
  /** It works only in a cave whose water flows. */
  | 'plumbing'
  /** A piece of something broken. It is never solid. */
  | 'debris'
  /** A puzzle reset does not affect it. */
  | 'kept'
  /** By default it respawns after it is destroyed. */
  | 'returns'
  /** A damaged suit can be mended with it. */
  | 'remedy'
  /** It puts its puzzle back when it is rung. */
  | 'bell'
  /** A grab takes it before anything nearer. */
  | 'prized'
  /** Thieves steal it. */
  | 'trinket'
  /** It catches fire, as wood does. */
  | 'flammable'
  /** It can be lit, and then burns forever without taking damage. */
  | 'hearth'
  /** It blocks a passage until it is opened or destroyed. */
  | 'barrier'
  /** A hostile that is weak enough to shoot in passing. */
  | 'pest';

export interface Kind {
  /** Its id in the Tiled tileset. Maps store this, so it must never change. A level cannot place a kind without one. */
  readonly tile?: number;
  /** The level fields specific to this kind, besides the common ones. */
  readonly fields?: Readonly<Record<string, Field>>;
  readonly behaviour: BehaviourName | null;
  readonly species: Species | null;
  readonly traits: readonly Trait[];
  /** In tiles. */
  readonly width: number;
  readonly height: number;
  /** The chamfer: how much of each side is cut off at a corner. */
  readonly cut: number;
  /** If it turns, it is a circle and not a box. */
  readonly isRound: boolean;
  /** In kg. Infinity is static. */
  readonly mass: number;
  /** Relative to water: under 1 floats. */
  readonly density: number;
  readonly friction: number;
  readonly restitution: number;
  /** Per second, in still air. */
  readonly drag: number;
  /** Infinity if invulnerable. */
  readonly health: number;
  /** A hit with no more damage than this does nothing. */
  readonly armour: number;
  /** Its armour in a `sturdy` cave, if that differs. */
  readonly sturdyArmour: number | null;
  /** Whether a cave's `grade` raises its armour and health. */
  readonly isGraded: boolean;
  /** Health lost per second while burning. */
  readonly burnRate: number;
  readonly material: Material;
  readonly stopsBodies: boolean;
  readonly stopsShots: boolean;
  /** It blocks sight and blasts, as rock does. */
  readonly isOpaque: boolean;
  /** Small bodies pass through sieves. */
  readonly isSmall: boolean;
  readonly isSieve: boolean;
  /** In tiles: how far its light attracts or repels creatures. */
  readonly glow: number;
  readonly fits: 'pocket' | 'hands' | null;
  /** How much it attracts a heat seeker. A fire is 3. */
  readonly heat: number;
  readonly side: 'crew' | 'blockade' | null;
  /** Its explosion, when it is destroyed. */
  readonly blast: Blast | null;
}

/** Defaults to build a definition on. */
export type Base = Omit<Kind, 'tile' | 'fields'>;

export const FIXTURE: Base = {
  behaviour: null,
  species: null,
  traits: [],
  width: 1,
  height: 1,
  cut: 0.05,
  isRound: false,
  mass: Infinity,
  density: 3,
  friction: 0.8,
  restitution: 0,
  drag: 0,
  health: 150,
  armour: 12,
  sturdyArmour: null,
  isGraded: false,
  burnRate: 10,
  material: 'metal',
  stopsBodies: true,
  stopsShots: true,
  isOpaque: false,
  isSmall: false,
  isSieve: false,
  glow: 0,
  fits: null,
  heat: 0,
  side: null,
  blast: null,
};

export const LOOSE: Base = {
  ...FIXTURE,
  friction: 0.6,
  restitution: 0.1,
  drag: 0.01,
  armour: 0,
  fits: 'hands',
};

/** Nothing collides with a sensor. */
export const SENSOR: Base = {
  ...FIXTURE,
  health: Infinity,
  material: 'none',
  stopsBodies: false,
  stopsShots: false,
};

/** Only a mine or a barrel at close range gets through this armour. In a `sturdy` cave, neither does. */
export const BLASTPROOF: Pick<Kind, 'armour' | 'sturdyArmour'> = { armour: 200, sturdyArmour: 300 };
export const TOUGH: Pick<Kind, 'health' | 'armour' | 'sturdyArmour' | 'isGraded'> = {
  ...BLASTPROOF,
  health: 2000,
  isGraded: true,
};

/** In a `sturdy` cave no weapon harms it, even when it is frozen. */
export const STURDY: Pick<Kind, 'sturdyArmour' | 'isGraded'> = { sturdyArmour: 1000, isGraded: true };

/** Shots and bodies pass through apparatus and ornaments, but a blast can wreck them. */
export const APPARATUS: Base = { ...SENSOR, ...STURDY, material: 'metal', health: 600, armour: 200 };
export const ORNAMENT: Base = { ...APPARATUS, health: 40, armour: 15, isGraded: false };

/** A regular octagon, which approximates a circle. */
export function round(diameter: number): Pick<Kind, 'width' | 'height' | 'cut' | 'isRound'> {
  return { width: diameter, height: diameter, cut: diameter * (1 - Math.SQRT1_2), isRound: true };
}

/** A kind that keeps the static types of its fields. `SpecOf` is derived from them. */
export type Definition<Fields> = Omit<Kind, 'fields'> & { readonly fields?: Fields };

export function define<Fields extends Kind['fields'] = undefined>(
  body: Base,
  rest: Partial<Omit<Kind, 'fields'>> & { readonly fields?: Fields },
): Definition<Fields> {
  return { ...body, ...rest };
}
