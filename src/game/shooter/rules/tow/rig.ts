/** The tow line's tuning, and the fittings that change it. Lengths are pixels, and speeds px/s. */
import type { Weapon } from '../content.ts';
import type { ReadonlyWorld } from '../world.ts';

export const WEIGHTS = ['light', 'medium', 'heavy'] as const;
export type Weight = (typeof WEIGHTS)[number];

/** A `mine` explodes, a `mirror` turns lasers, and a `gun` keeps firing. */
export const LOAD_EFFECTS = ['mine', 'mirror', 'gun'] as const;

export interface LoadKind {
  readonly weight: Weight;
  readonly is: (typeof LOAD_EFFECTS)[number] | null;
  /** If true it is caught while it lives, and leaves no wreck. */
  readonly isCaughtAlive: boolean;
}

export interface WeightClass {
  readonly radius: number;
  readonly line: number;
  /** The winch's acceleration in px/s², and the speed at which it stops driving. */
  readonly motor: number;
  readonly top: number;
  /** The punishment that a load takes before it breaks. A bullet costs 1. */
  readonly wear: number;
  /** Damage when whirled at its top speed, and when thrown at 1,000 px/s. */
  readonly strike: number;
  readonly throw: number;
}

export interface Rig {
  /** How far the line catches. */
  readonly reach: number;
  readonly weights: Readonly<Record<Weight, WeightClass>>;
  /** What a towed gun fires, and what a mirror finish turns a bullet into. */
  readonly gun: Weapon;
}

/** What a fitting can scale. */
export type Scalable = 'reach' | Exclude<keyof WeightClass, 'radius'>;

/** A thrown load `explodes`, `returns` or `skips` to a second target. Any load `reflects`. The ship `presses` its own. */
export const TRAITS = ['explodes', 'returns', 'skips', 'reflects', 'presses'] as const;
export type Trait = (typeof TRAITS)[number];

export interface Fitting {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly price: number;
  /** They fire along with the ship's own, each at its own rate. */
  readonly guns: readonly Weapon[];
  readonly scales: Readonly<Partial<Record<Scalable, number>>>;
  readonly trait: Trait | null;
}

export function rigOf({ content: { rig } }: ReadonlyWorld): Rig {
  if (!rig) throw new Error('Only content with a tow line has loads');
  return rig;
}

export function scaleOf({ content, fitted }: ReadonlyWorld, what: Scalable): number {
  let scale = 1;
  for (const index of fitted) scale *= content.fittings[index].scales[what] ?? 1;
  return scale;
}

/** One figure of a weight class, with the fittings applied. */
export function ratingOf(
  world: ReadonlyWorld,
  { weight }: { readonly weight: Weight },
  what: Exclude<Scalable, 'reach'>,
): number {
  return rigOf(world).weights[weight][what] * scaleOf(world, what);
}

export function radiusOf(world: ReadonlyWorld, { weight }: { readonly weight: Weight }): number {
  return rigOf(world).weights[weight].radius;
}

export function hasTrait({ content, fitted }: ReadonlyWorld, trait: Trait): boolean {
  return fitted.some((index) => content.fittings[index].trait === trait);
}
