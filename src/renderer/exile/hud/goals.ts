/** What the player is to do next, and where. */
import type { Point } from '../../../game/core/maths.ts';
import { regionAt, type Goal, type Room } from '../../../game/exile/rules/content.ts';
import { standingGoals } from '../../../game/exile/rules/journal.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';

function middleOf({ left, top, width, height }: Room): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

/** Of the puzzles that lead to a goal's end in that region, the one after the furthest that is solved. */
function nextPuzzleFor(world: ExileWorld, { until }: Goal): Room | undefined {
  const { content } = world;
  const route = content.puzzles.filter(({ isSecret }) => !isSecret);
  const end = until === null ? route.length - 1 : route.findIndex(({ id }) => id === until);
  const regionOf = (room: Room): string => regionAt(content, middleOf(room)).name;
  const leg = route.slice(0, end + 1).filter((room) => regionOf(room) === regionOf(route[end]));
  return leg.at(leg.findLastIndex(({ id }) => isSolved(world, id)) + 1);
}

/** A place for each goal that stands, or the source of the signal. */
export function goalPlacesOf(world: ExileWorld): Point[] {
  const { signal, things } = world.content;
  if (signal) return [...things.values()].filter(({ type }) => type === 'exit');
  return standingGoals(world)
    .flatMap((goal) => nextPuzzleFor(world, goal) ?? [])
    .map(middleOf);
}
