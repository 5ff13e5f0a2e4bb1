/** Chooses the area that the camera frames, so that every part of a puzzle, or a hunter, is on screen. */
import { grow, isInside, type Area } from '../../../game/core/area.ts';
import { distance, type Point } from '../../../game/core/maths.ts';
import { targetsOf, type Cave, type Room, type ThingSpec } from '../../../game/exile/rules/content.ts';
import { currentPuzzle, currentRoom } from '../../../game/exile/rules/journal.ts';
import { kindOf } from '../../../game/exile/rules/kinds/kinds.ts';
import { isOnTheProwl } from '../../../game/exile/rules/life/moods.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';

/** Padding around the outermost parts, in tiles. */
const PADDING = 1.5;
/** In tiles: more room at the bottom, for the subtitle. */
const FOOT_ROOM = 1.3;
/** A room stays framed for this long once it is solved, so that what opens is seen. */
const LINGER_SECONDS = 3;
/** In tiles, outside the padded frame. */
const RELEASE_DISTANCE = 3;
/** In tiles. */
const HUNT = { within: 16, padding: 5 };
const UNFRAMED_TYPES: readonly ThingSpec['type'][] = [
  'sign',
  'speaker',
  'log',
  'scenery',
  'landmark',
  'waypoint',
  'exit',
  'glimmer',
  'logic',
];

function boundsOf(points: readonly Point[]): Area {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...across), Math.min(...down)];
  return { left, top, width: Math.max(...across) - left, height: Math.max(...down) - top };
}

function partsOf({ things }: Room): Point[] {
  return things
    .filter(
      ({ type, id }) =>
        !UNFRAMED_TYPES.includes(type) &&
        (type !== 'lamp' || things.some((source) => targetsOf(source).includes(id))),
    )
    .flatMap((spec): Point[] => (spec.type === 'slider' ? [spec, spec.to] : [spec]));
}

/** A secret with no hints should be found by chance, so the camera must not reveal it. */
function isWorthFraming({ solution, hints, isSecret }: Room): boolean {
  return hints.length > 0 || (solution.length > 0 && !isSecret);
}

export function hasFraming({ rooms, things }: Cave): boolean {
  return (
    rooms.some(isWorthFraming) || [...things.values()].some((spec) => kindOf(spec).species?.ears === 'keen')
  );
}

/** A hunter that is close comes before any puzzle: it must be seen before it pounces. */
function framingOfHunt(world: ReadonlyWorld, explorer: Point): Area | null {
  const hunter = world.things.find(
    (thing) => distance(thing, explorer) < HUNT.within && isOnTheProwl(world, thing),
  );
  return hunter ? grow(boundsOf([explorer, hunter]), HUNT.padding) : null;
}

/** The padded bounds of the puzzle parts in the explorer's room, if it is unsolved. */
export function framingOf(world: ReadonlyWorld, explorer: Point): Area | null {
  const room = [currentPuzzle(world, explorer), currentRoom(world, explorer)].find(
    (near) => near && isInside(near, explorer),
  );
  if (!room || !isWorthFraming(room) || isSolved(world, room.id)) return null;
  // A puzzle whose bell has yet to appear is for later.
  if (room.things.some(({ type, after }) => type === 'waypoint' && after !== null && !isSolved(world, after)))
    return null;
  const parts = partsOf(room);
  if (parts.length === 0) return null;
  const padded = grow(boundsOf(parts), PADDING);
  const frame = { ...padded, height: padded.height + FOOT_ROOM };
  // A room with no solve condition stays unsolved, so release the camera when the explorer moves away.
  return room.solved.length > 0 || isInside(frame, explorer, RELEASE_DISTANCE) ? frame : null;
}

export class Framing {
  private last: Area | null = null;
  private secondsLeft = 0;

  at(world: ReadonlyWorld, explorer: Point, seconds: number): Area | null {
    const frame = framingOfHunt(world, explorer) ?? framingOf(world, explorer);
    this.secondsLeft = frame ? LINGER_SECONDS : this.secondsLeft - seconds;
    this.last =
      frame ?? (this.last && this.secondsLeft > 0 && isInside(this.last, explorer) ? this.last : null);
    return this.last;
  }
}
