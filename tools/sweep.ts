/**
 * Lets the expert play a target on many seeds, and fails unless it wins them all: npm run sweep -- TARGET
 * [SEEDS]
 */
import { contentOf } from '../src/cli/installation.ts';
import { resolveTarget } from '../src/cli/target.ts';
import { distance } from '../src/game/core/maths.ts';
import { DEFAULT_SETUP } from '../src/game/core/mode.ts';
import { TICK, toTicks } from '../src/game/core/time.ts';
import { openTarget } from '../src/game/runner/open.ts';
import { playOn } from '../src/game/runner/run.ts';
import { ROOT } from './paths.ts';

const LONGEST_RUN = toTicks(15 * 60);
const [name = 'expedition', seeds = '20'] = process.argv.slice(2);
const content = contentOf(ROOT);

for (let seed = 1; seed <= Number(seeds); seed++) {
  const run = openTarget(resolveTarget(name, content), { ...DEFAULT_SETUP, seed }, content);
  const [x, y] = run.summary().player.at;
  playOn(run, run.pilot('expert'), LONGEST_RUN);
  const { outcome, tick, player, counts } = run.summary();
  const travelled = Math.round(distance({ x, y }, { x: player.at[0], y: player.at[1] }));
  console.log(
    JSON.stringify({ seed, outcome, seconds: Math.round(tick * TICK), travelled, at: player.at, ...counts }),
  );
  if (outcome !== 'won') process.exitCode = 1;
}
