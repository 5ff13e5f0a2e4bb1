/** The checks for each mode's content and for the loaders, grouped in parts that can be run separately. */
import { quote, suggest } from '../../src/game/files/problems.ts';
import { seedsWon, pace, secrets } from './campaign.ts';
import { expertOnExtreme, expertOnNormal } from './expert.ts';
import type { Part } from './finding.ts';
import { idlers } from './idlers.ts';
import { mutations } from './mutations.ts';
import { novice } from './novice.ts';
import { recovery } from './recovery.ts';
import { fairness, threatOnNormal } from './stages.ts';

type Parts = Record<string, Part>;

/** docs/shooter-design.md and docs/campaign-design.md have the standards. */
export const PARTS: Partial<Record<string, Parts>> = {
  shooter: {
    idle: idlers,
    threat: threatOnNormal,
    fairness,
    novice,
    extreme: expertOnExtreme,
    expert: expertOnNormal,
  },
  exile: { pace, novice: seedsWon, secrets, recovery },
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
