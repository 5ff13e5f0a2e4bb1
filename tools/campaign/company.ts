/** Measures how much life is around the explorer. */
import type { ReadonlyExplorer } from '../../src/game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../src/game/exile/rules/world.ts';

/** In tiles: the least that a screen shows. */
const VIEW = { width: 23, height: 13 };
/** A swarm counts for no more than this. */
const MOST_OF_A_SPECIES = 3;

/** The creatures and machines in view. The companion is neither. */
export function companyOf({ things }: ReadonlyWorld, { x, y }: ReadonlyExplorer): number {
  const counts = new Map<string, number>();
  for (const thing of things) {
    const isInView = Math.abs(thing.x - x) <= VIEW.width / 2 && Math.abs(thing.y - y) <= VIEW.height / 2;
    if ((thing.creature ?? thing.boss) && isInView) counts.set(thing.type, (counts.get(thing.type) ?? 0) + 1);
  }
  return [...counts.values()].reduce((sum, count) => sum + Math.min(MOST_OF_A_SPECIES, count), 0);
}
