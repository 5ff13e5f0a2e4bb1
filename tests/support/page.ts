import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { serve } from '../../src/cli/web-server.ts';
import type { Launch } from '../../src/shared/launch.ts';
import { launchBrowser } from '../../tools/browser.ts';
import { ROOT } from '../../tools/paths.ts';
import { useFolder } from './command.ts';

export const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  view: 8,
  menu: 9,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

interface FakePad {
  id: string;
  index: number;
  connected: boolean;
  mapping: string;
  axes: number[];
  buttons: { pressed: boolean; value: number }[];
}

declare global {
  interface Window {
    pad: FakePad;
    otherPad: FakePad;
    /** The strength of each rumble so far. */
    rumbles: number[];
  }
}

/** Two standard pads, in the third slot and the first, each unplugged until it is used. */
export function installPads() {
  window.rumbles = [];
  const [pad, otherPad] = [2, 0].map((index) => ({
    id: 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)',
    index,
    connected: false,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    vibrationActuator: {
      async playEffect(_: string, { weakMagnitude }: { weakMagnitude: number }) {
        window.rumbles.push(weakMagnitude);
      },
    },
  }));
  Object.assign(window, { pad, otherPad });
  navigator.getGamepads = () =>
    [0, 1, 2, 3].map(
      (slot) =>
        ([pad, otherPad].find(({ index, connected }) => connected && index === slot) ??
          null) as Gamepad | null,
    );
}

/** Plays a page whose clock is stepped by hand. */
export function driver(page: Page, pad: 'pad' | 'otherPad' = 'pad') {
  const frames = (count: number, rate = 60) =>
    page.evaluate(([n, hz]) => window.farfall.advance(n, hz), [count, rate]);
  const setButton = (button: number, pressed: boolean) =>
    page.evaluate(
      (change) => {
        window[change.pad].connected = true;
        window[change.pad].buttons[change.button] = {
          pressed: change.pressed,
          value: Number(change.pressed),
        };
      },
      { pad, button, pressed },
    );
  return {
    page,
    frames,
    setButton,
    /** Waits for the art of a run that has just begun. */
    ready: () => page.evaluate(() => window.farfall.ready()),
    screen: () => page.evaluate(() => document.body.dataset.screen),
    focused: () => page.locator('[aria-current=true]').textContent(),
    /** Lets so many frames pass, again and again, until something that the page is waiting for has come. */
    until: (hasCome: () => Promise<unknown>, count = 0) =>
      expect.poll(() => frames(count).then(hasCome), { timeout: 60_000 }).toBe(true),
    /** With a `pathOnDisk`, the stand-in for Electron takes a file to be there. */
    drop: (...files: { name: string; text: string; pathOnDisk?: string }[]) =>
      page.evaluate((dropped) => {
        const dataTransfer = new DataTransfer();
        for (const { name, text, pathOnDisk } of dropped)
          dataTransfer.items.add(Object.assign(new File([text], name), { pathOnDisk }));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      }, files),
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
      page.evaluate((to) => void Object.assign(window[to.pad], { axes: to.axes, connected: true }), {
        pad,
        axes,
      }),
    /** Goes through menus by D-pad and bottom button. Drawing is slow, so only the frames that show something are drawn. */
    async choose(...labels: string[]) {
      for (const label of labels) {
        await this.focus(label);
        await this.press(BUTTON.a);
      }
    },
    async focus(label: string) {
      const steps = await page.evaluate((wanted) => {
        const items = [...document.querySelectorAll('nav button')];
        const index = items.findIndex((item) => item.firstElementChild?.textContent === wanted);
        if (index < 0) throw new Error(`There is no "${wanted}" on ${document.body.dataset.screen}`);
        return index - items.findIndex((item) => item.ariaCurrent === 'true');
      }, label);
      if (steps !== 0)
        await this.press(
          ...Array.from({ length: Math.abs(steps) }, () => (steps < 0 ? BUTTON.up : BUTTON.down)),
        );
    },
    /** Taps each button in turn with no time passing, and draws once. */
    press: (...buttons: number[]) =>
      page.evaluate(
        (taps) => {
          const tapped = Object.assign(window[taps.pad], { connected: true });
          for (const button of taps.buttons) {
            for (const pressed of [true, false]) {
              tapped.buttons[button] = { pressed, value: Number(pressed) };
              window.farfall.poll();
            }
          }
          window.farfall.advance(0);
        },
        { pad, buttons },
      ),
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
