import { toTicks } from '../../game/core/time.ts';
import { turnTowards } from '../../game/core/trig.ts';
import { Navigator } from '../../game/exile/pilot/navigator.ts';
import { playerOf, type ExileWorld } from '../../game/exile/rules/world.ts';

/** Radians a second. */
const SWING = 4;
/** In tiles: near enough that it points round a bend, and not through it. */
const LEADS_BY = 7;
/** The whole route is walked to measure it, which is too much for every frame. */
const RANGED_EVERY = toTicks(0.25);

/** The exit's signal, which carries along the tunnels and not through rock. */
export class Signal {
  direction: number | null = null;
  /** In tiles, along the tunnels, so that it falls for as long as the way is right. */
  range: number | null = null;
  private rangedAt = -Infinity;
  private readonly navigator: Navigator;

  constructor(private readonly world: ExileWorld) {
    this.navigator = new Navigator(world);
  }

  advance(seconds: number): void {
    const { world } = this;
    const ahead = world.content.signal ? this.navigator.towardsExit(LEADS_BY) : null;
    if (!ahead) return;
    const player = playerOf(world);
    const wanted = Math.atan2(ahead.y - player.y, ahead.x - player.x);
    this.direction = turnTowards(this.direction ?? wanted, wanted, SWING * seconds);
    if (world.tick - this.rangedAt < RANGED_EVERY) return;
    this.rangedAt = world.tick;
    this.range = this.navigator.lengthOfRoute();
  }
}
