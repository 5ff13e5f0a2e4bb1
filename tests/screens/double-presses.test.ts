import { expect, test } from 'vitest';
import { readRecords } from '../../src/shared/records.ts';
import { SAVE_NAMES } from '../../src/shared/save-store.ts';
import { SETTINGS_FORMAT } from '../../src/shared/settings.ts';
import { crawl, goHome, goTo, identityOf, settle } from '../support/crawl.ts';
import { BUTTON, usePages, type Driver } from '../support/page.ts';
import { fillProfile, newestIn, storedTexts } from '../support/profile.ts';
import { released } from '../support/released.ts';

const open = usePages();
/** In the first slot. A press on any map adds one more. */
const PINS = 3;
const UNLOCKS = readRecords(released('records.save')).unlocks;

/** All that could be lost. A run may have been played on a little, and so may have unlocked more. */
async function holdings(game: Driver) {
  const texts = await storedTexts(game.page);
  const { bindings, padLayouts } = newestIn(texts, 'settings', SETTINGS_FORMAT);
  const { scores, unlocks } = newestIn(texts, 'records');
  return {
    saves: SAVE_NAMES.map((name) => {
      const save = newestIn(texts, name);
      const pins = save?.notes.pins.slice(0, name === 'slot-1' ? PINS : 0);
      return save && [save.setup, Math.floor(save.label.tick / 1000), pins];
    }),
    files: Object.keys(texts).filter((name) => /earlier|^2026-11-20/.test(name)),
    scores: scores.map(({ name, score }: { name: string; score: number }) => [name, score]),
    unlocks: UNLOCKS.filter((unlock) => unlocks.includes(unlock)),
    bindings,
    padLayouts,
  };
}

const PRESSES = {
  async 'double click'(game: Driver) {
    const box = await game.page.locator('[aria-current=true] > :first-child').boundingBox();
    await game.page.mouse.move((box?.x ?? 0) + 8, (box?.y ?? 0) + 8);
    for (const clickCount of [1, 2]) {
      await game.page.mouse.down({ clickCount });
      await game.page.mouse.up({ clickCount });
      await game.frames(4);
    }
    await game.page.mouse.move(0, 0);
  },
  async 'double tap'(game: Driver) {
    await game.press(BUTTON.a);
    await game.frames(4);
    await game.press(BUTTON.a);
  },
};

test.each(Object.entries(PRESSES))(
  'a %s on any item of a full profile loses nothing',
  async (_, pressTwice) => {
    const game = await open(undefined, { viewport: { width: 640, height: 360 } });
    await fillProfile(game.page);
    const before = await holdings(game);
    let pressed = 0;
    const screens = await crawl(game, async (path) => {
      const identity = await identityOf(game);
      const { length } = await game.labels();
      // To press a consent is to consent. What matters is that no press on the screen before it gets there.
      for (let item = 0; item < (identity.startsWith('confirm') ? 1 : length); item++) {
        // After a click, the pad that moves the focus would count as the second player's.
        if (identity === 'partner' || (await identityOf(game)) !== identity) await goTo(game, path);
        // The list of levels is fetched after its screen has opened.
        await game.until(async () => (await game.labels()).length > item);
        const label = (await game.labels())[item];
        await game.focus(label);
        expect([path, label, await identityOf(game)]).toEqual([path, label, identity]);
        await pressTwice(game);
        await settle(game);
        pressed++;
        expect([path, label, await holdings(game)]).toEqual([path, label, before]);
      }
    });
    await goHome(game);
    expect(await holdings(game)).toEqual(before);
    expect([...screens]).toEqual(
      expect.arrayContaining(['continue', 'confirm', 'earlier-game', 'replay', 'binding', 'paused', 'seats']),
    );
    expect(pressed).toBeGreaterThan(200);
  },
  1_200_000,
);
