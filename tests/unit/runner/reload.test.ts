import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LevelAccess } from '../../../src/disk/levels.ts';
import { reloaded } from '../../../src/game/runner/reload.ts';
import { readReplayLabel, writeReplay } from '../../../src/game/runner/replay/replay-file.ts';
import { ROOT } from '../../../tools/paths.ts';
import { useFolder } from '../../support/command.ts';
import { content, explorerIn, fixture, get, hold, open, watched } from '../../support/game.ts';

const CAVE = fixture('first-door.cave.yaml');
const STAGE = fixture('crosswind.stage.yaml');
const folder = useFolder();

test('a cave is reloaded with the explorer in the same place, and all else as it is now written', () => {
  const run = open(CAVE);
  const { player } = hold(run, 40, { move: [1, -0.5] });
  const next = reloaded(run, { ...CAVE, text: CAVE.text.replace('[17.5, 5.5]', '[15.5, 2.5]') }, content);
  expect([next.summary().player.at, get(next, 'raft').at]).toEqual([player.at, [15.5, 2.5]]);
});

test('what has been found is kept through any number of reloads', () => {
  const armed = { ...CAVE, text: `${CAVE.text}  - { type: find, gives: flame, at: [3, 5.5] }` };
  const run = open(armed);
  hold(run, 5);
  const { world } = reloaded(reloaded(run, CAVE, content), CAVE, content);
  expect(explorerIn(world).suit.weapons).toEqual(['blaster', 'rocket', 'flame']);
});

test('a stage is reloaded at the same time, with its new enemies in flight', () => {
  const run = open(STAGE);
  const { player } = hold(run, 200, { move: [-1, 0] });
  const next = reloaded(
    run,
    { ...STAGE, text: STAGE.text.replace('sweeper', 'carousel') },
    content,
  ).summary();
  expect([next.tick, next.player.at, next.things.map(({ type }) => type)]).toEqual([
    200,
    player.at,
    expect.arrayContaining(['carousel']),
  ]);
});

test('the levels folder begins with the kit, and lists only levels', () => {
  const desk = new LevelAccess(ROOT, join(folder, 'new'));
  expect(desk.list().names).toEqual(['starter.cave.yaml', 'starter.stage.yaml', 'starter.tmx']);
  expect(existsSync(join(folder, 'new/schemas/cave.schema.json'))).toBe(true);
  expect(desk.openListed('../new/starter.tmx').error).toContain('not in the levels folder');
});

test('a cave may be in several files, and saving any of them is noticed once', () => {
  const [main, east] = [join(folder, 'main.yaml'), join(folder, 'parts/east.yaml')];
  mkdirSync(join(folder, 'parts'));
  writeFileSync(main, `${CAVE.text}\ninclude: [parts/east.yaml]`);
  writeFileSync(east, 'at: [14, 1]\nthings: [{ type: ball, id: toy, at: [1, 1] }]');
  const desk = new LevelAccess(ROOT, folder);
  const { target, watch = { level: -1, stamp: '' } } = desk.open(main);
  expect([get(open(target ?? ''), 'toy').at, desk.reread(watch)]).toEqual([[15, 2], null]);

  writeFileSync(east, readFileSync(east, 'utf8').replace('ball', 'bawl!'));
  const saved = desk.reread(watch);
  expect(() => open(saved?.target ?? '')).toThrow(/parts\/east.yaml:2: "type" cannot be "bawl!"/);
  expect(desk.reread(saved?.watch ?? watch)).toBeNull();
});

test('a reloaded stage is practice, and is not marked as assisted', () => {
  const run = open(STAGE);
  hold(run, 200);
  const text = writeReplay(reloaded(run, STAGE, content)) ?? '';
  expect(readReplayLabel({ name: 'f', text })).toMatchObject({ isAssisted: false, isPractice: true });
  expect(watched({ name: 'f', text }).world.tick).toBe(200);
});

test('a levels folder that is there but empty is given the kit', () => {
  mkdirSync(join(folder, 'empty'));
  expect(new LevelAccess(ROOT, join(folder, 'empty')).list().names).toContain('starter.cave.yaml');
});
