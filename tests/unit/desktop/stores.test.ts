import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { placeWindow } from '../../../src/main/placement.ts';
import { saveFolder } from '../../../src/main/save-folder.ts';
import {
  furthestOn,
  scoreOfRun,
  withReach,
  NO_RECORDS,
  readRecords,
  tableOf,
  withScore,
} from '../../../src/shared/records.ts';
import { SettingsStore } from '../../../src/shared/settings-store.ts';
import { SETTINGS_FORMAT, DEFAULT_SETTINGS } from '../../../src/shared/settings.ts';
import { SaveStore } from '../../../src/shared/save-store.ts';
import { useFolder } from '../../support/command.ts';
import { fixture } from '../../support/game.ts';

const parent = useFolder();

function settingsIn(folder = mkdtempSync(join(parent, 'saves-'))) {
  return { folder, open: () => SettingsStore.open(new SaveStore(saveFolder(folder))) };
}

test('each damaged setting falls back by itself, to the backup, and the damaged file is kept', async () => {
  const { folder, open } = settingsIn();
  const store = await open();
  await store.update({ musicVolume: 3, quality: 'low' });
  await store.update({ musicVolume: 4, quality: 'high', rumble: 2 });
  const file = join(folder, 'settings.000002.save');
  const damaged = readFileSync(file, 'utf8').replace('"high"', '"hiGh"');
  writeFileSync(file, damaged);
  const reopened = await open();
  expect(reopened.current).toEqual({ ...DEFAULT_SETTINGS, musicVolume: 4, quality: 'low', rumble: 2 });
  await reopened.update({ rumble: 1 });
  expect(readFileSync(file, 'utf8')).toBe(damaged);
});

test('settings that cannot be read at all give the defaults', async () => {
  const { folder, open } = settingsIn();
  writeFileSync(join(folder, 'settings.000001.save'), '\0\0\0');
  expect((await open()).current).toEqual(DEFAULT_SETTINGS);
});

test('the settings and records of version 1 open whole', async () => {
  const { folder, open } = settingsIn();
  const { text } = fixture('settings.v1.save');
  writeFileSync(join(folder, 'settings.000001.save'), text);
  expect((await open()).current).toMatchObject(JSON.parse(text).body);
  const records = fixture('records.v1.save');
  expect(readRecords(records)).toMatchObject(JSON.parse(records.text).body);
});

test('each difficulty keeps its ten best scores', () => {
  const run = {
    name: 'A',
    contest: 'arcade',
    day: null,
    difficulty: 'hard',
    ships: ['kestrel'],
    stage: 1,
    hasWon: false,
    isAssisted: false,
    isNamed: true,
    replay: null,
  } as const;
  let records = withScore(NO_RECORDS, { ...run, difficulty: 'easy', score: 1 });
  for (let score = 1; score <= 12; score++) records = withScore(records, { ...run, score });
  expect(tableOf(records, run).map(({ score }) => score)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect(tableOf(records, { ...run, difficulty: 'easy' })).toHaveLength(1);
  const isEntered = (score: number) =>
    scoreOfRun(withScore(records, { ...run, score, replay: 'new' }), 'new') !== undefined;
  expect([3, 4].map(isEntered)).toEqual([false, true]);

  for (const score of [20, 30, 25]) records = withScore(records, { ...run, score, replay: 'one run' });
  expect(tableOf(records, run).slice(0, 2)).toMatchObject([{ score: 30 }, { score: 12 }]);
});

test('a clear is recorded, whatever the run scored and however later runs end', () => {
  const reaches = [5, 6, 2].map((stage) => ({ difficulty: 'hard', stage, hasWon: stage === 6 }) as const);
  expect(furthestOn(reaches.reduce(withReach, NO_RECORDS), 'hard')).toEqual(reaches[1]);
});

test('a new default key is not given to an action where the player has bound it to another', () => {
  const [migration] = SETTINGS_FORMAT.migrations;
  expect(migration.up({ bindings: { 'shooter.bomb': ['KeyV'], 'second.fire': ['KeyN'] } })).toEqual({
    bindings: {
      'shooter.bomb': ['KeyV'],
      'second.fire': ['KeyN'],
      'shooter.focus': ['ShiftLeft', 'ShiftRight', 'Pad6'],
      'second.rewind': ['KeyM'],
      'second.focus': ['ShiftRight'],
    },
  });
});

test('the scanner takes none of the buttons that a player had bound in version 1', () => {
  const [migration] = SETTINGS_FORMAT.migrations;
  expect(migration.up({ bindings: { 'exile.grab': ['KeyZ', 'Pad13'] } })).toEqual({
    bindings: { 'exile.grab': ['KeyZ', 'Pad13'], 'exile.scan': ['Pad10'] },
  });
});

const LAPTOP = { id: 1, workArea: { x: 0, y: 0, width: 1366, height: 700 } };
const TELEVISION = { id: 2, workArea: { x: 1366, y: 0, width: 3840, height: 2160 } };
const ON_TELEVISION = { x: 2000, y: 300, width: 1920, height: 1080 };

test.each([
  ['the first time', null, null, [LAPTOP], { x: 43, y: 0, width: 1280, height: 700 }],
  ['as it was left', 2, ON_TELEVISION, [LAPTOP, TELEVISION], ON_TELEVISION],
  ['when its display has a new number', 9, ON_TELEVISION, [LAPTOP, TELEVISION], ON_TELEVISION],
  ['when its display has gone', 2, ON_TELEVISION, [LAPTOP], LAPTOP.workArea],
  [
    'fullscreen on another display',
    2,
    LAPTOP.workArea,
    [LAPTOP, TELEVISION],
    { x: 2603, y: 730, width: 1366, height: 700 },
  ],
])('the window is placed %s', (_, display, bounds, screens, expected) => {
  expect(placeWindow({ display, bounds }, screens)).toEqual(expected);
});
