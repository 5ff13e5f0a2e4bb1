import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { serve } from '../../src/cli/web-server.ts';
import type { Launch } from '../../src/shared/launch.ts';
import { launchBrowser, SOFTWARE_WEBGL } from '../../tools/browser.ts';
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
  /** For a test that looks or listens. Without a GPU, decoding and drawing would be most of any other's time. */
  media?: 'pictures' | 'sounds';
}

const VIEWPORT = { width: 960, height: 540 };

/** A page with a server of its own, which can be wiped and used again. A second load takes a third of the time. */
async function createTab(browser: Browser, errors: string[], deviceScaleFactor?: number) {
  const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor });
  let launch: Launch = { target: null };
  const server = await serve(ROOT, () => launch, 0);
  const scripts = [];
  const keys = new Set<string>();
  const keyDown = page.keyboard.down.bind(page.keyboard);
  page.keyboard.down = (key) => (keys.add(key), keyDown(key));
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.addInitScript(installPads);
  return {
    page,
    async load(next: Launch, { query = '?clock=manual', viewport = VIEWPORT, before, media }: Options) {
      launch = next;
      await page.setViewportSize(viewport);
      scripts.push(await page.addInitScript(skipMedia, media));
      if (before) scripts.push(await page.addInitScript(before));
      await page.goto(server.url + query);
      await loaded(page);
    },
    async wipe() {
      for (const script of scripts.splice(0)) await script.dispose();
      await page.route(
        '**/blank',
        (route) => route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
        { times: 1 },
      );
      await page.goto(`${server.url}blank`);
      for (const key of keys) await page.keyboard.up(key);
      keys.clear();
      await page.mouse.up();
      await page.mouse.move(0, 0);
      const debug = await page.context().newCDPSession(page);
      await debug.send('Storage.clearDataForOrigin', {
        origin: new URL(server.url).origin,
        storageTypes: 'indexeddb,local_storage',
      });
      await debug.detach();
    },
    close: () => page.close().then(() => server.close()),
  };
}

/** Opens pages of the built game for a test file, and fails any test in which one logs an error. */
export function usePages(args?: string[], defaults: Options = {}) {
  let browser: Browser;
  process.env.FARFALL_LEVELS = join(useFolder(), 'levels');
  const errors: string[] = [];
  const cleanups: (() => unknown)[] = [];
  const spares: Awaited<ReturnType<typeof createTab>>[] = [];
  beforeAll(
    async () =>
      void (browser = await launchBrowser(args ?? [...SOFTWARE_WEBGL, '--disable-gpu-compositing'])),
  );
  afterAll(async () => {
    for (const tab of spares) await tab.close();
    await browser.close();
  });
  afterEach(async () => {
    await Promise.all(cleanups.splice(0).map((cleanup) => cleanup()));
    expect(errors.splice(0)).toEqual([]);
  });

  return async (launch: Launch = { target: null }, more: Options = {}) => {
    const options = { ...defaults, ...more };
    const isPlain = (options.deviceScaleFactor ?? 1) === 1;
    const tab =
      (isPlain ? spares.pop() : undefined) ?? (await createTab(browser, errors, options.deviceScaleFactor));
    cleanups.push(() =>
      isPlain && !tab.page.isClosed() ? tab.wipe().then(() => spares.push(tab)) : tab.close(),
    );
    await tab.load(launch, options);
    return driver(tab.page);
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
    const canvas2d = new OffscreenCanvas(width, height).getContext('2d');
    canvas2d?.drawImage(image, 0, 0, width, height);
    const data = canvas2d?.getImageData(0, 0, width, height).data ?? [];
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

/** Every view and sound still runs and makes its calls, but nothing is decoded or uploaded, and no pixel is filled. */
export function skipMedia(except?: Options['media']) {
  if (except !== 'sounds')
    BaseAudioContext.prototype.decodeAudioData = async function () {
      return this.createBuffer(1, 8000, 8000);
    };
  if (except === 'pictures') return;
  const calls = [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
    'clear',
    'generateMipmap',
  ];
  for (const call of calls) Object.assign(WebGL2RenderingContext.prototype, { [call]() {} });
  const decode = createImageBitmap.bind(window);
  window.createImageBitmap = (source, ...rest) =>
    source instanceof Blob && source.type === 'image/webp'
      ? decode(new ImageData(8, 8))
      : decode(source, ...rest);
}
