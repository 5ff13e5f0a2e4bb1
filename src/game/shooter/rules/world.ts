import type { Box } from '../../core/grid.ts';
import { actionBits } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import type { ViewOf, World } from '../../core/mode.ts';
import type { Random } from '../../core/random.ts';
import { BoxIndex } from './bullets/box-index.ts';
import type { BulletPool } from './bullets/bullet-pool.ts';
import type { EnemyKind, Handling, PickupKind, ShipKind, ShooterContent, Speech, Stage } from './content.ts';
import type { ShooterEvent } from './events.ts';
import type { Load } from './tow/loads.ts';

/** Between stages, `join` adds a second player and `buy` a fitting. `Input.slot` selects the ship or the fitting. */
export const ACTIONS = ['fire', 'focus', 'special', 'bomb', 'join', 'continue', 'tow', 'buy'] as const;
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
  /** Where it has been lingering, and the tick since when. */
  readonly post: Point & { since: number };
  /** The tick from which a scrap press can make its next load. */
  pressesAt: number;
}

/** A place that an enemy has been, for the parts that follow it. */
export interface TrackPoint extends Point {
  readonly depth: number;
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
  plating: number;
  age: number;
  /** Ticks since its phase began. */
  phaseAge: number;
  /** How many enemies it and its parts have called, and whether it is itself one too many to be worth points. */
  calls: number;
  readonly isUnpaid: boolean;
  /** From 0 to 1. Deep down, it neither harms nor can be harmed. */
  depth: number;
  isDiving: boolean;
  /** The ticks until which it is stunned, and until which no load can strike it again. */
  stunnedUntil: number;
  struckUntil: number;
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
  /** For a kind that turns: its heading, eased, and the change of that in this tick. */
  facing: number;
  swung: number;
  /** The angle for weapons that fire along a held aim. */
  aim: number;
  /** Newest first. Empty unless parts follow it. */
  readonly track: TrackPoint[];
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
  readonly isUnpaid: boolean;
  readonly plating: number;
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
  /** Its laser's length, or less where a mirror turns it. */
  length: number;
  /** The id of the enemy onto which it is turned, or 0. */
  reflectedAt: number;
}

/** A shell that is on its way to where a ship has lingered. */
export interface Airburst extends Point {
  age: number;
}

export interface Pickup extends Point {
  readonly kind: PickupKind;
  /** Only for the picture, which has several pieces of salvage. */
  readonly piece: number;
  vx: number;
  vy: number;
  age: number;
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
  /** Only for the picture: darkness and fog from 0 to 1, and the scenery's spin in radians per second. */
  dark: number;
  fog: number;
  roll: number;
}

/** Statistics for one stage. */
export interface Tally {
  met: number;
  kills: number;
  grazes: number;
  hits: number;
  /** The enemies that loads destroyed, and the salvage that was picked up. */
  smashed: number;
  salvage: number;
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
    /** Preallocated vectors, reused for each ship, bullet, hit and gun. */
    readonly current: Point;
    readonly move: Point;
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
  nextLoadId: number;
  /** Shared by both players: the salvage in hand, and the indices of the fittings that it has bought. */
  salvage: number;
  readonly fitted: number[];
  readonly ships: Ship[];
  /** In order of id, so a part always comes after its hull. */
  readonly enemies: Enemy[];
  readonly arrivals: Arrival[];
  readonly beams: Beam[];
  readonly airbursts: Airburst[];
  readonly loads: Load[];
  readonly pickups: Pickup[];
  readonly shipBullets: BulletPool;
  readonly enemyBullets: BulletPool;
}

export type ReadonlyWorld = ViewOf<ShooterWorld>;
export type ReadonlyEnemy = ReadonlyWorld['enemies'][number];
export type ReadonlyShip = ReadonlyWorld['ships'][number];

export function stageOf(world: ReadonlyWorld): Stage {
  return world.content.stages[world.progress.stage];
}

export function kindOf(world: ReadonlyWorld, enemy: { kind: string }): EnemyKind {
  return stageOf(world).enemies[enemy.kind];
}

export function shipKindOf(world: ReadonlyWorld, ship: ReadonlyShip): ShipKind {
  return world.content.ships[ship.kind];
}

export function isBoss(world: ReadonlyWorld, enemy: { kind: string }): boolean {
  return kindOf(world, enemy).title !== null;
}

/** Whether a shot can damage the enemy, unlike an armoured wall or a deck. */
export function isTarget(world: ReadonlyWorld, enemy: { kind: string }): boolean {
  const { isArmoured, isLow } = kindOf(world, enemy);
  return !isArmoured && !isLow;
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
