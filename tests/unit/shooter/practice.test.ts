import { expect, test } from 'vitest';
import { isOnField } from '../../../src/game/shooter/rules/field.ts';
import { hasReached, spotsOf } from '../../../src/game/shooter/rules/practice.ts';
import { kindOf } from '../../../src/game/shooter/rules/world.ts';
import { writeReplay } from '../../../src/game/runner/replay/replay-file.ts';
import { catalogueOf } from '../../../src/renderer/shooter/catalogue.ts';
import { content, hold, open, stage, watched } from '../../support/game.ts';

const SPOTS = catalogueOf(content).stages.flatMap((each, index) =>
  spotsOf(each).map((spot) => ({ ...spot, target: `shooter:${index + 1}` })),
);

test.each(SPOTS.filter(({ phase }) => phase > 0))(
  '$id begins with its boss on the field, in that phase',
  (spot) => {
    const run = open(spot.target, { start: { spot: spot.id, power: 4 } });
    if (run.world.mode !== 'shooter') throw new Error('not the shooter');
    const boss = run.world.enemies.find(({ kind }) => kind === spot.boss);
    const { halfHeight } = kindOf(run.world, boss);
    expect([boss.phase, isOnField(boss.x, boss.y, halfHeight / 2)]).toEqual([spot.phase, true]);
    expect(run.summary()).toMatchObject({ score: 0, player: { health: 1, power: 4 } });
  },
);

const TIMELINE = [
  { time: 1, wind: [50, 0], handling: 'heavy', call: 'mule' },
  { time: 30, checkpoint: 'The Gate', call: 'lancer' },
  { time: 31, call: { enemy: 'lockmaster', x: 360 }, await: 'boss' },
];

test('a checkpoint keeps the weather that came before it, and skips the enemies', () => {
  const run = stage(TIMELINE, {}, { start: { spot: 'the gate', power: 2 } });
  const { things } = hold(run, 70);
  expect([things.map(({ type }) => type), run.world.weather]).toMatchObject([
    ['lancer'],
    { wind: { x: 50 }, handling: 'heavy' },
  ]);
});

test('a spot is reached when it is played, and a phase only when the boss gets to it', () => {
  const reachedFrom = (spot: string, ticks: number) => {
    const run = stage(TIMELINE, {}, { start: { spot, power: 1 } });
    hold(run, ticks);
    return spotsOf(run.world.content.stages[0]).flatMap((each) =>
      hasReached(run.world, each) ? [each.id] : [],
    );
  };
  expect([reachedFrom('start', 200), reachedFrom('the gate', 200), reachedFrom('lockmaster:2', 0)]).toEqual([
    ['start'],
    ['start', 'the gate', 'lockmaster:1'],
    ['start', 'the gate', 'lockmaster:1', 'lockmaster:2'],
  ]);
});

test('practice has a replay too', () => {
  const run = open('shooter:3', { start: { spot: 'lamplighter:3', power: 5 } });
  const end = hold(run, 200, { hold: ['fire'] });
  expect(watched({ name: 'f', text: writeReplay(run) ?? '' }).summary()).toEqual(end);
});
