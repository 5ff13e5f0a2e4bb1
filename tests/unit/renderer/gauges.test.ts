import { expect, test } from 'vitest';
import { Gauges } from '../../../src/renderer/exile/hud/gauges.ts';
import { cave, explorerIn, hall, hold, player } from '../../support/game.ts';

test('the goal shows at the start, a gauge while it is low, and then both go', () => {
  const run = cave(hall(20, 4), [player(3, 3.5)]);
  const gauges = new Gauges(run.world, explorerIn(run.world));
  const shownAfter = (ticks: number) =>
    hold(run, ticks, {}, () => gauges.update()) &&
    (['goal', 'suit', 'jets', 'weapon'] as const).filter((name) => gauges.matters(name));
  expect([shownAfter(1), shownAfter(600)]).toEqual([['goal'], []]);
  explorerIn(run.world).health -= 5;
  expect([shownAfter(1), shownAfter(1200)]).toEqual([['suit'], []]);
});
