/** Starts Electron, or says why it cannot. */
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Electron's installer needs this version of Node, though the game does not. */
const INSTALLER_NODE = { major: 22, minor: 12 };
/** An Electron failure within this time counts as a failure to start. */
const STARTUP_MS = 8000;
const SET_USER_ID = 0o4000;

export interface Machine {
  readonly platform: string;
  readonly env: NodeJS.ProcessEnv;
  readonly nodeVersion: string;
}

export type Found = { readonly binary: string } | { readonly whyNot: string };

function electronPackage(root: string): string | null {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/** Importing `electron` would start its download, so the path that its installer leaves is read instead. */
export function installedElectron(root: string): string | null {
  const folder = electronPackage(root);
  if (folder === null || !existsSync(join(folder, 'path.txt'))) return null;
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8').trim());
  return existsSync(binary) ? binary : null;
}

export function findElectron(root: string, { platform, env, nodeVersion }: Machine): Found {
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) return { whyNot: 'There is no display' };
  const installed = installedElectron(root);
  if (installed !== null) return { binary: installed };
  const [major, minor] = nodeVersion.split('.').map(Number);
  if (major < INSTALLER_NODE.major || (major === INSTALLER_NODE.major && minor < INSTALLER_NODE.minor)) {
    return {
      whyNot: `Electron's installer needs Node ${INSTALLER_NODE.major}.${INSTALLER_NODE.minor} or later`,
    };
  }
  const folder = electronPackage(root);
  if (folder === null) return { whyNot: 'The electron package is not installed' };
  console.error('Downloading Electron, this once…');
  spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore' });
  const binary = installedElectron(root);
  return binary === null ? { whyNot: 'Electron could not be downloaded' } : { binary };
}

/** Where a system forbids the usual sandbox, as Ubuntu 24.04 does, Electron needs its helper to run as root. */
export function sandboxAdvice(binary: string): string | null {
  const helper = join(dirname(binary), 'chrome-sandbox');
  const file = statSync(helper, { throwIfNoEntry: false });
  if (!file || (file.uid === 0 && (file.mode & SET_USER_ID) !== 0)) return null;
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return `If it complained of its sandbox, run these two commands once:\n  sudo chown root ${quoted}\n  sudo chmod 4755 ${quoted}`;
}

/** Resolves when Electron exits: to null, or to the reason that it did not start. */
export function runElectron(binary: string, root: string, target: string | null): Promise<string | null> {
  // Editors that are built on Electron set this in their terminals, which would start it as plain Node.
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const startedAt = Date.now();
  const child = spawn(binary, [root, ...(target === null ? [] : [`--target=${target}`])], {
    env,
    stdio: 'inherit',
  });
  return new Promise((resolve) => {
    child.on('error', (error) => resolve(`Electron could not be started (${error.message})`));
    child.on('exit', (status, signal) => {
      const hasFailed = status !== 0 && signal !== 'SIGINT' && Date.now() - startedAt < STARTUP_MS;
      resolve(hasFailed ? `Electron stopped as it started (${signal ?? `status ${status}`})` : null);
    });
  });
}
