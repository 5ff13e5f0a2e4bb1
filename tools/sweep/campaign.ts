/** Checks that play the whole campaign, with both pilots. */
import { PILOTS, type Difficulty, type PilotName } from '../../src/game/core/mode.ts';
import { isQuakingAt } from '../../src/game/exile/rules/things/dripstones.ts';
import { companyOf } from '../campaign/company.ts';
import { BacktrackMeter } from '../campaign/hauls.ts';
import { isBeatenWhileHovering } from '../campaign/hovering.ts';
import {
  attempt,
  DIFFICULTY_FOR,
  finish,
  isInPuzzle,
  newCampaign,
  routeOf,
  worldBefore,
} from '../campaign/trials.ts';
import { passesIfNoFaults, type Finding, type Part } from './finding.ts';

const MIN_MINUTES = 25;
const MAX_WAITING = 0.2;
const MAX_TRAVEL = 0.5;
const MIN_COMPANY = 3;
const MAX_ALONE = 0.15;
/** In tiles. A stretch that fits on one screen does not count as backtracking. */
const BACKTRACK_LIMIT = 23;
/** Pace is the median of these. */
const PACE_SEEDS = [1, 2, 3];

const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;

interface Pace {
  readonly minutes: number;
  /** Fractions of the run. */
  readonly waiting: number;
  readonly travelling: number;
  readonly alone: number;
  /** The mean number of creatures and machines in view. */
  readonly company: number;
  /** In tiles. */
  readonly backtrack: number;
}

function paceOf(seed: number): Pace {
  const world = newCampaign(seed);
  const backtracking = new BacktrackMeter();
  let [company, alone] = [0, 0];
  const { seconds, waiting, travelling } = attempt(
    world,
    routeOf(world.content),
    'expert',
    ({ explorer }) => {
      // The way up goes back through the planet on purpose.
      if (isInPuzzle(world) || isQuakingAt(world, explorer)) backtracking.interrupt();
      else backtracking.note(explorer, world.tick, world.tick - explorer.warpedAt <= 1);
      const count = companyOf(world, explorer);
      company += count;
      if (count === 0) alone++;
    },
  );
  return {
    minutes: seconds / 60,
    waiting: waiting / seconds,
    travelling: travelling / seconds,
    alone: alone / world.tick,
    company: company / world.tick,
    backtrack: backtracking.longest.tiles,
  };
}

export function* pace(): Generator<Finding> {
  const runs = PACE_SEEDS.map(paceOf);
  function finding(
    standard: string,
    key: keyof Pace,
    show: (value: number) => string,
    holds: (value: number) => boolean,
  ): Finding {
    const values = runs.map((run) => run[key]).toSorted((a, b) => a - b);
    return { standard, measured: values.map(show).join(', '), holds: holds(values[(values.length - 1) / 2]) };
  }
  const plain = (value: number): string => value.toFixed(2);
  yield finding(`It takes ${MIN_MINUTES} minutes or more`, 'minutes', plain, (value) => value >= MIN_MINUTES);
  yield finding(
    `Under ${percent(MAX_WAITING)} is waiting`,
    'waiting',
    percent,
    (value) => value < MAX_WAITING,
  );
  yield finding(
    `Under ${percent(MAX_TRAVEL)} is plain travel`,
    'travelling',
    percent,
    (value) => value < MAX_TRAVEL,
  );
  yield finding(
    `${MIN_COMPANY} or more living things are in view`,
    'company',
    plain,
    (value) => value >= MIN_COMPANY,
  );
  yield finding(`None is for under ${percent(MAX_ALONE)}`, 'alone', percent, (value) => value < MAX_ALONE);
  yield finding('No haul is flown more than twice', 'backtrack', plain, (value) => value < BACKTRACK_LIMIT);
}

interface Trial {
  readonly pilot: PilotName;
  readonly route: string;
  readonly difficulty: Difficulty;
  readonly tried: number;
  readonly needed: number;
}

/** The seed changes how creatures wander, so a pilot is judged by how many seeds it wins. */
export function seedsWon({ pilot, route, difficulty, tried, needed }: Trial): Part {
  return function* () {
    const losses = Array.from({ length: tried }, (_, index) => index + 1).flatMap((seed) => {
      const world = newCampaign(seed, difficulty);
      const { isSolved, setback } = attempt(world, routeOf(world.content, route), pilot);
      return isSolved && finish(world, pilot, route) ? [] : `on seed ${seed} it was stuck ${setback}`;
    });
    yield {
      holds: tried - losses.length >= needed,
      standard: `The ${pilot} wins ${needed} of ${tried} on ${difficulty}`,
      measured: [`${tried - losses.length} won by the ${route} route`, ...losses].join('; '),
    };
  };
}

export function* secrets(): Generator<Finding> {
  const cave = newCampaign().content;
  const rooms = cave.puzzles.filter(({ isSecret }) => isSecret);
  for (const pilot of PILOTS) {
    const failed = rooms.filter(
      (room) => !attempt(worldBefore(cave, room, 1, DIFFICULTY_FOR[pilot]), [room], pilot).isSolved,
    );
    yield passesIfNoFaults(
      `The ${pilot} solves each secret`,
      failed.map(({ id }) => `${id} fails`),
      `all ${rooms.length}`,
    );
  }
}

/** Fractions of an arena's width and height. */
const HOVERING_GRID = [0, 0.25, 0.5, 0.75, 1].flatMap((x) => [0, 1 / 3, 2 / 3, 1].map((y) => ({ x, y })));

export function* hovering(): Generator<Finding> {
  const cave = newCampaign().content;
  const phases = [...cave.fights.values()].flat();
  const safe = phases.flatMap((room) =>
    HOVERING_GRID.filter((where) => !isBeatenWhileHovering(cave, room, where)).map(
      ({ x, y }) => `${room.id} at ${percent(x)}, ${percent(y)}`,
    ),
  );
  yield passesIfNoFaults(
    'A player who hovers loses',
    safe,
    `at ${HOVERING_GRID.length} places in each of ${phases.length} phases`,
  );
}
