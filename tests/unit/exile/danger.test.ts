import { describe, expect, test } from 'vitest';
import { setDifficulty } from '../../../src/game/exile/rules/explorer/mending.ts';
import { drainHealth } from '../../../src/game/exile/rules/things/damage.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { cave, explorerIn, find, hall, hold, open, player, put, tap } from '../../support/game.ts';

function damaged(difficulty, things = [], perilous = true) {
  const run = cave(hall(30, 4), [player(2, 3.5), ...things], { perilous });
  setDifficulty(run.world, difficulty);
  hold(run, 200);
  drainHealth(run.world, explorerIn(run.world), 60, 'fire');
  return run;
}

describe('in a perilous cave', () => {
  test.each([
    ['easy', 0.4, 1],
    ['normal', 0.4, 0.55],
    ['hard', 0.16, 0.25],
  ])('on %s a blow of 60 leaves %d of the suit, which mends by itself to %d', (difficulty, left, mended) => {
    const run = damaged(difficulty);
    expect([run.summary().player.health, hold(run, 1200).player.health]).toEqual([left, mended]);
  });

  test('a waypoint mends the suit fully, and a bell does not', () => {
    const beside = (type) => hold(damaged('normal', [put(type, 'post', 2.5, 3.5)]), 600).player.health;
    expect([beside('waypoint'), beside('bell')]).toEqual([1, 0.55]);
  });

  test('the fruit in hand can be eaten', () => {
    const run = damaged('normal', [put('fruit', 'pear', 2.6, 3.8)]);
    tap(run, 'grab');
    const { player: after } = tap(run, 'use');
    expect([after.health, after.carrying, find(run, 'pear')]).toEqual([0.9, null, undefined]);
  });

  test('a save keeps a difficulty that was changed in play', () => {
    expect(open({ name: 'save', text: writeSave(damaged('hard')) }).summary().difficulty).toBe('hard');
  });
});

test('any other cave is as gentle on Hard as on Easy', () => {
  const run = damaged('hard', [], false);
  expect([run.summary().player.health, hold(run, 1200).player.health]).toEqual([0.4, 1]);
});
