import { describe, expect, test } from 'vitest';
import { centreOf, isInside } from '../../../src/game/core/area.ts';
import type { Point } from '../../../src/game/core/maths.ts';
import {
  currentPuzzle,
  currentRoom,
  mapMarkersOf,
  namedRoomsOf,
} from '../../../src/game/exile/rules/journal.ts';
import { markSeen } from '../../../src/game/exile/rules/exploring.ts';
import { markSolved } from '../../../src/game/exile/rules/puzzles.ts';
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
  const { left, top } = roomCalled('freehold-proprietor');
  const places = [
    { x: left + 8, y: top + 2 },
    { x: left + 34, y: top + 16 },
    { x: left + 6, y: top + 20 },
    { x: left + 32, y: top + 21 },
  ];

  test.each([
    ['freehold-proprietor-1', 'First Notice'],
    ['freehold-proprietor-2', 'Rising Damp'],
    ['freehold-proprietor-3', 'The Lease'],
  ])('%s gives its name and hints everywhere, in its turn', (id, name) => {
    for (const place of places) {
      const world = arriveAt(place, id);
      expect([
        currentRoom(world, explorerIn(world))?.name,
        currentPuzzle(world, explorerIn(world))?.id,
      ]).toEqual([name, id]);
    }
  });

  test('it has no hints once every stage is solved', () => {
    const world = arriveAt(places[3], 'freehold-proprietor');
    expect(currentPuzzle(world, explorerIn(world))).toBeUndefined();
  });
});

test('a nameless room does not hide the name of one that it overlaps', () => {
  const { left, top } = roomCalled('freehold-darkroom');
  const place = { x: left + 5, y: top + 6 };
  expect(currentRoom(arriveAt(place, 'freehold-air'), place)?.name).toBe('The Darkroom');
});

test('the map neither names a secret until it is solved, nor marks what is behind a veil', () => {
  const room = roomCalled('freehold-darkroom');
  const world = arriveAt(centreOf(room), 'freehold-air');
  for (const place of [centreOf(room), ...room.things]) markSeen(world, place);
  const names = () => namedRoomsOf(world).map(({ name }) => name);
  expect(names()).not.toContain('The Darkroom');
  expect(mapMarkersOf(world).filter((marker) => marker.kind === 'find' && isInside(room, marker))).toEqual(
    [],
  );
  markSolved(world, room);
  expect(names()).toContain('The Darkroom');
});
