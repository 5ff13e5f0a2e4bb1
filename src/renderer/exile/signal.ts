import { toTicks } from '../../game/core/time.ts';
import { turnTowards } from '../../game/core/trig.ts';
import { Wayfinder } from '../../game/exile/pilot/wayfinder.ts';
import type { ReadonlyExplorer } from '../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../game/exile/rules/world.ts';

/** Radians per second. */
const TURN_RATE = 4;
/** In tiles: short enough that the arrow points around a bend, and not through it. */
const LOOK_AHEAD = 7;
/** Measuring walks the whole route, which is too slow for every frame. */
const MEASURE_INTERVAL = toTicks(0.25);

/** The direction and distance to the exit, along the tunnels and not through rock. */
export class Signal {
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

  advance(seconds: number): void {
    const { world, explorer } = this;
    const ahead = world.content.signal ? this.wayfinder.towardsExit(LOOK_AHEAD) : null;
    if (!ahead) return;
    const wanted = Math.atan2(ahead.y - explorer.y, ahead.x - explorer.x);
    this.direction = turnTowards(this.direction ?? wanted, wanted, TURN_RATE * seconds);
    if (world.tick - this.measuredAt < MEASURE_INTERVAL) return;
    this.measuredAt = world.tick;
    this.range = this.wayfinder.lengthOfRoute();
  }
}
