/** The shape of an open site: a flat floor, a lumpy roof, rocks in between, and perhaps a pond. */
import type { Point } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import { offset, type Draft } from './draft.ts';
import type { Site } from './plan.ts';
import type { Port } from './tunnels.ts';

export interface Outline {
  /** In tiles, at most 46 × 28, which leaves room for the tunnels round it. */
  readonly size: Point;
  readonly rocks: number;
  readonly hasPond: boolean;
}

export interface Cavern {
  readonly centre: Point;
  readonly size: Point;
  /** A tile that is open, and that every port leads to. */
  readonly hub: Point;
  /** The middle of the pond's surface. The air above it is clear up to the roof. */
  readonly pond: Point | null;
  /** In the order of the site's links. */
  readonly ports: readonly Port[];
}

/** In tiles: the radius of the floor's two ends, the pond's size, and from the cavern's side to a porch. */
const SKIRT = 5;
const POND: Point = { x: 14, y: 10 };
const PORCH = 6;
/** In tiles above the floor. The way across is low, so that whoever flies it sees what lives there. */
const HUB = 6;
const VISTA_HEIGHT = 17;

/** -1 for left, 1 for right and 0 for the roof. A link that goes down leaves by a side that is free. */
function sidesOf(draft: Draft, { cell, links }: Site): number[] {
  const sides = links.map((other) => other.cell.x - cell.x);
  const free = [-1, 1].filter((side) => !sides.includes(side));
  return links.map((other, index) => (other.cell.y > cell.y ? pick(draft.random, free) : sides[index]));
}

/** Every port starts at the hub, so no rock can come between two of them. */
function portOn(draft: Draft, centre: Point, size: Point, side: number, wetSide: number): Port {
  const hub = offset(centre, 0, size.y / 2 - HUB);
  if (side === 0) {
    // Nobody can climb a waterfall with a load.
    const x = -wetSide * draft.roll(3, 6);
    const line = [hub, offset(centre, x, -size.y / 4), offset(centre, x, -size.y / 2 - 3)];
    return { line, isDoorway: false };
  }
  const edge = offset(hub, side * (size.x / 2 - 3), draft.roll(-2, 0));
  return { line: [hub, edge, offset(edge, side * (PORCH + 3), 0)], isDoorway: false };
}

function addRock(draft: Draft, centre: Point, size: Point): void {
  const x = Math.round((draft.roll(-8, 8) * size.x) / 20);
  const isHanging = draft.roll(0, 2) === 0;
  const y = isHanging ? -size.y / 2 + 2 : size.y / 2 - pick(draft.random, [2, 11, 12]);
  const shape = isHanging ? { x: draft.roll(3, 5), y: draft.roll(10, 15) } : { x: draft.roll(7, 12), y: 3.5 };
  draft.ellipse('rock', offset(centre, x, y), shape, 0.5);
}

export function carveCavern(
  draft: Draft,
  site: Site,
  centre: Point,
  { size, rocks, hasPond }: Outline,
): Cavern {
  const floorY = centre.y + size.y / 2;
  const reach = size.x / 2 - SKIRT - 3;
  draft.ellipse('cavern', offset(centre, 0, -1), { x: size.x, y: size.y - 5 }, 1.4);
  for (const side of [-1, 1]) {
    const dome = offset(centre, side * draft.roll(3, size.x / 4), 6 - size.y / 2);
    draft.ellipse('cavern', dome, { x: draft.roll(10, size.x / 2), y: draft.roll(9, 15) }, 1);
  }
  // A corner is rock from half a tile beyond the radius, so the floor is whole tiles.
  const ends = [-reach, reach].map((x) => ({ x: centre.x + x, y: floorY - SKIRT - 1 / 2 }));
  draft.tunnel(ends, SKIRT, 0);
  for (let rock = 0; rock < rocks; rock++) addRock(draft, centre, size);
  const wetSide = pick(draft.random, [-1, 1]);
  const pond = hasPond ? { x: centre.x + wetSide * (reach - POND.x / 2), y: floorY + 1 } : null;
  if (pond) {
    draft.ellipse('cavern', offset(pond, 0, -1), POND, 0.4);
    draft.tunnel([offset(pond, 0.5, -3), { x: pond.x + 0.5, y: centre.y - size.y / 2 + 4 }], 2.2, 0);
    draft.water({ left: pond.x - POND.x / 2 - 1, top: pond.y, width: POND.x + 2, height: POND.y / 2 + 1 });
  }
  const height = Math.min(size.y + 2, VISTA_HEIGHT);
  draft.add('vista', { x: centre.x, y: floorY + 2 - height / 2 }, { size: [size.x - 6, height] });
  const ports = sidesOf(draft, site).map((side) => portOn(draft, centre, size, side, wetSide));
  return { centre, size, hub: ports[0].line[0], pond, ports };
}
