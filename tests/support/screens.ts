import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, ROOT } from '../../tools/paths.ts';

export function screensInSource() {
  const sources = ['screens', 'shooter/screens', 'exile/screens', 'exile/expedition', 'play', 'ui']
    .flatMap((folder) => filesUnder(join(ROOT, 'src/renderer', folder)))
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(path, 'utf8'));
  return new Set([...sources.join('').matchAll(/\bname: '([a-z-]+)'/g)].map(([, name]) => name));
}
