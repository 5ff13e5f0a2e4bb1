import { expect, test } from 'vitest';
import {
  playBack,
  readInputs,
  recording,
  writeInputs,
  type InputChange,
} from '../../src/game/runner/inputs-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { hold, open } from '../support/game.ts';

const TEN_MINUTES = 36_000;

test.each([
  ['shooter:1', { difficulty: 'easy', seed: 2 }],
  ['shooter:1', { difficulty: 'normal', seed: 3 }],
  ['shooter:1', { difficulty: 'hard', seed: 4 }],
  ['old-workings', {}],
  ['proving-ground', {}],
  ['expedition', { seed: 2 }],
  ['expedition', { seed: 3 }],
])('the expert wins %s with %j, and so do its written inputs alone', (target, setup) => {
  const piloted = open(target, setup);
  const changes: InputChange[] = [];
  playOn(piloted, recording(piloted.pilot('expert'), piloted.world, changes), TEN_MINUTES);
  const replayed = open(target, setup);
  const written = readInputs(
    { name: 'inputs', text: writeInputs(changes, piloted.controls) },
    piloted.controls,
  );
  playOn(replayed, playBack(written, replayed.world), TEN_MINUTES);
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

test('doing nothing loses the shooter', () => {
  expect(hold(open('shooter'), TEN_MINUTES).outcome).toBe('lost');
});
