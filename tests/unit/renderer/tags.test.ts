import { expect, test } from 'vitest';
import { refusalToCarry } from '../../../src/renderer/exile/hud/advice.ts';
import { handTags, scannerTags } from '../../../src/renderer/exile/tags.ts';
import { healthBarAlpha } from '../../../src/renderer/exile/things/health-bars.ts';
import { Scales } from '../../../src/renderer/exile/things/scales.ts';
import { cave, explorerIn, hall, hold, player, put } from '../../support/game.ts';

const VIEW = { left: 0, top: 0, width: 20, height: 4 };
const FIRING = { aim: [1, 0], hold: ['fire'] };

function tagsAfter(things: object[], line: object = {}) {
  const run = cave(hall(20, 4), [player(3, 3.5), ...things]);
  const [explorer, scales] = [explorerIn(run.world), new Scales()];
  hold(run, 90, line, () => scales.advance(run.world, 1 / 60));
  return {
    plain: handTags(run.world, explorer, {}),
    scanned: scannerTags(run.world, explorer, scales, VIEW).filter(({ about }) => about !== explorer.serial),
  };
}

test('a plate is read only by the scanner, and is green once it has enough', () => {
  const loaded = (needs: number) =>
    tagsAfter([put('plate', 'plate', 8, 3.93, { needs }), put('crate', 'crate', 8, 3.5)]);
  expect(loaded(70)).toMatchObject({ plain: [], scanned: [{ text: '40 of 70 kg', look: 'orange' }] });
  expect(loaded(30).scanned).toMatchObject([{ text: '40 of 30 kg', look: 'green' }]);
});

test('a row of plates has one tag, for the one that is loaded', () => {
  const row = [6, 7.8, 9.6].map((x) => put('plate', `plate-${x}`, x, 3.93, { needs: 70 }));
  expect(tagsAfter([...row, put('crate', 'crate', 7.8, 3.5)]).scanned).toMatchObject([
    { text: '40 of 70 kg' },
  ]);
});

test('what is in reach shows its buttons, and its weight once it is in hand', () => {
  const crate = put('crate', 'it', 4, 3.6);
  expect(tagsAfter([crate]).plain).toMatchObject([{ text: '{grab}' }]);
  expect(tagsAfter([crate], { hold: ['grab'] }).plain).toMatchObject([{ text: '40 kg' }]);
  expect(tagsAfter([put('key', 'it', 4, 3.8)]).plain).toMatchObject([
    { text: '{grab} Hold {pocket} Pocket' },
  ]);
  expect(tagsAfter([put('crate', 'it', 7, 3.6)]).plain).toEqual([]);
});

test('nothing is written on a barrier that shots cannot harm, but the scanner says that its armour stops them', () => {
  expect(tagsAfter([put('rubble', 'it', 7, 3)], FIRING)).toMatchObject({
    plain: [],
    scanned: [{ text: expect.stringMatching(/^armour \d+ stops the blaster$/) }],
  });
});

test('the scanner shows the health of what has been harmed', () => {
  const run = cave(hall(20, 4), [player(3, 3.5), put('turret', 'it', 7, 3.6, { range: 1 })]);
  const shown = (scanner: number) =>
    run.world.things.filter((thing) => healthBarAlpha(run.world, thing, scanner) > 0).map(({ id }) => id);
  expect(shown(1)).toEqual([]);
  hold(run, 20, FIRING);
  expect([shown(0), shown(1)]).toEqual([[], ['it']]);
});

test('a burning crate shows what is left of it once it is in hand', () => {
  const run = cave(hall(20, 4), [player(3, 3.5), put('crate', 'it', 4.2, 3.6, { burning: true })]);
  const crate = run.world.things.find(({ id }) => id === 'it');
  const shownAfter = (line: object) => hold(run, 5, line) && healthBarAlpha(run.world, crate, 0);
  expect([shownAfter({}), shownAfter({ hold: ['grab'] })]).toEqual([0, 1]);
});

test.each([
  [[put('boulder', 'it', 4.3, 3.3)], 'That boulder is too big to carry'],
  [[put('crate', 'it', 4.56, 3.6)], 'Get a little closer'],
  [[put('lummox', 'it', 4.2, 3.5)], 'It will not be carried'],
  [[put('lummox', 'it', 4.2, 3.5), put('key', 'key', 2.4, 3.8)], null],
])('a grab that would fail says why: %#', (things, refusal) => {
  const run = cave(hall(12, 4), [player(3, 3.5), ...things]);
  hold(run, 2);
  expect(refusalToCarry(run.world, explorerIn(run.world))).toBe(refusal);
});

test('the scanner names a creature, and is red only for what means harm', () => {
  expect(tagsAfter([put('glimmer', 'it', 9, 2)]).scanned).toMatchObject([{ text: 'glimmer', look: 'cyan' }]);
  expect(tagsAfter([put('lummox', 'it', 9, 3.5)]).scanned).toMatchObject([
    { text: expect.stringMatching(/^lummox · 260 kg/), look: 'cyan' },
  ]);
  expect(tagsAfter([put('turret', 'it', 9, 3.6, { range: 1 })]).scanned).toMatchObject([{ look: 'red' }]);
});

test('a long reading at the edge of the view is moved into it', () => {
  const [{ x, text }] = tagsAfter([put('door', 'door', 19.5, 2, { length: 4, armour: 60 })]).scanned;
  expect([text, x < 17.5]).toEqual(['armour 60 stops the blaster', true]);
});

test.each(['frost', 'flame', 'tether', 'pusher'] as const)(
  'the scanner does not say that armour stops the %s, which works through it',
  (weapon) => {
    const { world } = cave(hall(20, 4), [player(3, 3.5), put('strider', 'beast', 14, 2.3)]);
    const explorer = explorerIn(world);
    const reading = () => scannerTags(world, explorer, new Scales(), VIEW).at(-1)?.text;
    expect(reading()).toBe('strider · 900 kg · armour 130 stops the blaster');
    explorer.suit.weapon = weapon;
    expect(reading()).toBe('strider · 900 kg');
  },
);
