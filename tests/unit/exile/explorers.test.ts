import { expect, test } from 'vitest';
import { NO_INPUT } from '../../../src/game/core/input.ts';
import { DEFAULT_SETUP } from '../../../src/game/core/mode.ts';
import { createWorld } from '../../../src/game/exile/rules/create.ts';
import { loadOf } from '../../../src/game/exile/rules/explorer/carrying.ts';
import { step } from '../../../src/game/exile/rules/step.ts';
import { ACTION, explorersOf } from '../../../src/game/exile/rules/world.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { cave, hall, player, put } from '../../support/game.ts';

/** A level has one player, so the second is a copy of its spec. */
function twoExplorers(things: object[]) {
  const { content } = cave(hall(40, 6), [player(3, 5.5), ...things]).world;
  const first = [...content.things.values()].find(({ type }) => type === 'player');
  const second = { ...first, id: 'second', x: 30 };
  return createWorld({ ...content, things: new Map([...content.things, ['second', second]]) }, DEFAULT_SETUP);
}

test('each explorer follows its own input, and its deeds name it', () => {
  const world = twoExplorers([put('crate', 'crate', 30.8, 5.6)]);
  const [first, second] = explorersOf(world);
  step(world, [
    { ...NO_INPUT, held: ACTION.fire },
    { ...NO_INPUT, held: ACTION.grab },
  ]);
  expect(world.events).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: 'shot', actor: first.serial }),
      expect.objectContaining({ type: 'grab', actor: second.serial }),
    ]),
  );
  expect([loadOf(world, first)?.id, loadOf(world, second)?.id]).toEqual([undefined, 'crate']);
});

test('a find is shared, and a turret shoots at the one that it sees', () => {
  const world = twoExplorers([
    put('find', 'gun', 30, 5.5, { gives: 'flame' }),
    put('turret', 'turret', 36, 5.6),
  ]);
  for (let tick = 0; tick < 240; tick++) step(world, []);
  expect(explorersOf(world).map(({ suit, hurtAt }) => [suit.weapons, hurtAt > 0])).toEqual([
    [['blaster', 'flame'], false],
    [['blaster', 'flame'], true],
  ]);
});

test('a pilot that is stuck says where, on which move and why', () => {
  const things = [player(2, 1.5), put('door', 'door', 6, 1, { armour: 300 }), put('exit', 'out', 10, 1.5)];
  const run = cave(hall(12, 2), things, { solution: [{ fly: [3, 1] }, { fly: [10, 1] }] });
  const pilot = run.pilot('expert');
  playOn(run, pilot, 3600);
  expect(pilot.setback()).toMatch(/^at \[\d\.\d, \d\.\d\] on tick \d+, on move 2 of .*: \w+/);
});
