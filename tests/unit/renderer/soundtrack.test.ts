import { expect, test } from 'vitest';
import { markSolved } from '../../../src/game/exile/rules/puzzles.ts';
import { Soundtrack } from '../../../src/renderer/exile/sound/soundtrack.ts';
import { cave, hall, player, put } from '../../support/game.ts';

/** Two regions that meet at x = 50, and a fight from x = 70 to 80. */
function openHall() {
  const { world } = cave(hall(100, 10), [player(5, 9.5)], {
    size: [100, 12],
    regions: [
      { name: 'West', theme: 'surface', music: 'landing', at: [20, 5] },
      { name: 'East', theme: 'sump', music: 'depths', at: [80, 5] },
    ],
    rooms: [
      {
        id: 'fight',
        at: [70, 1],
        size: [10, 9],
        music: 'encounter',
        things: [put('switch', 'lever', 5, 5)],
        solved: { on: 'lever' },
      },
    ],
  });
  const soundtrack = new Soundtrack(world);
  const walk = (...places: number[]) => places.map((x) => soundtrack.follow({ x, y: 5 }));
  return { world, walk };
}

test('the music follows the region, and does not change while the player hovers at a border', () => {
  const { walk } = openHall();
  expect(walk(49, 51, 49, 54)).toEqual(['landing', 'landing', 'landing', 'landing']);
  expect(walk(56, 51, 49, 46)).toEqual(['depths', 'depths', 'depths', 'depths']);
  expect(walk(44)).toEqual(['landing']);
});

test('a room’s music starts at its edge, lasts a little way outside, and ends when it is solved', () => {
  const { world, walk } = openHall();
  expect(walk(69, 71, 69, 66)).toEqual(['depths', 'encounter', 'encounter', 'encounter']);
  expect(walk(64, 69, 75)).toEqual(['depths', 'depths', 'encounter']);
  markSolved(world, world.content.puzzles[0]);
  expect(walk(75)).toEqual(['depths']);
});
