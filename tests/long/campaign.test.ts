import { describe, expect, test } from 'vitest';
import { PILOTS, type PilotName } from '../../src/game/core/mode.ts';
import { loadCave } from '../../src/game/exile/format/load-cave.ts';
import { playBack, readInputs, recording, writeInputs } from '../../src/game/runner/inputs-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import {
  attempt,
  newCampaign,
  truePuzzles,
  worldBefore,
  wreck,
  yieldsToForce,
} from '../../tools/campaign/trials.ts';
import { stuckAt } from '../../tools/sweep/recovery.ts';
import { hall, open, player } from '../support/game.ts';

const AN_HOUR = 216_000;
const FIFTEEN_MINUTES = 54_000;
const SEEDS = [1, 2, 3];
const cave = newCampaign().content;

describe.each(truePuzzles(cave))('$id', (room) => {
  test.each(PILOTS)('the %s solves it on most seeds', (pilot) => {
    const attempts = SEEDS.map((seed) => attempt(worldBefore(cave, room, seed), [room], pilot));
    const setbacks = attempts.flatMap(({ isSolved, setback }) => (isSolved ? [] : [setback]));
    expect(setbacks.length, setbacks.join('\n')).toBeLessThan(SEEDS.length / 2);
  });

  test('flying at it and shooting does not', () => {
    expect(yieldsToForce(cave, room)).toBe(false);
  });
});

test('flying at a puzzle and shooting does solve it, once its door is weak enough', () => {
  const caveWith = (armour: number) => {
    const things = [
      { type: 'waypoint', at: [2, 1] },
      { type: 'door', id: 'door', at: [6, 1], armour },
    ];
    const room = {
      id: 'room',
      at: [0, 0],
      size: [12, 2],
      things,
      solved: { in: [9, 0, 3, 2] },
      solution: [{ fly: [2, 1] }],
    };
    const text = JSON.stringify({ cave: 1, map: hall(12, 2), things: [player(1, 1.5)], rooms: [room] });
    return loadCave({ name: 'door', text });
  };
  expect([0, 300].map(caveWith).map((each) => yieldsToForce(each, each.puzzles[0]))).toEqual([true, false]);
});

/** Plays seeds in turn until most have been won, or cannot be. Returns the last win. */
function winMostSeeds(name: PilotName) {
  const [wins, setbacks] = [[], []];
  for (const seed of SEEDS) {
    const run = open('exile', { seed });
    const [pilot, changes] = [run.pilot(name), []];
    playOn(run, recording(pilot, run.world, changes), AN_HOUR);
    if (run.world.outcome === 'won') wins.push({ run, seed, changes });
    else setbacks.push(`seed ${seed}: stuck ${pilot.setback()}`);
    if (wins.length > SEEDS.length / 2) break;
  }
  expect(wins.length, setbacks.join('\n')).toBeGreaterThan(SEEDS.length / 2);
  return wins.at(-1);
}

test('the expert wins a new game on most seeds, and so do its written inputs alone, across a save and reload', () => {
  const { run: piloted, seed, changes } = winMostSeeds('expert');
  expect(piloted.world.tick).toBeGreaterThan(FIFTEEN_MINUTES);

  const text = writeInputs(changes, piloted.controls);
  const written = readInputs({ name: 'inputs', text }, piloted.controls);
  const first = open('exile', { seed });
  playOn(first, playBack(written, first.world), Math.floor(piloted.world.tick / 2));
  const reloaded = open({ name: 'save', text: writeSave(first) });
  playOn(reloaded, playBack(written, reloaded.world), AN_HOUR);
  expect(reloaded.summary()).toEqual(piloted.summary());
});

test('the novice wins a new game on most seeds', () => {
  expect(winMostSeeds('novice').run.summary().player.solved).toContain('freehold-lease');
});

test('an Evictor that is destroyed on its top floor leaves a way down and out', () => {
  const room = truePuzzles(cave).find(({ id }) => id === 'ember-evictor');
  if (!room) throw new Error('no such room');
  const world = worldBefore(cave, room);
  wreck(world);
  expect([world.solved.includes('ember-evictor'), stuckAt(world, false)]).toEqual([true, null]);
});
