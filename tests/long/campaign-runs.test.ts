/** One whole game by each route and pilot. `npm run sweep -- exile` says how many seeds they win. */
import { expect, test, vi } from 'vitest';
import type { PilotName } from '../../src/game/core/mode.ts';
import { playBack, readInputs, recording, writeInputs } from '../../src/game/runner/inputs-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { DIFFICULTY_FOR } from '../../tools/campaign/trials.ts';
import { open } from '../support/game.ts';

const AN_HOUR = 216_000;
const TWENTY_FIVE_MINUTES = 90_000;
const SEEDS = [1, 2];

// Two whole games in one test come close to the usual limit.
vi.setConfig({ testTimeout: 20 * 60_000 });

/** Plays seeds in turn until one is won. */
function win(name: PilotName, route?: string) {
  const setbacks = [];
  for (const seed of SEEDS) {
    const run = open('exile', { seed, difficulty: DIFFICULTY_FOR[name] });
    const [pilot, changes] = [run.pilot(name, route), []];
    playOn(run, recording(pilot, run.world, changes), AN_HOUR);
    if (run.world.outcome === 'won') return { run, seed, changes };
    setbacks.push(`seed ${seed}: stuck ${pilot.setback()}`);
  }
  throw new Error(setbacks.join('\n'));
}

test('the expert wins a new game, and so do its written inputs alone, across a save and reload', () => {
  const { run: piloted, seed, changes } = win('expert');
  expect(piloted.world.tick).toBeGreaterThan(TWENTY_FIVE_MINUTES);
  expect(piloted.summary().ending).toBe('vacant-possession');

  const text = writeInputs(changes, piloted.controls);
  const written = readInputs({ name: 'inputs', text }, piloted.controls);
  const first = open('exile', { seed });
  playOn(first, playBack(written, first.world), Math.floor(piloted.world.tick / 2));
  const reloaded = open({ name: 'save', text: writeSave(first) });
  playOn(reloaded, playBack(written, reloaded.world), AN_HOUR);
  expect(reloaded.summary()).toEqual(piloted.summary());
});

test('the novice wins a new game', () => {
  expect(win('novice').run.summary().ending).toBe('vacant-possession');
});

test('the complete route reaches the second ending', () => {
  expect(win('expert', 'complete').run.summary().ending).toBe('the-owners');
});
