import { describe, expect, test } from 'vitest';
import { isHurt, scene, SECOND, watch, xOf } from '../../support/cave.ts';
import { find, get, hold, player, put, tap } from '../../support/game.ts';

const fire = (x: number) => put('crate', 'fire', x, 9.6, { burning: true });

describe('a sentry', () => {
  const sentry = put('sentry', 'sentry', 12, 6);

  test('shoots the suit, but only within its range', () => {
    expect(isHurt(watch(4, [player(8, 9.5), sentry]))).toBe(true);
    expect(watch(4, [sentry]).world.counts.enemyShotsFired).toBe(0);
  });

  test.each([
    ['filch', true],
    ['cinder', true],
    ['lummox', false],
  ])('whether it shoots at a %s: %s', (type, shoots) => {
    expect(watch(4, [sentry, put(type, 'beast', 9, 9.5)]).world.counts.enemyShotsFired > 0).toBe(shoots);
  });
});

describe('a porter', () => {
  const porter = put('porter', 'porter', 4, 9.5);

  test('brings home one load after another, and leaves keys be', () => {
    const things = [
      put('weight', 'weight', 12, 9.7),
      put('crate', 'crate', 15, 9.6),
      put('key', 'key', 17, 9.8),
    ];
    const run = watch(13, [porter, ...things]);
    expect(things.map(({ id }) => xOf(run, id) < 6)).toEqual([true, true, false]);
  });

  test('takes nothing from the hand', () => {
    const run = scene([player(10, 9.5), put('crate', 'crate', 10.7, 9.6), porter]);
    tap(run, 'grab');
    expect([hold(run, 4 * SECOND).player.carrying, xOf(run, 'porter') < 5]).toEqual(['crate', true]);
  });
});

test('a snuffer puts out a fire, and leaves the suit alone', () => {
  const snuffer = put('snuffer', 'snuffer', 17, 6);
  expect(get(watch(5, [snuffer, fire(9)]), 'fire').burning).toBeUndefined();
  expect(watch(5, [snuffer, player(14, 9.5)]).world.counts.enemyShotsFired).toBe(0);
});

describe('a tick', () => {
  const tick = put('tick', 'tick', 12, 9.7);

  test('runs at the suit, and explodes', () => {
    const run = watch(3, [player(6, 9.5), tick]);
    expect([find(run, 'tick'), isHurt(run)]).toEqual([undefined, true]);
  });

  test('goes off when something heavy stands between it and a fire', () => {
    const run = watch(2, [player(1, 9.5), tick, put('boulder', 'boulder', 16.8, 9.3), fire(18)]);
    expect(find(run, 'tick')).toBeUndefined();
  });

  test('prefers a fire, and breaks the rubble over it', () => {
    const run = watch(3, [player(6, 9.5), tick, fire(18), put('rubble', 'rubble', 17, 8)]);
    expect([find(run, 'rubble'), isHurt(run)]).toEqual([undefined, false]);
  });
});

test('a blower drives a boulder before it', () => {
  const run = watch(3, [put('blower', 'blower', 5, 8), put('boulder', 'boulder', 9, 9.3)]);
  expect(xOf(run, 'boulder')).toBeGreaterThan(12);
});

test('the evictor closes in, and shells the suit', () => {
  const run = watch(5, [player(20, 9.5), put('evictor', 'evictor', 5, 9)]);
  expect([xOf(run, 'evictor') > 9, xOf(run, 'evictor') < 12, isHurt(run)]).toEqual([true, true, true]);
});

test("the Landlord's seekers go for the suit, unless there is a fire", () => {
  const things = [player(5, 9.5), put('landlord', 'landlord', 16, 4)];
  expect(isHurt(watch(6, things))).toBe(true);
  const decoyed = watch(6, [...things, { ...fire(26), toughness: 100 }]);
  expect([decoyed.world.counts.enemyShotsFired > 0, isHurt(decoyed)]).toEqual([true, false]);
});
