import { actionBits } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import type { World } from '../../core/mode.ts';
import type { Random } from '../../core/random.ts';
import type { BulletPool } from './bullets/bullet-pool.ts';
import type {
  EnemyKind,
  Explosion,
  Handling,
  PickupKind,
  ShipKind,
  ShooterContent,
  Stage,
} from './content.ts';
import type { Lookout } from './bullets/lookout.ts';

/** What is pressed in flight. */
export const FLIGHT_ACTIONS = ['fire', 'focus', 'special', 'bomb'] as const;
/** `join` brings a second player in between stages, with the ship that `Input.slot` names. */
export const ACTIONS = [...FLIGHT_ACTIONS, 'join', 'continue'] as const;
export const ACTION: Record<(typeof ACTIONS)[number], number> = actionBits(ACTIONS);

/** The part of a ship that flight changes, so that a pilot can try a move on a copy. */
export interface Motion extends Point {
  /** The ship's own speed. Wind and `fall` come on top of it. */
  vx: number;
  vy: number;
  /** The speed that gravity has built up. */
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
  /** Ticks until each gun is ready, until the ship can be hurt again, and until its bomb is spent. */
  reload: number;
  specialReload: number;
  immunity: number;
  bombing: number;
  /** A hit that a bomb can still undo, and the ticks left to do so. */
  pendingDamage: number;
  grace: number;
}

export interface Enemy extends Point {
  readonly id: number;
  readonly kind: string;
  /** 1, or -1 when it flies its routine mirrored left to right. */
  readonly side: number;
  readonly drop: PickupKind | null;
  /** For a part: its hull's id, and which of the hull's mounts it is on. Otherwise 0 and -1. */
  readonly hull: number;
  readonly mount: number;
  /** As it is seen to move: its own flight, and the wind, ground or hull that carries it. */
  vx: number;
  vy: number;
  ownVx: number;
  ownVy: number;
  health: number;
  age: number;
  hasBeenSeen: boolean;
  /** The tick of its latest wound, for the hit flash, and the tick before which it takes no more. */
  hitAt: number;
  guardedUntil: number;
  /** How many of its kind's phases have begun, or for a part, of its hull's. */
  phase: number;
  routine: string;
  step: number;
  /** Ticks left of a wait, and of showing the line of a charge. */
  counter: number;
  warning: number;
  /** Rounds left of each nested repeat. */
  readonly repeats: number[];
  /** For each weapon: the volleys so far, and the ticks until it fires by itself, or 0 if it does not. */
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

/** An enemy that has been called and is waiting for its turn in a formation. */
export interface Arrival extends Point {
  readonly tick: number;
  readonly kind: string;
  readonly routine: string;
  readonly side: number;
  readonly heading: number;
  readonly drop: PickupKind | null;
}

/** A laser. It moves with its owner, and goes out with it. */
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

/** What a stage does to flight. */
export interface Weather {
  wind: Point;
  gravity: Point;
  handling: Handling;
  /** How fast the scenery passes, and the speed that this is easing to. */
  scrollSpeed: number;
  wantedScrollSpeed: number;
}

/** How one stage went. */
export interface Tally {
  met: number;
  kills: number;
  grazes: number;
  hits: number;
  /** Paid as the stage ends. */
  killBonus: number;
  hullBonus: number;
}

export interface Progress {
  readonly stage: number;
  /** Ticks of the timeline, which stands still during an `await`. */
  clock: number;
  nextCue: number;
  awaiting: 'boss' | 'clear' | null;
  keep: number;
  message: { readonly voice: string; readonly text: string; readonly at: number } | null;
  /** Each with the scroll at which it came in. */
  readonly landmarks: { readonly name: string; readonly at: number }[];
  readonly tally: Tally;
  readonly startedAt: number;
  /** The tick at which the stage was cleared. A rest follows, and then the next stage. */
  clearedAt: number | null;
}

/** What one life of the score came to. A continue starts another. */
export interface Credit {
  readonly score: number;
  readonly stage: number;
  readonly isAssisted: boolean;
}

export interface ShooterEvent extends Point {
  readonly type:
    | 'shot'
    | 'special'
    | 'empty'
    | 'bomb'
    | 'enemy-shot'
    | Explosion
    | 'clang'
    | 'split'
    | 'fizzle'
    | 'laser-warn'
    | 'laser-fire'
    | 'charge-warn'
    | 'graze'
    | 'nerve-up'
    | 'nerve-lost'
    | 'kill'
    | 'part-lost'
    | 'ship-hit'
    | 'ship-lost'
    | 'ship-back'
    | 'boss-arrives'
    | 'boss-phase'
    | 'boss-kill'
    | 'stage-clear'
    | 'radio'
    | Exclude<PickupKind, 'bomb'>
    | 'extra-bomb';
  /** The enemy's or ship's kind, or a shot's look, where there is one. */
  readonly subject: string;
  /** What it scored, multiplied. */
  readonly points: number;
}

export interface ShooterWorld extends World {
  readonly mode: 'shooter';
  readonly content: ShooterContent;
  readonly events: ShooterEvent[];
  readonly scratch: {
    readonly lookout: Lookout;
    /** Points that are filled in again for each ship, hit and gun. */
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
  /** The scores that continues have ended. */
  readonly spentCredits: Credit[];
  /** Shots skimmed, less what has drained away, and the tick of the latest. */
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

export function stageOf(world: ShooterWorld): Stage {
  return world.content.stages[world.progress.stage];
}

export function kindOf(world: ShooterWorld, enemy: { kind: string }): EnemyKind {
  return stageOf(world).enemies[enemy.kind];
}

export function shipKindOf(world: ShooterWorld, ship: Ship): ShipKind {
  return world.content.ships[ship.kind];
}

export function isBoss(world: ShooterWorld, enemy: { kind: string }): boolean {
  return kindOf(world, enemy).title !== null;
}

/** Whether it is something to shoot, and not a shield or a wall. */
export function isTarget(world: ShooterWorld, enemy: { kind: string }): boolean {
  return !kindOf(world, enemy).isArmoured;
}

export function enemyBy(world: ShooterWorld, id: number): Enemy | undefined {
  for (const enemy of world.enemies) {
    if (enemy.id === id) return enemy.health > 0 ? enemy : undefined;
  }
  return undefined;
}

/** The nearest ship that still flies, or else the first. */
export function nearestShip(world: ShooterWorld, from: Point): Ship {
  let nearest = world.ships[0];
  if (world.ships.length === 1) return nearest;
  for (const ship of world.ships) {
    const isBetter = nearest.hull <= 0 || distance(from, ship) < distance(from, nearest);
    if (ship.hull > 0 && isBetter) nearest = ship;
  }
  return nearest;
}

export function announce(
  world: ShooterWorld,
  type: ShooterEvent['type'],
  at: Point,
  subject = '',
  points = 0,
): void {
  world.events.push({ type, x: at.x, y: at.y, subject, points });
}
