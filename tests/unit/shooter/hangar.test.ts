import { expect, test } from 'vitest';
import { hold, open, stage } from '../../support/game.ts';
import { arcade, callAt } from '../../support/shooter.ts';

const { fittings } = stage([]).world.content;
const buying = (name: string) => ({
  hold: ['buy'],
  slot: 1 + fittings.findIndex((each) => each.name === name),
});

function betweenStages(salvage: number) {
  const run = arcade([{ timeline: [{ time: 1, end: true }] }, { timeline: [] }]);
  run.world.salvage = salvage;
  return run;
}

test('a purchase is an input, is paid for once however long it is held, and lasts into the next stage', () => {
  const run = betweenStages(2000);
  const price = fittings.find(({ name }) => name === 'cage').price;
  expect(hold(run, 30, buying('cage')).player.fittings).toEqual([]);
  expect(hold(run, 300, buying('cage')).player).toMatchObject({ fittings: ['cage'], salvage: 2000 - price });
  expect(run.world.progress.stage).toBe(1);
});

test('what cannot be afforded, or is not sold, is not bought, and the run flies on', () => {
  const run = betweenStages(10);
  hold(run, 90, buying('cage'));
  expect(hold(run, 200, { hold: ['buy'], slot: 32 }).player).toMatchObject({ fittings: [], salvage: 10 });
  expect(run.world.progress.stage).toBe(1);
});

test.each(fittings.filter(({ guns }) => guns.length > 0))('$title fires along with the ship', ({ name }) => {
  const shotsWith = (names: string[]) =>
    hold(stage([], {}, { fittings: names }), 200, { hold: ['fire'] }).counts.shotsFired;
  expect(shotsWith([name])).toBeGreaterThan(shotsWith([]));
});

test('a jolt coil stops an enemy firing', () => {
  const shotsAt = (names: string[]) =>
    hold(stage([callAt('carousel', 200, 100)], {}, { fittings: names }), 200, { hold: ['fire'] }).counts
      .enemyShotsFired;
  expect(shotsAt(['jolt-coil'])).toBeLessThan(shotsAt([]) / 2);
});

test('Endless is the same for one seed and differs for another, and each leg is at least as hard as the last', () => {
  const [first, again, other] = [7, 7, 8].map((seed) => open('endless', { seed }));
  const texts = (run: typeof first) => run.level.files.map(({ text }) => text);
  expect(texts(again)).toEqual(texts(first));
  expect(texts(other)).not.toEqual(texts(first));
  const legs = first.world.mode === 'shooter' ? first.world.content.stages : [];
  expect(legs.map(({ difficulty }) => difficulty).slice(0, 8)).toEqual([2, 2, 2, 3, 3, 3, 4, 4]);
  expect(legs.slice(1).every(({ tempo }, index) => tempo > legs[index].tempo)).toBe(true);
});

test('the boss rush has the six bosses in order, and nothing else', () => {
  const { world, setup } = open('boss-rush');
  const called = (world.mode === 'shooter' ? world.content.stages : []).flatMap(({ timeline }) =>
    timeline.flatMap(({ call }) => call?.members[0].enemy ?? []),
  );
  expect([setup.contest, ...called]).toEqual([
    'boss-rush',
    'lockmaster',
    'harrow',
    'lamplighter',
    'miller',
    'undertow',
    'doorman',
  ]);
});
