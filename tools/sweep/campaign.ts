/** Checks that play the whole campaign, with both pilots. */
import { PILOTS } from '../../src/game/core/mode.ts';
import { explorersOf } from '../../src/game/exile/rules/world.ts';
import { BacktrackMeter } from '../campaign/hauls.ts';
import { attempt, finish, isInPuzzle, newCampaign, routeOf, worldBefore } from '../campaign/trials.ts';
import { passesIfNoFaults, type Finding } from './finding.ts';

const MIN_MINUTES = 15;
const MAX_WAITING = 0.15;
const MAX_TRAVEL = 0.5;
/** In tiles. A stretch that fits on one screen does not count as backtracking. */
const BACKTRACK_LIMIT = 23;
/** The seed changes how creatures wander, so a pilot is judged by how many seeds it wins. */
const SEEDS = { expert: { tried: 10, needed: 9 }, novice: { tried: 5, needed: 4 } };

const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;

export function* pace(): Generator<Finding> {
  const world = newCampaign();
  const backtracking = new BacktrackMeter();
  const { seconds, waiting, travelling } = attempt(world, routeOf(world.content), 'expert', () => {
    const [player] = explorersOf(world);
    if (isInPuzzle(world)) backtracking.interrupt();
    else backtracking.note(player, world.tick, world.tick - player.warpedAt <= 1);
  });
  const { x, y, tiles } = backtracking.longest;
  yield {
    standard: `It takes ${MIN_MINUTES} minutes or more`,
    measured: `${(seconds / 60).toFixed(1)} minutes`,
    holds: seconds >= 60 * MIN_MINUTES,
  };
  yield {
    standard: `Under ${percent(MAX_WAITING)} is waiting`,
    measured: percent(waiting / seconds),
    holds: waiting / seconds < MAX_WAITING,
  };
  yield {
    standard: `Under ${percent(MAX_TRAVEL)} is plain travel`,
    measured: percent(travelling / seconds),
    holds: travelling / seconds < MAX_TRAVEL,
  };
  yield {
    standard: 'No haul is flown more than twice',
    measured: `the longest such stretch is ${tiles.toFixed(0)} tiles, to ${x.toFixed(0)},${y.toFixed(0)}`,
    holds: tiles < BACKTRACK_LIMIT,
  };
}

export function* seedsWon(): Generator<Finding> {
  for (const pilot of PILOTS) {
    const { tried, needed } = SEEDS[pilot];
    const losses = Array.from({ length: tried }, (_, index) => index + 1).flatMap((seed) => {
      const world = newCampaign(seed);
      const { setback } = attempt(world, routeOf(world.content), pilot);
      return finish(world, pilot) ? [] : `on seed ${seed} it was stuck ${setback}`;
    });
    yield {
      holds: tried - losses.length >= needed,
      standard: `The ${pilot} wins ${needed} or more of ${tried} seeds`,
      measured: [`${tried - losses.length} won`, ...losses].join('; '),
    };
  }
}

export function* secrets(): Generator<Finding> {
  const cave = newCampaign().content;
  const rooms = cave.puzzles.filter(({ isSecret }) => isSecret);
  for (const pilot of PILOTS) {
    const failed = rooms.filter((room) => !attempt(worldBefore(cave, room), [room], pilot).isSolved);
    yield passesIfNoFaults(
      `The ${pilot} solves each secret`,
      failed.map(({ id }) => `${id} fails`),
      `all ${rooms.length}`,
    );
  }
}
