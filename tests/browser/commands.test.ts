import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, startServing, tool, useFolder } from '../support/command.ts';
import { fixturePath } from '../support/game.ts';

const folder = useFolder();
const CAVE = fixturePath('first-door.cave.yaml');

test('farfall web serves the game and its target on this computer', async () => {
  const { url } = await startServing(process.execPath, [...tool('farfall'), 'web', CAVE, '--port', '0']);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('<title>Farfall</title>');
  expect((await (await fetch(`${url}launch.json`)).json()).target.text).toContain('First door');
  const taken = run(process.execPath, [...tool('farfall'), 'web', '--port', new URL(url).port]);
  expect([taken.status, taken.stderr]).toEqual([2, expect.stringContaining('cannot be used')]);
});

// Only on Linux can a test take the display away.
test.runIf(process.platform === 'linux')(
  'with no display, farfall says so in one line and serves the game',
  async () => {
    const { url, said } = await startServing(process.execPath, tool('farfall'));
    expect(said).toMatch(/^There is no display, so [^\n]*\n$/);
    expect((await fetch(url)).ok).toBe(true);
  },
);

test('shot plays as run does, and saves a picture of the size asked for', () => {
  const options = [CAVE, '--pilot', 'expert', '--ticks', '150'];
  const shot = run(
    process.execPath,
    [...tool('shot'), ...options, '--size', '640x480', '--out', 'shot.png'],
    folder,
  );
  expect([shot.status, shot.stdout]).toEqual([
    0,
    run(process.execPath, [...tool('farfall'), 'run', ...options]).stdout,
  ]);
  const png = readFileSync(join(folder, 'shot.png'));
  expect([png.readUInt32BE(16), png.readUInt32BE(20), png.length > 100_000]).toEqual([640, 480, true]);
});
