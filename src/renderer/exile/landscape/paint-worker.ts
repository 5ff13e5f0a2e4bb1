/** Paints blocks of landscape in a Web Worker, so that painting never stalls a frame. */
import { Patch, type WorkerSetup, type PaintJob } from './paint-job.ts';
import { Painter } from './painter.ts';
import { SUPER_TILE } from './ring.ts';
import { ThemeMap } from './themes.ts';

function serve({ themes, regions }: WorkerSetup): void {
  const themeMap = new ThemeMap(themes, regions);
  const painters = new Map<number, Painter>();
  addEventListener('message', ({ data: job }: MessageEvent<PaintJob>) => {
    const { area, pixelsPerTile } = job;
    const painter = painters.get(pixelsPerTile) ?? new Painter(themeMap, SUPER_TILE, pixelsPerTile);
    painters.set(pixelsPerTile, painter);
    const painted = painter.paint(new Patch(job), area);
    postMessage(painted, { transfer: painted.picture ? [painted.picture] : [] });
  });
}

addEventListener('message', ({ data }: MessageEvent<WorkerSetup>) => serve(data), { once: true });
