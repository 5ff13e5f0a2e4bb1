import type { Box } from '../../core/grid.ts';
import { actionBits } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import type { ViewOf, World } from '../../core/mode.ts';
import type { Random } from '../../core/random.ts';
import { BoxIndex } from './bullets/box-index.ts';
import type { BulletPool } from './bullets/bullet-pool.ts';
import type { EnemyKind, Handling, PickupKind, ShipKind, ShooterContent, Speech, Stage } from './content.ts';
import type { ShooterEvent } from './events.ts';

/** The actions used during flight. */
export const FLIGHT_ACTIONS = ['fire', 'focus', 'special', 'bomb'] as const;
/** `join` adds a second player between stages, with the ship that `Input.slot` selects. */
export const ACTIONS = [...FLIGHT_ACTIONS, 'join', 'continue'] as const;
export const ACTION: Record<(typeof ACTIONS)[number], number> = actionBits(ACTIONS);

/** A ship's movement state, kept separate so that a pilot can simulate a move on a copy. */
export interface Motion extends Point {
  /** The ship's own velocity, excluding wind and `fall`. */
  vx: number;
  vy: number;
  /** The velocity gained from gravity. */
  fallX: number;
  fallY: number;
}

export interface Ship extends Motion {
  readonly kind: string;
  /** Where it was a tick ago. */
  lastX: number;
  lastY: number;
  /** 0 once destroyed. */
  hull: number;
  /** Counted from 0. */
  power: number;
  ammo: number;
  bombs: number;
  held: number;
  assists: number;
  /** In ticks: the cooldown of each gun, the invulnerability left, and the time left of the active bomb. */
  reload: number;
  specialReload: number;
  immunity: number;
  bombing: number;
  /** Damage that a bomb can still cancel (a deathbomb), and the ticks left to do so. */
  pendingDamage: number;
  grace: number;
}

export interface Enemy extends Point {
  readonly id: number;
  readonly kind: string;
  /** 1, or -1 if its routine is mirrored left to right. */
  readonly side: number;
  readonly drop: PickupKind | null;
  /** For a part: the id of its hull (the parent enemy), and its mount index. Otherwise 0 and -1. */
  readonly hull: number;
  readonly mount: number;
  /** Total velocity: its own, plus that of the wind, ground or hull that carries it. */
  vx: number;
  vy: number;
  ownVx: number;
  ownVy: number;
  health: number;
  age: number;
  hasBeenSeen: boolean;
  /** Consecutive ticks for which it and all its parts have been out of reach of shots, once it has been seen. */
  strayedFor: number;
  /** The tick of its last hit, for the hit flash, and the tick until which it is invulnerable. */
  hitAt: number;
  guardedUntil: number;
  /** How many phases it has begun. A part copies this from its hull. */
  phase: number;
  routine: string;
  step: number;
  /** Ticks left of the current wait, and of the warning line before a charge. */
  counter: number;
  warning: number;
  /** Iterations left of each nested repeat. */
  readonly repeats: number[];
  /** Per weapon: the volleys fired, and the ticks until its next automatic volley (0 if auto-fire is off). */
  readonly volleys: number[];
  readonly timers: number[];
  speed: number;
  heading: number;
  turn: number;
  chase: number;
  /** How fast it drags ships towards itself. */
  pull: number;
  /** It flies through the points of its path, else to its destination, else along its heading. */
  path: Point[];
  destination: Point | null;
}

/** A queued spawn: a member of a formation that is waiting for its tick. */
export interface Arrival extends Point {
  readonly tick: number;
  readonly kind: string;
  readonly routine: string;
  readonly side: number;
  readonly heading: number;
  readonly drop: PickupKind | null;
}

/** A laser beam. It moves with its owner, and ends when the owner is gone. */
export interface Beam extends Point {
  readonly owner: number;
  readonly weapon: number;
  /** From the owner's centre to its muzzle. */
  readonly offset: Point;
  readonly side: number;
  angle: number;
  age: number;
}

export interface Pickup extends Point {
  readonly kind: PickupKind;
  vx: number;
  vy: number;
  isTaken: boolean;
}

/** The stage's conditions that affect flight. */
export interface Weather {
  wind: Point;
  gravity: Point;
  handling: Handling;
  /** The scroll speed, and the target speed that it is approaching. */
  scrollSpeed: number;
  wantedScrollSpeed: number;
}

/** Statistics for one stage. */
export interface Tally {
  met: number;
  kills: number;
  grazes: number;
  hits: number;
  /** Awarded at the end of the stage. */
  killBonus: number;
  hullBonus: number;
}

export interface Progress {
  readonly stage: number;
  /** The timeline's clock, in ticks. It pauses during an `await`. */
  clock: number;
  nextCue: number;
  awaiting: 'boss' | 'clear' | null;
  keep: number;
  message: ({ readonly at: number } & Speech) | null;
  /** `at` is the scroll position at which the landmark appeared. */
  readonly landmarks: { readonly name: string; readonly at: number }[];
  readonly tally: Tally;
  readonly startedAt: number;
  /** The tick at which the stage was cleared. A rest follows, and then the next stage. */
  clearedAt: number | null;
}

/** The result of one credit. A continue starts a new one. */
export interface Credit {
  readonly score: number;
  readonly stage: number;
  readonly isAssisted: boolean;
}

export interface ShooterWorld extends World {
  readonly mode: 'shooter';
  readonly content: ShooterContent;
  readonly events: ShooterEvent[];
  readonly scratch: {
    /** The enemies that can be shot, by their index. */
    readonly targets: BoxIndex;
    readonly box: Box;
    /** Preallocated vectors, reused for each ship, hit and gun. */
    readonly current: Point;
    readonly impact: Point;
    readonly muzzle: Point;
  };
  readonly seed: number;
  readonly random: Random;
  progress: Progress;
  weather: Weather;
  /** Pixels of scenery passed in this stage. */
  scroll: number;
  score: number;
  /** Whether any assist has been on since the score was 0. */
  isAssisted: boolean;
  /** The credits that were ended by a continue. */
  readonly spentCredits: Credit[];
  /** Total kills in the earlier stages, from their tallies. */
  earlierKills: number;
  /** The graze meter (grazes minus decay), and the tick of the last graze. */
  nerve: number;
  grazedAt: number;
  nextEnemyId: number;
  readonly ships: Ship[];
  /** In order of id, so a part always comes after its hull. */
  readonly enemies: Enemy[];
  readonly arrivals: Arrival[];
  readonly beams: Beam[];
  readonly pickups: Pickup[];
  readonly shipBullets: BulletPool;
  readonly enemyBullets: BulletPool;
}

export type ReadonlyWorld = ViewOf<ShooterWorld>;

export function stageOf(world: ReadonlyWorld): Stage {
  return world.content.stages[world.progress.stage];
}

export function kindOf(world: ReadonlyWorld, enemy: { kind: string }): EnemyKind {
  return stageOf(world).enemies[enemy.kind];
}

export function shipKindOf(world: ReadonlyWorld, ship: Ship): ShipKind {
  return world.content.ships[ship.kind];
}

export function isBoss(world: ReadonlyWorld, enemy: { kind: string }): boolean {
  return kindOf(world, enemy).title !== null;
}

/** Whether the enemy can be damaged, unlike an armoured shield or wall. */
export function isTarget(world: ReadonlyWorld, enemy: { kind: string }): boolean {
  return !kindOf(world, enemy).isArmoured;
}

export function enemyBy<W extends ReadonlyWorld>(world: W, id: number): W['enemies'][number] | undefined {
  for (const enemy of world.enemies) {
    if (enemy.id === id) return enemy.health > 0 ? enemy : undefined;
  }
  return undefined;
}

/** The nearest living ship, or the first ship if none is alive. */
export function nearestShip<W extends ReadonlyWorld>(world: W, from: Point): W['ships'][number] {
  let nearest = world.ships[0];
  if (world.ships.length === 1) return nearest;
  for (const ship of world.ships) {
    const isBetter = nearest.hull <= 0 || distance(from, ship) < distance(from, nearest);
    if (ship.hull > 0 && isBetter) nearest = ship;
  }
  return nearest;
}
