/** What a tick of real play costs, in time and in garbage. */
import type { Input } from '../../src/game/core/input.ts';
import type { Setup } from '../../src/game/core/mode.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { bytesAllocatedBy } from '../page/memory.ts';
import { spreadOf } from '../rounds.ts';

export interface Recording {
  readonly target: string;
  readonly setup: Setup;
  readonly inputs: readonly (readonly Input[])[];
  /** The ticks whose garbage is weighed. */
  readonly from: number;
  readonly ticks: number;
}

/** The times are of the first playing, as a player's would be: they include the engine's warming up. */
export function costOfRecording(content: ContentReader, json: string): object {
  const { target, setup, inputs, from, ticks } = JSON.parse(json) as Recording;
  const timed = openTarget(target, setup, content);
  const times = inputs.map((pressed) => {
    const start = performance.now();
    timed.step(pressed);
    timed.world.events.length = 0;
    return performance.now() - start;
  });
  if (timed.world.outcome !== 'won') throw new Error(`The recording of ${target} did not win in the page`);
  const weighed = openTarget(target, setup, content);
  const play = (count: number): void => playOn(weighed, () => inputs[weighed.world.tick], count);
  play(from);
  return { bytes: bytesAllocatedBy(() => play(1), ticks) / ticks, times: spreadOf(times) };
}
