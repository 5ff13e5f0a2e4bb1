import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../tools/browser.ts';
import { ROOT } from '../../tools/paths.ts';
import { run, startServing, useFolder } from '../support/command.ts';
import { loaded } from '../support/page.ts';

const MODES = [
  { mode: 'shooter', shortLevel: 'shooter:1' },
  { mode: 'exile', shortLevel: 'old-workings' },
];

const folder = useFolder();

function npm(args: string[], cwd: string) {
  // On Windows `npm` is a script, which needs a shell. Its own entry point needs only Node.
  const { npm_execpath: entry } = process.env;
  const [command, ...first] = entry?.endsWith('npm-cli.js') ? [process.execPath, entry] : ['npm'];
  const { status, stderr } = run(command, [...first, ...args, '--loglevel=error'], cwd);
  expect(status, stderr).toBe(0);
}

function packed() {
  npm(['pack', '--pack-destination', folder], ROOT);
  return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
}

test.each([
  ['npm pack', packed],
  // This installs what is committed, not the working tree.
  ['a git URL', () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`],
])('installed from %s, farfall plays both modes', async (name, source) => {
  const home = join(folder, name);
  mkdirSync(home);
  npm(['install', '--prefix', home, source()], home);
  const farfall = join(home, 'node_modules/.bin/farfall');
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const summaryOf = (...args: string[]) => JSON.parse(run(farfall, ['run', ...args], home).stdout);

  for (const { mode, shortLevel } of MODES) {
    // Opening a whole mode reads every one of its files.
    expect(summaryOf(mode, '--ticks', '60')).toMatchObject({ mode, tick: 60 });
    expect(summaryOf(shortLevel, '--pilot', 'expert')).toMatchObject({ mode, outcome: 'won' });
    const { url } = await startServing(farfall, ['web', shortLevel, '--port', '0'], { cwd: home });
    const page = await browser.newPage();
    await page.goto(url);
    await loaded(page);
    await page.keyboard.down('Space');
    await expect
      .poll(() => page.evaluate(() => window.farfall.summary()?.counts.shotsFired), { timeout: 60_000 })
      .toBeGreaterThan(0);
    await page.close();
  }
});
