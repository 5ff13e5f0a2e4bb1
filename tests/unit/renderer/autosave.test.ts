import { expect, test } from 'vitest';
import { Autosave } from '../../../src/renderer/play/autosave.ts';

test('a run is saved each minute, and a second into each stage, when there is something to picture', () => {
  const autosave = new Autosave({ tick: 0, place: 0 });
  const savedAt = [];
  for (let tick = 0; tick < 8000; tick++) {
    const now = { tick, place: Number(tick >= 4000) };
    if (!autosave.isDue(now)) continue;
    savedAt.push(tick);
    autosave.noteSaved(now);
  }
  expect(savedAt).toEqual([60, 3660, 4060, 7660]);
});
