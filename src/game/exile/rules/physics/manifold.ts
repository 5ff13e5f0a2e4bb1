/** Where two hulls touch: the separating axis test, and then one edge clipped against the other. */
import { clamp, magnitude } from '../../../core/maths.ts';
import type { Hull } from './hull.ts';
import { FACES } from './shape.ts';

/** In tiles. The second hull's face is preferred by this much, so that the features do not flicker. */
export const FACE_BIAS = 0.0005;

/** A point of contact. Its normal points towards the first hull. */
export class Touch {
  x = 0;
  y = 0;
  normalX = 0;
  normalY = 0;
  gap = 0;
  /** Identifies it from one tick to the next. It is below `FEATURES`. */
  feature = 0;
}

export const FEATURES = 8192;

export class Manifold {
  /** A pool, whose first `count` are valid. */
  readonly touches: Touch[] = [];
  count = 0;
  /** At most the hulls' distance, or minus their penetration depth. */
  separation = 0;
  /** The axis of that separation, towards the first hull. It is valid if they are within the margin. */
  normalX = 0;
  normalY = 0;
  /** The result of `findAxis`. */
  private face = 0;

  add(feature: number): Touch {
    const touch = (this.touches[this.count++] ??= new Touch());
    touch.feature = feature;
    return touch;
  }

  /** Finds the points at which the hulls are within `margin`. */
  collide(a: Hull, b: Hull, margin: number): this {
    this.count = 0;
    if (a.count === 1) this.collideCircle(a, b, 1, margin);
    else if (b.count === 1) this.collideCircle(b, a, -1, margin);
    else this.collidePolygons(a, b, margin);
    return this;
  }

  private collideCircle(circle: Hull, other: Hull, way: number, margin: number): void {
    const x = circle.xs[0];
    const y = circle.ys[0];
    const face = other.faceTowards(x, y);
    const isOutside = other.count === 1 || other.heightAbove(face, x, y) > 0;
    const along = other.count === 1 ? 0 : clamp(other.along(face, x, y), 0, other.lengthOf(face));
    const dx = x - (other.xs[face] - other.normalYs[face] * along);
    const dy = y - (other.ys[face] + other.normalXs[face] * along);
    const apart = isOutside ? magnitude(dx, dy) : other.heightAbove(face, x, y);
    this.separation = apart - circle.radius - other.radius;
    if (this.separation > margin) return;
    const touch = this.add(0);
    const normalX = apart > 0 ? dx / apart : other.normalXs[face];
    const normalY = apart > 0 ? dy / apart : other.normalYs[face];
    touch.x = x - normalX * circle.radius;
    touch.y = y - normalY * circle.radius;
    touch.normalX = this.normalX = way * normalX;
    touch.normalY = this.normalY = way * normalY;
    touch.gap = this.separation;
  }

  private collidePolygons(a: Hull, b: Hull, margin: number): void {
    this.findAxis(b, a, margin);
    const { separation, face } = this;
    if (separation > margin) return;
    this.findAxis(a, b, margin);
    if (this.separation > margin) return;
    if (this.separation > separation + FACE_BIAS) return this.clip(a, this.face, b, -1, margin);
    this.separation = Math.max(separation, this.separation);
    this.clip(b, face, a, 1, margin);
  }

  /** Sets `face` and `separation` to the face of `own` that `other` is furthest from. */
  private findAxis(own: Hull, other: Hull, margin: number): void {
    const { xs, ys, count } = other;
    let widest = -Infinity;
    for (let face = 0; face < own.count && widest <= margin; face++) {
      const normalX = own.normalXs[face];
      const normalY = own.normalYs[face];
      const x = own.xs[face];
      const y = own.ys[face];
      let nearest = Infinity;
      for (let vertex = 0; vertex < count; vertex++) {
        const height = (xs[vertex] - x) * normalX + (ys[vertex] - y) * normalY;
        if (height < nearest) nearest = height;
      }
      if (nearest <= widest) continue;
      widest = nearest;
      this.face = face;
    }
    this.separation = widest;
  }

  /** Cuts the incident hull's most opposed edge to the width of the reference face. */
  private clip(reference: Hull, face: number, incident: Hull, way: number, margin: number): void {
    const normalX = reference.normalXs[face];
    const normalY = reference.normalYs[face];
    this.normalX = way * normalX;
    this.normalY = way * normalY;
    let edge = 0;
    let least = Infinity;
    for (let each = 0; each < incident.count; each++) {
      const facing = incident.normalXs[each] * normalX + incident.normalYs[each] * normalY;
      if (facing >= least) continue;
      least = facing;
      edge = each;
    }
    const x = incident.xs[edge];
    const y = incident.ys[edge];
    const dx = incident.xs[incident.next(edge)] - x;
    const dy = incident.ys[incident.next(edge)] - y;
    // The edge runs against the face, so `start` is the greater.
    const start = reference.along(face, x, y);
    const span = dx * normalY - dy * normalX;
    const width = reference.lengthOf(face);
    if (start < 0 || start - span > width) return;
    for (let end = 0; end < 2; end++) {
      const fraction = span > 0 ? (start - clamp(start - end * span, 0, width)) / span : 0;
      const gap = reference.heightAbove(face, x + dx * fraction, y + dy * fraction);
      if (gap > margin) continue;
      // Whichever hull is the reference, the same pair of edges gives the same features.
      const touch = this.add(way > 0 ? 2 * (edge * FACES + face) + end : 2 * (face * FACES + edge) + 1 - end);
      touch.x = x + dx * fraction - (normalX * gap) / 2;
      touch.y = y + dy * fraction - (normalY * gap) / 2;
      touch.normalX = this.normalX;
      touch.normalY = this.normalY;
      touch.gap = gap;
    }
  }
}
