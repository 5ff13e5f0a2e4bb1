import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';

/** Where each bundle lists the libraries that are inside it. */
export const BUNDLE_LICENCES = 'licences.md';
/** What the bundler does not list: the typeface, and the two libraries that d3-delaunay is built on. */
const UNLISTED = ['@fontsource/oxanium', 'delaunator', 'robust-predicates'];

/** Gathers the bundles' lists into one file, with each library once. Electron brings its own and Chromium's. */
export function gatherLicences(out: string): void {
  const entries = ['main', 'renderer', 'cli'].flatMap((bundle) => {
    const list = join(out, bundle, BUNDLE_LICENCES);
    const text = readFileSync(list, 'utf8');
    rmSync(list);
    return text.split(/^(?=## \S+ - \d)/m).slice(1);
  });
  const unlisted = UNLISTED.map(
    (name) => `## ${name}\n\n${readFileSync(join(ROOT, 'node_modules', name, 'LICENSE'), 'utf8')}`,
  );
  const all = new Set([...unlisted, ...entries].map((entry) => entry.trim()).toSorted());
  writeFileSync(join(out, 'THIRD-PARTY-LICENCES.md'), `# Third-party licences\n\n${[...all].join('\n\n')}\n`);
}
