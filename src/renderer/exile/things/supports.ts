/** Struts for fixtures that a level places in mid-air. They are visual only, with no collision. */
import { isInside, type Area } from '../../../game/core/area.ts';
import { distance, type Point } from '../../../game/core/maths.ts';
import { angleTo } from '../../../game/core/trig.ts';
import type { Cave, ThingSpec } from '../../../game/exile/rules/content.ts';
import type { ThingType } from '../../../game/exile/rules/kinds/kinds.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { TILE, toPixels } from '../units.ts';
import type { DrawContext } from './draw-context.ts';

/** A strut from the thing to the rock. A standing thing also gets a shelf, at `from`. */
export interface Support {
  readonly from: Point;
  readonly to: Point;
  readonly hasShelf: boolean;
}

const STANDING: readonly ThingType[] = ['sign', 'waypoint', 'bell', 'flag', 'log', 'brazier'];
const HUNG: readonly ThingType[] = [
  'lamp',
  'switch',
  'speaker',
  'turret',
  'lock',
  'timer',
  'fusebox',
  'spout',
  'hinge',
];

/** All in tiles. A strut longer than `REACH` would look worse than none. */
const REACH = 12;
const STEP = 1 / 16;
const TOUCHING = 0.4;
/** The distance from a standing thing's centre to its foot, and the furthest that it snaps down to a floor. */
const FOOT = 0.5;
const FLOOR_SNAP = 1.3;
/** Half the thickness of a grate. */
const GRATE = 0.125;
/** A lamp above a landmark's foot, within these distances, hangs on the landmark and needs no strut. */
const LANDMARK_RANGE = { across: 3, up: 10 };
const STRUT_PITCH = 12;

/** `cost` multiplies the length, since a thing looks best hanging, and worst on a long horizontal arm. */
const DIRECTIONS = [
  { x: 0, y: -1, cost: 1 },
  { x: 0, y: 1, cost: 1.3 },
  { x: -1, y: 0, cost: 1.6 },
  { x: 1, y: 0, cost: 1.6 },
];

/** What a fixture can be fixed to, apart from rock. */
interface Structures {
  readonly grates: readonly Area[];
  readonly landmarks: readonly Point[];
}

function gratesAmong(specs: readonly ThingSpec[]): Area[] {
  return specs.flatMap((spec) => {
    if (spec.type !== 'grate' && spec.type !== 'bars') return [];
    const half = spec.flat ? { x: spec.length / 2, y: GRATE } : { x: GRATE, y: spec.length / 2 };
    return [{ left: spec.x - half.x, top: spec.y - half.y, width: 2 * half.x, height: 2 * half.y }];
  });
}

const structures = new WeakMap<Cave, Structures>();

function structuresOf(cave: Cave): Structures {
  const known = structures.get(cave);
  if (known) return known;
  const specs = [...cave.things.values()];
  const found = { grates: gratesAmong(specs), landmarks: specs.filter(({ type }) => type === 'landmark') };
  structures.set(cave, found);
  return found;
}

/** The first rock or grate in a direction, or null if there is none within reach. */
function anchorAlong(cave: Cave, from: Point, direction: Point): Point | null {
  const grates = structuresOf(cave).grates.filter((grate) => isInside(grate, from, REACH));
  for (let along = 0; along < REACH; along += STEP) {
    const place = { x: from.x + direction.x * along, y: from.y + direction.y * along };
    if (cave.terrain.isRockAt(place.x, place.y) || grates.some((grate) => isInside(grate, place)))
      return place;
  }
  return null;
}

function nearestAnchor(cave: Cave, from: Point): Point | undefined {
  const anchors = DIRECTIONS.flatMap((direction) => {
    const place = anchorAlong(cave, from, direction);
    if (!place) return [];
    const length = distance(from, place);
    return [{ place, cost: length < TOUCHING ? 0 : length * direction.cost }];
  });
  return anchors.toSorted((a, b) => a.cost - b.cost).at(0)?.place;
}

function isOnLandmark(cave: Cave, { x, y }: Point): boolean {
  const { across, up } = LANDMARK_RANGE;
  return structuresOf(cave).landmarks.some(
    (spec) => Math.abs(spec.x - x) < across && y < spec.y && y > spec.y - up,
  );
}

/** A standing thing's foot position, in tiles: on a nearby floor, or else on its shelf. */
export function standOf(cave: Cave, place: Point): { foot: Point; isOnFloor: boolean } {
  const floor = anchorAlong(cave, place, { x: 0, y: 1 });
  return floor && floor.y - place.y < FLOOR_SNAP
    ? { foot: floor, isOnFloor: true }
    : { foot: { x: place.x, y: place.y + FOOT }, isOnFloor: false };
}

export function supportOf(cave: Cave, spec: ThingSpec): Support | null {
  if (STANDING.includes(spec.type)) {
    const { foot, isOnFloor } = standOf(cave, spec);
    return isOnFloor ? null : { from: foot, to: nearestAnchor(cave, foot) ?? foot, hasShelf: true };
  }
  if (spec.type === 'hinge' && spec.from !== null) return null;
  if (!HUNG.includes(spec.type) || (spec.type === 'lamp' && isOnLandmark(cave, spec))) return null;
  const to = nearestAnchor(cave, spec);
  return to && distance(spec, to) >= TOUCHING ? { from: spec, to, hasShelf: false } : null;
}

/** Rock never changes, so each thing's result is cached. */
const cache = new WeakMap<ThingSpec, { support: Support | null; foot: Point }>();

function footingOf(cave: Cave, thing: ReadonlyThing): { support: Support | null; foot: Point } {
  const spec = cave.things.get(thing.id);
  if (!spec) return { support: null, foot: thing };
  const footing = cache.get(spec) ?? { support: supportOf(cave, spec), foot: standOf(cave, spec).foot };
  cache.set(spec, footing);
  return footing;
}

/** In game pixels. A thing with no collision is drawn on the floor below it, if that is near. */
export function footOf({ world }: DrawContext, thing: ReadonlyThing): Point {
  return toPixels(footingOf(world.content, thing).foot);
}

export function drawSupport({ world, layers }: DrawContext, thing: ReadonlyThing): void {
  if (!STANDING.includes(thing.type) && !HUNG.includes(thing.type)) return;
  const { support } = footingOf(world.content, thing);
  if (!support) return;
  const [from, to] = [toPixels(support.from), toPixels(support.to)];
  if (distance(from, to) > TOUCHING * TILE) {
    layers.plants.strip('cave-machines/stay', from, to, { pitch: STRUT_PITCH, count: 1 });
    layers.plants.draw('cave-machines/stay-foot', to.x, to.y, angleTo(from, to));
  }
  if (support.hasShelf) layers.plants.draw('cave-machines/shelf', from.x, from.y);
}
