import { expect, test } from 'vitest';
import { goHome, settle } from '../support/crawl.ts';
import { BUTTON, loaded, usePages, type Driver } from '../support/page.ts';
import { newestIn, storedTexts } from '../support/profile.ts';
import { doomedExpedition } from '../support/runs.ts';

const open = usePages();
const stored = async (game: Driver, name: string) => newestIn(await storedTexts(game.page), name);

async function playToTheEnd(game: Driver) {
  await game.until(async () => (await game.ready(), (await game.screen()) === 'results'), 60);
  await game.frames(60);
  await settle(game);
}

test('a seed is typed by pad, and starts that planet with the chosen stakes', async () => {
  const game = await open();
  await game.choose('Expedition');
  await game.focus('Difficulty');
  await game.press(BUTTON.right);
  await game.choose('Choose a seed', '4', '7');
  await game.press(BUTTON.b);
  await game.choose('2', 'Go');
  await game.until(async () => (await game.screen()) === 'playing');
  expect((await game.summary()).player).toMatchObject({ rescuesLeft: 3, weapons: ['blaster', 'flak'] });
  await game.press(BUTTON.menu);
  expect(await game.labels()).not.toContain('Difficulty');
  await goHome(game);
  expect((await stored(game, 'expedition')).setup).toMatchObject({
    seed: 42,
    difficulty: 'hard',
    kit: 'surveyor',
  });
});

test('a rescue is saved at once, and a lost run is scored and cannot be continued', async () => {
  const game = await open();
  await storedTexts(game.page, { 'expedition.000001.save': doomedExpedition(1).text });
  await game.page.reload();
  await loaded(game.page);
  await game.choose('Expedition', 'Continue');
  await game.until(async () => (await game.ready(), (await game.summary()).counts.rescues === 1), 10);
  await game.frames(4);
  await game.until(async () => (await stored(game, 'expedition')).progress.counts.rescues === 1);
  await playToTheEnd(game);
  expect(await game.page.locator('.flight-report').textContent()).toMatch(/Seed 1.*Fire ended it at 0:0\d/);
  expect((await stored(game, 'records')).flights).toMatchObject([{ planet: 'Little Tithe', hasWon: false }]);

  await game.page.reload();
  await loaded(game.page);
  await game.choose('Expedition');
  expect(await game.labels()).not.toContain('Continue');
});

test('an imported run is played but not scored', async () => {
  const game = await open();
  await game.drop(doomedExpedition());
  await game.until(async () => (await game.screen()) === 'destination');
  await game.choose('Expedition');
  await playToTheEnd(game);
  expect(await game.page.locator('.hint').textContent()).toMatch(/not scored/);
  expect(await stored(game, 'records')).toBeNull();
});
