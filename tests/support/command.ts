import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { ROOT } from '../../tools/paths.ts';

/** With no display, no test can start Electron or its download. */
const { DISPLAY: _x11, WAYLAND_DISPLAY: _wayland, ...HEADLESS } = process.env;

export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'farfall é '));
  afterAll(() => rmSync(folder, { recursive: true, force: true }), 120_000);
  return folder;
}

export function run(command: string, args: string[], cwd = ROOT) {
  return spawnSync(command, args, { cwd, env: HEADLESS, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** The arguments for Node that run one of the checkout's tools. */
export const tool = (name: string) => [
  '--import',
  import.meta.resolve('tsx'),
  join(ROOT, 'tools', `${name}.ts`),
];

/** Starts a command that serves the game, until the test ends. Resolves once it has printed its address. */
export function startServing(command: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(command, args, { cwd: ROOT, env: HEADLESS, ...options, stdio: 'pipe' });
  onTestFinished(() => void child.kill());
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  return new Promise<{ url: string; said: string }>((resolve, reject) => {
    child.stdout.on('data', (text) => resolve({ url: String(text).trim(), said }));
    child.on('exit', (status) => reject(new Error(`It stopped with status ${status}: ${said}`)));
  });
}

/** It starts in a fifth of the time that the checkout's takes. */
export const BUILT_COMMAND = join(ROOT, 'out/cli/farfall.js');
