import { describe, expect, test } from 'vitest';
import { aimAt, gapBetween, isHurt, scene, SECOND, watch, xOf, yOf } from '../../support/cave.ts';
import { find, get, hold, player, put, tap } from '../../support/game.ts';

const fruit = (x: number, y = 9.8) => put('fruit', 'fruit', x, y, { returns: false });
const fire = (x: number) => put('crate', 'fire', x, 9.6, { burning: true });

describe('any creature', () => {
  test.each([
    ['bars', true],
    ['grate', true],
    ['door', false],
  ])('whether it sees through the %s: %s', (type, sees) => {
    const run = watch(3, [put('lummox', 'lummox', 5, 9.5), put(type, 'screen', 10, 9), fruit(12)]);
    expect(xOf(run, 'lummox') > 8).toBe(sees);
  });

  test('falls, if it flies and is frozen', () => {
    const run = scene([player(5, 9.5, 'frost'), put('gulper', 'gulper', 8, 7, { roams: 0 })]);
    tap(run, 'fire', aimAt(run, 8, 7));
    hold(run, 2 * SECOND);
    expect([get(run, 'gulper').frozen, yOf(run, 'gulper') > 9.5]).toEqual([true, true]);
  });

  test('works what it opens when it is destroyed', () => {
    const run = scene([
      player(5, 9.5),
      put('bloat', 'bloat', 12, 9.5, { opens: 'gate' }),
      put('rod', 'rod', 12, 5, { holds: 'bloat' }),
      put('door', 'gate', 25, 9),
    ]);
    expect(get(run, 'gate').open).toBe(false);
    hold(run, SECOND, { hold: ['fire'] });
    expect([find(run, 'bloat'), get(run, 'gate').open]).toEqual([undefined, true]);
  });
});

describe('a lummox', () => {
  const lummox = put('lummox', 'lummox', 8, 9.5);

  test('walks to fruit, eats it, sleeps, and stays there as a weight', () => {
    const run = watch(4, [lummox, fruit(15), put('plate', 'plate', 14.5, 9.93, { needs: 200 })]);
    expect([find(run, 'fruit'), get(run, 'lummox').asleep]).toEqual([undefined, true]);
    hold(run, 12 * SECOND);
    expect([get(run, 'lummox').asleep, get(run, 'plate').on]).toEqual([undefined, true]);
  });

  test('ignores fruit that is too far off', () => {
    expect(xOf(watch(4, [lummox, fruit(19)]), 'lummox')).toBeLessThan(9);
  });

  test('fears fire more than it wants fruit', () => {
    const run = watch(1, [lummox, fruit(9.5), fire(10.5)]);
    expect([xOf(run, 'lummox') < 7, find(run, 'fruit')?.id]).toEqual([true, 'fruit']);
  });
});

describe('a filch', () => {
  const filch = put('filch', 'filch', 5, 9.7);

  test('fetches a key through bars, and takes it home', () => {
    expect(xOf(watch(5, [filch, put('bars', 'bars', 8, 9), put('key', 'key', 11, 9.8)]), 'key')).toBeLessThan(
      7,
    );
  });

  test('takes a key from the hand', () => {
    const run = scene([player(12, 9.5), put('key', 'key', 11.5, 9.8), filch]);
    expect(tap(run, 'grab', { aim: [-1, 0] }).player.carrying).toBe('key');
    expect(hold(run, 5 * SECOND).player.carrying).toBeNull();
    expect(gapBetween(run, 'filch', 'key')).toBeLessThan(0.5);
  });

  test('gives up its loot for fruit', () => {
    const run = scene([filch, put('key', 'key', 5.5, 9.8), { ...fruit(19, 4), velocity: [-5, 0] }]);
    const holds = () => run.world.things.find(({ id }) => id === 'filch')?.creature?.holds !== 0;
    hold(run, SECOND / 2);
    expect(holds()).toBe(true);
    hold(run, 6 * SECOND);
    expect([holds(), get(run, 'filch').asleep]).toEqual([false, true]);
  });

  test('keeps away from the suit', () => {
    expect(xOf(watch(1, [player(6, 9.5), filch]), 'filch')).toBeLessThan(3.5);
  });
});

describe('a snapjaw', () => {
  const snapjaw = put('snapjaw', 'snapjaw', 8, 9.5);
  const RIGHT = { move: [1, 0] };

  test('bites the suit, and bars its way', () => {
    const run = scene([player(5, 9.5), snapjaw]);
    const { at, health } = hold(run, 2 * SECOND, RIGHT).player;
    expect([at[0] < 8, health < 1]).toEqual([true, true]);
  });

  test.each([fruit(8, 7), put('glimmer', 'glimmer', 8, 8.5, { roams: 0 })])(
    'sleeps after eating a $type, and can then be passed',
    (meal) => {
      const run = watch(2, [player(3, 9.5), snapjaw, meal]);
      expect(find(run, meal.id)).toBeUndefined();
      const { at, health } = hold(run, 2 * SECOND, RIGHT).player;
      expect([at[0] > 9, health]).toEqual([true, 1]);
    },
  );
});

describe('a bullhead', () => {
  const bullhead = put('bullhead', 'bullhead', 4, 9.5);

  test('charges the suit on its own level, and not on a ledge', () => {
    const onLedge = [player(12, 5), put('grate', 'ledge', 12, 6, { flat: true })];
    expect(isHurt(watch(3, [player(12, 9.5), bullhead]))).toBe(true);
    expect(xOf(watch(3, [...onLedge, bullhead]), 'bullhead')).toBeLessThan(6);
  });

  test('breaks the rubble behind a suit that dodges', () => {
    const run = scene([player(12, 9.5), bullhead, put('rubble', 'rubble', 15, 9)]);
    while (xOf(run, 'bullhead') < 5.2 && run.world.tick < 3 * SECOND) hold(run, 1);
    hold(run, 2 * SECOND, { move: [0, -1] });
    expect(find(run, 'rubble')).toBeUndefined();
  });
});

test.each([
  ['ball', true],
  ['weight', false],
])('whether a bloat lifts a %s: %s', (type, lifts) => {
  const rope = put('rope', 'rope', 4, 6, { from: 'bloat', holds: 'load' });
  const run = watch(3, [put('bloat', 'bloat', 4, 6), put(type, 'load', 4, 9.7), rope]);
  expect(yOf(run, 'load') < 9).toBe(lifts);
});

describe('a stinger', () => {
  const things = [player(8, 9.5), put('stinger', 'stinger', 11, 8)];

  test('stings the suit', () => {
    expect(isHurt(watch(1.5, things))).toBe(true);
  });

  test('flees a fire rather than sting', () => {
    const run = watch(0.6, [...things, fire(9.5)]);
    expect([isHurt(run), gapBetween(run, 'stinger', 'fire') > 4.5]).toEqual([false, true]);
  });
});

describe('a gulper', () => {
  const gulper = put('gulper', 'gulper', 10, 6);

  test('eats stingers before glimmers', () => {
    const run = scene([
      gulper,
      put('stinger', 'stinger', 15, 6),
      put('glimmer', 'glimmer', 7, 6, { roams: 0 }),
    ]);
    const eaten = new Set<string>();
    hold(run, 2 * SECOND, {}, () => {
      for (const id of run.world.destroyed) eaten.add(id);
    });
    expect([...eaten][0]).toBe('stinger');
  });

  test('eats glimmers', () => {
    expect(find(watch(3, [gulper, put('glimmer', 'glimmer', 15, 6)]), 'glimmer')).toBeUndefined();
  });

  test('follows fruit, and leaves it uneaten', () => {
    expect(gapBetween(watch(4, [gulper, fruit(17)]), 'gulper', 'fruit')).toBeLessThan(2);
  });
});

describe('in the water', () => {
  const DEPTH = 6;
  const lamprey = put('lamprey', 'lamprey', 12, 8);

  test('a darter flees the suit', () => {
    expect(xOf(watch(2, [player(4, 8), put('darter', 'darter', 5.5, 8)], DEPTH), 'darter')).toBeGreaterThan(
      7,
    );
  });

  test('a darter eats fruit', () => {
    expect(find(watch(4, [put('darter', 'darter', 6, 7), fruit(10, 6)], DEPTH), 'fruit')).toBeUndefined();
  });

  test('a lamprey bites a suit that is in it, and not one above it', () => {
    const onLedge = [player(8, 2.5), put('grate', 'ledge', 8, 3.2, { flat: true })];
    expect(isHurt(watch(3, [player(6, 8), lamprey], DEPTH))).toBe(true);
    expect(yOf(watch(3, [...onLedge, { ...lamprey, roams: 0 }], DEPTH), 'lamprey')).toBeGreaterThan(7.5);
  });

  test('a lamprey prefers a darter to the suit, and then sleeps', () => {
    const cornered = put('darter', 'darter', 0.5, 9.5, { roams: 0 });
    const run = watch(6, [player(9, 9.5), put('lamprey', 'lamprey', 4, 9), cornered], DEPTH);
    expect([find(run, 'darter'), get(run, 'lamprey').asleep, isHurt(run)]).toEqual([undefined, true, false]);
  });
});

describe('a cinder', () => {
  const cinder = put('cinder', 'cinder', 4, 9.7);

  test('goes to wood, and burns it', () => {
    expect(find(watch(6, [cinder, put('thicket', 'thicket', 9, 9)]), 'thicket')).toBeUndefined();
  });

  test('is alight, except in water', () => {
    expect([0, 3].map((depth) => get(watch(2, [cinder], depth), 'cinder').burning)).toEqual([
      true,
      undefined,
    ]);
  });
});

test('the matriarch hunts the suit from afar', () => {
  expect(isHurt(watch(5, [player(5, 9.5), put('matriarch', 'matriarch', 17, 4)]))).toBe(true);
});
