import { describe, expect, test } from 'vitest';
import { isHurt, scene, SECOND, watch, yOf } from '../../support/cave.ts';
import { cave, hall, get, hold, player, put, tap } from '../../support/game.ts';

/** From x 12 to 20, and from the floor up to y 4. */
const flood = (more = {}) => put('flood', 'flood', 16, 7, { size: [8, 6], seconds: 4, ...more });

describe('a flood', () => {
  test('fills from the bottom in its time, and drains again', () => {
    const run = scene([
      player(3, 9.5),
      put('switch', 'tap', 7, 9.5, { opens: 'flood' }),
      flood(),
      put('crate', 'raft', 16, 9.6),
    ]);
    const raftAfter = (seconds: number) => {
      hold(run, seconds * SECOND);
      return yOf(run, 'raft');
    };
    expect(raftAfter(1)).toBeGreaterThan(9.5);
    tap(run, 'fire');
    expect([raftAfter(2.2), raftAfter(5)]).toEqual([expect.closeTo(7, 0), expect.closeTo(4, 0)]);
    tap(run, 'fire');
    expect(raftAfter(6)).toBeGreaterThan(9.5);
  });

  test.each([
    [{}, false],
    [{ kg: 200 }, true],
  ])('whether it lifts a weight on a plank with %o is %s', (more, isLifted) => {
    const raft = put('plank', 'raft', 16, 9.7, { size: [4, 0.6], ...more });
    const run = watch(8, [flood({ on: true }), raft, put('weight', 'cargo', 16, 9.1)]);
    expect(yOf(run, 'cargo') < 5).toBe(isLifted);
  });

  test('that starts on is full, and wets nothing outside its box', () => {
    const fires = [16, 22].map((x) => put('crate', `at${x}`, x, 5, { burning: true }));
    const run = watch(0.5, [flood({ on: true }), ...fires]);
    expect(fires.map(({ id }) => get(run, id).burning)).toEqual([undefined, true]);
  });

  test.each([true, false])('whether a lamprey can hunt in one whose on is %s', (on) => {
    expect(isHurt(watch(3, [player(13, 9.5), flood({ on }), put('lamprey', 'lamprey', 18, 9.5)]))).toBe(on);
  });
});

test('a flood that comes after a puzzle stays dry until that is solved', () => {
  const rooms = [{ id: 'tap', at: [8, 0], size: [12, 6], solved: { in: [0, 0, 12, 6] } }];
  const lake = put('flood', 'flood', 10, 5, { size: [20, 2], on: true, seconds: 1, after: 'tap' });
  const run = cave(hall(20, 6), [player(2, 5.5), lake], { rooms });
  const levels = [{}, { move: [1, -0.3] }].map(
    (line) => (hold(run, 180, line), run.world.levels.get('flood')),
  );
  expect(levels).toEqual([0, 1]);
});
