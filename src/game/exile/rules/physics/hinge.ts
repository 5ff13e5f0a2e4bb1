import { clamp, magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { wrapAngle } from '../../../core/trig.ts';
import { Anchor, CENTRES, type Anchors } from './anchor.ts';
import type { Collider } from './body.ts';
import { BIAS_RATE, IMPULSE_SCALE, softImpulse, SUBSTEP } from './softness.ts';
import { DA, SPIN } from './solver-bodies.ts';

/** In tiles or radians. A greater error is corrected no faster than this one, or it would throw off the load that caused it. */
const MAX_ERROR = 0.01;

/** A revolute joint. Its angle is how far its second end has turned against its first, since it was made. */
export interface Hinge {
  readonly startAngle: number;
  /** Infinite where there is no limit. */
  readonly min: number;
  readonly max: number;
  /** Its motor's speed, and greatest torque. With no speed, a motor is a brake. */
  speed: number;
  readonly torque: number;
  /** The last substep's impulses, for warm starting. */
  impulseX: number;
  impulseY: number;
  limitImpulse: number;
  motorImpulse: number;
  /** The mean force on its pin in the last tick. */
  load: number;
}

function angleBetween(from: Collider, to: Collider): number {
  return (to.turn?.angle ?? 0) - (from.turn?.angle ?? 0);
}

export function createHinge(startAngle: number, min: number, max: number, torque: number): Hinge {
  return {
    startAngle,
    min,
    max,
    speed: 0,
    torque,
    impulseX: 0,
    impulseY: 0,
    limitImpulse: 0,
    motorImpulse: 0,
    load: 0,
  };
}

/** Within a half turn of the middle of its limits. */
export function angleOfHinge({ startAngle, min, max }: Hinge, from: Collider, to: Collider): number {
  const middle = max === Infinity ? 0 : (min + max) / 2;
  return middle + wrapAngle(angleBetween(from, to) - startAngle - middle);
}

/** A hinge with its two ends, for one tick. These are pooled. */
export class ActiveHinge {
  anchors: Anchors = CENTRES;
  private readonly start = new Anchor();
  private readonly end = new Anchor();
  private angle = 0;
  /** The pin's effective mass, which is a symmetric matrix. */
  private massXX = 0;
  private massXY = 0;
  private massYY = 0;
  /** The moment of inertia about the pin, or 0 if neither end turns. */
  private inertia = 0;

  constructor(
    public hinge: Hinge,
    public from: Collider,
    public to: Collider,
  ) {}

  prepare(rows: Float64Array, fromProxy: number, toProxy: number): void {
    this.start.prepare(rows, fromProxy, this.from, this.anchors[0]);
    this.end.prepare(rows, toProxy, this.to, this.anchors[1]);
    this.angle = angleOfHinge(this.hinge, this.from, this.to);
    this.hinge.load = 0;
  }

  warmStart(rows: Float64Array): void {
    const { hinge } = this;
    this.measure(rows);
    this.push(rows, hinge.impulseX, hinge.impulseY);
    this.twist(rows, hinge.limitImpulse + hinge.motorImpulse);
  }

  /** The pin is solved on both sides of each twist. With the inertia taken about it, that solves all three at once. */
  solve(rows: Float64Array, useBias: boolean): void {
    const { hinge } = this;
    if (hinge.torque > 0) this.solveMotor(rows);
    if (hinge.max < Infinity) this.solveLimit(rows, useBias);
    this.solvePin(rows, useBias);
  }

  /** Call it at the end of each substep. */
  noteLoad(): void {
    const { hinge } = this;
    hinge.load += magnitude(hinge.impulseX, hinge.impulseY) / TICK;
  }

  private solveMotor(rows: Float64Array): void {
    const { hinge } = this;
    this.solvePin(rows, false);
    const before = hinge.motorImpulse;
    const most = hinge.torque * SUBSTEP;
    hinge.motorImpulse = clamp(before + this.inertia * (hinge.speed - this.spin(rows)), -most, most);
    this.twist(rows, hinge.motorImpulse - before);
  }

  private solveLimit(rows: Float64Array, useBias: boolean): void {
    const { hinge } = this;
    this.solvePin(rows, false);
    const angle = this.angle + rows[this.end.row + DA] - rows[this.start.row + DA];
    const side = angle - hinge.min < hinge.max - angle ? 1 : -1;
    const gap = side > 0 ? angle - hinge.min : hinge.max - angle;
    const before = hinge.limitImpulse;
    const total = softImpulse(
      Math.max(gap, -MAX_ERROR),
      side * this.spin(rows),
      this.inertia,
      side * before,
      useBias,
    );
    hinge.limitImpulse = side * (hinge.min === hinge.max ? total : Math.max(0, total));
    this.twist(rows, hinge.limitImpulse - before);
  }

  private solvePin(rows: Float64Array, useBias: boolean): void {
    const { hinge, start, end, from, to } = this;
    this.measure(rows);
    const rate = useBias ? BIAS_RATE : 0;
    const kept = useBias ? 1 - IMPULSE_SCALE : 1;
    const vx = end.vx - start.vx + clamp(to.x - from.x + end.dx - start.dx, -MAX_ERROR, MAX_ERROR) * rate;
    const vy = end.vy - start.vy + clamp(to.y - from.y + end.dy - start.dy, -MAX_ERROR, MAX_ERROR) * rate;
    const x = (hinge.impulseX - this.massXX * vx - this.massXY * vy) * kept;
    const y = (hinge.impulseY - this.massXY * vx - this.massYY * vy) * kept;
    this.push(rows, x - hinge.impulseX, y - hinge.impulseY);
    hinge.impulseX = x;
    hinge.impulseY = y;
  }

  private measure(rows: Float64Array): void {
    const { start: a, end: b } = this;
    a.measure(rows);
    b.measure(rows);
    const linear = a.inverseMass + b.inverseMass;
    const xx = linear + a.armY * a.armY * a.inverseInertia + b.armY * b.armY * b.inverseInertia;
    const yy = linear + a.armX * a.armX * a.inverseInertia + b.armX * b.armX * b.inverseInertia;
    const xy = -a.armX * a.armY * a.inverseInertia - b.armX * b.armY * b.inverseInertia;
    const determinant = xx * yy - xy * xy;
    this.massXX = yy / determinant;
    this.massXY = -xy / determinant;
    this.massYY = xx / determinant;
    // How a twist moves the pin, which the pin then resists (a Schur complement).
    const x = -a.armY * a.inverseInertia - b.armY * b.inverseInertia;
    const y = a.armX * a.inverseInertia + b.armX * b.inverseInertia;
    const inverse =
      a.inverseInertia +
      b.inverseInertia -
      (x * x * this.massXX + 2 * x * y * this.massXY + y * y * this.massYY);
    this.inertia = inverse > 0 ? 1 / inverse : 0;
  }

  private spin(rows: Float64Array): number {
    return rows[this.end.row + SPIN] - rows[this.start.row + SPIN];
  }

  private push(rows: Float64Array, x: number, y: number): void {
    this.end.push(rows, x, y);
    this.start.push(rows, -x, -y);
  }

  private twist(rows: Float64Array, impulse: number): void {
    rows[this.end.row + SPIN] += impulse * this.end.inverseInertia;
    rows[this.start.row + SPIN] -= impulse * this.start.inverseInertia;
  }
}
