// Runs before any package is installed, so it is plain JavaScript and uses nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

/** @type {(path: string) => Record<string, { version?: string, optional?: boolean, devDependencies?: object } | undefined>} */
function packagesIn(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

const withPackaging = process.argv.includes('--packaging');
const locked = packagesIn('package-lock.json');
const installed = packagesIn('node_modules/.package-lock.json');
const wanted = (withPackaging ? ['', 'tools/packaging'] : [''])
  .flatMap((folder) => Object.keys(locked[folder]?.devDependencies ?? {}))
  .map((name) => `node_modules/${name}`);
const isUpToDate =
  wanted.every((path) => path in installed || locked[path]?.optional) &&
  Object.entries(installed).every(([path, found]) => found?.version === locked[path]?.version);

if (!isUpToDate) {
  console.error('Installing packages…');
  const scope = withPackaging ? '' : '--workspaces=false';
  const { status } = spawnSync(`npm ci ${scope} --include=dev --no-audit --no-fund --loglevel=error`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exit(status ?? 1);
}
