/** What the explorer knows, for the map and the journal. Nothing here changes the world. */
import { grow, isInside } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import type { Room, ThingSpec } from './content.ts';
import { hasSeen } from './exploring.ts';
import { isSolved } from './puzzles.ts';
import { isOn } from './wiring.ts';
import { playerOf, type ExileWorld } from './world.ts';

/** In tiles. A player who is stuck has often backed out of the room. */
const NEAR_A_PUZZLE = 8;

export interface Sighting extends Point {
  readonly kind: 'lock' | 'find' | 'waypoint' | 'exit';
}

const SIGHTED_AS: Partial<Record<ThingSpec['type'], Sighting['kind']>> = {
  door: 'lock',
  rubble: 'lock',
  thicket: 'lock',
  ice: 'lock',
  find: 'find',
  crew: 'find',
  waypoint: 'waypoint',
  exit: 'exit',
};

function isThere(world: ExileWorld, { id, type, after }: ThingSpec): boolean {
  if (world.destroyed.includes(id) || (after !== null && !isSolved(world, after))) return false;
  return type !== 'door' || !isOn(world, id);
}

/** What has been seen, and is still worth coming back to. */
export function sightingsOf(world: ExileWorld): Sighting[] {
  return [...world.content.things.values()].flatMap((spec) => {
    const kind = SIGHTED_AS[spec.type];
    return kind && hasSeen(world, spec) && isThere(world, spec) ? [{ kind, x: spec.x, y: spec.y }] : [];
  });
}

/** Those that have been seen, each at the middle of its top edge. */
export function namedRoomsOf(world: ExileWorld): (Point & { name: string; isSolved: boolean })[] {
  return world.content.puzzles.flatMap(({ id, name, left, top, width, height }) => {
    const x = left + width / 2;
    return name !== null && hasSeen(world, { x, y: top + height / 2 })
      ? [{ x, y: top, name, isSolved: isSolved(world, id) }]
      : [];
  });
}

export function goalsOf(world: ExileWorld): string[] {
  const { goal, goals } = world.content;
  const standing = goals.filter(
    ({ after, until }) => after.every((id) => isSolved(world, id)) && !isSolved(world, until),
  );
  return [...(goal === null ? [] : [goal]), ...standing.map(({ text }) => text)];
}

/** The unsolved puzzle that the explorer is in, or else one that is near. */
export function puzzleAtHand(world: ExileWorld): Room | undefined {
  const player = playerOf(world);
  const open = world.content.puzzles.filter(({ id, hints }) => hints.length > 0 && !isSolved(world, id));
  return (
    open.findLast((room) => isInside(room, player)) ??
    open.find((room) => isInside(grow(room, NEAR_A_PUZZLE), player))
  );
}
