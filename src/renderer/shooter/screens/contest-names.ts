/** What the contests, their tables and their stages are called. */
import type { Contest } from '../../../game/core/mode.ts';
import { isDescent, type Table } from '../../../shared/records.ts';
import { capitalised } from '../../ui/widgets.tsx';
import { fullDateOf } from '../../ui/days.ts';

/** Those in which a new run can be started, in the menus' order. */
export const OPEN_CONTESTS = [
  'arcade',
  'endless',
  'daily',
  'boss-rush',
] as const satisfies readonly Contest[];
export type OpenContest = (typeof OPEN_CONTESTS)[number];

export const CONTEST_TITLES: Readonly<Record<Contest, string>> = {
  arcade: 'Arcade',
  endless: 'Endless',
  daily: 'Today’s run',
  'boss-rush': 'Boss rush',
  classic: 'First release',
};

const STAGE_WORDS: Readonly<Record<Contest, string>> = {
  arcade: 'Stage',
  endless: 'Leg',
  daily: 'Leg',
  'boss-rush': 'Boss',
  classic: 'Stage',
};

export function titleOfTable({ contest, difficulty, day }: Table): string {
  return `${CONTEST_TITLES[contest]}, ${day === null ? capitalised(difficulty) : fullDateOf(day)}`;
}

/** `stage` is counted from 1. */
export function stageTitle(contest: Contest, stage: number): string {
  return `${STAGE_WORDS[contest]} ${stage}`;
}

export function winTitle(contest: Contest): string {
  return isDescent(contest) ? 'Down' : 'Cleared';
}

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
}
