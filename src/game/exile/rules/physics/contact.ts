import { clamp } from '../../../core/maths.ts';
import { restitutionOf, type Rigid } from './body.ts';
import { FACES, NORMAL_X, NORMAL_Y } from './shape.ts';
import { softImpulse } from './softness.ts';
import { DX, DY, INVERSE_MASS, OVERSHOOTING, ROW, VX, VY } from './solver-bodies.ts';

/** Bodies rest this far apart, well outside a shape cast's skin, so that resting never counts as a hit. */
export const RESTING_GAP = 0.005;
const IMPULSE_FIELDS = 3;
/** Tiles/s. Far above the jitter of a settling stack. */
const OVERSHOOT_SPEED = 0.25;

/** Two bodies that touch, or may within this tick. `a` is dynamic, and the normal points from `b` to `a`. */
export class Contact {
  normalX = 0;
  normalY = 0;
  /** The separation, minus RESTING_GAP. */
  gap = 0;
  /** The closing speed before solving, and `b`'s part of it. */
  closingSpeed = 0;
  speedOfB = 0;
  /** The lever arm of the normal about each body's centre. It is 0 for one that stays upright. */
  normalArmA = 0;
  normalArmB = 0;
  /** The sum of the normal impulses of the tick's substeps. */
  totalImpulse = 0;
  protected normalImpulse = 0;
  protected tangentImpulse = 0;
  /** Identifies it among `a`'s contacts from one tick to the next. */
  private key = 0;
  protected mass = 0;
  protected friction = 0;
  protected rowA = 0;
  protected rowB = 0;

  constructor(
    public a: Rigid,
    public b: Rigid,
  ) {}

  /** Contacts are pooled, so this replaces a constructor. The caller sets `gap`. */
  prepare(a: Rigid, proxyA: number, b: Rigid, proxyB: number, face: number): void {
    this.bind(a, proxyA, b, proxyB, b.serial * FACES + face);
    this.normalX = NORMAL_X[face];
    this.normalY = NORMAL_Y[face];
    this.mass = 1 / (a.body.inverseMass + b.body.inverseMass);
    this.friction = Math.min(a.body.friction, b.body.friction);
    this.closingSpeed = -((a.vx - b.vx) * this.normalX + (a.vy - b.vy) * this.normalY);
    this.speedOfB = b.vx * this.normalX + b.vy * this.normalY;
  }

  /** Takes its impulses from the last tick's contact with the same key. */
  protected bind(a: Rigid, proxyA: number, b: Rigid, proxyB: number, key: number): void {
    this.a = a;
    this.b = b;
    this.rowA = proxyA * ROW;
    this.rowB = proxyB * ROW;
    this.key = key;
    this.normalImpulse = this.tangentImpulse = this.totalImpulse = 0;
    const { impulses } = a.body;
    for (let index = 0; index < impulses.length; index += IMPULSE_FIELDS) {
      if (impulses[index] !== this.key) continue;
      this.normalImpulse = impulses[index + 1];
      this.tangentImpulse = impulses[index + 2];
    }
  }

  /** Writes its impulses to `a`'s list at this index, and returns the next index. */
  storeImpulses(index: number): number {
    if (this.totalImpulse === 0 || this.normalImpulse <= 0) return index;
    const { impulses } = this.a.body;
    impulses[index] = this.key;
    impulses[index + 1] = this.normalImpulse;
    impulses[index + 2] = this.tangentImpulse;
    return index + IMPULSE_FIELDS;
  }

  /**
   * A light body between a heavy one and a wall builds up impulse over many substeps, like a spring.
   * Once the heavy one has stopped, a warm start from that impulse would throw it back.
   */
  checkOvershoot(rows: Float64Array): void {
    if (this.normalImpulse === 0 || this.separatingSpeed(rows) < OVERSHOOT_SPEED) return;
    rows[this.rowA + OVERSHOOTING] = 1;
    if (rows[this.rowB + INVERSE_MASS] > 0) rows[this.rowB + OVERSHOOTING] = 1;
  }

  warmStart(rows: Float64Array): void {
    if (rows[this.rowA + OVERSHOOTING] + rows[this.rowB + OVERSHOOTING] > 0)
      this.normalImpulse = this.tangentImpulse = 0;
    this.apply(rows, this.normalImpulse, this.tangentImpulse);
  }

  solve(rows: Float64Array, useBias: boolean): void {
    const { rowA, rowB, normalX, normalY, mass } = this;
    const vx = rows[rowA + VX] - rows[rowB + VX];
    const vy = rows[rowA + VY] - rows[rowB + VY];
    const dx = rows[rowA + DX] - rows[rowB + DX];
    const dy = rows[rowA + DY] - rows[rowB + DY];
    const gap = this.gap + dx * normalX + dy * normalY;
    const needed = softImpulse(gap, vx * normalX + vy * normalY, mass, this.normalImpulse, useBias);
    const normal = needed > 0 ? needed : 0;
    const maxFriction = this.friction * normal;
    const sticking = this.tangentImpulse - mass * (vy * normalX - vx * normalY);
    const tangent = Math.abs(sticking) < maxFriction ? sticking : clamp(sticking, -maxFriction, maxFriction);
    this.apply(rows, normal - this.normalImpulse, tangent - this.tangentImpulse);
    this.normalImpulse = normal;
    this.tangentImpulse = tangent;
    if (!useBias) this.totalImpulse += normal;
  }

  applyRestitution(rows: Float64Array): void {
    const restitution = restitutionOf(this.a.body, this.b.body, this.closingSpeed);
    if (restitution === 0 || this.totalImpulse === 0) return;
    // It is limited by the impulse that was absorbed: in a crowd, the closing speed alone could add energy.
    const wanted = this.mass * (restitution * this.closingSpeed - this.separatingSpeed(rows));
    this.apply(rows, clamp(wanted, 0, restitution * this.totalImpulse), 0);
  }

  protected separatingSpeed(rows: Float64Array): number {
    const { rowA, rowB, normalX, normalY } = this;
    return (rows[rowA + VX] - rows[rowB + VX]) * normalX + (rows[rowA + VY] - rows[rowB + VY]) * normalY;
  }

  protected apply(rows: Float64Array, normal: number, tangent: number): void {
    const { rowA, rowB } = this;
    const x = normal * this.normalX - tangent * this.normalY;
    const y = normal * this.normalY + tangent * this.normalX;
    rows[rowA + VX] += x * rows[rowA + INVERSE_MASS];
    rows[rowA + VY] += y * rows[rowA + INVERSE_MASS];
    const inverseMassB = rows[rowB + INVERSE_MASS];
    // Writing to the ground's row would change nothing, but would add a data dependency between its contacts.
    if (inverseMassB === 0) return;
    rows[rowB + VX] -= x * inverseMassB;
    rows[rowB + VY] -= y * inverseMassB;
  }
}
