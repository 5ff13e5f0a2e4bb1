/** Checks on the stages, measured over whole runs of an expert that takes no damage. */
import { DIFFICULTIES, type Difficulty } from '../../src/game/core/mode.ts';
import type { ShooterContent } from '../../src/game/shooter/rules/content.ts';
import { safeSpots } from '../report/safe-spots.ts';
import { mean, seeded, seedsUpTo, SHIPS, shooterRun, unharmed } from '../report/runs.ts';
import { LONGEST_IDLE_SECONDS, watch, type StageLog } from '../report/watch.ts';
import { passesIfNoFaults, figures, isRising, type Finding } from './finding.ts';

/** A rest is this many seconds at no more than this fraction of its stage's mean threat. */
const REST = { seconds: 5, fraction: 1 / 3 };
/** The fraction at each end of a stage in which a lull does not count as a rest. */
const ENDS = 0.2;

function watchRun(difficulty: Difficulty, seed: number): { content: ShooterContent; logs: StageLog[] } {
  const run = shooterRun('shooter', { ...seeded(seed), difficulty });
  const logs = watch(run.world, unharmed(run.pilot('expert')));
  if (run.world.outcome !== 'won')
    throw new Error(`${logs.at(-1)?.name} never ends on ${difficulty}, with seed ${seed}`);
  return { content: run.world.content, logs };
}

function quietestOf({ threat }: StageLog): number {
  const margin = Math.round(threat.length * ENDS);
  const middle = threat.slice(margin, -margin);
  const stretches = middle
    .slice(REST.seconds - 1)
    .map((_, start) => middle.slice(start, start + REST.seconds));
  return Math.min(...stretches.map(mean));
}

export function* threatOnNormal(): Iterable<Finding> {
  const runs = seedsUpTo(SHIPS.length).map((seed) => watchRun('normal', seed).logs);
  const byStage = (measure: (log: StageLog) => number): number[] =>
    runs[0].map((_, stage) => mean(runs.map((logs) => measure(logs[stage]))));
  const means = byStage((log) => mean(log.threat));
  yield {
    standard: 'Threat rises with each Normal stage',
    measured: `mean %: ${figures(means, 1)}`,
    holds: isRising(means),
  };
  const rests = byStage(quietestOf);
  yield {
    standard: 'Each Normal stage has a rest',
    measured: `quietest ${REST.seconds} s, %: ${figures(rests, 1)}`,
    holds: rests.every((rest, stage) => rest <= REST.fraction * means[stage]),
  };
}

export function* fairness(): Iterable<Finding> {
  const [unfair, spots, idle]: string[][] = [[], [], []];
  let [phases, longestIdle] = [0, 0];
  for (const difficulty of DIFFICULTIES) {
    const { content, logs } = watchRun(difficulty, 1);
    for (const log of logs) {
      for (const fault of log.unfair) unfair.push(`${difficulty}: ${fault}`);
      for (const phase of log.phases) {
        for (const spot of safeSpots(content, phase)) spots.push(`${difficulty}: ${phase.name}, ${spot}`);
      }
      if (log.idle.seconds >= LONGEST_IDLE_SECONDS)
        idle.push(`${difficulty}: ${log.name}, until second ${log.idle.until}`);
      phases += log.phases.length;
      longestIdle = Math.max(longestIdle, log.idle.seconds);
    }
  }
  yield passesIfNoFaults('No shot or charge is unfair', unfair, 'none, on any difficulty');
  yield passesIfNoFaults('No spot is safe in a boss phase', spots, `none, in ${phases} phases`);
  yield passesIfNoFaults(
    `No ${LONGEST_IDLE_SECONDS} s pass with nothing to do`,
    idle,
    `${longestIdle.toFixed(1)} s at most`,
  );
}
