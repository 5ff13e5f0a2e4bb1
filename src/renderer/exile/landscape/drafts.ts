import { grow, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { blocksIn, type Slot } from './ring.ts';
import type { Block, Workshop } from './workshop.ts';

/** A draft of a block takes 43 kB. */
const PIXELS_PER_TILE = 20;
/** In tiles: how far from the explorer the camera may be looking. */
const CAMERA_LEAD = 5;

function keyOf({ column, row }: Slot): string {
  return `${column} ${row}`;
}

/** Coarse blocks around each place that the explorer might jump to, which stand in until the sharp ones come. */
export class Drafts {
  private destinations: readonly Point[] = [];
  /** A block that has been ordered is null until it comes. */
  private readonly blocks = new Map<string, Block | null>();
  private unordered: Slot[] = [];

  constructor(
    private readonly workshop: Pick<Workshop, 'room' | 'order'>,
    private readonly view: Pick<Area, 'width' | 'height'>,
  ) {}

  of(slot: Slot): Block | null {
    return this.blocks.get(keyOf(slot)) ?? null;
  }

  /** Orders as many as the workshop has room for, and forgets those of any other place. */
  prepare(destinations: readonly Point[]): void {
    const isSame = destinations.every((place, index) => place === this.destinations[index]);
    if (!isSame || destinations.length !== this.destinations.length) this.plan(destinations);
    for (const slot of this.unordered.splice(0, this.workshop.room)) {
      const key = keyOf(slot);
      this.blocks.set(key, null);
      this.workshop.order(
        slot,
        (block) => this.blocks.has(key) && this.blocks.set(key, block),
        PIXELS_PER_TILE,
      );
    }
  }

  private plan(destinations: readonly Point[]): void {
    const { width, height } = this.view;
    const around = ({ x, y }: Point): Slot[] =>
      blocksIn(grow({ left: x - width / 2, top: y - height / 2, width, height }, CAMERA_LEAD));
    const wanted = new Map(destinations.flatMap(around).map((slot) => [keyOf(slot), slot]));
    for (const key of this.blocks.keys()) if (!wanted.delete(key)) this.blocks.delete(key);
    this.unordered = [...wanted.values()];
    this.destinations = destinations;
  }
}
