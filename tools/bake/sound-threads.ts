/** Shares the baking of sound between the cores. */
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { SoundJob } from './sound.ts';

/** Each holds a few hundred megabytes of samples, so a large machine does not get one for every core. */
const MAX_THREADS = 8;
const ENTRY = new URL('sound-thread.js', import.meta.url);

interface Order {
  readonly job: SoundJob;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

const waiting: Order[] = [];
let threads = 0;

function startThread(): Worker {
  // The thread brings its own TypeScript loader, whatever this process was started with.
  return new Worker(ENTRY, { execArgv: [] });
}

async function workThroughOrders(): Promise<void> {
  threads++;
  let thread: Worker | null = null;
  for (let order = waiting.shift(); order; order = waiting.shift()) {
    thread ??= startThread();
    thread.postMessage(order.job, []);
    try {
      // oxlint-disable-next-line no-await-in-loop -- A thread does one job at a time.
      await once(thread, 'message');
      order.resolve();
    } catch (error) {
      // An error ends its thread.
      thread = null;
      order.reject(error);
    }
  }
  threads--;
  await thread?.terminate();
}

export function bakeInThread(job: SoundJob): Promise<void> {
  return new Promise((resolve, reject) => {
    waiting.push({ job, resolve, reject });
    if (threads < Math.min(availableParallelism(), MAX_THREADS)) void workThroughOrders();
  });
}
