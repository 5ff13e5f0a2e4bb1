import { expect, test } from 'vitest';
import { Tags } from '../../../src/renderer/exile/tags.ts';
import { cave, hall, hold, player, put } from '../../support/game.ts';

function tagsAfter(things: object[], line: object = {}) {
  const run = cave(hall(20, 4), [player(3, 3.5), ...things]);
  const tags = new Tags(run.world);
  hold(run, 90, line, () => tags.advance(1 / 60));
  return tags.shown;
}

test('a plate shows its load and its need, and is green once it has enough', () => {
  const loaded = (needs: number) =>
    tagsAfter([put('plate', 'plate', 8, 3.93, { needs }), put('crate', 'crate', 8, 3.5)]);
  expect(loaded(70)).toMatchObject([{ text: '40 of 70 kg', look: 'orange' }]);
  expect(loaded(30)).toMatchObject([{ text: '40 of 30 kg', look: 'green' }]);
});

test('what is in reach shows its buttons, and its weight if that matters', () => {
  expect(tagsAfter([put('crate', 'it', 4, 3.6)])).toMatchObject([{ text: '{grab} Take crate, 40 kg' }]);
  expect(tagsAfter([put('key', 'it', 4, 3.8)])).toMatchObject([{ text: '{grab} Take key {pocket} Pocket' }]);
  expect(tagsAfter([put('crate', 'it', 7, 3.6)])).toEqual([]);
});
