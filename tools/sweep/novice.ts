/** The novice's whole runs, with no continues: damage carries over from one stage to the next. */
import type { Difficulty } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { playOn } from '../../src/game/runner/run.ts';
import type { ShooterWorld } from '../../src/game/shooter/rules/world.ts';
import { LONGEST_RUN, mean, seeded, seedsUpTo, shooterRun } from '../report/runs.ts';
import { figures, isRising, SEEDS, type Finding } from './finding.ts';

/** Each out of `SEEDS`. */
const MIN_EASY_WINS = 8;
const MIN_NORMAL_PASSES = 7;
const MAX_NORMAL_WINS = 2;

interface Attempts {
  /** For each stage, how many runs got past it. */
  readonly passes: number[];
  readonly wins: number;
  /** Means per run. */
  readonly stagesCleared: number;
  readonly minutes: number;
}

function stagesClearedIn({ progress }: ShooterWorld): number {
  return progress.stage + (progress.clearedAt === null ? 0 : 1);
}

function attempt(difficulty: Difficulty): Attempts {
  const worlds = seedsUpTo(SEEDS).map((seed) => {
    const run = shooterRun('shooter', { ...seeded(seed), difficulty });
    playOn(run, run.pilot('novice'), LONGEST_RUN);
    return run.world;
  });
  const cleared = worlds.map(stagesClearedIn);
  return {
    passes: worlds[0].content.stages.map((_, stage) => cleared.filter((count) => count > stage).length),
    wins: worlds.filter((world) => world.outcome === 'won').length,
    stagesCleared: mean(cleared),
    minutes: mean(worlds.map((world) => world.tick / toTicks(60))),
  };
}

export function* novice(): Iterable<Finding> {
  const easy = attempt('easy');
  yield {
    standard: `Novice wins each Easy stage ${MIN_EASY_WINS} times`,
    measured: `by stage: ${figures(easy.passes)}`,
    holds: easy.passes.every((count) => count >= MIN_EASY_WINS),
  };
  const normal = attempt('normal');
  const [, pastSecondStage] = normal.passes;
  yield {
    standard: `Novice passes Normal stage 2 ${MIN_NORMAL_PASSES} times`,
    measured: `by stage: ${figures(normal.passes)}`,
    holds: pastSecondStage >= MIN_NORMAL_PASSES,
  };
  yield {
    standard: `Novice wins Normal at most ${MAX_NORMAL_WINS} times`,
    measured: `${normal.wins} of ${SEEDS}`,
    holds: normal.wins <= MAX_NORMAL_WINS,
  };
  const extreme = attempt('extreme');
  yield {
    standard: 'Novice never wins Extreme',
    measured: `${extreme.wins} of ${SEEDS}`,
    holds: extreme.wins === 0,
  };
  const all = [easy, normal, attempt('hard'), extreme];
  const stages = all.map(({ stagesCleared }) => stagesCleared);
  const minutes = all.map((attempts) => attempts.minutes);
  yield {
    standard: 'Novice gets less far on each difficulty',
    measured: `stages cleared: ${figures(stages, 1)}; minutes: ${figures(minutes, 1)}`,
    holds: isRising(stages.toReversed()),
  };
}
