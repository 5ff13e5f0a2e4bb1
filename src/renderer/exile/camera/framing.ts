/** What the camera should show, so that no part of a puzzle has to be guessed at. */
import { grow, isInside, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import type { Cave, Room, ThingSpec } from '../../../game/exile/rules/content.ts';
import { puzzleAtHand, roomAtHand } from '../../../game/exile/rules/journal.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import { playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';

/** In tiles, round the outermost parts. */
const BORDER = 2;
/** In tiles, from that border. */
const LETS_GO_BEYOND = 3;
const BYSTANDERS: readonly ThingSpec['type'][] = [
  'sign',
  'speaker',
  'log',
  'scenery',
  'landmark',
  'waypoint',
  'exit',
];

function boxRound(points: readonly Point[]): Area {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...across), Math.min(...down)];
  return { left, top, width: Math.max(...across) - left, height: Math.max(...down) - top };
}

function partsOf({ things }: Room): Point[] {
  return things
    .filter(({ type }) => !BYSTANDERS.includes(type))
    .flatMap((spec): Point[] => (spec.type === 'slider' ? [spec, spec.to] : [spec]));
}

/** A secret with no hints is meant to be stumbled on, and the camera must not point it out. */
function isWorthFraming({ solution, hints, isSecret }: Room): boolean {
  return hints.length > 0 || (solution.length > 0 && !isSecret);
}

export function hasFraming({ rooms }: Cave): boolean {
  return rooms.some(isWorthFraming);
}

/** The working parts of the unsolved room that the explorer is in. */
export function framingOf(world: ExileWorld): Area | null {
  const player = playerOf(world);
  const room = [puzzleAtHand(world), roomAtHand(world)].find((near) => near && isInside(near, player));
  if (!room || !isWorthFraming(room) || isSolved(world, room.id)) return null;
  const parts = partsOf(room);
  if (parts.length === 0) return null;
  const frame = grow(boxRound(parts), BORDER);
  // A room that nothing marks as solved must let go of one who is leaving it.
  return room.solved.length > 0 || isInside(frame, player, LETS_GO_BEYOND) ? frame : null;
}
