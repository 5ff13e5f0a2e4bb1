/** Brings an expedition's core to a place, and gets it back whenever it has been dropped or stolen. */
import type { Input } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { coreOf } from '../rules/expedition/core.ts';
import { grabbable, loadOf } from '../rules/explorer/carrying.ts';
import { ACTION } from '../rules/world.ts';
import { DOWN, press } from './hands.ts';
import type { RoutePilot } from './route.ts';

/** In tiles. Any nearer, and it flies straight to the core. */
const NEAR = 5;
/** It boosts only with more fuel than this. */
const FUEL_RESERVE = 0.35;
/** Held up for this long by a creature in a narrow place, it backs away, so that the creature can come out. */
const BLOCKED_AFTER = toTicks(6);
const BACKS_OFF_FOR = toTicks(5);

export class Hauler {
  /** Places that it has passed, NEAR tiles apart, newest last. */
  private trail: (Point & { tick: number })[] = [];
  private retreat: { to: Point; until: number } | null = null;

  constructor(private readonly pilot: RoutePilot) {}

  /** Whether the core has been lifted, and must now come along. */
  get isHauling(): boolean {
    return this.pilot.world.log.liftedAt !== null;
  }

  get hasCore(): boolean {
    const { world, explorer } = this.pilot;
    return loadOf(world, explorer)?.id === world.content.expedition?.core;
  }

  bring(goal: Point): Input {
    const { pilot } = this;
    if (!this.hasCore) return this.fetch();
    const input = pilot.travelTo(this.detour(goal) ?? goal);
    const mayBoost = distance(pilot.explorer, goal) > 2 * NEAR && pilot.explorer.suit.jets > FUEL_RESERVE;
    return mayBoost ? { ...input, held: input.held | ACTION.boost } : input;
  }

  private detour(goal: Point): Point | undefined {
    const { world, explorer } = this.pilot;
    const last = this.trail.at(-1);
    const here = { x: explorer.x, y: explorer.y, tick: world.tick };
    if (this.retreat && world.tick < this.retreat.until) return this.retreat.to;
    if (!last || distance(last, here) > NEAR) this.trail = [...this.trail.slice(-4), here];
    else if (world.tick - last.tick > BLOCKED_AFTER && distance(here, goal) > NEAR) {
      this.retreat = { to: this.trail[0], until: world.tick + BACKS_OFF_FOR };
      last.tick = this.retreat.until;
    }
    return undefined;
  }

  private fetch(): Input {
    const { world, explorer, navigator, hands } = this.pilot;
    const core = coreOf(world) ?? explorer;
    if (explorer.suit.carrying !== 0) return press(navigator.hover(), hands.tap(ACTION.grab));
    const thief = world.things.find(({ creature }) => creature?.holds === core.serial);
    const above = { x: core.x, y: core.y - core.halfHeight - explorer.halfHeight };
    const tile = { x: Math.floor(core.x) + 1 / 2, y: Math.floor(core.y) + 1 / 2 };
    const flying =
      distance(explorer, core) < NEAR ? press(navigator.flyTo(above, true)) : this.pilot.travelTo(tile);
    const aim =
      thief &&
      hands.isReadyToFire('blaster', thief) &&
      hands.tryAim('blaster', { x: thief.x, y: thief.y, thing: thief });
    if (aim) return { ...press(aim, ACTION.fire, aim, 'blaster'), moveX: flying.moveX, moveY: flying.moveY };
    if (thief || grabbable(world, explorer) !== core) return flying;
    return press(navigator.hover(), hands.tap(ACTION.grab), DOWN);
  }
}
