import { expect, test } from 'vitest';
import { crawl, goHome, settle } from '../support/crawl.ts';
import { layoutFaults } from '../support/layout.ts';
import { BUTTON, usePages, type Driver } from '../support/page.ts';
import { fillProfile } from '../support/profile.ts';
import { atTheLastExit, doomedExpedition, perilousRun } from '../support/runs.ts';
import { screensInSource } from '../support/screens.ts';

const open = usePages();
const SIZES = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];
const STILL = '* { animation: none !important; transition: none !important }';

/** At both sizes, with the focus on each item in turn. */
async function inspect(game: Driver, faults: Set<string>, seen: Set<string | undefined>) {
  const screen = await game.screen();
  seen.add(screen);
  const stops = screen === 'name' ? 0 : (await game.labels()).length;
  const [, next] = await game.stepButtons();
  for (const size of SIZES) {
    await game.page.setViewportSize(size);
    await settle(game, false);
    for (let stop = 0; stop < Math.max(1, stops); stop++) {
      const found = await game.page.evaluate(layoutFaults);
      for (const fault of found) faults.add(`${screen} at ${size.width}: ${fault}`);
      if (stops > 0) await game.press(next);
    }
  }
}

test('with the largest text, nothing on any screen is cut off or overlaps', async () => {
  const game = await open();
  const [faults, seen] = [new Set<string>(), new Set<string | undefined>()];
  await fillProfile(game.page);
  await game.page.addStyleTag({ content: STILL });
  const look = () => inspect(game, faults, seen);
  async function reach(screen: string, frames = 30) {
    await game.until(async () => (await game.ready(), (await game.screen()) === screen), frames);
    await game.frames(40);
    await look();
  }
  await crawl(game, look);

  await goHome(game);
  await game.choose('Options', 'Controls', 'Caves', 'Boost', 'Rebind');
  await game.press(BUTTON.y);
  await reach('clash');
  await goHome(game);
  await game.choose('Shooter', 'Arcade', 'New game', 'New game');
  await look();
  await game.choose('Normal');
  await look();
  await game.choose('Add player 2');
  await look();
  await game.key('KeyQ');
  await reach('second-ship');
  await game.choose('Petrel', 'Shrike');
  await look();
  for (const contest of ['Endless', 'Today’s run', 'Boss rush']) {
    await goHome(game);
    await game.choose('Shooter', contest, 'New game', 'New game');
    while ((await game.screen()) !== 'briefing') await game.press(BUTTON.a);
    await look();
  }

  await goHome(game);
  const things = Array.from({ length: 40 }, (_, index) => `  - { type: crate${index}, at: [1, 1] }`);
  await game.drop({
    name: 'a level with a long name.yaml',
    text: `cave: 1\nmap: "..."\nthings:\n${things.join('\n')}`,
  });
  await reach('error', 0);
  const scrolled = () => game.page.locator('.menu section').evaluate(({ scrollTop }) => scrollTop);
  await game.sticks(0, 0, 0, 1);
  await game.frames(20);
  await game.sticks(0, 0, 0, 0);
  expect(await scrolled()).toBeGreaterThan(50);

  await goHome(game);
  await game.drop(perilousRun('easy'));
  await reach('destination', 0);
  await game.choose('Arcade', 'Replace');
  await reach('paused', 0);
  await game.choose('Resume');
  await reach('playing');
  await reach('tally');
  await game.choose('To the hangar');
  await look();
  await game.choose('Scrap press');
  await look();
  await game.choose('Try');
  await reach('playing');
  await game.press(BUTTON.menu);
  await reach('fitting');
  await game.choose('Back', 'Fly on');
  await game.until(async () => (await game.ready(), (await game.screen()) !== 'playing'), 30);
  await reach('lost');
  await game.choose('Continue');
  await reach('tally');
  await game.choose('Go on');
  await reach('ending');
  await game.choose('Go on', 'Skip');
  await reach('name');
  await game.press(BUTTON.menu);
  await reach('results');

  await goHome(game);
  await game.drop(doomedExpedition());
  await reach('destination', 0);
  await game.choose('Expedition', 'Replace');
  await reach('results');

  await goHome(game);
  await game.drop(atTheLastExit());
  await reach('destination', 0);
  await game.choose('Play without saving');
  await reach('epilogue');
  while ((await game.screen()) !== 'results') {
    await game.choose('Go on');
    await game.frames(40);
    await look();
  }
  expect([...faults]).toEqual([]);
  expect([...screensInSource()].filter((screen) => !seen.has(screen))).toEqual([]);
}, 1_200_000);

test('the inspection finds text that is cut off, and text that overlaps', async () => {
  const game = await open();
  await game.page.addStyleTag({
    content: `${STILL} .menu nav { min-width: 0; width: 6rem } .hint { margin-top: -2.5rem }`,
  });
  expect(await game.page.evaluate(layoutFaults)).toEqual(
    expect.arrayContaining(['cut: Expedition', expect.stringMatching(/^overlap: Options/)]),
  );
});
