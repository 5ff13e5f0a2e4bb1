/** Local steering: computes the stick input to fly to a goal, avoiding nearby obstacles. */

import { clamp, distance, magnitude, type Point } from '../../core/maths.ts';
import { TICK, toTicks } from '../../core/time.ts';
import { loadOf } from '../rules/explorer/carrying.ts';
import { CLIMB_THRUST, DIVE_THRUST, LIFT, SIDE_THRUST, TOP_SPEED } from '../rules/explorer/jetpack.ts';
import { helperOf, TEAM_WEIGHT } from '../rules/explorer/teamwork.ts';
import { kindOf } from '../rules/kinds/kinds.ts';
import { Hit } from '../rules/physics/space.ts';
import {
  isFixture,
  massOf,
  type ReadonlyExplorer,
  type ReadonlyThing,
  type Thing,
} from '../rules/things/thing.ts';
import type { ReadonlyWorld } from '../rules/world.ts';
import type { PathField } from './path-field.ts';
import { fieldTo } from './wayfinder.ts';

/** In tiles. */
export const LOOK_AHEAD = 9;
const REPLAN_EVERY = toTicks(0.75);
/** The assumed braking deceleration in tiles/s², and the cornering speed in tiles/s. */
const BRAKING = 9;
const CORNERING = 2.5;
/** Per second: the controller's gains for position, for velocity, and for the trim (its integral term). */
const POSITION_GAIN = 4;
const SPEED_GAIN = 9;
const TRIM_GAIN = 14;
const TRIM_LEAK = 0.5;
const MAX_TRIM = 25;
/** The minimum sideways stick range. Otherwise the vertical axis has priority, to hold altitude. */
const MIN_SIDEWAYS = 0.45;
/** For a heavy load: the gain for position, per second, and the top speed in tiles/s. */
const HEAVY = { gain: 1.2, speed: 4 };

/** In kg: the heaviest gate that the pilot flies straight at. */
const LIGHT_GATE = 100;

function isPushedAside(thing: ReadonlyThing): boolean {
  return (
    kindOf(thing).fits !== null ||
    thing.suit !== null ||
    thing.body?.isSmall === true ||
    (thing.turn !== null && massOf(thing) <= LIGHT_GATE)
  );
}

export class Navigator {
  /** The obstacle directly ahead, if any. */
  obstacle: ReadonlyThing | null = null;
  private readonly hit = new Hit<Thing>();
  /** The queue of delayed goals, oldest first. */
  private readonly goals: { goal: Point; stops: boolean; tick: number }[] = [];
  private local: { field: PathField; goal: Point; madeAt: number } | null = null;
  /** The integral term: the steady thrust needed against wind or a load. */
  private readonly trim: Point = { x: 0, y: 0 };

  /** `late` is the reaction delay to a change of goal, in ticks. */
  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
    private readonly late = 0,
  ) {}

  /** The stick input to fly to a goal, or through it if `stops` is false. */
  flyTo({ x, y }: Point, stops: boolean): Point {
    const { goals, world } = this;
    goals.push({ goal: { x, y }, stops, tick: world.tick });
    while (goals.length > 1 && goals[1].tick <= world.tick - this.late) goals.shift();
    // Goals from before a pause or a teleport are stale.
    const isStale = goals[0].tick < Math.max(world.tick - 2 * this.late - 1, this.explorer.warpedAt);
    if (isStale) goals.splice(0, goals.length - 1);
    return this.steerTo(goals[0].goal, goals[0].stops);
  }

  private steerTo(goal: Point, stops: boolean): Point {
    const { explorer } = this;
    const way = this.pathTo(goal);
    const isClear = (point: Point): boolean => !this.isBlocked(point);
    const next = [...way, ...(way.length < LOOK_AHEAD ? [goal] : [])].findLast(isClear) ?? way.at(0) ?? goal;
    const soon = way.at(1);
    this.obstacle = soon && distance(next, explorer) < 1 && this.isBlocked(soon) ? this.hit.collider : null;
    const gap = distance(next, explorer);
    const braking = Math.sqrt(2 * BRAKING * gap);
    const speed = next === goal && stops ? Math.min(braking, gap * POSITION_GAIN) : braking + CORNERING;
    const scale = Math.min(speed, 2 * TOP_SPEED) / Math.max(gap, Number.EPSILON);
    return this.stickFor({ x: (next.x - explorer.x) * scale, y: (next.y - explorer.y) * scale });
  }

  /** The stick input to cover an offset slowly and in a straight line, whatever is in the way. */
  headFor({ x, y }: Point): Point {
    const rate = Math.min(HEAVY.gain, HEAVY.speed / Math.max(magnitude(x, y), Number.EPSILON));
    return this.stickFor({ x: x * rate, y: y * rate });
  }

  hover(): Point {
    this.obstacle = null;
    return this.stickFor({ x: 0, y: 0 });
  }

  /** Stores the obstacle in `hit`. */
  private isBlocked(point: Point): boolean {
    const { world, explorer } = this;
    const blocks = (thing: ReadonlyThing): boolean =>
      isFixture(thing) || (thing.isSolid && !isPushedAside(thing));
    const move = { x: point.x - explorer.x, y: point.y - explorer.y };
    return world.scratch.space.castShape(explorer, move, blocks, this.hit);
  }

  private pathTo(goal: Point): Point[] {
    const { world } = this;
    const isStale =
      !this.local || world.tick - this.local.madeAt > REPLAN_EVERY || distance(goal, this.local.goal) > 1;
    if (!this.local || isStale) {
      this.local = {
        field: fieldTo(world, this.explorer, goal),
        goal: { x: goal.x, y: goal.y },
        madeAt: world.tick,
      };
    }
    return this.local.field.pathFrom(this.explorer, LOOK_AHEAD);
  }

  private stickFor(wanted: Point): Point {
    const { world, trim } = this;
    const { explorer } = this;
    const load = loadOf(world, explorer);
    const isShared = helperOf(world, explorer) !== undefined;
    const massRatio = 1 + (load ? explorer.body.inverseMass / load.body.inverseMass : 0) / (isShared ? 2 : 1);
    const error = { x: wanted.x - explorer.vx, y: wanted.y - explorer.vy };
    // Only a small, persistent error indicates wind; a large one is just a change of course.
    const trimGain = magnitude(wanted.x, wanted.y) < CORNERING ? TRIM_GAIN : 0;
    trim.x = clamp(trim.x + (error.x * trimGain - trim.x * TRIM_LEAK) * TICK, -MAX_TRIM, MAX_TRIM);
    trim.y = clamp(trim.y + (error.y * trimGain - trim.y * TRIM_LEAK) * TICK, -MAX_TRIM, MAX_TRIM);

    const { gravity } = world.content;
    const { tuning } = explorer.suit;
    const burden =
      (tuning.weight + (massRatio - 1) * tuning.loadWeight * (isShared ? TEAM_WEIGHT : 1)) / massRatio;
    const weight = gravity * (1 - explorer.wetness) * burden;
    const x = clamp(((error.x * SPEED_GAIN + trim.x) * massRatio) / SIDE_THRUST, -1, 1);
    const down = (error.y * SPEED_GAIN + trim.y - weight) * massRatio;
    const lifted = down + LIFT * Math.abs(x) * weight;
    const y = clamp(
      down < 0 ? Math.min(0, lifted) / (CLIMB_THRUST + Math.max(0, gravity)) : down / DIVE_THRUST,
      -1,
      1,
    );
    const sideways = Math.max(MIN_SIDEWAYS, Math.sqrt(1 - y * y));
    return { x: clamp(x, -sideways, sideways), y };
  }
}
