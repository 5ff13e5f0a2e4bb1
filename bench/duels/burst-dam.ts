/** 2,000 tiles of water behind a dam, which bursts at the start of each round. */
import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { createWorld } from '../../src/game/exile/rules/create.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import type { ExileWorld } from '../../src/game/exile/rules/world.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import type { Contender } from '../rounds.ts';

/** The length of a round. The water is still rushing at its end. */
export const BURST_TICKS = 300;
const LAKE = { width: 50, depth: 40 };
const VALLEY = { width: 60, depth: 50 };

/** The lake is on a step, so that its water falls as well as spreads. */
const MAP = Array.from(
  { length: VALLEY.depth },
  (_, row) =>
    (row < LAKE.depth ? '~'.repeat(LAKE.width) + '.' : '#'.repeat(LAKE.width + 1)) + '.'.repeat(VALLEY.width),
);

export function burstDam(content: ContentReader): Contender {
  const things = [
    { type: 'player', at: [LAKE.width + 5, 2], armour: 1000 },
    { type: 'dam', id: 'dam', at: [LAKE.width + 0.5, LAKE.depth / 2], size: [1, LAKE.depth] },
  ];
  const { world: first } = openTarget(
    { name: 'dam', text: JSON.stringify({ cave: 1, flows: true, map: MAP.join('\n'), things }) },
    DEFAULT_SETUP,
    content,
  );
  if (first.mode !== 'exile') throw new Error('That was not a cave');
  function burst(world: ExileWorld): ExileWorld {
    step(world, []);
    for (const thing of world.things) if (thing.id === 'dam') thing.health = 0;
    return world;
  }
  let world = burst(first);
  return {
    step: () => step(world, []),
    settle() {
      world.events.length = 0;
      if (world.tick <= BURST_TICKS) return;
      if (world.flow.stirred.length === 0) throw new Error('The water came to rest within the round');
      world = burst(createWorld(first.content, DEFAULT_SETUP));
    },
  };
}
