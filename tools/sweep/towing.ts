/** What the tow line and the hangar are worth, and the runs that are built on them. */
import { keysOf } from '../../src/game/core/lists.ts';
import type { PilotName, Setup } from '../../src/game/core/mode.ts';
import { TICK, toTicks } from '../../src/game/core/time.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { GUNS_ONLY } from '../../src/game/shooter/pilot/pilot.ts';
import { isBoss, type ShooterWorld } from '../../src/game/shooter/rules/world.ts';
import { LONGEST_RUN, mean, seeded, seedsUpTo, SHIPS, shooterRun } from '../report/runs.ts';
import { figures, SEEDS, type Finding } from './finding.ts';

const MIN_SCORE_GAIN = 1.5;
const AFFORDED = { min: 6, max: 8 };
const MIN_EASY_WINS = 8;
const MIN_ENDLESS_MINUTES = 2;

interface Flight {
  readonly world: ShooterWorld;
  readonly bossSeconds: number;
}

function fly(target: string, setup: Partial<Setup>, pilot: PilotName, route?: string): Flight {
  const run = shooterRun(target, setup);
  const { world } = run;
  let ticks = 0;
  playOn(run, run.pilot(pilot, route), LONGEST_RUN, () => {
    if (world.enemies.some((enemy) => isBoss(world, enemy))) ticks++;
  });
  return { world, bossSeconds: ticks * TICK };
}

function winsOf(flights: readonly Flight[]): number {
  return flights.filter(({ world }) => world.outcome === 'won').length;
}

export function* line(): Iterable<Finding> {
  const [towing, without] = [undefined, GUNS_ONLY].map((route) =>
    seedsUpTo(2 * SHIPS.length).map((seed) => fly('shooter', seeded(seed), 'expert', route)),
  );
  const [sooner, later] = [towing, without].map((flights) => mean(flights.map((each) => each.bossSeconds)));
  yield {
    standard: 'The line kills bosses sooner',
    measured: `${sooner.toFixed(0)} s a run, against ${later.toFixed(0)}`,
    holds: sooner < later && winsOf(towing) === towing.length,
  };
  const [more, less] = [towing, without].map((flights) => mean(flights.map(({ world }) => world.score)));
  yield {
    standard: `It scores ${MIN_SCORE_GAIN} times as much`,
    measured: `${(more / less).toFixed(1)} times; ${winsOf(without)} of ${without.length} won without it`,
    holds: more >= MIN_SCORE_GAIN * less && winsOf(without) === without.length,
  };
  const bought = towing.map(({ world }) => world.fitted.length);
  yield {
    standard: 'A run affords about half the fittings',
    measured: `${figures(bought)} of ${towing[0].world.content.fittings.length}`,
    holds: mean(bought) >= AFFORDED.min && mean(bought) <= AFFORDED.max,
  };
  const newcomers = seedsUpTo(SEEDS).map((seed) =>
    fly('shooter', { ...seeded(seed), difficulty: 'easy' }, 'novice', GUNS_ONLY),
  );
  yield {
    standard: `Novice wins Easy without it ${MIN_EASY_WINS} times`,
    measured: `${winsOf(newcomers)} of ${SEEDS}`,
    holds: winsOf(newcomers) >= MIN_EASY_WINS,
  };
}

/** Builds of about the same price, each with a plan of its own. */
const BUILDS = {
  gunner: ['rail-pods', 'drone', 'vanes', 'flak-nose', 'tail-gun'],
  slinger: ['heavy-winch', 'skipper', 'return-reel', 'long-line'],
  wrecker: ['charges', 'jolt-coil', 'scrap-press', 'skipper'],
  warden: ['cage', 'mirror-finish', 'scrap-press', 'long-line', 'drone'],
};

export function* builds(): Iterable<Finding> {
  const stages = seedsUpTo(shooterRun('shooter', {}).world.content.stages.length);
  const results = stages.map((stage) =>
    keysOf(BUILDS).map((name) => {
      const flights = seedsUpTo(SHIPS.length).map((seed) =>
        fly(`shooter:${stage}`, { ...seeded(seed), fittings: BUILDS[name] }, 'expert'),
      );
      return {
        name,
        score: mean(flights.map(({ world }) => world.score)),
        haste: -mean(flights.map((each) => each.bossSeconds)),
      };
    }),
  );
  const bestBy = (key: 'score' | 'haste'): string[] =>
    results.map((stage) => stage.toSorted((a, b) => b[key] - a[key])[0].name);
  const [scorers, killers] = [bestBy('score'), bestBy('haste')];
  yield {
    standard: 'No one build is best',
    measured: `by stage, the most points: ${scorers.join(' ')}; the quickest bosses: ${killers.join(' ')}`,
    holds: new Set(scorers).size > 1 && new Set(killers).size > 1,
  };
}

export function* contests(): Iterable<Finding> {
  const rushes = seedsUpTo(SEEDS).map((seed) => fly('boss-rush', seeded(seed), 'expert'));
  yield {
    standard: 'Expert wins the boss rush',
    measured: `${winsOf(rushes)} of ${SEEDS}`,
    holds: winsOf(rushes) === SEEDS,
  };
  const worlds = seedsUpTo(SEEDS).map((seed) => fly('endless', seeded(seed), 'novice').world);
  const minutes = worlds.map(({ tick }) => tick / toTicks(60));
  yield {
    standard: `Novice loses Endless, after ${MIN_ENDLESS_MINUTES} minutes`,
    measured: `minutes: ${figures(minutes, 1)}`,
    holds: worlds.every(({ outcome }) => outcome === 'lost') && Math.min(...minutes) > MIN_ENDLESS_MINUTES,
  };
}
