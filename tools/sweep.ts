/**
 * Checks a mode or the loaders against their standards, and fails on a miss:
 * npm run sweep -- shooter|exile|expedition|pairs|files [PART...]
 * Runs the expert on any other target with many seeds, and fails unless it wins them all:
 * npm run sweep -- TARGET [SEEDS]
 */
import { contentOf } from '../src/cli/installation.ts';
import { resolveTarget } from '../src/cli/target.ts';
import { distance } from '../src/game/core/maths.ts';
import { DEFAULT_SETUP } from '../src/game/core/mode.ts';
import { TICK, toTicks } from '../src/game/core/time.ts';
import { openTarget } from '../src/game/runner/open.ts';
import { playOn } from '../src/game/runner/run.ts';
import { ROOT } from './paths.ts';
import { PARTS, sweepParts } from './sweep/parts.ts';

const LONGEST_RUN = toTicks(15 * 60);

function sweepSeeds(name: string, seeds = '20'): boolean {
  const content = contentOf(ROOT);
  let winsAll = true;
  for (let seed = 1; seed <= Number(seeds); seed++) {
    const run = openTarget(resolveTarget(name, content), { ...DEFAULT_SETUP, seed }, content);
    const [x, y] = run.summary().player.at;
    playOn(run, run.pilot('expert'), LONGEST_RUN);
    const { outcome, tick, player, counts } = run.summary();
    const travelled = Math.round(distance({ x, y }, { x: player.at[0], y: player.at[1] }));
    console.log(
      JSON.stringify({
        seed,
        outcome,
        seconds: Math.round(tick * TICK),
        travelled,
        at: player.at,
        ...counts,
      }),
    );
    winsAll &&= outcome === 'won';
  }
  return winsAll;
}

const [target = 'expedition', ...more] = process.argv.slice(2);
const parts = PARTS[target];
const hasPassed = parts ? sweepParts(parts, more) : sweepSeeds(target, more.at(0));
if (!hasPassed) process.exitCode = 1;
