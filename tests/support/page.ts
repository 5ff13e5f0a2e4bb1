import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { serve } from '../../src/cli/web-server.ts';
import type { Launch } from '../../src/shared/launch.ts';
import { launchBrowser } from '../../tools/browser.ts';
import { Driver, installPads, loaded } from '../../tools/driver.ts';
import { ROOT } from '../../tools/paths.ts';
import { useFolder } from './command.ts';

export { BUTTON, installPads, loaded, type Driver } from '../../tools/driver.ts';

export function driver(page: Page, pad?: 'otherPad') {
  return new Driver(page, pad);
}

interface Options {
  query?: string;
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
  before?: () => void;
}

/** Opens pages of the built game for a test file, and fails any test in which one logs an error. */
export function usePages(args?: string[]) {
  let browser: Browser;
  process.env.FARFALL_LEVELS = join(useFolder(), 'levels');
  const errors: string[] = [];
  const cleanups: (() => unknown)[] = [];
  beforeAll(async () => void (browser = await launchBrowser(args)));
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(cleanups.splice(0).map((cleanup) => cleanup()));
    expect(errors.splice(0)).toEqual([]);
  });

  return async (
    launch: Launch = { target: null },
    { query = '?clock=manual', before, ...context }: Options = {},
  ) => {
    const server = await serve(ROOT, () => launch, 0);
    const page = await browser.newPage({ viewport: { width: 960, height: 540 }, ...context });
    cleanups.push(() => page.close().then(() => server.close()));
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.addInitScript(installPads);
    if (before) await page.addInitScript(before);
    await page.goto(server.url + query);
    await loaded(page);
    return driver(page);
  };
}

/** A screenshot's pixels as brightnesses from 0 to 255, decoded by the browser. */
export async function brightnesses(page: Page) {
  const png = await page.screenshot({ animations: 'disabled', style: '#hud, #menus { display: none }' });
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]),
    );
    const [width, height] = [240, 135];
    const brush = new OffscreenCanvas(width, height).getContext('2d');
    brush?.drawImage(image, 0, 0, width, height);
    const data = brush?.getImageData(0, 0, width, height).data ?? [];
    return Array.from(
      { length: width * height },
      (_, pixel) => (data[4 * pixel] + data[4 * pixel + 1] + data[4 * pixel + 2]) / 3,
    );
  }, png.toString('base64'));
}

/** The names of the files in a browser's store. */
export function storedFiles(page: Page) {
  return page.evaluate(async () => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('farfall'));
    return done(database.transaction('files').objectStore('files').getAllKeys());
  });
}
