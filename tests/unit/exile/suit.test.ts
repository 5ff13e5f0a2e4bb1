import { expect, test } from 'vitest';
import { isHurt, scene, SECOND, watch } from '../../support/cave.ts';
import { hold, player, put } from '../../support/game.ts';

const wearing = (suit: string[], y = 9.5) => ({ ...player(5, y), suit });

test('there is no boost without the booster', () => {
  const reach = (suit: string[], held: string[]) =>
    hold(scene([wearing(suit, 5)]), SECOND, { move: [1, 0], hold: held }).player.at[0];
  expect(reach([], ['boost'])).toBe(reach([], []));
  expect(reach(['booster'], ['boost'])).toBeGreaterThan(reach(['booster'], []));
});

test('fins shed most of a current, and none of a wind', () => {
  const flow = put('wind', 'flow', 16, 5, { size: [32, 10], blows: [6, 0] });
  const drift = (suit: string[], waterRows: number) =>
    watch(0.8, [wearing(suit, 3), flow], waterRows).summary().player.at[0] - 5;
  expect(drift(['fins'], 10)).toBeLessThan(drift([], 10) / 3);
  expect(drift(['fins'], 0)).toBe(drift([], 0));
});

test('a furnace burns a suit with no liner', () => {
  const furnace = put('furnace', 'furnace', 5, 9, { size: [3, 2] });
  expect([[], ['liner']].map((suit) => isHurt(watch(0.3, [wearing(suit), furnace])))).toEqual([true, false]);
});

test('a part that is found is worn', () => {
  const run = scene([wearing([]), put('find', 'find', 7, 9.5, { gives: 'fins' })]);
  expect(hold(run, SECOND, { move: [1, 0] }).player.suit).toEqual(['fins']);
});
