import { clamp } from '../../../core/maths.ts';
import { bounceBetween, type Body } from './body.ts';
import { FACES, NORMAL_X, NORMAL_Y } from './shape.ts';
import { holdApart } from './softness.ts';

/** Bodies rest this far apart, well outside the sweep's skin, so that resting never counts as a hit. */
export const RESTING_GAP = 0.005;
const IMPULSE_FIELDS = 3;
/** Tiles/s. Far above the jitter of a settling stack. */
const OVERSHOOT_SPEED = 0.25;

/** Two bodies that touch, or may within this tick. The normal points from `other` to `body`. */
export class Contact {
  normalX = 0;
  normalY = 0;
  /** How fast they were closing before the solver ran, and how much of that was `other`'s doing. */
  closing = 0;
  otherSpeed = 0;
  /** The impulse of one substep along the normal, and the sum over the tick. */
  push = 0;
  pushed = 0;
  private rub = 0;
  private key = 0;
  private gap = 0;
  private mass = 0;
  private friction = 0;

  constructor(
    public body: Body,
    public other: Body,
  ) {}

  /** Contacts are pooled, so this stands in for a constructor. */
  begin(body: Body, other: Body, face: number, gap: number): void {
    this.body = body;
    this.other = other;
    this.key = other.serial * FACES + face;
    this.normalX = NORMAL_X[face];
    this.normalY = NORMAL_Y[face];
    this.gap = gap - RESTING_GAP;
    this.mass = 1 / (body.inverseMass + other.inverseMass);
    this.friction = Math.min(body.friction, other.friction);
    this.closing = -this.partingSpeed();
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
  checkOvershoot(): void {
    if (this.push === 0 || this.partingSpeed() < OVERSHOOT_SPEED) return;
    this.body.isOvershooting = true;
    this.other.isOvershooting = this.other.inverseMass > 0;
  }

  warmStart(): void {
    if (this.body.isOvershooting || this.other.isOvershooting) {
      this.push = 0;
      this.rub = 0;
    }
    this.apply(this.push, this.rub);
  }

  solve(isMending: boolean): void {
    const { body, other, normalX, normalY } = this;
    const gap = this.gap + (body.dx - other.dx) * normalX + (body.dy - other.dy) * normalY;
    const push = Math.max(0, holdApart(gap, this.partingSpeed(), this.mass, this.push, isMending));
    const sliding = (body.vy - other.vy) * normalX - (body.vx - other.vx) * normalY;
    const grip = this.friction * push;
    const rub = clamp(this.rub - this.mass * sliding, -grip, grip);
    this.apply(push - this.push, rub - this.rub);
    this.push = push;
    this.rub = rub;
    if (!isMending) this.pushed += push;
  }

  bounce(): void {
    const bounce = bounceBetween(this.body, this.other, this.closing);
    if (bounce === 0 || this.pushed === 0) return;
    // Never more than was absorbed, times the bounce: in a crowd, the closing speed alone could add energy.
    const wanted = this.mass * (bounce * this.closing - this.partingSpeed());
    this.apply(clamp(wanted, 0, bounce * this.pushed), 0);
  }

  private partingSpeed(): number {
    return (this.body.vx - this.other.vx) * this.normalX + (this.body.vy - this.other.vy) * this.normalY;
  }

  private apply(push: number, rub: number): void {
    const { body, other } = this;
    const x = push * this.normalX - rub * this.normalY;
    const y = push * this.normalY + rub * this.normalX;
    body.vx += x * body.inverseMass;
    body.vy += y * body.inverseMass;
    other.vx -= x * other.inverseMass;
    other.vy -= y * other.inverseMass;
  }
}
