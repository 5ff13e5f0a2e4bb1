import { distance } from '../../game/core/maths.ts';
import { toTicks } from '../../game/core/time.ts';
import { angleTo, FULL_TURN, turnTowards } from '../../game/core/trig.ts';
import { Wayfinder } from '../../game/exile/pilot/wayfinder.ts';
import { exitOf } from '../../game/exile/rules/content.ts';
import { coreOf } from '../../game/exile/rules/expedition/core.ts';
import type { ReadonlyExplorer } from '../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../game/exile/rules/world.ts';
import { spaced } from '../ui/widgets.tsx';
import { METRES_PER_TILE } from './hud/wheel.ts';

/** Radians per second. */
export const TURN_RATE = 4;
/** In tiles: short enough that the arrow points around a bend, and not through it. */
export const LOOK_AHEAD = 7;
/** Measuring walks the whole route, which is too slow for every frame. */
const MEASURE_INTERVAL = toTicks(0.25);

/** A rough signal has this many bearings, and shows for so long in each period, in ticks. */
const ROUGH = { bearings: 8, period: toTicks(7), shows: toTicks(1.6) };
/** In tiles: the step in which it gives a distance, and the distance within which it gives none. */
const ROUGH_RANGE = { step: 25, silent: 8 };

export interface Signal {
  /** In radians, or null while it shows none. */
  readonly direction: number | null;
  /** What the HUD says of it. */
  readonly reading: string | null;
  advance(seconds: number): void;
}

/** It points through the rock at the core or, for whoever has that, at the exit. */
export class RoughSignal implements Signal {
  direction: number | null = null;
  reading: string | null = null;
  private measuredAt = -Infinity;

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
  ) {}

  advance(): void {
    const { world, explorer } = this;
    if (world.tick - this.measuredAt < MEASURE_INTERVAL) return;
    this.measuredAt = world.tick;
    const core = coreOf(world);
    const isHeld = core?.serial === explorer.suit.carrying;
    const source = (isHeld ? exitOf(world.content) : core) ?? explorer;
    const range = distance(explorer, source);
    const step = FULL_TURN / ROUGH.bearings;
    // A core that has been dropped is signalled all the time.
    const isDue = world.tick % ROUGH.period < ROUGH.shows || (!isHeld && world.log.liftedAt !== null);
    const bearing = step * Math.round(angleTo(explorer, source) / step);
    this.direction = isDue && range > ROUGH_RANGE.silent ? bearing : null;
    const metres = Math.round(range / ROUGH_RANGE.step) * ROUGH_RANGE.step * METRES_PER_TILE;
    this.reading = `${isHeld ? 'Ship' : 'Core'} ${metres === 0 ? 'near' : `about ${spaced(metres)} m`}`;
  }
}

/** The direction and distance to the exit, along the tunnels and not through rock. */
export class RouteSignal implements Signal {
  direction: number | null = null;
  /** The route's length in tiles, so it always decreases while the player goes the right way. */
  range: number | null = null;
  private measuredAt = -Infinity;
  private readonly wayfinder: Wayfinder;

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
  ) {
    this.wayfinder = new Wayfinder(world, explorer);
  }

  get reading(): string | null {
    return this.range === null ? null : `Signal ${spaced(Math.round(this.range * METRES_PER_TILE))} m`;
  }

  advance(seconds: number): void {
    const { world, explorer } = this;
    const ahead = this.wayfinder.towardsExit(LOOK_AHEAD);
    if (!ahead) return;
    const wanted = angleTo(explorer, ahead);
    this.direction = turnTowards(this.direction ?? wanted, wanted, TURN_RATE * seconds);
    if (world.tick - this.measuredAt < MEASURE_INTERVAL) return;
    this.measuredAt = world.tick;
    this.range = this.wayfinder.lengthOfRoute();
  }
}
