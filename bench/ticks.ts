/** What a tick of real play costs, in time and in garbage. */
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { MODES, playthrough, playTo, STRETCH } from './playthroughs.ts';
import { spreadOf } from './rounds.ts';

/** What the heap has grown by, and all that has been collected meanwhile. */
function bytesAllocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return collected.reduce((sum, bytes) => sum + bytes, grown);
}

export function ticks(): object {
  const byMode = MODES.map((mode) => {
    const played = playthrough(mode);
    const timed = played.open();
    const times = played.inputs.map((inputs) => {
      const start = performance.now();
      timed.step(inputs);
      timed.world.events.length = 0;
      return performance.now() - start;
    });
    const weighed = played.open();
    playTo(weighed, played, played.busiest);
    const bytes = bytesAllocatedBy(() => playTo(weighed, played, played.busiest + STRETCH)) / STRETCH;
    return { mode, bytes, times: spreadOf(times) };
  });
  return {
    bytesPerTick: Math.max(...byMode.map(({ bytes }) => bytes)),
    bytesPerTickByMode: Object.fromEntries(byMode.map(({ mode, bytes }) => [mode, bytes])),
    tickMilliseconds: Object.fromEntries(byMode.map(({ mode, times }) => [mode, times])),
  };
}
