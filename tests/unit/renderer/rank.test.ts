import { expect, test } from 'vitest';
import { rankOf } from '../../../src/renderer/shooter/screens/rank.ts';

test.each([
  { hits: 0, kills: 65, letter: 'S', advice: 'Not a scratch.' },
  { hits: 0, kills: 64, letter: 'A', advice: 'For rank S, destroy 1 more.' },
  { hits: 2, kills: 60, letter: 'A', advice: 'For rank S, take no hit and destroy 5 more.' },
  { hits: 3, kills: 100, letter: 'B', advice: 'For rank A, take 2 hits or fewer.' },
  { hits: 13, kills: 0, letter: 'C', advice: 'For rank B, take 5 hits or fewer and destroy 40 more.' },
])('$hits hits and $kills kills of 100 are rank $letter', ({ hits, kills, ...rank }) => {
  expect(rankOf({ hits, kills, met: 100 })).toEqual(rank);
});
