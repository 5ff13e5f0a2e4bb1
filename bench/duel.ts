/** Builds the page of duels, and runs one in Chromium. */
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { MINIFY } from '../tools/bake/minify.ts';
import { launchBrowser } from '../tools/browser.ts';
import { BAKED, CACHE, ROOT } from '../tools/paths.ts';
import type { Duel } from './page/main.ts';

const BUILT = join(CACHE, 'bench');
/** A page that is isolated gets a clock of microseconds, where others get tenths of a millisecond. */
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** For `page/memory.ts`: exact sizes, collections on demand, and a young generation too large to need one meanwhile. */
const MEMORY_FLAGS = [
  '--enable-precise-memory-info',
  '--js-flags=--expose-gc --min-semi-space-size=32 --max-semi-space-size=32',
];
const WEIGHED: readonly Duel[] = ['sizes', 'recording'];

let building: Promise<unknown> | undefined;

export async function duel(name: Duel, given = ''): Promise<object> {
  await (building ??= build({
    root: join(ROOT, 'bench/page'),
    configFile: false,
    logLevel: 'error',
    build: { outDir: BUILT, emptyOutDir: true, rolldownOptions: { output: { minify: MINIFY } } },
  }));
  const [page, assets] = [BUILT, BAKED].map((folder) => sirv(folder, { dev: true }));
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(ISOLATION)));
    page(request, response, () => assets(request, response));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = await launchBrowser(WEIGHED.includes(name) ? MEMORY_FLAGS : undefined);
  try {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await tab.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return (
      (await tab.evaluate(([wanted, text]) => window.duel?.(wanted, text), [name, given] as const)) ?? {}
    );
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}
