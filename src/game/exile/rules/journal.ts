/** What the explorer knows, for the map and the journal. Nothing here changes the world. */
import { encloses, grow, isInside } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { roomAt, type Goal, type Room, type ThingSpec } from './content.ts';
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

export function standingGoals(world: ExileWorld): Goal[] {
  return world.content.goals.filter(
    ({ after, until }) => after.every((id) => isSolved(world, id)) && !isSolved(world, until),
  );
}

export function goalsOf(world: ExileWorld): string[] {
  const { goal } = world.content;
  return [...(goal === null ? [] : [goal]), ...standingGoals(world).map(({ text }) => text)];
}

function unsolvedWithHints(world: ExileWorld): Room[] {
  return world.content.puzzles.filter(({ id, hints }) => hints.length > 0 && !isSolved(world, id));
}

/** A puzzle with no hints of its own is an arena for those that lie within it, which are taken in order. */
function stageAtHand(world: ExileWorld): Room | undefined {
  const player = playerOf(world);
  const arenas = world.content.puzzles.filter((room) => room.hints.length === 0 && isInside(room, player));
  return unsolvedWithHints(world).find(
    (stage) => !stage.isSecret && arenas.some((arena) => encloses(arena, stage)),
  );
}

/** The room whose name and goal are shown. */
export function roomAtHand(world: ExileWorld): Room | undefined {
  return stageAtHand(world) ?? roomAt(world.content, playerOf(world));
}

/** The stage of an arena, or the unsolved puzzle that the explorer is in, or else one that is near. */
export function puzzleAtHand(world: ExileWorld): Room | undefined {
  const player = playerOf(world);
  const open = unsolvedWithHints(world);
  return (
    stageAtHand(world) ??
    open.findLast((room) => isInside(room, player)) ??
    open.find((room) => isInside(grow(room, NEAR_A_PUZZLE), player))
  );
}
