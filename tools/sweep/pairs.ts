/** Checks of play for two: both pilots win, and so do their written inputs alone, across a save. */
import { contentOf } from '../../src/cli/installation.ts';
import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { createPilot } from '../../src/game/exile/pilot/crew.ts';
import { MAIN_ROUTE } from '../../src/game/exile/rules/content.ts';
import {
  playBack,
  readInputs,
  recording,
  writeInputs,
  type InputChange,
} from '../../src/game/runner/inputs-file.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import { playOn, type Run } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { ROOT } from '../paths.ts';
import type { Part } from './finding.ts';

const MINUTE = toTicks(60);
/** Pilots who solve nothing for this long are stuck. */
const STUCK_AFTER = 6 * MINUTE;
const content = contentOf(ROOT);

export interface PairedRun {
  readonly piloted: Run;
  /** The same run from its written inputs, saved and loaded half way. */
  readonly replayed: Run;
  readonly setback: string | null;
}

/** `lead` is the player who solves the puzzles, in a cave that was made for one. */
export function flyTogether(target: string, seed = 1, lead = 0): PairedRun {
  const open = (): Run => openTarget(target, { ...DEFAULT_SETUP, seed, players: 2 }, content);
  const piloted = open();
  const { world, controls } = piloted;
  if (world.mode !== 'exile') throw new Error(`${target} is no cave`);
  const pilots = createPilot(world, 'expert', MAIN_ROUTE, lead);
  const changes: InputChange[] = [];
  const recorded = recording(pilots, world, changes);
  for (let solved = -1; world.outcome === 'playing' && world.solved.length > solved;) {
    solved = world.solved.length;
    playOn(piloted, recorded, STUCK_AFTER);
  }
  const written = readInputs({ name: 'inputs', text: writeInputs(changes, controls) }, controls);
  const first = open();
  playOn(first, playBack(written, first.world), Math.floor(world.tick / 2));
  const replayed = openTarget({ name: 'save', text: writeSave(first) }, DEFAULT_SETUP, content);
  playOn(replayed, playBack(written, replayed.world), world.tick - replayed.world.tick);
  return { piloted, replayed, setback: pilots.setback?.() ?? null };
}

export function wonTogether(target: string, lead = 0): Part {
  return () => {
    const { piloted, replayed, setback } = flyTogether(target, 1, lead);
    const { outcome, tick, hash, counts } = piloted.summary();
    const isSame = replayed.summary().hash === hash;
    const result = outcome === 'won' ? `won in ${(tick / MINUTE).toFixed(1)} minutes` : `stuck ${setback}`;
    return [
      {
        standard: `Two win ${target}, led by player ${lead + 1}`,
        measured: `${result}, with ${counts.rescues} rescues; the inputs give ${isSame ? 'the same' : 'another'} hash`,
        holds: outcome === 'won' && isSame,
      },
    ];
  };
}
