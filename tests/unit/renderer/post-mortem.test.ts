import { expect, test } from 'vitest';
import { adviceAfterLoss, nearness } from '../../../src/renderer/shooter/screens/post-mortem.ts';
import { hold, stage } from '../../support/game.ts';

test('a loss is measured against the stage, or against its boss', () => {
  const run = stage([
    { time: 2, call: { enemy: 'turnkey' }, await: 'boss' },
    { time: 4, end: true },
  ]);
  hold(run, 60);
  expect(nearness(run.world)).toEqual({ Flown: '25%' });
  hold(run, 70);
  run.world.enemies[0].health /= 4;
  expect(nearness(run.world)).toEqual({ 'The Turnkey': '25% left' });
});

test('the advice is of an unused tow line, of unused bombs, then of focus, and of assists for one who is stuck without them', () => {
  const { world } = stage([]);
  expect(adviceAfterLoss(world)).toContain('{tow}');
  world.progress.tally.smashed = 1;
  expect(adviceAfterLoss(world)).toContain('3 bombs');
  world.ships[0].bombs = 0;
  expect(adviceAfterLoss(world)).toContain('{focus}');
  const credit = { score: 0, stage: 0, isAssisted: false };
  world.spentCredits.push(credit, credit);
  expect(adviceAfterLoss(world)).toContain('Access');
  world.isAssisted = true;
  expect(adviceAfterLoss(world)).toContain('{focus}');
});
