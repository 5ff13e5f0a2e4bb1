import { expect, test } from 'vitest';
import { hall, player, put } from '../support/game.ts';
import { BUTTON, driver, loaded, usePages, type Driver } from '../support/page.ts';

const open = usePages();
const HALL = {
  name: 'hall.cave',
  text: JSON.stringify({ cave: 1, map: hall(120, 8), things: [player(60, 7.5)] }),
};

const placesOf = async (game: Driver) => (await game.summary()).players?.map(({ at }) => at);
const isSplit = async (game: Driver) => (await game.page.locator('.divider').count()) > 0;

/** Which explorers rise when this pad's stick is pushed up. */
async function flownBy(pad: Driver) {
  await pad.frames(90);
  const before = await placesOf(pad);
  await pad.sticks(0, -1, 0, 0);
  await pad.frames(15);
  await pad.sticks(0, 0, 0, 0);
  return (await placesOf(pad)).map(([, y], seat) => y < before[seat][1] - 0.2);
}

const unplug = (game: Driver, pad: 'pad' | 'otherPad') =>
  game.page.evaluate((name) => void (window[name].connected = false), pad).then(() => game.frames(1));

test('two join, part, unplug a pad, save, reload and leave, and each keeps their seat', async () => {
  const first = await open();
  const second = driver(first.page, 'otherPad');
  await first.choose('Exile', 'Slot 1');
  await first.ready();
  await first.frames(400);
  await first.button(BUTTON.a, 30);

  await second.button(BUTTON.menu, 50);
  expect([await first.screen(), await isSplit(first)]).toEqual(['playing', false]);
  expect([await flownBy(first), await flownBy(second)]).toEqual([
    [true, false],
    [false, true],
  ]);

  await first.sticks(-0.6, -0.2, 0, 0);
  await second.sticks(0.8, -0.45, 0, 0);
  await first.until(() => isSplit(first), 20);
  await first.frames(120);
  for (const pad of [first, second]) await pad.sticks(0, 0, 0, 0);
  await first.frames(200);

  await unplug(first, 'otherPad');
  expect(await first.screen()).toBe('partner');
  await second.button(BUTTON.x);
  expect([await first.screen(), await flownBy(second)]).toEqual(['playing', [false, true]]);

  await first.press(BUTTON.menu);
  const saved = await first.summary();
  await first.choose('Save and quit');
  await first.until(async () => (await first.screen()) === 'title');
  await first.page.reload();
  await loaded(first.page);
  // The second player works the menus this time, and the first player's pad has not yet been seen.
  await second.choose('Exile', 'Slot 1', 'Continue');
  await second.ready();
  await second.until(async () => (await second.screen()) === 'partner');
  expect((await second.summary()).hash).toBe(saved.hash);
  await first.button(BUTTON.x);
  expect([await flownBy(first), await flownBy(second), await isSplit(first)]).toEqual([
    [true, false],
    [false, true],
    true,
  ]);

  await second.button(BUTTON.y, 30);
  expect(await isSplit(first)).toBe(false);
  await second.press(BUTTON.menu);
  await second.choose('Second player leaves');
  await first.frames(5);
  expect([await first.screen(), await placesOf(first)]).toEqual(['playing', undefined]);
});

test('a lone player who picks up a pad gets no partner, and Menu still pauses', async () => {
  const game = await open({ target: HALL });
  await game.key('KeyD', 5);
  await game.button(BUTTON.menu, 5);
  expect(await game.screen()).toBe('paused');
  await game.press(BUTTON.menu);
  await game.button(BUTTON.rt, 5);
  await game.button(BUTTON.menu, 90);
  expect([await game.screen(), await placesOf(game)]).toEqual(['paused', undefined]);
});

test('with the keys and a pad, each has their own aim, bindings, marks and prompts', async () => {
  const game = await open({ target: HALL });
  await game.key('Escape');
  await game.choose('Options', 'Controls', 'Caves, player 2', 'Fire, or throw', 'Rebind');
  await game.frames(30);
  await game.press(BUTTON.lb);
  await game.choose('Take it');
  await game.press(BUTTON.b, BUTTON.b, BUTTON.b, BUTTON.b);
  await game.focus('Add a second player');
  await game.key('Enter');
  await game.button(BUTTON.x, 5);
  expect(await placesOf(game)).toHaveLength(2);

  await game.page.mouse.move(100, 300);
  await game.sticks(0, 0, 0, -1);
  await game.frames(5);
  await game.button(BUTTON.rt);
  expect((await game.summary()).counts.shotsFired).toBe(0);
  await game.button(BUTTON.lb);
  await game.key('Space');
  const shots = (await game.summary()).things.filter(({ type }) => type === 'shot');
  expect(shots.map(({ velocity: [x, y] }) => (Math.abs(x) > Math.abs(y) ? 'aside' : 'up'))).toEqual([
    'up',
    'aside',
  ]);

  await game.page.keyboard.down('KeyZ');
  await game.button(BUTTON.b, 5);
  await game.page.keyboard.up('KeyZ');
  const marksIn = (side) => game.page.locator(`.pane.${side} [aria-label=Marks] .full`).count();
  expect([await marksIn('near'), await marksIn('far')]).toEqual([0, 1]);
  expect(await game.page.locator('.pane kbd').allTextContents()).toEqual(['1']);
});

test('a cave for two waits for its second player, who can take the keys', async () => {
  const game = await open();
  await game.choose('Extras', 'Caves for two', 'After You');
  await game.ready();
  await game.frames(1);
  expect([await game.screen(), await game.labels()]).toEqual([
    'partner',
    ['Waiting for them', 'Give them the keyboard', 'Quit to title'],
  ]);
  await game.frames(60);
  await game.choose('Give them the keyboard');
  const [[before], [start]] = await placesOf(game);
  await game.key('KeyD', 20);
  expect((await placesOf(game)).map(([x]) => x)).toEqual([before, expect.toSatisfy((x) => x > start + 0.3)]);
});

test('a blast rumbles only the pad of the explorer who is near it, and each has their own assists', async () => {
  const things = [player(60, 7.5), put('barrel', 'barrel', 102, 7.6)];
  const first = await open({
    target: { name: 'hall.cave', text: JSON.stringify({ cave: 1, map: hall(104, 8), things }) },
  });
  const second = driver(first.page, 'otherPad');
  await first.press(BUTTON.x, BUTTON.menu);
  await first.choose('Options', 'Two explorers');
  await first.focus('Player 2: damage');
  await first.press(BUTTON.left, BUTTON.b, BUTTON.b, BUTTON.b);
  await second.button(BUTTON.menu, 50);
  await second.sticks(1, 0, 0, 0);
  await second.until(async () => (await placesOf(first))[1][0] > 100.5, 30);
  await second.sticks(0, 0, 1, 0.1);
  await first.page.evaluate(() => {
    window.rumbles.length = 0;
    Object.assign(window.pad, { vibrationActuator: { playEffect: async () => window.rumbles.push(-1) } });
  });
  await second.button(BUTTON.rt, 90);
  const { players, things: left } = await first.summary();
  expect([players[1].health, left.some(({ id }) => id === 'barrel')]).toEqual([1, false]);
  expect(new Set(await first.page.evaluate(() => window.rumbles.map(Math.sign)))).toEqual(new Set([1]));

  await unplug(first, 'otherPad');
  await first.frames(60);
  await first.choose('Go on alone');
  await first.frames(5);
  expect([await first.screen(), await placesOf(first)]).toEqual(['playing', undefined]);
});
