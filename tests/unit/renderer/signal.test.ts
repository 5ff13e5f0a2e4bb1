import { expect, test } from 'vitest';
import { EscapeSignal } from '../../../src/renderer/exile/escape-signal.ts';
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

test('once a cave quakes, a signal leads round the rock to the room that ends the quake', () => {
  const [open, wall] = ['.'.repeat(20), `${'#'.repeat(18)}..`];
  const rooms = [
    { id: 'start', at: [4, 0], size: [4, 2], solved: { in: [0, 0, 4, 2] } },
    { id: 'out', at: [0, 3], size: [3, 2], solved: { in: [0, 0, 3, 2] } },
  ];
  const quake = { after: 'start', until: 'out' };
  const { world } = cave([open, open, wall, open, open].join('\n'), [player(1.5, 1.5)], { rooms, quake });
  const signal = new EscapeSignal(world, explorerIn(world));
  signal.advance(0);
  expect([signal.direction, signal.reading]).toEqual([null, null]);
  world.solved.push('start');
  signal.advance(0);
  expect([Math.cos(signal.direction) > 0.9, signal.reading]).toEqual([true, 'Way out 5 m']);
});
