import { expect, test } from 'vitest';
import { fixture } from '../support/game.ts';
import { BUTTON, loaded, usePages } from '../support/page.ts';

const open = usePages();

test('the bottom button alone leads into the shooter, which a pad can play', async () => {
  const game = await open();
  await game.press(BUTTON.a, BUTTON.a, BUTTON.a, BUTTON.a);
  await game.button(BUTTON.a, 10);
  await game.ready();
  expect([await game.screen(), (await game.summary()).counts.shotsFired]).toEqual(['playing', 0]);

  await game.sticks(1, 0, 0, 0);
  await game.frames(10);
  expect((await game.summary()).player.velocity).toEqual([420, 0]);
  await game.setButton(BUTTON.lt, true);
  await game.frames(5);
  expect((await game.summary()).player.velocity).toEqual([280, 0]);
  await game.setButton(BUTTON.lt, false);
  await game.sticks(0.15, -0.1, 0, 0);
  await game.button(BUTTON.up, 10);
  for (const button of [BUTTON.rt, BUTTON.x, BUTTON.lb]) await game.button(button, 4);
  const { player, counts } = await game.summary();
  expect([player.velocity, player.ammo, player.bombs, counts.shotsFired]).toEqual([[0, 0], 5, 2, 6]);
  expect(player.at[1]).toBeLessThan(780);
});

test('a pad goes from the title into Exile, plays, saves, and continues after a reload', async () => {
  const game = await open();
  await game.sticks(0, 1, 0, 0);
  await game.frames(5);
  await game.sticks(0, 0, 0, 0);
  expect(await game.focused()).toBe('Exile');
  await game.press(BUTTON.a, BUTTON.a);
  await game.ready();
  // The game opens in mid-air.
  await game.frames(270);
  const start = await game.summary();

  await game.button(BUTTON.b);
  await game.sticks(0.7, -0.7, 0, -1);
  await game.frames(30);
  await game.sticks(0, 0, 0, 0);
  await game.button(BUTTON.rt);
  const flown = await game.summary();
  expect(flown.player.at[1]).toBeLessThan(start.player.at[1] - 0.5);
  expect(flown.things.filter(({ type }) => type === 'shot')).toMatchObject([{ velocity: [0, -26] }]);
  await game.button(BUTTON.y);
  expect((await game.summary()).player.at[0]).toBeCloseTo(start.player.at[0], 2);

  await game.button(BUTTON.menu);
  expect(await game.screen()).toBe('paused');
  const left = await game.summary();
  for (const button of [BUTTON.up, BUTTON.a]) await game.button(button);
  await expect.poll(() => game.frames(1).then(game.screen), { timeout: 30_000 }).toBe('title');

  await game.page.reload();
  await loaded(game.page);
  // The title opens on the game that was last played.
  for (const button of [BUTTON.a, BUTTON.a]) await game.button(button);
  expect(await game.page.locator('.card').textContent()).toBe('Landing FieldPlayed 0:05');
  await game.setButton(BUTTON.a, true);
  await game.frames(0);
  expect(await game.summary()).toEqual(left);
});

test('holding the left bumper stops the world for a wheel of weapons', async () => {
  const game = await open({ target: 'proving-ground' });
  await game.setButton(BUTTON.lb, true);
  await game.frames(20);
  const { tick } = await game.summary();
  await game.sticks(0, 0, 1, 0);
  await game.frames(20);
  expect((await game.summary()).tick).toBe(tick);
  expect(await game.page.getByRole('option', { selected: true }).getAttribute('aria-label')).toBe(
    'Light rockets',
  );
  await game.setButton(BUTTON.lb, false);
  await game.frames(2);
  expect((await game.summary()).player.weapon).toBe('rocket');
});

test('a cave is played to its results by pad', async () => {
  const game = await open({ target: fixture('first-door.cave.yaml') });
  const fly = async (x: number, y: number, frames: number) => {
    await game.sticks(x, y, 0, 0);
    await game.frames(frames);
  };
  await fly(0, -1, 60);
  await fly(0.9, -0.45, 100);
  while (!(await game.summary()).things.find(({ id }) => id === 'gate')?.open) await fly(0.6, 0.8, 4);
  await fly(-1, 0, 16);
  await fly(0, 1, 60);
  await fly(1, 0, 55);
  await fly(0.7, -0.7, 150);
  await fly(-0.3, 0.9, 60);
  await fly(0, 0, 140);
  expect([await game.screen(), (await game.summary()).outcome]).toEqual(['results', 'won']);
  await game.button(BUTTON.a);
  expect(await game.screen()).toBe('title');
});

test('unplugging the pad pauses, and the fight is then counted back in', async () => {
  const game = await open({ target: 'shooter' });
  await game.button(BUTTON.rt);
  // By now there are enemy shots in the air.
  await game.page.evaluate(() => window.farfall.skip(1400));
  const { tick } = await game.summary();
  await game.page.evaluate(() => void (window.pad.connected = false));
  await game.frames(1);
  expect(await game.screen()).toBe('paused');
  expect(await game.page.locator('footer').textContent()).toMatch(/^Enter .*The pad is unplugged$/);
  await game.button(BUTTON.lt);
  expect(await game.page.locator('.menu').textContent()).not.toContain('unplugged');
  await game.button(BUTTON.a, 60);
  expect([await game.screen(), (await game.summary()).tick]).toEqual(['playing', tick]);
  await game.frames(60);
  expect((await game.summary()).tick).toBeGreaterThan(tick);
});
