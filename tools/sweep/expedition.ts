/** Checks of the Expedition: whole runs by both pilots, the shapes of many planets, and each chamber's trials. */
import { contentOf } from '../../src/cli/installation.ts';
import { DEFAULT_SETUP, type Difficulty, type PilotName } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { PERK_NAMES } from '../../src/game/exile/rules/explorer/perks.ts';
import type { ExileWorld } from '../../src/game/exile/rules/world.ts';
import { readChamber, VARIANTS } from '../../src/game/exile/worldgen/chambers.ts';
import { readTables } from '../../src/game/exile/worldgen/tables.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import { playOn, type Run } from '../../src/game/runner/run.ts';
import { faultsOfPlanet } from '../expedition/survey.ts';
import { trialOf, type Conditions } from '../expedition/trials.ts';
import { ROOT } from '../paths.ts';
import { seedsUpTo } from '../report/runs.ts';
import { passesIfNoFaults, type Finding, type Part } from './finding.ts';

const MINUTE = toTicks(60);
/** A pilot that solves nothing for this long is stuck. */
const STUCK_AFTER = 6 * MINUTE;
const PLANETS = 200;
const content = contentOf(ROOT);

function openPlanet(seed: number, difficulty: Difficulty): Run & { world: ExileWorld } {
  const run = openTarget('expedition', { ...DEFAULT_SETUP, seed, difficulty }, content);
  if (run.world.mode !== 'exile') throw new Error('An expedition is a cave');
  return { ...run, world: run.world };
}

export interface Flight {
  readonly seed: number;
  readonly outcome: 'won' | 'lost' | 'stuck';
  readonly minutes: number;
  readonly rescues: number;
  readonly setback: string | null;
}

/** Odd seeds take the first branch of every fork, and even ones the second. */
export function fly(seed: number, pilot: PilotName, difficulty: Difficulty): Flight {
  const run = openPlanet(seed, difficulty);
  const { world } = run;
  const controller = run.pilot(pilot, seed % 2 === 1 ? 'main' : 'other');
  for (let solved = -1; world.outcome === 'playing' && world.solved.length > solved;) {
    solved = world.solved.length;
    playOn(run, controller, STUCK_AFTER);
  }
  const outcome = world.outcome === 'playing' ? 'stuck' : world.outcome;
  return {
    seed,
    outcome,
    minutes: world.tick / MINUTE,
    rescues: world.counts.rescues,
    setback: controller.setback?.() ?? null,
  };
}

function describe(flights: readonly Flight[]): string {
  const minutes = flights
    .flatMap((flight) => (flight.outcome === 'won' ? flight.minutes : []))
    .toSorted((a, b) => a - b);
  const [least, median, most] = [0, Math.floor(minutes.length / 2), -1].map((index) =>
    minutes.at(index)?.toFixed(1),
  );
  const stuck = flights.filter(({ outcome }) => outcome === 'stuck');
  return [
    `${minutes.length} won${minutes.length > 0 ? `, in ${least} to ${most} minutes, median ${median}` : ''}`,
    `${flights.length - minutes.length - stuck.length} lost`,
    ...stuck.map(({ seed, setback }) => `on seed ${seed} it was stuck ${setback}`),
  ].join('; ');
}

export function runs(
  pilot: PilotName,
  difficulty: Difficulty,
  outcome: 'won' | 'lost',
  needed: number,
  tried: number,
): Part {
  return function* () {
    const flights = seedsUpTo(tried).map((seed) => fly(seed, pilot, difficulty));
    yield {
      standard: `The ${pilot} has ${outcome} ${needed} of ${tried} on ${difficulty}`,
      measured: describe(flights),
      holds: flights.filter((flight) => flight.outcome === outcome).length >= needed,
    };
  };
}

export function* planets(): Iterable<Finding> {
  const faults = seedsUpTo(PLANETS).flatMap((seed) =>
    faultsOfPlanet(openPlanet(seed, 'normal').world.content).map((fault) => `seed ${seed}: ${fault}`),
  );
  yield passesIfNoFaults(`${PLANETS} planets are sound`, faults, 'all are');
}

function failures(conditions: Conditions, variants: readonly number[]): string[] {
  const { chambers, hauls } = readTables(content);
  return (conditions.law === 'tide' ? hauls : [...chambers, ...hauls]).flatMap((id) =>
    variants.flatMap((variant) => {
      const chamber = readChamber(id, variant, content);
      if (chamber.shuns.some((law) => law === conditions.law)) return [];
      const run = openTarget(trialOf(chamber, conditions), DEFAULT_SETUP, content);
      playOn(run, run.pilot('expert'), MINUTE);
      return run.world.outcome === 'won' ? [] : `${id} ${variant} ${JSON.stringify(conditions)}`;
    }),
  );
}

export function* chamberTrials(): Iterable<Finding> {
  const all = Array.from({ length: VARIANTS }, (_, variant) => variant);
  const plain: Conditions[] = [{ way: 1 }, { way: -1 }, { law: 'light' }, { law: 'tide' }];
  yield passesIfNoFaults(
    'Each variant yields, each way and under each law',
    plain.flatMap((each) => failures(each, all)),
    'all do',
  );
  const faults = PERK_NAMES.flatMap((perk, index) => failures({ perks: [perk] }, [index % VARIANTS]));
  yield passesIfNoFaults('Each chamber yields with each perk', faults, 'all do');
}
