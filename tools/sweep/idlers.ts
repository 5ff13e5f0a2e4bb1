/** Players who never move, on every difficulty and with every ship. */
import { NO_INPUT } from '../../src/game/core/input.ts';
import { DIFFICULTIES } from '../../src/game/core/mode.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { ACTION } from '../../src/game/shooter/rules/world.ts';
import { LONGEST_RUN, seeded, seedsUpTo, shooterRun } from '../report/runs.ts';
import { passesIfNoFaults, SEEDS, type Finding } from './finding.ts';

function losesBy(standard: string, held: number, lastStage: number): Finding {
  const faults: string[] = [];
  for (const difficulty of DIFFICULTIES) {
    for (const seed of seedsUpTo(SEEDS)) {
      const run = shooterRun('shooter', { ...seeded(seed), difficulty });
      playOn(run, () => [{ ...NO_INPUT, held }], LONGEST_RUN);
      const stage = run.world.progress.stage + 1;
      if (run.world.outcome !== 'lost' || stage > lastStage)
        faults.push(`${difficulty} seed ${seed} lasts to stage ${stage}`);
    }
  }
  return passesIfNoFaults(standard, faults, `all ${DIFFICULTIES.length * SEEDS} runs`);
}

export function* idlers(): Iterable<Finding> {
  yield losesBy('Doing nothing loses in stage 1', 0, 1);
  yield losesBy('Only holding fire loses by stage 2', ACTION.fire, 2);
}
