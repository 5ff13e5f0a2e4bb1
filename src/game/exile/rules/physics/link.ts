import { clamp, magnitude, type Point } from '../../../core/maths.ts';
import type { Body } from './body.ts';
import { DX, DY, MOTION_FIELDS, VX, VY } from './motions.ts';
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

/** A link with its two ends for this tick. While it is being solved, their velocities are in the `rows` of the motions. */
export class Binding {
  /** The offset of the first end from its body. */
  anchorX = 0;
  anchorY = 0;
  /** Where the two bodies' rows start. */
  private fromRow = 0;
  private toRow = 0;
  private mass = 0;
  private axisX = 0;
  private axisY = 0;
  private measure = 0;
  private rate = 0;

  constructor(
    public link: Link,
    public from: Body,
    public to: Body,
  ) {}

  begin(fromSlot: number, toSlot: number): void {
    this.fromRow = fromSlot * MOTION_FIELDS;
    this.toRow = toSlot * MOTION_FIELDS;
    this.mass = 1 / (this.from.inverseMass + this.to.inverseMass);
  }

  warmStart(rows: Float64Array): void {
    const { link, mass } = this;
    this.locate(rows);
    if (link.acts === 'spring') {
      const strength = Math.min(link.strength, mass * FASTEST_SPRING * FASTEST_SPRING);
      link.impulse = (strength * (link.most - this.measure) - SPRING_DAMPING * mass * this.rate) * SUBSTEP;
    }
    this.apply(rows, link.impulse);
  }

  solve(rows: Float64Array, isMending: boolean): void {
    const { link } = this;
    if (link.acts === 'spring') return;
    this.locate(rows);
    const before = link.impulse;
    if (link.acts === 'motor') this.drive();
    else this.hold(isMending);
    this.apply(rows, link.impulse - before);
  }

  private drive(): void {
    const { most, speed, strength, impulse } = this.link;
    const wanted = clamp((most - this.measure) * MOTOR_GAIN, -speed, speed);
    this.link.impulse = clamp(
      impulse + this.mass * (wanted - this.rate),
      -strength * SUBSTEP,
      strength * SUBSTEP,
    );
  }

  private hold(isMending: boolean): void {
    const { least, most, impulse } = this.link;
    // Only the nearer limit can act. `side` turns the upper one round so that both are gaps to keep open.
    const side = this.measure - least < most - this.measure ? 1 : -1;
    const gap = side > 0 ? this.measure - least : most - this.measure;
    const total = holdApart(gap, side * this.rate, this.mass, side * impulse, isMending);
    this.link.impulse = side * (least === most ? total : Math.max(0, total));
  }

  private locate(rows: Float64Array): void {
    const { from, to, fromRow, toRow } = this;
    const { axis } = this.link;
    const x = to.x - from.x - this.anchorX + (rows[toRow + DX] - rows[fromRow + DX]);
    const y = to.y - from.y - this.anchorY + (rows[toRow + DY] - rows[fromRow + DY]);
    if (axis) {
      this.axisX = axis.x;
      this.axisY = axis.y;
    } else {
      const length = magnitude(x, y);
      this.axisX = length > 0 ? x / length : 0;
      this.axisY = length > 0 ? y / length : 1;
    }
    this.measure = x * this.axisX + y * this.axisY;
    this.rate =
      (rows[toRow + VX] - rows[fromRow + VX]) * this.axisX +
      (rows[toRow + VY] - rows[fromRow + VY]) * this.axisY;
  }

  private apply(rows: Float64Array, impulse: number): void {
    const { from, to, fromRow, toRow } = this;
    rows[toRow + VX] += impulse * this.axisX * to.inverseMass;
    rows[toRow + VY] += impulse * this.axisY * to.inverseMass;
    rows[fromRow + VX] -= impulse * this.axisX * from.inverseMass;
    rows[fromRow + VY] -= impulse * this.axisY * from.inverseMass;
  }
}
