import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeReplay } from '../../src/game/runner/replay/replay-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { fixture, open as openRun, watched } from '../support/game.ts';
import { BUTTON, usePages } from '../support/page.ts';

const open = usePages();
const REPLAY = fixture('outer-picket.v1.replay');

function hashAt(tick: number) {
  const run = openRun(REPLAY);
  run.replay?.seeker.seek(tick);
  return run.summary().hash;
}

test('a run that is flown in the page is kept and exported, and replays in Node', async () => {
  const game = await open({ target: 'shooter:2' });
  await game.ready();
  await game.sticks(0.63, -0.37, 0, 0);
  await game.button(BUTTON.rt, 150);
  await game.sticks(-0.8, 0.21, 0, 0);
  await game.key('KeyC', 60);
  await game.key('KeyZ', 150);
  await game.sticks(0, 0, 0, 0);
  const end = await game.summary();
  await game.press(BUTTON.menu);
  await game.choose('Quit to title', 'Quit to title', 'Extras', 'Replays');
  await game.until(async () => (await game.focused())?.includes('One stage'));
  await game.press(BUTTON.a);
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.choose('Export')]);
  const text = readFileSync(await download.path(), 'utf8');
  expect([end.counts.shotsFired > 0, watched({ name: 'exported', text }).summary()]).toEqual([true, end]);
});

test('a dropped replay is watched, sped up, paused, stepped, sought, taken over and rewound', async () => {
  const game = await open();
  const tick = async () => (await game.summary()).tick;
  await game.drop(REPLAY);
  await game.until(async () => (await game.screen()) === 'playing');
  await game.ready();
  await game.frames(60);
  await game.press(BUTTON.up, BUTTON.up);
  await game.frames(10);
  expect(await tick()).toBe(100);
  await game.press(BUTTON.right, BUTTON.a, BUTTON.left, BUTTON.left);
  await game.frames(5);
  expect(await game.summary()).toMatchObject({ tick: 398, hash: hashAt(398) });
  await game.page.getByRole('slider').click();
  const middle = await tick();
  expect([Math.abs(middle - 1500) < 10, (await game.summary()).hash]).toEqual([true, hashAt(middle)]);

  await game.press(BUTTON.y);
  await game.frames(30);
  expect(await tick()).toBe(middle);
  await game.button(BUTTON.left, 99);
  expect([await tick(), (await game.summary()).hash === hashAt(middle + 100)]).toEqual([middle + 100, false]);
  await game.setButton(BUTTON.y, true);
  await game.frames(60);
  expect(await game.summary()).toMatchObject({ tick: middle - 20, hash: hashAt(middle - 20) });
});

test('a damaged replay that is dropped on a run is refused, and the run goes on', async () => {
  const game = await open({ target: 'shooter:1' });
  const run = openRun('shooter:2');
  playOn(run, run.pilot('expert'), 100);
  await game.drop({ name: 'theirs.replay', text: writeReplay(run)?.replace('"seed":1', '"seed":2') ?? '' });
  await game.until(async () => (await game.screen()) === 'error');
  expect(await game.page.getByRole('alert').textContent()).toContain(
    'theirs.replay: this replay file is damaged',
  );
  await game.choose('Back', 'Resume');
  expect((await game.summary()).place).toBe('The Outer Picket');
});
