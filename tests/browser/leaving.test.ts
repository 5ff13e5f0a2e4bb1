/** The ways out of a run, and what each keeps. */
import { expect, test } from 'vitest';
import { goHome, settle } from '../support/crawl.ts';
import { fixture } from '../support/game.ts';
import { BUTTON, usePages, type Driver } from '../support/page.ts';
import { newestIn, storedTexts } from '../support/profile.ts';
import { perilousRun } from '../support/runs.ts';

const open = usePages();
const CAVE = fixture('first-door.cave.yaml');
const REPLAY = fixture('outer-picket.v1.replay');

function reach(game: Driver, screen: string, frames = 0) {
  return game.until(async () => (await game.ready(), (await game.screen()) === screen), frames);
}

async function scores(game: Driver) {
  await settle(game, false);
  const records = newestIn(await storedTexts(game.page), 'records');
  return (records?.scores ?? []).map(({ score }: { score: number }) => score);
}

test('a file that is dropped on a run with no slot asks before it ends the run', async () => {
  const game = await open({ target: 'proving-ground' });
  await game.frames(30);
  const before = await game.summary();
  await game.drop(CAVE);
  await reach(game, 'confirm');
  await game.choose('Keep playing');
  expect(await game.summary()).toEqual(before);
  await game.drop(CAVE);
  await reach(game, 'confirm');
  await game.choose('Open the file');
  expect((await game.summary()).place).not.toBe(before.place);
});

test('so does one that is dropped while saving fails, and one that can wait for the save does', async () => {
  const game = await open();
  await game.choose('Exile', 'Slot 1');
  await game.ready();
  await game.frames(30);
  await settle(game, false);
  const fillDisk = await game.page.evaluateHandle(() => {
    const working = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    Object.assign(IDBObjectStore.prototype, { put: refuse, add: refuse });
    return { undo: () => void Object.defineProperties(IDBObjectStore.prototype, working) };
  });
  await game.drop(CAVE);
  await reach(game, 'confirm');
  await game.choose('Keep playing');
  await fillDisk.evaluate(({ undo }) => undo());
  await game.drop(CAVE);
  await reach(game, 'playing');
  expect(newestIn(await storedTexts(game.page), 'slot-1').label.tick).toBe(30);
});

test('Restart after a continue enters the best score, whose row loses its replay when that is deleted', async () => {
  const game = await open();
  await game.drop(perilousRun());
  await reach(game, 'destination');
  await game.choose('Arcade');
  await reach(game, 'paused');
  await game.choose('Resume');
  await reach(game, 'tally', 40);
  await game.frames(30);
  await game.choose('Fly on');
  await reach(game, 'lost', 20);
  await game.choose('Continue');
  await game.frames(10);
  await game.press(BUTTON.menu);
  await game.choose('Restart', 'Restart');
  expect([(await game.summary()).tick, await scores(game)]).toEqual([0, [30_000]]);

  await goHome(game);
  await game.choose('High scores', 'Replays', '1. RELIEF');
  await game.press(BUTTON.menu);
  const hint = game.page.locator('.hint');
  await game.until(async () => (await hint.textContent()) === 'Choose it to see its replay.');
  await game.choose('1. RELIEF', 'Delete', 'Delete');
  await game.until(async () => (await hint.textContent()) === 'It has no replay.');
  await game.choose('1. RELIEF');
  expect(await game.screen()).toBe('best-runs');
});

test('a replay that is taken over stays practice when it is tried again', async () => {
  const game = await open();
  async function lose() {
    await game.frames(1);
    await game.page.evaluate(() => window.farfall.skip(60_000));
    await reach(game, 'lost', 50);
  }
  await game.drop(REPLAY);
  await reach(game, 'playing');
  await game.press(BUTTON.y);
  await game.button(BUTTON.left, 2);
  await lose();
  await game.choose('Try again');
  await game.button(BUTTON.rt, 300);
  const hud = await game.page.locator('#hud').textContent();
  expect([/practice/i.test(hud ?? ''), /new best/i.test(hud ?? '')]).toEqual([true, false]);
  await lose();
  await game.choose('End the run');
  expect([await game.page.locator('.report .label').first().textContent(), await scores(game)]).toEqual([
    'Practice score',
    [],
  ]);
});

test('a replay is opened from the list of replays, and leads back to it', async () => {
  const game = await open();
  await game.choose('Extras', 'Replays', 'Open a file');
  const [dialog] = await Promise.all([game.page.waitForEvent('filechooser'), game.choose('Choose a file')]);
  await dialog.setFiles({ name: 'theirs.replay', mimeType: 'text/plain', buffer: Buffer.from(REPLAY.text) });
  await reach(game, 'playing');
  await game.press(BUTTON.menu);
  await game.choose('Back to replays');
  expect(await game.screen()).toBe('replays');
});
