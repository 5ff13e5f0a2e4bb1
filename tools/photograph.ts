import { InvalidArgumentError } from 'commander';
import type { Browser } from 'playwright-core';
import { serve } from '../src/cli/web-server.ts';
import { TICKS_PER_SECOND } from '../src/game/core/time.ts';
import type { Launch } from '../src/shared/launch.ts';
import { ROOT } from './paths.ts';

/** The last ticks are played with the view running, so that smoke and sparks are in the screenshot. */
const WATCHED_TICKS = 2 * TICKS_PER_SECOND;
const TIMEOUT_MS = 180_000;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function readSize(text: string): Size {
  const parts = /^([1-9]\d{1,3})x([1-9]\d{1,3})$/i.exec(text);
  if (!parts) throw new InvalidArgumentError('It should be a width and a height, like 1600x900.');
  return { width: Number(parts[1]), height: Number(parts[2]) };
}

export interface Photograph {
  readonly png: Buffer;
  /** The state hash that the page had reached. */
  readonly hash?: string;
}

/** Runs in the page. */
async function playTo([last, watched]: number[]): Promise<string | undefined> {
  const game = window.farfall;
  game.skip(last - watched - (game.summary()?.tick ?? 0));
  // A new stage stops the clock until its art has loaded, so this may take several passes.
  for (let before = -1, tick = game.summary()?.tick ?? 0; tick > before; tick = game.summary()?.tick ?? 0) {
    before = tick;
    await game.ready();
    game.advance(Math.max(0, last - tick));
  }
  return game.summary()?.hash;
}

/** Plays a launch in the real page, and takes a screenshot at each of the world's `ticks`, in order. */
export async function photograph(
  browser: Browser,
  launch: Launch,
  ticks: readonly number[],
  size: Size,
): Promise<Photograph[]> {
  const server = await serve(ROOT, () => launch, 0);
  const page = await browser.newPage({ viewport: size });
  const pictures: Photograph[] = [];
  try {
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.goto(`${server.url}?clock=manual&quality=high`);
    await page.waitForFunction(() => document.body.dataset.screen !== 'loading');
    for (const tick of ticks) {
      const hash = await page.evaluate(playTo, [tick, WATCHED_TICKS]);
      pictures.push({ png: await page.screenshot({ animations: 'disabled' }), hash });
    }
    return pictures;
  } finally {
    await page.close();
    server.close();
  }
}
