import { expect, test } from 'vitest';
import { markWheel } from '../../../src/renderer/exile/hud/wheel.ts';
import { cave, explorerIn, hall, player } from '../../support/game.ts';

test('a mark is offered by the name of its place, and the way to it', () => {
  const rooms = [{ name: 'The Larder', at: [20, 0], size: [20, 20] }];
  const { world } = cave(hall(40, 20), [player(10, 10)], { name: 'The Hall', rooms });
  explorerIn(world).suit.marks.push({ x: 30, y: 11, madeAt: 1 }, { x: 7, y: 6, madeAt: 0 });
  expect(markWheel(world, explorerIn(world))?.choices.slice(0, 3)).toMatchObject([
    { title: 'The Larder', detail: 'Mark 1: 40 m east' },
    { title: 'The Hall', detail: 'Mark 2: 10 m up and west' },
    { title: 'The Hall', detail: 'Waypoint: here' },
  ]);
});
