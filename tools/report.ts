/**
 * Measures the shooter's stages with both pilots, and fails if one is unfair, has idle time or a safe spot:
 * npm run report -- [TARGET] [SEEDS] [DIFFICULTY...]
 */
import { DIFFICULTIES, type Difficulty, type PilotName } from '../src/game/core/mode.ts';
import { TICK, toTicks } from '../src/game/core/time.ts';
import { targetNames } from '../src/game/runner/levels.ts';
import { playOn } from '../src/game/runner/run.ts';
import { safeSpots } from './report/safe-spots.ts';
import { CONTENT, mean, seeded, seedsUpTo, shooterRun, unharmed } from './report/runs.ts';
import { LONGEST_IDLE_SECONDS, watch } from './report/watch.ts';

const BARS = ' ▁▂▃▄▅▆▇█';
/** The threat, in percent, that each step of a bar stands for. */
const BAR_STEP = 8;
const LONGEST_STAGE = toTicks(10 * 60);

const [target = 'all', seeds = '5', ...wanted] = process.argv.slice(2);
const targets =
  target === 'all' ? targetNames(CONTENT).filter((name) => name.startsWith('shooter:')) : [target];

function reportFault(fault: string): void {
  console.log(`  FAULT    ${fault}`);
  process.exitCode = 1;
}

function hitsOf(name: string, difficulty: Difficulty, pilot: PilotName): string {
  const runs = seedsUpTo(Number(seeds)).map((seed) => {
    const run = shooterRun(name, { ...seeded(seed), difficulty });
    const seconds: number[] = [];
    playOn(run, unharmed(run.pilot(pilot)), LONGEST_STAGE, () => {
      if (run.world.progress.tally.hits > seconds.length) seconds.push(Math.floor(run.world.tick * TICK));
    });
    if (run.world.outcome !== 'won') reportFault(`the ${pilot} does not get to the end with seed ${seed}`);
    return { seconds, length: run.world.tick * TICK };
  });
  const hits = runs.map(({ seconds }) => seconds.length);
  const when = runs.flatMap(({ seconds }) => seconds).toSorted((a, b) => a - b);
  const length = Math.round(mean(runs.map((run) => run.length)));
  return `${mean(hits).toFixed(1)} hits (${hits.join(' ')}) in ${length} s, at seconds ${when.join(' ') || '-'}`;
}

function report(name: string, difficulty: Difficulty): void {
  const run = shooterRun(name, { difficulty });
  const [log] = watch(run.world, unharmed(run.pilot('expert')));
  console.log(
    `\n${log.name}, ${difficulty}: ${log.threat.length} s, mean threat ${mean(log.threat).toFixed(1)}%`,
  );
  for (let start = 0; start < log.threat.length; start += 60) {
    const bars = log.threat
      .slice(start, start + 60)
      .map((fraction) => BARS[Math.min(BARS.length - 1, Math.ceil(fraction / BAR_STEP))]);
    console.log(`  ${`${start} s`.padEnd(8)} ${bars.join('')}`);
  }
  const phases = log.phases.map(
    (phase) => `${phase.name}: ${Math.round(phase.ticks * TICK)} s from tick ${phase.startTick}`,
  );
  console.log(`  phases   ${phases.join('; ')}`);
  console.log(`  idle     ${log.idle.seconds.toFixed(1)} s at most, until second ${log.idle.until}`);
  console.log(`  expert   ${hitsOf(name, difficulty, 'expert')}`);
  console.log(`  novice   ${hitsOf(name, difficulty, 'novice')}`);
  if (log.idle.seconds >= LONGEST_IDLE_SECONDS) reportFault('there is nothing to do for too long');
  for (const fault of log.unfair) reportFault(fault);
  for (const phase of log.phases) {
    const spots = safeSpots(run.world.content, phase);
    if (spots.length > 0) reportFault(`${phase.name} is safe at ${spots.join(', ')}`);
  }
}

for (const name of targets) {
  for (const difficulty of DIFFICULTIES) {
    if (wanted.length === 0 || wanted.includes(difficulty)) report(name, difficulty);
  }
}
