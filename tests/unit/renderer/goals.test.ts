import { expect, test } from 'vitest';
import { scoreToBeat, stageProgress } from '../../../src/renderer/shooter/goals.ts';
import { NO_RECORDS, withScore, type Score } from '../../../src/shared/records.ts';
import { hold, open, stage } from '../../support/game.ts';

test('the way through a stage marks its bosses, and stops at one that lives', () => {
  const run = stage([
    { time: 0.5, call: { enemy: 'sweeper' } },
    { time: 1, call: { enemy: 'turnkey' } },
    { time: 4, end: true },
  ]);
  hold(run, 180);
  expect(stageProgress(run.world)).toEqual({ flown: 0.25, bosses: [0.25] });
  expect(stageProgress(stage([{ time: 1, keep: 2 }]).world)).toBeNull();
});

test('the score to beat is the best of this run’s table, or of this run', () => {
  const entry = {
    contest: 'arcade' as const,
    day: null,
    name: 'A',
    isNamed: true,
    ships: ['kestrel'],
    stage: 1,
    hasWon: false,
    isAssisted: false,
    replay: null,
  };
  const scores: Score[] = [
    { ...entry, difficulty: 'normal', score: 500 },
    { ...entry, difficulty: 'easy', score: 900 },
    { ...entry, difficulty: 'normal', contest: 'endless', score: 800 },
  ];
  const records = scores.reduce(withScore, NO_RECORDS);
  const { world, setup } = open('shooter');
  if (world.mode !== 'shooter') throw new Error('not the shooter');
  expect(scoreToBeat(world, records, setup)).toBe(500);
  world.spentCredits.push({ score: 700, stage: 0, isAssisted: false });
  expect(scoreToBeat(world, records, setup)).toBe(700);
});
