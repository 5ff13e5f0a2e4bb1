import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/game/core/maths.ts';
import { isCreatureType } from '../../../src/game/exile/rules/kinds/kinds.ts';
import { chamberIds, chamberPath } from '../../../src/game/exile/worldgen/chambers.ts';
import { playOn, type Run } from '../../../src/game/runner/run.ts';
import { cave, content, find, fixture, get, hall, hold, open, player, put, tap } from '../../support/game.ts';

function outcomeOf(run: Run, seconds: number) {
  playOn(run, run.pilot('expert'), seconds * 60);
  return run.world.outcome;
}

test('the expert finds its own way through First door', () => {
  expect(outcomeOf(open(fixture('first-door.cave.yaml')), 20)).toBe('won');
});

describe.each(chamberIds(content))('the chamber %s', (id) => {
  const { name, text } = content(chamberPath(id));

  test('is won by its solution', () => {
    expect(outcomeOf(open({ name, text }), 40)).toBe('won');
  });

  test('is not won by flying at it with the blaster', () => {
    const unaided = text.replace(/^solution:.*/ms, '').replace(/weapons: \[.*?\]/, 'weapons: [blaster]');
    expect(outcomeOf(open({ name, text: unaided }), 20)).toBe('playing');
  });
});

test.each([1, 2, 3, 4, 5])('the Expedition of seed %i is a whole planet with a long route', (seed) => {
  const { world } = open('expedition', { seed });
  if (world.mode !== 'exile') throw new Error('not a cave');
  const { terrain, things, rooms, regions } = world.content;
  const specs = [...things.values()];
  const [start, exit] = ['player', 'exit'].flatMap((type) => specs.filter((spec) => spec.type === type));
  expect([terrain.width, terrain.height]).toEqual([2000, 2000]);
  expect(distance(start, exit)).toBeGreaterThan(600);
  expect(new Set(rooms.flatMap((room) => room.name ?? [])).size).toBe(15);
  expect(new Set(regions.map((region) => region.theme)).size).toBe(3);
  expect(
    specs.filter((spec) => spec.type === 'find' && ['cell', 'plating', 'relic'].includes(spec.gives)).length,
  ).toBeGreaterThan(6);
  expect(new Set(specs.map(({ type }) => type).filter(isCreatureType)).size).toBeGreaterThan(7);
  expect(world.things.length).toBeLessThan(specs.length / 4);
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
