import { expect, test } from 'vitest';
import { DEFAULT_SETUP, type Contest } from '../../src/game/core/mode.ts';
import { stageLevel, startRun } from '../../src/game/runner/levels.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { goHome } from '../support/crawl.ts';
import { content } from '../support/game.ts';
import { BUTTON, loaded, usePages, type Driver } from '../support/page.ts';
import { newestIn, storedTexts } from '../support/profile.ts';

const open = usePages();
const CONTESTS = [
  { title: 'Arcade', contest: 'arcade', slot: 'shooter' },
  { title: 'Endless', contest: 'endless', slot: 'endless' },
  { title: 'Today’s run', contest: 'daily', slot: 'daily' },
  { title: 'Boss rush', contest: 'boss-rush', slot: 'boss-rush' },
] as const;

/** By the page's own calendar. Its clock runs on from there. */
function setDate(game: Driver, year: number, month: number, day: number) {
  return game.page.evaluate(
    (date) => {
      const ahead = new Date(date.year, date.month - 1, date.day, 12).getTime() - Date.now();
      window.Date = new Proxy(Date, {
        construct: (Real, given) => Reflect.construct(Real, given.length > 0 ? given : [Real.now() + ahead]),
      });
    },
    { year, month, day },
  );
}

/** A run that has been paid 30,000 for its first stage, and is in its second. */
function paidRun(contest: Contest) {
  const stages = [1, 60].map((time) => ({
    name: `${time}`,
    text: JSON.stringify({ stage: 1, timeline: [{ time, end: true }] }),
  }));
  const run = startRun(stageLevel(stages, content), { ...DEFAULT_SETUP, contest, seed: 20310308 }, content);
  playOn(run, () => [], 600);
  return writeSave(run);
}

test('each contest starts and is saved apart, and the seed of Today’s run is the date', async () => {
  const game = await open();
  await setDate(game, 2031, 3, 9);
  for (const { title } of CONTESTS) {
    await game.choose('Shooter', title);
    while ((await game.screen()) !== 'playing') await game.press(BUTTON.a);
    await goHome(game);
  }
  const stored = await storedTexts(game.page);
  expect(CONTESTS.map(({ slot }) => newestIn(stored, slot).setup)).toMatchObject(
    CONTESTS.map(({ contest }) => ({ contest })),
  );
  expect(newestIn(stored, 'daily').setup).toMatchObject({ seed: 20310309, difficulty: 'normal' });

  await setDate(game, 2031, 3, 10);
  await game.choose('Shooter');
  expect(await game.page.locator('.saved').allTextContents()).toEqual([
    'Run saved',
    'Run saved',
    'Saved: 9 Mar',
    'Run saved',
  ]);
});

test('each contest scores in its own table, and yesterday’s run in yesterday’s', async () => {
  const game = await open();
  await storedTexts(
    game.page,
    Object.fromEntries(CONTESTS.map(({ contest, slot }) => [`${slot}.000001.save`, paidRun(contest)])),
  );
  await game.page.reload();
  await loaded(game.page);
  await setDate(game, 2031, 3, 9);
  for (const { title } of CONTESTS) {
    await game.choose('Shooter', title, 'Continue', 'End the run', 'End the run');
    await game.page.keyboard.type(title.slice(0, 3));
    await game.press(BUTTON.menu);
    await goHome(game);
  }
  await game.choose('High scores');
  const rowsAfter = async (...buttons: number[]) => {
    await game.press(...buttons);
    return game.page.locator('.high-scores tbody tr:not(.vacant)').allTextContents();
  };
  expect(await rowsAfter()).toEqual(['1ARC30 000KestrelStage 2']);
  expect(await rowsAfter(BUTTON.right)).toEqual(['1END30 000KestrelLeg 2']);
  expect(await rowsAfter(BUTTON.right, BUTTON.right)).toEqual(['1BOS30 000KestrelBoss 2']);
  expect(await rowsAfter(BUTTON.left)).toEqual([]);
  expect(await rowsAfter(BUTTON.down, BUTTON.right)).toEqual(['8 MarTOD30 000KestrelLeg 2']);
});
