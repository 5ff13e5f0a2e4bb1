import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findElectron } from '../../../src/cli/desktop.ts';
import { seal } from '../../../src/game/files/envelope.ts';
import { DEFAULT_SETTINGS } from '../../../src/shared/settings.ts';
import { run, tool, useFolder } from '../../support/command.ts';
import { fixture, fixturePath } from '../../support/game.ts';

const folder = useFolder();
const farfall = (...args: string[]) => run(process.execPath, [...tool('farfall'), ...args], folder);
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
