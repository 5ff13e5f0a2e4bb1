import { Box } from '../../../core/grid.ts';
import { magnitude, type Point } from '../../../core/maths.ts';
import { cos, FULL_TURN, sin } from '../../../core/trig.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { OPEN, shapeOf } from '../terrain/tiles.ts';
import type { Body } from './body.ts';
import { Roll } from './roll.ts';
import { Gaps, isWithin, SKIN, type Outline, type Shape } from './shape.ts';

/** A ray with no width could slip along the seam between two tiles. */
const RAY_RADIUS = 0.01;
/** The search for a free place goes outwards in rings this far apart, with so many tries on each. */
const RING_SPACING = 0.125;
const TRIES_IN_A_RING = 16;

const NOBODY: readonly never[] = [];

/** Answers questions about where things are: what is near, what is in the way, and where there is room. */
export class Space<B extends Body> {
  /** What the latest sweep met: how far along, the face, and the body, or null for rock. */
  share = Infinity;
  face = 0;
  met: B | null = null;

  /** Stands for the landscape, and for any fixed point, in a contact or a link. */
  readonly ground: Body;
  readonly gaps = new Gaps();
  readonly roll = new Roll<B>();
  /** The answer to the latest `list`: its first so many entries. */
  readonly nearby: B[] = [];

  private readonly box = new Box();
  private readonly ray: Shape;
  private readonly trial: Shape;

  /**
   * A blank is a body at the origin, with serial 0. The shapes that are moved in thought are made from blanks too:
   * while the engine sees only one layout of shape, it reads their numbers without putting copies on the heap.
   */
  constructor(
    readonly terrain: Terrain,
    createBlank: () => Body,
  ) {
    this.ray = createBlank();
    this.ray.halfWidth = this.ray.halfHeight = this.ray.halfDiagonal = RAY_RADIUS;
    this.trial = createBlank();
    this.ground = Object.assign(createBlank(), { inverseMass: 0, friction: Infinity, bounce: 0 });
  }

  /** A shape's outline at another place, to ask about. It holds until the next call, or the next `findRoom`. */
  shapeAt({ halfWidth, halfHeight, halfDiagonal }: Outline, { x, y }: Point): Shape {
    return Object.assign(this.trial, { x, y, halfWidth, halfHeight, halfDiagonal });
  }

  /** Lists the bodies anew, in order of serial. Any that then jumps, or moves far, must be added again. */
  refill(bodies: readonly B[]): void {
    this.roll.call(bodies);
  }

  add(body: B): void {
    this.roll.add(body);
  }

  /** Finds the bodies that may be near a shape, and returns how many. Their slots are then `found` in the roll. */
  gather(shape: Shape, margin: number): number {
    return this.roll.query(this.boxAbout(shape, margin));
  }

  private boxAbout({ x, y, halfWidth, halfHeight }: Shape, margin: number): Box {
    const { box } = this;
    box.left = x - (halfWidth + margin);
    box.top = y - (halfHeight + margin);
    box.right = x + (halfWidth + margin);
    box.bottom = y + (halfHeight + margin);
    return box;
  }

  private candidate(index: number): B {
    return this.roll.bodyIn(this.roll.found(index));
  }

  /** Fills `nearby` with the bodies whose boxes come within `margin` of a shape's, in order of serial. Returns how many. */
  list(shape: Shape, margin: number): number {
    const { nearby } = this;
    let count = 0;
    for (let index = this.gather(shape, margin) - 1; index >= 0; index--) {
      const body = this.candidate(index);
      if (body === shape || !isWithin(body, shape, margin)) continue;
      let place = count;
      while (place > 0 && nearby[place - 1].serial > body.serial) place--;
      // A body that was added again after a jump is listed twice.
      if (place > 0 && nearby[place - 1] === body) continue;
      for (let later = count++; later > place; later--) nearby[later] = nearby[later - 1];
      nearby[place] = body;
    }
    return count;
  }

  /** The same, as a list that is the caller's to keep. */
  near(shape: Shape, margin: number): readonly B[] {
    const count = this.list(shape, margin);
    return count === 0 ? NOBODY : this.nearby.slice(0, count);
  }

  /** Moves a shape in thought, and returns whether it meets rock or a body that `blocks`. */
  sweep<Mover extends Shape>(
    shape: Mover,
    dx: number,
    dy: number,
    blocks: (body: B, mover: Mover) => boolean,
    passed: B | null = null,
  ): boolean {
    this.gaps.dx = dx;
    this.gaps.dy = dy;
    return this.sweepMove(shape, blocks, passed);
  }

  /** The `goal` itself is never in the way. */
  isClear(from: Point, to: Point, blocks: (body: B) => boolean, goal: B | null = null): boolean {
    const { ray, gaps } = this;
    ray.x = from.x;
    ray.y = from.y;
    gaps.dx = to.x - ray.x;
    gaps.dy = to.y - ray.y;
    return !this.sweepMove(ray, blocks, goal);
  }

  /** The same, from one body's centre to another's. */
  isClearBetween(from: B, to: B, blocks: (body: B) => boolean, goal: B | null = null): boolean {
    const { ray, gaps } = this;
    ray.x = from.x;
    ray.y = from.y;
    gaps.dx = to.x - from.x;
    gaps.dy = to.y - from.y;
    return !this.sweepMove(ray, blocks, goal);
  }

  /** The same as `sweep`, for a move that has been put in `gaps`. */
  sweepMove<Mover extends Shape>(
    shape: Mover,
    blocks: (body: B, mover: Mover) => boolean,
    passed: B | null,
  ): boolean {
    const { gaps } = this;
    this.share = Infinity;
    this.met = null;
    this.sweepRock(shape);
    const reach = Math.min(1, Math.max(0, this.share));
    const box = this.boxAbout(shape, SKIN);
    box.left += Math.min(0, gaps.dx * reach);
    box.top += Math.min(0, gaps.dy * reach);
    box.right += Math.max(0, gaps.dx * reach);
    box.bottom += Math.max(0, gaps.dy * reach);
    const count = this.roll.query(box);
    for (let index = 0; index < count; index++) {
      const body = this.candidate(index);
      if (body !== passed && blocks(body, shape) && gaps.between(shape, body).sweep()) this.note(body);
    }
    this.share = Math.max(0, this.share);
    return this.share !== Infinity;
  }

  isInRock(shape: Shape): boolean {
    for (let row = Math.floor(shape.y - shape.halfHeight); row <= shape.y + shape.halfHeight; row++) {
      for (
        let column = Math.floor(shape.x - shape.halfWidth);
        column <= shape.x + shape.halfWidth;
        column++
      ) {
        const tileShape = shapeOf(this.terrain.tile(column, row));
        if (tileShape !== OPEN && this.gaps.fromTile(shape, tileShape, column, row).findWidest().widest <= 0)
          return true;
      }
    }
    return false;
  }

  /** The nearest place, up to `within` away, where a shape overlaps neither rock nor a body that `blocks`. */
  findRoom(shape: Outline, at: Point, within: number, blocks: (body: B) => boolean): Point | null {
    const trial = this.shapeAt(shape, at);
    const overlaps = (body: B): boolean =>
      blocks(body) && this.gaps.between(trial, body).findWidest().widest <= 0;
    for (let radius = 0; radius <= within; radius += RING_SPACING) {
      for (let tries = 0; tries < TRIES_IN_A_RING; tries++) {
        // Straight up comes first, since most things that lack room are sunk in a floor.
        const angle = (FULL_TURN * tries) / TRIES_IN_A_RING;
        trial.x = at.x + radius * sin(angle);
        trial.y = at.y - radius * cos(angle);
        if (!this.isInRock(trial) && !this.near(trial, 0).some(overlaps)) return { x: trial.x, y: trial.y };
      }
    }
    return null;
  }

  /** Of two things met at once, rock wins, then the lower serial: the grid's order must not matter. */
  private note(body: B | null): void {
    const { share } = this.gaps;
    const winsTie =
      share === this.share && body !== null && this.met !== null && body.serial < this.met.serial;
    if (share >= this.share && !winsTie) return;
    this.share = share;
    this.face = this.gaps.face;
    this.met = body;
  }

  /** Looks along the move a tile's length at a time, so a long one costs its length and not its area. */
  private sweepRock(shape: Shape): void {
    const { dx, dy } = this.gaps;
    const pieces = Math.max(1, Math.ceil(magnitude(dx, dy)));
    const across = shape.halfWidth + Math.abs(dx) / pieces / 2 + SKIN;
    const down = shape.halfHeight + Math.abs(dy) / pieces / 2 + SKIN;
    for (let piece = 0; piece < pieces && this.share >= piece / pieces; piece++) {
      const x = shape.x + (dx * (piece + 0.5)) / pieces;
      const y = shape.y + (dy * (piece + 0.5)) / pieces;
      for (let row = Math.floor(y - down); row <= y + down; row++) {
        for (let column = Math.floor(x - across); column <= x + across; column++) {
          const tileShape = shapeOf(this.terrain.tile(column, row));
          if (tileShape !== OPEN && this.gaps.fromTile(shape, tileShape, column, row).sweep())
            this.note(null);
        }
      }
    }
  }
}

export function bySerial(a: Body, b: Body): number {
  return a.serial - b.serial;
}

/** Where a serial is, or would go, among bodies that are in order of serial. */
export function placeOfSerial(bodies: readonly Body[], serial: number): number {
  let low = 0;
  let high = bodies.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (bodies[middle].serial < serial) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For a sweep or a search that only rock can stop. */
export function onlyRock(): boolean {
  return false;
}
