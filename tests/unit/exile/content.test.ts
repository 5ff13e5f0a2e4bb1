import { expect, test } from 'vitest';
import { playOn, type Run } from '../../../src/game/runner/run.ts';
import { cave, find, fixture, get, hall, hold, open, player, put, tap } from '../../support/game.ts';

function outcomeOf(run: Run, seconds: number) {
  playOn(run, run.pilot('expert'), seconds * 60);
  return run.world.outcome;
}

test('the expert finds its own way through First door', () => {
  expect(outcomeOf(open(fixture('first-door.cave.yaml')), 20)).toBe('won');
});

test('a thing that returns is put back where it was', () => {
  const run = cave(hall(20, 5), [
    player(3, 4.5),
    put('crate', 'spare', 8, 4.6, { toughness: 0.1, returns: true }),
  ]);
  tap(run, 'fire');
  hold(run, 400);
  expect(find(run, 'spare')).toBeUndefined();
  hold(run, 120);
  expect(get(run, 'spare')).toMatchObject({ at: [8, expect.closeTo(4.645, 2)], health: 1 });
});

test('a falling boulder strikes the hardest blow that the suit can take, but flying into one does no harm', () => {
  const under = (...things: object[]) =>
    cave(hall(10, 14), [player(5, 13.5), put('boulder', 'rock', 5, 5), ...things]);
  expect(hold(under(), 90).player.health).toBeCloseTo(0.3, 2);
  expect(hold(under(put('rod', 'rod', 5, 1, { holds: 'rock' })), 120, { move: [0, -1] }).player.health).toBe(
    1,
  );
});

test('fire spreads both ways', () => {
  const thickets = [4, 5, 6].map((x) => put('thicket', `t${x}`, x, 3, { burning: x === 5 }));
  expect(hold(cave(hall(20, 4), [player(15, 3.5), ...thickets]), 300).things).toEqual([]);
});

test('the jets cannot press a plate down', () => {
  const run = cave(hall(10, 4), [player(5, 3.3), put('plate', 'plate', 5, 3.93, { needs: 100 })]);
  hold(run, 120, { move: [0, 1], hold: ['boost'] });
  expect(get(run, 'plate').on).toBe(false);
});
