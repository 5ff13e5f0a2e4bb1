/** Holds the shooter's whole run to the standards in docs/shooter-design.md. */
import { quote, suggest } from '../../src/game/files/problems.ts';
import { expertOnExtreme, expertOnNormal } from './expert.ts';
import type { Part } from './finding.ts';
import { idlers } from './idlers.ts';
import { novice } from './novice.ts';
import { fairness, threatOnNormal } from './stages.ts';

const PARTS: Record<string, Part> = {
  idle: idlers,
  threat: threatOnNormal,
  fairness,
  novice,
  extreme: expertOnExtreme,
  expert: expertOnNormal,
};
/** In characters. */
const PART_WIDTH = 9;
const STANDARD_WIDTH = 42;

/** Prints a row for each standard in the named parts, or in all of them. Returns whether they all hold. */
export function sweepShooter(wanted: readonly string[]): boolean {
  const names = Object.keys(PARTS);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`there is no part ${quote(unknown)}; ${suggest(unknown, names)}`);
    return false;
  }
  let allHold = true;
  for (const name of wanted.length > 0 ? wanted : names) {
    for (const { standard, measured, holds } of PARTS[name]()) {
      console.log(
        `${holds ? 'ok  ' : 'MISS'}  ${name.padEnd(PART_WIDTH)} ${standard.padEnd(STANDARD_WIDTH)} ${measured}`,
      );
      allHold &&= holds;
    }
  }
  return allHold;
}
