import { clamp } from '../../../core/maths.ts';
import type { Rigid } from './body.ts';
import { Contact, RESTING_GAP } from './contact.ts';
import { FEATURES, type Touch } from './manifold.ts';
import { softImpulse } from './softness.ts';
import { DA, DX, DY, SPIN, VX, VY } from './solver-bodies.ts';

/** The torque that resists rolling, as a fraction of the radius times the normal force. */
const ROLLING_RESISTANCE = 0.025;

function rollingRadiusOf({ turn }: Rigid): number {
  return turn?.isRound ? turn.halfX : 0;
}

/** A contact at one point, of a pair in which at least one body turns. */
export class PointContact extends Contact {
  /** The lever arm of the tangent, about each body's centre. */
  private tangentArmA = 0;
  private tangentArmB = 0;
  private inverseMassA = 0;
  private inverseMassB = 0;
  private inverseInertiaA = 0;
  private inverseInertiaB = 0;
  private tangentMass = 0;
  /** The sliding speed that a unit of normal impulse causes, by turning the bodies. */
  private coupling = 0;
  private rollingLimit = 0;
  private rollingImpulse = 0;

  prepareAt(
    a: Rigid,
    proxyA: number,
    b: Rigid,
    proxyB: number,
    { x, y, normalX, normalY, gap, feature }: Touch,
  ): void {
    this.bind(a, proxyA, b, proxyB, -1 - b.serial * FEATURES - feature);
    this.normalX = normalX;
    this.normalY = normalY;
    this.gap = gap - RESTING_GAP;
    // Debris is pushed by other bodies, and never pushes back.
    this.inverseMassA = a.body.inverseMass;
    this.inverseMassB = a.body.isDebris ? 0 : b.body.inverseMass;
    this.inverseInertiaA = a.turn ? a.turn.inverseInertia : 0;
    this.inverseInertiaB = b.turn && !a.body.isDebris ? b.turn.inverseInertia : 0;
    this.normalArmA = a.turn ? (x - a.x) * normalY - (y - a.y) * normalX : 0;
    this.normalArmB = b.turn ? (x - b.x) * normalY - (y - b.y) * normalX : 0;
    this.tangentArmA = a.turn ? (x - a.x) * normalX + (y - a.y) * normalY : 0;
    this.tangentArmB = b.turn ? (x - b.x) * normalX + (y - b.y) * normalY : 0;
    this.mass = this.massAlong(this.normalArmA, this.normalArmB);
    this.tangentMass = this.massAlong(this.tangentArmA, this.tangentArmB);
    this.coupling =
      this.normalArmA * this.tangentArmA * this.inverseInertiaA +
      this.normalArmB * this.tangentArmB * this.inverseInertiaB;
    this.friction = b.serial === 0 ? a.body.friction : Math.sqrt(a.body.friction * b.body.friction);
    this.speedOfB = b.vx * normalX + b.vy * normalY + (b.turn ? b.turn.spin * this.normalArmB : 0);
    this.closingSpeed =
      this.speedOfB - (a.vx * normalX + a.vy * normalY + (a.turn ? a.turn.spin * this.normalArmA : 0));
    this.rollingLimit =
      ROLLING_RESISTANCE * Math.max(rollingRadiusOf(a), a.body.isDebris ? 0 : rollingRadiusOf(b));
  }

  override checkOvershoot(rows: Float64Array): void {
    if (!this.a.body.isDebris) super.checkOvershoot(rows);
  }

  override warmStart(rows: Float64Array): void {
    this.rollingImpulse = 0;
    if (this.normalImpulse > 0) super.warmStart(rows);
  }

  override solve(rows: Float64Array, useBias: boolean): void {
    this.iterate(rows, useBias);
    if (!useBias) this.totalImpulse += this.normalImpulse;
  }

  iterate(rows: Float64Array, useBias: boolean): void {
    const { rowA, rowB, normalX, normalY, normalArmA, normalArmB } = this;
    const dx = rows[rowA + DX] - rows[rowB + DX];
    const dy = rows[rowA + DY] - rows[rowB + DY];
    const gap =
      this.gap + dx * normalX + dy * normalY + rows[rowA + DA] * normalArmA - rows[rowB + DA] * normalArmB;
    const vx = rows[rowA + VX] - rows[rowB + VX];
    const vy = rows[rowA + VY] - rows[rowB + VY];
    const spinA = rows[rowA + SPIN];
    const spinB = rows[rowB + SPIN];
    const separating = vx * normalX + vy * normalY + spinA * normalArmA - spinB * normalArmB;
    const needed = softImpulse(gap, separating, this.mass, this.normalImpulse, useBias);
    if (needed <= 0 && this.normalImpulse === 0) return;
    const normal = needed > 0 ? needed : 0;
    const push = normal - this.normalImpulse;
    const sliding =
      vy * normalX -
      vx * normalY +
      spinA * this.tangentArmA -
      spinB * this.tangentArmB +
      push * this.coupling;
    const maxFriction = this.friction * normal;
    const sticking = this.tangentImpulse - this.tangentMass * sliding;
    const tangent = sticking > maxFriction ? maxFriction : sticking < -maxFriction ? -maxFriction : sticking;
    this.apply(rows, push, tangent - this.tangentImpulse);
    this.normalImpulse = normal;
    this.tangentImpulse = tangent;
    if (this.rollingLimit > 0) this.resistRolling(rows);
  }

  protected override separatingSpeed(rows: Float64Array): number {
    const { rowA, rowB } = this;
    return (
      (rows[rowA + VX] - rows[rowB + VX]) * this.normalX +
      (rows[rowA + VY] - rows[rowB + VY]) * this.normalY +
      rows[rowA + SPIN] * this.normalArmA -
      rows[rowB + SPIN] * this.normalArmB
    );
  }

  protected override apply(rows: Float64Array, normal: number, tangent: number): void {
    const { rowA, rowB, inverseMassA, inverseMassB } = this;
    const x = normal * this.normalX - tangent * this.normalY;
    const y = normal * this.normalY + tangent * this.normalX;
    rows[rowA + VX] += x * inverseMassA;
    rows[rowA + VY] += y * inverseMassA;
    rows[rowA + SPIN] += (normal * this.normalArmA + tangent * this.tangentArmA) * this.inverseInertiaA;
    if (inverseMassB === 0) return;
    rows[rowB + VX] -= x * inverseMassB;
    rows[rowB + VY] -= y * inverseMassB;
    rows[rowB + SPIN] -= (normal * this.normalArmB + tangent * this.tangentArmB) * this.inverseInertiaB;
  }

  private massAlong(armA: number, armB: number): number {
    return (
      1 /
      (this.inverseMassA +
        this.inverseMassB +
        armA * armA * this.inverseInertiaA +
        armB * armB * this.inverseInertiaB)
    );
  }

  private resistRolling(rows: Float64Array): void {
    const { rowA, rowB, inverseInertiaA, inverseInertiaB } = this;
    const before = this.rollingImpulse;
    const most = this.rollingLimit * this.normalImpulse;
    const stopping = (rows[rowB + SPIN] - rows[rowA + SPIN]) / (inverseInertiaA + inverseInertiaB);
    this.rollingImpulse = clamp(before + stopping, -most, most);
    rows[rowA + SPIN] += (this.rollingImpulse - before) * inverseInertiaA;
    rows[rowB + SPIN] -= (this.rollingImpulse - before) * inverseInertiaB;
  }
}
