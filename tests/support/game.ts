import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentOf } from '../../src/cli/installation.ts';
import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { explorersOf, type ExileWorld } from '../../src/game/exile/rules/world.ts';
import { FileError } from '../../src/game/files/problems.ts';
import type { Source } from '../../src/game/files/source.ts';
import { playBack, readInputs } from '../../src/game/runner/inputs-file.ts';
import { checkFile, openTarget, type Target } from '../../src/game/runner/open.ts';
import { playOn, type Run } from '../../src/game/runner/run.ts';
import { ROOT } from '../../tools/paths.ts';

const readContent = contentOf(ROOT);
const sources = new Map<string, Source>();

/** Each file is one source for all tests, so that it is parsed only once. */
export function content(path: string) {
  if (!sources.has(path)) sources.set(path, readContent(path));
  return sources.get(path);
}

export const fixturePath = (name: string) => join(ROOT, 'tests/fixtures', name);
export const fixture = (name: string) => ({ name, text: readFileSync(fixturePath(name), 'utf8') });

export function open(target: Target, setup = {}) {
  return openTarget(target, { ...DEFAULT_SETUP, ...setup }, content);
}

/** Holds one line of an inputs file for so many ticks. */
export function hold(run: Run, ticks: number, line: object = {}, afterTick?: () => void) {
  const changes = readInputs({ name: 'test', text: JSON.stringify({ tick: 0, ...line }) }, run.controls);
  playOn(run, playBack(changes, run.world), ticks, afterTick);
  return run.summary();
}

export function tap(run: Run, action: string, line: object = {}) {
  hold(run, 1, { ...line, hold: [action] });
  return hold(run, 1);
}

/** A map of air, with rock all round it, and water in its lowest rows. */
export function hall(width: number, height: number, waterRows = 0) {
  return Array.from({ length: height }, (_, row) =>
    (row >= height - waterRows ? '~' : '.').repeat(width),
  ).join('\n');
}

export function cave(map: string, things: object[], more: object = {}) {
  const run = open({ name: 'test.cave', text: JSON.stringify({ cave: 1, map, things, ...more }) });
  if (run.world.mode !== 'exile') throw new Error('not a cave');
  return { ...run, world: run.world };
}

export function stage(timeline: object[], more: object = {}, setup = {}) {
  const run = open({ name: 'test.stage', text: JSON.stringify({ stage: 1, timeline, ...more }) }, setup);
  if (run.world.mode !== 'shooter') throw new Error('not a stage');
  return { ...run, world: run.world };
}

export const find = (run: Run, id: string) => run.summary().things.find((thing) => thing.id === id);

export function get(run: Run, id: string) {
  const thing = find(run, id);
  if (!thing) throw new Error(`${id} is gone`);
  return thing;
}

export const player = (x: number, y: number, ...weapons: string[]) => ({
  type: 'player',
  at: [x, y],
  weapons: weapons.length > 0 ? weapons : ['blaster'],
});

export const put = (type: string, id: string, x: number, y: number, more: object = {}) => ({
  type,
  id,
  at: [x, y],
  ...more,
});

/** The report on a file, or null if the game can use it. */
export function complaintAbout(file: string | Source) {
  try {
    checkFile(typeof file === 'string' ? { name: 'f', text: file } : file, content);
    return null;
  } catch (error) {
    if (error instanceof FileError) return error.message;
    throw error;
  }
}

/** All that makes a cave what it is: its tiles, and what has become of its things after a while. */
export function likeness(source: Source) {
  const run = open(source);
  if (run.world.mode !== 'exile') throw new Error('not a cave');
  const { terrain } = run.world.content;
  const rows = Array.from({ length: terrain.height }, (_, row) =>
    Array.from({ length: terrain.width }, (_tile, column) => terrain.tile(column, row).toString(16)).join(''),
  );
  return { rows, ...hold(run, 60) };
}

/** Plays a replay to its end. */
export function watched(source: Source) {
  const run = open(source);
  if (!run.replay) throw new Error('not a replay');
  while (!run.replay.isOver) run.replay.step();
  return run;
}

/** The first explorer of a cave. */
export const explorerIn = (world: ExileWorld) => explorersOf(world)[0];
