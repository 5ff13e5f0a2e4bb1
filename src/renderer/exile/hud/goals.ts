/** What the player is to do next, and where. */
import { centreOf } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { regionAt, type Goal, type Room } from '../../../game/exile/rules/content.ts';
import { activeGoals } from '../../../game/exile/rules/journal.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import { explorersOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Milestones } from '../../play/autosave.ts';

/** The puzzle after the furthest solved one, among those that lead to the goal within its last region. */
function nextPuzzleFor(world: ReadonlyWorld, { until }: Goal): Room | undefined {
  const { content } = world;
  const route = content.puzzles.filter(({ isSecret }) => !isSecret);
  const end = until.length === 0 ? route.length - 1 : route.findIndex(({ id }) => id === until[0]);
  const regionOf = (room: Room): number => regionAt(content, centreOf(room)).id;
  const leg = route.slice(0, end + 1).filter((room) => regionOf(room) === regionOf(route[end]));
  return leg.at(leg.findLastIndex(({ id }) => isSolved(world, id)) + 1);
}

/** A position for each active goal or, in a cave with a signal, the exits. */
export function goalPlacesOf(world: ReadonlyWorld): Point[] {
  const { signal, things } = world.content;
  if (signal) return [...things.values()].filter(({ type }) => type === 'exit');
  return activeGoals(world)
    .flatMap((goal) => nextPuzzleFor(world, goal) ?? [])
    .map(centreOf);
}

/** A room with no hints is only a place to reach, and does not count as a puzzle. */
export function milestonesOf(world: ReadonlyWorld): Milestones {
  const { tick, content } = world;
  const solved = content.puzzles.filter(({ id, hints }) => hints.length > 0 && isSolved(world, id)).length;
  return { tick, place: regionAt(content, explorersOf(world)[0]).id, solved };
}
