/** A compiled set of stages, for one difficulty. Times are ticks, angles radians, speeds px/s. */
import type { Point } from '../../core/maths.ts';

/** A bullet stores its look as an index into this table, so new rows go at the end. */
export const BULLET_LOOKS = [
  { name: 'pellet', radius: 6 },
  { name: 'orb', radius: 12 },
  { name: 'needle', radius: 4 },
  { name: 'shard', radius: 5 },
  { name: 'bolt', radius: 8 },
  { name: 'lance', radius: 9 },
  { name: 'missile', radius: 9 },
] as const;

/** How a bullet goes off. Within `reach` it also hurts enemies that it did not strike. */
export const EXPLOSIONS = [
  { name: 'spark', reach: 0 },
  { name: 'blast', reach: 70 },
] as const;

export const PICKUPS = ['gem', 'power', 'repair', 'ammo', 'bomb'] as const;
export type PickupKind = (typeof PICKUPS)[number];

export interface Weapon {
  readonly name: string;
  readonly look: number;
  readonly explosion: number;
  readonly damage: number;
  readonly speed: number;
  /** A fixed direction, or null to aim at the nearest ship. */
  readonly aim: number | null;
  /** Bullets side by side, and the angle from each to the next. */
  readonly count: number;
  readonly gap: number;
  /** Copies of the fan, each `faster` than the last. */
  readonly rows: number;
  readonly faster: number;
  /** Added to the aim with each volley. */
  readonly spin: number;
  /** The most that a volley strays by chance. */
  readonly scatter: number;
  /** Radians a second that the bullets turn towards a target. */
  readonly homing: number;
  readonly muzzles: readonly Point[];
}

export interface Call {
  /** Null where chance decides: a light enemy, and any x. */
  readonly enemy: string | null;
  readonly x: number | null;
  /** Null for just above the top. */
  readonly y: number | null;
  readonly routine: string | null;
  /** 1 as written, -1 mirrored left to right. Each entry is a whole copy of the formation. */
  readonly sides: readonly number[];
  readonly count: number;
  readonly every: number;
  readonly offset: Point;
  /** Carried by the formation's last enemy. */
  readonly drop: PickupKind | null;
}

export const READINGS = ['x', 'y', 'health', 'age', 'ship-x', 'ship-y', 'distance', 'random'] as const;
export type Reading = (typeof READINGS)[number];

export interface Test {
  readonly left: Reading | number;
  readonly below: Reading | number;
}

export type Coordinate = number | 'here' | 'ship' | 'random';

export type Step =
  | { readonly do: 'speed'; readonly speed: number }
  | { readonly do: 'head'; readonly angle: number | null }
  | { readonly do: 'turn'; readonly rate: number }
  | { readonly do: 'to'; readonly x: Coordinate; readonly y: Coordinate }
  | { readonly do: 'by'; readonly x: number; readonly y: number }
  | { readonly do: 'fire'; readonly weapon: string }
  | { readonly do: 'call'; readonly call: Call }
  | { readonly do: 'wait'; readonly ticks: number }
  | { readonly do: 'arrive' }
  /** Goes on if the test holds, and otherwise skips to `step`. */
  | { readonly do: 'test'; readonly test: Test; readonly step: number }
  /** `depth` tells the counters of nested repeats apart. */
  | { readonly do: 'count'; readonly depth: number; readonly times: number }
  | { readonly do: 'loop'; readonly depth: number; readonly step: number }
  | { readonly do: 'jump'; readonly routine: string; readonly step: number };

export const DEEPEST_REPEAT = 4;

export interface Phase {
  /** Starts when the enemy's share of health falls below this. */
  readonly below: number;
  readonly routine: string;
}

export interface EnemyKind {
  readonly name: string;
  readonly look: string;
  /** A boss has a title, which stands over its health bar. */
  readonly title: string | null;
  readonly health: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly score: number;
  readonly gems: number;
  readonly weapons: readonly Weapon[];
  readonly routine: string;
  readonly phases: readonly Phase[];
}

export interface ShipKind {
  readonly speed: number;
  readonly hull: number;
  /** The guns at each level of power. */
  readonly shot: readonly (readonly Weapon[])[];
  readonly focusedShot: readonly (readonly Weapon[])[];
  readonly special: Weapon;
}

export type Handling = 'normal' | 'heavy';

/** One timeline entry. Whatever it leaves alone is null. */
export interface Cue {
  readonly tick: number;
  readonly call: Call | null;
  readonly keep: number | null;
  readonly wind: Point | null;
  readonly gravity: Point | null;
  readonly handling: Handling | null;
  readonly say: string | null;
  /** Stops the stage's clock until no boss, or no enemy at all, is left. */
  readonly await: 'boss' | 'clear' | null;
  readonly end: boolean;
}

export interface Stage {
  readonly name: string;
  readonly panels: readonly string[];
  readonly scroll: number;
  readonly timeline: readonly Cue[];
  readonly enemies: Readonly<Record<string, EnemyKind>>;
  readonly lightEnemies: readonly string[];
  readonly routines: Readonly<Record<string, readonly Step[]>>;
}

export interface ShooterContent {
  readonly stages: readonly Stage[];
  readonly ships: Readonly<Record<string, ShipKind>>;
}
