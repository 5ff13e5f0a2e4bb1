/** Finds the way, and works the stick to follow it. */
import { clamp, distance, magnitude, type Point } from '../../core/maths.ts';
import { TICK, toTicks } from '../../core/time.ts';
import { CLIMB_THRUST, DIVE_THRUST, LIFT, SIDE_THRUST, TOP_SPEED } from '../rules/explorer/jetpack.ts';
import { allThings } from '../rules/sleep.ts';
import { isFixture, isLoose, kindOf, type Thing } from '../rules/things/thing.ts';
import { isOn } from '../rules/wiring.ts';
import { playerOf, specOf, thingBy, type ExileWorld } from '../rules/world.ts';
import { PathField } from './path-field.ts';

/**
 * In tenths of a tile: what it is worth going round a shut door, a thing that will never open, each tile
 * of a gale or a furnace, and a loose thing.
 */
const DOOR_TOLL = 8000;
const FIXTURE_TOLL = 16_000;
const HAZARD_TOLL = 150;
/** Tiles/s: a wind that the jets can hardly beat. */
const GALE = 16;
const RESURVEY_EVERY = toTicks(6);
const LOOSE_TOLL = 40;
const LOOK_AHEAD = 9;
const REPLAN_EVERY = toTicks(0.75);
/** Tiles/s² that it counts on for braking, and tiles/s that it keeps through a bend. */
const BRAKING = 9;
const CORNERING = 2.5;
/** Per second: how hard it corrects its place and its speed, and how fast it learns of a wind. */
const PLACE_GAIN = 4;
const SPEED_GAIN = 9;
const TRIM_GAIN = 14;
const TRIM_LEAK = 0.5;
const MOST_TRIM = 25;
/** A diagonal push is shared out so that holding height comes first. */
const LEAST_SIDEWAYS = 0.45;

function isHazard(world: ExileWorld, thing: Thing): boolean {
  const { suit } = world.explorer;
  if (!isOn(world, thing.id)) return false;
  if (thing.type !== 'wind') return thing.type === 'furnace' && !suit.includes('liner');
  const { blows } = specOf(world, thing, 'wind');
  const isShed = suit.includes('fins') && world.content.terrain.isWetAt(thing.x, thing.y);
  return !isShed && magnitude(blows.x, blows.y) > GALE;
}

function tollOf(world: ExileWorld, thing: Thing): number {
  if (isLoose(thing)) return thing.type === 'player' || thing.type === 'tuppence' ? 0 : LOOSE_TOLL;
  // A door that is asleep has not moved yet, though it may have been opened.
  if (thing.type === 'door' && isOn(world, thing.id)) return 0;
  if (!isFixture(thing)) return isHazard(world, thing) ? HAZARD_TOLL : 0;
  return kindOf(thing).isOpaque ? DOOR_TOLL : FIXTURE_TOLL;
}

export function surveyedField(world: ExileWorld, goal: Point, things: readonly Thing[]): PathField {
  const field = new PathField(world.content.terrain, goal);
  for (const thing of things) {
    const toll = thing.serial === world.explorer.carrying ? 0 : tollOf(world, thing);
    if (toll > 0) field.addToll(thing, toll);
  }
  return field;
}

export class Navigator {
  /** What stands across the way just ahead, if anything. */
  obstacle: Thing | null = null;
  private far: { field: PathField; goal: Point; madeAt: number } | null = null;
  /** The goals that it has been given and has yet to act on, oldest first. */
  private readonly goals: { goal: Point; stops: boolean; tick: number }[] = [];
  private local: { field: PathField; goal: Point; madeAt: number } | null = null;
  /** The steady push that it has found it needs, against wind or a load. */
  private readonly trim: Point = { x: 0, y: 0 };

  /** It follows a change of goal `late` ticks late. */
  constructor(
    private readonly world: ExileWorld,
    private readonly late = 0,
  ) {}

  /** A place so many tiles along the route to the exit, or null if there is no route. */
  towardsExit(tiles: number = 2 * LOOK_AHEAD): Point | null {
    const { world } = this;
    const exit = [...world.content.things.values()].find((spec) => spec.type === 'exit');
    return exit ? this.towards(exit, tiles) : null;
  }

  /** The same, for any goal however far. */
  towards(goal: Point, tiles: number = 2 * LOOK_AHEAD): Point | null {
    const { world } = this;
    // Only puzzles change the way. A survey of a cave that has none is kept, since it may be huge.
    const isStale = world.content.puzzles.length > 0 && world.tick - (this.far?.madeAt ?? 0) > RESURVEY_EVERY;
    if (!this.far || isStale || distance(goal, this.far.goal) > 0) {
      const things = allThings(world).filter((thing) => !isLoose(thing));
      const field = surveyedField(world, goal, things);
      for (const thing of things) {
        if (thing.type === 'transporter' && (isOn(world, thing.id) || world.content.puzzles.length === 0))
          field.addLeap(thing, specOf(world, thing, 'transporter').to);
      }
      this.far = { field, goal, madeAt: world.tick };
    }
    return this.far.field.wayFrom(playerOf(world), tiles).at(-1) ?? null;
  }

  /** In tiles, along the route to the goal of `towards`. */
  lengthOfRoute(): number {
    const way = this.far?.field.wayFrom(playerOf(this.world), Infinity) ?? [];
    return way.slice(1).reduce((sum, place, before) => sum + distance(way[before], place), 0);
  }

  /** How many tiles nearer the goal of `towards` a place is than the explorer. */
  savingFrom(place: Point): number {
    const field = this.far?.field;
    const start = field?.wayFrom(playerOf(this.world), 1).at(0);
    return field && start ? field.knownDistance(start) - field.knownDistance(place) : 0;
  }

  /** The stick's position for flying to a goal, or through it. */
  flyTo({ x, y }: Point, stops: boolean): Point {
    const { goals, world } = this;
    goals.push({ goal: { x, y }, stops, tick: world.tick });
    while (goals.length > 1 && goals[1].tick <= world.tick - this.late) goals.shift();
    // What it was told before a pause or a teleport is of no use now.
    const isStale = goals[0].tick < Math.max(world.tick - 2 * this.late - 1, playerOf(world).jumpedAt);
    if (isStale) goals.splice(0, goals.length - 1);
    return this.steerTo(goals[0].goal, goals[0].stops);
  }

  private steerTo(goal: Point, stops: boolean): Point {
    const player = playerOf(this.world);
    const way = this.wayTo(goal);
    const isClear = (point: Point): boolean => !this.blocker(point);
    const next = [...way, ...(way.length < LOOK_AHEAD ? [goal] : [])].findLast(isClear) ?? way.at(0) ?? goal;
    const soon = way.at(1);
    this.obstacle =
      soon && distance(next, player) < 1 && this.blocker(soon) ? this.world.scratch.space.met : null;
    const gap = distance(next, player);
    const braking = Math.sqrt(2 * BRAKING * gap);
    const speed = next === goal && stops ? Math.min(braking, gap * PLACE_GAIN) : braking + CORNERING;
    const scale = Math.min(speed, 2 * TOP_SPEED) / Math.max(gap, Number.EPSILON);
    return this.stickFor({ x: (next.x - player.x) * scale, y: (next.y - player.y) * scale });
  }

  hover(): Point {
    this.obstacle = null;
    return this.stickFor({ x: 0, y: 0 });
  }

  private blocker(point: Point): boolean {
    const { world } = this;
    const player = playerOf(world);
    const blocks = (thing: Thing): boolean =>
      isFixture(thing) ||
      (isLoose(thing) && kindOf(thing).fits === null && thing !== player && !thing.isSmall);
    return world.scratch.space.sweep(player, point.x - player.x, point.y - player.y, blocks);
  }

  private wayTo(goal: Point): Point[] {
    const { world } = this;
    const isStale =
      !this.local || world.tick - this.local.madeAt > REPLAN_EVERY || distance(goal, this.local.goal) > 1;
    if (!this.local || isStale) {
      this.local = {
        field: surveyedField(world, goal, world.things),
        goal: { x: goal.x, y: goal.y },
        madeAt: world.tick,
      };
    }
    return this.local.field.wayFrom(playerOf(world), LOOK_AHEAD);
  }

  private stickFor(wanted: Point): Point {
    const { world, trim } = this;
    const player = playerOf(world);
    const load = thingBy(world, world.explorer.carrying);
    const burden = 1 + (load ? player.inverseMass / load.inverseMass : 0);
    const error = { x: wanted.x - player.vx, y: wanted.y - player.vy };
    // Only a small, lasting error means wind; a large one is just a change of course.
    const learning = magnitude(wanted.x, wanted.y) < CORNERING ? TRIM_GAIN : 0;
    trim.x = clamp(trim.x + (error.x * learning - trim.x * TRIM_LEAK) * TICK, -MOST_TRIM, MOST_TRIM);
    trim.y = clamp(trim.y + (error.y * learning - trim.y * TRIM_LEAK) * TICK, -MOST_TRIM, MOST_TRIM);

    const { gravity } = world.content;
    const weight = gravity * (1 - player.wetness);
    const x = clamp(((error.x * SPEED_GAIN + trim.x) * burden) / SIDE_THRUST, -1, 1);
    const down = (error.y * SPEED_GAIN + trim.y - weight) * burden;
    const lifted = down + LIFT * Math.abs(x) * weight;
    const y = clamp(
      down < 0 ? Math.min(0, lifted) / (CLIMB_THRUST + Math.max(0, gravity)) : down / DIVE_THRUST,
      -1,
      1,
    );
    const sideways = Math.max(LEAST_SIDEWAYS, Math.sqrt(1 - y * y));
    return { x: clamp(x, -sideways, sideways), y };
  }
}
