import { expect, test } from 'vitest';
import { Autosave } from '../../../src/renderer/app/stores/autosave.ts';
import { open } from '../../support/game.ts';

test('a run is saved each minute, and a second into a new stage, when there is something to picture', () => {
  const { world } = open('shooter');
  if (world.mode !== 'shooter') throw new Error('not a stage');
  const autosave = new Autosave(world);
  const savedAt = [];
  for (; world.tick < 8000; world.tick++) {
    if (world.tick === 4000) world.progress.stage = 1;
    if (!autosave.isDue()) continue;
    savedAt.push(world.tick);
    autosave.noteSaved();
  }
  expect(savedAt).toEqual([3600, 4060, 7660]);
});
