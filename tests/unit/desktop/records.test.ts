import { expect, test } from 'vitest';
import { CONTESTS, DEFAULT_SETUP, DIFFICULTIES, type Setup } from '../../../src/game/core/mode.ts';
import { unseal } from '../../../src/game/files/envelope.ts';
import { SAVE_FORMAT } from '../../../src/game/runner/save/read-save.ts';
import type { Platform } from '../../../src/renderer/platform/platform.ts';
import { Notices } from '../../../src/renderer/profile/notices.ts';
import { RecordBook } from '../../../src/renderer/profile/record-book.ts';
import {
  DAYS_KEPT,
  daysOf,
  NO_RECORDS,
  placeOf,
  readRecords,
  tableFor,
  tableOf,
  withScore,
  writeRecords,
  type Score,
} from '../../../src/shared/records.ts';
import { released } from '../../support/released.ts';

function scoreIn(setup: Partial<Setup>, score: number): Score {
  const table = tableFor({ ...DEFAULT_SETUP, ...setup });
  const replay = JSON.stringify([table, score]);
  return {
    ...table,
    score,
    replay,
    name: 'A',
    isNamed: true,
    ships: ['kestrel'],
    stage: 2,
    hasWon: false,
    isAssisted: false,
  };
}

const daily = (seed: number, score: number) => scoreIn({ contest: 'daily', seed }, score);

test('each contest keeps its own ten, and they are read back as written', () => {
  const contests = CONTESTS.filter((contest) => contest !== 'classic');
  const scores = contests.flatMap((contest, index) =>
    Array.from({ length: 12 }, (_, run) => scoreIn({ contest }, 100 * index + run + 1)),
  );
  const records = scores.reduce(withScore, NO_RECORDS);
  const tables = contests.map((contest) => tableOf(records, tableFor({ ...DEFAULT_SETUP, contest })));
  expect(tables.map((table) => [table.length, table[0].score])).toEqual(
    [12, 112, 212, 312].map((best) => [10, best]),
  );
  expect(readRecords({ name: 'records', text: writeRecords(records) })).toEqual(records);
});

test('every released score is in the first release’s table, and a resumed run pushes none out', () => {
  const file = released('records.save');
  const stored: object[] = JSON.parse(file.text).body.scores;
  const records = readRecords(file);
  const tables = DIFFICULTIES.map((difficulty) =>
    tableOf(records, { contest: 'classic', difficulty, day: null }),
  );
  expect(tables.flat()).toMatchObject(stored);
  expect(tables[1]).toHaveLength(10);

  const resumed = unseal(SAVE_FORMAT, released('shooter-one.save'));
  expect(tableFor(resumed.setup).contest).toBe('classic');
  const score = scoreIn({ ...resumed.setup, difficulty: 'normal' }, 9_000_000);
  const after = withScore(records, score);
  expect([after.scores, placeOf(after, score)]).toEqual([[...records.scores, score], 1]);
});

test('Today’s run has a table for each of the latest days, and a run that ends late counts for its own', () => {
  const days = Array.from({ length: 20 }, (_, index) => 20261210 + index);
  const records = days.map((day) => daily(day, 50)).reduce(withScore, NO_RECORDS);
  expect(daysOf(records)).toEqual(days.toReversed().slice(0, DAYS_KEPT));
  expect(daysOf(withScore(records, scoreIn({}, 5)))).toEqual(daysOf(records));

  const late = daily(20261228, 70);
  const after = withScore(records, late);
  expect([late, daily(20261229, 0)].map((table) => tableOf(after, table).map(({ score }) => score))).toEqual([
    [70, 50],
    [50],
  ]);
  const ancient = daily(20250101, 5);
  expect(tableOf(withScore(records, ancient), ancient)).toEqual([ancient]);
});

test.each(CONTESTS)('only the way down counts as furthest: %s', (contest) => {
  const platform = { storeSave: async () => 'stored' } as unknown as Platform;
  const book = new RecordBook(platform, new Notices());
  book.enter(scoreIn({ contest }, 10), { difficulty: 'normal', stage: 5, hasWon: false });
  expect(book.records.furthest).toHaveLength(Number(['arcade', 'classic'].includes(contest)));
});
