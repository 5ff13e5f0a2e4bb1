import { expect, test } from 'vitest';
import { stateOf } from '../../../src/game/core/mode.ts';
import { warp } from '../../../src/game/exile/rules/things/spawn.ts';
import { encode } from '../../../src/game/files/codec.ts';
import { encodeAhead, encodeInParts, joinParts } from '../../../src/game/runner/save/state-parts.ts';
import { cave, explorerIn, hall, hold, player, put } from '../../support/game.ts';

test('a state that is encoded in parts has the same bytes, also after a group has woken, moved and slept again', () => {
  const run = cave(hall(300, 8), [
    player(2, 7.5),
    put('crate', 'far', 200, 1),
    put('ball', 'further', 290, 1),
  ]);
  for (const x of [2, 199, 2]) {
    warp(run.world, explorerIn(run.world), { x, y: 7.5 });
    hold(run, 30);
    encodeAhead(run, 1);
    const parts = encodeInParts(run);
    expect(parts[1]?.length).toBeGreaterThan(0);
    expect(joinParts(parts)).toEqual(encode(stateOf(run.world)));
  }
});
