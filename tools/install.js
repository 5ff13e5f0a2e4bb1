// Runs before any package is installed, so it is plain JavaScript and uses nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

/** @type {(path: string) => Record<string, { version?: string, optional?: boolean } | undefined>} */
function packagesIn(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isUpToDate = Object.entries(packagesIn('package-lock.json')).every(
  ([path, wanted]) => path === '' || wanted?.optional || installed[path]?.version === wanted?.version,
);

if (!isUpToDate) {
  console.error('Installing packages…');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exit(status ?? 1);
}
