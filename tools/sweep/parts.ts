/** The checks for each mode's content and for the loaders, grouped in parts that can be run separately. */
import { quote, suggest } from '../../src/game/files/problems.ts';
import { canDam, canDrain, dam, drain, flail, wreck } from '../campaign/mischief.ts';
import { hovering, seedsWon, pace, secrets } from './campaign.ts';
import { chamberTrials, planets, runs } from './expedition.ts';
import { expertOnExtreme, expertOnNormal } from './expert.ts';
import type { Part } from './finding.ts';
import { idlers } from './idlers.ts';
import { mutations } from './mutations.ts';
import { novice } from './novice.ts';
import { wonTogether } from './pairs.ts';
import { recovery } from './recovery.ts';
import { fairness, threatOnNormal } from './stages.ts';
import { builds, contests, line } from './towing.ts';

type Parts = Record<string, Part>;

/** The three docs/*-design.md have the standards. */
export const PARTS: Partial<Record<string, Parts>> = {
  shooter: {
    idle: idlers,
    threat: threatOnNormal,
    fairness,
    novice,
    line,
    builds,
    contests,
    extreme: expertOnExtreme,
    expert: expertOnNormal,
  },
  exile: {
    pace,
    main: seedsWon({ pilot: 'expert', route: 'main', difficulty: 'normal', tried: 10, needed: 9 }),
    other: seedsWon({ pilot: 'expert', route: 'other', difficulty: 'normal', tried: 10, needed: 9 }),
    novice: seedsWon({ pilot: 'novice', route: 'main', difficulty: 'easy', tried: 5, needed: 4 }),
    complete: seedsWon({ pilot: 'expert', route: 'complete', difficulty: 'normal', tried: 3, needed: 2 }),
    secrets,
    hovering,
    presses: recovery({ name: 'a minute of random presses', points: 50, apply: flail }),
    wrecking: recovery({ name: 'wrecking all in reach', points: 50, apply: wreck }),
    draining: recovery({ name: 'draining all in reach', points: 25, apply: drain, isPossible: canDrain }),
    damming: recovery({ name: 'damming all in reach', points: 12, apply: dam, isPossible: canDam }),
  },
  expedition: {
    expert: runs('expert', 'normal', 'won', 16, 20),
    novice: runs('novice', 'easy', 'won', 6, 10),
    extreme: runs('novice', 'extreme', 'lost', 6, 10),
    chambers: chamberTrials,
    planets,
  },
  pairs: {
    campaign: wonTogether('exile'),
    swapped: wonTogether('exile', 1),
    planet: wonTogether('expedition'),
  },
  files: {
    stages: mutations('stages'),
    caves: mutations('caves'),
    maps: mutations('maps'),
    saves: mutations('saves'),
    replays: mutations('replays'),
  },
};
/** In characters. */
const PART_WIDTH = 9;
const STANDARD_WIDTH = 42;

/** Prints a row for each standard in the named parts, or in all of them. Returns whether they all pass. */
export function sweepParts(parts: Parts, wanted: readonly string[]): boolean {
  const names = Object.keys(parts);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`there is no part ${quote(unknown)}; ${suggest(unknown, names)}`);
    return false;
  }
  let allHold = true;
  for (const name of wanted.length > 0 ? wanted : names) {
    for (const { standard, measured, holds } of parts[name]()) {
      console.log(
        `${holds ? 'ok  ' : 'MISS'}  ${name.padEnd(PART_WIDTH)} ${standard.padEnd(STANDARD_WIDTH)} ${measured}`,
      );
      allHold &&= holds;
    }
  }
  return allHold;
}
