import { magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { OPEN, shapeOf } from '../terrain/tiles.ts';
import { canTouch, type Body } from './body.ts';
import { Contact, RESTING_GAP } from './contact.ts';
import { boxGap, FACES, ROUNDING } from './shape.ts';
import type { Space } from './space.ts';

/** Contacts are made ahead of time: across the gap that a tick's move may close, within these bounds. */
const LEAST_FORESIGHT = 0.03;
const MOST_FORESIGHT = 0.45;
/** A cut corner that slides over a level neighbour stays √2 resting gaps from it, and must not count. */
const TOUCHING = 1.3 * RESTING_GAP;

function foresight(vx: number, vy: number): number {
  return Math.min(MOST_FORESIGHT, LEAST_FORESIGHT + magnitude(vx, vy) * TICK);
}

/** Lists a tick's contacts, in an order that depends only on the bodies. */
export class ContactFinder<B extends Body> {
  /** The first `count` are this tick's; the rest wait to be used again. */
  readonly contacts: Contact[] = [];
  count = 0;
  /** For each mover, how far it could go in any direction and meet neither rock nor a fixed body. */
  readonly clearances: number[] = [];
  private clearance = 0.5;
  private readonly rockGaps = new Float64Array(FACES);
  private readonly neighbours: B[] = [];

  constructor(
    private readonly space: Space<B>,
    private readonly ground: Body,
  ) {}

  find(movers: readonly B[]): void {
    this.count = 0;
    for (let index = 0; index < movers.length; index++) {
      const body = movers[index];
      this.clearance = foresight(body.vx, body.vy);
      this.findWithBodies(body);
      this.findWithRock(body);
      this.clearances[index] = this.clearance;
    }
  }

  private add(body: Body, other: Body, face: number, gap: number): void {
    if (this.count === this.contacts.length) this.contacts.push(new Contact(body, other));
    this.contacts[this.count++].begin(body, other, face, gap);
  }

  /** One contact for each direction, however many tiles lie that way, so that seams make no difference. */
  private findWithRock(body: B): void {
    const { gaps, terrain } = this.space;
    const margin = foresight(body.vx, body.vy);
    const across = body.halfWidth + margin;
    const down = body.halfHeight + margin;
    for (let face = 0; face < FACES; face++) this.rockGaps[face] = margin;
    for (let row = Math.floor(body.y - down); row <= body.y + down; row++) {
      for (let column = Math.floor(body.x - across); column <= body.x + across; column++) {
        const tileShape = shapeOf(terrain.tile(column, row));
        if (tileShape === OPEN) continue;
        const gap = gaps.fromTile(body, tileShape, column, row).widest();
        this.clearance = Math.min(this.clearance, gap);
        if (gap < this.rockGaps[gaps.face] && gaps.isOpposite()) this.rockGaps[gaps.face] = gap;
      }
    }
    for (let face = 0; face < FACES; face++) {
      if (this.rockGaps[face] < margin && !this.isBuried(face))
        this.add(body, this.ground, face, this.rockGaps[face]);
    }
  }

  /** Whether a face lies behind a nearer one, as the corner of the next tile of a floor does. */
  private isBuried(face: number): boolean {
    const gap = this.rockGaps[face];
    const before = this.rockGaps[(face + FACES - 1) % FACES];
    const after = this.rockGaps[(face + 1) % FACES];
    return gap > 0 && Math.min(before, after) <= gap * Math.SQRT1_2 + ROUNDING;
  }

  private findWithBodies(body: B): void {
    const { space, neighbours } = this;
    let count = 0;
    for (let index = space.gather(body, MOST_FORESIGHT) - 1; index >= 0; index--) {
      const other = space.candidate(index);
      // Of two loose bodies, the earlier owns the contact.
      if (!other.isSolid || (other.serial <= body.serial && other.inverseMass > 0)) continue;
      if (boxGap(body, other) > MOST_FORESIGHT || !canTouch(body, other)) continue;
      let place = count++;
      for (; place > 0 && neighbours[place - 1].serial > other.serial; place--)
        neighbours[place] = neighbours[place - 1];
      neighbours[place] = other;
    }
    for (let index = 0; index < count; index++) this.findBetween(body, neighbours[index]);
  }

  private findBetween(body: B, other: B): void {
    const { gaps } = this.space;
    const vx = body.vx - other.vx;
    const vy = body.vy - other.vy;
    const gap = gaps.between(body, other).widest();
    if (other.inverseMass === 0) this.clearance = Math.min(this.clearance, gap);
    if (gap > foresight(vx, vy)) return;
    // Corner to corner, they count only if they touch or are really on course to meet.
    const isSideOn = gaps.face % 2 === 0 || gap < TOUCHING;
    if (gap <= 0 || (isSideOn && gaps.isOpposite()) || gaps.sweep(vx * TICK, vy * TICK) !== Infinity) {
      this.add(body, other, gaps.face, gaps.at(gaps.face));
    }
  }
}
