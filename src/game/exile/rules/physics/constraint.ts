import { clamp, magnitude, type Point } from '../../../core/maths.ts';
import { Anchor, CENTRES, type Anchors } from './anchor.ts';
import type { Collider } from './body.ts';
import { softImpulse, SUBSTEP } from './softness.ts';

/**
 * A constraint on one length between two bodies: their distance, or their offset along an axis.
 * Ropes, rods, springs, sliders and an explorer's grip are each one to three of these.
 */
export interface Constraint {
  /** A `limit` keeps the length between `min` and `max`. A `spring` or a `motor` pulls it to `max`. */
  readonly type: 'limit' | 'spring' | 'motor';
  /** Null for the distance. */
  readonly axis: Point | null;
  min: number;
  max: number;
  /** A spring's force per tile of stretch, or a motor's maximum force. */
  readonly strength: number;
  /** A motor's top speed. */
  readonly speed: number;
  /** The last substep's impulse, for warm starting. */
  impulse: number;
}

export function limit(axis: Point | null, min: number, max: number): Constraint {
  return { type: 'limit', axis, min, max, strength: 0, speed: 0, impulse: 0 };
}

export function spring(length: number, strength: number): Constraint {
  return { type: 'spring', axis: null, min: length, max: length, strength, speed: 0, impulse: 0 };
}

export function motor(axis: Point | null, goal: number, strength: number, speed: number): Constraint {
  return { type: 'motor', axis, min: goal, max: goal, strength, speed, impulse: 0 };
}

/** Per second: near its goal, a motor's speed is this many times the remaining length. */
const MOTOR_GAIN = 16;
/** Per second. It exceeds the integration error, so a spring never gains energy. */
const SPRING_DAMPING = 0.5;
/** Radians per second. A stiff spring on a light body is softened to this, so that the substeps stay stable. */
const MAX_SPRING_FREQUENCY = 60;

/** A constraint with its two ends, for one tick. These are pooled. */
export class ActiveConstraint {
  anchors: Anchors = CENTRES;
  private readonly start = new Anchor();
  private readonly end = new Anchor();
  private mass = 0;
  private axisX = 0;
  private axisY = 0;
  private length = 0;
  private rate = 0;

  constructor(
    public constraint: Constraint,
    public from: Collider,
    public to: Collider,
  ) {}

  prepare(rows: Float64Array, fromProxy: number, toProxy: number): void {
    this.start.prepare(rows, fromProxy, this.from, this.anchors[0]);
    this.end.prepare(rows, toProxy, this.to, this.anchors[1]);
  }

  warmStart(rows: Float64Array): void {
    this.measure(rows);
    const { constraint, mass } = this;
    if (constraint.type === 'spring') {
      const strength = Math.min(constraint.strength, mass * MAX_SPRING_FREQUENCY * MAX_SPRING_FREQUENCY);
      const force = strength * (constraint.max - this.length) - SPRING_DAMPING * mass * this.rate;
      constraint.impulse = force * SUBSTEP;
    }
    this.apply(rows, constraint.impulse);
  }

  solve(rows: Float64Array, useBias: boolean): void {
    const { constraint } = this;
    if (constraint.type === 'spring') return;
    this.measure(rows);
    const before = constraint.impulse;
    if (constraint.type === 'motor') this.solveMotor();
    else this.solveLimit(useBias);
    this.apply(rows, constraint.impulse - before);
  }

  private solveMotor(): void {
    const { max, speed, strength, impulse } = this.constraint;
    const wanted = clamp((max - this.length) * MOTOR_GAIN, -speed, speed);
    const maxImpulse = strength * SUBSTEP;
    this.constraint.impulse = clamp(impulse + this.mass * (wanted - this.rate), -maxImpulse, maxImpulse);
  }

  private solveLimit(useBias: boolean): void {
    const { min, max, impulse } = this.constraint;
    // Only the nearer limit can act. `side` flips the upper one, so both are solved as a gap that must stay >= 0.
    const side = this.length - min < max - this.length ? 1 : -1;
    const gap = side > 0 ? this.length - min : max - this.length;
    const total = softImpulse(gap, side * this.rate, this.mass, side * impulse, useBias);
    this.constraint.impulse = side * (min === max ? total : Math.max(0, total));
  }

  /** Updates the axis, the length along it, how fast that is changing, and the mass that resists. */
  private measure(rows: Float64Array): void {
    const { from, to, start, end } = this;
    const { axis } = this.constraint;
    start.measure(rows);
    end.measure(rows);
    const x = to.x - from.x + (end.dx - start.dx);
    const y = to.y - from.y + (end.dy - start.dy);
    const length = magnitude(x, y);
    const axisX = (this.axisX = axis ? axis.x : length > 0 ? x / length : 0);
    const axisY = (this.axisY = axis ? axis.y : length > 0 ? y / length : 1);
    this.length = x * axisX + y * axisY;
    this.rate = (end.vx - start.vx) * axisX + (end.vy - start.vy) * axisY;
    const startArm = start.armX * axisY - start.armY * axisX;
    const endArm = end.armX * axisY - end.armY * axisX;
    this.mass =
      1 /
      (start.inverseMass +
        end.inverseMass +
        startArm * startArm * start.inverseInertia +
        endArm * endArm * end.inverseInertia);
  }

  private apply(rows: Float64Array, impulse: number): void {
    this.end.push(rows, impulse * this.axisX, impulse * this.axisY);
    this.start.push(rows, -impulse * this.axisX, -impulse * this.axisY);
  }
}
