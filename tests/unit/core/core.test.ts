import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Box, Grid } from '../../../src/game/core/grid.ts';
import { createRandom, nextRandom } from '../../../src/game/core/random.ts';
import { Precomputed } from '../../../src/game/core/steps.ts';
import { atan2, cos, sin } from '../../../src/game/core/trig.ts';
import { UnionFind } from '../../../src/game/core/union-find.ts';
import { clone, encode, hash } from '../../../src/game/files/codec.ts';
import { BoxIndex } from '../../../src/game/shooter/rules/bullets/box-index.ts';

const SEEDED = { seed: 1988 };
const real = (max: number) => fc.double({ min: -max, max: max, noNaN: true });

function foundIn(grid: Grid, box: Box) {
  const found: number[] = [];
  grid.query(box, found);
  return found;
}

test('the trigonometry agrees with the engine’s to ten places', () => {
  fc.assert(
    fc.property(real(1000), real(1000), (a, b) => {
      expect(sin(a)).toBeCloseTo(Math.sin(a), 10);
      expect(cos(a)).toBeCloseTo(Math.cos(a), 10);
      expect(atan2(a + 0, b + 0)).toBeCloseTo(Math.atan2(a + 0, b + 0), 10);
    }),
    SEEDED,
  );
});

test('random streams are even, repeatable and separate', () => {
  const draw = (seed: number, stream: 'world' | 'pilot') => {
    const random = createRandom(seed, stream);
    return Array.from({ length: 10_000 }, () => nextRandom(random));
  };
  expect(draw(1, 'world')).toEqual(draw(1, 'world'));
  expect(new Set([draw(1, 'world'), draw(2, 'world'), draw(1, 'pilot')].map(([first]) => first)).size).toBe(
    3,
  );
  expect(draw(1, 'world').filter((value) => value < 0.25).length / 10_000).toBeCloseTo(0.25, 1);
});

describe('the codec', () => {
  test('keeps what JSON loses', () => {
    const state = {
      zero: -0,
      never: -Infinity,
      pool: Float64Array.of(1.5, -0, 0, 0),
      bytes: Uint8Array.of(0, 7, 0),
      map: new Map([[3, ['é😀']]]),
    };
    expect(clone(state)).toEqual(state);
    expect(hash({ zero: -0 })).not.toBe(hash({ zero: 0 }));
  });

  test('gives back any plain data, with the same hash', () => {
    fc.assert(
      fc.property(fc.json(), (json) => {
        const value = JSON.parse(json);
        expect([clone(value), hash(clone(value))]).toEqual([value, hash(value)]);
      }),
      SEEDED,
    );
  });

  test.each([NaN, undefined, () => 1, new Set()])('refuses %s, which could not be restored', (value) => {
    expect(() => encode({ value })).toThrow();
  });
});

test('the grid finds every box that overlaps, once, however far out', () => {
  const box = fc
    .tuple(real(300), real(300), fc.nat(90), fc.nat(90))
    .map(([x, y, w, h]) => [x, y, x + w, y + h] as const);
  fc.assert(
    fc.property(fc.array(box), box, (boxes, asked) => {
      const grid = new Grid(8, 8);
      const boxOf = ([left, top, right, bottom]: readonly number[]) => ({ left, top, right, bottom });
      boxes.forEach((each, index) => grid.insert(index, boxOf(each)));
      const found = foundIn(grid, boxOf(asked));
      const overlapping = boxes.flatMap(([left, top, right, bottom], index) =>
        left <= asked[2] && asked[0] <= right && top <= asked[3] && asked[1] <= bottom ? [index] : [],
      );
      expect(found).toEqual(expect.arrayContaining(overlapping));
      expect(new Set(found).size).toBe(found.length);
    }),
    SEEDED,
  );
});

test('after boxes have moved and gone, the grid answers as one that was filled afresh', () => {
  const box = fc
    .tuple(real(60), real(60), fc.nat(20), fc.nat(20))
    .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }));
  const lives = fc.array(fc.tuple(box, fc.option(box, { freq: 3 })), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(lives, box, (boxes, asked) => {
      const [kept, fresh] = [new Grid(8, 8), new Grid(8, 8)];
      boxes.forEach(([first], item) => kept.insert(item, first));
      boxes.forEach(([, last], item) => (last ? kept.move(item, last) : kept.remove(item)));
      boxes.forEach(([, last], item) => last && fresh.insert(item, last));
      const [found, expected] = [kept, fresh].map((grid) => new Set(foundIn(grid, asked)));
      expect(found).toEqual(expected);
    }),
    SEEDED,
  );
});

test('a mark spreads through a cluster, whenever it is joined', () => {
  const clusters = new UnionFind();
  clusters.reset(6);
  clusters.mark(4);
  clusters.union(4, 2);
  clusters.union(1, 2);
  clusters.union(5, 3);
  const items = [0, 1, 2, 3, 4, 5];
  expect(items.map((item) => clusters.find(item))).toEqual([0, 1, 1, 3, 1, 3]);
  expect(items.filter((item) => clusters.isMarked(item))).toEqual([1, 2, 4]);
});

test('the box index finds every box that overlaps, highest first, and on the field none that is far off', () => {
  const box = fc
    .tuple(real(1200), real(1200), fc.nat(200), fc.nat(200))
    .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }));
  const index = new BoxIndex();
  fc.assert(
    fc.property(fc.array(box, { maxLength: 100, size: 'max' }), box, (boxes, asked) => {
      const within = (margin: number) =>
        boxes.flatMap(({ left, top, right, bottom }, item) =>
          Math.max(left - asked.right, asked.left - right, top - asked.bottom, asked.top - bottom) <= margin
            ? [item]
            : [],
        );
      index.clear(boxes.length);
      boxes.forEach((each, item) => index.add(item, each));
      index.finish();
      const count = index.query(asked);
      const found = index.found.slice(0, count);
      expect(found).toEqual(expect.arrayContaining(within(0)));
      const isOnField = Math.min(asked.left, asked.top) > 8 && Math.max(asked.right, asked.bottom) < 1000;
      expect(found).toEqual(
        within(isOnField ? 8 : Infinity)
          .toReversed()
          .filter((item) => found.includes(item)),
      );
    }),
    SEEDED,
  );
});

describe('a precomputed result', () => {
  test('goes on from the steps that were taken ahead, and takes each only once', () => {
    const taken: number[] = [];
    const result = new Precomputed(function* () {
      for (const step of [1, 2, 3]) {
        taken.push(step);
        yield;
      }
      return taken.length;
    });
    const ahead = result.steps();
    ahead.next();
    expect(taken).toEqual([1]);
    expect([result.value, result.value, ahead.next()]).toEqual([3, 3, { done: true, value: 3 }]);
  });

  test('gives its error to every caller', () => {
    const result = new Precomputed(function* () {
      yield;
      throw new Error('damaged');
    });
    expect(() => result.value).toThrow('damaged');
    expect(() => result.value).toThrow('damaged');
  });
});
