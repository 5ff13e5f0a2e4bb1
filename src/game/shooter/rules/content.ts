/** A compiled set of stages, for one difficulty. Times are ticks, angles radians, speeds px/s. */
import type { Point } from '../../core/maths.ts';

/** Each look of bullet, with the radius in which it hits. */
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

/** How a bullet goes off. Within `reach` it also hurts enemies that it did not strike. */
export const EXPLOSIONS = {
  spark: { reach: 0, clearsBullets: false },
  blast: { reach: 70, clearsBullets: false },
  shockwave: { reach: 170, clearsBullets: true },
} as const;
export type Explosion = keyof typeof EXPLOSIONS;

export const PICKUPS = ['gem', 'power', 'repair', 'ammo', 'bomb'] as const;
export type PickupKind = (typeof PICKUPS)[number];

export type Coordinate = number | 'here' | 'ship' | 'random';

/** What a bullet does beyond flying straight. */
export interface Flight {
  /** Radians a second that it turns: towards a target, and by itself. */
  readonly homing: number;
  readonly curve: number;
  /** Its speed changes by `acceleration` px/s² until it is `finalSpeed`. */
  readonly acceleration: number;
  readonly finalSpeed: number;
  /** px/s², downwards. */
  readonly fall: number;
  /** The share of the wind that carries it. */
  readonly drift: number;
  /** Once, off a side of the field. */
  readonly bounces: boolean;
  /** At this age it gives way to a volley of another of its owner's weapons. */
  readonly split: { readonly after: number; readonly into: string } | null;
}

export interface Laser {
  /** It is a harmless line at first, and then burns. */
  readonly warn: number;
  readonly burn: number;
  readonly width: number;
  readonly length: number;
  /** Radians a second, while it burns. */
  readonly sweep: number;
}

export interface Weapon {
  readonly name: string;
  /** Its place in the table that bullets refer to it by. */
  readonly index: number;
  /** The kind of enemy or ship that has it. */
  readonly owner: string;
  readonly look: BulletLook;
  readonly radius: number;
  readonly explosion: Explosion;
  readonly damage: number;
  readonly speed: number;
  /** A fixed direction; at the nearest ship; or the way that the enemy, or the bullet that splits, is going. */
  readonly aim: number | 'ship' | 'along';
  /** Bullets side by side, and the angle from each to the next. */
  readonly count: number;
  readonly gap: number;
  /** So many of them are left out, in the middle of a fan or at a wall's opening. */
  readonly hole: number;
  /** Where the opening is in each volley in turn, if the bullets form a wall across the field. */
  readonly wall: readonly Coordinate[] | null;
  /** Copies of the fan, each `faster` than the last. */
  readonly rows: number;
  readonly faster: number;
  /** Added to the aim with each volley. */
  readonly spin: number;
  /** The aim goes this far to each side, and back, in `swingVolleys` volleys. */
  readonly swing: number;
  readonly swingVolleys: number;
  /** The most that a volley strays by chance. */
  readonly scatter: number;
  readonly muzzles: readonly Point[];
  /** Bullets start this far along their way from the muzzle. */
  readonly barrel: number;
  /** Ticks between volleys, while it fires by itself. */
  readonly every: number;
  readonly life: number;
  readonly pierces: boolean;
  readonly flight: Flight | null;
  readonly laser: Laser | null;
}

/** One member of a formation. */
export interface Member {
  /** Null for a light enemy that chance picks. */
  readonly enemy: string | null;
  /** From the call's own place and tick. */
  readonly x: number;
  readonly y: number;
  readonly delay: number;
  readonly heading: number;
}

export interface Call {
  readonly members: readonly Member[];
  /** Null for any x, and for just above the top. */
  readonly x: number | 'ship' | null;
  readonly y: number | null;
  /** Measured from the enemy that calls, in place of `x` and `y`. */
  readonly from: Point | null;
  readonly routine: string | null;
  /** 1 as written, -1 mirrored left to right. Each entry is a whole copy of the formation. */
  readonly sides: readonly number[];
  /** Carried by the formation's last enemy. */
  readonly drop: PickupKind | null;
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
  | { readonly do: 'speed'; readonly speed: number }
  | { readonly do: 'head'; readonly angle: number | 'ship' }
  | { readonly do: 'turn'; readonly rate: number }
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
  /** Stands still and shows its line, before a charge. */
  | { readonly do: 'warn'; readonly ticks: number }
  | { readonly do: 'wait'; readonly ticks: number }
  | { readonly do: 'arrive' }
  | { readonly do: 'die' }
  /** Goes on if the test holds, and otherwise skips to `step`. */
  | { readonly do: 'test'; readonly test: Test; readonly step: number }
  /** `depth` tells the counters of nested repeats apart. */
  /** With no `times`, goes on from `step`. */
  | { readonly do: 'count'; readonly depth: number; readonly times: number; readonly step: number }
  | { readonly do: 'loop'; readonly depth: number; readonly step: number }
  | { readonly do: 'jump'; readonly routine: string; readonly step: number };

export const DEEPEST_REPEAT = 4;
/** The routine of an enemy that has none. */
export const IDLE = '';

export interface Phase {
  /** Starts when the enemy's share of health falls below this. */
  readonly below: number;
  readonly routine: string;
  /** Whether the parts that have been shot off come back. */
  readonly regrows: boolean;
}

/** Where a part sits on its hull. */
export interface Mount extends Point {
  readonly enemy: string;
  readonly side: number;
  /** Radians a second about the hull's centre. */
  readonly orbit: number;
}

export interface EnemyKind {
  readonly name: string;
  readonly look: string;
  /** A boss or midboss has a title, which stands over its health bar. */
  readonly title: string | null;
  /** It plays while the enemy lives. */
  readonly music: string | null;
  readonly health: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** `ground` moves with the scenery and is flown over. All of a `wall` hurts. Only the core of the rest does. */
  readonly body: 'air' | 'ground' | 'wall';
  /** It stops shots and takes no harm. */
  readonly isArmoured: boolean;
  /** The share of the wind that carries it. */
  readonly drift: number;
  readonly score: number;
  readonly gems: number;
  readonly weapons: readonly Weapon[];
  /** A part has one for each phase of its hull, the last serving for any further ones. */
  readonly routines: readonly string[];
  readonly phases: readonly Phase[];
  readonly mounts: readonly Mount[];
  /** What it fires and calls as it is destroyed. */
  readonly burst: readonly string[];
  readonly spill: Call | null;
}

/** Every bomb clears the field of bullets. Its `shape` then says what it goes on to hurt and to keep clear. */
export interface Bomb {
  readonly name: string;
  readonly shape: 'field' | 'column' | 'bubble';
  /** The column's half-width, or the bubble's radius. */
  readonly reach: number;
  readonly ticks: number;
  /** In each of those ticks. */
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

/** One timeline entry. Whatever it leaves alone is null. */
export const MOST_POWER = 5;

export interface Cue {
  readonly tick: number;
  readonly call: Call | null;
  readonly keep: number | null;
  readonly wind: Point | null;
  readonly gravity: Point | null;
  readonly handling: Handling | null;
  readonly scroll: number | null;
  readonly landmark: string | null;
  /** Names a spot at which practice can start. */
  readonly checkpoint: string | null;
  readonly say: { readonly voice: string; readonly text: string } | null;
  /** Stops the stage's clock until no boss, or no enemy at all, is left. */
  readonly await: 'boss' | 'clear' | null;
  readonly end: boolean;
}

export interface Stage {
  readonly name: string;
  readonly scenery: string;
  readonly panels: readonly string[];
  readonly music: string;
  readonly scroll: number;
  /** A ship that starts here, or continues here, has at least this much. Counted from 0. */
  readonly power: number;
  readonly timeline: readonly Cue[];
  readonly enemies: Readonly<Record<string, EnemyKind>>;
  readonly lightEnemies: readonly string[];
  readonly routines: Readonly<Record<string, readonly Step[]>>;
  readonly weapons: readonly Weapon[];
}

export interface ShooterContent {
  /** From 1, for easy, to 4. */
  readonly difficulty: number;
  readonly stages: readonly Stage[];
  readonly ships: Readonly<Record<string, ShipKind>>;
  readonly shipWeapons: readonly Weapon[];
}
