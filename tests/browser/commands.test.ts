import { expect, test } from 'vitest';
import { run, startServing, tool } from '../support/command.ts';
import { fixturePath } from '../support/game.ts';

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
