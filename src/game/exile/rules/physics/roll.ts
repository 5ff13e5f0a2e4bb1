import { Box, Grid } from '../../../core/grid.ts';
import { shorten } from '../../../core/lists.ts';
import type { Body } from './body.ts';

/** The grid wraps at 256 tiles, which is more than is ever awake. */
export const GRID_CELL = 2;
const GRID_SIDE = 128;
/** No body is ever given this slot. */
export const GROUND_SLOT = 0;

/** Keeps bodies filed in a grid from tick to tick. Each has a slot, which is its number there. */
export class Roll<B extends Body> {
  /** The slots of the latest call's bodies, in their order. */
  slots: number[] = [];

  private readonly grid = new Grid(GRID_CELL, GRID_SIDE);
  private readonly box = new Box();
  private readonly bodies: (B | null)[] = [null];
  private readonly spareSlots: number[] = [];
  /** A list to write the next call's slots into. */
  private nextSlots: number[] = [];
  /** Those that were filed since the latest call. */
  private readonly lateSlots: number[] = [];
  private lateCount = 0;

  /** Files exactly these bodies, which are in order of serial, where they now are. */
  call(present: readonly B[]): void {
    const { bodies, slots, nextSlots } = this;
    for (; this.lateCount > 0; this.lateCount--) this.drop(this.lateSlots[this.lateCount - 1]);
    let old = 0;
    for (let index = 0; index < present.length; index++) {
      const body = present[index];
      while (old < slots.length && this.isGoneBy(slots[old], body)) this.drop(slots[old++]);
      if (old < slots.length && bodies[slots[old]] === body) {
        this.grid.move(slots[old], this.boxOf(body));
        nextSlots[index] = slots[old++];
      } else {
        nextSlots[index] = this.file(body);
      }
    }
    while (old < slots.length) this.drop(slots[old++]);
    shorten(nextSlots, present.length);
    this.slots = nextSlots;
    this.nextSlots = slots;
  }

  /** Files a body where it now is, as well as where it was, until the next call. */
  add(body: B): void {
    this.lateSlots[this.lateCount++] = this.file(body);
  }

  /** Finds the bodies that may lie in a box, and returns how many. Read their slots with `found`. */
  query(box: Box): number {
    return this.grid.query(box);
  }

  found(index: number): number {
    return this.grid.found[index];
  }

  /** The slot must be in use. */
  bodyIn(slot: number): B {
    return this.bodies[slot] as B;
  }

  /** Whether a slot's body would have come before this one, had it still been present. */
  private isGoneBy(slot: number, body: B): boolean {
    const filed = this.bodies[slot];
    return filed !== body && filed !== null && filed.serial <= body.serial;
  }

  private file(body: B): number {
    const slot = this.spareSlots.pop() ?? this.bodies.length;
    this.bodies[slot] = body;
    this.grid.insert(slot, this.boxOf(body));
    return slot;
  }

  private drop(slot: number): void {
    this.grid.remove(slot);
    this.bodies[slot] = null;
    this.spareSlots.push(slot);
  }

  private boxOf({ x, y, halfWidth, halfHeight }: B): Box {
    const { box } = this;
    box.left = x - halfWidth;
    box.top = y - halfHeight;
    box.right = x + halfWidth;
    box.bottom = y + halfHeight;
    return box;
  }
}
