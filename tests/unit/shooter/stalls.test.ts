import { expect, test, vi } from 'vitest';
import { DEFAULT_SETUP } from '../../../src/game/core/mode.ts';
import { openTarget } from '../../../src/game/runner/open.ts';
import { writeReplay } from '../../../src/game/runner/replay/replay-file.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import * as pool from '../../../src/game/shooter/rules/bullets/bullet-pool.ts';
import { content, fixture, hold, open, watched } from '../../support/game.ts';

const PARKED = fixture('faults/boss-parked.stage.yaml');

test('a boss that parks out of reach counts as gone, and the stage goes on', () => {
  const run = open(PARKED);
  playOn(run, run.pilot('expert'), 18_000);
  expect([run.world.outcome, run.world.tick < 1200]).toEqual(['won', true]);
});

test('one that hides for half a minute and comes back is waited for', () => {
  const text = PARKED.text.replace(
    '{ to: [360, -40] }',
    '{ to: [360, -40], wait: 30 }\n    - { to: [360, 200] }',
  );
  expect(hold(open({ ...PARKED, text }), 3000)).toMatchObject({
    outcome: 'playing',
    things: [{ type: 'shy' }],
  });
});

test('a replay whose content has no limit on strays is played with none', () => {
  const older = (path: string) => ({ name: path, text: content(path).text.replace(/^strays:.*/m, '') });
  const run = openTarget(PARKED, DEFAULT_SETUP, older);
  const end = hold(run, 1500);
  expect([end.outcome, watched({ name: 'f', text: writeReplay(run) ?? '' }).summary()]).toEqual([
    'playing',
    end,
  ]);
});

test('bullets that split into thousands each are not worked out once the field is full', () => {
  const adding = vi.spyOn(pool, 'addBullet');
  const { counts } = hold(open(fixture('faults/split-again.stage.yaml')), 30);
  expect([counts.enemyShotsFired > 8000, adding.mock.calls.length]).toEqual([true, counts.enemyShotsFired]);
});
