import { expect, test } from 'vitest';
import { seal } from '../../../src/game/files/envelope.ts';
import { writeReplay } from '../../../src/game/runner/replay/replay-file.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import type { Devices } from '../../../src/renderer/input/devices.ts';
import { ReplayViewer } from '../../../src/renderer/shooter/replay-viewer.ts';
import { open } from '../../support/game.ts';

const original = open('shooter');
const pilot = original.pilot('expert');
while (original.place() === 'The Outer Picket') playOn(original, pilot, 1);
const secondStage = original.summary();
playOn(original, pilot, 600);
const text = writeReplay(original) ?? '';

function watch(file = text) {
  const run = open({ name: 'f', text: file });
  if (!run.replay) throw new Error('not a replay');
  const viewer = new ReplayViewer(run.replay, () => {});
  const frames = (count: number) => {
    for (let frame = 0; frame < count; frame++) viewer.advance({} as Devices, 1 / 60);
  };
  return { run, viewer, frames };
}

test('a long replay opens before it has all been checked, and a seek waits for the check', () => {
  const { run, viewer, frames } = watch();
  expect(viewer.replay.checkedTo).toBeLessThan(secondStage.tick / 2);
  viewer.perform('nextStage');
  expect([viewer.isSeeking, viewer.rate, run.world.tick]).toEqual([true, 0, 0]);
  frames(10);
  expect([viewer.isSeeking, run.summary()]).toEqual([false, secondStage]);
});

test('a long replay whose score has been altered is refused within seconds of being opened', () => {
  const { body } = JSON.parse(text);
  body.claim.score += 10;
  const { frames } = watch(seal('replay', body));
  expect(() => frames(300)).toThrow('has been altered');
});
