import { clamp } from '../../../core/maths.ts';
import { bounceBetween, type Body } from './body.ts';
import { DX, DY, INVERSE_MASS, MOTION_FIELDS, OVERSHOOTING, VX, VY } from './motions.ts';
import { FACES, NORMAL_X, NORMAL_Y } from './shape.ts';
import { holdApart } from './softness.ts';

/** Bodies rest this far apart, well outside the sweep's skin, so that resting never counts as a hit. */
export const RESTING_GAP = 0.005;
const IMPULSE_FIELDS = 3;
/** Tiles/s. Far above the jitter of a settling stack. */
const OVERSHOOT_SPEED = 0.25;

/**
 * Two bodies that touch, or may within this tick. The normal points from `other` to `body`. While it is being solved, their
 * velocities are in the `rows` of the motions.
 */
export class Contact {
  normalX = 0;
  normalY = 0;
  gap = 0;
  /** How fast they were closing before the solver ran, and how much of that was `other`'s doing. */
  closing = 0;
  otherSpeed = 0;
  /** The impulse of one substep along the normal, and the sum over the tick. */
  push = 0;
  pushed = 0;
  private rub = 0;
  private key = 0;
  private mass = 0;
  private friction = 0;
  /** Where the two bodies' rows start. */
  private own = 0;
  private theirs = 0;

  constructor(
    public body: Body,
    public other: Body,
  ) {}

  /** Contacts are pooled, so this stands in for a constructor. The caller sets the `gap`, beyond that of rest. */
  begin(body: Body, slot: number, other: Body, otherSlot: number, face: number): void {
    this.body = body;
    this.other = other;
    this.own = slot * MOTION_FIELDS;
    this.theirs = otherSlot * MOTION_FIELDS;
    this.key = other.serial * FACES + face;
    this.normalX = NORMAL_X[face];
    this.normalY = NORMAL_Y[face];
    this.mass = 1 / (body.inverseMass + other.inverseMass);
    this.friction = Math.min(body.friction, other.friction);
    this.closing = -((body.vx - other.vx) * this.normalX + (body.vy - other.vy) * this.normalY);
    this.otherSpeed = other.vx * this.normalX + other.vy * this.normalY;
    this.push = 0;
    this.pushed = 0;
    this.rub = 0;
    for (let index = 0; index < body.impulses.length; index += IMPULSE_FIELDS) {
      if (body.impulses[index] !== this.key) continue;
      this.push = body.impulses[index + 1];
      this.rub = body.impulses[index + 2];
    }
  }

  /** Writes its impulses into its body's list from this place on, and returns the next place. */
  remember(place: number): number {
    if (this.pushed === 0 || this.push <= 0) return place;
    const { impulses } = this.body;
    impulses[place] = this.key;
    impulses[place + 1] = this.push;
    impulses[place + 2] = this.rub;
    return place + IMPULSE_FIELDS;
  }

  /**
   * A light body caught between a heavy one and a wall builds up impulse over many substeps, like a spring.
   * Once the heavy one has stopped, starting from that impulse again would fling it back.
   */
  checkOvershoot(rows: Float64Array): void {
    if (this.push === 0 || this.partingSpeed(rows) < OVERSHOOT_SPEED) return;
    rows[this.own + OVERSHOOTING] = 1;
    if (rows[this.theirs + INVERSE_MASS] > 0) rows[this.theirs + OVERSHOOTING] = 1;
  }

  warmStart(rows: Float64Array): void {
    if (rows[this.own + OVERSHOOTING] + rows[this.theirs + OVERSHOOTING] > 0) {
      this.push = 0;
      this.rub = 0;
    }
    this.apply(rows, this.push, this.rub);
  }

  solve(rows: Float64Array, isMending: boolean): void {
    const { own, theirs, normalX, normalY, mass } = this;
    const vx = rows[own + VX] - rows[theirs + VX];
    const vy = rows[own + VY] - rows[theirs + VY];
    const dx = rows[own + DX] - rows[theirs + DX];
    const dy = rows[own + DY] - rows[theirs + DY];
    const gap = this.gap + dx * normalX + dy * normalY;
    const holding = holdApart(gap, vx * normalX + vy * normalY, mass, this.push, isMending);
    const push = holding > 0 ? holding : 0;
    const grip = this.friction * push;
    const sticking = this.rub - mass * (vy * normalX - vx * normalY);
    const rub = Math.abs(sticking) < grip ? sticking : clamp(sticking, -grip, grip);
    this.apply(rows, push - this.push, rub - this.rub);
    this.push = push;
    this.rub = rub;
    if (!isMending) this.pushed += push;
  }

  bounce(rows: Float64Array): void {
    const bounce = bounceBetween(this.body, this.other, this.closing);
    if (bounce === 0 || this.pushed === 0) return;
    // Never more than was absorbed, times the bounce: in a crowd, the closing speed alone could add energy.
    const wanted = this.mass * (bounce * this.closing - this.partingSpeed(rows));
    this.apply(rows, clamp(wanted, 0, bounce * this.pushed), 0);
  }

  private partingSpeed(rows: Float64Array): number {
    const { own, theirs } = this;
    return (
      (rows[own + VX] - rows[theirs + VX]) * this.normalX +
      (rows[own + VY] - rows[theirs + VY]) * this.normalY
    );
  }

  private apply(rows: Float64Array, push: number, rub: number): void {
    const { own, theirs } = this;
    const x = push * this.normalX - rub * this.normalY;
    const y = push * this.normalY + rub * this.normalX;
    rows[own + VX] += x * rows[own + INVERSE_MASS];
    rows[own + VY] += y * rows[own + INVERSE_MASS];
    const give = rows[theirs + INVERSE_MASS];
    // Writing to the ground would change nothing, but would make every contact with it wait for the one before.
    if (give === 0) return;
    rows[theirs + VX] -= x * give;
    rows[theirs + VY] -= y * give;
  }
}
