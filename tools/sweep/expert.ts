/** The expert's whole runs. It never presses continue. */
import type { Setup } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import {
  playBack,
  readInputs,
  recording,
  writeInputs,
  type InputChange,
} from '../../src/game/runner/inputs-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { LONGEST_RUN, mean, seeded, seedsUpTo, SHIPS, shooterRun } from '../report/runs.ts';
import { SEEDS, type Finding } from './finding.ts';

const MAX_CPU_SECONDS = 120;
const RUN_MINUTES = { min: 20, max: 25 };
const MICROSECONDS = 1e6;

interface Flight {
  readonly seed: number;
  readonly isWon: boolean;
  readonly stage: number;
  readonly hits: number;
  readonly minutes: number;
  readonly cpuSeconds: number;
  readonly replays: boolean;
}

function fly(setup: Partial<Setup>): Flight {
  const started = process.cpuUsage();
  const run = shooterRun('shooter', setup);
  const { world, controls } = run;
  const changes: InputChange[] = [];
  const tallies = new Set([world.progress.tally]);
  playOn(run, recording(run.pilot('expert'), world, changes), LONGEST_RUN, () =>
    tallies.add(world.progress.tally),
  );
  const { user, system } = process.cpuUsage(started);

  const replay = shooterRun('shooter', setup);
  const written = readInputs({ name: 'inputs', text: writeInputs(changes, controls) }, controls);
  playOn(replay, playBack(written, replay.world), LONGEST_RUN);
  return {
    seed: world.seed,
    isWon: world.outcome === 'won',
    stage: world.progress.stage + 1,
    hits: [...tallies].reduce((sum, tally) => sum + tally.hits, 0),
    minutes: world.tick / toTicks(60),
    cpuSeconds: (user + system) / MICROSECONDS,
    replays: replay.summary().hash === run.summary().hash,
  };
}

function winsWith(ship: string, flights: readonly Flight[]): Finding {
  const losses = flights.filter((flight) => !flight.isWon);
  const hits = mean(flights.map((flight) => flight.hits)).toFixed(1);
  return {
    standard: `Expert wins every Normal run, ${ship}`,
    measured: [
      `${flights.length - losses.length} of ${flights.length}, ${hits} hits a run`,
      ...losses.map(({ seed, stage }) => `seed ${seed} ends in stage ${stage}`),
    ].join('; '),
    holds: losses.length === 0,
  };
}

export function* expertOnNormal(): Iterable<Finding> {
  const all: Flight[] = [];
  for (const ship of SHIPS) {
    const flights = seedsUpTo(SEEDS).map((seed) => fly({ seed, difficulty: 'normal', ships: [ship] }));
    all.push(...flights);
    yield winsWith(ship, flights);
  }
  const replayed = all.filter((flight) => flight.replays).length;
  yield {
    standard: 'Its written inputs give the same hash',
    measured: `${replayed} of ${all.length}`,
    holds: replayed === all.length,
  };
  const minutes = all.filter((flight) => flight.isWon).map((flight) => flight.minutes);
  const [shortest, longest] = [Math.min(...minutes), Math.max(...minutes)];
  yield {
    standard: `A run lasts ${RUN_MINUTES.min} to ${RUN_MINUTES.max} minutes`,
    measured: `${shortest.toFixed(1)} to ${longest.toFixed(1)}`,
    holds: minutes.length > 0 && shortest >= RUN_MINUTES.min && longest <= RUN_MINUTES.max,
  };
  const slowest = Math.max(...all.map((flight) => flight.cpuSeconds));
  yield {
    standard: `A run takes under ${MAX_CPU_SECONDS} s of CPU`,
    measured: `${slowest.toFixed(1)} s at most`,
    holds: slowest < MAX_CPU_SECONDS,
  };
}

export function* expertOnExtreme(): Iterable<Finding> {
  const standard = 'Expert wins some Extreme run';
  const lastStages: number[] = [];
  for (const seed of seedsUpTo(SEEDS)) {
    const setup = seeded(seed);
    const { isWon, stage, hits } = fly({ ...setup, difficulty: 'extreme' });
    if (isWon) {
      yield { standard, measured: `first with seed ${seed}, ${setup.ships[0]}, ${hits} hits`, holds: true };
      return;
    }
    lastStages.push(stage);
  }
  yield { standard, measured: `ends in stages ${lastStages.join(' ')}`, holds: false };
}
