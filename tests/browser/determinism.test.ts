import { expect, test } from 'vitest';
import { recording, writeInputs, type InputChange } from '../../src/game/runner/inputs-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { hold, open as openRun } from '../support/game.ts';
import { usePages } from '../support/page.ts';

const open = usePages();

test.each(['shooter:3', 'old-workings', 'expedition'])(
  'the expert’s inputs for %s give the same hash in Chromium as in Node',
  async (target) => {
    const run = openRun(target);
    const changes: InputChange[] = [];
    playOn(run, recording(run.pilot('expert'), run.world, changes), 20_000);
    expect(run.world.outcome).toBe('won');

    const game = await open({ target, inputs: writeInputs(changes, run.controls) });
    // Part of it is seen and heard, to show that the views change nothing.
    await game.frames(600);
    await game.page.evaluate(() => window.farfall.skip(20_000));
    expect(await game.summary()).toEqual(run.summary());
  },
);

test.each([30, 60, 144, 240])('two seconds on a %i Hz display are 120 ticks', async (rate) => {
  const game = await open({ target: 'shooter' });
  await game.frames(2 * rate, rate);
  expect(await game.summary()).toEqual(hold(openRun('shooter'), 120));
});

test('after a stall the game catches up by a few ticks only', async () => {
  const game = await open({ target: 'shooter' });
  await game.frames(1, 1 / 5);
  expect((await game.summary()).tick).toBe(8);
});

test.each(['shooter', 'exile'])(
  'left alone on the real clock, %s has the hash of `run` at the same tick',
  async (target) => {
    const game = await open({ target }, { query: '' });
    await game.page.waitForFunction(() => (window.farfall.summary()?.tick ?? 0) > 90, null, {
      polling: 200,
      timeout: 60_000,
    });
    const summary = await game.summary();
    expect(summary).toEqual(hold(openRun(target), summary.tick));
  },
);
