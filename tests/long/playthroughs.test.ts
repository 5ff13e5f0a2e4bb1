import { expect, test } from 'vitest';
import {
  playBack,
  readInputs,
  recording,
  writeInputs,
  type InputChange,
} from '../../src/game/runner/inputs-file.ts';
import { CAVES_FOR_TWO } from '../../src/game/runner/levels.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { flyTogether } from '../../tools/sweep/pairs.ts';
import { hold, open } from '../support/game.ts';

const TEN_MINUTES = 36_000;
const AN_HOUR = 6 * TEN_MINUTES;

test.each([
  ['shooter:1', { difficulty: 'easy', seed: 2 }],
  ['shooter:1', { difficulty: 'normal', seed: 3 }],
  ['shooter:1', { difficulty: 'hard', seed: 4 }],
  ['old-workings', {}],
  ['proving-ground', {}],
  ['expedition', { seed: 3 }],
])('the expert wins %s with %j, and so do its written inputs alone', (target, setup) => {
  const piloted = open(target, setup);
  const changes: InputChange[] = [];
  playOn(piloted, recording(piloted.pilot('expert'), piloted.world, changes), AN_HOUR);
  const replayed = open(target, setup);
  const written = readInputs(
    { name: 'inputs', text: writeInputs(changes, piloted.controls) },
    piloted.controls,
  );
  playOn(replayed, playBack(written, replayed.world), AN_HOUR);
  expect([piloted.world.outcome, replayed.summary()]).toEqual(['won', piloted.summary()]);
});

test.each([900, 2100, 3300, 4500, 5700])(
  'loaded at tick %i of the Old Workings, a new pilot finds its goal again',
  (ticks) => {
    const first = open('old-workings');
    playOn(first, first.pilot('expert'), ticks);
    const loaded = open({ name: 'save', text: writeSave(first) });
    playOn(loaded, loaded.pilot('expert'), TEN_MINUTES);
    expect(loaded.world.outcome).toBe('won');
  },
);

test.each([...CAVES_FOR_TWO, 'old-workings'])(
  'two pilots win %s, and so do their written inputs, across a save',
  (target) => {
    const { piloted, replayed } = flyTogether(target);
    expect([piloted.world.outcome, replayed.summary()]).toEqual(['won', piloted.summary()]);
  },
);

test.each(CAVES_FOR_TWO)('%s is not won while the second player does nothing', (target) => {
  const run = open(target);
  const pilots = run.pilot('expert');
  playOn(run, () => pilots().slice(0, 1), TEN_MINUTES / 10);
  expect([run.world.outcome, run.world.solved]).toEqual(['playing', []]);
});

test('doing nothing loses the shooter', () => {
  expect(hold(open('shooter'), TEN_MINUTES).outcome).toBe('lost');
});
