import type { Reward } from './content.ts';
import { settle } from './create.ts';
import { giveReward } from './explorer/suit.ts';
import { MARK_RADIUS } from './explorer/teleport.ts';
import { onlyRock } from './physics/space.ts';
import { warp } from './things/spawn.ts';
import { explorersOf, specOf, type ExileWorld } from './world.ts';

/** For hot reload: each explorer keeps its position and gear, and everything else comes from the new world. */
export function carryExplorersOver(world: ExileWorld, old: ExileWorld): void {
  explorersOf(world).forEach((explorer, player) => {
    const before = explorersOf(old)[player];
    const spot = world.scratch.space.findFreeSpot(explorer, before, MARK_RADIUS, onlyRock);
    if (spot) warp(world, explorer, spot);
    const start = specOf(old, before, 'player');
    const given: readonly Reward[] = [...start.weapons, ...start.suit];
    for (const reward of [...before.suit.weapons, ...before.suit.parts]) {
      if (!given.includes(reward)) giveReward(explorer, reward);
    }
    Object.assign(explorer.suit.aim, before.suit.aim);
  });
  world.events.length = 0;
  settle(world);
}
