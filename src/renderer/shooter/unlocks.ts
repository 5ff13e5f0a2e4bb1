/** The stages, and the spots in them, that the player has reached and so may practise. */
import type { Stage } from '../../game/shooter/rules/content.ts';
import { hasReached, spotsOf, START_SPOT, type Spot } from '../../game/shooter/rules/practice.ts';
import { stageOf, type ReadonlyWorld } from '../../game/shooter/rules/world.ts';
import type { Records } from '../../shared/records.ts';

/** The target name that starts a single stage. */
export function stageTarget(stage: number): string {
  return `shooter:${stage + 1}`;
}

function unlockOf(stage: number, { id }: Spot): string {
  return id === START_SPOT ? stageTarget(stage) : `${stageTarget(stage)}/${id}`;
}

/** `index` is the stage's index in the whole run. */
export function reachedSpots({ unlocks }: Records, stage: Stage, index: number): Spot[] {
  return spotsOf(stage).filter(
    (spot, place) => index + place === 0 || unlocks.includes(unlockOf(index, spot)),
  );
}

/** The unlock ids of the spots reached in the world's current stage. */
export function unlocksOf(world: ReadonlyWorld, builtIn: readonly Stage[]): string[] {
  const stage = stageOf(world);
  const index = builtIn.findIndex(({ id }) => id === stage.id);
  const spots = index < 0 ? [] : spotsOf(stage).filter((spot) => hasReached(world, spot));
  return spots.map((spot) => unlockOf(index, spot));
}
