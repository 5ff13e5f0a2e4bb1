/**
 * Advances the bodies by one tick, in two stages. First, substeps solve contacts and constraints, giving each body a
 * displacement. That is then shape-cast, and only the cast moves the body, so even a crush cannot push it into rock
 * or through a door.
 */

import { truncate } from '../../../core/lists.ts';
import { clamp, magnitude, Vector } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { CENTRES, type Anchors } from './anchor.ts';
import { applyImpulse, canCollide, restitutionOf, type Collider, type Rigid } from './body.ts';
import { GROUND_PROXY } from './broad-phase.ts';
import { ActiveConstraint, type Constraint } from './constraint.ts';
import type { Contact } from './contact.ts';
import { HingeSolver } from './hinge-solver.ts';
import type { Hinge } from './hinge.ts';
import { NarrowPhase } from './narrow-phase.ts';
import { SKIN } from './shape.ts';
import { SUBSTEPS } from './softness.ts';
import { DA, DX, DY, ROW, SolverBodies, SPIN, VX, VY } from './solver-bodies.ts';
import { Hit, indexOfSerial, type Filter, type Space } from './space.ts';
import { isTurning, MAX_SPIN, type Turning } from './turn.ts';
import { Motion, TurningSweep } from './turning-sweep.ts';

/** In tiles. A body that moves further in a tick is also cast against dynamic bodies. */
const FAST_MOVE = 0.2;
/** Tiles/s. */
export const MAX_SPEED = 2000;
/** The number of surfaces that a body may slide along in one tick. */
const MAX_SLIDES = 4;
/** Tiles/s. */
const SAME_BLOW = 1;
/** A surface counts as ground if its normal's upward component is at least this. */
const MIN_GROUND_NORMAL = 0.7;

/** Each body's speed towards the other, before the impact. */
export class Collision {
  speedOfA = 0;
  speedOfB = 0;
  /** The blow's lever arm about each body's centre. A body that strikes off centre turns, and so hits less hard. */
  armOfA = 0;
  armOfB = 0;
}

/** Called for every pair that pressed together in the tick. `b` is null for rock. The `collision` is reused. */
export type CollisionListener<C extends Collider> = (
  a: Rigid<C>,
  b: Rigid<C> | null,
  collision: Readonly<Collision>,
) => void;

function hasBody<C extends Collider>(collider: C): collider is Rigid<C> {
  return collider.body !== null;
}

/** A cast knows nothing of how a turning body would give way, so that is left to the contacts. */
function blocksFastBody(other: Collider, mover: Collider): boolean {
  return other.turn === null && canCollide(mover, other);
}

function blocksSlowBody(other: Collider, mover: Collider): boolean {
  return other.body?.inverseMass === 0 && canCollide(mover, other);
}

function bounce(a: Rigid, b: Rigid, { normalX, normalY }: Hit<Collider>, closingSpeed: number): void {
  if (closingSpeed <= 0) return;
  const restitution = restitutionOf(a.body, b.body, closingSpeed);
  const impulse = ((1 + restitution) * closingSpeed) / (a.body.inverseMass + b.body.inverseMass);
  applyImpulse(a, impulse * normalX, impulse * normalY);
  applyImpulse(b, -impulse * normalX, -impulse * normalY);
}

/** A body that is stopped early must not keep the kinetic energy from the part of the fall that it did not make. */
function removeExcessEnergy(mover: Rigid, lostX: number, lostY: number): void {
  const excess = 2 * (mover.body.ax * lostX + mover.body.ay * lostY);
  const speedSquared = mover.vx * mover.vx + mover.vy * mover.vy;
  if (excess <= 0 || speedSquared === 0) return;
  const kept = Math.sqrt(Math.max(0, 1 - excess / speedSquared));
  mover.vx *= kept;
  mover.vy *= kept;
}

function limitSpeed(mover: Rigid): void {
  if (mover.turn) mover.turn.spin = clamp(mover.turn.spin, -MAX_SPIN, MAX_SPIN);
  if (Math.abs(mover.vx) + Math.abs(mover.vy) <= MAX_SPEED) return;
  const excess = Math.max(1, magnitude(mover.vx, mover.vy) / MAX_SPEED);
  mover.vx /= excess;
  mover.vy /= excess;
}

export class Solver<C extends Collider> {
  private readonly narrowPhase: NarrowPhase;
  private readonly bodies = new SolverBodies();
  /** The bodies that are solid and dynamic, and their proxies. */
  private readonly movers: Rigid<C>[] = [];
  private readonly moverProxies: number[] = [];
  /** A pool, whose first `constraintCount` are this tick's. */
  private readonly constraints: ActiveConstraint[] = [];
  private constraintCount = 0;
  private readonly hinges = new HingeSolver();
  private readonly sweep: TurningSweep<C>;
  private readonly motion = new Motion();
  private readonly collision = new Collision();
  private readonly move = new Vector();
  private readonly hit = new Hit<C>();

  /** `ground` is a static body at the origin, with serial 0. It represents the terrain in contacts. */
  constructor(
    private readonly space: Space<C>,
    private readonly ground: Rigid<C>,
  ) {
    this.narrowPhase = new NarrowPhase(space.broadPhase, space.terrain, ground, (a, b) =>
      this.hinges.joins(a, b),
    );
    this.sweep = new TurningSweep(space);
  }

  /** Applies a constraint during the next tick. An end with no body is a fixed point. */
  constrain(constraint: Constraint, from: C, to: C, anchors: Anchors = CENTRES): void {
    if (!to.body?.inverseMass && !from.body?.inverseMass) return;
    const active = (this.constraints[this.constraintCount++] ??= new ActiveConstraint(constraint, from, to));
    active.constraint = constraint;
    active.from = from;
    active.to = to;
    active.anchors = anchors;
  }

  /** The same for a hinge. Its two ends do not collide with each other. */
  hinge(hinge: Hinge, from: C, to: C, anchors: Anchors): void {
    this.hinges.add(hinge, from, to, anchors);
  }

  /** The colliders must be sorted by serial. */
  step(colliders: readonly C[], onCollision: CollisionListener<C>): void {
    const hinges = this.hinges.active;
    this.space.update(colliders);
    this.loadBodies(colliders);
    for (let index = 0; index < this.constraintCount + hinges.count; index++) {
      const active = index < hinges.count ? hinges.items[index] : this.constraints[index - hinges.count];
      active.prepare(
        this.bodies.rows,
        this.proxyOf(active.from, colliders),
        this.proxyOf(active.to, colliders),
      );
    }
    this.narrowPhase.findContacts(this.movers, this.moverProxies);
    this.hinges.findContacts(this.narrowPhase.contacts, this.narrowPhase.count);
    for (let substep = 0; substep < SUBSTEPS; substep++) this.substep();
    this.constraintCount = 0;
    this.hinges.clear();
    this.storeImpulses();
    this.storeVelocities(colliders);
    this.reportContacts(onCollision);
    this.moveBodies(onCollision);
  }

  private proxyOf(end: Collider, colliders: readonly C[]): number {
    return end.body ? this.space.broadPhase.proxies[indexOfSerial(colliders, end.serial)] : GROUND_PROXY;
  }

  private loadBodies(colliders: readonly C[]): void {
    const { proxies } = this.space.broadPhase;
    let count = 0;
    for (let index = 0; index < colliders.length; index++) {
      const collider = colliders[index];
      if (!hasBody(collider)) continue;
      collider.body.load = 0;
      collider.body.isGrounded = false;
      if ((collider.isSolid || collider.body.isDebris) && collider.body.inverseMass > 0) {
        limitSpeed(collider);
        this.movers[count] = collider;
        this.moverProxies[count++] = proxies[index];
      }
      this.bodies.load(proxies[index], collider);
    }
    truncate(this.movers, count);
    truncate(this.moverProxies, count);
  }

  private substep(): void {
    const { contacts, count } = this.narrowPhase;
    const { rows } = this.bodies;
    for (let index = 0; index < count; index++) contacts[index].checkOvershoot(rows);
    this.bodies.integrateVelocities(this.moverProxies);
    for (let index = 0; index < this.constraintCount; index++) this.constraints[index].warmStart(rows);
    this.hinges.warmStart(rows);
    for (let index = 0; index < count; index++) contacts[index].warmStart(rows);
    this.solve(true);
    this.bodies.integratePositions(this.moverProxies);
    this.solve(false);
    this.hinges.noteLoads();
  }

  private solve(useBias: boolean): void {
    const { contacts, count } = this.narrowPhase;
    const { rows } = this.bodies;
    for (let index = 0; index < this.constraintCount; index++) this.constraints[index].solve(rows, useBias);
    this.hinges.solve(rows, useBias);
    for (let index = 0; index < count; index++) contacts[index].solve(rows, useBias);
  }

  /** Contacts are ordered by mover. Each impulse list is overwritten, since emptying it would free its memory. */
  private storeImpulses(): void {
    const { contacts, count } = this.narrowPhase;
    let next = 0;
    for (let index = 0; index < this.movers.length; index++) {
      const mover = this.movers[index];
      let length = 0;
      while (next < count && contacts[next].a === mover) length = contacts[next++].storeImpulses(length);
      truncate(mover.body.impulses, length);
    }
  }

  private storeVelocities(colliders: readonly C[]): void {
    const { contacts, count } = this.narrowPhase;
    const { proxies } = this.space.broadPhase;
    const { rows } = this.bodies;
    for (let index = 0; index < count; index++) contacts[index].applyRestitution(rows);
    for (let index = 0; index < colliders.length; index++) {
      const collider = colliders[index];
      if (!hasBody(collider) || collider.body.inverseMass === 0) continue;
      collider.vx = rows[proxies[index] * ROW + VX];
      collider.vy = rows[proxies[index] * ROW + VY];
      if (collider.turn) collider.turn.spin = rows[proxies[index] * ROW + SPIN];
    }
  }

  private reportContacts(onCollision: CollisionListener<C>): void {
    const { collision, narrowPhase } = this;
    let reported: Contact | null = null;
    for (let index = 0; index < narrowPhase.count; index++) {
      const contact = narrowPhase.contacts[index];
      if (contact.totalImpulse === 0 || contact.a.body.isDebris) continue;
      const { a, b, normalY } = contact;
      (normalY < 0 ? b : a).body.load += (contact.totalImpulse * Math.abs(normalY)) / TICK;
      (normalY < 0 ? a : b).body.isGrounded ||= Math.abs(normalY) > MIN_GROUND_NORMAL;
      const turns = a.turn !== null || b.turn !== null;
      // Two points of one face are one blow.
      if (
        turns &&
        reported?.a === a &&
        reported.b === b &&
        contact.closingSpeed < reported.closingSpeed + SAME_BLOW
      )
        continue;
      reported = contact;
      const next = index + 1 < narrowPhase.count ? narrowPhase.contacts[index + 1] : contact;
      const isOneFace =
        next.a === a && next.b === b && Math.abs(next.closingSpeed - contact.closingSpeed) < SAME_BLOW;
      const other = isOneFace ? next : contact;
      collision.armOfA = (contact.normalArmA + other.normalArmA) / 2;
      collision.armOfB = (contact.normalArmB + other.normalArmB) / 2;
      collision.speedOfA = contact.closingSpeed - contact.speedOfB;
      collision.speedOfB = contact.speedOfB;
      // Apart from the ground, a contact's bodies all came from `step`.
      onCollision(a as Rigid<C>, b === this.ground ? null : (b as Rigid<C>), collision);
    }
  }

  /** Fast bodies move first, so that they are cast against the slow ones before those have moved. */
  private moveBodies(onCollision: CollisionListener<C>): void {
    const { movers, moverProxies } = this;
    const { rows } = this.bodies;
    for (let index = 0; index < movers.length; index++) {
      const at = moverProxies[index] * ROW;
      if (movers[index].turn || magnitude(rows[at + DX], rows[at + DY]) <= FAST_MOVE) continue;
      this.moveAndSlide(movers[index], at, blocksFastBody, onCollision);
      this.space.noteMoved(movers[index]);
    }
    for (let index = 0; index < movers.length; index++) {
      const at = moverProxies[index] * ROW;
      const mover = movers[index];
      if (isTurning(mover)) {
        this.moveAndTurn(mover, index, onCollision);
      } else if (magnitude(rows[at + DX], rows[at + DY]) + 2 * SKIN < this.narrowPhase.clearances[index]) {
        mover.x += rows[at + DX];
        mover.y += rows[at + DY];
      } else {
        this.moveAndSlide(mover, at, blocksSlowBody, onCollision);
      }
    }
  }

  private moveAndTurn(mover: Turning<Rigid<C>>, index: number, onCollision: CollisionListener<C>): void {
    const { motion, sweep, collision } = this;
    const { rows } = this.bodies;
    const at = this.moverProxies[index] * ROW;
    motion.x = rows[at + DX];
    motion.y = rows[at + DY];
    motion.angle = rows[at + DA];
    if (motion.reachOf(mover) + SKIN < this.narrowPhase.clearances[index]) return motion.applyTo(mover, 1);
    const goalX = mover.x + motion.x;
    const goalY = mover.y + motion.y;
    if (!sweep.sweep(mover, motion)) return;
    removeExcessEnergy(mover, goalX - mover.x, goalY - mover.y);
    if (sweep.impactSpeed === 0 || mover.body.isDebris) return;
    Object.assign(collision, { speedOfA: sweep.impactSpeed, speedOfB: 0, armOfA: 0, armOfB: 0 });
    onCollision(mover, sweep.struck && hasBody(sweep.struck) ? sweep.struck : null, collision);
  }

  /** Consumes the displacement in the row that starts at `at`, sliding along obstacles. */
  private moveAndSlide(
    mover: Rigid<C>,
    at: number,
    filter: Filter<C, C>,
    onCollision: CollisionListener<C>,
  ): void {
    const { move, hit, collision } = this;
    const { rows } = this.bodies;
    move.x = rows[at + DX];
    move.y = rows[at + DY];
    rows[at + DX] = rows[at + DY] = 0;
    const goalX = mover.x + move.x;
    const goalY = mover.y + move.y;
    let slides = 0;
    for (; slides < MAX_SLIDES && (move.x !== 0 || move.y !== 0); slides++) {
      const isBlocked = this.space.castShape(mover, move, filter, hit);
      mover.x += move.x * hit.fraction;
      mover.y += move.y * hit.fraction;
      if (!isBlocked) break;
      const { normalX, normalY } = hit;
      const inwards = move.x * normalX + move.y * normalY;
      move.x = (move.x - inwards * normalX) * (1 - hit.fraction);
      move.y = (move.y - inwards * normalY) * (1 - hit.fraction);
      const other = hit.collider && hasBody(hit.collider) ? hit.collider : this.ground;
      collision.speedOfA = -(mover.vx * normalX + mover.vy * normalY);
      collision.armOfA = collision.armOfB = 0;
      collision.speedOfB = other.vx * normalX + other.vy * normalY;
      bounce(mover, other, hit, collision.speedOfA + collision.speedOfB);
      onCollision(mover, other === this.ground ? null : other, collision);
    }
    if (slides > 0) removeExcessEnergy(mover, goalX - mover.x, goalY - mover.y);
  }
}
