/** The rock's drawn outline: the tile edges, roughened and rounded by a few pixels. */
import type { Area } from '../../../game/core/area.ts';
import { distance, lerpPoint, type Point } from '../../../game/core/maths.ts';
import { noise } from '../../../game/core/random.ts';
import { OUTLINES, shapeOf } from '../../../game/exile/rules/terrain/tiles.ts';
import type { Ground } from './ground.ts';

/** A side of a tile that meets air or water. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
  /** Points out of the rock. */
  readonly normal: Point;
  /** The displaced polyline that is drawn. */
  readonly points: readonly Point[];
  readonly isWet: boolean;
}

export interface Outline {
  /** One for each tile with rock in it. Neighbours share their corners exactly, so they fill as one. */
  readonly polygons: Point[][];
  readonly edges: Edge[];
}

const PIECES = 6;
/** In tiles. */
const SWELL = { size: 1.15, height: 0.115 };
const GRAIN = { size: 0.3, height: 0.045 };
const ROUNDING = { reach: 0.34, pull: 0.3 };
const PROBE = 0.05;
/** Offset from the axes and diagonals, so that no probe lands on a tile's edge. */
const AROUND = Array.from({ length: 8 }, (_, index) => ((index + 0.5) * Math.PI) / 4).map((angle) => ({
  x: Math.cos(angle),
  y: Math.sin(angle),
}));

/** Depends only on position, so neighbouring super tiles displace a shared point identically. */
function displace(ground: Ground, { x, y }: Point): Point {
  const rock = AROUND.filter((way) =>
    ground.isRockAt(x + way.x * ROUNDING.reach, y + way.y * ROUNDING.reach),
  );
  // Convex corners move into the rock, and concave ones out into the air.
  const pull = (ROUNDING.pull * (0.5 - rock.length / AROUND.length)) / 1.5;
  const wobble = (seed: number): number =>
    noise(seed, x / SWELL.size, y / SWELL.size) * SWELL.height +
    noise(seed + 2, x / GRAIN.size, y / GRAIN.size) * GRAIN.height;
  const rough = ground.roughnessAt({ x, y });
  return {
    x: x + rough * (wobble(1) + pull * rock.reduce((sum, way) => sum + way.x, 0)),
    y: y + rough * (wobble(2) + pull * rock.reduce((sum, way) => sum + way.y, 0)),
  };
}

function edgeBetween(ground: Ground, from: Point, to: Point): Edge | null {
  const length = distance(from, to);
  const normal = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const outside = { x: (from.x + to.x) / 2 + normal.x * PROBE, y: (from.y + to.y) / 2 + normal.y * PROBE };
  if (ground.isRockAt(outside.x, outside.y)) return null;
  const points = Array.from({ length: PIECES + 1 }, (_, piece) =>
    displace(ground, lerpPoint(from, to, piece / PIECES)),
  );
  return { from, to, normal, points, isWet: ground.isWetAt(outside.x, outside.y) };
}

export function outlineOf(ground: Ground, area: Area): Outline {
  const outline: Outline = { polygons: [], edges: [] };
  for (let row = area.top; row < area.top + area.height; row++) {
    for (let column = area.left; column < area.left + area.width; column++) {
      const corners = OUTLINES[shapeOf(ground.tile(column, row))].map(({ x, y }) => ({
        x: column + x,
        y: row + y,
      }));
      const polygon = corners.flatMap((corner, index) => {
        const edge = edgeBetween(ground, corner, corners[(index + 1) % corners.length]);
        if (edge) outline.edges.push(edge);
        return edge ? edge.points.slice(0, -1) : [displace(ground, corner)];
      });
      if (polygon.length > 0) outline.polygons.push(polygon);
    }
  }
  return outline;
}

/** An edge is a floor if its normal points up by more than this, and a roof if it points down by more. */
const LEVEL = 0.5;

export function isFloor(edge: Edge): boolean {
  return edge.normal.y < -LEVEL;
}

export function isRoof(edge: Edge): boolean {
  return edge.normal.y > LEVEL;
}
