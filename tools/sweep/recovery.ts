/** Checks for softlocks: disrupts the world at points along the route, and checks that the pilot can continue. */
import { decode, encode } from '../../src/game/files/codec.ts';
import { stateOf, type StateOf } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { EXILE } from '../../src/game/exile/mode.ts';
import { isSolved } from '../../src/game/exile/rules/puzzles.ts';
import type { ExileWorld } from '../../src/game/exile/rules/world.ts';
import { attempt, finish, newCampaign, routeOf, truePuzzles } from '../campaign/trials.ts';
import { passesIfNoFaults, type Part } from './finding.ts';

/** So many of the points are played through to the ending. */
const TO_THE_END = 3;
const SNAPSHOT_EVERY = toTicks(6);

interface Disruption {
  readonly name: string;
  readonly points: number;
  readonly apply: (world: ExileWorld, seed: number) => void;
  readonly isPossible?: (world: ExileWorld) => boolean;
}

/** Snapshots, evenly spaced through those parts of the expert's run where the disruption is possible. */
function pointsAlong(world: ExileWorld, { points, isPossible }: Disruption): StateOf<ExileWorld>[] {
  // Kept as bytes: as objects, the snapshots of a whole run do not fit in the heap.
  const states: Uint8Array[] = [];
  attempt(world, routeOf(world.content), 'expert', () => {
    if (world.tick % SNAPSHOT_EVERY === 0 && (isPossible?.(world) ?? true))
      states.push(encode(stateOf(world)));
  });
  return Array.from(
    { length: points },
    (_, index) => decode(states[Math.floor(((index + 0.5) * states.length) / points)]) as StateOf<ExileWorld>,
  );
}

/** Returns where and why the pilot gave up, or null if it solved the next two puzzles. */
export function stuckAt(world: ExileWorld, goesToTheEnd: boolean): string | null {
  const route = routeOf(world.content);
  const second = truePuzzles(world.content)
    .filter(({ id }) => !isSolved(world, id))
    .at(1);
  const rooms = second && !goesToTheEnd ? route.slice(0, route.indexOf(second) + 1) : route;
  const result = attempt(world, rooms, 'expert');
  if (!result.isSolved) return result.setback ?? 'for no known reason';
  return rooms === route && !finish(world, 'expert') ? 'on its way to the exit' : null;
}

export function recovery(disruption: Disruption): Part {
  const { name, points, apply } = disruption;
  const toTheEndEvery = Math.ceil(points / TO_THE_END);
  return function* () {
    const played = newCampaign();
    const faults = pointsAlong(played, disruption).flatMap((state, point) => {
      const { tick } = state;
      const world = EXILE.restore(played.content, state);
      apply(world, point);
      const stuck = stuckAt(world, (points - 1 - point) % toTheEndEvery === 0);
      return stuck === null ? [] : [`from tick ${tick}, stuck ${stuck}`];
    });
    yield passesIfNoFaults(
      `It recovers from ${name}`,
      faults,
      `at ${points} points; ${TO_THE_END} go on to win`,
    );
  };
}
