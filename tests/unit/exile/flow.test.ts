import { describe, expect, test } from 'vitest';
import { thingById } from '../../../src/game/exile/rules/conditions.ts';
import { SECOND, waterIn, xOf, yOf } from '../../support/cave.ts';
import { cave, complaintAbout, get, hall, hold, player, put, tap } from '../../support/game.ts';

const flowing = (map: string, things: object[], more = {}) => cave(map, things, { flows: true, ...more });
type Scene = ReturnType<typeof flowing>;
const depthAt = (run: Scene, left: number) => waterIn(run.world, { left, top: 0, width: 1, height: 99 });
const eastOf = (run: Scene, left: number) => waterIn(run.world, { left, top: 0, width: 99, height: 99 });

/** Six tiles of water, four deep, at the left of a hall whose floor is at y 6. */
const TANK = `${hall(24, 2)}\n${hall(24, 4).replaceAll(/^.{6}/gm, '~~~~~~')}`;

function settle(run: Scene, seconds = 30) {
  hold(run, seconds * SECOND);
  expect(run.world.flow.stirred).toEqual([]);
}

describe('flowing water', () => {
  test('stays as it is drawn unless the cave asks for it', () => {
    const run = cave(TANK, [player(20, 5.5), put('crate', 'crate', 3, 2)]);
    hold(run, 5 * SECOND);
    expect(yOf(run, 'crate')).toBeCloseTo(2, 0);
  });

  test('falls, spreads to its level, and then sleeps', () => {
    const run = flowing(`${hall(24, 2).replaceAll(/^.{6}/gm, '~~~~~~')}\n${hall(24, 8)}`, [player(20, 9.5)]);
    settle(run);
    expect([depthAt(run, 0), depthAt(run, 23), waterIn(run.world)]).toEqual([
      expect.closeTo(0.5, 1),
      expect.closeTo(0.5, 1),
      12,
    ]);
  });

  test('finds its level through a U-bend', () => {
    const map = [
      '~~####..#..',
      '~~####..#..',
      '~~####..#..',
      '~~####..#..',
      '~~####..#..',
      '~~####..#..',
      '~~~~~~~~#..',
    ].join('\n');
    const run = flowing(map, [player(10, 6.5)]);
    settle(run, 10);
    expect([depthAt(run, 0), depthAt(run, 7)]).toEqual([expect.closeTo(4, 1), expect.closeTo(4, 1)]);
  });

  test('runs down slopes, and leaves only a film on them', () => {
    const map = ['~~~.......', '###\\......', '####\\.....', '#####\\....', '######....', '######....'].join(
      '\n',
    );
    const run = flowing(map, [player(9, 5.5)]);
    settle(run);
    expect(eastOf(run, 6)).toBeGreaterThan(2.55);
  });

  test('costs nothing as a level pool of any size', () => {
    const run = flowing(hall(300, 120, 100), [player(150, 10), put('crate', 'crate', 152, 10)]);
    settle(run, 3);
    expect(run.world.flow.chunks.size).toBe(0);
  });

  test.each([
    ['door', { length: 6 }, 6],
    ['door', { length: 6 }, 6.5],
    ['rubble', { size: [1, 6] }, 6.5],
    ['ice', { size: [1, 6] }, 6.5],
    ['dam', { size: [0.4, 6] }, 6.2],
  ])('is held by a %s %o at %d, until that is gone', (type, fields, x) => {
    const run = flowing(TANK, [player(20, 5.5), put(type, 'wall', x, 3, fields)]);
    settle(run, 2);
    expect(eastOf(run, 6)).toBe(0);
    run.world.things.find(({ id }) => id === 'wall').health = 0;
    settle(run);
    expect(depthAt(run, 23)).toBeCloseTo(1, 1);
  });

  test('passes a grate, and a door while that is open', () => {
    const things = [
      put('door', 'door', 6, 3, { length: 6 }),
      put('grate', 'grate', 9, 3, { length: 6 }),
      put('switch', 'switch', 23, 5.5, { opens: 'door' }),
    ];
    const run = flowing(TANK, [player(20, 5.5), ...things]);
    tap(run, 'fire', { aim: [1, 0] });
    hold(run, 4 * SECOND);
    expect(eastOf(run, 10)).toBeGreaterThan(8);
  });

  test('carries a body in its torrent, and puts out a fire', () => {
    const run = flowing(TANK, [
      player(23, 5.5),
      put('crate', 'crate', 8, 5.6),
      put('brazier', 'fire', 20, 5.65, { burning: true }),
    ]);
    hold(run, 3 * SECOND);
    expect(xOf(run, 'crate')).toBeGreaterThan(11);
    expect(get(run, 'fire').burning).toBeUndefined();
  });

  test('falls for ever from a spring to a drain, and turns a wheel on its way', () => {
    const wheel = [
      put('wheel', 'wheel', 9.4, 6, { diameter: 3 }),
      put('hinge', 'pin', 9.4, 6, { holds: 'wheel' }),
    ];
    const run = flowing(hall(14, 10), [
      player(2, 9.5),
      put('spout', 'spring', 10.5, 0.5),
      put('drain', 'drain', 12.5, 9.5, { rate: 4 }),
      ...wheel,
    ]);
    hold(run, 30 * SECOND);
    const before = waterIn(run.world);
    hold(run, 10 * SECOND);
    expect(Math.abs(waterIn(run.world) - before)).toBeLessThan(0.5);
    expect(thingById(run.world, 'wheel').turn.spin).toBeGreaterThan(2);
  });

  test('comes from a spring at its rate, even under water', () => {
    const run = flowing(hall(10, 10, 2), [player(2, 2), put('spout', 'spring', 5.5, 9.5, { rate: 3 })]);
    hold(run, 10 * SECOND);
    expect(waterIn(run.world)).toBe(50);
  });

  test('freezes to ice that can be stood on, and melts back to the same water', () => {
    const run = flowing(hall(12, 8, 3), [player(6.5, 2, 'frost', 'flame')]);
    const blocks = () => run.world.things.filter(({ type }) => type === 'ice').length;
    tap(run, 'fire', { aim: [0, 1] });
    hold(run, 2 * SECOND);
    expect([blocks(), run.summary().player.at[1] < 5, waterIn(run.world)]).toEqual([4, true, 36]);
    for (const aim of [
      [0, 1],
      [1, 0.3],
      [-1, 0.3],
      [0, 1],
    ])
      hold(run, 50, { aim, weapon: 'flame', hold: ['fire'] });
    settle(run, 3);
    expect([blocks() < 4, waterIn(run.world)]).toEqual([true, 36]);
  });

  test('is put back with its puzzle, and taken from where it had run to', () => {
    const things = [put('dam', 'dam', 6.5, 3, { size: [1, 6] }), put('waypoint', 'post', 9, 5.3)];
    const run = flowing(TANK, [player(9, 5.5)], {
      rooms: [{ id: 'tank', at: [0, 0], size: [11, 6], things, solved: { in: [0, 0, 1, 1] } }],
    });
    run.world.things.find(({ id }) => id === 'tank.dam').health = 0;
    settle(run);
    const [x] = run.summary().player.at;
    Object.assign(run.world.things[0], { x: 9 });
    expect([eastOf(run, 11) > 10, x > 9]).toEqual([true, true]);
    tap(run, 'use');
    settle(run, 2);
    expect([eastOf(run, 6), waterIn(run.world)]).toEqual([0, 24]);
  });
});

test.each([
  [{ things: [player(8, 8), put('spout', 'it', 3, 3)] }, 'give the cave "flows: true"'],
  [{ things: [player(8, 8)], flows: true, gravity: 0 }, 'water flows only downwards'],
])('a mistake is named: %#', (fields, cause) => {
  expect(complaintAbout(JSON.stringify({ cave: 1, map: hall(9, 9), ...fields }))).toContain(cause);
});
