/** What the player is to do next, and where. */
import { centreOf } from '../../../game/core/area.ts';
import { distance, type Point } from '../../../game/core/maths.ts';
import { exitOf, MAIN_ROUTE, regionAt, type Goal, type Room } from '../../../game/exile/rules/content.ts';
import { coreOf } from '../../../game/exile/rules/expedition/core.ts';
import { hasSeen } from '../../../game/exile/rules/exploring.ts';
import { activeGoals, goalsOf } from '../../../game/exile/rules/journal.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import { explorersOf, isCarried, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Milestones } from '../../play/autosave.ts';

const MOST_GOALS = 2;
/** In tiles: a goal that the ending does not need counts as this much further away. */
const ERRAND_PENALTY = 1000;

/** The puzzle after the furthest solved one, among those of the main route that lead to the goal within its last region. */
function nextPuzzleFor(world: ReadonlyWorld, { until }: Goal): Room | undefined {
  const { content } = world;
  const route = content.routes.get(MAIN_ROUTE) ?? [];
  const end = until.length === 0 ? route.length - 1 : route.findIndex(({ id }) => id === until[0]);
  if (end < 0) return content.puzzles.find(({ id }) => id === until[0]);
  const regionOf = (room: Room): number => regionAt(content, centreOf(room)).id;
  const leg = route
    .slice(0, end + 1)
    .filter((room) => regionOf(room) === regionOf(route[end]) && room.scene?.holds !== false);
  return leg.at(leg.findLastIndex(({ id }) => isSolved(world, id)) + 1);
}

/** The map gives away no more than the signal does: the core once it has been seen, and the exit once that is lifted. */
function hauledPlacesOf(world: ReadonlyWorld): Point[] {
  const core = coreOf(world);
  if (!core || !hasSeen(world, core)) return [];
  return [(isCarried(world, core) && exitOf(world.content)) || core];
}

function lastRoomOf({ content }: ReadonlyWorld, { until }: Goal): Room | undefined {
  return content.puzzles.find(({ id }) => id === until[0]);
}

/** The text of each active goal that ends in a secret, and so is not needed for the ending. */
export function errandsOf(world: ReadonlyWorld): string[] {
  if (world.content.expedition) return [];
  return activeGoals(world).flatMap((goal) => (lastRoomOf(world, goal)?.isSecret ? goal.text : []));
}

/** The goals that are shown: all or, if there are many, the first and whichever other ends nearest to a place. */
function goalsNear(world: ReadonlyWorld, place: Point): Goal[] {
  const active = activeGoals(world);
  if (goalsOf(world).length <= MOST_GOALS + 1) return active;
  function remoteness(goal: Goal): number {
    const room = lastRoomOf(world, goal);
    return room ? distance(centreOf(room), place) + (room.isSecret ? ERRAND_PENALTY : 0) : 0;
  }
  const [first, ...others] = active;
  return [first, ...others.toSorted((a, b) => remoteness(a) - remoteness(b))].slice(0, MOST_GOALS);
}

/** The text of each goal that is shown at a place. */
export function nearestGoalsOf(world: ReadonlyWorld, place: Point): string[] {
  const all = goalsOf(world);
  return all.length <= MOST_GOALS + 1 ? all : goalsNear(world, place).map(({ text }) => text);
}

/** The next room on the way to each active goal, with that goal's text. */
export function nextRoomsOf(world: ReadonlyWorld): { room: Room; text: string }[] {
  return activeGoals(world).flatMap((goal) => {
    const room = nextPuzzleFor(world, goal);
    return room ? { room, text: goal.text } : [];
  });
}

/** Where the map marks a goal: at those rooms, or at the exits of a cave with a signal. */
export function goalPlacesOf(world: ReadonlyWorld): (Point & { text?: string })[] {
  const { signal, expedition, things } = world.content;
  if (expedition) return hauledPlacesOf(world);
  if (signal) return [...things.values()].filter(({ type }) => type === 'exit').map(({ x, y }) => ({ x, y }));
  return nextRoomsOf(world).map(({ room, text }) => ({ ...centreOf(room), text }));
}

/** A room with no hints is only a place to reach, and does not count as a puzzle. */
export function milestonesOf(world: ReadonlyWorld): Milestones {
  const { tick, content } = world;
  const ids = new Set<string | null>(world.solved);
  const solved = content.puzzles.filter(({ id, hints }) => hints.length > 0 && ids.has(id)).length;
  const [explorer] = explorersOf(world);
  // A rescue or a choice is saved at once, so that quitting cannot take it back.
  const committed = content.expedition ? world.counts.rescues + explorer.suit.perks.length : 0;
  return { tick, place: regionAt(content, explorer).id, solved: solved + committed };
}
