import { expect, test } from 'vitest';
import { settle } from '../support/crawl.ts';
import { hall, player, put } from '../support/game.ts';
import { brightnesses, BUTTON, usePages, type Driver } from '../support/page.ts';
import { newestIn, storedTexts } from '../support/profile.ts';

const open = usePages();
const range = {
  name: 'range',
  text: JSON.stringify({
    cave: 1,
    gravity: 0,
    map: hall(40, 20),
    things: [player(10, 10), put('turret', 'gun', 20, 10.7, { ammo: 'shell', range: 12 })],
  }),
};

/** From play, through the pause menu and back. */
async function setOption(game: Driver, path: string[], change: () => Promise<unknown>) {
  await game.press(BUTTON.menu);
  await game.choose('Options', ...path);
  await change();
  while ((await game.screen()) !== 'playing') await game.press(BUTTON.b);
}

async function storedLayouts(game: Driver) {
  await settle(game, false);
  return newestIn(await storedTexts(game.page), 'settings')?.padLayouts ?? {};
}

const turn = (game: Driver, label: string, button: number, times = 1) =>
  game.focus(label).then(() => game.press(...Array.from({ length: times }, () => button)));

test('keys, mouse, pad and sticks are rebound; a conflict is shown; pause cannot be taken', async () => {
  const game = await open({ target: 'shooter' });
  const rebind = async (action: string, press: () => Promise<unknown>) => {
    await game.choose(action, 'Rebind');
    await press();
    await game.frames(0);
    if ((await game.screen()) === 'clash') await game.choose('Do both');
    await game.press(BUTTON.b);
  };
  await setOption(game, ['Controls', 'Shooter'], async () => {
    await rebind('Bomb', () => game.press(BUTTON.rb));
    expect(await game.page.locator('button:has(.conflict) > :first-child').allTextContents()).toEqual([
      'Tow line',
      'Bomb',
    ]);
    expect(await game.page.getByRole('alert').textContent()).toBe('RB also does: Tow line');
    await rebind('Bomb', () => game.press(BUTTON.rightStick));
    expect(await game.page.locator('.conflict').count()).toBe(0);
    await rebind('Fire', () => game.page.mouse.click(5, 5, { button: 'right' }));
    await rebind('Focus', () => game.press(BUTTON.menu));
    await rebind('Fly left', () => game.sticks(0, 0, -1, 0).then(() => game.frames(0)));
  });
  await game.sticks(0, 0, -0.575, 0);
  await game.button(BUTTON.rightStick);
  await game.key('KeyZ', 5);
  expect((await game.summary()).counts.shotsFired).toBe(0);
  await game.page.mouse.click(5, 5, { button: 'right' });
  await game.frames(1);
  expect(await game.summary()).toMatchObject({
    player: { bombs: 2, velocity: [expect.closeTo(-210, -1), 0] },
    counts: { shotsFired: 2 },
  });
  await game.press(BUTTON.menu);
  expect(await game.screen()).toBe('paused');
});

test('prompts follow the device, the make of pad and the keyboard’s own labels', async () => {
  const game = await open(
    { target: 'old-workings' },
    {
      before: () => {
        const azerty = new Map([
          ['KeyW', 'z'],
          ['KeyA', 'q'],
          ['KeyQ', 'a'],
        ]);
        Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => azerty } });
      },
    },
  );
  const caps = () =>
    game.page.locator('dd kbd').evaluateAll((all) => all.map((cap) => cap.ariaLabel ?? cap.textContent));
  await game.key('Escape');
  expect(await caps()).toEqual(expect.arrayContaining(['Z Q S D', 'Mouse', 'A']));
  for (const [id, expected] of [
    ['Xbox', ['Left stick', 'RT', 'Y']],
    ['DualSense', ['Left stick', 'R2', 'Triangle']],
    ['Pro Controller', ['Left stick', 'ZR', 'X']],
  ] as const) {
    await game.page.evaluate((name) => void (window.pad.id = name), id);
    await game.press(BUTTON.lt);
    expect(await caps()).toEqual(expect.arrayContaining([...expected]));
  }
  expect(await game.page.evaluate(() => getComputedStyle(document.body).cursor)).toBe('none');
});

test('a pad with no standard layout is set up when it is first pressed, and then plays', async () => {
  const game = await open({ target: 'shooter' });
  await game.page.evaluate(() => Object.assign(window.pad, { mapping: '', id: 'Odd pad' }));
  await game.button(5);
  expect(await game.screen()).toBe('pad-setup');
  // Its bottom button, its right one, the bottom one again to skip all but the D-pad, and then that.
  for (const button of [3, 0, ...Array.from({ length: 13 }, () => 3), 8, 9, 10, 11])
    await game.button(button);
  expect(await game.screen()).toBe('paused');
  await game.button(3);
  await game.button(0);
  expect((await game.summary()).player.bombs).toBe(2);

  await game.key('Escape');
  for (const label of ['Options', 'Pad', 'Forget pad set-ups']) {
    await game.page.getByText(label, { exact: true }).click();
    await game.frames(0);
  }
  for (const key of ['ArrowDown', 'Enter']) await game.key(key);
  expect([await game.screen(), await storedLayouts(game)]).toEqual(['pad', {}]);
});

test('a set-up that is cancelled, left alone, or skipped to its end stores nothing', async () => {
  const game = await open();
  await game.choose('Options', 'Pad');
  const endings = [
    () => game.key('Escape'),
    () => game.frames(11 * 8, 8),
    () => game.setButton(BUTTON.b, true).then(() => game.frames(3 * 8, 8)),
    async () => {
      for (const button of [BUTTON.b, BUTTON.a, ...Array.from({ length: 17 }, () => BUTTON.b)])
        await game.button(button);
    },
  ];
  for (const end of endings) {
    await game.choose('Set up this pad');
    await game.frames(1);
    expect(await game.screen()).toBe('pad-setup');
    await end();
    await game.setButton(BUTTON.b, false);
    await game.frames(1);
    expect([await game.screen(), await storedLayouts(game)]).toEqual(['pad', {}]);
  }
});

test('a key that is in use is swapped, and a binding is cleared', async () => {
  const game = await open({ target: 'shooter' });
  await setOption(game, ['Controls', 'Shooter', 'Bomb', 'Rebind'], async () => {
    await game.key('KeyX');
    await game.choose('Swap', 'Back', 'Fire', 'Clear keys', 'Clear keys');
  });
  const before = (await game.summary()).player;
  await game.key('KeyZ', 5);
  expect((await game.summary()).counts.shotsFired).toBe(0);
  await game.key('KeyC');
  expect((await game.summary()).player).toMatchObject({ bombs: before.bombs, ammo: Number(before.ammo) - 1 });
  await game.key('KeyX');
  expect((await game.summary()).player.bombs).toBe(Number(before.bombs) - 1);
});

test('game speed, toggles, auto-fire, rumble, the background and the text size take effect', async () => {
  const game = await open({ target: 'shooter' }, { media: 'pictures' });
  const mean = async () => (await brightnesses(game.page)).reduce((sum, value) => sum + value) / (240 * 135);
  const textSize = () => game.page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
  const before = { brightness: await mean(), textSize: await textSize() };
  await setOption(game, ['Access'], async () => {
    await turn(game, 'Game speed', BUTTON.left, 9);
    await turn(game, 'Auto-fire', BUTTON.right);
    await turn(game, 'Background', BUTTON.left, 3);
    await turn(game, 'Text size', BUTTON.right, 2);
    await game.choose('Hold or toggle', 'Shooter: focus');
  });
  expect((await mean()) / before.brightness).toBeLessThan(0.6);
  expect((await textSize()) / before.textSize).toBeCloseTo(1.3);

  await game.sticks(1, 0, 0, 0);
  await game.press(BUTTON.lt);
  await game.frames(40);
  expect(await game.summary()).toMatchObject({
    tick: 20,
    player: { velocity: [280, 0] },
    counts: { shotsFired: 4 },
  });
  await game.press(BUTTON.lt, BUTTON.lb);
  await game.frames(10);
  expect((await game.summary()).player.velocity).toEqual([420, 0]);
  expect(await game.page.evaluate(() => window.rumbles)).toEqual([expect.closeTo(0.5, 1)]);
});

test('with shake and flashing off, a bomb neither moves the picture nor lights it up', async () => {
  const game = await open(
    { target: { name: 'void', text: 'stage: 1\nscroll: 0\ntimeline: []' } },
    { media: 'pictures' },
  );
  const changeByBomb = async () => {
    await game.frames(200);
    const calm = await brightnesses(game.page);
    await game.button(BUTTON.lb, 3);
    const lit = await brightnesses(game.page);
    const change = (pixels: number[]) => pixels.reduce((sum, at) => sum + Math.abs(lit[at] - calm[at]), 0);
    const all = calm.map((_, at) => at);
    return { whole: change(all), farCorner: change(all.filter((at) => at % 240 < 30 && at < 240 * 30)) };
  };
  const usual = await changeByBomb();
  await setOption(game, ['Access'], () => game.choose('Shake', 'Flashing'));
  const gentle = await changeByBomb();
  expect(gentle.whole).toBeLessThan(usual.whole / 3);
  expect([usual.farCorner > 0, gentle.farCorner]).toEqual([true, 0]);
});

test('in a cave, aim assist finds a near target until it is turned off, and captions name sounds', async () => {
  const game = await open({ target: range });
  const slope = async () => {
    await game.sticks(0, 0, 1, 0);
    await game.button(BUTTON.rt);
    const shot = (await game.summary()).things.findLast(({ ammo }) => ammo === 'blaster');
    return shot && shot.velocity[1] / shot.velocity[0];
  };
  expect(await slope()).toBeCloseTo(0.07, 2);
  await setOption(game, ['Pad'], () => turn(game, 'Aim assist', BUTTON.left, 10));
  await setOption(game, ['Access'], () => game.choose('Captions'));
  await game.frames(12);
  expect(await slope()).toBe(0);
  expect(await game.page.locator('.captions .right').allTextContents()).toContain('A gun readies');
});

test('frame time and counts are shown over the game while that option is on', async () => {
  const game = await open({ target: range });
  const reading = async () => {
    await setOption(game, ['Picture and sound'], () => game.choose('Frame time'));
    for (let frame = 0; frame < 30; frame++) await game.frames(1);
    return game.page.locator('.frame-meter').textContent();
  };
  expect(await reading()).toMatch(/^Frame 16\.7 ms.*\nScript [\d.]+ ms.*\n\d+ things awake$/);
  expect(await reading()).toBe('');
});

test('in a cave, auto-fire shoots only while the aim is on a foe', async () => {
  const game = await open({ target: range });
  const shotsAiming = async (x: number) => {
    await game.sticks(0, 0, x, 0);
    await game.frames(20);
    return (await game.summary()).counts.shotsFired;
  };
  await shotsAiming(-1);
  await setOption(game, ['Access'], () => game.choose('Auto-fire'));
  expect(await shotsAiming(-1)).toBe(0);
  expect(await shotsAiming(1)).toBeGreaterThan(0);
});
