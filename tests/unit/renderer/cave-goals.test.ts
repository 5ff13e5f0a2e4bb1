import { expect, test } from 'vitest';
import { regionAt, roomAt } from '../../../src/game/exile/rules/content.ts';
import { markSolved } from '../../../src/game/exile/rules/puzzles.ts';
import { goalPlacesOf } from '../../../src/renderer/exile/hud/goals.ts';
import { open } from '../../support/game.ts';

test('the map points to the next room of each goal, from the first puzzle to the last', () => {
  const { world } = open('exile');
  if (world.mode !== 'exile') throw new Error('not a cave');
  const { content } = world;
  expect(goalPlacesOf(world).map((place) => roomAt(content, place)?.name)).toEqual(['The Porch']);
  const regionsAfter = new Map<string | null, string[]>();
  const passedOver = [];
  for (const room of content.puzzles.filter(({ isSecret }) => !isSecret)) {
    const middle = { x: room.left + room.width / 2, y: room.top + room.height / 2 };
    if (!goalPlacesOf(world).some(({ x, y }) => x === middle.x && y === middle.y)) passedOver.push(room.id);
    markSolved(world, room);
    regionsAfter.set(
      room.id,
      goalPlacesOf(world).map((place) => regionAt(content, place).name),
    );
  }
  // These are the ways home after a rescue, which a teleport can replace.
  expect(passedOver).toEqual(['sump-exit', 'flues-exit', 'gloam-mere', 'gloam-exit']);
  expect(regionsAfter.get('hollows-exit')).toEqual(['The Sump', 'The Flues']);
});
