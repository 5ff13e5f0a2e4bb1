import { expect, test } from 'vitest';
import { STEPS_PER_TICK } from '../../../src/game/exile/rules/minds/mind.ts';
import { cave, hall, hold, player, put } from '../../support/game.ts';

const turret = (x: number, y: number, more = {}) => put('turret', 'turret', x, y, { range: 10, ...more });
/** A ledge to stand on. */
const ledge = (x: number, y: number) => put('door', 'ledge', x, y + 0.65, { flat: true, length: 0.3 });

test.each([
  ['level', 22, 15],
  ['far below', 19, 23.5],
  ['straight below', 15, 24],
  ['far above', 11, 6.5],
  ['behind', 6, 15],
  ['close', 16.5, 15],
])('a shell turret hits a still target %s', (_, x, y) => {
  const { counts } = hold(cave(hall(30, 30), [player(x, y), ledge(x, y), turret(15, 15)]), 170);
  expect(counts).toMatchObject({ enemyShotsFired: expect.any(Number), hitsTaken: 1 });
});

test('it flattens its arc under a low roof', () => {
  expect(hold(cave(hall(30, 2), [player(5, 1.5), turret(14.5, 1.5)]), 150).counts.hitsTaken).toBe(1);
});

test('it leads a moving target', () => {
  const run = cave(hall(60, 12), [player(8, 11.5), turret(17, 5)]);
  expect(hold(run, 200, { move: [0.1, 0] }).counts.hitsTaken).toBeGreaterThan(0);
  expect(run.summary().player.at[0]).toBeGreaterThan(12);
});

test('it sees a head above cover, and nothing below it', () => {
  const shots = (height: number) => {
    const cover = put('door', 'cover', 6, 10 - height / 2, { length: height });
    return hold(cave(hall(30, 10), [player(5, 9.5), cover, turret(13, 9.5)]), 300).counts.enemyShotsFired;
  };
  expect(shots(0.7)).toBeGreaterThan(0);
  expect(shots(1)).toBe(0);
});

test.each(['shell', 'seeker'])('a %s turret never fires through rock or a closed door', (ammo) => {
  const shots = (map: string, ...things: object[]) =>
    hold(cave(map, [player(2, 1.5), turret(8, 1.5, { ammo }), ...things]), 600).counts.enemyShotsFired;
  expect(shots('.....#....\n.....#....')).toBe(0);
  expect(shots(hall(10, 2), put('door', 'door', 5, 1))).toBe(0);
  expect(shots(hall(10, 2), put('door', 'door', 5, 1, { open: true }))).toBeGreaterThanOrEqual(4);
});

test('it tracks from one and a half times its range, but fires only within it', () => {
  const watch = (x: number) => {
    const run = cave(hall(40, 10), [player(x, 9.5), turret(20, 9.5)]);
    const { enemyShotsFired } = hold(run, 300).counts;
    return [enemyShotsFired > 0, run.world.things[1].mind?.sawAt !== -Infinity];
  };
  expect([watch(10.5), watch(6), watch(4)]).toEqual([
    [true, true],
    [false, true],
    [false, false],
  ]);
});

test('it takes its steps in order', () => {
  const run = cave(hall(30, 10), [player(10, 9.5), turret(15, 9.5)]);
  const steps = ['list'];
  hold(run, 60, {}, () => steps.push(run.world.things[1].mind?.step ?? ''));
  expect([...new Set(steps)]).toEqual(['list', 'rank', 'lock', 'sight', 'fire', 'reload']);
});

test('200 turrets share a fixed budget, and each still fires within three seconds', () => {
  const turrets = Array.from({ length: 200 }, (_, index) => {
    const angle = (index * Math.PI) / 100;
    return put('turret', `t${index}`, 40 + 30 * Math.cos(angle), 40 + 30 * Math.sin(angle), { range: 32 });
  });
  const run = cave(hall(80, 80), [{ ...player(40, 40), toughness: 10_000 }, ...turrets], { gravity: 0 });
  const minds = run.world.things.flatMap((thing) => thing.mind ?? []);
  let before = minds.map((mind) => mind.step);
  const haveFired = new Set();
  hold(run, 180, {}, () => {
    const now = minds.map((mind) => mind.step);
    expect(now.filter((step, index) => step !== before[index]).length).toBeLessThanOrEqual(STEPS_PER_TICK);
    now.forEach((step, index) => step === 'reload' && haveFired.add(index));
    before = now;
  });
  expect(haveFired.size).toBe(200);
});
