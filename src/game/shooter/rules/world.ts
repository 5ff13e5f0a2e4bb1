import type { Grid } from '../../core/grid.ts';
import { actionBits } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import type { World } from '../../core/mode.ts';
import type { Random } from '../../core/random.ts';
import type { BulletPool } from './bullet-pool.ts';
import type { EnemyKind, Handling, PickupKind, ShooterContent, Stage } from './content.ts';

export const ACTIONS = ['fire', 'focus', 'special', 'bomb'] as const;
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
  /** Ticks until each gun is ready, and until the ship can be hurt again. */
  reload: number;
  specialReload: number;
  immunity: number;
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
  vx: number;
  vy: number;
  health: number;
  age: number;
  hasBeenSeen: boolean;
  /** The tick of its latest wound, for the hit flash. */
  hitAt: number;
  /** How many of its kind's phases have begun. */
  phase: number;
  routine: string;
  step: number;
  /** Ticks left of a wait. */
  counter: number;
  /** Rounds left of each nested repeat. */
  readonly repeats: number[];
  /** Volleys fired so far from each weapon. */
  readonly volleys: number[];
  speed: number;
  heading: number;
  turn: number;
  /** It flies to its destination if it has one, and otherwise along its heading. */
  destination: Point | null;
}

/** An enemy that has been called and is waiting for its turn in a formation. */
export interface Arrival extends Point {
  readonly tick: number;
  readonly kind: string;
  readonly routine: string;
  readonly side: number;
  readonly drop: PickupKind | null;
}

export interface Pickup extends Point {
  readonly kind: PickupKind;
  vx: number;
  vy: number;
  isTaken: boolean;
}

/** What a stage does to the ship's flight. */
export interface Weather {
  wind: Point;
  gravity: Point;
  handling: Handling;
}

export interface Progress {
  readonly stage: number;
  /** Ticks of the timeline, which stands still during an `await`. */
  clock: number;
  nextCue: number;
  awaiting: 'boss' | 'clear' | null;
  keep: number;
  message: string;
  messageAt: number;
  readonly startedAt: number;
}

export interface ShooterEvent extends Point {
  readonly type:
    | 'shot'
    | 'special'
    | 'empty'
    | 'bomb'
    | 'enemy-shot'
    | 'spark'
    | 'blast'
    | 'fizzle'
    | 'kill'
    | 'ship-hit'
    | 'ship-lost'
    | 'boss-arrives'
    | 'boss-phase'
    | 'boss-kill'
    | 'radio'
    | Exclude<PickupKind, 'bomb'>
    | 'extra-bomb';
  /** The enemy's kind, or a shot's look, where there is one. */
  readonly subject: string;
}

export interface ShooterWorld extends World {
  readonly mode: 'shooter';
  readonly content: ShooterContent;
  readonly events: ShooterEvent[];
  readonly scratch: { readonly enemyGrid: Grid };
  readonly seed: number;
  readonly random: Random;
  progress: Progress;
  weather: Weather;
  /** Pixels of scenery passed. */
  scroll: number;
  score: number;
  /** Whether any assist has been on since the score was 0. */
  isAssisted: boolean;
  nextEnemyId: number;
  readonly ships: Ship[];
  readonly enemies: Enemy[];
  readonly arrivals: Arrival[];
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

export function isBoss(world: ShooterWorld, enemy: { kind: string }): boolean {
  return kindOf(world, enemy).title !== null;
}

/** The nearest ship that still flies, or else the first. */
export function nearestShip(world: ShooterWorld, from: Point): Ship {
  let nearest = world.ships[0];
  for (const ship of world.ships) {
    const isBetter = nearest.hull <= 0 || distance(from, ship) < distance(from, nearest);
    if (ship.hull > 0 && isBetter) nearest = ship;
  }
  return nearest;
}

export function announce(
  world: ShooterWorld,
  type: ShooterEvent['type'],
  x: number,
  y: number,
  subject = '',
): void {
  world.events.push({ type, x, y, subject });
}
