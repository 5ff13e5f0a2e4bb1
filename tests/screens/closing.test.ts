/** Closes the window on each screen that a run can be in, opens it again, and looks for the run, the score and the replay. */
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/cli/web-server.ts';
import type { Source } from '../../src/game/files/source.ts';
import { launchBrowser } from '../../tools/browser.ts';
import { ROOT } from '../../tools/paths.ts';
import { useFolder } from '../support/command.ts';
import { settle } from '../support/crawl.ts';
import { launchOnStandIn } from '../support/electron-stand-in.ts';
import { BUTTON, skipMedia, driver, installPads, loaded, type Driver } from '../support/page.ts';
import { released } from '../support/released.ts';
import { atTheLastExit, perilousRun } from '../support/runs.ts';

const QUERY = '?clock=manual';
const folder = useFolder();
let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

type Host = () => Promise<{ page: Page; close(): Promise<void> }>;

async function inChromium(): Promise<Host> {
  const server = await serve(ROOT, () => ({ target: null }), 0);
  const context = await browser.newContext({ viewport: { width: 640, height: 360 } });
  onTestFinished(() => context.close().then(() => server.close()));
  await context.addInitScript(installPads);
  await context.addInitScript(skipMedia);
  return async () => {
    const page = await context.newPage();
    await page.goto(server.url + QUERY);
    await loaded(page);
    return { page, close: () => page.close() };
  };
}

async function onStandIn(): Promise<Host> {
  const userData = mkdtempSync(join(folder, 'data-'));
  return () => launchOnStandIn(browser, userData, [], QUERY);
}

class Player {
  private constructor(
    private readonly host: Host,
    private window: Awaited<ReturnType<Host>>,
  ) {}

  static async arrive(host: Host) {
    const player = new Player(host, await host());
    onTestFinished(() => player.window.close());
    return player;
  }

  get game() {
    return driver(this.window.page);
  }

  async reach(screen: string, frames = 0) {
    await this.game.until(
      async () => (await this.game.ready(), (await this.game.screen()) === screen),
      frames,
    );
  }

  async takeUp(save: Source, slot: string) {
    await this.game.drop(save);
    await this.reach('destination');
    await this.game.choose(slot);
    await this.game.until(() => this.game.page.evaluate(() => window.farfall.summary() !== null));
    await this.game.ready();
    await this.game.frames(0);
  }

  /** Returns how the run stood. */
  async closeOn(screen: string) {
    expect(await this.game.screen()).toBe(screen);
    const left = await this.game.summary();
    await this.window.close();
    this.window = await this.host();
    return left;
  }

  /** The table's first row, and the newest replay's. */
  async earnings() {
    const { game } = this;
    await game.choose('High scores');
    const [score = null] = await game.page.locator('.high-scores tbody tr:not(.vacant)').allTextContents();
    await game.press(BUTTON.b);
    await game.choose('Extras', 'Replays');
    await game.until(async () => (await game.page.locator('nav .caps').allTextContents()).join('') !== '');
    const replay = await game.page.locator('.figures').textContent();
    await game.press(BUTTON.b, BUTTON.b);
    return { score, replay };
  }
}

const choosing =
  (...labels: string[]) =>
  (game: Driver) =>
    game.choose(...labels);
const rebinding = choosing('Options', 'Controls', 'Shooter', 'Bomb', 'Rebind');

/** The way to each screen from the pause menu. */
const OVER_A_PAUSE: Record<string, (game: Driver) => Promise<void>> = {
  paused: choosing(),
  confirm: choosing('Restart'),
  options: choosing('Options'),
  picture: choosing('Options', 'Picture and sound'),
  controls: choosing('Options', 'Controls'),
  bindings: choosing('Options', 'Controls', 'Shooter'),
  binding: choosing('Options', 'Controls', 'Shooter', 'Bomb'),
  listening: rebinding,
  clash: (game) => rebinding(game).then(() => game.press(BUTTON.rb)),
  pad: choosing('Options', 'Pad'),
  'pad-setup': choosing('Options', 'Pad', 'Set up this pad'),
  holds: choosing('Options', 'Access', 'Hold or toggle'),
  saves: choosing('Options', 'Saves'),
  export: choosing('Options', 'Saves', 'Export'),
  import: choosing('Options', 'Saves', 'Import'),
  earlier: choosing('Options', 'Saves', 'Earlier games'),
  destination: (game) => game.drop(perilousRun()),
  error: (game) => game.drop({ name: 'broken', text: 'cave: [' }),
};

describe.for([
  { name: 'Chromium', start: inChromium },
  { name: 'the stand-in for Electron', start: onStandIn },
])('in $name', ({ start }) => {
  test('a run of the shooter', async () => {
    const player = await Player.arrive(await start());
    async function resumesFrom(screen: string, score: unknown, replay: RegExp) {
      const left = await player.closeOn(screen);
      expect([screen, await player.earnings()]).toEqual([
        screen,
        { score, replay: expect.stringMatching(replay) },
      ]);
      await player.game.choose('Shooter', 'Arcade', 'Continue');
      expect([screen, await player.game.summary()]).toEqual([screen, left]);
      await player.game.ready();
    }
    await player.takeUp(perilousRun(), 'Arcade');
    await player.game.choose('Resume');
    await player.game.frames(310);
    await resumesFrom('playing', null, /Time0:05/);
    for (const [screen, way] of Object.entries(OVER_A_PAUSE)) {
      await player.game.choose('Resume');
      await player.game.frames(1);
      await player.game.press(BUTTON.menu);
      await way(player.game);
      await player.reach(screen);
      await resumesFrom(screen, null, /Score30 000/);
    }
    await player.game.choose('Resume');
    await player.reach('tally', 20);
    await resumesFrom('tally', null, /Time0:06/);
    await resumesFrom('fittings', null, /Time0:06/);
    await player.game.choose('Drone');
    await resumesFrom('fitting', null, /Time0:06/);
    await player.game.choose('Drone', 'Try');
    await resumesFrom('playing', null, /Time0:06/);
    await player.game.choose('Add player 2');
    await resumesFrom('join', null, /Time0:06/);
    await player.game.choose('Add player 2');
    await player.game.key('KeyQ');
    await resumesFrom('second-ship', null, /Time0:06/);
    await player.game.choose('Fly on');
    await player.reach('lost', 20);
    const entered = '1RELIEF30 000KestrelStage 2';
    await resumesFrom('lost', entered, /Time0:08/);
    await player.reach('lost', 30);
    await player.game.choose('Continue');
    await player.reach('tally', 30);
    await resumesFrom('tally', entered, /Time0:11/);
    await player.reach('tally', 30);
    await player.game.choose('Go on');
    await resumesFrom('ending', entered, /Time0:11/);
    await player.reach('tally', 30);
    await player.game.choose('Go on');
    await player.game.choose('Go on', 'Skip');

    await player.closeOn('name');
    expect(await player.earnings()).toEqual({ score: entered, replay: expect.stringMatching(/Time0:11/) });
    await player.game.choose('High scores', 'Replays', '1. RELIEF');
    await player.game.page.keyboard.type('ace');
    await player.game.press(BUTTON.menu, BUTTON.b, BUTTON.b);
    await player.game.choose('Shooter', 'Arcade');
    expect(await player.game.page.locator('dl').textContent()).toContain('FurthestAll the way down');
    await player.game.press(BUTTON.b, BUTTON.b);

    await player.takeUp(perilousRun(), 'Arcade');
    await player.game.choose('End the run', 'End the run');
    await player.closeOn('results');
    expect((await player.earnings()).score).toBe('1ACE30 000KestrelStage 2');
  });

  test('a run for two, while it asks whose ship is whose', async () => {
    const player = await Player.arrive(await start());
    await player.takeUp(released('shooter-two.save'), 'Arcade');
    const left = await player.closeOn('seats');
    await player.game.choose('Shooter', 'Arcade', 'Continue');
    expect(await player.game.summary()).toEqual(left);
  });

  test('a campaign', async () => {
    const player = await Player.arrive(await start());
    async function resumesFrom(screen: string) {
      const left = await player.closeOn(screen);
      await player.game.choose('Exile', 'Slot 1', 'Continue');
      expect([screen, await player.game.summary()]).toEqual([screen, left]);
      await player.game.ready();
      await player.game.frames(5);
    }
    await player.game.choose('Exile', 'Slot 1');
    await resumesFrom('playing');
    await resumesFrom('playing');
    await player.game.press(BUTTON.view, BUTTON.a);
    await resumesFrom('map');
    await player.game.press(BUTTON.menu);
    await player.game.choose('Options', 'Access', 'Captions');
    await resumesFrom('access');
    await player.game.press(BUTTON.view);
    expect(await player.game.page.locator('.sheet [data-kind=pin]').count()).toBe(1);
    await player.game.press(BUTTON.x);
    await resumesFrom('journal');
    await player.game.press(BUTTON.menu);
    await player.game.choose('Options', 'Access');
    expect(await player.game.page.getByRole('button', { name: 'Captions' }).textContent()).toBe('CaptionsOn');
  });

  test.for(['epilogue', 'credits', 'results'])('a campaign that has come to its %s', async (screen) => {
    const player = await Player.arrive(await start());
    await player.takeUp(atTheLastExit(), 'Slot 2');
    await player.reach('epilogue', 30);
    while ((await player.game.screen()) !== screen)
      await player.game.frames(40).then(() => player.game.choose('Go on'));
    const { player: won } = await player.closeOn(screen);
    const { game } = player;
    await game.choose('Exile', 'Slot 2');
    expect(await game.page.locator('.card').textContent()).toContain('Finished, with 0 of 26 secrets');
    await game.choose('Continue');
    await game.ready();
    await game.frames(200);
    expect(await game.summary()).toMatchObject({ outcome: 'playing', player: { solved: won.solved } });
    await settle(game);
    await game.choose('Journal');
    expect(await game.page.locator('.entries').textContent()).toMatch(/^Finished.*Secrets found: 0 of 26/);
  });
});

test('in Chromium, a tab that has fallen behind does not bury the other’s save', async () => {
  const host = await inChromium();
  const [first, second] = [driver((await host()).page), driver((await host()).page)];
  async function playAndSave(game: typeof first, frames: number) {
    await game.ready();
    await game.frames(frames);
    await settle(game);
    await game.choose('Save');
    await settle(game);
    return (await game.summary()).tick;
  }
  await first.choose('Exile', 'Slot 1');
  await playAndSave(first, 10);
  await second.choose('Exile');
  await second.until(async () => (await second.focused()) !== 'Slot 1Empty');
  await second.choose('Slot 1', 'Continue');
  const newer = await playAndSave(second, 130);
  await first.choose('Resume');
  await playAndSave(first, 10);
  await first.until(() => first.page.getByText('Another tab has saved').isVisible());
  await Promise.all([first.page.close(), second.page.close()]);

  const third = driver((await host()).page);
  await third.choose('Exile', 'Slot 1');
  expect(await third.labels()).toContain('Earlier games');
  await third.choose('Continue');
  expect((await third.summary()).tick).toBe(newer);
});
