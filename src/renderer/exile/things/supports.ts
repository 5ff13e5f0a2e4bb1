/** What holds up a fixture that its level has put in mid-air. It is only drawn: nothing can touch it. */
import { isInside, type Area } from '../../../game/core/area.ts';
import { distance, type Point } from '../../../game/core/maths.ts';
import type { Cave, ThingSpec } from '../../../game/exile/rules/content.ts';
import type { ThingType } from '../../../game/exile/rules/things/kinds.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { TILE, toPixels } from '../units.ts';
import type { Sketch } from './sketch.ts';

/** A stay runs from the thing to the rock. What stands upright is first given a shelf, at `from`. */
export interface Support {
  readonly from: Point;
  readonly to: Point;
  readonly hasShelf: boolean;
}

const STANDING: readonly ThingType[] = ['sign', 'waypoint', 'log', 'brazier'];
const HUNG: readonly ThingType[] = ['lamp', 'switch', 'speaker', 'turret', 'lock', 'timer', 'fusebox'];

/** All in tiles. Beyond `REACH` a stay would be uglier than none. */
const REACH = 12;
const STEP = 1 / 16;
const TOUCHING = 0.4;
/** From a standing thing's middle to its foot, and to a floor that it is set down on. */
const FOOT = 0.5;
const FLOOR_WITHIN = 1.3;
/** Half the thickness of a grate. */
const GRATE = 0.125;
/** A lamp this near the foot of a landmark, and above it, hangs on it. */
const LANDMARK_HOLDS = { across: 3, up: 10 };
const STAY_PITCH = 12;

/** `cost` multiplies the length, since a thing looks best hanging, and worst on a long arm. */
const WAYS = [
  { x: 0, y: -1, cost: 1 },
  { x: 0, y: 1, cost: 1.3 },
  { x: -1, y: 0, cost: 1.6 },
  { x: 1, y: 0, cost: 1.6 },
];

function gratesOf({ things }: Cave): Area[] {
  return [...things.values()].flatMap((spec) => {
    if (spec.type !== 'grate' && spec.type !== 'bars') return [];
    const half = spec.flat ? { x: spec.length / 2, y: GRATE } : { x: GRATE, y: spec.length / 2 };
    return [{ left: spec.x - half.x, top: spec.y - half.y, width: 2 * half.x, height: 2 * half.y }];
  });
}

/** The first rock or grate in a direction, or null if there is none within reach. */
function holdAlong(cave: Cave, from: Point, way: Point): Point | null {
  const grates = gratesOf(cave).filter((grate) => isInside(grate, from, REACH));
  for (let along = 0; along < REACH; along += STEP) {
    const place = { x: from.x + way.x * along, y: from.y + way.y * along };
    if (cave.terrain.isRockAt(place.x, place.y) || grates.some((grate) => isInside(grate, place)))
      return place;
  }
  return null;
}

function nearestHold(cave: Cave, from: Point): Point | undefined {
  const holds = WAYS.flatMap((way) => {
    const place = holdAlong(cave, from, way);
    if (!place) return [];
    const length = distance(from, place);
    return [{ place, cost: length < TOUCHING ? 0 : length * way.cost }];
  });
  return holds.toSorted((a, b) => a.cost - b.cost).at(0)?.place;
}

function isOnLandmark({ things }: Cave, { x, y }: Point): boolean {
  const { across, up } = LANDMARK_HOLDS;
  return [...things.values()].some(
    (spec) => spec.type === 'landmark' && Math.abs(spec.x - x) < across && y < spec.y && y > spec.y - up,
  );
}

/** Where a standing thing's foot goes, in tiles: on a floor that is near, or else on its shelf. */
export function standOf(cave: Cave, place: Point): { foot: Point; isOnFloor: boolean } {
  const floor = holdAlong(cave, place, { x: 0, y: 1 });
  return floor && floor.y - place.y < FLOOR_WITHIN
    ? { foot: floor, isOnFloor: true }
    : { foot: { x: place.x, y: place.y + FOOT }, isOnFloor: false };
}

export function supportOf(cave: Cave, spec: ThingSpec): Support | null {
  if (STANDING.includes(spec.type)) {
    const { foot, isOnFloor } = standOf(cave, spec);
    return isOnFloor ? null : { from: foot, to: nearestHold(cave, foot) ?? foot, hasShelf: true };
  }
  if (!HUNG.includes(spec.type) || (spec.type === 'lamp' && isOnLandmark(cave, spec))) return null;
  const to = nearestHold(cave, spec);
  return to && distance(spec, to) >= TOUCHING ? { from: spec, to, hasShelf: false } : null;
}

/** Rock never changes, so each thing's is found once. */
const found = new WeakMap<ThingSpec, { support: Support | null; foot: Point }>();

function footingOf(cave: Cave, thing: Thing): { support: Support | null; foot: Point } {
  const spec = cave.things.get(thing.id);
  if (!spec) return { support: null, foot: thing };
  const footing = found.get(spec) ?? { support: supportOf(cave, spec), foot: standOf(cave, spec).foot };
  found.set(spec, footing);
  return footing;
}

/** In game pixels. What is only seen is set down on the floor below it, if that is near. */
export function footOf({ world }: Sketch, thing: Thing): Point {
  return toPixels(footingOf(world.content, thing).foot);
}

export function drawSupport({ world, layers }: Sketch, thing: Thing): void {
  if (!STANDING.includes(thing.type) && !HUNG.includes(thing.type)) return;
  const { support } = footingOf(world.content, thing);
  if (!support) return;
  const [from, to] = [toPixels(support.from), toPixels(support.to)];
  if (distance(from, to) > TOUCHING * TILE) {
    layers.plants.strip('cave-machines/stay', from, to, { pitch: STAY_PITCH, count: 1 });
    layers.plants.draw('cave-machines/stay-foot', to.x, to.y, Math.atan2(to.y - from.y, to.x - from.x));
  }
  if (support.hasShelf) layers.plants.draw('cave-machines/shelf', from.x, from.y);
}
