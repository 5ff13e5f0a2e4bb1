import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/game/core/maths.ts';
import { stateOf } from '../../../src/game/core/mode.ts';
import { playBack, readInputs } from '../../../src/game/runner/inputs-file.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { safeSpots } from '../../../tools/report/safe-spots.ts';
import { fixture, hold, open, stage } from '../../support/game.ts';
import { callAt, holdUntil, kindsIn } from '../../support/shooter.ts';

const UNHARMED = { assists: ['no-damage'] };

function fight(boss: object, routines: object = {}, others: object = {}) {
  const enemies = { keeper: { boss: 'Keeper', health: 100, score: 5000, ...boss }, ...others };
  const run = stage(
    [
      { ...callAt('keeper', 360, 200), await: 'boss' },
      { time: 1, end: true },
    ],
    { enemies, routines },
  );
  hold(run, 1);
  return run;
}

function practice(target: string, spot: string) {
  const run = open(target, { start: { spot, power: 5 } });
  if (run.world.mode !== 'shooter') throw new Error('not a stage');
  return { ...run, world: run.world };
}

test('a phase ends at its limit, and a boss that is waited out pays nothing', () => {
  const run = fight({ limit: 5, phases: [{ below: 0.5, routine: 'rest' }] }, { rest: [] });
  expect(hold(run, 310).things[0].health).toBe(0.5);
  expect(hold(run, 300)).toMatchObject({ things: [], score: 0 });
});

test('only so many of the enemies that a boss calls are worth points', () => {
  const calling = [{ repeat: 8, call: { enemy: 'minion', from: [0, 300] }, wait: 0.5 }];
  const run = fight(
    { health: 9999, pays: 3, routine: 'calling' },
    { calling },
    { minion: { health: 1, score: 100, gems: 0 } },
  );
  expect(hold(run, 300, { hold: ['fire'] })).toMatchObject({ score: 300, counts: { kills: 8 } });
});

describe('a ship that keeps still', () => {
  test('is shelled, with time to get away', () => {
    const [stays, leaves] = [{}, { move: [1, 0] }].map((line) => {
      const run = fight({ patience: 2 });
      holdUntil(run, () => run.world.airbursts.length > 0);
      hold(run, 60);
      hold(run, 40, line);
      return run.world.progress.tally.hits;
    });
    expect([stays, leaves]).toEqual([1, 0]);
  });

  test('has safe spots only under a boss that lacks patience', () => {
    const [without, patient] = [{}, { patience: 2 }].map((boss) => {
      const { world } = fight(boss);
      return safeSpots(world.content, { name: '', startTick: 0, ticks: 0, start: stateOf(world) });
    });
    expect(without).toEqual(expect.arrayContaining(['[360, 270]', '[24, 24]', 'adrift']));
    expect(patient).toEqual([]);
  });

  test.each([
    ['shooter:1', 'lockmaster:3', 'sit-on-lockmaster'],
    ['shooter:4', 'miller:1', 'miller-safe-spot'],
    ['shooter:5', 'undertow:3', 'milk-undertow'],
  ])('is hit again and again in %s from %s, by the inputs %s', (target, spot, inputs) => {
    const run = practice(target, spot);
    playOn(run, playBack(readInputs(fixture(`faults/${inputs}.jsonl`), run.controls), run.world), 7200);
    expect(run.world.progress.tally.hits).toBeGreaterThan(2);
  });
});

test('segments follow in their hull’s track, and shots pass over low ones', () => {
  const parts = [{ enemy: 'coil', behind: 60, count: 3, gap: 60 }];
  const bend = [
    {
      speed: 300,
      path: [
        [360, 500],
        [560, 500],
      ],
      wait: 'arrival',
    },
    { speed: 0 },
  ];
  const run = fight({ parts, routine: 'bend' }, { bend }, { coil: { low: true } });
  hold(run, 200);
  const [head, ...coils] = run.world.enemies;
  const gaps = coils.map((coil, index) => distance(coil, index === 0 ? head : coils[index - 1]));
  // Round the bend, a straight line is a little shorter than the track.
  expect(gaps.map((gap) => gap > 55 && gap < 60.01)).toEqual([true, true, true]);
  expect(coils.every(({ y }) => y > 440)).toBe(true);
  hold(run, 60, { hold: ['fire'] });
  expect(kindsIn(run)).toHaveLength(4);
});

test('what has dived neither hurts nor is hurt, until it has surfaced', () => {
  const sounding = [{ dive: true, wait: 1 }, { speed: 900, to: [360, 830], wait: 3 }, { dive: false }];
  const run = fight({ routine: 'sounding', size: [200, 200] }, { sounding });
  hold(run, 60);
  expect(hold(run, 170, { hold: ['fire'] })).toMatchObject({
    player: { health: 1 },
    things: [{ health: 1 }],
  });
  holdUntil(run, () => run.world.progress.tally.hits === 1);
});

test('parts swing round with a hull that turns', () => {
  const run = fight(
    { turns: 200, routine: 'east', parts: [{ enemy: 'dart', at: [0, 100] }] },
    { east: [{ heading: 0 }], dive: [] },
  );
  hold(run, 60);
  const [, nose] = run.world.enemies;
  expect(distance(nose, { x: 460, y: 200 })).toBeLessThan(1);
});

test.each([
  ['shooter:1', 'lockmaster:3'],
  ['shooter:2', 'harrow:1'],
  ['shooter:3', 'lamplighter:2'],
  ['shooter:4', 'miller:2'],
  ['shooter:6', 'doorman:3'],
])('%s’s boss comes into the lower half of the field in %s', (target, spot) => {
  const run = practice(target, spot);
  let lowest = 0;
  hold(run, 900, UNHARMED, () => (lowest = Math.max(lowest, run.world.enemies.at(0)?.y ?? 0)));
  expect(lowest).toBeGreaterThan(480);
});

test('a confined boss slides along the edge of the field, and so never comes from out of sight', () => {
  const run = fight({ confined: true, routine: 'away' }, { away: [{ speed: 400, heading: 60 }] });
  expect(hold(run, 300, UNHARMED).things[0].at).toEqual([720, 960]);
});

test.each([
  [0, 1],
  [2, 0],
])('with `grows: %i`, a part that regrows on the ship hits it %i times at first', (grows, hits) => {
  const phases = [{ below: 0.5, routine: 'rest', regrows: true }];
  const run = fight(
    { grows, phases, limit: 5, parts: [{ enemy: 'arm', at: [0, 500] }] },
    { rest: [] },
    { arm: { size: [90, 90] } },
  );
  holdUntil(run, () => run.world.enemies.length === 1, { hold: ['fire'] });
  holdUntil(run, () => run.world.ships[0].y < 715, { move: [0, -1] });
  holdUntil(run, () => run.world.enemies.length === 2);
  hold(run, 60);
  expect(run.world.progress.tally.hits).toBe(hits);
});
