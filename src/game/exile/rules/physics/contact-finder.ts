import { magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { OPEN, shapeOf } from '../terrain/tiles.ts';
import { canTouch, type Body } from './body.ts';
import { Contact, RESTING_GAP } from './contact.ts';
import { GROUND_SLOT } from './roll.ts';
import { FACES, isWithin, ROUNDING } from './shape.ts';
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
  /** Of the body in hand: its foresight, its gap from the nearest fixed thing, and a bit for each face that has rock near. */
  private margin = 0;
  private clearance = 0;
  private rockFaces = 0;
  private readonly rockGaps = new Float64Array(FACES);
  /** Slots, in order of serial. */
  private readonly neighbours: number[] = [];

  constructor(private readonly space: Space<B>) {}

  find(moverSlots: readonly number[]): void {
    this.count = 0;
    for (let index = 0; index < moverSlots.length; index++) {
      const slot = moverSlots[index];
      const body = this.space.roll.bodyIn(slot);
      this.clearance = Infinity;
      const count = this.listNeighbours(body);
      for (let place = 0; place < count; place++) this.findBetween(body, slot, this.neighbours[place]);
      this.measureRock(body);
      this.findWithRock(body, slot);
      this.clearances[index] = Math.min(this.clearance, this.margin);
    }
  }

  private add(body: Body, slot: number, other: Body, otherSlot: number, face: number): Contact {
    if (this.count === this.contacts.length) this.contacts.push(new Contact(body, other));
    const contact = this.contacts[this.count++];
    contact.begin(body, slot, other, otherSlot, face);
    return contact;
  }

  /** Finds the nearest rock in each direction, however many tiles lie that way, so that seams make no difference. */
  private measureRock(body: B): void {
    const { gaps, terrain } = this.space;
    const { rockGaps } = this;
    const margin = foresight(body.vx, body.vy);
    const across = body.halfWidth + margin;
    const down = body.halfHeight + margin;
    const firstColumn = Math.floor(body.x - across) | 0;
    const lastColumn = Math.floor(body.x + across) | 0;
    const lastRow = Math.floor(body.y + down) | 0;
    this.margin = margin;
    this.rockFaces = 0;
    for (let face = 0; face < FACES; face++) rockGaps[face] = margin;
    for (let row = Math.floor(body.y - down) | 0; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const tileShape = shapeOf(terrain.tile(column, row));
        if (tileShape === OPEN) continue;
        const gap = gaps.fromTile(body, tileShape, column, row).findWidest().widest;
        if (gap < this.clearance) this.clearance = gap;
        if (gap >= rockGaps[gaps.face] || !gaps.isOpposite()) continue;
        rockGaps[gaps.face] = gap;
        this.rockFaces |= 1 << gaps.face;
      }
    }
  }

  private findWithRock(body: B, slot: number): void {
    for (let face = 0; this.rockFaces >> face !== 0; face++) {
      if (((this.rockFaces >> face) & 1) === 0 || this.isBuried(face)) continue;
      this.add(body, slot, this.space.ground, GROUND_SLOT, face).gap = this.rockGaps[face] - RESTING_GAP;
    }
  }

  /** Whether a face lies behind a nearer one, as the corner of the next tile of a floor does. */
  private isBuried(face: number): boolean {
    const gap = this.rockGaps[face];
    const before = this.rockGaps[(face + FACES - 1) % FACES];
    const after = this.rockGaps[(face + 1) % FACES];
    return gap > 0 && Math.min(before, after) <= gap * Math.SQRT1_2 + ROUNDING;
  }

  private listNeighbours(body: B): number {
    const { space, neighbours } = this;
    const { roll } = space;
    let count = 0;
    for (let index = space.gather(body, MOST_FORESIGHT) - 1; index >= 0; index--) {
      const slot = roll.found(index);
      const other = roll.bodyIn(slot);
      // Of two loose bodies, the earlier owns the contact.
      if (!other.isSolid || (other.serial <= body.serial && other.inverseMass > 0)) continue;
      if (!isWithin(body, other, MOST_FORESIGHT) || !canTouch(body, other)) continue;
      let place = count++;
      for (; place > 0 && roll.bodyIn(neighbours[place - 1]).serial > other.serial; place--)
        neighbours[place] = neighbours[place - 1];
      neighbours[place] = slot;
    }
    return count;
  }

  private findBetween(body: B, slot: number, otherSlot: number): void {
    const { gaps, roll } = this.space;
    const other = roll.bodyIn(otherSlot);
    const vx = body.vx - other.vx;
    const vy = body.vy - other.vy;
    const gap = gaps.between(body, other).findWidest().widest;
    if (other.inverseMass === 0 && gap < this.clearance) this.clearance = gap;
    if (gap > foresight(vx, vy)) return;
    gaps.dx = vx * TICK;
    gaps.dy = vy * TICK;
    // Corner to corner, they count only if they touch or are really on course to meet.
    const isSideOn = gaps.face % 2 === 0 || gap < TOUCHING;
    if (gap <= 0 || (isSideOn && gaps.isOpposite()) || gaps.sweep())
      this.add(body, slot, other, otherSlot, gaps.face).gap = gaps.at(gaps.face) - RESTING_GAP;
  }
}
