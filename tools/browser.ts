/** Finds or fetches a browser, for the tests and for screenshots. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { ROOT } from './paths.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
/** Flags for software WebGL, which renders the same on every machine. */
export const SOFTWARE_WEBGL: readonly string[] = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

function findBrowser(): string | undefined {
  const { FARFALL_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(
    (folder) => folder !== undefined,
  );
  return [
    FARFALL_BROWSER ?? '',
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((program) => windowsFolders.map((folder) => join(folder, program))),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function runWithOutput(command: string, args: readonly string[]): void {
  spawnSync(command, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

export function ensureBrowser(): string {
  const found = findBrowser();
  if (found !== undefined) return found;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.error("No Chrome, Chromium or Edge was found. Installing Debian's chromium…");
    runWithOutput('apt-get', ['update', '-qq']);
    runWithOutput('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium']);
  } else {
    console.error("No Chrome, Chromium or Edge was found. Downloading Playwright's Chromium…");
    runWithOutput(process.execPath, [
      join(ROOT, 'node_modules/playwright-core/cli.js'),
      'install',
      'chromium',
    ]);
  }
  const fetched = findBrowser();
  if (fetched === undefined)
    throw new Error('No browser could be had. Install Chrome, or set FARFALL_BROWSER to one.');
  return fetched;
}

export function launchBrowser(args: readonly string[] = SOFTWARE_WEBGL): Promise<Browser> {
  return chromium.launch({ executablePath: ensureBrowser(), args: ['--disable-quic', ...args] });
}
