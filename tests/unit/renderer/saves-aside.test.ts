import { expect, test } from 'vitest';
import { DEFAULT_SETUP } from '../../../src/game/core/mode.ts';
import { openTarget } from '../../../src/game/runner/open.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { copyOf, writeSave } from '../../../src/game/runner/save/write-save.ts';
import { Notices } from '../../../src/renderer/profile/notices.ts';
import { Saves } from '../../../src/renderer/profile/saves.ts';
import type { Platform } from '../../../src/renderer/platform/platform.ts';
import { content } from '../../support/game.ts';

/** There is no picture here, and no worker, so the page writes these saves itself. */
async function saveAside() {
  const stored: (string | null)[] = [];
  const platform: Partial<Platform> = {
    loadSave: async () => ({ text: null, trouble: null, unusable: null }),
    storeSave: async ({ text }) => (stored.push(text), 'stored'),
    listEarlier: async () => [],
  };
  const saves = new Saves(platform as Platform, new Notices());
  const claim = saves.claim('shooter');
  const run = openTarget('shooter', DEFAULT_SETUP, content);
  playOn(run, () => [], 30);
  const expected = writeSave(run);
  const saving = saves.saveLater(claim, copyOf(run), Promise.reject(new Error('no picture')));
  return { saves, claim, run, stored, expected, saving };
}

test('a run is saved aside as it was when asked, however it goes on', async () => {
  const { run, stored, expected, saving } = await saveAside();
  playOn(run, () => [], 30);
  await saving;
  expect(stored).toEqual([expected]);
});

test('a save that is being written aside does not bring back a slot that has been cleared since', async () => {
  const { saves, claim, stored, saving } = await saveAside();
  await Promise.all([saves.keep(claim, null), saving]);
  expect(stored).toEqual([null]);
  expect(saves.slot('shooter').save).toBeNull();
});
