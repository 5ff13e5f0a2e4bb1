/** What the players know, for the map and the journal. */
import { encloses, grow, isInside } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { roomAt, type Goal, type Room, type ThingSpec } from './content.ts';
import { hasSeen } from './exploring.ts';
import { hasTrait } from './kinds/kinds.ts';
import { isSolved } from './puzzles.ts';
import { isOn } from './wiring.ts';
import type { ReadonlyWorld } from './world.ts';

/** In tiles: the margin around a puzzle. A player who is stuck has often left the room. */
const PUZZLE_MARGIN = 8;

export interface MapMarker extends Point {
  readonly kind: 'lock' | 'find' | 'waypoint' | 'exit';
}

const SIGHTED_AS: Partial<Record<ThingSpec['type'], MapMarker['kind']>> = {
  find: 'find',
  crew: 'find',
  waypoint: 'waypoint',
  exit: 'exit',
};

function isPresent(world: ReadonlyWorld, { id, type, after }: ThingSpec): boolean {
  if (world.destroyed.includes(id) || (after !== null && !isSolved(world, after))) return false;
  return type !== 'door' || !isOn(world, id);
}

/** Map markers: things that have been seen, and are still worth returning to. */
export function mapMarkersOf(world: ReadonlyWorld): MapMarker[] {
  return [...world.content.things.values()].flatMap((spec) => {
    const kind = hasTrait(spec, 'barrier') ? 'lock' : SIGHTED_AS[spec.type];
    return kind && hasSeen(world, spec) && isPresent(world, spec) ? [{ kind, x: spec.x, y: spec.y }] : [];
  });
}

/** The named puzzles that have been seen, each positioned at the middle of its top edge. */
export function namedRoomsOf(world: ReadonlyWorld): (Point & { name: string; isSolved: boolean })[] {
  return world.content.puzzles.flatMap(({ id, name, left, top, width, height }) => {
    const x = left + width / 2;
    return name !== null && hasSeen(world, { x, y: top + height / 2 })
      ? [{ x, y: top, name, isSolved: isSolved(world, id) }]
      : [];
  });
}

export function activeGoals(world: ReadonlyWorld): Goal[] {
  return world.content.goals.filter(
    ({ after, until }) =>
      after.every((id) => isSolved(world, id)) && !until.some((id) => isSolved(world, id)),
  );
}

export function goalsOf(world: ReadonlyWorld): string[] {
  const { goal } = world.content;
  return [...(goal === null ? [] : [goal]), ...new Set(activeGoals(world).map(({ text }) => text))];
}

function unsolvedWithHints(world: ReadonlyWorld): Room[] {
  return world.content.puzzles.filter(({ id, hints }) => hints.length > 0 && !isSolved(world, id));
}

/** A puzzle with no hints is an arena, and the puzzles inside it are its stages. Returns the first unsolved one. */
function stageAt(world: ReadonlyWorld, place: Point): Room | undefined {
  const arenas = world.content.puzzles.filter((room) => room.hints.length === 0 && isInside(room, place));
  return unsolvedWithHints(world).find(
    (stage) => !stage.isSecret && arenas.some((arena) => encloses(arena, stage)),
  );
}

/** The room whose name and goal are shown. */
export function currentRoom(world: ReadonlyWorld, place: Point): Room | undefined {
  return stageAt(world, place) ?? roomAt(world.content, place);
}

/** The current stage of an arena, else the unsolved puzzle that contains the point, else a nearby one. */
export function currentPuzzle(world: ReadonlyWorld, place: Point): Room | undefined {
  const open = unsolvedWithHints(world);
  return (
    stageAt(world, place) ??
    open.findLast((room) => isInside(room, place)) ??
    open.find((room) => isInside(grow(room, PUZZLE_MARGIN), place))
  );
}

export function secretsOf(world: ReadonlyWorld): { secretsFound: number; secrets: number } {
  const secrets = world.content.puzzles.filter(({ isSecret }) => isSecret);
  return { secretsFound: secrets.filter(({ id }) => isSolved(world, id)).length, secrets: secrets.length };
}
