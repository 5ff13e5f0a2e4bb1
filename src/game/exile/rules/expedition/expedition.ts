/** A cave with stakes: a core to bring to the exit, and only so many rescues. */
import type { Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import type { Cause } from '../things/damage.ts';
import type { Explorer } from '../things/thing.ts';
import { explorersOf, type ExileWorld, type ReadonlyWorld } from '../world.ts';

export interface Terms {
  /** The id of the thing that must be brought to the exit. */
  readonly core: string;
  readonly rescues: number;
  /** The most weapons that an explorer can carry. */
  readonly holsters: number;
  /** The clamour, in seconds, at which the stalker is roused. */
  readonly quiet: number;
  /** Seconds after which there is no bonus for time. */
  readonly par: number;
}

export interface Failure extends Point {
  readonly cause: Cause | null;
}

/** What has happened so far. A cave that is no expedition leaves it as it starts. */
export interface FlightLog {
  /** In seconds: the time that has passed, and more for each noise. */
  clamour: number;
  /** The clamour at which the stalker is next called. */
  callsAt: number;
  /** Where the first explorer was, every TRAIL_STEP, as whole x and y in turn. */
  readonly trail: number[];
  /** The index into `trail` at which the core was first lifted, or null. */
  liftedAt: number | null;
  readonly failures: Failure[];
  /** Whether an assist has been on, and whether there have been two explorers, at any time. */
  isAssisted: boolean;
  isShared: boolean;
}

const TRAIL_STEP = toTicks(1.5);
/** Four hours of it. */
export const LONGEST_TRAIL = 19_200;

export function createFlightLog(): FlightLog {
  return {
    clamour: 0,
    callsAt: 0,
    trail: [],
    liftedAt: null,
    failures: [],
    isAssisted: false,
    isShared: false,
  };
}

/** Infinity in a cave that cannot be lost. */
export function rescuesLeft(world: ReadonlyWorld): number {
  const [{ suit }] = explorersOf(world);
  return (world.content.expedition?.rescues ?? Infinity) + suit.tuning.rescues - world.counts.rescues;
}

/** A suit has failed. With no rescue left, the run is lost. */
export function noteFailure(world: ExileWorld, { x, y, suit }: Explorer): void {
  if (!world.content.expedition || world.outcome !== 'playing') return;
  world.log.failures.push({ x: Math.round(x), y: Math.round(y), cause: suit.harmedBy });
  if (rescuesLeft(world) <= 0) world.outcome = 'lost';
}

export function keepLog(world: ExileWorld): void {
  const { log, content, scratch } = world;
  if (!content.expedition) return;
  const explorers = explorersOf(world);
  log.isShared ||= explorers.length > 1;
  for (const explorer of explorers) {
    const { carrying, assists } = explorer.suit;
    log.isAssisted ||= assists !== 0;
    if (log.liftedAt !== null || scratch.awake.get(carrying)?.id !== content.expedition.core) continue;
    log.liftedAt = log.trail.length;
    announceBy(world, explorer, { type: 'lift' });
  }
  if (world.tick % TRAIL_STEP === 0 && log.trail.length < LONGEST_TRAIL)
    log.trail.push(Math.round(explorers[0].x), Math.round(explorers[0].y));
}
