/**
 * Where a turning body touches the rock. No body is ever inside rock, so each contact is a vertex against a face: the
 * body's against the rock's outline, or a convex corner of that against the body. A seam between tiles is neither.
 */
import type { Box } from '../../../core/grid.ts';
import { magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { isRockWithin, OUTLINES, shapeOf } from '../terrain/tiles.ts';
import type { Hull } from './hull.ts';
import type { Manifold, Touch } from './manifold.ts';
import { EPSILON, FACES, NORMAL_X, NORMAL_Y } from './shape.ts';
import type { Turning } from './turn.ts';

const DIRECTIONS = Array.from({ length: FACES }, (_, direction) => direction);
/** Sets of wedges. */
const SOLID = 0xff;
const BELOW = 0x0f;
const TO_THE_LEFT = 0x3c;

/** Around a corner of the grid are eight wedges. Wedge `k` lies between directions `k` and `k + 1`. */
function hasWedge(wedges: number, wedge: number): boolean {
  return ((wedges >> (wedge & (FACES - 1))) & 1) === 1;
}

/** For each tile shape, the wedges that it would fill with rock, were it on every side of a corner. */
const WEDGES = OUTLINES.map((_, shape) => {
  const within = (normals: Float64Array, wedge: number): number =>
    (1 + (normals[wedge] + normals[(wedge + 1) % FACES]) / 8) % 1;
  return DIRECTIONS.reduce(
    (bits, wedge) =>
      bits | (Number(isRockWithin(shape, within(NORMAL_X, wedge), within(NORMAL_Y, wedge))) << wedge),
    0,
  );
});

/** For each set of wedges, whether the air around it spans more than a half turn. */
const IS_CONVEX = Array.from({ length: SOLID }, (_, wedges) =>
  DIRECTIONS.some((first) => [0, 1, 2, 3, 4].every((step) => !hasWedge(wedges, first + step))),
);

/** Features below this are a vertex and the direction of an edge. */
const FIRST_CORNER = 4 * FACES;

/** The wedges that a column's tiles, above and below a row's top, give to the corners on both its sides. */
function wedgesOf(terrain: Terrain, column: number, row: number): number {
  return (
    (WEDGES[shapeOf(terrain.tile(column, row))] & BELOW) |
    (WEDGES[shapeOf(terrain.tile(column, row - 1))] & ~BELOW)
  );
}

function leansTowardsRock(wedges: number, x: number, y: number): boolean {
  for (let direction = 0; direction < FACES; direction++) {
    const isRock = hasWedge(wedges, direction) || hasWedge(wedges, direction - 1);
    if (isRock && x * NORMAL_X[direction] + y * NORMAL_Y[direction] >= 0) return true;
  }
  return false;
}

/** Neighbouring edges in one line give one contact, which is what merges them. */
function touchFor(out: Manifold, feature: number, gap: number): Touch | null {
  for (let index = 0; index < out.count; index++) {
    if (out.touches[index].feature === feature)
      return gap < out.touches[index].gap ? out.touches[index] : null;
  }
  return out.add(feature);
}

export class RockManifold {
  margin = 0;

  constructor(
    private readonly terrain: Terrain,
    private readonly out: Manifold,
  ) {}

  /** `bounds` are the body's, grown by `margin`. */
  collide(body: Turning, hull: Hull, { left, top, right, bottom }: Box): Manifold {
    this.out.count = 0;
    this.out.separation = this.margin;
    for (let row = Math.floor(top) | 0; row < bottom + 1; row++) {
      let before = wedgesOf(this.terrain, (Math.floor(left) | 0) - 1, row);
      for (let column = Math.floor(left) | 0; column < right + 1; column++) {
        const after = wedgesOf(this.terrain, column, row);
        const wedges = (before & TO_THE_LEFT) | (after & ~TO_THE_LEFT);
        before = after;
        if (wedges === 0 || wedges === SOLID) continue;
        // An edge starts where a wedge of rock follows one of air.
        const starts = wedges & ~((wedges << 1) | (wedges >> (FACES - 1)));
        for (let direction = 0; starts >> direction !== 0; direction++) {
          if (hasWedge(starts, direction)) this.collideEdge(body, hull, column, row, direction);
        }
        if (IS_CONVEX[wedges]) this.collideCorner(hull, column, row, wedges);
      }
    }
    return this.out;
  }

  /** The edge leaves a corner of the grid in a direction, with rock on its right. */
  private collideEdge(body: Turning, hull: Hull, column: number, row: number, direction: number): void {
    const alongX = NORMAL_X[direction];
    const alongY = NORMAL_Y[direction];
    for (let vertex = 0; vertex < hull.count; vertex++) {
      const x = hull.xs[vertex];
      const y = hull.ys[vertex];
      const gap = (x - column) * alongY - (y - row) * alongX - hull.radius;
      if (gap < -EPSILON || gap > this.margin) continue;
      const start = (x - column) * alongX + (y - row) * alongY;
      const speed =
        (body.vx - body.turn.spin * (y - body.y)) * alongX +
        (body.vy + body.turn.spin * (x - body.x)) * alongY;
      // A vertex that is sliding into a corner counts before it is over the edge.
      const end = hull.count === 1 ? start : start + speed * TICK;
      if (Math.max(start, end) < 0 || Math.min(start, end) > (direction & 1 ? Math.SQRT2 : 1)) continue;
      this.out.separation = Math.min(this.out.separation, gap);
      const touch = touchFor(this.out, vertex * FACES + direction, gap);
      if (!touch) continue;
      touch.normalX = alongY;
      touch.normalY = -alongX;
      touch.x = x - alongY * hull.radius;
      touch.y = y + alongX * hull.radius;
      touch.gap = gap;
    }
  }

  private collideCorner(hull: Hull, column: number, row: number, wedges: number): void {
    const isCircle = hull.count === 1;
    const face = hull.faceTowards(column, row);
    const apart = isCircle
      ? magnitude(hull.xs[0] - column, hull.ys[0] - row)
      : hull.heightAbove(face, column, row);
    const gap = apart - hull.radius;
    this.out.separation = Math.min(this.out.separation, gap);
    if (gap > this.margin) return;
    const normalX = isCircle ? (hull.xs[0] - column) / apart : -hull.normalXs[face];
    const normalY = isCircle ? (hull.ys[0] - row) / apart : -hull.normalYs[face];
    const along = hull.along(face, column, row);
    if (!isCircle && (along < 0 || along > hull.lengthOf(face))) return;
    // A circle that is over one of the corner's edges touches that instead.
    if (isCircle && leansTowardsRock(wedges, normalX, normalY)) return;
    const touch = this.out.add(FIRST_CORNER + 4 * (32 * (column & 31) + (row & 31)) + face);
    touch.x = column;
    touch.y = row;
    touch.normalX = normalX;
    touch.normalY = normalY;
    touch.gap = gap;
  }
}
