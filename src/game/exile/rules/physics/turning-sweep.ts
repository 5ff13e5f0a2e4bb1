/**
 * Moves a turning body in steps too short to pass through anything, and pushes it out of rock and fixtures after each.
 * The contacts leave it little to do, unless the body is very fast or is being crushed.
 */
import { ReusableList } from '../../../core/lists.ts';
import { magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { OPEN, shapeOf } from '../terrain/tiles.ts';
import { canCollide, type Collider } from './body.ts';
import { Hull } from './hull.ts';
import { FACE_BIAS, Manifold, Touch } from './manifold.ts';
import { SKIN } from './shape.ts';
import type { Space } from './space.ts';
import { applyImpulseAt, setAngle, sweepRadiusOf, type Turning } from './turn.ts';

/** In tiles: less than half the thinnest body or fixture. */
const STEP = 0.06;
const MAX_PUSHES = 6;

/** A tick's displacement and rotation. */
export class Motion {
  x = 0;
  y = 0;
  angle = 0;

  /** The furthest that it takes any part of a body. */
  reachOf(body: Turning): number {
    return magnitude(this.x, this.y) + Math.abs(this.angle) * sweepRadiusOf(body);
  }

  applyTo(body: Turning, fraction: number): void {
    body.x += this.x * fraction;
    body.y += this.y * fraction;
    if (this.angle !== 0) setAngle(body, body.turn.angle + this.angle * fraction);
  }
}

export class TurningSweep<C extends Collider> {
  /** After a sweep: the speed of its hardest impact, or 0, and what that was with. Null is rock. */
  impactSpeed = 0;
  struck: C | null = null;
  private readonly own = new Hull();
  private readonly other = new Hull();
  private readonly manifold = new Manifold();
  private readonly deepest = new Touch();
  private obstacle: C | null = null;
  private readonly nearby = new ReusableList<C>();

  constructor(private readonly space: Space<C>) {}

  /** Returns whether anything was in the way. */
  sweep(body: Turning, motion: Motion): boolean {
    const steps = Math.ceil(motion.reachOf(body) / STEP);
    let wasBlocked = false;
    this.impactSpeed = 0;
    for (let step = 0; step < steps; step++) {
      const { x, y } = body;
      const { angle } = body.turn;
      motion.applyTo(body, 1 / steps);
      for (let pushes = 0; this.findDeepest(body); pushes++) {
        wasBlocked = true;
        if (pushes === MAX_PUSHES) {
          // It is wedged.
          Object.assign(body, { x, y, vx: 0, vy: 0 });
          setAngle(body, angle);
          body.turn.spin = 0;
          return true;
        }
        this.pushOut(body, motion);
      }
    }
    return wasBlocked;
  }

  /** Also stops the touching point, and slows the rest of the motion to match. */
  private pushOut(body: Turning, motion: Motion): void {
    const { deepest } = this;
    const { normalX, normalY, gap } = deepest;
    const arm = (deepest.x - body.x) * normalY - (deepest.y - body.y) * normalX;
    const speed = -(body.vx * normalX + body.vy * normalY + body.turn.spin * arm);
    if (speed > 0) {
      const impulse = speed / (body.body.inverseMass + arm * arm * body.turn.inverseInertia);
      applyImpulseAt(body, impulse * normalX, impulse * normalY, deepest);
    }
    const inwards = Math.min(0, motion.x * normalX + motion.y * normalY);
    motion.x -= inwards * normalX;
    motion.y -= inwards * normalY;
    if (motion.angle * arm < 0)
      motion.angle = Math.abs(body.turn.spin * TICK) < Math.abs(motion.angle) ? body.turn.spin * TICK : 0;
    body.x += normalX * (SKIN - gap);
    body.y += normalY * (SKIN - gap);
    if (speed <= this.impactSpeed) return;
    this.impactSpeed = speed;
    this.struck = this.obstacle;
  }

  /** Whether the body overlaps rock or a fixture. */
  private findDeepest(body: Turning): boolean {
    const { own, other, space } = this;
    own.setShape(body);
    this.deepest.gap = Infinity;
    for (let row = Math.floor(body.y - body.halfHeight) | 0; row <= body.y + body.halfHeight; row++) {
      for (
        let column = Math.floor(body.x - body.halfWidth) | 0;
        column <= body.x + body.halfWidth;
        column++
      ) {
        const tile = shapeOf(space.terrain.tile(column, row));
        if (tile !== OPEN) this.keepDeeper(body, other.setTile(tile, column, row), null);
      }
    }
    const { items, count } = space.query(body, 0, this.nearby);
    for (let index = 0; index < count; index++) {
      const fixture = items[index];
      if (fixture.body?.inverseMass === 0 && canCollide(body, fixture))
        this.keepDeeper(body, other.setShape(fixture), fixture);
    }
    return this.deepest.gap < Infinity;
  }

  private keepDeeper(body: Turning, hull: Hull, obstacle: C | null): void {
    const manifold = this.manifold.collide(this.own, hull, 0);
    const { separation, touches, count } = manifold;
    if (separation > 0 || separation >= this.deepest.gap) return;
    const { x, y } = count === 0 ? body : touches[count > 1 && touches[1].gap < touches[0].gap ? 1 : 0];
    Object.assign(this.deepest, {
      x,
      y,
      normalX: manifold.normalX,
      normalY: manifold.normalY,
      gap: separation - FACE_BIAS,
    });
    this.obstacle = obstacle;
  }
}
