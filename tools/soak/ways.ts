/** Menu navigation by pad, between the title and play. */
import { TICKS_PER_SECOND } from '../../src/game/core/time.ts';
import { BUTTON, type Driver } from '../driver.ts';

/** On any screen, the first of these labels that is present leads towards the title. */
const EXIT_LABELS = [
  'Save and quit',
  'Quit to title',
  'End the run',
  'Done',
  'Go on',
  'Skip',
  'Back to title',
];

/** Follows the labels from the title, and then accepts each default. A save is continued, unless `isAnew`. */
export async function enter(game: Driver, labels: readonly string[], isAnew: boolean): Promise<void> {
  await game.choose(...labels);
  if (isAnew && (await game.screen()) === 'continue') await game.choose('New game');
  if (isAnew && (await game.screen()) === 'confirm') await game.choose('New game');
  await game.until(async () => {
    if (['playing', 'partner'].includes((await game.screen()) ?? '')) return true;
    await game.press(BUTTON.a);
    return false;
  });
  await game.ready();
  await game.frames(2);
  if ((await game.screen()) === 'partner') await game.choose('Give them the keyboard');
}

export async function watchNewestReplay(game: Driver): Promise<void> {
  await game.choose('Extras', 'Replays');
  await game.until(async () => /^\d/.test((await game.labels())[0]));
  await game.press(BUTTON.a);
  await game.choose('Watch');
  await game.until(async () => (await game.screen()) === 'playing');
  await game.ready();
}

/** In ticks, of the replay that is being watched. A locator would add its own listeners to the page's count. */
export function replayLength({ page }: Driver): Promise<number> {
  return page.evaluate(() => {
    const length = document.querySelector('.transport [role=slider]')?.ariaValueMax;
    if (!length) throw new Error('The replay shows no length');
    return Number(length);
  });
}

/** Pauses, opens the map and the journal if there are any, saves, and resumes. */
export async function takeBreak(game: Driver): Promise<void> {
  await game.press(BUTTON.menu);
  const labels = await game.labels();
  for (const label of ['Map', 'Journal', 'Options'].filter((wanted) => labels.includes(wanted))) {
    await game.choose(label);
    await game.press(BUTTON.b);
  }
  if (labels.includes('Save')) await game.choose('Save');
  await game.choose('Resume');
}

/** Returns to the title, from play or from the end of a run. */
export async function leave(game: Driver): Promise<void> {
  let chosen: string | undefined;
  await game.press(BUTTON.menu);
  await game.until(async () => {
    if ((await game.screen()) === 'title') return true;
    // The pause screen stays open while the save is written.
    if (chosen === 'Save and quit') return false;
    const labels = await game.labels();
    chosen = EXIT_LABELS.find((way) => labels.includes(way));
    if (chosen) await game.choose(chosen);
    return false;
  }, TICKS_PER_SECOND);
}
