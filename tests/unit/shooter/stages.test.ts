import { describe, expect, test } from 'vitest';
import { DEFAULT_SETUP } from '../../../src/game/core/mode.ts';
import { stageLevel, startRun } from '../../../src/game/runner/levels.ts';
import { REST } from '../../../src/game/shooter/rules/run-of-stages.ts';
import { livePanels } from '../../../src/game/shooter/rules/scenery.ts';
import { content, fixture, hold, open, stage } from '../../support/game.ts';

describe('the timeline', () => {
  test('Crosswind calls its first sweeper after a second, where it says', () => {
    const run = open(fixture('crosswind.stage.yaml'));
    expect(hold(run, 59).things).toEqual([]);
    expect(hold(run, 1).things).toMatchObject([{ type: 'sweeper', at: [360, expect.closeTo(-37, 0)] }]);
  });

  test('an empty call brings a random light enemy, at a random x, just above the top', () => {
    const called = Array.from(
      { length: 20 },
      (_, seed) => hold(stage([{ time: 0, call: {} }], {}, { seed }), 1).things[0],
    );
    expect(new Set(called.map(({ type }) => type))).toEqual(new Set(['sweeper', 'dart']));
    expect(new Set(called.map(({ at }) => at[0])).size).toBe(20);
    for (const { at } of called) expect(at[1] < 0 && at[1] > -60 && at[0] > 0 && at[0] < 720).toBe(true);
  });

  test('keep replaces the fallen, and never calls more', () => {
    const run = stage([{ time: 0, keep: 4 }]);
    hold(run, 1200, { hold: ['fire'] }, () =>
      expect(Math.abs(run.world.enemies.length - 3)).toBeLessThanOrEqual(1),
    );
    expect(run.world.counts.kills).toBeGreaterThan(4);
  });

  test('a sweeper flies to one side, then the other, firing now and then', () => {
    const run = stage([{ time: 0, call: { enemy: 'sweeper', x: 360 } }]);
    const sides: string[] = [];
    hold(run, 800, {}, () => {
      const x = run.world.enemies[0]?.x ?? 360;
      const side = x < 90 ? 'left' : x > 630 && 'right';
      if (side && sides.at(-1) !== side) sides.push(side);
    });
    expect(sides.slice(0, 3)).toEqual(['left', 'right', 'left']);
    expect(run.world.counts.enemyShotsFired).toBeGreaterThan(1);
  });

  test('a formation arrives one by one, on both sides', () => {
    const run = stage([
      { time: 0, call: { enemy: 'dart', x: 100, count: 3, every: 0.1, offset: [20, 0], mirror: 'both' } },
    ]);
    expect(hold(run, 1).things).toHaveLength(2);
    expect(hold(run, 12).things.map(({ at }) => at[0])).toEqual([100, 620, 120, 600, 140, 580]);
  });

  test.each([
    ['dies', [], { hold: ['fire'] }],
    ['flies away', [{ speed: 300, heading: -90 }], {}],
  ])('an awaited boss stops the clock, which goes on when it %s', (_, routine, line) => {
    const timeline = [
      { time: 0, call: { enemy: 'boss', x: 360, y: 300 }, await: 'boss' },
      { time: 0.1, end: true },
    ];
    const run = stage(timeline, {
      enemies: { boss: { boss: 'Boss', health: 30, routine: 'act' } },
      routines: { act: routine },
    });
    expect(hold(run, 60, line).outcome).toBe('playing');
    expect(hold(run, 120, line).outcome).toBe('won');
  });

  test('the end of one stage starts the next after a rest, in calm weather', () => {
    const first = {
      name: 'a',
      text: 'stage: 1\ntimeline: [{ time: 0, wind: [50, 0] }, { time: 1, end: true }]',
    };
    const second = { name: 'b', text: 'stage: 1\nname: Second\ntimeline: [{ time: 1, end: true }]' };
    const run = startRun(stageLevel([first, second], content), DEFAULT_SETUP, content);
    expect(hold(run, 59 + REST).place).not.toBe('Second');
    expect(hold(run, 1)).toMatchObject({
      place: 'Second',
      outcome: 'playing',
      player: { velocity: [0, 0] },
    });
    expect(hold(run, 90)).toMatchObject({ tick: 120 + REST, outcome: 'won' });
  });
});

describe('routines', () => {
  const flying = (routines: object, more = {}, setup = {}) =>
    stage(
      [{ time: 0, call: { enemy: 'probe', x: 100, y: 100 } }],
      {
        enemies: { probe: { routine: 'main', weapons: { gun: { aim: 0, count: [1, 2, 3, 4] } }, ...more } },
        routines,
      },
      setup,
    );

  test('fly to a place, wait for arrival, and jump to another routine', () => {
    const run = flying({
      main: [{ speed: 300, to: [500, 300], wait: 'arrival' }, { goto: 'next' }],
      next: [{ by: [-100, 0] }],
    });
    expect(hold(run, 400).things[0].at).toEqual([expect.closeTo(390, -1), expect.closeTo(295, -1)]);
  });

  test('nested repeats each keep their own counter', () => {
    const run = flying({
      main: [{ repeat: 3, steps: [{ repeat: 4, fire: 'gun', wait: 0.1 }, { wait: 0.5 }] }],
    });
    expect(hold(run, 600).counts.enemyShotsFired).toBe(3 * 4 * 2);
  });

  test('a test guards its whole line', () => {
    const run = flying({
      main: [
        { if: 'x > 200', fire: 'gun', goto: 'end' },
        { if: 'x < ship-x', speed: 50, heading: 0 },
        { label: 'end' },
      ],
    });
    expect(hold(run, 10)).toMatchObject({ things: [{ velocity: [50, 0] }], counts: { enemyShotsFired: 0 } });
  });

  test('a phase starts its routine when health falls below its share', () => {
    const run = flying(
      { main: [], angry: [{ fire: 'gun' }] },
      { health: 100, phases: [{ below: 0.5, routine: 'angry' }] },
    );
    expect(hold(run, 10).counts.enemyShotsFired).toBe(0);
    expect(hold(run, 60, { hold: ['bomb'] }).counts.enemyShotsFired).toBe(2);
  });

  test('a list of four values follows the difficulty', () => {
    const shots = ['easy', 'normal', 'hard', 'extreme'].map(
      (difficulty) => hold(flying({ main: [{ fire: 'gun' }] }, {}, { difficulty }), 2).counts.enemyShotsFired,
    );
    expect(shots).toEqual([1, 2, 3, 4]);
  });

  test('an enemy that calls itself cannot flood the game', () => {
    const run = flying({
      main: [{ call: { enemy: 'probe', x: 100, y: 100, count: 50 }, wait: 0.02, goto: 'main' }],
    });
    expect(hold(run, 60).things).toHaveLength(500);
  });
});

test('two panels always cover the field edge to edge, in an order that the seed decides', () => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  for (let scroll = 0; scroll < 9000; scroll += 37.3) {
    const [lower, upper] = livePanels(1, names, scroll);
    expect(upper.top + 960).toBeCloseTo(lower.top, 9);
    expect([upper.top <= 0, lower.top >= 0, upper.name === lower.name]).toEqual([true, true, false]);
    expect(livePanels(1, names, scroll + 960)[0].name).toBe(upper.name);
  }
  const chain = (seed: number) =>
    Array.from({ length: 30 }, (_, link) => livePanels(seed, names, link * 960)[0].name);
  expect(new Set(chain(1)).size).toBe(5);
  expect(chain(1)).not.toEqual(chain(2));
});
