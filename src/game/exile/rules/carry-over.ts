import { startOf, type Reward } from './content.ts';
import { setPlayers, settle } from './create.ts';
import { giveReward } from './explorer/suit.ts';
import { MARK_RADIUS } from './explorer/teleport.ts';
import { onlyRock } from './physics/space.ts';
import { warp } from './things/spawn.ts';
import { explorersOf, type ExileWorld } from './world.ts';

/** For hot reload: each explorer keeps its position and gear, and everything else comes from the new world. */
export function carryExplorersOver(world: ExileWorld, old: ExileWorld): void {
  setPlayers(world, explorersOf(old).length);
  explorersOf(world).forEach((explorer, player) => {
    const before = explorersOf(old).at(player);
    if (!before) return;
    const spot = world.scratch.space.findFreeSpot(explorer, before, MARK_RADIUS, onlyRock);
    if (spot) warp(world, explorer, spot);
    const start = startOf(old.content);
    const given: readonly Reward[] = [...start.weapons, ...start.suit, ...start.perks];
    for (const reward of [...before.suit.weapons, ...before.suit.parts, ...before.suit.perks]) {
      if (!given.includes(reward)) giveReward(explorer, reward);
    }
    Object.assign(explorer.suit.aim, before.suit.aim);
  });
  world.events.length = 0;
  settle(world);
}
