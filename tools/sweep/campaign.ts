/** The campaign played through, by both pilots. */
import { PILOTS } from '../../src/game/core/mode.ts';
import { playerOf } from '../../src/game/exile/rules/world.ts';
import { Hauls } from '../campaign/hauls.ts';
import { attempt, finish, isInPuzzle, newCampaign, routeOf, worldBefore } from '../campaign/trials.ts';
import { faultless, type Finding } from './finding.ts';

const LEAST_MINUTES = 15;
const MOST_WAITING = 0.15;
const MOST_TRAVEL = 0.5;
/** In tiles. Anything within one screen is not a haul. */
const SHORTEST_HAUL = 23;
const NOVICE_SEEDS = [1, 2, 3];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function* pace(): Generator<Finding> {
  const world = newCampaign();
  const hauls = new Hauls();
  const { seconds, waiting, travelling, rings, rescues } = attempt(
    world,
    routeOf(world.content),
    'expert',
    () => {
      const player = playerOf(world);
      if (isInPuzzle(world)) hauls.interrupt();
      else hauls.note(player, world.tick, world.tick - player.jumpedAt <= 1);
    },
  );
  const { x, y, tiles } = hauls.longest;
  const hasWon = finish(world, 'expert');
  yield {
    standard: 'The expert wins, with no false start',
    measured: `${world.outcome}; ${rings} rings, ${rescues} rescues`,
    holds: hasWon && rings === 0,
  };
  yield {
    standard: `It takes ${LEAST_MINUTES} minutes or more`,
    measured: `${(seconds / 60).toFixed(1)} minutes`,
    holds: seconds >= 60 * LEAST_MINUTES,
  };
  yield {
    standard: `Under ${percent(MOST_WAITING)} is waiting`,
    measured: percent(waiting / seconds),
    holds: waiting / seconds < MOST_WAITING,
  };
  yield {
    standard: `Under ${percent(MOST_TRAVEL)} is plain travel`,
    measured: percent(travelling / seconds),
    holds: travelling / seconds < MOST_TRAVEL,
  };
  yield {
    standard: 'No haul is flown more than twice',
    measured: `the longest such stretch is ${tiles.toFixed(0)} tiles, to ${x.toFixed(0)},${y.toFixed(0)}`,
    holds: tiles < SHORTEST_HAUL,
  };
}

export function* noviceBelow(): Generator<Finding> {
  for (const seed of NOVICE_SEEDS) {
    const world = newCampaign(seed);
    const { seconds, rings, rescues } = attempt(world, routeOf(world.content), 'novice');
    yield {
      holds: finish(world, 'novice'),
      standard: `The novice wins on seed ${seed}`,
      measured: `${(seconds / 60).toFixed(1)} minutes, ${rings} rings, ${rescues} rescues; last solved ${world.solved.at(-1)}`,
    };
  }
}

export function* secrets(): Generator<Finding> {
  const cave = newCampaign().content;
  const rooms = cave.puzzles.filter(({ isSecret }) => isSecret);
  for (const pilot of PILOTS) {
    const failed = rooms.filter((room) => !attempt(worldBefore(cave, room), [room], pilot).isSolved);
    yield faultless(
      `The ${pilot} solves each secret`,
      failed.map(({ id }) => `${id} fails`),
      `all ${rooms.length}`,
    );
  }
}
