import { expect, test } from 'vitest';
import { playOn } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { open as openRun } from '../support/game.ts';
import { BUTTON, loaded, storedFiles, usePages } from '../support/page.ts';

const open = usePages();

test('a resumed run waits on pause, and the stages that it has reached can be practised after a reload', async () => {
  const run = openRun('shooter');
  playOn(run, run.pilot('expert'), 16_000);
  const game = await open();
  await game.choose('Options', 'Saves', 'Import');
  const [dialog] = await Promise.all([game.page.waitForEvent('filechooser'), game.choose('Choose a file')]);
  await dialog.setFiles({ name: 'run', mimeType: 'text/plain', buffer: Buffer.from(writeSave(run)) });
  await expect.poll(() => game.frames(0).then(game.screen), { timeout: 30_000 }).toBe('destination');
  await game.choose('Arcade');
  await expect
    .poll(() => game.frames(0).then(() => game.page.getByRole('note').count()), { timeout: 30_000 })
    .toBe(1);
  await game.press(BUTTON.b, BUTTON.b, BUTTON.b);
  await game.choose('Shooter', 'Arcade', 'Continue');
  expect([await game.screen(), await game.summary()]).toEqual(['paused', run.summary()]);
  await expect.poll(() => storedFiles(game.page), { timeout: 30_000 }).toContain('records.000001.save');

  await game.page.reload();
  await loaded(game.page);
  await game.choose('Shooter', 'Arcade', 'New game', 'New game', 'Normal');
  await game.choose('Practice');
  await game.focus('Power');
  await game.press(BUTTON.right, BUTTON.right, BUTTON.right, BUTTON.right);
  await game.choose('Fly');
  expect(await game.summary()).toMatchObject({ place: 'The Shoals', score: 0, player: { power: 5 } });
});
