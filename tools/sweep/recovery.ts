/** Checks for softlocks: disrupts the world at points along the route, and checks that the pilot can continue. */
import { clone } from '../../src/game/files/codec.ts';
import { stateOf, type StateOf } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { EXILE } from '../../src/game/exile/mode.ts';
import { isSolved } from '../../src/game/exile/rules/puzzles.ts';
import type { ExileWorld } from '../../src/game/exile/rules/world.ts';
import { attempt, finish, flail, newCampaign, routeOf, truePuzzles, wreck } from '../campaign/trials.ts';
import { passesIfNoFaults, type Finding } from './finding.ts';

const POINTS = 50;
/** For each disruption, one point in twice this many is played through to the ending. */
const TO_THE_END = 5;
const SNAPSHOT_EVERY = toTicks(3);
const DISRUPTIONS = { 'a minute of random presses': flail, 'wrecking all in reach': wreck };

/** Snapshots, evenly spaced in time through the expert's run. */
function pointsAlong(world: ExileWorld, count: number): StateOf<ExileWorld>[] {
  const states: StateOf<ExileWorld>[] = [];
  attempt(world, routeOf(world.content), 'expert', () => {
    if (world.tick % SNAPSHOT_EVERY === 0) states.push(clone(stateOf(world)));
  });
  return Array.from(
    { length: count },
    (_, index) => states[Math.floor(((index + 0.5) * states.length) / count)],
  );
}

/** Returns the room at which the pilot gave up, or null if it solved the next two puzzles. */
export function stuckAt(world: ExileWorld, goesToTheEnd: boolean): string | null {
  const route = routeOf(world.content);
  const second = truePuzzles(world.content)
    .filter(({ id }) => !isSolved(world, id))
    .at(1);
  const rooms = second && !goesToTheEnd ? route.slice(0, route.indexOf(second) + 1) : route;
  if (!attempt(world, rooms, 'expert').isSolved)
    return rooms.find(({ id }) => !isSolved(world, id))?.id ?? '';
  return rooms === route && !finish(world, 'expert') ? 'the exit' : null;
}

export function* recovery(): Generator<Finding> {
  const played = newCampaign();
  const points = pointsAlong(played, POINTS);
  for (const [turn, [name, disrupt]] of Object.entries(DISRUPTIONS).entries()) {
    const faults = points.flatMap((state, point) => {
      const world = EXILE.restore(played.content, clone(state));
      disrupt(world, point);
      const room = stuckAt(world, point % (2 * TO_THE_END) === turn * TO_THE_END);
      return room === null ? [] : [`from tick ${state.tick}, stuck at ${room}`];
    });
    yield passesIfNoFaults(
      `It recovers from ${name}`,
      faults,
      `at ${POINTS} points; ${POINTS / TO_THE_END / 2} go on to win`,
    );
  }
}
