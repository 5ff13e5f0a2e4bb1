import { expect, test } from 'vitest';
import { companionStateOf } from '../../../src/game/exile/rules/life/companion.ts';
import type { Run } from '../../../src/game/runner/run.ts';
import { aimAt, isHurt, scene, SECOND, xOf, yOf } from '../../support/cave.ts';
import { cave, explorerIn, get, hall, hold, player, put, tap } from '../../support/game.ts';

const PAIR = [player(4, 9.5), put('tuppence', 'tuppence', 4.8, 9.5)];
const RIGHT = { move: [1, 0] };

function send(run: Run, x: number, y: number) {
  hold(run, SECOND / 2);
  tap(run, 'call', aimAt(run, x, y));
  hold(run, 3 * SECOND);
}

function isAtShoulder(run: Run) {
  const [x, y] = run.summary().player.at;
  return Math.hypot(xOf(run, 'tuppence') - x, yOf(run, 'tuppence') - y) < 2.5;
}

test('it answers no call until the player has come near, and then follows', () => {
  const run = scene([player(4, 9.5), put('tuppence', 'tuppence', 9, 9.5)]);
  send(run, 4, 0);
  expect([companionStateOf(run.world, explorerIn(run.world)), xOf(run, 'tuppence')]).toEqual(['unmet', 9]);
  hold(run, 3 * SECOND, RIGHT);
  expect([xOf(run, 'tuppence') > 14, isAtShoulder(run)]).toEqual([true, true]);
});

test('it is sent no further than 14 tiles, and stays there', () => {
  const run = scene(PAIR);
  send(run, 30, 5);
  hold(run, 2 * SECOND, { move: [-1, 0] });
  expect(xOf(run, 'tuppence')).toBeCloseTo(17.8, 0);
});

test.each([
  ['bars', true],
  ['grate', false],
  ['door', false],
])('whether it passes the %s: %s', (type, passes) => {
  const run = scene([...PAIR, put(type, 'screen', 8, 9)]);
  send(run, 20, 8);
  expect(xOf(run, 'tuppence') > 8).toBe(passes);
});

test('it holds a plate down until it is called back', () => {
  const run = scene([...PAIR, put('plate', 'plate', 8, 9.93)]);
  send(run, 8, 9.7);
  expect(get(run, 'plate').on).toBe(true);
  tap(run, 'call');
  hold(run, 2 * SECOND);
  expect([get(run, 'plate').on, isAtShoulder(run)]).toEqual([false, true]);
});

test('it throws a switch once', () => {
  const run = scene([...PAIR, put('switch', 'switch', 10, 5)]);
  send(run, 10, 5);
  for (let second = 0; second < 3; second++) {
    expect(get(run, 'switch').on).toBe(true);
    hold(run, SECOND);
  }
});

test('posted, it draws fire from the suit, and takes no harm', () => {
  const run = scene([...PAIR, put('sentry', 'sentry', 20, 5, { roams: 0 })]);
  send(run, 17, 2);
  hold(run, 1.5 * SECOND, RIGHT);
  hold(run, 4 * SECOND);
  expect(Math.abs(run.summary().player.at[0] - xOf(run, 'sentry'))).toBeLessThan(6);
  expect(run.world.counts.enemyShotsFired).toBeGreaterThan(0);
  expect([isHurt(run), get(run, 'tuppence').health]).toEqual([false, 1]);
});

test('it will not be left far behind', () => {
  const run = cave(hall(100, 10), [...PAIR, put('transporter', 'pad', 8, 9.5, { to: [90, 9] })]);
  send(run, 4, 0);
  hold(run, 2 * SECOND, RIGHT);
  expect([companionStateOf(run.world, explorerIn(run.world)), xOf(run, 'tuppence') > 85]).toEqual([
    'following',
    true,
  ]);
});

test('it is not held up by what the player is carrying', () => {
  const run = scene([...PAIR, put('weight', 'load', 4.6, 9.7)]);
  tap(run, 'grab');
  send(run, 14, 9.5);
  expect([run.summary().player.carrying, xOf(run, 'tuppence') > 12]).toEqual(['load', true]);
});
