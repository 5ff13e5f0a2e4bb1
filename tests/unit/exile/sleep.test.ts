import { expect, test } from 'vitest';
import { allThings } from '../../../src/game/exile/rules/sleep.ts';
import { clone } from '../../../src/game/files/codec.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { cave, find, get, hall, hold, open, player, put, tap } from '../../support/game.ts';

const long = (...things: object[]) => cave(hall(400, 12), [player(5, 11.5), ...things]);
const isAwake = (run: ReturnType<typeof long>, id: string) =>
  run.world.things.some((thing) => thing.id === id);

test('all within 32 tiles is awake, and what is far is listed only if it has an id', () => {
  const run = long(put('crate', 'near', 37, 2), put('crate', 'far', 200, 2), { type: 'crate', at: [210, 2] });
  expect(hold(run, 120).things).toMatchObject([
    { id: 'near', at: [37, expect.closeTo(11.645, 2)] },
    { id: 'far', at: [200, 2] },
  ]);
});

test('a swinging load comes back exactly as it was left, also across a save', () => {
  const run = long(put('crate', 'bob', 10, 1), put('rope', 'rope', 7, 1, { holds: 'bob' }));
  const bob = () => clone(allThings(run.world).find((thing) => thing.id === 'bob'));
  while (isAwake(run, 'bob')) hold(run, 1, { move: [1, 0] });
  const left = bob();
  hold(run, 300, { move: [1, 0] });
  expect(bob()).toEqual(left);
  expect(Math.abs(left?.vx ?? 0) + Math.abs(left?.vy ?? 0)).toBeGreaterThan(0.1);

  const restored = open({ name: 'save', text: writeSave(run) });
  expect(tap(restored, 'teleport')).toEqual(tap(run, 'teleport'));
  expect(hold(restored, 100)).toEqual(hold(run, 100));
  expect(isAwake(run, 'bob')).toBe(true);
});

test('things that are joined or stacked across the edge stay awake together', () => {
  const run = long(
    put('crate', 'bob', 70, 3),
    put('rope', 'rope', 62, 1, { holds: 'bob' }),
    put('crate', 'under', 64.2, 11.645),
    put('crate', 'over', 64.6, 10.94),
    put('crate', 'alone', 67, 11.645),
  );
  hold(run, 1);
  expect(['bob', 'rope', 'under', 'over', 'alone'].map((id) => isAwake(run, id))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});

test('a thing that flies out of the waking world still meets the door that sleeps there', () => {
  const run = long(
    put('key', 'key', 50, 6, { velocity: [2000, 0] }),
    put('door', 'door', 72, 6, { length: 12 }),
  );
  hold(run, 30);
  expect(get(run, 'key').at[0]).toBeLessThan(72);
  expect(find(run, 'door')).toBeDefined();
});
