import { writeSnapshot, type Snapshot, type WrittenSave } from '../../game/runner/save-file.ts';
import type { SaveOrder } from './save-worker.ts';

/** Saves are a minute apart, so each has a new worker, and none holds memory between them. */
function writeInWorker(order: SaveOrder): Promise<WrittenSave> {
  const worker = new Worker(new URL('./save-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<WrittenSave>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<WrittenSave>) => resolve(data));
    worker.addEventListener('error', reject);
    worker.postMessage(order, [order.picture]);
  }).finally(() => worker.terminate());
}

/** Packing a save and its picture takes several frames' time. If no worker can do it, the page does, without the picture. */
export async function writeAside(snapshot: Snapshot, picture: Promise<ImageBitmap>): Promise<WrittenSave> {
  try {
    return await writeInWorker({ snapshot, picture: await picture });
  } catch {
    return writeSnapshot(snapshot, null);
  }
}
