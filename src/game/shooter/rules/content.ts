/** A compiled set of stages, for one difficulty. Times are ticks, angles radians, speeds px/s. */
import type { Point } from '../../core/maths.ts';
import type { Amount } from './amount.ts';
import type { Fitting, LoadKind, Rig } from './tow/rig.ts';

/** The hitbox radius of each bullet look. */
export const BULLET_RADII = {
  pellet: 6,
  orb: 12,
  needle: 4,
  shard: 5,
  seed: 5,
  star: 7,
  bead: 9,
  shell: 14,
  torpedo: 7,
  bolt: 8,
  lance: 9,
  missile: 9,
  pin: 7,
  rail: 22,
  wave: 20,
  mote: 8,
  ram: 16,
} as const;
export type BulletLook = keyof typeof BULLET_RADII;

/** Explosion types. Each also damages other enemies within `reach` (splash damage). */
export const EXPLOSIONS = {
  spark: { reach: 0, clearsBullets: false },
  blast: { reach: 70, clearsBullets: false },
  shockwave: { reach: 170, clearsBullets: true },
} as const;
export type Explosion = keyof typeof EXPLOSIONS;

export const PICKUPS = ['gem', 'power', 'repair', 'ammo', 'bomb'] as const;
export type PickupKind = (typeof PICKUPS)[number];

export type Coordinate = number | 'here' | 'ship' | 'random';

/** A change of a bullet's heading, spread over the `ticks` from age `after`. */
export interface TimedTurn {
  readonly after: number;
  readonly ticks: number;
  /** The heading that it ends on. If null, it turns `by` an angle. */
  readonly to: number | 'ship' | null;
  readonly by: number;
}

/** What a bullet does beyond flying straight. */
export interface Flight {
  /** Turn rates in radians per second: towards a target, and constant. */
  readonly homing: number;
  readonly curve: number;
  /** Its speed changes by `acceleration` px/s² until it is `finalSpeed`. */
  readonly acceleration: number;
  readonly finalSpeed: number;
  /** px/s², downwards. */
  readonly fall: number;
  /** The fraction of the wind's velocity that is added to its own. */
  readonly drift: number;
  /** Whether it bounces, once, off a side of the field. */
  readonly bounces: boolean;
  /** At age `after` it is replaced by a volley of each of `into`, which are its owner's weapons. */
  readonly split: { readonly after: number; readonly into: readonly string[] } | null;
  /** It fires these weapons as it flies, `every` so many ticks. */
  readonly sheds: { readonly every: number; readonly fire: readonly string[] } | null;
  readonly turns: readonly TimedTurn[];
}

export interface Laser {
  /** Ticks as a harmless warning line, and then ticks of doing damage. */
  readonly warn: number;
  readonly burn: number;
  readonly width: number;
  readonly length: number;
  /** Radians per second, while it does damage. */
  readonly sweep: number;
}

export interface Weapon {
  readonly name: string;
  /** Its index in the weapon table, by which bullets refer to it. */
  readonly index: number;
  /** The kind of enemy or ship that has it. */
  readonly owner: string;
  readonly look: BulletLook;
  readonly radius: number;
  readonly explosion: Explosion;
  readonly damage: number;
  readonly speed: Amount;
  /** A fixed angle; the nearest `ship`; `along` the heading of whatever fires; or the aim that its routine has `held`. */
  readonly aim: number | 'ship' | 'along' | 'held';
  /** Added to the aim. */
  readonly offset: number;
  /** The number of bullets in the fan, and the angle between neighbours. */
  readonly count: number;
  readonly gap: number;
  /** The number of bullets omitted, in the middle of a fan or at a wall's opening. */
  readonly hole: number;
  /** If the bullets form a wall across the field: the x of the opening in each volley, repeating. */
  readonly wall: readonly Coordinate[] | null;
  /** Copies of the fan, each `faster` than the last. */
  readonly rows: number;
  readonly faster: number;
  /** Added to the aim with each volley. */
  readonly spin: number;
  /** The aim oscillates with this amplitude, and a period of `swingVolleys` volleys. */
  readonly swing: number;
  readonly swingVolleys: number;
  /** The maximum random aim error of a volley, and of each bullet in it. */
  readonly scatter: number;
  readonly jitter: number;
  readonly muzzles: readonly Point[];
  /** Bullets spawn this far from the muzzle, along their direction. */
  readonly barrel: number;
  /** Ticks between volleys during auto-fire. */
  readonly every: Amount;
  readonly life: number;
  readonly pierces: boolean;
  /** Whether a ship's bullet stuns what it hits. */
  readonly stuns: boolean;
  readonly flight: Flight | null;
  readonly laser: Laser | null;
}

/** One member of a formation. */
export interface Member {
  /** Null for a random light enemy. */
  readonly enemy: string | null;
  /** Offsets from the call's position and tick. */
  readonly x: number;
  readonly y: number;
  readonly delay: number;
  readonly heading: number;
}

export interface Call {
  readonly members: readonly Member[];
  /** A null x is random. A null y is just above the top of the field. */
  readonly x: number | 'ship' | null;
  readonly y: number | null;
  /** An offset from the calling enemy, used in place of `x` and `y`. */
  readonly from: Point | null;
  readonly routine: string | null;
  /** 1 as written, -1 mirrored left to right. Each entry is a whole copy of the formation. */
  readonly sides: readonly number[];
  /** Dropped by the formation's last enemy. */
  readonly drop: PickupKind | null;
  /** Added to each member's own. */
  readonly plating: number;
}

export const READINGS = [
  'x',
  'y',
  'health',
  'age',
  'ship-x',
  'ship-y',
  'distance',
  'random',
  'parts',
  'phase',
  'difficulty',
] as const;
export type Reading = (typeof READINGS)[number];

export interface Test {
  readonly left: Reading | number;
  readonly below: Reading | number;
}

export type Step =
  | { readonly do: 'speed'; readonly speed: Amount }
  | { readonly do: 'head'; readonly angle: Amount | 'ship' }
  | { readonly do: 'aim'; readonly angle: Amount | 'ship' }
  | { readonly do: 'dive'; readonly isDiving: boolean }
  | { readonly do: 'dark'; readonly dark: number }
  | { readonly do: 'turn'; readonly rate: Amount }
  | { readonly do: 'chase'; readonly rate: number }
  | { readonly do: 'to'; readonly x: Coordinate; readonly y: Coordinate }
  | { readonly do: 'by'; readonly x: number; readonly y: number }
  | { readonly do: 'home' }
  | { readonly do: 'path'; readonly points: readonly Point[] }
  | { readonly do: 'pull'; readonly speed: number }
  | { readonly do: 'wind'; readonly wind: Point }
  | { readonly do: 'auto'; readonly weapons: readonly string[] }
  | { readonly do: 'fire'; readonly weapon: string }
  | { readonly do: 'call'; readonly call: Call }
  /** Stops and shows a warning line, before a charge. */
  | { readonly do: 'warn'; readonly ticks: number }
  | { readonly do: 'wait'; readonly seconds: Amount }
  | { readonly do: 'arrive' }
  | { readonly do: 'die' }
  /** Continues if the test is true, and otherwise jumps to `step`. */
  | { readonly do: 'test'; readonly test: Test; readonly step: number }
  /** Starts a repeat, or jumps to `step` if `times` is 0. `depth` selects the counter, since repeats can nest. */
  | { readonly do: 'count'; readonly depth: number; readonly times: number; readonly step: number }
  | { readonly do: 'loop'; readonly depth: number; readonly step: number }
  | { readonly do: 'jump'; readonly routine: string; readonly step: number };

export const MAX_REPEAT_DEPTH = 4;
/** The routine of an enemy that has none. */
export const IDLE = '';

export interface Phase {
  /** The phase starts when the enemy's health fraction falls below this. */
  readonly below: number;
  readonly routine: string;
  /** Whether the parts that have been shot off come back. */
  readonly regrows: boolean;
}

/** Where a part sits on its hull. */
export interface Mount extends Point {
  readonly enemy: string;
  readonly side: number;
  /** Radians per second about the hull's centre. */
  readonly orbit: number;
  /** If set, the part follows in its hull's track, this many pixels behind it, and `x` and `y` are unused. */
  readonly behind: number | null;
}

export interface EnemyKind {
  readonly name: string;
  readonly look: string;
  /** Set only for a boss or midboss. It is shown above the health bar. */
  readonly title: string | null;
  readonly isMidboss: boolean;
  /** The track that plays while the enemy is alive. */
  readonly music: string | null;
  readonly health: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** All of a `wall` hurts, but only the core of `air`. A `deck` is harmless, and so is `ground`, which scrolls. */
  readonly body: 'air' | 'ground' | 'wall' | 'deck';
  /** Whether shots and loads pass over it. */
  readonly isLow: boolean;
  /** Radians per second at which its body, parts and muzzles swing round to its heading. 0 if they never do. */
  readonly turns: number;
  /** How long a part that it regrows takes to become harmful. */
  readonly growsFor: number;
  /** Whether it stays on the field, once it has come onto it. */
  readonly isConfined: boolean;
  /** Armour that has to be broken before it takes damage. It returns with each phase. */
  readonly plating: number;
  /** For a part: the fraction of its damage that its hull takes too. */
  readonly shares: number;
  /** What it becomes on the tow line. */
  readonly load: LoadKind | null;
  /** The longest that a phase lasts. Infinity for no limit, as with the next two. */
  readonly limit: number;
  /** How long a ship may keep still before it is shelled. */
  readonly patience: number;
  /** How many of the enemies that it and its parts call are worth points. */
  readonly paidCalls: number;
  /** Whether it blocks shots and takes no damage. */
  readonly isArmoured: boolean;
  /** The fraction of the wind's velocity that is added to its own. */
  readonly drift: number;
  readonly score: number;
  readonly gems: number;
  readonly weapons: readonly Weapon[];
  /** A part has one routine for each phase of its hull. The last is reused for any later phases. */
  readonly routines: readonly string[];
  readonly phases: readonly Phase[];
  readonly mounts: readonly Mount[];
  /** The weapons that it fires, and the enemies that it spawns, when destroyed. */
  readonly burst: readonly string[];
  readonly spill: Call | null;
}

/** Every bomb first clears all enemy bullets. `shape` is the area that it then damages and keeps clear. */
export interface Bomb {
  readonly name: string;
  readonly shape: 'field' | 'column' | 'bubble';
  /** The column's half-width, or the bubble's radius. */
  readonly reach: number;
  readonly ticks: number;
  /** Damage per tick. */
  readonly damage: number;
}

export interface ShipKind {
  readonly about: string;
  readonly speed: number;
  readonly hull: number;
  readonly reload: number;
  /** The guns at each level of power. */
  readonly shot: readonly (readonly Weapon[])[];
  readonly focusedShot: readonly (readonly Weapon[])[];
  readonly special: Weapon;
  readonly bomb: Bomb;
}

export type Handling = 'normal' | 'heavy';

export const MAX_POWER = 5;

/** One timeline entry. A null field changes nothing. */
export interface Cue {
  readonly tick: number;
  readonly call: Call | null;
  readonly keep: number | null;
  readonly wind: Point | null;
  readonly gravity: Point | null;
  readonly handling: Handling | null;
  readonly scroll: number | null;
  readonly dark: number | null;
  readonly fog: number | null;
  readonly roll: number | null;
  readonly landmark: string | null;
  /** Names a spot at which practice can start. */
  readonly checkpoint: string | null;
  readonly say: Speech | null;
  /** Stops the stage's clock until no boss, or no enemy at all, is left. */
  readonly await: 'boss' | 'clear' | null;
  readonly end: boolean;
}

export interface Stage {
  /** Its file's name, without the folder. */
  readonly id: string;
  readonly name: string;
  readonly scenery: string;
  readonly panels: readonly string[];
  readonly music: string;
  readonly scroll: number;
  /** The minimum power of a ship that starts in this stage. Counted from 0. */
  readonly power: number;
  /** From 1, for easy, to 4. It may be above the run's. */
  readonly difficulty: number;
  /** Scales the speed of enemy bullets. */
  readonly tempo: number;
  /** If true, only what a load destroys drops gems, and they count as salvage. */
  readonly paysSalvage: boolean;
  readonly timeline: readonly Cue[];
  readonly enemies: Readonly<Record<string, EnemyKind>>;
  readonly lightEnemies: readonly string[];
  readonly routines: Readonly<Record<string, readonly Step[]>>;
  readonly weapons: readonly Weapon[];
}

export interface ShooterContent {
  /** From 1, for easy, to 4. */
  readonly difficulty: number;
  /** Ticks that an enemy may stay out of reach before it despawns: `idle` once it has stopped for good, else `busy`. */
  readonly strays: { readonly idle: number; readonly busy: number };
  readonly stages: readonly Stage[];
  readonly ships: Readonly<Record<string, ShipKind>>;
  readonly shipWeapons: readonly Weapon[];
  /** Null if the ships have no tow line. */
  readonly rig: Rig | null;
  /** In the hangar's order, by which a purchase names one. */
  readonly fittings: readonly Fitting[];
}

export interface Speech {
  readonly voice: string;
  /** Whether the speaker is someone other than the default voice. */
  readonly isStranger: boolean;
  readonly text: string;
}
