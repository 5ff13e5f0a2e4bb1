import { describe, expect, test } from 'vitest';
import { cave, find, get, hall, hold, player, put } from '../../support/game.ts';

const bystander = player(0.5, 19.5);

describe('bodies', () => {
  test('a crate falls by the cave’s gravity', () => {
    const run = cave(hall(10, 20), [bystander, put('crate', 'crate', 5, 2)], { gravity: 8 });
    hold(run, 60);
    expect(get(run, 'crate').velocity[1]).toBeCloseTo(8, 0);
    expect(get(run, 'crate').at[1]).toBeCloseTo(6, 1);
  });

  test('a crate survives a fall of six tiles unhurt and comes to rest on the floor', () => {
    const run = cave(hall(10, 20), [bystander, put('crate', 'crate', 5, 13)]);
    hold(run, 240);
    expect(get(run, 'crate')).toMatchObject({ health: 1, velocity: [0, 0] });
    expect(get(run, 'crate').at[1]).toBeCloseTo(19.645, 2);
  });

  test('friction stops a sliding crate where it should, with no snag on the seams', () => {
    const run = cave(hall(30, 20), [bystander, put('crate', 'crate', 3, 19.645, { velocity: [9, 0] })]);
    hold(run, 180);
    // v² / 2μg
    expect(get(run, 'crate').at[0] - 3).toBeCloseTo(81 / 12, 0);
  });

  test.each([
    ['\\', 1],
    ['/', -1],
  ])('a crate slides down a long %s slope', (slope, way) => {
    const rows = Array.from({ length: 8 }, (_, row) => '#'.repeat(row) + slope + '.'.repeat(15 - row));
    const map = ['.'.repeat(16), ...rows].map((row) => (way > 0 ? row : row.split('').toReversed().join('')));
    const run = cave(map.join('\n'), [player(8 + way * 7.5, 8.5), put('crate', 'crate', 8 - way * 7, 0.6)]);
    hold(run, 300);
    expect(get(run, 'crate').at[1]).toBeCloseTo(8.645, 2);
  });

  test('a collision keeps momentum between unequal masses', () => {
    const things = [
      bystander,
      put('weight', 'heavy', 3, 5, { velocity: [4, 0] }),
      put('crate', 'light', 6, 5),
    ];
    const run = cave(hall(30, 20), things, { gravity: 0 });
    hold(run, 60);
    const momentum = 130 * get(run, 'heavy').velocity[0] + 40 * get(run, 'light').velocity[0];
    expect(momentum / (130 * 4)).toBeCloseTo(0.99, 2);
    expect(get(run, 'light').velocity[0]).toBeGreaterThan(3);
  });

  test('a ball bounces, lower each time', () => {
    const run = cave(hall(10, 20), [bystander, put('ball', 'ball', 5, 14)]);
    hold(run, 70);
    let highest = 20;
    hold(run, 60, {}, () => (highest = Math.min(highest, get(run, 'ball').at[1])));
    expect(highest).toBeGreaterThan(16);
    expect(highest).toBeLessThan(17.5);
  });

  test('twelve stacked crates stand for a minute', () => {
    const crates = Array.from({ length: 12 }, (_, level) =>
      put('crate', `c${level}`, 5, 19.6 - level * 0.75),
    );
    const run = cave(hall(10, 20), [bystander, ...crates]);
    hold(run, 3600);
    crates.forEach(({ id }, level) => {
      expect(get(run, id).at[0]).toBeCloseTo(5, 3);
      expect(get(run, id).at[1]).toBeCloseTo(19.645 - level * 0.705, 1);
      expect(Math.abs(get(run, id).velocity[1])).toBeLessThan(0.01);
    });
  });

  test('a boulder rests on a thing a hundredth of its mass', () => {
    const run = cave(hall(10, 20), [
      bystander,
      put('key', 'key', 5, 19.8),
      put('boulder', 'boulder', 5, 18.9),
    ]);
    hold(run, 600);
    expect(get(run, 'boulder').at[1]).toBeCloseTo(18.99, 1);
  });
});

describe('water and wind', () => {
  test('a crate floats half under, and a weight sinks', () => {
    const run = cave(hall(10, 20, 8), [
      bystander,
      put('crate', 'crate', 3, 18),
      put('weight', 'weight', 7, 10),
    ]);
    hold(run, 900);
    expect(get(run, 'crate').at[1]).toBeCloseTo(12, 1);
    expect(get(run, 'weight').at[1]).toBeGreaterThan(19.7);
  });

  test('an updraught lifts a crate and not a weight', () => {
    const wind = put('wind', 'wind', 5, 14, { size: [6, 12], blows: [0, -7] });
    const run = cave(hall(10, 20), [
      bystander,
      wind,
      put('crate', 'crate', 4, 19.6),
      put('weight', 'weight', 6, 19.7),
    ]);
    hold(run, 300);
    expect(get(run, 'crate').at[1]).toBeLessThan(10);
    expect(get(run, 'weight').at[1]).toBeGreaterThan(19.7);
  });

  test('a current carries what floats in it', () => {
    const current = put('wind', 'current', 10, 16, { size: [18, 8.5], blows: [3, 0] });
    const run = cave(hall(20, 20, 8), [bystander, current, put('crate', 'crate', 3, 12)]);
    hold(run, 240);
    expect(get(run, 'crate').at[0]).toBeGreaterThan(8);
  });
});

describe('joints', () => {
  const swing = (type: string, more = {}) =>
    cave(hall(20, 20), [
      bystander,
      put('crate', 'bob', 14, 5),
      put(type, 'joint', 10, 5, { holds: 'bob', ...more }),
    ]);
  const reach = (run: ReturnType<typeof swing>) =>
    Math.hypot(get(run, 'bob').at[0] - 10, get(run, 'bob').at[1] - 5);

  test('a rope swings its load nearly as high on the far side, and does not stretch', () => {
    const run = swing('rope');
    let leftmost = 14;
    hold(run, 170, {}, () => {
      expect(reach(run)).toBeLessThan(4.02);
      leftmost = Math.min(leftmost, get(run, 'bob').at[0]);
      expect(get(run, 'bob').at[1]).toBeGreaterThanOrEqual(5);
    });
    expect(leftmost).toBeLessThan(6.1);
  });

  test('a rope goes slack and a rod does not', () => {
    const above = (type: string) =>
      cave(hall(20, 20), [
        bystander,
        put('crate', 'bob', 10.01, 1),
        put(type, 'joint', 10, 5, { holds: 'bob' }),
      ]);
    const [rope, rod] = [above('rope'), above('rod')];
    hold(rope, 40);
    hold(rod, 40);
    expect(reach(rope)).toBeLessThan(2);
    expect(reach(rod)).toBeCloseTo(4, 2);
  });

  test('a spring sags by its load', () => {
    const run = swing('spring', { stiffness: 400, length: 3 });
    hold(run, 6000);
    expect(reach(run)).toBeCloseTo(4, 0);
  });

  test('a blaster cuts a rope, but a chain takes a rocket', () => {
    const hang = (type: string, weapon: string) => {
      const things = [
        player(4, 6, weapon),
        put('crate', 'bob', 10, 9),
        put(type, 'joint', 10, 1, { holds: 'bob' }),
      ];
      const run = cave(hall(20, 20), things);
      hold(run, 1, { aim: [1, 0], hold: ['fire'] });
      hold(run, 120);
      return find(run, 'joint') !== undefined;
    };
    expect([hang('rope', 'blaster'), hang('chain', 'blaster'), hang('chain', 'rocket')]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('a bridge of planks bears the explorer', () => {
    const planks = [0, 1, 2, 3].map((index) => put('plank', `p${index}`, 7.6 + index * 1.6, 10));
    const ropes = [
      put('rope', 'left', 6, 9.5, { holds: 'p0' }),
      put('rope', 'right', 14, 9.5, { holds: 'p3' }),
      ...[1, 2, 3].map((index) =>
        put('rope', `r${index}`, 10, 10, { from: `p${index - 1}`, holds: `p${index}` }),
      ),
    ];
    const run = cave(hall(20, 20), [player(9.2, 9), ...planks, ...ropes]);
    const { player: explorer } = hold(run, 600);
    expect(explorer.at[1]).toBeLessThan(11);
    expect(Math.abs(explorer.velocity[1])).toBeLessThan(0.2);
  });

  test('a driven slider lifts a boulder when it is switched on', () => {
    const run = cave(hall(20, 20), [
      player(2, 19.5),
      put('switch', 'lever', 5, 19.5, { opens: 'track' }),
      put('platform', 'lift', 10, 19.5),
      put('boulder', 'boulder', 10, 18.5),
      put('slider', 'track', 10, 19.5, { holds: 'lift', to: [10, 8], speed: 3 }),
    ]);
    hold(run, 60);
    expect(get(run, 'lift').at[1]).toBeCloseTo(19.5, 1);
    hold(run, 1, { hold: ['fire'] });
    hold(run, 360);
    expect(get(run, 'lift').at).toEqual([expect.closeTo(10, 2), expect.closeTo(8, 1)]);
    expect(get(run, 'boulder').at[1]).toBeCloseTo(7.1, 1);
  });
});

describe.each([30, 150, 777, 2000])('at %i tiles/s', (speed) => {
  const wall = Array.from({ length: 20 }, () => `${'.'.repeat(15)}#${'.'.repeat(14)}`).join('\n');
  const missiles = [
    put('shot', 'missile', 3.3, 10, { velocity: [speed, 0] }),
    put('crate', 'missile', 3.3, 10, { velocity: [speed, 0] }),
    put('key', 'missile', 3.3, 10, { velocity: [speed, 0] }),
  ];
  const obstacles: [string, string, object[]][] = [
    ['a one-tile wall', wall, []],
    ['a door', hall(30, 20), [put('door', 'door', 15.5, 10)]],
    ['a body', hall(30, 20), [put('boulder', 'boulder', 15.5, 10)]],
  ];

  test.each(
    obstacles.flatMap((obstacle) => missiles.map((missile) => [missile.type, ...obstacle, missile] as const)),
  )('a %s does not pass %s', (_type, _name, map, things, missile) => {
    const run = cave(map, [bystander, missile, ...things], { gravity: 0 });
    hold(run, 40, {}, () => {
      const barrier = find(run, 'boulder')?.at[0] ?? 15.5;
      expect(find(run, 'missile')?.at[0] ?? 0).toBeLessThan(barrier);
    });
    expect(find(run, 'missile')?.velocity[0] ?? 0).toBeLessThan(speed / 2);
  });
});
