import { expect, test } from 'vitest';
import { KINDS, THING_TYPES } from '../../../src/game/exile/rules/kinds/kinds.ts';
import { MAX_DEBRIS } from '../../../src/game/exile/rules/things/debris.ts';
import { AMMO } from '../../../src/game/exile/rules/weapons/ammo.ts';
import { scene, SECOND } from '../../support/cave.ts';
import { cave, find, get, hall, hold, player, put, tap } from '../../support/game.ts';

const piecesOf = (run: ReturnType<typeof scene>) =>
  run.summary().things.filter(({ type }) => ['splinter', 'chunk'].includes(type));

function wreck(run: ReturnType<typeof scene>, type: string) {
  for (const thing of run.world.things)
    if (thing.type === type) Object.assign(thing, { health: 0, hurtAt: run.world.tick });
  hold(run, 1);
}

test('a mine can harm every type of thing, but those that a game cannot go on without and those that are not matter', () => {
  const proof = THING_TYPES.filter(
    (type) => KINDS[type].health === Infinity || KINDS[type].armour >= AMMO.mine.blast.damage,
  );
  expect(proof.toSorted()).toEqual([
    'actor',
    'bell',
    'core',
    'crew',
    'exit',
    'find',
    'flag',
    'flood',
    'landmark',
    'log',
    'offer',
    'omen',
    'prop',
    'rack',
    'sigil',
    'tide',
    'tuppence',
    'veil',
    'vista',
    'waypoint',
    'wind',
  ]);
});

test.each(['crate', 'hive', 'plank'])('one rocket splinters a %s', (type) => {
  const run = scene([
    player(4, 9.5, 'rocket'),
    put(type, 'it', 10, type === 'plank' ? 9.2 : 9.45, type === 'plank' ? { size: [0.3, 1.4] } : {}),
  ]);
  hold(run, 30);
  tap(run, 'fire', { aim: [1, 0] });
  hold(run, 30);
  expect(find(run, 'it')).toBeUndefined();
  expect(piecesOf(run).length).toBeGreaterThan(1);
  expect(piecesOf(run).every(({ type: piece, angle }) => piece === 'splinter' && angle !== undefined)).toBe(
    true,
  );
});

test.each([
  ['grate', false, true],
  ['door', false, true],
  ['grate', true, false],
  ['door', true, false],
])('whether mines break a %s where sturdy is %s', (type, sturdy, breaks) => {
  const run = cave(
    hall(20, 2),
    [
      player(4, 1.5, 'mine'),
      put(type, 'it', 9, 1, { length: 2 }),
      put('rubble', 'stop', 9.7, 1, { toughness: 1000 }),
    ],
    { sturdy },
  );
  hold(run, 60 * SECOND, { aim: [1, -0.1], move: [0, 0], hold: ['fire'] }, () =>
    Object.assign(run.world.things[0], { x: 5.5, vx: 0 }),
  );
  expect(find(run, 'it') === undefined).toBe(breaks);
});

test('debris lands, but presses no plate and stops no explorer, and then is gone', () => {
  const run = scene([
    player(3, 9.5),
    put('rubble', 'heap', 8, 8, { size: [2, 2] }),
    put('plate', 'plate', 8, 9.93, { needs: 1 }),
  ]);
  const unhindered = scene([player(3, 9.5), put('plate', 'plate', 8, 9.93, { needs: 1 })]);
  wreck(run, 'rubble');
  hold(unhindered, 1);
  for (const each of [run, unhindered]) hold(each, 2 * SECOND);
  expect(piecesOf(run).map(({ type, at }) => [type, at[1] > 9.3])).toEqual(
    Array.from({ length: 12 }, () => ['chunk', true]),
  );
  expect(get(run, 'plate').on).toBe(false);
  expect(hold(run, 2 * SECOND, { move: [1, 0] }).player).toEqual(
    hold(unhindered, 2 * SECOND, { move: [1, 0] }).player,
  );
  hold(run, 4 * SECOND);
  expect(piecesOf(run)).toEqual([]);
});

test('debris is capped', () => {
  const run = scene(
    Array.from({ length: 40 }, (_, index) =>
      put('crate', `c${index}`, 2 + (index % 20), 3 + Math.floor(index / 20)),
    ),
  );
  wreck(run, 'crate');
  expect(piecesOf(run)).toHaveLength(MAX_DEBRIS);
});
