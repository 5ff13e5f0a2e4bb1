import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { serve } from '../../src/cli/web-server.ts';
import type { Launch } from '../../src/shared/launch.ts';
import { launchBrowser } from '../../tools/browser.ts';
import { ROOT } from '../../tools/paths.ts';

export const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  menu: 9,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

interface FakePad {
  index: number;
  connected: boolean;
  mapping: string;
  axes: number[];
  buttons: { pressed: boolean; value: number }[];
}

declare global {
  interface Window {
    pad: FakePad;
  }
}

/** A standard pad in the third slot, unplugged until it is used. */
function installPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { index: 2, connected: false, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [
    null,
    null,
    window.pad.connected ? (window.pad as unknown as Gamepad) : null,
    null,
  ];
}

/** Plays a page whose clock is stepped by hand. */
export function driver(page: Page) {
  const frames = (count: number, rate = 60) =>
    page.evaluate(([n, hz]) => window.farfall.advance(n, hz), [count, rate]);
  const setButton = (button: number, pressed: boolean) =>
    page.evaluate(
      (change) => {
        window.pad.connected = true;
        window.pad.buttons[change.button] = { pressed: change.pressed, value: Number(change.pressed) };
      },
      { button, pressed },
    );
  return {
    page,
    frames,
    setButton,
    screen: () => page.evaluate(() => document.body.dataset.screen),
    focused: () => page.locator('[aria-current=true]').textContent(),
    async summary() {
      const summary = await page.evaluate(() => window.farfall.summary());
      if (!summary) throw new Error('No run is being played');
      return summary;
    },
    async key(code: string, held = 1) {
      await page.keyboard.down(code);
      await frames(held);
      await page.keyboard.up(code);
      await frames(1);
    },
    async button(button: number, held = 1) {
      await setButton(button, true);
      await frames(held);
      await setButton(button, false);
      await frames(1);
    },
    sticks: (...axes: number[]) =>
      page.evaluate((values) => void Object.assign(window.pad, { axes: values, connected: true }), axes),
  };
}

export type Driver = ReturnType<typeof driver>;

export async function loaded(page: Page) {
  await page.waitForFunction(() => document.body.dataset.screen !== 'loading', null, {
    polling: 50,
    timeout: 60_000,
  });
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
    await page.addInitScript(installPad);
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
