import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETUP } from '../../../src/game/core/mode.ts';
import { EXILE } from '../../../src/game/exile/mode.ts';
import { LayoutChange } from '../../../src/game/exile/progress/layout.ts';
import { PROGRESS } from '../../../src/game/exile/progress/progress.ts';
import { progressOf } from '../../../src/game/exile/progress/record.ts';
import { resume } from '../../../src/game/exile/progress/resume.ts';
import { seal } from '../../../src/game/files/envelope.ts';
import type { ContentReader } from '../../../src/game/files/source.ts';
import {
  playBack,
  readInputs,
  recording,
  writeInputs,
  type InputChange,
} from '../../../src/game/runner/inputs-file.ts';
import { openTarget } from '../../../src/game/runner/open.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { cave, content, find, fixture, get, hall, hold, open, player, put, tap } from '../../support/game.ts';

test.each([
  ['shooter', 9500],
  ['old-workings', 5000],
])('%s, restored at a random tick, stays identical to the original', (target, latest) => {
  const original = open(target);
  const pilot = original.pilot('expert');
  for (const tick of fc
    .sample(fc.noBias(fc.nat(latest)), { seed: 1988, numRuns: 6 })
    .toSorted((a, b) => a - b)) {
    playOn(original, pilot, tick - original.world.tick);
    const restored = open({ name: 'save', text: writeSave(original) });
    for (let ticks = 0; ticks < 150; ticks++) {
      const inputs = pilot();
      original.step(inputs);
      restored.step(inputs);
      if (ticks % 15 === 0) expect(restored.summary()).toEqual(original.summary());
    }
  }
});

test('any inputs that are written down are read back as they were', () => {
  const axis = fc.integer({ min: -127, max: 127 });
  const input = fc.record({
    moveX: axis,
    moveY: axis,
    aimX: axis,
    aimY: axis,
    held: fc.nat(2 ** EXILE.controls.actions.length - 1),
    weapon: fc.nat(12),
    slot: fc.nat(5),
    assists: fc.nat(15),
  });
  fc.assert(
    fc.property(fc.array(input), (inputs) => {
      const changes = inputs.map((each, tick) => ({ tick, player: tick % 2, input: { ...each } }));
      expect(readInputs({ name: 'f', text: writeInputs(changes, EXILE.controls) }, EXILE.controls)).toEqual(
        changes,
      );
    }),
    { seed: 1988 },
  );
});

test('written inputs count ticks from the start of the world, also after a load', () => {
  const original = open(fixture('first-door.cave.yaml'));
  const changes: InputChange[] = [];
  const pilot = recording(original.pilot('expert'), original.world, changes);
  playOn(original, pilot, 77);
  const loaded = open({ name: 'save', text: writeSave(original) });
  playOn(original, pilot, 2000);
  playOn(loaded, playBack(changes, loaded.world), 2000);
  expect([loaded.summary(), original.world.outcome]).toEqual([original.summary(), 'won']);
});

describe('a damaged save is refused', () => {
  const save = writeSave(open(fixture('first-door.cave.yaml')));
  test.each([
    ['cut short', save.slice(0, 500), 'damaged or cut short'],
    ['of another kind', seal('records', {}), 'this is a file of "records", not a save file'],
    ['altered', save.replace('"seed":1', '"seed":3'), 'checksum does not match'],
    ['from a newer game', save.replace('"version":2', '"version":3'), 'from a newer Farfall'],
  ])('%s', (_, text, cause) => {
    expect(() => open({ name: 'save', text })).toThrow(cause);
  });
});

test('a campaign save opens after the campaign has been edited, matched by id', () => {
  const campaignOf =
    (...things: object[]): ContentReader =>
    (path) =>
      path.includes('campaign')
        ? { name: path, text: JSON.stringify({ cave: 1, map: hall(30, 10), things }) }
        : content(path);
  const kept = [
    player(10, 9.5),
    put('switch', 'lever', 14, 9.5, { opens: 'gate' }),
    put('door', 'gate', 20, 9),
    put('crate', 'fallen', 17, 2),
    put('crate', 'shot', 6, 9.6, { toughness: 0.1 }),
    put('key', 'key', 10.5, 9.8),
  ];
  const before = openTarget('exile', DEFAULT_SETUP, campaignOf(...kept, put('crate', 'removed', 28, 2)));
  tap(before, 'pocket');
  for (const x of [1, -1]) {
    tap(before, 'fire', { aim: [x, 0] });
    hold(before, 90);
  }
  const edited = campaignOf(put('ball', 'added', 2, 2), ...kept.toReversed());
  const after = openTarget({ name: 'save', text: writeSave(before) }, DEFAULT_SETUP, edited);
  const { tick, counts, player: explorer } = before.summary();
  expect(after.summary()).toMatchObject({ tick, counts, player: explorer });
  expect([get(after, 'gate').open, get(after, 'key').pocketed, get(after, 'fallen').at]).toEqual([
    true,
    true,
    get(before, 'fallen').at,
  ]);
  expect(['shot', 'removed', 'added'].map((id) => find(after, id) !== undefined)).toEqual([
    false,
    false,
    true,
  ]);
  tap(after, 'fire', { aim: [1, 0] });
  hold(after, 60);
  expect(get(after, 'gate').open).toBe(false);
});

test.each(['crosswind', 'first-door', 'campaign'])(
  'the stored %s save of format 1 opens and plays on',
  (name) => {
    const run = open(fixture(`${name}.v1.save`));
    expect(hold(run, 10).tick).toBe(130);
  },
);

test('with no snapshot, progress keeps how things are turned, where the water has run, and what is frozen', () => {
  const map = `${hall(20, 4)}\n${hall(20, 4).replaceAll(/^.{8}/gm, '~~~~~~~~')}`;
  const things = [
    player(14.5, 1.5, 'frost'),
    put('plank', 'arm', 5.5, 1, { size: [3, 0.3] }),
    put('hinge', 'pin', 4, 1, { holds: 'arm', limits: [0, 50] }),
  ];
  const run = cave(map, things, { flows: true });
  hold(run, 240, { move: [0, -0.4] });
  tap(run, 'fire', { aim: [0, 1] });
  hold(run, 30);
  const { content: level } = run.world;
  const rebuilt = resume(level, PROGRESS.parse(progressOf(run.world, [])), new LayoutChange([], level), null);
  const stateOf = ({ things: all, scratch: { water } }: typeof rebuilt) => ({
    angle: all.find(({ id }) => id === 'arm')?.turn?.angle,
    ice: all.flatMap(({ type, x, y }) => (type === 'ice' ? [[x, y]] : [])),
    water: water.changedCells().map((cell) => [cell, water.volume(cell), water.exits(cell)]),
  });
  expect(stateOf(rebuilt)).toEqual(stateOf(run.world));
  expect(stateOf(rebuilt)).toMatchObject({
    angle: expect.closeTo(0.87, 1),
    ice: expect.arrayContaining([[14.5, 6.5]]),
  });
});
