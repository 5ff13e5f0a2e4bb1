import { describe, expect, test } from 'vitest';
import { gapBetween, isHurt, scene, SECOND, watch, xOf } from '../../support/cave.ts';
import { cave, hall, hold, player, put, tap } from '../../support/game.ts';

describe('a shade', () => {
  const shade = put('shade', 'shade', 14, 6);
  const suit = player(8, 9.5);

  test.each([
    ['in the dark', []],
    ['by a lamp that is off', [put('lamp', 'lamp', 5, 9, { on: false })]],
    ['by a lamp behind a door', [put('lamp', 'lamp', 5, 9), put('door', 'door', 6, 5, { length: 10 })]],
    ['too far from a lamp', [put('lamp', 'lamp', 1, 9)]],
  ])('bites a suit %s', (_, things) => {
    expect(isHurt(watch(3, [suit, shade, ...things]))).toBe(true);
  });

  test.each([
    ['a lamp', [suit, put('lamp', 'lamp', 5, 9)]],
    ['a fire', [suit, put('crate', 'fire', 5, 9.6, { burning: true })]],
    ['a glimmer', [suit, put('glimmer', 'glimmer', 7, 8, { roams: 0 })]],
    ['its own lamp', [{ ...suit, suit: ['lamp'] }]],
  ])('spares a suit that is lit by %s', (_, things) => {
    expect(isHurt(watch(3, [shade, ...things]))).toBe(false);
  });

  test('spares a suit beside Tuppence only while that is posted', () => {
    const things = [suit, shade, put('tuppence', 'tuppence', 8.8, 9.5)];
    const posted = scene(things);
    hold(posted, 1);
    tap(posted, 'call', { aim: [0.7, 0.7] });
    hold(posted, 3 * SECOND);
    expect([isHurt(posted), isHurt(watch(3, things))]).toEqual([false, true]);
  });

  test.each([
    [1, { beam: 8.5 }, true],
    [-1, { beam: 8.5 }, false],
    [1, {}, false],
  ])(
    'whether it flees a lamp that is 7 tiles off, and aimed %i across, in a cave with %o',
    (across, more, flees) => {
      const things = [{ ...suit, suit: ['lamp'] }, put('shade', 'shade', 15, 9.3, { roams: 0 })];
      const run = cave(hall(32, 10), things, more);
      hold(run, SECOND, { aim: [across, 0] });
      expect(xOf(run, 'shade') > 16).toBe(flees);
    },
  );

  test('flees a light that reaches it', () => {
    expect(gapBetween(watch(2, [shade, put('lamp', 'lamp', 12, 6)]), 'shade', 'lamp')).toBeGreaterThan(4.5);
  });
});

describe('a glimmer', () => {
  test.each([true, false])('whether it goes to a lamp whose on is %s', (on) => {
    const run = watch(3, [put('glimmer', 'glimmer', 5, 5), put('lamp', 'lamp', 12, 4, { on })]);
    expect(gapBetween(run, 'glimmer', 'lamp') < 2).toBe(on);
  });

  test("is led by the suit's lamp", () => {
    const run = scene([{ ...player(6, 9.5), suit: ['lamp'] }, put('glimmer', 'glimmer', 4, 7)]);
    hold(run, 3 * SECOND, { move: [0.5, 0] });
    hold(run, 2 * SECOND);
    expect(xOf(run, 'glimmer')).toBeGreaterThan(11);
  });
});
