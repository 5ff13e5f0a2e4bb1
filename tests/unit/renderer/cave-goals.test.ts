import { expect, test } from 'vitest';
import { regionAt, roomAt } from '../../../src/game/exile/rules/content.ts';
import { activeGoals } from '../../../src/game/exile/rules/journal.ts';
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
  for (const room of content.routes.get('main')) {
    const middle = { x: room.left + room.width / 2, y: room.top + room.height / 2 };
    if (!goalPlacesOf(world).some(({ x, y }) => x === middle.x && y === middle.y)) passedOver.push(room.id);
    markSolved(world, room);
    regionsAfter.set(
      room.id,
      goalPlacesOf(world).map((place) => regionAt(content, place).name),
    );
  }
  // The crash comes by itself, and the rest are ways home, which a teleport can replace.
  expect(passedOver).toEqual(['landing-crash', 'sump-exit', 'flues-exit', 'gloam-mere', 'gloam-exit']);
  expect(regionsAfter.get('hollows-exit').slice(0, 3)).toEqual(['The Sump', 'The Flues', 'Rime Vault']);
});

test.each(['main', 'other'])(
  'after the Hollows, three or more problems stand open all along the %s route',
  (name) => {
    const { world } = open('exile');
    if (world.mode !== 'exile') throw new Error('not a cave');
    const route = world.content.routes.get(name);
    const indexOf = (id: string) => route.findIndex((room) => room.id === id);
    const thin = route.filter((room, index) => {
      markSolved(world, room);
      return (
        index >= indexOf('hollows-exit') &&
        index < indexOf('freehold-proprietor') &&
        activeGoals(world).length < 3
      );
    });
    expect(thin.map(({ id }) => id)).toEqual([]);
  },
);
