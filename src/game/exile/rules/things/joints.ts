/** Ropes, chains, rods, springs, sliders and the tether's line, and what a hinge shares with them. */

import { distance, magnitude, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { DEGREE } from '../../../core/trig.ts';
import type { Cave, SpecOf } from '../content.ts';
import { CENTRES, type Anchors } from '../physics/anchor.ts';
import { limit, motor, spring, type Constraint } from '../physics/constraint.ts';
import { createHinge, type Hinge } from '../physics/hinge.ts';
import { fromLocal, toLocal } from '../physics/turn.ts';
import { isOn } from '../wiring.ts';
import { specOf, thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { createFromSpec, spawn } from './spawn.ts';
import type { ReadonlyThing, Thing } from './thing.ts';

export interface Joint {
  /** Serials. `from` is 0 if the joint is anchored at its own position. */
  readonly from: number;
  readonly to: number;
  /** Null if it is tied to both centres. */
  readonly anchors: Anchors | null;
  readonly constraints: Constraint[];
  readonly hinge: Hinge | null;
}

export type JointSpec = SpecOf<'rope' | 'chain' | 'rod' | 'spring' | 'slider' | 'hinge'>;

/** Enough to lift a boulder with the platform under it. */
const SLIDER_FORCE = 9000;
const END_OF_TRACK = 0.05;
/** In tiles: how far off a thing a rope may be tied to it. */
const TIE_SLACK = 0.2;
/** The tether beats any wind that the suit can withstand. It can drag a boulder, but not lift one. */
const TETHER_FORCE = 4000;
const TETHER_SPEED = 9;
const REELED_IN = 0.9;
const TETHER_TIME = toTicks(2.5);

function sliderConstraints(spec: SpecOf<'slider'>): Constraint[] {
  const length = distance(spec, spec.to);
  const along = { x: (spec.to.x - spec.x) / length, y: (spec.to.y - spec.y) / length };
  const track = [limit({ x: -along.y, y: along.x }, 0, 0), limit(along, 0, length)];
  return spec.speed > 0 ? [motor(along, 0, SLIDER_FORCE, spec.speed), ...track] : track;
}

/** A level gives forces in kg, as they weigh in the usual gravity. */
export const FORCE_PER_KG = 10;
/** In kg at one tile. */
const MOTOR_TORQUE = 2000;

function hingeOf(
  { limits, motor: speed, torque }: SpecOf<'hinge'>,
  from: Thing | undefined,
  to: Thing,
): Hinge {
  const [min, max] = limits ?? [-Infinity, Infinity];
  const most = torque ?? (speed === 0 ? 0 : MOTOR_TORQUE);
  return createHinge(
    (to.turn?.angle ?? 0) - (from?.turn?.angle ?? 0),
    min * DEGREE,
    max * DEGREE,
    most * FORCE_PER_KG,
  );
}

/** `span` is the initial distance between the ends. */
function constraintsOf(spec: JointSpec, span: number): Constraint[] {
  if (spec.type === 'hinge') return [];
  if (spec.type === 'slider') return sliderConstraints(spec);
  const length = spec.length ?? span;
  if (spec.type === 'spring') return [spring(length, spec.stiffness)];
  return [limit(null, spec.type === 'rod' ? length : -Infinity, length)];
}

/** Where the line from a turning thing's centre to a place leaves it, along its own axes. */
function edgeTowards(thing: Thing, place: Point): Point | null {
  if (!thing.turn) return null;
  const { halfX, halfY, isRound } = thing.turn;
  const { x, y } = toLocal(thing, place);
  const beyond = Math.max(
    1,
    isRound ? magnitude(x, y) / halfX : Math.max(Math.abs(x) / halfX, Math.abs(y) / halfY),
  );
  return { x: x / beyond, y: y / beyond };
}

/** `from` and `to` are as the level places them. A rope is tied at its `at` if that is on a `from` that turns. */
function anchorsOf(spec: JointSpec, from: Thing | undefined, to: Thing): Anchors | null {
  if (spec.type === 'slider') return null;
  const [centre] = CENTRES;
  if (spec.type === 'hinge') return [from ? toLocal(from, spec) : centre, toLocal(to, spec)];
  const start = from?.turn ? toLocal(from, spec) : centre;
  const isOnFrom =
    from?.turn &&
    Math.abs(start.x) <= from.turn.halfX + TIE_SLACK &&
    Math.abs(start.y) <= from.turn.halfY + TIE_SLACK;
  const isTiedAtEdge = (spec.type === 'rope' || spec.type === 'chain') && spec.length === null;
  const end = spec.to
    ? toLocal(to, spec.to)
    : isTiedAtEdge
      ? edgeTowards(to, isOnFrom || !from ? spec : from)
      : null;
  return isOnFrom || end ? [isOnFrom ? start : centre, end ?? centre] : null;
}

export function createJoint(cave: Cave, spec: JointSpec, from: Thing | undefined, to: Thing): Joint {
  // The ends may have been nudged out of the floor, or have moved since the start.
  const asPlaced = (end: Thing): Thing => {
    const placed = cave.things.get(end.id);
    return placed ? createFromSpec(0, placed) : end;
  };
  const [first, second] = [from && asPlaced(from), asPlaced(to)];
  const anchors = anchorsOf(spec, first, second);
  const [start, end] = anchors ?? CENTRES;
  return {
    from: from?.serial ?? 0,
    to: to.serial,
    anchors,
    constraints: constraintsOf(spec, distance(from ? fromLocal(from, start) : spec, fromLocal(to, end))),
    hinge: spec.type === 'hinge' ? hingeOf(spec, first, second) : null,
  };
}

/** The things at a joint's two ends, or null once either is gone. A fixed end is the joint itself. */
export function endsOf(world: ExileWorld, thing: Thing): [Thing, Thing] | null;
export function endsOf(world: ReadonlyWorld, thing: ReadonlyThing): [ReadonlyThing, ReadonlyThing] | null;
export function endsOf(world: ReadonlyWorld, thing: ReadonlyThing): [ReadonlyThing, ReadonlyThing] | null {
  if (!thing.joint) return null;
  const from = thing.joint.from === 0 ? thing : thingBy(world, thing.joint.from);
  const to = thingBy(world, thing.joint.to);
  return from && to ? [from, to] : null;
}

/** The places at which a joint is tied, or null once either end is gone. */
export function tiesOf(world: ReadonlyWorld, thing: ReadonlyThing): readonly [Point, Point] | null {
  const ends = endsOf(world, thing);
  const anchors = thing.joint?.anchors;
  return ends && anchors ? [fromLocal(ends[0], anchors[0]), fromLocal(ends[1], anchors[1])] : ends;
}

export function isTied({ things }: ReadonlyWorld, { serial }: ReadonlyThing): boolean {
  return things.some(({ joint }) => joint?.to === serial || joint?.from === serial);
}

/** Tethers the shooter to a loose thing, or else to the hit point. A new line replaces the old one. */
export function hook(world: ExileWorld, shooter: Thing, caught: Thing | null, at: Point): void {
  for (const thing of world.things) {
    if (thing.type === 'line' && thing.joint?.to === shooter.serial) thing.health = 0;
  }
  const constraints = [motor(null, 0, TETHER_FORCE, TETHER_SPEED)];
  const anchors = caught?.turn ? ([toLocal(caught, at), CENTRES[1]] as const) : null;
  spawn(world, 'line', at).joint = {
    from: caught?.serial ?? 0,
    to: shooter.serial,
    anchors,
    constraints,
    hinge: null,
  };
}

export function updateJoint(world: ExileWorld, thing: Thing): void {
  const ends = endsOf(world, thing);
  if (thing.joint && !ends) thing.health = 0;
  if (!thing.joint || !ends || thing.health <= 0) return;
  const { solver } = world.scratch;
  const { anchors, constraints, hinge } = thing.joint;
  for (const constraint of constraints) solver.constrain(constraint, ends[0], ends[1], anchors ?? CENTRES);
  if (hinge) solver.hinge(hinge, ends[0], ends[1], anchors ?? CENTRES);
}

export function updateSlider(world: ExileWorld, slider: Thing): void {
  const drive = slider.joint?.constraints[0];
  const held = thingBy(world, slider.joint?.to ?? 0);
  if (held && drive?.type === 'motor') {
    const spec = specOf(world, slider, 'slider');
    const length = distance(spec, spec.to);
    if (!spec.shuttle) drive.max = isOn(world, slider.id) ? length : 0;
    else if (Math.abs(distance(spec, held) - drive.max) < END_OF_TRACK) drive.max = length - drive.max;
  }
  updateJoint(world, slider);
}

export function updateTether(world: ExileWorld, line: Thing): void {
  const [ends, ties] = [endsOf(world, line), tiesOf(world, line)];
  const hasWarped = ends?.some(
    (end, index) => (index > 0 || end.suit) && end.warpedAt >= world.tick - line.age - 1,
  );
  if (!ties || hasWarped || line.age > TETHER_TIME || distance(...ties) < REELED_IN) line.health = 0;
  updateJoint(world, line);
}
