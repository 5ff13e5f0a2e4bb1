import { expect, test } from 'vitest';
import { readSave } from '../../../src/game/runner/save/read-save.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { cave, content, hall, player } from '../../support/game.ts';

test('pins and hints are saved with a run, and leave its hash alone', () => {
  const run = cave(hall(10, 10), [player(5, 5)]);
  const { hash } = run.summary();
  run.notes.pins.push({ x: 3, y: 4 });
  run.notes.hints.riddle = 2;
  const loaded = readSave({ name: 'save', text: writeSave(run) }, content);
  expect([loaded.notes, loaded.summary().hash]).toEqual([
    { pins: [{ x: 3, y: 4 }], hints: { riddle: 2 }, replay: null, isFinished: false, isImported: false },
    hash,
  ]);
});
