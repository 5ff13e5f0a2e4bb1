import { expect, test } from 'vitest';
import { fixture, hall, player } from '../support/game.ts';
import { loaded, storedFiles, usePages } from '../support/page.ts';

const open = usePages();
const arena = {
  name: 'arena',
  text: JSON.stringify({
    cave: 1,
    gravity: 0,
    map: hall(60, 60),
    things: [player(30, 30, 'blaster', 'rocket', 'flame')],
  }),
};

test('from the title into the shooter, to its results and back, by keys', async () => {
  const game = await open();
  expect([await game.screen(), await game.page.evaluate(() => window.farfall.summary())]).toEqual([
    'title',
    null,
  ]);
  for (let screens = 5; screens > 0; screens--) await game.key('Enter');
  await game.ready();
  expect(await game.screen()).toBe('playing');

  await game.key('ArrowLeft', 20);
  await game.key('KeyW', 20);
  await game.key('KeyZ', 10);
  await game.key('KeyX');
  await game.key('KeyC');
  const { mode, player: ship, counts } = await game.summary();
  expect([mode, ship.ammo, ship.bombs]).toEqual(['shooter', 5, 2]);
  expect(ship.at[0]).toBeLessThan(240);
  expect(ship.at[1]).toBeLessThan(710);
  expect(counts.shotsFired).toBe(8);
  const meter = (name: string) => game.page.getByRole('meter', { name }).getAttribute('aria-valuenow');
  expect(await Promise.all(['Hull', 'Missiles', 'Bombs'].map(meter))).toEqual(['8', '5', '2']);

  await game.page.evaluate(() => window.farfall.skip(60_000));
  await game.key('Escape');
  expect([await game.screen(), await meter('Hull')]).toEqual(['playing', '0']);
  await game.frames(140);
  expect(await game.page.getByRole('heading').textContent()).toBe('Ship lost');
  await game.page.getByRole('button', { name: 'End the run' }).click();
  await game.frames(1);
  await game.page.keyboard.type('Zoe');
  await game.key('Enter');
  await game.page.getByRole('button', { name: 'High scores' }).click();
  await game.frames(1);
  expect(await game.page.locator('.high-scores [aria-current] th').textContent()).toBe('ZOE');
  await game.key('Escape');
  await game.page.getByRole('button', { name: 'Back to title' }).click();
  await game.frames(1);
  expect(await game.screen()).toBe('title');
});

test('tapping fire as the ship is lost does not spend a continue', async () => {
  const game = await open({ target: 'shooter' });
  await game.page.evaluate(() => window.farfall.skip(60_000));
  for (let taps = 0; taps < 14; taps++) await game.key('KeyZ', 12);
  expect(await game.screen()).toBe('lost');
  await game.frames(30);
  await game.key('KeyZ');
  expect([await game.screen(), (await game.summary()).outcome]).toEqual(['playing', 'playing']);
});

test('from the title into Exile by mouse, then flying, firing and teleporting', async () => {
  const game = await open();
  await game.page.getByRole('button', { name: 'Exile' }).click();
  await game.frames(1);
  await game.page.getByRole('button', { name: 'Slot 1' }).click();
  await game.ready();
  await game.frames(60);
  const start = await game.summary();
  expect([start.mode, start.counts.shotsFired]).toEqual(['exile', 0]);

  await game.key('KeyR');
  await game.key('KeyW', 20);
  await game.key('KeyD', 25);
  expect((await game.summary()).player.at[0]).toBeGreaterThan(start.player.at[0] + 1);
  await game.page.mouse.click(480, 20);
  await game.frames(2);
  expect((await game.summary()).things.filter(({ type }) => type === 'shot')).toMatchObject([
    { ammo: 'blaster' },
  ]);
  await game.key('KeyT');
  expect((await game.summary()).player.at).toEqual(start.player.at.map((part) => expect.closeTo(part, 2)));
});

test.each([
  [{ width: 800, height: 600 }, 2],
  [{ width: 1280, height: 360 }, 1],
])('the mouse aims true in a window of %o at scale %i', async (viewport, deviceScaleFactor) => {
  const game = await open({ target: arena }, { viewport, deviceScaleFactor });
  // The camera leads the aim, which starts to the right, by 1.6 tiles.
  const tile = Math.min(viewport.height / 11.5, viewport.width / 17.5);
  await game.page.mouse.click(viewport.width / 2 - 1.6 * tile - 120, viewport.height / 2 + 90);
  await game.frames(1);
  const [shot] = (await game.summary()).things;
  expect(shot.velocity).toEqual([expect.closeTo(-26 * 0.8, 0), expect.closeTo(26 * 0.6, 0)]);
});

test('with the picture turned either way, the mouse chooses menu items and aims true', async () => {
  const game = await open({ target: arena });
  const { page } = game;
  const click = async (name: string) => {
    await page.getByRole('button', { name }).click();
    await game.frames(0);
  };
  // The page is then 540 across and 960 down, and the aim starts to its right.
  const [x, y] = [540 / 2 - 1.6 * (540 / 17.5) - 120, 960 / 2 + 90];
  for (const [turn, atX, atY] of [
    ['left', y, 540 - x],
    ['right', 960 - y, x],
  ] as const) {
    await game.key('Escape');
    await game.choose('Options', 'Picture and sound', 'Turn picture');
    expect(await page.locator('html').getAttribute('data-turn')).toBe(turn);
    for (const name of ['Back', 'Back', 'Restart']) await click(name);
    await game.choose('Restart');
    await game.ready();
    await game.frames(0);
    await page.mouse.click(atX, atY);
    await game.frames(1);
    const [shot] = (await game.summary()).things;
    expect(shot.velocity).toEqual([expect.closeTo(-26 * 0.8, 0), expect.closeTo(26 * 0.6, 0)]);
  }
});

test('the cursor keys pan the view and leave the world alone', async () => {
  const game = await open({ target: arena });
  await game.page.keyboard.down('ArrowDown');
  await game.frames(40);
  await game.page.mouse.click(480, 270);
  await game.frames(1);
  const { player: explorer, things } = await game.summary();
  expect(explorer.at).toEqual([30, 30]);
  expect(things[0].velocity[1]).toBeGreaterThan(25);
});

test('a panel of the HUD turns see-through while the explorer is behind it', async () => {
  const game = await open({ target: arena });
  const opacity = () =>
    game.page.locator('.instruments').evaluate((panel) => {
      for (const animation of panel.getAnimations()) animation.finish();
      return getComputedStyle(panel).opacity;
    });
  await game.page.keyboard.down('KeyZ');
  await game.frames(25);
  expect(await opacity()).toBe('1');
  await game.page.keyboard.down('ArrowDown');
  await game.page.keyboard.down('ArrowRight');
  await game.frames(16);
  expect(await opacity()).toBe('0.3');
});

test('a tap shorter than a tick is never lost, nor is a second one', async () => {
  const game = await open({ target: fixture('crosswind.stage.yaml') });
  await game.page.keyboard.press('KeyC');
  await game.page.keyboard.press('KeyC');
  await game.frames(20, 240);
  expect((await game.summary()).player.bombs).toBe(1);
});

test('losing the focus pauses, and lets go of every key', async () => {
  const game = await open({ target: 'shooter' });
  await game.page.keyboard.down('ArrowLeft');
  await game.frames(10);
  await game.page.evaluate(() => window.dispatchEvent(new Event('blur')));
  const paused = await game.summary();
  await game.frames(30);
  expect([await game.screen(), await game.summary()]).toEqual(['paused', paused]);
  await game.key('Escape');
  await game.frames(10);
  expect([await game.screen(), (await game.summary()).player.velocity]).toEqual(['playing', [0, 0]]);
});

test('settings are kept across a reload', async () => {
  const game = await open();
  const music = game.page.getByRole('meter', { name: 'Music' });
  const openOptions = async () => {
    for (const name of ['Options', 'Picture and sound']) {
      await game.page.getByRole('button', { name }).click();
      await game.frames(1);
    }
  };
  await openOptions();
  await music.hover();
  await game.frames(1);
  await game.key('ArrowLeft');
  await expect.poll(() => storedFiles(game.page)).toContain('settings.000001.save');
  await game.page.reload();
  await loaded(game.page);
  await openOptions();
  expect(await music.getAttribute('aria-valuenow')).toBe('7');
});

test('P pauses and resumes, and pausing cancels the wheel of marks', async () => {
  const game = await open({ target: 'proving-ground' });
  await game.frames(60);
  await game.key('KeyR');
  await game.key('KeyD', 40);
  await game.frames(90);
  const [x] = (await game.summary()).player.at;
  await game.page.keyboard.down('KeyG');
  await game.frames(30);
  expect(await game.page.getByRole('option').count()).toBeGreaterThan(0);
  await game.key('KeyP');
  expect(await game.screen()).toBe('paused');
  await game.page.keyboard.up('KeyG');
  await game.key('KeyP');
  await game.frames(60);
  expect([await game.screen(), (await game.summary()).player.at[0]]).toEqual([
    'playing',
    expect.closeTo(x, 0),
  ]);
});

test('when both Shifts were down and Windows tells of one release, focus ends', async () => {
  const game = await open({ target: 'shooter' });
  const speed = async () => (await game.frames(8), (await game.summary()).player.velocity[0]);
  const send = (type: string, code: string, shiftKey: boolean) =>
    game.page.dispatchEvent('body', type, { code, key: 'Shift', shiftKey });
  await game.page.keyboard.down('KeyD');
  const free = await speed();
  await send('keydown', 'ShiftLeft', true);
  await send('keydown', 'ShiftRight', true);
  expect(await speed()).toBeLessThan(free);
  await send('keyup', 'ShiftRight', false);
  expect(await speed()).toBe(free);
});
