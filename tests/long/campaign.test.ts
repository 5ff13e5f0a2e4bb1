import { describe, expect, test } from 'vitest';
import { PILOTS } from '../../src/game/core/mode.ts';
import { attempt, truePuzzles, worldBefore, yieldsToForce } from '../../tools/campaign/trials.ts';
import { open } from '../support/game.ts';

const { world } = open('exile');
if (world.mode !== 'exile') throw new Error('not a cave');
const cave = world.content;

describe.each(truePuzzles(cave))('$id', (room) => {
  test.each(PILOTS)('the %s solves it', (pilot) => {
    expect(attempt(worldBefore(cave, room), [room], pilot).isSolved).toBe(true);
  });

  test('flying at it and shooting does not', () => {
    expect(yieldsToForce(cave, room)).toBe(false);
  });
});

test('from a new game, the expert flies to the foot of the Hollows', () => {
  const route = cave.puzzles.filter(({ id, isSecret }) => !isSecret && /^(landing|hollows)-/.test(id ?? ''));
  expect(attempt(world, route, 'expert').isSolved).toBe(true);
});
