/** The tables of Today's run. */
import type { Difficulty } from '../../../game/core/mode.ts';
import type { Table } from '../../../shared/records.ts';

export const DAILY_DIFFICULTY: Difficulty = 'normal';

export function tableOfDay(day: number): Table {
  return { contest: 'daily', difficulty: DAILY_DIFFICULTY, day };
}
