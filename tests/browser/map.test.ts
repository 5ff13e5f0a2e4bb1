import { expect, test } from 'vitest';
import { hall, player, put } from '../support/game.ts';
import { layoutFaults } from '../support/layout.ts';
import { BUTTON, usePages } from '../support/page.ts';
import { released } from '../support/released.ts';

const open = usePages();
const gallery = {
  name: 'gallery',
  text: JSON.stringify({
    cave: 1,
    gravity: 0,
    map: hall(80, 12),
    things: [player(5, 6), put('door', 'near', 12, 2), put('door', 'far', 70, 2)],
    rooms: [
      {
        id: 'riddle',
        at: [0, 0],
        size: [20, 12],
        solved: { in: [18, 0, 20, 2] },
        hints: ['Up', 'Right', 'There'],
      },
    ],
  }),
};

test('the map stops the world, shows only the doors that have been seen, and takes pins', async () => {
  const game = await open({ target: gallery });
  const tokens = (kind: string) => game.page.locator(`.sheet [data-kind=${kind}]`).count();
  await game.frames(2);
  await game.press(BUTTON.view);
  const before = await game.summary();
  await game.press(BUTTON.a);
  await game.press(BUTTON.view, BUTTON.view, BUTTON.a);
  expect(await tokens('pin'), 'a press that follows the opening at once takes no pin out').toBe(1);
  await game.button(BUTTON.right, 40);
  await game.press(BUTTON.a);
  expect([await game.screen(), await tokens('lock'), await tokens('pin')]).toEqual(['map', 1, 2]);
  await game.press(BUTTON.a);
  expect([await tokens('pin'), await game.summary()]).toEqual([1, before]);
  await game.press(BUTTON.view);
  expect(await game.screen()).toBe('playing');
});

test('hints come one at a time, and only when asked for', async () => {
  const game = await open({ target: gallery });
  const shown = () => game.page.locator('.entries p').allTextContents();
  await game.press(BUTTON.view, BUTTON.x, BUTTON.down);
  expect(await shown()).toEqual([]);
  await game.press(BUTTON.a, BUTTON.a);
  expect(await shown()).toEqual(['Up', 'Right']);
});

test('no name is cut by the edge of the map', async () => {
  const game = await open({ target: released('campaign-rime.save') });
  await game.press(BUTTON.view);
  const names = new Set<string>();
  for (const way of [BUTTON.left, BUTTON.up, BUTTON.right, BUTTON.down]) {
    for (let step = 0; step < 8; step++) {
      await game.button(way, 6);
      for (const name of await game.page.locator('.sheet .place').allTextContents()) names.add(name);
      expect((await game.page.evaluate(layoutFaults)).filter((fault) => fault.startsWith('cut'))).toEqual([]);
    }
  }
  expect(names.size).toBeGreaterThan(2);
});
