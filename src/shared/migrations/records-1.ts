import { z } from 'zod';
import type { Migration } from '../../game/files/envelope.ts';

const RECORDS_1 = z.looseObject({
  scores: z.array(z.looseObject({ difficulty: z.string(), stage: z.number(), hasWon: z.boolean() })),
});

export const RECORDS_FROM_1: Migration = {
  name: 'Put the scores, as named, in the first release’s table, and keep how far runs have come apart from them',
  up(body) {
    const records = RECORDS_1.parse(body);
    const furthestLast = records.scores.toSorted(
      (a, b) => Number(a.hasWon) - Number(b.hasWon) || a.stage - b.stage,
    );
    const furthest = new Map(
      furthestLast.map(({ difficulty, stage, hasWon }) => [difficulty, { difficulty, stage, hasWon }]),
    );
    return {
      ...records,
      scores: records.scores.map((score) => ({
        replay: null,
        ...score,
        isNamed: true,
        contest: 'classic',
        day: null,
      })),
      furthest: [...furthest.values()],
    };
  },
};
