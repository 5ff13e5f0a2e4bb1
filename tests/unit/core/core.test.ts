import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Clusters } from '../../../src/game/core/clusters.ts';
import { clone, encode, hash } from '../../../src/game/core/codec.ts';
import { Grid } from '../../../src/game/core/grid.ts';
import { createRandom, nextRandom } from '../../../src/game/core/random.ts';
import { Stencil } from '../../../src/game/core/stencil.ts';
import { atan2, cos, sin } from '../../../src/game/core/trig.ts';

const SEEDED = { seed: 1988 };
const real = (most: number) => fc.double({ min: -most, max: most, noNaN: true });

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
    expect(() => encode({ value })).toThrow(TypeError);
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
      const count = grid.query(boxOf(asked));
      const found = Array.from(grid.found.subarray(0, count));
      const overlapping = boxes.flatMap(([left, top, right, bottom], index) =>
        left <= asked[2] && asked[0] <= right && top <= asked[3] && asked[1] <= bottom ? [index] : [],
      );
      expect(found).toEqual(expect.arrayContaining(overlapping));
      expect(new Set(found).size).toBe(count);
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
      const [found, expected] = [kept, fresh].map(
        (grid) => new Set(grid.found.subarray(0, grid.query(asked))),
      );
      expect(found).toEqual(expected);
    }),
    SEEDED,
  );
});

test('a mark spreads through a cluster, whenever it is joined', () => {
  const clusters = new Clusters();
  clusters.reset(6);
  clusters.mark(4);
  clusters.join(4, 2);
  clusters.join(1, 2);
  clusters.join(5, 3);
  const items = [0, 1, 2, 3, 4, 5];
  expect(items.map((item) => clusters.firstOf(item))).toEqual([0, 1, 1, 3, 1, 3]);
  expect(items.filter((item) => clusters.isMarked(item))).toEqual([1, 2, 4]);
});

test('the stencil finds every box at a point, highest first, and none that is far off', () => {
  const box = fc
    .tuple(real(300), real(300), fc.nat(200), fc.nat(200))
    .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }));
  const stencil = new Stencil(2);
  fc.assert(
    fc.property(fc.array(box, { maxLength: 100, size: 'max' }), real(300), real(300), (boxes, x, y) => {
      const within = (margin: number) =>
        boxes.flatMap(({ left, top, right, bottom }, index) =>
          Math.max(left - x, x - right, top - y, y - bottom) <= margin ? [index] : [],
        );
      stencil.clear(boxes.length);
      boxes.forEach((each, index) => stencil.stamp(index, each));
      const found = Array.from(stencil.found.subarray(0, stencil.itemsAt(x, y)));
      expect(found).toEqual(expect.arrayContaining(within(0)));
      expect(found).toEqual(
        within(10)
          .toReversed()
          .filter((index) => found.includes(index)),
      );
      expect(stencil.soleItemAt(x, y)).toBe(found.length === 1 ? found[0] : -1);
      expect(stencil.bitAt(x, y)).toBeGreaterThanOrEqual(Math.sign(within(0).length));
      expect(stencil.bitAt(x, y)).toBeLessThanOrEqual(within(4).length);
    }),
    SEEDED,
  );
});
