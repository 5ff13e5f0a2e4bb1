import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { BAKED, ROOT } from '../paths.ts';
import { bakeAssets } from './assets.ts';
import { BUNDLE_LICENCES, gatherLicences } from './licences.ts';
import { alone, whenStale } from './stamps.ts';

const OUT = join(ROOT, 'out');
const SOURCES = ['src', 'electron.vite.config.ts', 'package.json', 'tools/bake'].map((path) =>
  join(ROOT, path),
);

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

/** Bakes the assets and bundles the app into out/, redoing only what is out of date. */
export function buildIfStale(): Promise<void> {
  return alone(async () => {
    await bakeAssets();
    await whenStale('app', [...SOURCES, BAKED], OUT, bundle);
  });
}
