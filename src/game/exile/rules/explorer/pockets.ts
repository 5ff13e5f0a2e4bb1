/** Stowing small things, and taking them out. */
import { announceBy } from '../events.ts';
import { kindOf } from '../kinds/kinds.ts';
import { isTied } from '../things/joints.ts';
import { addThing, removeThing, warp } from '../things/spawn.ts';
import type { Explorer } from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';
import { loadOf, nearestLoad, releaseLoad, take, wrest, type Load } from './carrying.ts';

export const POCKETS = 4;

/** `pocket` is an index, or -1 if none is free. Returns whether the load was stowed. */
function stow(world: ExileWorld, explorer: Explorer, load: Load, pocket: number): boolean {
  if (kindOf(load).fits !== 'pocket' || isTied(world, load) || pocket < 0) {
    announceBy(world, explorer, { type: 'refused', reason: pocket < 0 ? 'pockets-full' : 'too-big' });
    return false;
  }
  wrest(world, load);
  explorer.suit.carrying = 0;
  removeThing(world, load);
  explorer.suit.pockets[pocket] = load;
  announceBy(world, explorer, { type: 'pocket' });
  return true;
}

/** The current load is swapped into the pocket, or released if it does not fit. */
function takeOut(world: ExileWorld, explorer: Explorer, pocket: number): void {
  const { pockets } = explorer.suit;
  const thing = pockets[pocket];
  if (!thing) return;
  pockets[pocket] = null;
  const load = loadOf(world, explorer);
  if (load && !(kindOf(load).fits === 'pocket' && stow(world, explorer, load, pocket)))
    releaseLoad(world, explorer);
  addThing(world, thing);
  // Anything that fits a pocket is smaller than the suit, so it always fits at the explorer's position.
  warp(world, thing, explorer);
  thing.vx = explorer.vx;
  thing.vy = explorer.vy;
  take(world, explorer, thing);
  announceBy(world, explorer, { type: 'pocket' });
}

/**
 * If pocket `slot` (counted from 1) is full, takes its item out. Otherwise stows the current load. With `slot` 0 and
 * no load, stows a small thing in reach or, failing that, takes out the last item.
 */
export function usePocket(world: ExileWorld, explorer: Explorer, slot: number): void {
  const { pockets } = explorer.suit;
  if (pockets[slot - 1]) return takeOut(world, explorer, slot - 1);
  const load = loadOf(world, explorer) ?? (slot === 0 ? nearestLoad(world, explorer, true) : undefined);
  if (load) stow(world, explorer, load, pockets.indexOf(null));
  else if (slot === 0) takeOut(world, explorer, pockets.findLastIndex(Boolean));
}
