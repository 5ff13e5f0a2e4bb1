import { expect, test } from 'vitest';
import { RouteSignal } from '../../../src/renderer/exile/signal.ts';
import { cave, explorerIn, player, put } from '../../support/game.ts';

test('the range of the signal is taken round a switchback, and a shut door adds nothing to it', () => {
  const [open, wall] = ['.'.repeat(20), `${'#'.repeat(18)}..`];
  const things = [player(0.5, 1.5), put('door', 'door', 9.5, 1), put('exit', 'out', 0.5, 3.5)];
  const { world } = cave([open, open, wall, open, open].join('\n'), things, { signal: true });
  const signal = new RouteSignal(world, explorerIn(world));
  signal.advance(0);
  expect(signal.range).toBeGreaterThan(35);
  expect(signal.range).toBeLessThan(42);
});
