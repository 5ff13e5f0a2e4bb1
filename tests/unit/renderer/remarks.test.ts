import { expect, test } from 'vitest';
import { Remarks } from '../../../src/renderer/exile/hud/speech.ts';
import { cave, explorerIn, hall, hold, player, put } from '../../support/game.ts';

test.each([
  [0, 'Hold tight.'],
  [100, 'Walk on.'],
])('grabbing a mount whose trust is %i gets the remark %s', (trust, text) => {
  const things = [player(5, 9.5), put('tuppence', 'robot', 4, 9.5), put('strider', 'mount', 9, 8.3)];
  const run = cave(hall(20, 10), things, { remarks: { ride: ['Walk on.'], bolt: ['Hold tight.'] } });
  hold(run, 30);
  const explorer = explorerIn(run.world);
  const mount = run.world.things.find(({ id }) => id === 'mount');
  if (!mount?.creature) throw new Error('There is no mount');
  mount.creature.trust = trust;
  explorer.suit.carrying = mount.serial;
  const { x, y, serial } = explorer;
  expect(new Remarks().on({ type: 'grab', x, y, actor: serial }, run.world, explorer)?.text).toBe(text);
});
