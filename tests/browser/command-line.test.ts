import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findElectron, sandboxAdvice } from '../../src/cli/desktop.ts';
import { seal } from '../../src/game/files/envelope.ts';
import { DEFAULT_SETTINGS } from '../../src/shared/settings.ts';
import { BUILT_COMMAND, run, useFolder } from '../support/command.ts';
import { fixture, fixturePath } from '../support/game.ts';

const folder = useFolder();
const farfall = (...args: string[]) => run(process.execPath, [BUILT_COMMAND, ...args], folder);
const summaries = (...args: string[]) =>
  farfall('run', ...args)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const [CAVE, STAGE, INPUTS] = [
  'first-door.cave.yaml',
  'crosswind.stage.yaml',
  'hop-and-fire.inputs.jsonl',
].map(fixturePath);

test('run prints the starting state at --ticks 0', () => {
  const [summary] = summaries(CAVE, '--ticks', '0');
  expect(summary).toMatchObject({
    mode: 'exile',
    tick: 0,
    outcome: 'playing',
    hash: expect.stringMatching(/^[\da-f]{8}$/),
    place: 'First door',
    player: { at: [2.5, 5.5], velocity: [0, 0], health: 1 },
    counts: { shotsFired: 0, enemyShotsFired: 0, hitsTaken: 0, kills: 0, rescues: 0 },
  });
  expect(summary.things).toContainEqual({
    id: 'gate',
    type: 'door',
    at: [12.5, 5],
    velocity: [0, 0],
    health: 1,
    open: false,
  });
});

test('run follows an inputs file, and prints every nth tick', () => {
  const lines = summaries(CAVE, '--inputs', INPUTS, '--ticks', '150', '--every', '60');
  expect(lines.map(({ tick }) => tick)).toEqual([60, 120, 150]);
  expect(lines[0].player.at[0]).toBeGreaterThan(4);
  expect(lines[2]).toMatchObject({ player: { at: [2.5, 5.5], velocity: [0, 0] }, counts: { shotsFired: 1 } });
});

test.each([CAVE, STAGE])(
  'written inputs and a save each reproduce a run of %s, with no level beside the save',
  (level) => {
    copyFileSync(level, join(folder, 'level'));
    const [won] = summaries('level', '--pilot', 'expert', '--seed', '5', '--write-inputs', 'pressed');
    summaries('level', '--inputs', 'pressed', '--seed', '5', '--ticks', '100', '--write-save', 'saved');
    rmSync(join(folder, 'level'));
    expect([won.outcome, summaries('saved', '--inputs', 'pressed')]).toEqual(['won', [won]]);
    expect(farfall('check', 'saved', 'pressed', level).status).toBe(0);
  },
);

test('check reads settings and records too', () => {
  writeFileSync(join(folder, 'good'), seal('settings', DEFAULT_SETTINGS));
  writeFileSync(join(folder, 'loud'), seal('settings', { ...DEFAULT_SETTINGS, musicVolume: 11 }));
  writeFileSync(join(folder, 'best'), fixture('records.v1.save').text);
  expect(farfall('check', 'good', 'loud', 'best')).toMatchObject({
    status: 1,
    stdout: 'good: a valid settings file\nbest: a valid records file\n',
    stderr: expect.stringMatching(/^loud: .*"musicVolume"/),
  });
});

test('a lost run is still a job done', () => {
  const { status, stdout } = farfall('run', 'shooter:1', '--difficulty', 'extreme');
  expect([status, JSON.parse(stdout).outcome]).toEqual([0, 'lost']);
});

test.each([
  [['check', 'bad.yaml', CAVE], 1, /^bad\.yaml:21: "type" cannot be "turet"; did you mean "turret"\?\n$/],
  [['web', 'bad.yaml'], 1, /^bad\.yaml:21: /],
  [['run', 'missing.yaml'], 1, /^missing\.yaml: cannot be read: there is no such file/],
  [['run', STAGE, '--inputs', INPUTS], 1, /jsonl:1: an entry of "hold" cannot be "remember"/],
  [['run', CAVE, '--ticks', '1', '--write-save', '.'], 1, /^\.: cannot be written: this is a folder/],
  [['run', 'shootr'], 2, /did you mean "shooter"\?/],
  [['run', 'exile', '--ticks', '-3'], 2, /whole number/],
  [['run', 'exile', '--pilot', 'expert', '--inputs', INPUTS], 2, /cannot be used with/],
  [['check'], 2, /missing required argument/],
])('farfall %j exits with %i and says why', (args, status, cause) => {
  writeFileSync(
    join(folder, 'bad.yaml'),
    fixture('first-door.cave.yaml').text.replace('type: turret', 'type: turet'),
  );
  const result = farfall(...args);
  expect([result.status, result.stderr]).toEqual([status, expect.stringMatching(cause)]);
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test.each([
  [{ platform: 'linux', env: {}, nodeVersion: '22.12.0' }, 'There is no display'],
  [{ platform: 'darwin', env: {}, nodeVersion: '20.20.2' }, "Electron's installer needs Node 22.12 or later"],
  [{ platform: 'win32', env: {}, nodeVersion: '24.0.0' }, 'The electron package is not installed'],
])('Electron is not started on %j', (machine, whyNot) => {
  expect(findElectron(folder, machine)).toEqual({ whyNot });
});

test('a written replay is played through and confirmed, and an altered one exits with 1', () => {
  const [flown] = summaries(STAGE, '--pilot', 'expert', '--write-replay', 'my run é.replay');
  const confirmed = { confirmed: true, score: flown.score, isAssisted: false, isPractice: false };
  expect(summaries('my run é.replay')).toEqual([{ ...flown, replay: confirmed }]);
  const text = readFileSync(join(folder, 'my run é.replay'), 'utf8');
  writeFileSync(join(folder, 'forged'), text.replace(/"score":\d+/, '"score":1'));
  expect(farfall('run', 'forged')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^forged: .*checksum/),
  });
  expect(farfall('run', CAVE, '--write-replay', 'cave.replay').status).toBe(2);
});

test('no output is written over an input or another output, but a save may replace the one that it continues', () => {
  copyFileSync(CAVE, join(folder, 'own.yaml'));
  copyFileSync(INPUTS, join(folder, 'own.jsonl'));
  const statuses = [
    ['own.yaml', '--write-save', './own.yaml'],
    ['own.yaml', '--inputs', 'own.jsonl', '--write-inputs', join(folder, 'own.jsonl')],
    ['own.yaml', '--write-save', 'twice', '--write-inputs', 'twice'],
    ['own.yaml', '--write-save', 'own.save'],
    ['own.save', '--write-save', 'own.save'],
  ].map((args) => farfall('run', ...args, '--ticks', '5').status);
  expect(statuses).toEqual([2, 2, 2, 0, 0]);
  const texts = [CAVE, INPUTS, join(folder, 'own.yaml'), join(folder, 'own.jsonl')].map((path) =>
    readFileSync(path, 'utf8'),
  );
  expect([texts.slice(2), existsSync(join(folder, 'twice'))]).toEqual([texts.slice(0, 2), false]);
});

test('a warning goes to standard error with its line, and the status stays 0', () => {
  const path = fixturePath('faults/scenery-object.tmx');
  for (const args of [
    ['check', path],
    ['run', path, '--ticks', '0'],
  ])
    expect(farfall(...args)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(`${path}:16: warning: `),
    });
});

test.each(['SIGINT', 'SIGTERM', 'a closed pipe'] as const)('%s stops a run at once', async (way) => {
  // The campaign's summaries are longer than a pipe holds.
  const args = ['run', 'exile', '--every', '60', '--ticks', '2000000000'];
  const child = spawn(process.execPath, [BUILT_COMMAND, ...args]);
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child.stdout, 'data');
  if (way === 'a closed pipe') child.stdout.destroy();
  else child.kill(way);
  expect(await once(child, 'exit')).toEqual(way === 'a closed pipe' ? [0, null] : [null, way]);
});

test.skipIf(!existsSync('/dev/full'))('a full standard output gets a plain message', () => {
  const args = [BUILT_COMMAND, 'run', CAVE, '--ticks', '0'];
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
  });
  expect([status, String(stderr)]).toEqual([1, 'standard output: cannot be written: the disk is full\n']);
});

test('`kit` on a file says so, and `help` helps', () => {
  expect(farfall('kit', CAVE)).toMatchObject({ status: 1, stderr: expect.stringContaining('name a folder') });
  expect(farfall('help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: farfall') });
});

test('where Electron’s sandbox helper lacks its owner or its mode, the two commands are given', () => {
  const [binary, helper] = ['electron', 'chrome-sandbox'].map((name) => join(folder, name));
  expect(sandboxAdvice(binary)).toBeNull();
  writeFileSync(helper, '');
  expect(sandboxAdvice(binary)).toContain(`sudo chown root '${helper}'\n  sudo chmod 4755 '${helper}'`);
});
