import { expect, test } from 'vitest';
import { CountIn } from '../../../src/renderer/shooter/count-in.ts';
import { hold, stage } from '../../support/game.ts';

test('only a fight is counted in, until the count runs out or a control is touched', () => {
  const run = stage([{ time: 0, call: { enemy: 'carousel', x: 360 } }]);
  const countIn = new CountIn();
  const leftAfter = (seconds: number, isTouched = false) => {
    countIn.start(run.world);
    countIn.advance(seconds, isTouched);
    return countIn.left;
  };
  expect(leftAfter(0)).toBe(0);
  hold(run, 240);
  expect([leftAfter(0.75), leftAfter(2), leftAfter(0.1, true)]).toEqual([0.5, 0, 0]);
});
