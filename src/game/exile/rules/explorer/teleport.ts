/** Marks, teleports and the rescue that stands in for death. */
import { toTicks } from '../../../core/time.ts';
import { wakeAround } from '../sleep.ts';
import { jump } from '../things/spawn.ts';
import type { Thing } from '../things/thing.ts';
import { announce, type ExileWorld, type Explorer, type Mark } from '../world.ts';
import { letGo } from './carrying.ts';

export const MARKS = 4;
/** The slot that means the start or the latest waypoint. */
export const HOME_SLOT: number = MARKS + 1;
/** How far from a blocked mark the suit will look for room. */
const ROOM_WITHIN = 3;
/** A mark where the explorer needs rescuing again this soon is a trap, and is forgotten. */
const TRAP_TIME = toTicks(8);
/** A failed suit drifts for this long first, so that the player sees what did it. */
const FAILING_TIME = toTicks(0.75);

export function remember(world: ExileWorld, player: Thing): void {
  const { marks } = world.explorer;
  marks.unshift({ x: player.x, y: player.y, madeAt: world.tick });
  marks.length = Math.min(marks.length, MARKS);
  announce(world, 'mark', player);
}

export function latestMark({ marks, home }: Explorer): Mark {
  return marks.length > 0 && marks[0].madeAt >= home.madeAt ? marks[0] : home;
}

function goTo(world: ExileWorld, player: Thing, mark: Mark): boolean {
  const { space } = world.scratch;
  wakeAround(world, mark);
  space.refill(world.things);
  // A door may have closed on the mark, or a boulder rolled over it.
  const room = space.findRoom(player, mark, ROOM_WITHIN, (thing) => thing.isSolid && thing !== player);
  if (!room) return false;
  announce(world, 'depart', player, 'player');
  jump(world, player, room);
  player.vx = 0;
  player.vy = 0;
  player.burning = 0;
  world.explorer.arrivedAt = world.tick;
  announce(world, 'arrive', player, 'player');
  return true;
}

/** `slot` counts from 1, and 0 is the latest mark. */
export function teleport(world: ExileWorld, player: Thing, slot: number): void {
  const { explorer } = world;
  const chosen = slot === HOME_SLOT ? explorer.home : explorer.marks.at(slot - 1);
  const mark = slot === 0 ? latestMark(explorer) : chosen;
  if (explorer.carrying !== 0) announce(world, 'refused', player, 'hands-full');
  else if (!mark || !goTo(world, player, mark)) announce(world, 'refused', player, 'no-room');
}

/**
 * At zero health the suit drops its load and takes the explorer to the latest mark. The world does not
 * reset.
 */
export function rescueIfNeeded(world: ExileWorld, player: Thing): void {
  if (player.health > 0 || world.tick - player.hurtAt < FAILING_TIME) return;
  const { explorer } = world;
  const isTrap = world.tick - explorer.rescuedAt < TRAP_TIME && latestMark(explorer) !== explorer.home;
  if (isTrap) explorer.marks.shift();
  letGo(world);
  [latestMark(explorer), ...explorer.marks, explorer.home].some((mark) => goTo(world, player, mark));
  player.health = player.fullHealth;
  player.frozen = 0;
  explorer.jets = 1;
  explorer.rescuedAt = world.tick;
  world.counts.rescues++;
  announce(world, 'rescue', player);
}
