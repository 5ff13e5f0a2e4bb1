import { expect, test } from 'vitest';
import { routeCable } from '../../../src/renderer/exile/things/cable-route.ts';
import { cave, player } from '../../support/game.ts';

const MAP = [
  '################',
  '#..............#',
  '#..............#',
  '#......##......#',
  '#......##......#',
  '################',
  '################',
];

test('a cable is pinned to the face of the rock, all the way between its ends', () => {
  const { terrain } = cave(MAP.join('\n'), [player(2, 4.5)]).world.content;
  const [from, to] = [
    { x: 2, y: 4.9 },
    { x: 13, y: 4.9 },
  ];
  const [first, ...rest] = routeCable(terrain, from, to);
  expect([first, rest.pop()]).toEqual([from, to]);
  expect(rest.length).toBeGreaterThan(5);
  expect(rest.filter(({ x, y }) => !terrain.isRockAt(x, y) || y > 5.5)).toEqual([]);
});
