import { chmodSync, cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BAKED, ROOT } from '../paths.ts';
import { bakeAssets } from './assets.ts';
import { BUNDLE_LICENCES, gatherLicences } from './licences.ts';
import { alone, whenStale } from './stamps.ts';

const OUT = join(ROOT, 'out');
const SOURCES = [
  'src',
  'resources/art',
  'resources/backdrops',
  'resources/icons',
  'electron.vite.config.ts',
  'package.json',
  'tools/bake',
].map((path) => join(ROOT, path));

async function bundle(): Promise<void> {
  const [app, vite] = await Promise.all([import('electron-vite'), import('vite')]);
  await app.build({ root: ROOT, configFile: join(ROOT, 'electron.vite.config.ts'), logLevel: 'warn' });
  // One file with its libraries inside, so that an installed game depends on nothing but Electron.
  await vite.build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: 'src/cli/farfall.ts',
      outDir: 'out/cli',
      target: 'node20',
      license: { fileName: BUNDLE_LICENCES },
    },
  });
  gatherLicences(OUT);
  chmodSync(join(OUT, 'cli/farfall.js'), 0o755);
}

/** Puts what was baked beside the page, which fetches it. */
async function copyAssets(): Promise<void> {
  await Promise.all(
    readdirSync(BAKED, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => {
        const [from, to] = [join(BAKED, name), join(OUT, 'renderer', name)];
        return whenStale(`app-${name}`, [from], to, () => cpSync(from, to, { recursive: true }));
      }),
  );
}

/** Bakes the assets and bundles the app into out/, redoing only what is out of date. */
export function buildIfStale(): Promise<void> {
  return alone(async () => {
    await Promise.all([bakeAssets(), whenStale('app', SOURCES, OUT, bundle)]);
    await copyAssets();
  });
}
