import { writeCopy, type RunCopy, type WrittenSave } from '../../game/runner/save/write-save.ts';
import type { SaveRequest } from './save-worker.ts';

/** Autosaves are a minute apart, so each gets a new worker, and no memory is held between them. */
function writeInWorker(request: SaveRequest): Promise<WrittenSave> {
  const worker = new Worker(new URL('./save-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<WrittenSave>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<WrittenSave>) => resolve(data));
    worker.addEventListener('error', reject);
    worker.postMessage(request, [request.picture]);
  }).finally(() => worker.terminate());
}

/** Uses a worker, as encoding takes several frames. Falls back to the main thread, with no thumbnail. */
export async function writeInBackground(copy: RunCopy, picture: Promise<ImageBitmap>): Promise<WrittenSave> {
  try {
    return await writeInWorker({ copy, picture: await picture });
  } catch {
    return writeCopy(copy, null);
  }
}
