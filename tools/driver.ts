/** Drives the built page with keys and simulated pads, stepping its clock manually. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Summary } from '../src/game/core/mode.ts';

const TIMEOUT_MS = 60_000;
const POLLING_MS = 50;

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

/** Installs two fake standard pads, at indices 2 and 0. Each is disconnected until it is used. */
export function installPads(): void {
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

/** Controls a page that was opened with `?clock=manual`. */
export class Driver {
  constructor(
    readonly page: Page,
    private readonly pad: 'pad' | 'otherPad' = 'pad',
  ) {}

  frames(count: number, rate = 60): Promise<void> {
    return this.page.evaluate(([n, hz]) => window.farfall.advance(n, hz), [count, rate]);
  }

  /** Waits for the art of a run that has just begun. */
  ready(): Promise<void> {
    return this.page.evaluate(() => window.farfall.ready());
  }

  readonly screen = (): Promise<string | undefined> => this.page.evaluate(() => document.body.dataset.screen);

  focused(): Promise<string | null> {
    return this.page.locator('[aria-current=true]').textContent();
  }

  /** The item labels of the top menu. */
  labels(): Promise<string[]> {
    return this.page.evaluate(() =>
      Array.from(
        document.querySelectorAll('nav button'),
        (item) => item.firstElementChild?.textContent ?? '',
      ),
    );
  }

  async summary(): Promise<Summary> {
    const summary = await this.page.evaluate(() => window.farfall.summary());
    if (!summary) throw new Error('No run is being played');
    return summary;
  }

  /** Advances `count` frames at a time until `condition` is true. Throws on timeout. */
  async until(condition: () => Promise<boolean | undefined>, count = 0): Promise<void> {
    const deadline = Date.now() + TIMEOUT_MS;
    while (!(await this.frames(count).then(condition))) {
      if (Date.now() > deadline)
        throw new Error(`The page is still on ${await this.screen()}, waiting for ${String(condition)}`);
      await sleep(POLLING_MS);
    }
  }

  /** Simulates dropping files. With `pathOnDisk`, the fake Electron bridge treats the file as being at that path. */
  drop(...files: { name: string; text: string; pathOnDisk?: string }[]): Promise<void> {
    return this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const { name, text, pathOnDisk } of dropped)
        dataTransfer.items.add(Object.assign(new File([text], name), { pathOnDisk }));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  }

  async key(code: string, held = 1): Promise<void> {
    await this.page.keyboard.down(code);
    await this.frames(held);
    await this.page.keyboard.up(code);
    await this.frames(1);
  }

  setButton(button: number, pressed: boolean): Promise<void> {
    return this.page.evaluate(
      (change) => {
        window[change.pad].connected = true;
        window[change.pad].buttons[change.button] = {
          pressed: change.pressed,
          value: Number(change.pressed),
        };
      },
      { pad: this.pad, button, pressed },
    );
  }

  async button(button: number, held = 1): Promise<void> {
    await this.setButton(button, true);
    await this.frames(held);
    await this.setButton(button, false);
    await this.frames(1);
  }

  sticks(...axes: number[]): Promise<void> {
    return this.page.evaluate(
      (to) => void Object.assign(window[to.pad], { axes: to.axes, connected: true }),
      {
        pad: this.pad,
        axes,
      },
    );
  }

  /** Navigates menus with the D-pad and the bottom button. Drawing is slow, so only the necessary frames are drawn. */
  async choose(...labels: string[]): Promise<void> {
    for (const label of labels) {
      await this.focus(label);
      await this.press(BUTTON.a);
    }
  }

  async focus(label: string): Promise<void> {
    const steps = await this.page.evaluate((wanted) => {
      const items = [...document.querySelectorAll('nav button')];
      const index = items.findIndex((item) => item.firstElementChild?.textContent === wanted);
      if (index < 0) throw new Error(`There is no "${wanted}" on ${document.body.dataset.screen}`);
      return index - items.findIndex((item) => item.ariaCurrent === 'true');
    }, label);
    if (steps === 0) return;
    const [previous, next] = await this.stepButtons();
    await this.press(...Array.from({ length: Math.abs(steps) }, () => (steps < 0 ? previous : next)));
  }

  /** The buttons for the previous item and the next. In a grid, they are left and right. */
  async stepButtons(): Promise<[number, number]> {
    const isGrid = await this.page.evaluate(
      () => Number(document.querySelector('main')?.style.getPropertyValue('--columns')) > 1,
    );
    return isGrid ? [BUTTON.left, BUTTON.right] : [BUTTON.up, BUTTON.down];
  }

  /** Taps each button in turn with no time passing, and draws once. */
  press(...buttons: number[]): Promise<void> {
    return this.page.evaluate(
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
      { pad: this.pad, buttons },
    );
  }

  /** Simulates WebGL context loss, as when a graphics driver restarts, for `frames` frames. */
  loseContext(frames: number): Promise<void> {
    return this.page.evaluate(async (count) => {
      const canvas = document.querySelector('canvas');
      const control = canvas?.getContext('webgl2')?.getExtension('WEBGL_lose_context');
      if (!canvas || !control) throw new Error('The page has no WebGL context to lose');
      control.loseContext();
      await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve, { once: true }));
      window.farfall.advance(count);
      // The context cannot be restored until the `webglcontextlost` event has finished dispatching.
      await new Promise((resolve) => setTimeout(resolve));
      control.restoreContext();
      await new Promise((resolve) =>
        canvas.addEventListener('webglcontextrestored', resolve, { once: true }),
      );
    }, frames);
  }
}

export async function loaded(page: Page): Promise<void> {
  await page.waitForFunction(() => document.body.dataset.screen !== 'loading', null, {
    polling: POLLING_MS,
    timeout: TIMEOUT_MS,
  });
}
