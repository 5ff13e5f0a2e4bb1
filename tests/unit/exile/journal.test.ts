import { describe, expect, test } from 'vitest';
import type { Point } from '../../../src/game/core/maths.ts';
import { currentPuzzle, currentRoom } from '../../../src/game/exile/rules/journal.ts';
import { newCampaign, routeBefore, worldAfter } from '../../../tools/campaign/trials.ts';
import { explorerIn } from '../../support/game.ts';

const { content: cave } = newCampaign();

function roomCalled(id: string) {
  const room = cave.puzzles.find((puzzle) => puzzle.id === id);
  if (!room) throw new Error(`There is no ${id}`);
  return room;
}

/** Where the explorer stands, with the route solved up to a room. */
const arriveAt = (at: Point, id: string) => worldAfter(cave, routeBefore(cave, roomCalled(id)), at);

describe('in the arena of the finale', () => {
  const { left, top } = roomCalled('freehold-landlord');
  // The way in, the far ledge, and the rooms of the second and the third stage.
  const places = [
    { x: left + 8, y: top + 2 },
    { x: left + 34, y: top + 16 },
    { x: left + 6, y: top + 27 },
    { x: left + 32, y: top + 24 },
  ];

  test.each([
    ['freehold-notice', 'First Notice'],
    ['freehold-demand', 'Final Demand'],
    ['freehold-lease', 'The Lease'],
  ])('%s gives its name and hints everywhere, in its turn', (id, name) => {
    for (const place of places) {
      const world = arriveAt(place, id);
      expect([
        currentRoom(world, explorerIn(world))?.name,
        currentPuzzle(world, explorerIn(world))?.id,
      ]).toEqual([name, id]);
    }
  });

  test('its own name is left once every stage is solved', () => {
    const world = arriveAt(places[3], 'freehold-landlord');
    expect([currentRoom(world, explorerIn(world))?.name, currentPuzzle(world, explorerIn(world))]).toEqual([
      'The Landlord',
      undefined,
    ]);
  });
});

test('a nameless room does not hide the name of one that it overlaps', () => {
  const { left, top } = roomCalled('freehold-darkroom');
  const place = { x: left + 5, y: top + 6 };
  expect(currentRoom(arriveAt(place, 'freehold-air'), place)?.name).toBe('The Darkroom');
});
