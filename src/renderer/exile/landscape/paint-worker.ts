/** Paints blocks of landscape on a thread of its own, so that no frame waits for one. */
import { Patch, type Briefing, type Order } from './order.ts';
import { Painter } from './painter.ts';
import { SUPER_TILE } from './ring.ts';
import { Climate } from './themes.ts';

function serve({ themes, regions }: Briefing): void {
  const climate = new Climate(themes, regions);
  const painters = new Map<number, Painter>();
  addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
    const { area, pixelsPerTile } = order;
    const painter = painters.get(pixelsPerTile) ?? new Painter(climate, SUPER_TILE, pixelsPerTile);
    painters.set(pixelsPerTile, painter);
    const painted = painter.paint(new Patch(order), area);
    postMessage(painted, { transfer: painted.picture ? [painted.picture] : [] });
  });
}

addEventListener('message', ({ data }: MessageEvent<Briefing>) => serve(data), { once: true });
