/** Marks, teleports, and the rescue (respawn) that replaces death. */

import type { Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { noteFailure } from '../expedition/expedition.ts';
import { wakeAround } from '../sleep.ts';
import { warp } from '../things/spawn.ts';
import type { Explorer, ReadonlyExplorer } from '../things/thing.ts';
import { explorersOf, partnerOf, type ExileWorld } from '../world.ts';
import { releaseLoad } from './carrying.ts';
import { spotBeside } from './partner.ts';
import type { Mark } from './suit.ts';

export const MARKS = 4;
/** The slot that means the start or the last waypoint. */
export const HOME_SLOT: number = MARKS + 1;
export const PARTNER_SLOT: number = MARKS + 2;
/** In tiles: the search radius for a free spot around a blocked mark. */
export const MARK_RADIUS = 3;
/** If a second rescue is needed within this time, the latest mark is treated as a trap and deleted. */
const TRAP_TIME = toTicks(8);

export function remember(world: ExileWorld, explorer: Explorer): void {
  const { marks } = explorer.suit;
  marks.unshift({ x: explorer.x, y: explorer.y, madeAt: world.tick });
  marks.length = Math.min(marks.length, MARKS);
  announceBy(world, explorer, { type: 'mark' });
}

export function latestMark({ suit: { marks, home } }: ReadonlyExplorer): Readonly<Mark> {
  return marks.length > 0 && marks[0].madeAt >= home.madeAt ? marks[0] : home;
}

/** Returns whether a free spot was found. */
function goTo(world: ExileWorld, explorer: Explorer, mark: Point): boolean {
  const { space } = world.scratch;
  wakeAround(world, explorer, mark);
  space.update(world.things);
  // A door may have closed on the mark, or a boulder rolled over it.
  const spot = space.findFreeSpot(
    explorer,
    mark,
    MARK_RADIUS,
    (thing) => thing.isSolid && thing !== explorer,
  );
  if (spot) arriveAt(world, explorer, spot);
  return spot !== null;
}

function arriveAt(world: ExileWorld, explorer: Explorer, spot: Point): void {
  announceBy(world, explorer, { type: 'depart' });
  warp(world, explorer, spot);
  explorer.vx = explorer.vy = explorer.burning = 0;
  explorer.suit.arrivedAt = world.tick;
  announceBy(world, explorer, { type: 'arrive' });
}

/** It drops its load. */
export function goToPartner(world: ExileWorld, explorer: Explorer): void {
  const partner = partnerOf(world, explorer);
  if (!partner) return;
  releaseLoad(world, explorer);
  arriveAt(world, explorer, spotBeside(world, partner, explorer));
}

/** `slot` counts from 1, and 0 is the latest mark. */
export function teleport(world: ExileWorld, explorer: Explorer, slot: number): void {
  const { suit } = explorer;
  if (slot === PARTNER_SLOT && suit.carrying === 0) return goToPartner(world, explorer);
  const chosen = slot === HOME_SLOT ? suit.home : suit.marks.at(slot - 1);
  const mark = slot === 0 ? latestMark(explorer) : chosen;
  if (suit.carrying === 0 && mark && goTo(world, explorer, mark)) return;
  announceBy(world, explorer, { type: 'refused', reason: suit.carrying === 0 ? 'no-room' : 'hands-full' });
}

/** At zero health the suit drops its load and takes the explorer to the latest mark. The world is not reset. */
export function rescue(world: ExileWorld, explorer: Explorer): void {
  const { suit } = explorer;
  noteFailure(world, explorer);
  if (world.outcome === 'lost') return;
  if (world.tick - suit.rescuedAt < TRAP_TIME && latestMark(explorer) !== suit.home) suit.marks.shift();
  releaseLoad(world, explorer);
  [latestMark(explorer), ...suit.marks, suit.home].some((mark) => goTo(world, explorer, mark));
  explorer.health = explorer.fullHealth;
  explorer.frozen = suit.tended = 0;
  suit.jets = 1;
  suit.rescuedAt = world.tick;
  world.counts.rescues++;
  announceBy(world, explorer, { type: 'rescue' });
}

/** Resumes play after a win, from the last waypoint. */
export function resumeAfterWin(world: ExileWorld): void {
  world.outcome = 'playing';
  for (const explorer of explorersOf(world)) {
    releaseLoad(world, explorer);
    goTo(world, explorer, explorer.suit.home);
  }
}
