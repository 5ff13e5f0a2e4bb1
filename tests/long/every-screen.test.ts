import { describe, expect, test } from 'vitest';
import { goHome } from '../support/crawl.ts';
import { BUTTON, driver, usePages, type Driver } from '../support/page.ts';
import { heldBy, released } from '../support/released.ts';
import { atTheLastExit, doomedExpedition, runOfStages } from '../support/runs.ts';
import { screensInSource } from '../support/screens.ts';

const open = usePages();
const visited = new Set<string>();

async function see(game: Driver, screen: string) {
  expect(await game.screen()).toBe(screen);
  visited.add(screen);
}

async function visit(game: Driver, label: string, screen: string) {
  await game.choose(label);
  await see(game, screen);
}

async function peek(game: Driver, label: string, screen: string) {
  await visit(game, label, screen);
  await game.press(BUTTON.b);
}

const shortRun = () =>
  runOfStages(['First', 'Second'].map((name) => ({ name, timeline: [{ time: 1, end: true }] })));

describe('by pad alone', () => {
  test('the options', async () => {
    const game = await open();
    await see(game, 'title');
    await visit(game, 'Options', 'options');
    await peek(game, 'Picture and sound', 'picture');
    await visit(game, 'Controls', 'controls');
    await visit(game, 'Caves', 'bindings');
    await peek(game, 'Reset all', 'confirm');
    await visit(game, 'Boost', 'binding');
    await visit(game, 'Rebind', 'listening');
    await game.press(BUTTON.rb);
    await see(game, 'clash');
    await game.press(BUTTON.b, BUTTON.b, BUTTON.b, BUTTON.b);
    await visit(game, 'Access', 'access');
    await peek(game, 'Hold or toggle', 'holds');
    await game.press(BUTTON.b);
    await peek(game, 'Two explorers', 'two-explorers');
    await visit(game, 'Pad', 'pad');
    await visit(game, 'Set up this pad', 'pad-setup');
  });

  test('the campaign’s slots, and a save exported and imported', async () => {
    const game = await open();
    await visit(game, 'Extras', 'extras');
    await visit(game, 'Practice', 'practice');
    await peek(game, 'Fittings', 'practice-fittings');
    await game.press(BUTTON.b);
    await peek(game, 'Replays', 'replays');
    await peek(game, 'Your levels', 'levels');
    await peek(game, 'Caves for two', 'caves-for-two');
    await game.press(BUTTON.b);
    await visit(game, 'Exile', 'slots');
    await game.choose('Slot 1');
    await game.ready();
    await game.press(BUTTON.menu);
    await see(game, 'paused');
    await peek(game, 'Map', 'map');
    await peek(game, 'Journal', 'journal');
    await peek(game, 'Add a second player', 'partner');
    await game.choose('Save and quit');
    await expect.poll(() => game.frames(0).then(game.screen), { timeout: 30_000 }).toBe('title');
    await game.choose('Exile');
    await peek(game, 'Slot 1', 'continue');
    await game.press(BUTTON.b);
    await game.choose('Options');
    await visit(game, 'Saves', 'saves');
    await visit(game, 'Export', 'export');
    const [download] = await Promise.all([game.page.waitForEvent('download'), game.choose('Slot 1')]);
    await game.press(BUTTON.b);
    await visit(game, 'Import', 'import');
    // A browser lists no files, so its own dialog has to be answered.
    const [dialog] = await Promise.all([game.page.waitForEvent('filechooser'), game.choose('Choose a file')]);
    await dialog.setFiles(await download.path());
    await expect.poll(() => game.frames(0).then(game.screen)).not.toBe('import');
    await see(game, 'destination');
    expect(await game.focused()).toBe('Slot 2Empty');
    await game.choose('Slot 1', 'Replace');
    await game.until(() => game.page.getByText('Imported').isVisible());
    await game.press(BUTTON.b);
    await visit(game, 'Earlier games', 'earlier');
  });

  test('a campaign that has been replaced is restored', async () => {
    const game = await open();
    await game.drop(released('campaign-hollows.save'));
    await game.until(async () => (await game.screen()) === 'destination');
    await game.choose('Slot 1');
    await game.until(async () => (await game.screen()) === 'playing');
    await game.press(BUTTON.menu);
    await game.choose('Restart', 'Restart');
    await goHome(game);
    await game.choose('Exile', 'Slot 1', 'Earlier games');
    await visit(game, 'Glowcap Hollows', 'earlier-game');
    await game.choose('Restore', 'Restore');
    await game.until(() => game.page.getByText('Restored').isVisible());
    expect(await game.labels()).toEqual(['Landing Field', 'Back']);
    await game.press(BUTTON.b);
    await game.choose('Continue');
    expect((await game.summary()).tick).toBe(heldBy('campaign-hollows').tick);
  });

  test('two players launch, are shot down, continue, give up and enter a name', async () => {
    const game = await open();
    const second = driver(game.page, 'otherPad');
    const lose = async () => {
      await game.page.evaluate(() => window.farfall.skip(60_000));
      await game.ready();
      await game.frames(150);
    };
    await visit(game, 'Shooter', 'contests');
    await visit(game, 'Arcade', 'difficulty');
    await visit(game, 'Hard', 'hangar');
    await visit(game, 'Add player 2', 'join');
    await second.press(BUTTON.a);
    await see(game, 'second-ship');
    await second.choose('Petrel');
    await visit(game, 'Shrike', 'briefing');
    await game.choose('Launch');
    await game.ready();
    await second.button(BUTTON.x);
    await game.button(BUTTON.lb);
    const meters = (name: string) =>
      game.page.getByRole('meter', { name }).evaluateAll((all) => all.map((meter) => meter.ariaValueNow));
    expect([await meters('Rail gun'), await meters('Torpedo'), await meters('Bombs')]).toEqual([
      ['6'],
      ['5'],
      ['2', '3'],
    ]);

    await game.press(BUTTON.menu);
    await game.choose('Save and quit');
    await game.until(async () => (await game.screen()) === 'title');
    await second.choose('Shooter', 'Arcade');
    await visit(second, 'Continue', 'seats');
    await second.choose('Player 2: Petrel', 'Resume');
    await game.ready();
    await second.button(BUTTON.lb);
    expect(await meters('Bombs')).toEqual(['2', '2']);

    await lose();
    await see(game, 'lost');
    await peek(game, 'Options', 'options');
    const { score } = await game.summary();
    await game.choose('Continue');
    expect([score === 0, await game.summary()]).toMatchObject([false, { outcome: 'playing', score: 0 }]);
    await lose();
    await visit(game, 'End the run', 'name');
    await game.press(BUTTON.down, BUTTON.a, BUTTON.left, BUTTON.a, BUTTON.menu);
    await see(game, 'results');
    await game.choose('Back to title');
    await visit(game, 'High scores', 'scores');
    expect(await game.page.locator('nav .value').allTextContents()).toEqual(['Arcade', 'Hard']);
    expect(await game.page.locator('.high-scores tbody tr:not(.vacant)').allTextContents()).toEqual([
      expect.stringMatching(/^1JI[\d ]+ShrikeStage \d2P$/),
    ]);
    await visit(game, 'Replays', 'best-runs');
    await visit(game, '1. JI', 'replay');
    await game.choose('Watch');
    await game.until(async () => (await game.screen()) === 'playing');
    await game.press(BUTTON.rb);
    expect(await game.summary()).toMatchObject({ outcome: 'lost' });
  });

  test('a second player joins in the hangar, and the ending leads to Exile', async () => {
    const game = await open({ target: shortRun() });
    await game.frames(200);
    await see(game, 'tally');
    await visit(game, 'To the hangar', 'fittings');
    await peek(game, 'Drone', 'fitting');
    await game.choose('Add player 2');
    await game.key('Space');
    await game.choose('Petrel', 'Fly on');
    await game.frames(60);
    await game.ready();
    await game.key('KeyX');
    expect(await game.page.getByRole('meter', { name: 'Torpedo' }).getAttribute('aria-valuenow')).toBe('5');
    await game.frames(220);
    await visit(game, 'Go on', 'ending');
    await game.choose('Go on');
    await visit(game, 'Skip', 'results');
    await visit(game, 'Go below', 'slots');
  });

  test('the campaign’s last tick leads to the epilogue, and the credits end by themselves', async () => {
    const game = await open({ target: atTheLastExit() });
    await game.ready();
    await game.frames(200);
    await see(game, 'epilogue');
    await game.frames(60);
    await visit(game, 'Go on', 'credits');
    await game.frames(51 * 8, 8);
    await see(game, 'results');
  });

  test('an expedition is chosen, and another is lost', async () => {
    const game = await open();
    await visit(game, 'Expedition', 'expedition');
    await peek(game, 'Choose a seed', 'seed');
    await game.drop(doomedExpedition());
    await game.until(async () => (await game.screen()) === 'destination');
    await game.choose('Play without saving');
    await game.until(async () => (await game.ready(), (await game.screen()) !== 'playing'), 60);
    await see(game, 'results');
  });

  test('an idle title shows the pilot playing, until a button is pressed', async () => {
    const game = await open();
    await game.frames(21 * 30, 30);
    await game.ready();
    await game.frames(8 * 30, 30);
    expect(await game.screen()).toBe('demonstration');
    expect(await game.page.locator('.figure.gold').first().textContent()).toMatch(/^[1-9]/);
    await game.press(BUTTON.a);
    expect(await game.screen()).toBe('title');
  });

  test('a file that cannot be opened', async () => {
    const game = await open({ target: { name: 'broken', text: 'cave: [' } });
    await see(game, 'error');
    await visit(game, 'Back to title', 'title');
  });

  test('and that is every screen in the source', () => {
    expect(visited).toEqual(screensInSource());
  });
});
