/**
 * Advances the bodies by a tick, in two stages. Contacts and links are solved in substeps, which gives each
 * body a move. That move is then swept, and only the sweep changes a position: whatever the solver makes of
 * a crush, nothing ends up in rock or beyond a door.
 */
import { shorten } from '../../../core/lists.ts';
import { magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { bounceBetween, canTouch, push, type Body } from './body.ts';
import { ContactFinder } from './contact-finder.ts';
import { Binding, type Link } from './link.ts';
import { Motions } from './motions.ts';
import { GROUND_SLOT } from './roll.ts';
import { NORMAL_X, NORMAL_Y, SKIN } from './shape.ts';
import { SUBSTEPS } from './softness.ts';
import { placeOfSerial, type Space } from './space.ts';

/** A body that moves further than this in a tick is also swept against other loose bodies. */
const FAST_MOVE = 0.2;
export const TOP_SPEED = 2000;
/** Surfaces that a body may slide from, one to the next, in a tick. */
const MOST_SLIDES = 4;
/** A surface holds a body up if its normal points at least this much upwards. */
const LEAST_FOOTING = 0.7;

/** Two that pressed together. The solver has one of these, and fills it in for each pair. */
export class Touch {
  /** Each one's speed towards the other, before they met. */
  speed = 0;
  otherSpeed = 0;
}

/** Told of every pair that pressed together in the tick. `other` is null for rock. */
export type TouchListener<B> = (body: B, other: B | null, touch: Readonly<Touch>) => void;

function blocksSlowBody(other: Body, body: Body): boolean {
  return other.inverseMass === 0 && canTouch(body, other);
}

function collide(body: Body, other: Body, normalX: number, normalY: number, closing: number): void {
  if (closing <= 0) return;
  const impulse =
    ((1 + bounceBetween(body, other, closing)) * closing) / (body.inverseMass + other.inverseMass);
  push(body, impulse * normalX, impulse * normalY);
  push(other, -impulse * normalX, -impulse * normalY);
}

/** A body that is stopped short must not keep the speed that it gained from a fall that it did not make. */
function forfeitWork(body: Body, lostX: number, lostY: number): void {
  const unearned = 2 * (body.ax * lostX + body.ay * lostY);
  const speedSquared = body.vx * body.vx + body.vy * body.vy;
  if (unearned <= 0 || speedSquared === 0) return;
  const kept = Math.sqrt(Math.max(0, 1 - unearned / speedSquared));
  body.vx *= kept;
  body.vy *= kept;
}

function limitSpeed(body: Body): void {
  if (Math.abs(body.vx) + Math.abs(body.vy) <= TOP_SPEED) return;
  const excess = Math.max(1, magnitude(body.vx, body.vy) / TOP_SPEED);
  body.vx /= excess;
  body.vy /= excess;
}

/** For a move that is too short to meet anything, as most are. */
function moveFreely(body: Body): void {
  if (body.dx !== 0 || body.dy !== 0) {
    body.x += body.dx;
    body.y += body.dy;
  }
  body.dx = 0;
  body.dy = 0;
}

export class Solver<B extends Body> {
  private readonly finder: ContactFinder<B>;
  private readonly motions = new Motions();
  private readonly touch = new Touch();
  /** The loose bodies, and their slots in the roll. */
  private readonly movers: B[] = [];
  private readonly moverSlots: number[] = [];
  private readonly bindings: Binding[] = [];
  private bindingCount = 0;

  constructor(private readonly space: Space<B>) {
    this.finder = new ContactFinder(space);
  }

  /** Puts a link to work for the coming tick, from a body, or else from the place of `anchor`. */
  bind(link: Link, from: B | null, anchor: B, to: B): void {
    if (to.inverseMass === 0 && (from === null || from.inverseMass === 0)) return;
    const binding = (this.bindings[this.bindingCount++] ??= new Binding(link, to, to));
    binding.link = link;
    binding.from = from ?? this.space.ground;
    binding.to = to;
    binding.anchorX = from ? 0 : anchor.x;
    binding.anchorY = from ? 0 : anchor.y;
  }

  step(bodies: readonly B[], onTouch: TouchListener<B>): void {
    this.space.refill(bodies);
    this.loadMotions(bodies);
    this.beginBindings(bodies);
    this.finder.find(this.moverSlots);
    for (let substep = 0; substep < SUBSTEPS; substep++) this.substep();
    this.rememberContacts();
    this.storeMotions(bodies);
    this.endContacts(onTouch);
    this.bindingCount = 0;
    // Fast bodies go first, so that nothing has stepped out of their way, or into them, unseen.
    this.moveFastBodies(onTouch);
    this.moveSlowBodies(onTouch);
  }

  private loadMotions(bodies: readonly B[]): void {
    const { slots } = this.space.roll;
    let count = 0;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      body.load = 0;
      body.isGrounded = false;
      if (body.isSolid && body.inverseMass > 0) {
        limitSpeed(body);
        this.movers[count] = body;
        this.moverSlots[count++] = slots[index];
      }
      this.motions.load(slots[index], body);
    }
    shorten(this.movers, count);
    shorten(this.moverSlots, count);
  }

  private beginBindings(bodies: readonly Body[]): void {
    const { slots } = this.space.roll;
    for (let index = 0; index < this.bindingCount; index++) {
      const binding = this.bindings[index];
      const fromSlot =
        binding.from === this.space.ground ? GROUND_SLOT : slots[placeOfSerial(bodies, binding.from.serial)];
      binding.begin(fromSlot, slots[placeOfSerial(bodies, binding.to.serial)]);
    }
  }

  private substep(): void {
    const { contacts, count } = this.finder;
    const { rows } = this.motions;
    for (let index = 0; index < count; index++) contacts[index].checkOvershoot(rows);
    this.motions.accelerate(this.moverSlots);
    for (let index = 0; index < this.bindingCount; index++) this.bindings[index].warmStart(rows);
    for (let index = 0; index < count; index++) contacts[index].warmStart(rows);
    this.solve(true);
    this.motions.advance(this.moverSlots);
    this.solve(false);
  }

  private solve(isMending: boolean): void {
    const { contacts, count } = this.finder;
    const { rows } = this.motions;
    for (let index = 0; index < this.bindingCount; index++) this.bindings[index].solve(rows, isMending);
    for (let index = 0; index < count; index++) contacts[index].solve(rows, isMending);
  }

  /** The contacts come in the movers' order. Each list is written over, since emptying it would free its memory. */
  private rememberContacts(): void {
    const { contacts, count } = this.finder;
    let next = 0;
    for (let index = 0; index < this.movers.length; index++) {
      const body = this.movers[index];
      let place = 0;
      while (next < count && contacts[next].body === body) place = contacts[next++].remember(place);
      shorten(body.impulses, place);
    }
  }

  private storeMotions(bodies: readonly B[]): void {
    const { contacts, count } = this.finder;
    const { slots } = this.space.roll;
    for (let index = 0; index < count; index++) contacts[index].bounce(this.motions.rows);
    for (let index = 0; index < bodies.length; index++) {
      if (bodies[index].inverseMass > 0) this.motions.store(slots[index], bodies[index]);
    }
  }

  private endContacts(onTouch: TouchListener<B>): void {
    const { touch } = this;
    for (let index = 0; index < this.finder.count; index++) {
      const contact = this.finder.contacts[index];
      if (contact.pushed === 0) continue;
      const { body, other, normalY } = contact;
      const upper = normalY < 0 ? body : other;
      const lower = normalY < 0 ? other : body;
      lower.load += (contact.pushed * Math.abs(normalY)) / TICK;
      upper.isGrounded ||= Math.abs(normalY) > LEAST_FOOTING;
      touch.speed = contact.closing - contact.otherSpeed;
      touch.otherSpeed = contact.otherSpeed;
      // Apart from the ground, a contact's bodies all came from `step`.
      onTouch(body as B, other === this.space.ground ? null : (other as B), touch);
    }
  }

  private moveFastBodies(onTouch: TouchListener<B>): void {
    for (let index = 0; index < this.movers.length; index++) {
      const body = this.movers[index];
      if (magnitude(body.dx, body.dy) <= FAST_MOVE) continue;
      this.travel(body, canTouch, onTouch);
      this.space.add(body);
    }
  }

  private moveSlowBodies(onTouch: TouchListener<B>): void {
    for (let index = 0; index < this.movers.length; index++) {
      const body = this.movers[index];
      if (magnitude(body.dx, body.dy) + 2 * SKIN < this.finder.clearances[index]) moveFreely(body);
      else this.travel(body, blocksSlowBody, onTouch);
    }
  }

  /** Makes the body's move, sliding along whatever it meets, and leaves none over. */
  private travel(body: B, blocks: (other: B, body: B) => boolean, onTouch: TouchListener<B>): void {
    const { space } = this;
    const goalX = body.x + body.dx;
    const goalY = body.y + body.dy;
    let wasBlocked = false;
    for (let slide = 0; slide < MOST_SLIDES && (body.dx !== 0 || body.dy !== 0); slide++) {
      space.gaps.dx = body.dx;
      space.gaps.dy = body.dy;
      const isBlocked = space.sweepMove(body, blocks, null);
      const share = isBlocked ? space.share : 1;
      body.x += body.dx * share;
      body.y += body.dy * share;
      if (!isBlocked) break;
      wasBlocked = true;
      const normalX = NORMAL_X[space.face];
      const normalY = NORMAL_Y[space.face];
      const inwards = body.dx * normalX + body.dy * normalY;
      body.dx = (body.dx - inwards * normalX) * (1 - share);
      body.dy = (body.dy - inwards * normalY) * (1 - share);
      const other = space.met ?? this.space.ground;
      const speed = -(body.vx * normalX + body.vy * normalY);
      const otherSpeed = other.vx * normalX + other.vy * normalY;
      collide(body, other, normalX, normalY, speed + otherSpeed);
      this.touch.speed = speed;
      this.touch.otherSpeed = otherSpeed;
      onTouch(body, space.met, this.touch);
    }
    if (wasBlocked) forfeitWork(body, goalX - body.x, goalY - body.y);
    body.dx = 0;
    body.dy = 0;
  }
}
