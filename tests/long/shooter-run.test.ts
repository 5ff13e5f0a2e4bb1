import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import {
  playBack,
  readInputs,
  recording,
  writeInputs,
  type InputChange,
} from '../../src/game/runner/inputs-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { hold, open } from '../support/game.ts';

const LONGEST_RUN = toTicks(30 * 60);

test('the expert wins the whole run on Normal, and its written inputs alone give the same hash', () => {
  const setup = { difficulty: 'normal', ships: ['kestrel'] };
  const piloted = open('shooter', setup);
  const changes: InputChange[] = [];
  playOn(piloted, recording(piloted.pilot('expert'), piloted.world, changes), LONGEST_RUN);
  expect(piloted.summary()).toMatchObject({ outcome: 'won', place: 'The Trench' });
  expect(piloted.world).toMatchObject({ spentCredits: [], isAssisted: false });

  const replayed = open('shooter', setup);
  const text = writeInputs(changes, piloted.controls);
  playOn(
    replayed,
    playBack(readInputs({ name: 'inputs', text }, replayed.controls), replayed.world),
    LONGEST_RUN,
  );
  expect(replayed.summary()).toEqual(piloted.summary());
});

test.each(DIFFICULTIES)('doing nothing loses in stage 1 on %s', (difficulty) => {
  expect(hold(open('shooter', { difficulty }), LONGEST_RUN)).toMatchObject({
    outcome: 'lost',
    place: 'The Outer Picket',
  });
});

test.each(DIFFICULTIES)('holding fire without moving loses by stage 2 on %s', (difficulty) => {
  const { outcome, place } = hold(open('shooter', { difficulty }), LONGEST_RUN, { hold: ['fire'] });
  expect(outcome).toBe('lost');
  expect(['The Outer Picket', 'The Shoals']).toContain(place);
});
