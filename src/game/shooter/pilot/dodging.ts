/** The short view: tries flying to each of a few places, and takes the safest that leads somewhere useful. */
import { NO_INPUT, quantise, type Input } from '../../core/input.ts';
import { distance, magnitude, type Point } from '../../core/maths.ts';
import { TICK, TICKS_PER_SECOND } from '../../core/time.ts';
import type { Handling } from '../rules/content.ts';
import { fly, FOCUSED_SPEED, TICKS_TO_TOP_SPEED } from '../rules/ships/flight.ts';
import { ACTION, type Motion, type Weather } from '../rules/world.ts';
import { closestPass, roomDuring, type Hazards } from './hazards.ts';

/** In ticks: how far ahead it looks, and how often on the way it checks for room. */
const HORIZON: Record<Handling, number> = { normal: 36, heavy: 60 };
const STRIDE = 3;
const COST_OF_HIT = 100_000;
const COST_OF_SQUEEZE = 400;
/** Pixels from the ship. */
const TRIES = [16, 48, 130];
const DIRECTIONS: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0)
  .map(({ x, y }) => ({ x: x / magnitude(x, y), y: y / magnitude(x, y) }));
/** Per second: near its place, the ship flies at this many times the remaining way. */
const EASING = 12;
/** It brakes as if it had only this share of its thrust, to be sure of stopping. */
const BRAKING = 0.7;

/** All that decides how a ship answers its controls. */
export interface Craft {
  readonly motion: Motion;
  readonly speed: number;
  readonly held: number;
  readonly weather: Weather;
  /** Felt as much as seen: the wind, and whatever pulls. */
  readonly current: Point;
}

/** The stick that takes a ship to a place and stops it there. Each part is from -1 to 1. */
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
  /** The tick of the first hit that it foresees, or Infinity. */
  readonly hitIn: number;
  readonly cost: number;
}

function tryPlace(
  craft: Craft,
  hazards: Hazards,
  comfort: number,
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
    const room = roomDuring(hazards, tick, STRIDE, before, motion);
    const nearness = 1 - tick / horizon;
    const squeeze = 1 - Math.min(room, comfort) / comfort;
    cost += nearness * nearness * (room < 0 ? COST_OF_HIT : COST_OF_SQUEEZE * squeeze * squeeze);
    if (room < 0) hitIn = Math.min(hitIn, tick);
    before.x = motion.x;
    before.y = motion.y;
  }
  return { place, hitIn, cost };
}

/** Only the `most` dots that will pass nearest are heeded. */
export function heeded({ dots, boxes, lines }: Hazards, craft: Craft, most: number): Hazards {
  const horizon = HORIZON[craft.weather.handling];
  const within = craft.speed * horizon * TICK;
  const passes = dots
    .map((dot) => ({ dot, gap: closestPass(dot, craft.motion, horizon) }))
    .filter(({ gap }) => gap < within)
    .toSorted((a, b) => a.gap - b.gap);
  return {
    dots: passes.slice(0, most).map(({ dot }) => dot),
    boxes: boxes.filter(
      (box) => closestPass(box, craft.motion, horizon) < within + box.halfWidth + box.halfHeight,
    ),
    lines,
  };
}

/** `comfort` is the room, in pixels, beyond which a hazard is of no concern. */
export function plan(craft: Craft, hazards: Hazards, comfort: number, goal: Point): Plan {
  const { x, y } = craft.motion;
  let best = tryPlace(craft, hazards, comfort, goal, goal, Infinity);
  const places = TRIES.flatMap((reach) =>
    DIRECTIONS.map((way) => ({ x: x + way.x * reach, y: y + way.y * reach })),
  );
  for (const place of [{ x, y }, ...places]) {
    const tried = tryPlace(craft, hazards, comfort, goal, place, best.cost);
    if (tried.cost < best.cost) best = tried;
  }
  return best;
}
