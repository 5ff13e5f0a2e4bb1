import { describe, expect, test } from 'vitest';
import { PILOTS } from '../../src/game/core/mode.ts';
import {
  playBack,
  readInputs,
  recording,
  writeInputs,
  type InputChange,
} from '../../src/game/runner/inputs-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save-file.ts';
import {
  attempt,
  newCampaign,
  truePuzzles,
  worldBefore,
  wreck,
  yieldsToForce,
} from '../../tools/campaign/trials.ts';
import { stuckAt } from '../../tools/sweep/recovery.ts';
import { open } from '../support/game.ts';

const AN_HOUR = 216_000;
const FIFTEEN_MINUTES = 54_000;
const cave = newCampaign().content;

describe.each(truePuzzles(cave))('$id', (room) => {
  test.each(PILOTS)('the %s solves it', (pilot) => {
    expect(attempt(worldBefore(cave, room), [room], pilot).isSolved).toBe(true);
  });

  test('flying at it and shooting does not', () => {
    expect(yieldsToForce(cave, room)).toBe(false);
  });
});

test('the expert wins from a new game, and so do its written inputs alone, across a save and reload', () => {
  const piloted = open('exile');
  const changes: InputChange[] = [];
  playOn(piloted, recording(piloted.pilot('expert'), piloted.world, changes), AN_HOUR);
  expect([piloted.world.outcome, piloted.world.tick > FIFTEEN_MINUTES]).toEqual(['won', true]);

  const text = writeInputs(changes, piloted.controls);
  const written = readInputs({ name: 'inputs', text }, piloted.controls);
  const first = open('exile');
  playOn(first, playBack(written, first.world), Math.floor(piloted.world.tick / 2));
  const reloaded = open({ name: 'save', text: writeSave(first) });
  playOn(reloaded, playBack(written, reloaded.world), AN_HOUR);
  expect(reloaded.summary()).toEqual(piloted.summary());
});

test('the novice wins from a new game', () => {
  const run = open('exile');
  playOn(run, run.pilot('novice'), AN_HOUR);
  expect(run.world.outcome).toBe('won');
});

test('an Evictor that is destroyed on its top floor leaves a way down and out', () => {
  const room = truePuzzles(cave).find(({ id }) => id === 'ember-evictor');
  if (!room) throw new Error('no such room');
  const world = worldBefore(cave, room);
  wreck(world);
  expect([world.solved.includes('ember-evictor'), stuckAt(world, false)]).toEqual([true, null]);
});
