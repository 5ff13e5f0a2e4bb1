import { Box } from '../../../core/grid.ts';
import { ReusableList } from '../../../core/lists.ts';
import { magnitude, Vector, type Point } from '../../../core/maths.ts';
import { cos, FULL_TURN, sin } from '../../../core/trig.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { OPEN, shapeOf } from '../terrain/tiles.ts';
import type { Collider } from './body.ts';
import { boundsOf, BroadPhase } from './broad-phase.ts';
import { Hull } from './hull.ts';
import { Manifold } from './manifold.ts';
import type { Turn } from './turn.ts';
import {
  halfDiagonalOf,
  NORMAL_X,
  NORMAL_Y,
  boxGap,
  FACES,
  Impact,
  measureGaps,
  measureTileGaps,
  SKIN,
  timeOfImpact,
  maxSeparationFace,
  type Outline,
  type Shape,
} from './shape.ts';

/** A ray with no width could slip along the seam between two tiles. */
const RAY_RADIUS = 0.01;
/** `findFreeSpot` searches outwards in rings: their spacing, and the number of samples on each. */
const RING_SPACING = 0.125;
const SAMPLES_PER_RING = 16;
const NOTHING: readonly never[] = [];

/** Whether a collider blocks the shape that is being cast. Rock always does. */
export type Filter<C, Mover = Shape> = (collider: C, mover: Mover) => boolean;

export function onlyRock(): boolean {
  return false;
}

/** The first thing that a cast hits. After a miss, the fraction is 1. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- callers get their own collider type back
export class Hit<C> {
  /** The fraction of the move that is completed at impact. */
  fraction = 0;
  normalX = 0;
  normalY = 0;
  /** Null for rock. */
  collider: C | null = null;
}

/** Spatial queries: overlaps, raycasts, shape casts and free spots. No query changes a collider. */
export class Space<C extends Collider> {
  readonly broadPhase = new BroadPhase<C>();
  private readonly gaps = new Float64Array(FACES);
  private readonly box = new Box();
  private readonly impact = new Impact();
  private readonly candidates: number[] = [];
  private readonly found = new ReusableList<C>();
  private readonly rayMove = new Vector();
  private readonly rayHit = new Hit<C>();
  private readonly ray: Shape;
  private readonly probe: Shape & { turn: Turn | null };
  /** For a cast at a turning box: the mover, the box and the move, along the box's own axes. */
  private readonly local: readonly [Shape, Shape];
  private readonly localMove = new Vector();
  private readonly hulls = [new Hull(), new Hull()];
  private readonly manifold = new Manifold();

  /** Queries use preallocated probes with the real colliders' hidden class, which keeps shape tests monomorphic. */
  constructor(
    readonly terrain: Terrain,
    createProbe: () => Shape,
  ) {
    this.ray = createProbe();
    this.ray.halfWidth = this.ray.halfHeight = this.ray.halfDiagonal = RAY_RADIUS;
    this.probe = createProbe();
    this.local = [createProbe(), createProbe()];
  }

  /** A shared probe with this outline and position. It is valid until the next call, or the next `findFreeSpot`. */
  probeAt({ halfWidth, halfHeight, halfDiagonal, turn = null }: Outline, { x, y }: Point): Shape {
    const { probe } = this;
    probe.x = x;
    probe.y = y;
    probe.halfWidth = halfWidth;
    probe.halfHeight = halfHeight;
    probe.halfDiagonal = halfDiagonal;
    probe.turn = turn;
    return probe;
  }

  /** The colliders must be sorted by serial. Call `noteMoved` for any that moves far before the next update. */
  update(colliders: readonly C[]): void {
    this.broadPhase.update(colliders);
  }

  noteMoved(collider: C): void {
    this.broadPhase.noteMoved(collider);
  }

  /** Fills `out` with the other colliders whose boxes are within `margin` of a shape's, sorted by serial. */
  query(shape: Shape, margin: number, out: ReusableList<C>): ReusableList<C> {
    const { broadPhase, candidates } = this;
    const { items } = out;
    let count = 0;
    for (
      let index = broadPhase.query(boundsOf(shape, margin, this.box), candidates) - 1;
      index >= 0;
      index--
    ) {
      const collider = broadPhase.colliderOf(candidates[index]);
      if (collider === shape || boxGap(collider, shape) > margin) continue;
      let at = count;
      while (at > 0 && items[at - 1].serial > collider.serial) at--;
      // After `noteMoved` a collider has two proxies.
      if (at > 0 && items[at - 1] === collider) continue;
      for (let later = count++; later > at; later--) items[later] = items[later - 1];
      items[at] = collider;
    }
    out.count = count;
    return out;
  }

  /** The result of `query`, as a new array. */
  near(shape: Shape, margin: number): readonly C[] {
    const { items, count } = this.query(shape, margin, this.found);
    return count === 0 ? NOTHING : items.slice(0, count);
  }

  /** Returns whether the shape would hit anything on this move, and fills `hit`. */
  castShape<Mover extends Shape>(
    shape: Mover,
    move: Point,
    filter: Filter<C, Mover>,
    hit: Hit<C>,
    ignored?: Shape,
  ): boolean {
    const { broadPhase, candidates, gaps, impact } = this;
    hit.fraction = Infinity;
    hit.collider = null;
    this.castAgainstRock(shape, move, hit);
    const reach = Math.min(1, Math.max(0, hit.fraction));
    const box = boundsOf(shape, SKIN, this.box);
    box.left += Math.min(0, move.x * reach);
    box.top += Math.min(0, move.y * reach);
    box.right += Math.max(0, move.x * reach);
    box.bottom += Math.max(0, move.y * reach);
    for (let index = broadPhase.query(box, candidates) - 1; index >= 0; index--) {
      const collider = broadPhase.colliderOf(candidates[index]);
      if (collider === ignored || !filter(collider, shape)) continue;
      const isHit = isTiltedBox(collider.turn)
        ? this.castAtTurned(shape, move, collider, collider.turn)
        : timeOfImpact(measureGaps(shape, collider, gaps), move, impact);
      if (isHit) keepEarlier(hit, impact, collider);
    }
    const isHit = hit.fraction !== Infinity;
    hit.fraction = isHit ? Math.max(0, hit.fraction) : 1;
    return isHit;
  }

  /** Raycast: whether the line between two points is unobstructed. Pass `hit` to get the obstacle. */
  isClear(from: Point, to: Point, filter: Filter<C>, ignored?: Shape, hit: Hit<C> = this.rayHit): boolean {
    const { ray, rayMove } = this;
    ray.x = from.x;
    ray.y = from.y;
    rayMove.x = to.x - ray.x;
    rayMove.y = to.y - ray.y;
    return !this.castShape(ray, rayMove, filter, hit, ignored);
  }

  /** The approximate distance between two shapes, or minus their penetration depth. */
  separation(a: Shape, b: Shape): number {
    const [first, second] = this.hulls;
    if (a.turn || b.turn)
      return this.manifold.collide(first.setShape(a), second.setShape(b), Infinity).separation;
    return this.gaps[maxSeparationFace(measureGaps(a, b, this.gaps))];
  }

  overlapping(shape: Shape, filter: Filter<C>): C[] {
    return this.near(shape, 0).filter((other) => filter(other, shape) && this.separation(shape, other) <= 0);
  }

  isInRock(shape: Shape): boolean {
    const { left, top, right, bottom } = boundsOf(shape, 0, this.box);
    for (let row = Math.floor(top); row <= bottom; row++) {
      for (let column = Math.floor(left); column <= right; column++) {
        const tile = shapeOf(this.terrain.tile(column, row));
        if (tile !== OPEN && this.separationFromTile(shape, tile, column, row) <= 0) return true;
      }
    }
    return false;
  }

  /**
   * The nearest position, up to `within` away, where an outline overlaps nothing that blocks it. The path to it
   * crosses nothing solid, except what it overlaps at the start.
   */
  findFreeSpot(outline: Outline, at: Point, within: number, filter: Filter<C>): Point | null {
    const start = { x: at.x, y: at.y };
    for (let radius = 0; radius <= within; radius += RING_SPACING) {
      for (let tries = 0; tries < SAMPLES_PER_RING; tries++) {
        // Straight up is tried first, since most overlapping things are sunk in a floor.
        const angle = (FULL_TURN * tries) / SAMPLES_PER_RING;
        const spot = { x: start.x + radius * sin(angle), y: start.y - radius * cos(angle) };
        const probe = this.probeAt(outline, spot);
        if (this.isInRock(probe) || this.overlapping(probe, filter).length > 0) continue;
        if (radius === 0 || this.canShift(outline, start, spot, filter)) return spot;
      }
    }
    return null;
  }

  private separationFromTile(shape: Shape, tile: number, column: number, row: number): number {
    const { gaps, hulls, manifold } = this;
    return shape.turn
      ? manifold.collide(hulls[0].setShape(shape), hulls[1].setTile(tile, column, row), 0).separation
      : gaps[maxSeparationFace(measureTileGaps(shape, tile, column, row, gaps))];
  }

  /** Along the box's own axes it is upright. The mover becomes its bounds there, which for a shot or a ray is much the same. */
  private castAtTurned(shape: Shape, move: Point, box: Shape, turn: Turn): boolean {
    const { localMove } = this;
    const [mover, obstacle] = this.local;
    const { cos: c, sin: s } = turn;
    mover.x = (shape.x - box.x) * c + (shape.y - box.y) * s;
    mover.y = (shape.y - box.y) * c - (shape.x - box.x) * s;
    mover.halfWidth = shape.halfWidth * Math.abs(c) + shape.halfHeight * Math.abs(s);
    mover.halfHeight = shape.halfWidth * Math.abs(s) + shape.halfHeight * Math.abs(c);
    mover.halfDiagonal = halfDiagonalOf(mover.halfWidth, mover.halfHeight, 0);
    obstacle.halfWidth = turn.halfX;
    obstacle.halfHeight = turn.halfY;
    obstacle.halfDiagonal = halfDiagonalOf(turn.halfX, turn.halfY, 0);
    localMove.x = move.x * c + move.y * s;
    localMove.y = move.y * c - move.x * s;
    return timeOfImpact(measureGaps(mover, obstacle, this.gaps), localMove, this.impact);
  }

  /** The outline must not hit anything that it starts clear of, nor its centre anything that it starts partly in. */
  private canShift(outline: Outline, from: Point, to: Point, filter: Filter<C>): boolean {
    if (this.terrain.isRockAt(from.x, from.y)) return true;
    const blocksAfter = (start: Shape): Filter<C> => {
      const overlapped = this.overlapping(start, filter);
      return (collider, mover) => filter(collider, mover) && !overlapped.includes(collider);
    };
    if (!this.isClear(from, to, blocksAfter(this.probeAt(this.ray, from)))) return false;
    const start = this.probeAt(outline, from);
    const move = { x: to.x - from.x, y: to.y - from.y };
    return this.isInRock(start) || !this.castShape(start, move, blocksAfter(start), this.rayHit);
  }

  /** Steps along the move one tile at a time, so the cost grows with its length and not with its AABB's area. */
  private castAgainstRock(shape: Shape, move: Point, hit: Hit<C>): void {
    const { gaps, impact } = this;
    const pieces = Math.max(1, Math.ceil(magnitude(move.x, move.y)));
    const across = shape.halfWidth + Math.abs(move.x) / pieces / 2 + SKIN;
    const down = shape.halfHeight + Math.abs(move.y) / pieces / 2 + SKIN;
    for (let piece = 0; piece < pieces && hit.fraction >= piece / pieces; piece++) {
      const x = shape.x + (move.x * (piece + 0.5)) / pieces;
      const y = shape.y + (move.y * (piece + 0.5)) / pieces;
      for (let row = Math.floor(y - down) | 0; row <= y + down; row++) {
        for (let column = Math.floor(x - across) | 0; column <= x + across; column++) {
          const tile = shapeOf(this.terrain.tile(column, row));
          if (tile !== OPEN && timeOfImpact(measureTileGaps(shape, tile, column, row, gaps), move, impact))
            keepEarlier(hit, impact, null);
        }
      }
    }
  }
}

/** A cast takes a circle as its bounding octagon. */
function isTiltedBox(turn: Turn | null): turn is Turn {
  return turn !== null && !turn.isRound;
}

/** Ties go to rock, then to the lower serial, so that the result does not depend on the grid's order. */
function keepEarlier<C extends Collider>(hit: Hit<C>, { fraction, face }: Impact, collider: C | null): void {
  const winsTie =
    fraction === hit.fraction && collider && hit.collider && collider.serial < hit.collider.serial;
  if (fraction >= hit.fraction && !winsTie) return;
  hit.fraction = fraction;
  const turn = collider && isTiltedBox(collider.turn) ? collider.turn : null;
  hit.normalX = turn ? NORMAL_X[face] * turn.cos - NORMAL_Y[face] * turn.sin : NORMAL_X[face];
  hit.normalY = turn ? NORMAL_X[face] * turn.sin + NORMAL_Y[face] * turn.cos : NORMAL_Y[face];
  hit.collider = collider;
}

type Numbered = Pick<Collider, 'serial'>;

export function bySerial(a: Numbered, b: Numbered): number {
  return a.serial - b.serial;
}

/** Binary search: the index at which a serial is, or would be inserted, in a list sorted by serial. */
export function indexOfSerial(sorted: readonly Numbered[], serial: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle].serial < serial) low = middle + 1;
    else high = middle;
  }
  return low;
}
