/** An explorer whose suit has failed waits a few seconds for its partner, before the rescue. */
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { boxGap } from '../physics/shape.ts';
import { isFixture, type Explorer } from '../things/thing.ts';
import { ACTION, explorersOf, partnerOf, type ExileWorld } from '../world.ts';
import { awaitsRevival } from './teamwork.ts';
import { rescue } from './teleport.ts';

/** The delay between zero health and the rescue, so that the player sees the cause. */
const RESCUE_DELAY = toTicks(0.75);
/** How long it waits for a partner, and how long that must stay beside it. */
export const WAITS_FOR: number = toTicks(6);
export const TENDING_TIME: number = toTicks(0.7);
/** In tiles. */
const TENDING_REACH = 1.1;
const HEALTH_REVIVED = 0.5;

function isRescueDue(world: ExileWorld, explorer: Explorer): boolean {
  const { health, hurtAt, suit } = explorer;
  if (health > 0) return false;
  if (awaitsRevival(world, explorer))
    return (suit.pressed & ACTION.teleport) !== 0 || (suit.tended === 0 && world.tick - hurtAt >= WAITS_FOR);
  // Two who are both down are rescued together.
  return explorersOf(world).every((each) => each.health > 0 || world.tick - each.hurtAt >= RESCUE_DELAY);
}

function tend(world: ExileWorld, explorer: Explorer): void {
  const { suit } = explorer;
  const helper = awaitsRevival(world, explorer) ? partnerOf(world, explorer) : undefined;
  const isTended =
    helper &&
    boxGap(helper, explorer) < TENDING_REACH &&
    world.scratch.space.isClear(helper, explorer, isFixture);
  suit.tended = isTended ? suit.tended + 1 : 0;
  if (suit.tended < TENDING_TIME) return;
  explorer.health = HEALTH_REVIVED * explorer.fullHealth;
  explorer.burning = explorer.frozen = suit.tended = 0;
  suit.revivedAt = world.tick;
  announceBy(world, explorer, { type: 'revive' });
}

export function recoverTheFallen(world: ExileWorld): void {
  const explorers = explorersOf(world);
  if (explorers[0].health > 0 && explorers[explorers.length - 1].health > 0) return;
  for (const explorer of explorers) tend(world, explorer);
  for (const explorer of explorers.filter((each) => isRescueDue(world, each))) rescue(world, explorer);
}
