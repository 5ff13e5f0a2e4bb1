/** Whatever can be on the end of a tow line: wrecks, torn-off parts, and enemies that were caught whole. */
import { approach, magnitude, type Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { kindOf, type Enemy, type ReadonlyWorld, type ShooterWorld } from '../world.ts';
import { ratingOf, type LoadKind } from './rig.ts';

/** It is `whipped` round to face its target, from the button's release until it is `thrown`. */
export type LoadState = 'loose' | 'whirled' | 'shield' | 'whipped' | 'thrown';

export interface Load extends Point, Pick<LoadKind, 'weight' | 'is'> {
  readonly id: number;
  /** The kind of enemy that it was. Null for one from a scrap press. */
  readonly was: string | null;
  vx: number;
  vy: number;
  state: LoadState;
  /** Ticks in that state. */
  age: number;
  /** Who holds it, or last did. */
  player: number;
  /** What is left of it. At 0 it breaks. */
  wear: number;
  /** The line's length at rest, and the way that it swings: 1 for clockwise, or -1. */
  line: number;
  spin: number;
  /** Rises by 1 in each tick at high speed, and otherwise falls. */
  heat: number;
  /** Once let go: its speed, the id of the enemy that it homes on, and whether it has skipped off one already. */
  launch: number;
  target: number;
  hasSkipped: boolean;
}

export type ReadonlyLoad = Readonly<Load>;

/** A load is hot after so long above so many px/s. */
export const HOT = { speed: 950, ticks: toTicks(0.5) };
/** The most loose wrecks that the field holds, before one of each weight is left out. */
const MAX_LOOSE = { light: 2, medium: 5, heavy: 8 };
/** px/s and px/s². A wreck keeps a share of its enemy's velocity, and then sinks towards the ships. */
const SINK_SPEED = 150;
const SINK_ACCELERATION = 260;
const MOMENTUM_KEPT = 0.4;

export function isHot({ heat }: ReadonlyLoad): boolean {
  return heat >= HOT.ticks;
}

export function isOnLine({ state }: ReadonlyLoad): boolean {
  return state !== 'loose' && state !== 'thrown';
}

export function speedOf({ vx, vy }: ReadonlyLoad): number {
  return magnitude(vx, vy);
}

export function loadOf<W extends ReadonlyWorld>(world: W, player: number): W['loads'][number] | undefined {
  for (const load of world.loads) if (load.player === player && isOnLine(load)) return load;
  return undefined;
}

export function setState(load: Load, state: LoadState): void {
  if (load.state !== state) load.age = 0;
  load.state = state;
}

export function addLoad(world: ShooterWorld, kind: LoadKind, was: string | null, { x, y }: Point): Load {
  const load: Load = {
    id: world.nextLoadId++,
    was,
    weight: kind.weight,
    is: kind.is,
    x,
    y,
    vx: 0,
    vy: 0,
    state: 'loose',
    age: 0,
    player: 0,
    wear: ratingOf(world, kind, 'wear'),
    line: 0,
    spin: 1,
    heat: 0,
    launch: 0,
    target: 0,
    hasSkipped: false,
  };
  world.loads.push(load);
  return load;
}

export function leaveWreck(world: ShooterWorld, enemy: Enemy): void {
  const { load: kind } = kindOf(world, enemy);
  if (!world.content.rig || !kind || kind.isCaughtAlive) return;
  if (world.loads.filter(({ state }) => state === 'loose').length >= MAX_LOOSE[kind.weight]) return;
  const wreck = addLoad(world, kind, enemy.kind, enemy);
  wreck.vx = enemy.vx * MOMENTUM_KEPT;
  wreck.vy = enemy.vy * MOMENTUM_KEPT;
}

export function sink(load: Load): void {
  load.vx = approach(load.vx, 0, SINK_ACCELERATION * TICK);
  load.vy = approach(load.vy, SINK_SPEED, SINK_ACCELERATION * TICK);
  load.heat = 0;
}
