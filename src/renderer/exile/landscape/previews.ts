import { grow, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { blocksIn, type Slot } from './ring.ts';
import type { Block, BlockSource } from './block-source.ts';

/** At this resolution a block's preview takes 43 kB. */
const PIXELS_PER_TILE = 20;
/** The furthest that the camera may look ahead of the explorer, in tiles. */
const CAMERA_LEAD = 5;

function keyOf({ column, row }: Slot): string {
  return `${column} ${row}`;
}

/** Low-resolution blocks around each teleport destination, shown until the full-resolution ones arrive. */
export class Previews {
  private destinations: readonly Point[] = [];
  /** A requested block is null until it arrives. */
  private readonly blocks = new Map<string, Block | null>();
  private unrequested: Slot[] = [];

  constructor(
    private readonly source: Pick<BlockSource, 'room' | 'request'>,
    private readonly view: Pick<Area, 'width' | 'height'>,
  ) {}

  of(slot: Slot): Block | null {
    return this.blocks.get(keyOf(slot)) ?? null;
  }

  /** Requests as many previews as the source can queue, and evicts those that no destination needs. */
  prepare(destinations: readonly Point[]): void {
    const isSame = destinations.every((place, index) => place === this.destinations[index]);
    if (!isSame || destinations.length !== this.destinations.length) this.plan(destinations);
    for (const slot of this.unrequested.splice(0, this.source.room)) {
      const key = keyOf(slot);
      this.blocks.set(key, null);
      this.source.request(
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
    this.unrequested = [...wanted.values()];
    this.destinations = destinations;
  }
}
