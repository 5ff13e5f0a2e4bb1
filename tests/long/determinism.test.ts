import { expect, test } from 'vitest';
import { recording, writeInputs, type InputChange } from '../../src/game/runner/inputs-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { cave, hall, hold, open as openRun, player, put } from '../support/game.ts';
import { usePages } from '../support/page.ts';

const open = usePages();

// An Expedition is far longer than the ticks that are compared.
test.each([
  ['shooter:3', 'won'],
  ['old-workings', 'won'],
  ['expedition', 'playing'],
])('the expert’s inputs for %s give the same hash in Chromium as in Node', async (target, outcome) => {
  const run = openRun(target);
  const changes: InputChange[] = [];
  playOn(run, recording(run.pilot('expert'), run.world, changes), 20_000);
  expect(run.world.outcome).toBe(outcome);

  const game = await open({ target, inputs: writeInputs(changes, run.controls) });
  // Part of it is seen and heard, to show that the views change nothing.
  await game.frames(600);
  await game.page.evaluate(() => window.farfall.skip(20_000 - (window.farfall.summary()?.tick ?? 0)));
  expect(await game.summary()).toEqual(run.summary());
});

test('turning bodies, hinges, debris and flowing water give the same hash in Chromium as in Node', async () => {
  const map = `${hall(30, 4)}\n${hall(30, 8).replaceAll(/^.{8}/gm, '~~~~~~~~')}`;
  const things = [
    player(16, 11.5, 'rocket'),
    put('dam', 'dam', 8.5, 8, { size: [1, 8] }),
    put('wheel', 'wheel', 20, 8.5, { diameter: 4 }),
    put('hinge', 'axle', 20, 8.5, { holds: 'wheel' }),
    ...['crate', 'boulder', 'plank', 'barrel'].map((type, index) =>
      put(type, type, 11 + 4 * index, 2, { spin: 400, velocity: [3, 0] }),
    ),
  ];
  const run = cave(map, things, { turns: true, flows: true });
  const line = { aim: [-1, -0.5], hold: ['fire'] };
  const target = {
    name: 'test.cave',
    text: JSON.stringify({ cave: 1, map, things, turns: true, flows: true }),
  };
  const game = await open({ target, inputs: JSON.stringify({ tick: 0, ...line }) });
  await game.frames(600);
  expect(await game.summary()).toEqual(hold(run, 600, line));
  expect(run.world.destroyed).toContain('dam');
});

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
