import { expect, test } from 'vitest';
import { tryMutant, validFiles } from '../../../tools/mutations/trial.ts';

const corpus = validFiles();

test.each(['stages', 'caves', 'maps', 'saves', 'replays'] as const)(
  'spoilt %s either play or get a located error',
  (kind) => {
    const outcomes = Array.from({ length: 150 }, (_, seed) => tryMutant(corpus, kind, seed));
    expect(new Set(outcomes)).toEqual(new Set(['played', 'refused']));
  },
);
