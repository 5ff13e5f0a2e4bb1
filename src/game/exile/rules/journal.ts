/** What the players know, for the map and the journal. */
import { encloses, isInside, type Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { exitOf, roomAt, type Goal, type Room, type SpecOf, type ThingSpec } from './content.ts';
import { hasSeen } from './exploring.ts';
import { hasTrait } from './kinds/kinds.ts';
import { isOpen, isSolved } from './puzzles.ts';
import { isOn } from './wiring.ts';
import { explorersOf, type ReadonlyWorld } from './world.ts';

/** In tiles: the margin around a puzzle. A player who is stuck has often left the room. */
const PUZZLE_MARGIN = 8;

export interface MapMarker extends Point {
  readonly kind: 'lock' | 'find' | 'waypoint' | 'exit';
}

const SIGHTED_AS: Partial<Record<ThingSpec['type'], MapMarker['kind']>> = {
  find: 'find',
  offer: 'find',
  crew: 'find',
  waypoint: 'waypoint',
  exit: 'exit',
};

function isPresent(world: ReadonlyWorld, { id, type, after }: ThingSpec): boolean {
  if (world.destroyed.includes(id) || (after !== null && !isSolved(world, after))) return false;
  return type !== 'door' || !isOn(world, id);
}

export function areaOfVeil({ x, y, size }: SpecOf<'veil'>): Area {
  return { left: x - size.x / 2, top: y - size.y / 2, width: size.x, height: size.y };
}

/** Map markers: things that have been seen, and are still worth returning to. */
export function mapMarkersOf(world: ReadonlyWorld): MapMarker[] {
  const specs = [...world.content.things.values()];
  const veils = specs.filter((spec) => spec.type === 'veil').map(areaOfVeil);
  return specs.flatMap((spec) => {
    const kind = hasTrait(spec, 'barrier') ? 'lock' : SIGHTED_AS[spec.type];
    return kind &&
      !veils.some((veil) => isInside(veil, spec)) &&
      hasSeen(world, spec) &&
      isPresent(world, spec)
      ? [{ kind, x: spec.x, y: spec.y }]
      : [];
  });
}

/** The named puzzles that have been seen, each at the middle of its top edge. A secret counts only once it is solved. */
export function namedRoomsOf(world: ReadonlyWorld): (Point & { name: string; isSolved: boolean })[] {
  return world.content.puzzles.flatMap(({ id, name, isSecret, left, top, width, height }) => {
    const x = left + width / 2;
    return name !== null && (!isSecret || isSolved(world, id)) && hasSeen(world, { x, y: top + height / 2 })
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

function unsolvedWithHints(world: ReadonlyWorld, rooms: readonly Room[]): Room[] {
  return rooms.filter((room) => room.hints.length > 0 && !isSolved(world, room.id) && isOpen(world, room));
}

/** A puzzle with no hints is an arena, and the puzzles inside it are its stages. Returns the first unsolved one. */
function stageAt(world: ReadonlyWorld, place: Point): Room | undefined {
  const arenas = world.content.puzzles.filter(
    (room) => room.hints.length === 0 && !room.scene && isInside(room, place) && isOpen(world, room),
  );
  if (arenas.length === 0) return undefined;
  const stages = world.content.puzzles.filter(
    (stage) => !stage.isSecret && arenas.some((arena) => encloses(arena, stage)),
  );
  return unsolvedWithHints(world, stages).at(0);
}

/** The room whose name and goal are shown. */
export function currentRoom(world: ReadonlyWorld, place: Point): Room | undefined {
  return stageAt(world, place) ?? roomAt(world.content, place);
}

/** The current stage of an arena, else the unsolved puzzle that contains the point, else a nearby one that has been entered. */
export function currentPuzzle(world: ReadonlyWorld, place: Point): Room | undefined {
  const near = world.content.puzzles.filter((room) => isInside(room, place, PUZZLE_MARGIN));
  const open = unsolvedWithHints(world, near);
  return (
    stageAt(world, place) ??
    open.findLast((room) => isInside(room, place)) ??
    open.find(({ id }) => world.disturbed.includes(id ?? ''))
  );
}

export function secretsOf(world: ReadonlyWorld): { secretsFound: number; secrets: number } {
  const secrets = world.content.puzzles.filter(({ isSecret }) => isSecret);
  return { secretsFound: secrets.filter(({ id }) => isSolved(world, id)).length, secrets: secrets.length };
}

/** The ending that a cave has been won by. A save that names none was won by the cave's first. */
export function endingOf({ endings, content }: ReadonlyWorld): string | undefined {
  return endings.at(-1) ?? exitOf(content)?.ending ?? undefined;
}

/** What a finished game's slot shows. */
export function discoveriesOf(
  world: ReadonlyWorld,
): ReturnType<typeof secretsOf> & { relics: number; endings: number } {
  return {
    ...secretsOf(world),
    relics: explorersOf(world)[0].suit.relics,
    endings: Math.max(1, world.endings.length),
  };
}
