import { grow, type Area } from '../../../game/core/area.ts';
import type { Cave } from '../../../game/exile/rules/content.ts';
import { growthOf, type Growth } from './growth.ts';
import { orderFor, type Briefing } from './order.ts';
import { Painter, type Painted } from './painter.ts';
import { areaOf, SUPER_TILE, type Slot } from './ring.ts';
import type { Climate } from './themes.ts';

/** Enough to keep the worker busy between two frames, and few enough that an urgent order never waits long. */
const MOST_ORDERS = 3;

/** All that is drawn of one block. */
export interface Block {
  readonly picture: Painted['picture'];
  readonly growth: Growth;
}

/** Makes blocks of landscape: by the worker or, if one cannot wait, on the page's own thread. */
export class Workshop {
  private readonly worker = new Worker(new URL('./paint-worker.ts', import.meta.url), { type: 'module' });
  private readonly painter: Painter;
  /** For each order that has yet to be answered, oldest first. */
  private readonly receivers: ((painted: Painted) => void)[] = [];

  constructor(
    private readonly cave: Cave,
    private readonly climate: Climate,
    private readonly pixelsPerTile: number,
  ) {
    this.painter = new Painter(climate, SUPER_TILE, pixelsPerTile);
    this.worker.addEventListener('message', ({ data }: MessageEvent<Painted>) =>
      this.receivers.shift()?.(data),
    );
    this.worker.postMessage({ themes: climate.all, regions: climate.regions } satisfies Briefing, []);
  }

  /** How many more orders it will take for now. */
  get room(): number {
    return MOST_ORDERS - this.receivers.length;
  }

  order(slot: Slot, receive: (block: Block) => void, pixelsPerTile: number = this.pixelsPerTile): void {
    const area = areaOf(slot);
    this.receivers.push((painted) => receive(this.planted(area, painted)));
    this.worker.postMessage(orderFor(this.cave.terrain, area, pixelsPerTile), []);
  }

  makeNow(slot: Slot): Block {
    const area = areaOf(slot);
    return this.planted(area, this.painter.paint(this.cave.terrain, area));
  }

  private planted(area: Area, { picture, edges }: Painted): Block {
    return { picture, growth: growthOf(this.cave, this.climate.within(grow(area, 1)), area, edges) };
  }

  close(): void {
    this.worker.terminate();
  }
}
