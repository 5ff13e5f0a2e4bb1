import { expect, test } from 'vitest';
import { Tags } from '../../../src/renderer/exile/tags.ts';
import { woundShownOf } from '../../../src/renderer/exile/things/wounds.ts';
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

const FIRING = { aim: [1, 0], hold: ['fire'] };

test('shots that cannot harm a barrier say so, and shots that work a switch do not', () => {
  expect(tagsAfter([put('rubble', 'it', 7, 3)], FIRING)).toMatchObject([{ text: 'Blaster: no effect' }]);
  expect(tagsAfter([put('switch', 'it', 7, 3.5)], FIRING)).toEqual([]);
});

test('what has been harmed shows its health for a while', () => {
  const run = cave(hall(20, 4), [player(3, 3.5), put('turret', 'it', 7, 3.6, { range: 1 })]);
  const shown = () =>
    run.world.things.filter((thing) => woundShownOf(run.world, thing) > 0).map(({ id }) => id);
  expect(shown()).toEqual([]);
  hold(run, 20, FIRING);
  expect(shown()).toEqual(['it']);
  hold(run, 300);
  expect(shown()).toEqual([]);
});

test('a row of plates has one tag, for the one that is loaded', () => {
  const row = [6, 7.8, 9.6].map((x) => put('plate', `plate-${x}`, x, 3.93, { needs: 70 }));
  expect(tagsAfter([...row, put('crate', 'crate', 7.8, 3.5)])).toMatchObject([{ text: '40 of 70 kg' }]);
});

test('reaching for a boulder says why nothing happens', () => {
  const run = cave(hall(12, 4), [player(3, 3.5), put('boulder', 'rock', 4.3, 3.3)]);
  const tags = new Tags(run.world);
  const textsAfter = (ticks: number, line: object) => {
    hold(run, ticks, line, () => tags.advance(1 / 60));
    return tags.shown.map(({ text }) => text);
  };
  const texts = [textsAfter(5, {}), textsAfter(1, { hold: ['grab'] }), textsAfter(200, {})];
  expect(texts).toEqual([[], ['Too big to carry'], []]);
});

test('reaching for a creature says so too, but letting go of a load beside one does not', () => {
  const run = cave(hall(3, 4), [player(0.8, 3.5), put('key', 'key', 0.3, 3.8), put('lummox', 'it', 2, 3.5)]);
  const tags = new Tags(run.world);
  const refusalsAfterPress = () => {
    hold(run, 5, { hold: ['grab'] }, () => tags.advance(1 / 60));
    hold(run, 5, {}, () => tags.advance(1 / 60));
    return tags.shown.filter(({ look }) => look === 'red').map(({ text }) => text);
  };
  expect([refusalsAfterPress(), refusalsAfterPress()]).toEqual([[], []]);
  run.world.things.find(({ id }) => id === 'key').health = 0;
  hold(run, 2);
  expect(refusalsAfterPress()).toEqual(['It will not be carried']);
});

test('somebody else’s shot that glances off behind the explorer is not blamed on their weapon', () => {
  const stray = put('shot', 'stray', 0.2, 3, { ammo: 'blaster', velocity: [2, 0] });
  expect(tagsAfter([put('rubble', 'it', 1.5, 3), stray], FIRING)).toEqual([]);
});

test('a burning crate shows what is left of it once it is in hand', () => {
  const run = cave(hall(20, 4), [player(3, 3.5), put('crate', 'it', 4.2, 3.6, { burning: true })]);
  const shownAfter = (line: object) =>
    hold(run, 5, line) &&
    woundShownOf(
      run.world,
      run.world.things.find(({ id }) => id === 'it'),
    );
  expect([shownAfter({}), shownAfter({ hold: ['grab'] })]).toEqual([0, 1]);
});
