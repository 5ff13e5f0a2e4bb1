/** Short-range planning: simulates flying to a few candidate positions, and picks the best for safety and progress. */
import { NO_INPUT, quantise, type Input } from '../../core/input.ts';
import { distance, magnitude, type Point } from '../../core/maths.ts';
import { TICK, TICKS_PER_SECOND } from '../../core/time.ts';
import type { Handling } from '../rules/content.ts';
import { fly, FOCUSED_SPEED, TICKS_TO_TOP_SPEED } from '../rules/ships/flight.ts';
import { ACTION, type Motion, type Weather } from '../rules/world.ts';
import { closestPass, roomDuring, type Hazards } from './hazards.ts';

/** In ticks: the look-ahead time, and the interval between clearance checks. */
const HORIZON: Record<Handling, number> = { normal: 36, heavy: 60 };
const STRIDE = 3;
const COST_OF_HIT = 100_000;
const COST_OF_SQUEEZE = 400;
/** Distances of the candidate positions from the ship, in pixels. */
const CANDIDATE_DISTANCES = [16, 48, 130];
const DIRECTIONS: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0)
  .map(({ x, y }) => ({ x: x / magnitude(x, y), y: y / magnitude(x, y) }));
/** Per second. Near its target, the ship's speed is the remaining distance times this. */
const EASING = 12;
/** The fraction of its thrust that the ship assumes when braking, to be sure of stopping. */
const BRAKING = 0.7;

/** Everything that determines how a ship responds to its controls. */
export interface Craft {
  readonly motion: Motion;
  readonly speed: number;
  readonly held: number;
  readonly weather: Weather;
  /** The velocity added by the wind and by enemies that pull. */
  readonly current: Point;
}

/** Arrival steering: the stick input that takes a ship to a point and stops it there. Each axis is from -1 to 1. */
export function steering({ speed, held, weather, current }: Craft, from: Motion, to: Point): Point {
  const gap = distance(from, to);
  const thrust = (speed * TICKS_PER_SECOND) / TICKS_TO_TOP_SPEED[weather.handling];
  const top = held & ACTION.focus ? speed * FOCUSED_SPEED : speed;
  const pace = gap === 0 ? 0 : Math.min(top, gap * EASING, Math.sqrt(2 * BRAKING * thrust * gap)) / gap;
  const x = ((to.x - from.x) * pace - current.x - from.fallX) / top;
  const y = ((to.y - from.y) * pace - current.y - from.fallY) / top;
  const excess = Math.max(1, magnitude(x, y));
  return { x: x / excess, y: y / excess };
}

export interface Plan {
  readonly place: Point;
  /** Ticks until the first predicted hit, or Infinity. */
  readonly hitIn: number;
  readonly cost: number;
}

function tryPlace(
  craft: Craft,
  hazards: Hazards,
  safeMargin: number,
  goal: Point,
  place: Point,
  toBeat: number,
): Plan {
  const { x, y, vx, vy, fallX, fallY } = craft.motion;
  const motion: Motion = { x, y, vx, vy, fallX, fallY };
  const horizon = HORIZON[craft.weather.handling];
  const before = { x, y };
  let cost = distance(place, goal);
  let hitIn = Infinity;
  for (let tick = 0; tick < horizon && cost < toBeat; tick += STRIDE) {
    const stick = steering(craft, motion, place);
    const input: Input = {
      ...NO_INPUT,
      moveX: quantise(stick.x),
      moveY: quantise(stick.y),
      held: craft.held,
    };
    for (let left = STRIDE; left > 0; left--) fly(motion, input, craft.speed, craft.weather, craft.current);
    const clearance = roomDuring(hazards, tick, STRIDE, before, motion);
    const nearness = 1 - tick / horizon;
    const squeeze = 1 - Math.min(clearance, safeMargin) / safeMargin;
    cost += nearness * nearness * (clearance < 0 ? COST_OF_HIT : COST_OF_SQUEEZE * squeeze * squeeze);
    if (clearance < 0) hitIn = Math.min(hitIn, tick);
    before.x = motion.x;
    before.y = motion.y;
  }
  return { place, hitIn, cost };
}

/** Keeps the hazards that may come within the ship's range, and only the `max` dots that will pass closest. */
export function nearestHazards({ dots, boxes, lines }: Hazards, craft: Craft, max: number): Hazards {
  const horizon = HORIZON[craft.weather.handling];
  const within = craft.speed * horizon * TICK;
  const passes = dots
    .map((dot) => ({ dot, gap: closestPass(dot, craft.motion, horizon) }))
    .filter(({ gap }) => gap < within)
    .toSorted((a, b) => a.gap - b.gap);
  return {
    dots: passes.slice(0, max).map(({ dot }) => dot),
    boxes: boxes.filter(
      (box) => closestPass(box, craft.motion, horizon) < within + box.halfWidth + box.halfHeight,
    ),
    lines,
  };
}

/** `safeMargin` is the clearance, in pixels, beyond which a hazard has no cost. */
export function plan(craft: Craft, hazards: Hazards, safeMargin: number, goal: Point): Plan {
  const { x, y } = craft.motion;
  let best = tryPlace(craft, hazards, safeMargin, goal, goal, Infinity);
  const places = CANDIDATE_DISTANCES.flatMap((reach) =>
    DIRECTIONS.map((direction) => ({ x: x + direction.x * reach, y: y + direction.y * reach })),
  );
  for (const place of [{ x, y }, ...places]) {
    const tried = tryPlace(craft, hazards, safeMargin, goal, place, best.cost);
    if (tried.cost < best.cost) best = tried;
  }
  return best;
}
