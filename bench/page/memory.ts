/** The page's own memory, which Chromium reports to the byte only under the flags in `duel.ts`. */
declare global {
  interface Performance {
    readonly memory: { readonly usedJSHeapSize: number };
  }
  interface Window {
    gc(options?: { type: 'minor' }): void;
  }
}

/** Heap and buffers that are still reachable. */
export function bytesHeld(): number {
  // Buffers are freed a collection later than their owners.
  window.gc();
  window.gc();
  return performance.memory.usedJSHeapSize;
}

function growthOver(work: () => void): number {
  window.gc({ type: 'minor' });
  const before = performance.memory.usedJSHeapSize;
  work();
  return performance.memory.usedJSHeapSize - before;
}

const TRIAL_LISTS = 20_000;
const TRIAL_LENGTH = 100;
const TRIAL_BYTES = TRIAL_LISTS * TRIAL_LENGTH * Float64Array.BYTES_PER_ELEMENT;
const TEMPLATE = Array.from({ length: TRIAL_LENGTH }, () => 0.5);

/** The steps are weighed in batches, each far too small to fill the young generation. */
const BATCH = 60;

/** The heap's growth is all of the garbage only if nothing is collected meanwhile, which a known 16 MB tries first. */
export function bytesAllocatedBy(step: () => void, steps: number): number {
  const latest: number[][] = [];
  const seen = growthOver(() => {
    for (let left = TRIAL_LISTS; left > 0; left--) latest[0] = TEMPLATE.slice();
  });
  if (seen < TRIAL_BYTES) throw new Error(`Only ${seen} of ${TRIAL_BYTES} bytes of garbage were seen`);
  let total = 0;
  for (let left = steps; left > 0; left -= BATCH) {
    const bytes = growthOver(() => {
      for (let count = Math.min(left, BATCH); count > 0; count--) step();
    });
    if (bytes < 0 || bytes > TRIAL_BYTES)
      throw new Error(`A batch of ${bytes} bytes may have been collected`);
    total += bytes;
  }
  return total;
}
