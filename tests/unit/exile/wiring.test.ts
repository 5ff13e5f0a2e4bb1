import { describe, expect, test } from 'vitest';
import { endsOf } from '../../../src/game/exile/rules/things/joints.ts';
import { cave, find, get, hall, hold, player, put, tap } from '../../support/game.ts';

const gate = put('door', 'gate', 20, 9);
const room = (...things: object[]) => cave(hall(30, 10), [gate, ...things]);
const isOpen = (run: ReturnType<typeof room>) => get(run, 'gate').open;

describe('a switch', () => {
  const lever = put('switch', 'lever', 10, 9.5, { opens: 'gate' });

  test('toggles with each shot', () => {
    const run = room(player(5, 9.5), lever);
    const states = [1, 2, 3].map(() => {
      tap(run, 'fire');
      hold(run, 30);
      return isOpen(run);
    });
    expect(states).toEqual([true, false, true]);
  });

  test.each([40, 51])('toggles once for %i ticks of held fire', (ticks) => {
    const run = room(player(5, 9.5), lever);
    hold(run, ticks, { hold: ['fire'] });
    hold(run, 30);
    expect(isOpen(run)).toBe(true);
  });

  test.each([
    ['the player leaning on it', [player(8, 9.5)], { move: [1, 0] }],
    ['a crate landing on it', [player(2, 9.5), put('crate', 'crate', 10, 5)], {}],
    [
      'a rocket and its blast',
      [player(2, 9.5), put('shot', 'r', 6, 9.5, { ammo: 'rocket', velocity: [17, 0] })],
      {},
    ],
  ])('toggles once for %s', (_, things, line) => {
    const run = room(lever, ...things);
    hold(run, 200, line);
    expect(isOpen(run)).toBe(true);
  });

  test.each([0, 1])('leaves its door open when it is destroyed, after %i more toggles', (toggles) => {
    const run = room(player(5, 9.5, 'rocket', 'blaster'), lever);
    hold(run, toggles, { weapon: 'blaster', hold: ['fire'] });
    hold(run, 400, { weapon: 'rocket', hold: ['fire'] });
    expect([find(run, 'lever'), find(run, 'gate')?.open ?? true]).toEqual([undefined, true]);
    expect(run.world.wiring.get('gate')).toMatchObject({ isOn: true, isJammed: true });
  });
});

describe('a door', () => {
  test('stops the player while closed, and not while open', () => {
    const reach = (open: boolean) =>
      hold(cave(hall(30, 2), [player(5, 1.5), put('door', 'd', 10, 1, { open })]), 120, { move: [1, 0] })
        .player.at[0];
    expect(reach(false)).toBeCloseTo(9.515, 2);
    expect(reach(true)).toBeGreaterThan(12);
  });

  test('lies flat as a hatch, and drops what is on it when it opens', () => {
    const hatch = put('door', 'hatch', 15, 5, { flat: true });
    const run = room(
      player(5, 9.5),
      hatch,
      put('crate', 'crate', 15, 3),
      put('switch', 's', 8, 9.5, { opens: 'hatch' }),
    );
    hold(run, 90);
    expect(get(run, 'crate').at[1]).toBeCloseTo(4.435, 2);
    tap(run, 'fire');
    hold(run, 120);
    expect(get(run, 'crate').at[1]).toBeGreaterThan(9);
  });

  test('waits for a thing in its way and never pushes it', () => {
    const door = put('door', 'door', 15, 9, { open: true });
    const run = room(
      player(5, 9.5),
      door,
      put('crate', 'wedge', 15, 9.645),
      put('switch', 's', 8, 9.5, { opens: 'door' }),
    );
    tap(run, 'fire');
    hold(run, 300);
    expect(get(run, 'wedge')).toMatchObject({ at: [15, expect.closeTo(9.645, 2)], health: 1 });
    expect(run.world.things.find(({ id }) => id === 'door')?.door?.opening).toBeCloseTo(0.37, 1);
  });
});

test('a plate weighs the whole stack on it', () => {
  const crates = (count: number) =>
    Array.from({ length: count }, (_, level) => put('crate', `c${level}`, 10, 9.4 - level * 0.8));
  const opens = (count: number) => {
    const run = room(
      player(2, 9.5),
      put('plate', 'plate', 10, 9.93, { needs: 100, opens: 'gate' }),
      ...crates(count),
    );
    hold(run, 180);
    return isOpen(run);
  };
  expect([opens(2), opens(3)]).toEqual([false, true]);
});

test('a timer holds its door open for its time, also while the door sleeps', () => {
  const things = [
    player(5, 9.5),
    put('switch', 's', 8, 9.5, { opens: 'clock' }),
    put('timer', 'clock', 9, 5, { seconds: 2, opens: 'gate' }),
    put('door', 'gate', 250, 9),
  ];
  const run = cave(hall(300, 10), things);
  tap(run, 'fire');
  hold(run, 115);
  expect(run.world.things.map(({ id }) => id)).not.toContain('gate');
  expect(isOpen(run)).toBe(true);
  hold(run, 20);
  expect(isOpen(run)).toBe(false);
});

test.each([
  ['all', [false, true, false]],
  ['any', [true, true, true]],
  ['once', [false, true, true]],
])('logic "%s" follows two switches', (rule, expected) => {
  const levers = [3, 7].map((x) => put('switch', `s${x}`, x, 9.5, { opens: 'logic' }));
  const run = room(player(5, 9.5), ...levers, put('logic', 'logic', 5, 5, { rule, opens: 'gate' }));
  const states = [1, -1, 1].map((x) => {
    tap(run, 'fire', { aim: [x, 0] });
    hold(run, 30);
    return isOpen(run);
  });
  expect(states).toEqual(expected);
});

test('a lock opens for its own key, from a pocket', () => {
  const opens = (carried: string) => {
    const keys = [
      put('key', carried, 5.6, 9.8),
      put('key', carried === 'right' ? 'wrong' : 'right', 28, 9.8),
    ];
    const run = room(player(5, 9.5), ...keys, put('lock', 'lock', 12, 9.6, { key: 'right', opens: 'gate' }));
    tap(run, 'pocket');
    hold(run, 120, { move: [1, 0] });
    return isOpen(run);
  };
  expect([opens('right'), opens('wrong')]).toEqual([true, false]);
});

test('a transporter carries a live grenade, with its speed', () => {
  const things = [
    player(5, 9.5, 'grenade'),
    put('transporter', 't', 7, 9.5, { to: [24, 9.5] }),
    put('barrel', 'b', 26, 9.5),
    put('rubble', 'stop', 23, 9),
  ];
  const run = room(...things);
  tap(run, 'fire', { aim: [1, -0.1] });
  hold(run, 200);
  expect(find(run, 'b')).toBeUndefined();
  expect(run.summary().player.health).toBe(1);
});

test('touching the exit wins, and shots pass through it', () => {
  const run = room(player(5, 9.5, 'rocket'), put('exit', 'exit', 10, 9.5));
  expect(hold(run, 120, { hold: ['fire'] }).outcome).toBe('playing');
  expect(get(run, 'exit').health).toBe(1);
  expect(hold(run, 200, { move: [1, 0] }).outcome).toBe('won');
});

test('a rope that returns holds its load again', () => {
  const run = cave(hall(10, 8), [
    player(1, 7.5),
    put('crate', 'load', 6, 4),
    put('rope', 'rope', 6, 1, { holds: 'load', returns: true }),
  ]);
  const rope = () => run.world.things.find(({ id }) => id === 'rope');
  rope().health = 0;
  hold(run, 600);
  expect(endsOf(run.world, rope())?.[1].id).toBe('load');
});
