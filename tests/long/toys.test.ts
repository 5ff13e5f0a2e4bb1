import { expect, test } from 'vitest';
import { entranceOf } from '../../src/game/exile/pilot/route.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import { attempt, worldAfter } from '../../tools/campaign/trials.ts';
import { open } from '../support/game.ts';

const { content: ground } = open('proving-ground').world;
const toys = ground.puzzles.filter(({ solution }) => solution.length > 0);

test.each(toys)('$name waits for the player, and the pilot can work it', (room) => {
  const world = worldAfter(ground, [], entranceOf(room));
  for (let tick = 0; tick < 240; tick++) step(world, []);
  expect(world.solved).toEqual([]);
  expect(attempt(world, [room], 'expert')).toMatchObject({ isSolved: true });
});
