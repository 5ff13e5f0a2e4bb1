/**
 * Advances the bodies by a tick, in two stages. Contacts and links are solved in substeps, which gives each
 * body a move. That move is then swept, and only the sweep changes a position: whatever the solver makes of
 * a crush, nothing ends up in rock or beyond a door.
 */
import { shorten } from '../../../core/lists.ts';
import { magnitude, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { bounceBetween, canTouch, createGround, push, type Body } from './body.ts';
import { ContactFinder } from './contact-finder.ts';
import { Binding, type Link } from './link.ts';
import { NORMAL_X, NORMAL_Y, SKIN } from './shape.ts';
import { SUBSTEP, SUBSTEPS } from './softness.ts';
import type { Space } from './space.ts';

/** A body that moves further than this in a tick is also swept against other loose bodies. */
export const FAST_MOVE = 0.2;
export const TOP_SPEED = 2000;
/** Surfaces that a body may slide from, one to the next, in a tick. */
const MOST_SLIDES = 4;
/** A surface holds a body up if its normal points at least this much upwards. */
const LEAST_FOOTING = 0.7;
const NO_OFFSET: Point = { x: 0, y: 0 };

/**
 * Told of every pair that pressed together in the tick. `other` is null for rock. The speeds are each one's
 * towards the other, before they met.
 */
export type TouchListener<B> = (body: B, other: B | null, speed: number, otherSpeed: number) => void;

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
  private readonly ground = createGround();
  private readonly finder: ContactFinder<B>;
  private readonly movers: B[] = [];
  private readonly bindings: Binding[] = [];
  private bindingCount = 0;

  constructor(private readonly space: Space<B>) {
    this.finder = new ContactFinder(space, this.ground);
  }

  /** Puts a link to work for the coming tick, from a body or a fixed point. */
  bind(link: Link, from: B | null, anchor: Point, to: B): void {
    if ((from?.inverseMass ?? 0) + to.inverseMass === 0) return;
    const binding = (this.bindings[this.bindingCount++] ??= new Binding(link, to, to, anchor));
    binding.link = link;
    binding.from = from ?? this.ground;
    binding.anchor = from ? NO_OFFSET : anchor;
    binding.to = to;
  }

  step(bodies: readonly B[], onTouch: TouchListener<B>): void {
    this.begin(bodies);
    this.finder.find(this.movers);
    for (let substep = 0; substep < SUBSTEPS; substep++) this.substep();
    this.rememberContacts();
    this.endContacts(onTouch);
    this.bindingCount = 0;
    // Fast bodies go first, so that nothing has stepped out of their way, or into them, unseen.
    for (const body of this.movers) {
      if (magnitude(body.dx, body.dy) <= FAST_MOVE) continue;
      this.travel(body, canTouch, onTouch);
      this.space.add(body);
    }
    for (let index = 0; index < this.movers.length; index++) {
      const body = this.movers[index];
      if (magnitude(body.dx, body.dy) + 2 * SKIN < this.finder.clearances[index]) moveFreely(body);
      else this.travel(body, blocksSlowBody, onTouch);
    }
  }

  private begin(bodies: readonly B[]): void {
    this.space.refill(bodies);
    let count = 0;
    for (const body of bodies) {
      body.load = 0;
      body.isGrounded = false;
      if (body.inverseMass === 0 || !body.isSolid) continue;
      const excess = Math.max(1, magnitude(body.vx, body.vy) / TOP_SPEED);
      body.vx /= excess;
      body.vy /= excess;
      this.movers[count++] = body;
    }
    shorten(this.movers, count);
  }

  private substep(): void {
    const { contacts, count } = this.finder;
    for (let index = 0; index < count; index++) contacts[index].checkOvershoot();
    for (const body of this.movers) {
      body.vx += body.ax * SUBSTEP;
      body.vy += body.ay * SUBSTEP;
    }
    for (let index = 0; index < this.bindingCount; index++) this.bindings[index].warmStart();
    for (let index = 0; index < count; index++) contacts[index].warmStart();
    this.solve(true);
    for (const body of this.movers) {
      body.isOvershooting = false;
      body.dx += body.vx * SUBSTEP;
      body.dy += body.vy * SUBSTEP;
    }
    this.solve(false);
  }

  private solve(isMending: boolean): void {
    const { contacts, count } = this.finder;
    for (let index = 0; index < this.bindingCount; index++) this.bindings[index].solve(isMending);
    for (let index = 0; index < count; index++) contacts[index].solve(isMending);
  }

  /** The contacts come in the movers' order. Each list is written over, since emptying it would free its memory. */
  private rememberContacts(): void {
    const { contacts, count } = this.finder;
    let next = 0;
    for (const body of this.movers) {
      let place = 0;
      while (next < count && contacts[next].body === body) place = contacts[next++].remember(place);
      shorten(body.impulses, place);
    }
  }

  private endContacts(onTouch: TouchListener<B>): void {
    for (let index = 0; index < this.finder.count; index++) {
      const contact = this.finder.contacts[index];
      if (contact.pushed === 0) continue;
      contact.bounce();
      const { body, other, normalY } = contact;
      const [upper, lower] = normalY < 0 ? [body, other] : [other, body];
      lower.load += (contact.pushed * Math.abs(normalY)) / TICK;
      upper.isGrounded ||= Math.abs(normalY) > LEAST_FOOTING;
      // Apart from the ground, a contact's bodies all came from `step`.
      onTouch(
        body as B,
        other === this.ground ? null : (other as B),
        contact.closing - contact.otherSpeed,
        contact.otherSpeed,
      );
    }
  }

  /** Makes the body's move, sliding along whatever it meets, and leaves none over. */
  private travel(body: B, blocks: (other: B, body: B) => boolean, onTouch: TouchListener<B>): void {
    const { space } = this;
    const goalX = body.x + body.dx;
    const goalY = body.y + body.dy;
    let wasBlocked = false;
    for (let slide = 0; slide < MOST_SLIDES && (body.dx !== 0 || body.dy !== 0); slide++) {
      const isBlocked = space.sweep(body, body.dx, body.dy, blocks);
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
      const other = space.met ?? this.ground;
      const speed = -(body.vx * normalX + body.vy * normalY);
      const otherSpeed = other.vx * normalX + other.vy * normalY;
      collide(body, other, normalX, normalY, speed + otherSpeed);
      onTouch(body, space.met, speed, otherSpeed);
    }
    if (wasBlocked) forfeitWork(body, goalX - body.x, goalY - body.y);
    body.dx = 0;
    body.dy = 0;
  }
}
