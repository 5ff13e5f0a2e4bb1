/** Motion from tables of timed keys. */
import { clamp, smoothstep } from '../../../game/core/maths.ts';

/** A time in seconds, and then the values at that time. */
export type Key = readonly [time: number, ...values: number[]];

/** From 0 at `start` to 1 after `seconds`. */
export function progress(time: number, start: number, seconds: number): number {
  return clamp((time - start) / seconds, 0, 1);
}

/** Like `progress`, but it starts and stops gently. */
export function eased(time: number, start: number, seconds: number): number {
  return smoothstep(progress(time, start, seconds));
}

/** It is 0 wherever a value turns back or holds, so that nothing overshoots its keys and sinks into the ground. */
function slopeAt(keys: readonly Key[], index: number, column: number): number {
  if (index === keys.length - 1) return 0;
  const [before, after] = [Math.max(0, index - 1), index].map(
    (from) => (keys[from + 1][column] - keys[from][column]) / (keys[from + 1][0] - keys[from][0]),
  );
  return before * after > 0 ? (2 * before * after) / (before + after) : 0;
}

/** The values on a smooth curve through the keys. */
export function valuesAt(keys: readonly Key[], time: number): number[] {
  const passed = keys.findLastIndex(([at]) => at <= time);
  const index = clamp(passed, 0, keys.length - 2);
  const [[start, ...from], [end, ...to]] = keys.slice(index);
  const seconds = end - start;
  const done = progress(time, start, seconds);
  return from.map((value, place) => {
    const [leaving, arriving] = [index, index + 1].map((key) => slopeAt(keys, key, place + 1) * seconds);
    const bend = done * (1 - done) * (leaving * (1 - done) - arriving * done);
    return value + (to[place] - value) * eased(time, start, seconds) + bend;
  });
}
