import { grow, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import type { Cave } from '../../../game/exile/rules/content.ts';
import { paintJobFor, type WorkerSetup } from './paint-job.ts';
import { Painter, type Painted } from './painter.ts';
import { areaOf, SUPER_TILE, type Slot } from './ring.ts';
import type { ThemeMap } from './themes.ts';
import { fixturesOf, vegetationOf, type PlacedPlant } from './vegetation.ts';

/** Enough to keep the worker busy between two frames, and few enough that an urgent job never waits long. */
const MAX_JOBS = 3;

/** Everything needed to draw one block. */
export interface Block {
  readonly picture: Painted['picture'];
  readonly plants: readonly PlacedPlant[];
}

/** Paints blocks of landscape in the worker or, if one is needed at once, on the main thread. */
export class BlockSource {
  private readonly worker = new Worker(new URL('./paint-worker.ts', import.meta.url), { type: 'module' });
  private readonly painter: Painter;
  private readonly fixtures: readonly Point[];
  /** One for each pending job, oldest first. */
  private readonly callbacks: ((painted: Painted) => void)[] = [];

  constructor(
    private readonly cave: Cave,
    private readonly themeMap: ThemeMap,
    private readonly pixelsPerTile: number,
  ) {
    this.fixtures = fixturesOf(cave);
    this.painter = new Painter(themeMap, SUPER_TILE, pixelsPerTile);
    this.worker.addEventListener('message', ({ data }: MessageEvent<Painted>) =>
      this.callbacks.shift()?.(data),
    );
    this.worker.postMessage({ themes: themeMap.all, regions: themeMap.regions } satisfies WorkerSetup, []);
  }

  /** How many more jobs can be queued now. */
  get room(): number {
    return MAX_JOBS - this.callbacks.length;
  }

  request(slot: Slot, receive: (block: Block) => void, pixelsPerTile: number = this.pixelsPerTile): void {
    const area = areaOf(slot);
    this.callbacks.push((painted) => receive(this.withVegetation(area, painted)));
    this.worker.postMessage(paintJobFor(this.cave.terrain, area, pixelsPerTile), []);
  }

  makeNow(slot: Slot): Block {
    const area = areaOf(slot);
    return this.withVegetation(area, this.painter.paint(this.cave.terrain, area));
  }

  private withVegetation(area: Area, { picture, edges }: Painted): Block {
    return {
      picture,
      plants: vegetationOf(
        this.cave.terrain,
        this.fixtures,
        this.themeMap.within(grow(area, 1)),
        area,
        edges,
      ),
    };
  }

  close(): void {
    this.worker.terminate();
  }
}
