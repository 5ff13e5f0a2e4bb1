import { clamp, magnitude, type Point } from '../../../core/maths.ts';
import { push, type Body } from './body.ts';
import { holdApart, SUBSTEP } from './softness.ts';

/**
 * A rule about one measure between two bodies: their distance, or their offset along an axis.
 * Ropes, rods, springs, sliding mounts and the explorer's grip are each one to three of these.
 */
export interface Link {
  /** `limit` keeps the measure between `least` and `most`. A `spring` or a `motor` draws it to `most`. */
  readonly acts: 'limit' | 'spring' | 'motor';
  /** Null measures the distance. */
  readonly axis: Point | null;
  least: number;
  most: number;
  /** A spring's force for each tile of stretch, or a motor's greatest force. */
  readonly strength: number;
  /** A motor's top speed. */
  readonly speed: number;
  /** The impulse of the latest substep, from which the next starts. */
  impulse: number;
}

export function limit(axis: Point | null, least: number, most: number): Link {
  return { acts: 'limit', axis, least, most, strength: 0, speed: 0, impulse: 0 };
}

export function spring(length: number, strength: number): Link {
  return { acts: 'spring', axis: null, least: length, most: length, strength, speed: 0, impulse: 0 };
}

export function motor(axis: Point | null, goal: number, strength: number, speed: number): Link {
  return { acts: 'motor', axis, least: goal, most: goal, strength, speed, impulse: 0 };
}

/** Per second: how eagerly a motor closes the last of the way. */
const MOTOR_GAIN = 16;
/** Per second. Enough to outweigh the error of stepping, so a spring never winds itself up. */
const SPRING_DAMPING = 0.5;
/** Radians a second. A stiff spring on a light body is softened to this, which the substeps can follow. */
const FASTEST_SPRING = 60;

/** A link with its two ends for this tick. `anchor` is the offset of the first end from its body. */
export class Binding {
  private axisX = 0;
  private axisY = 0;
  private measure = 0;

  constructor(
    public link: Link,
    public from: Body,
    public to: Body,
    public anchor: Point,
  ) {}

  warmStart(): void {
    const { link } = this;
    this.locate();
    if (link.acts === 'spring') {
      const mass = this.mass();
      const strength = Math.min(link.strength, mass * FASTEST_SPRING * FASTEST_SPRING);
      link.impulse = (strength * (link.most - this.measure) - SPRING_DAMPING * mass * this.rate()) * SUBSTEP;
    }
    this.apply(link.impulse);
  }

  solve(isMending: boolean): void {
    const { link } = this;
    if (link.acts === 'spring') return;
    this.locate();
    const impulse = link.acts === 'motor' ? this.drive() : this.hold(isMending);
    this.apply(impulse - link.impulse);
    link.impulse = impulse;
  }

  private drive(): number {
    const { most, speed, strength, impulse } = this.link;
    const wanted = clamp((most - this.measure) * MOTOR_GAIN, -speed, speed);
    return clamp(impulse + this.mass() * (wanted - this.rate()), -strength * SUBSTEP, strength * SUBSTEP);
  }

  private hold(isMending: boolean): number {
    const { least, most, impulse } = this.link;
    // Only the nearer limit can act. `side` turns the upper one round so that both are gaps to keep open.
    const side = this.measure - least < most - this.measure ? 1 : -1;
    const gap = side > 0 ? this.measure - least : most - this.measure;
    const total = holdApart(gap, side * this.rate(), this.mass(), side * impulse, isMending);
    return side * (least === most ? total : Math.max(0, total));
  }

  private locate(): void {
    const { from, to, anchor, link } = this;
    const x = to.x - from.x - anchor.x + (to.dx - from.dx);
    const y = to.y - from.y - anchor.y + (to.dy - from.dy);
    const length = link.axis ? 1 : magnitude(x, y);
    this.axisX = link.axis?.x ?? (length > 0 ? x / length : 0);
    this.axisY = link.axis?.y ?? (length > 0 ? y / length : 1);
    this.measure = x * this.axisX + y * this.axisY;
  }

  private mass(): number {
    return 1 / (this.from.inverseMass + this.to.inverseMass);
  }

  private rate(): number {
    return (this.to.vx - this.from.vx) * this.axisX + (this.to.vy - this.from.vy) * this.axisY;
  }

  private apply(impulse: number): void {
    push(this.to, impulse * this.axisX, impulse * this.axisY);
    push(this.from, -impulse * this.axisX, -impulse * this.axisY);
  }
}
