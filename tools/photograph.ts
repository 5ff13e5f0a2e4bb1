import { InvalidArgumentError } from 'commander';
import type { Browser } from 'playwright-core';
import { serve } from '../src/cli/web-server.ts';
import { TICKS_PER_SECOND } from '../src/game/core/time.ts';
import type { Launch } from '../src/shared/launch.ts';
import { ROOT } from './paths.ts';

/**
 * The last of the run is played as a player would see it, so that its smoke and sparks are in the picture.
 */
export const WATCHED_TICKS: number = 2 * TICKS_PER_SECOND;
const PATIENCE_MS = 180_000;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function readSize(text: string): Size {
  const parts = /^([1-9]\d{1,3})x([1-9]\d{1,3})$/i.exec(text);
  if (!parts) throw new InvalidArgumentError('It should be a width and a height, like 1600x900.');
  return { width: Number(parts[1]), height: Number(parts[2]) };
}

/**
 * Plays a launch on for so many ticks in the real page. Returns the picture, and the hash that the page
 * reached.
 */
export async function photograph(
  browser: Browser,
  launch: Launch,
  ticks: number,
  size: Size,
): Promise<{ png: Buffer; hash?: string }> {
  const server = await serve(ROOT, () => launch, 0);
  const page = await browser.newPage({ viewport: size });
  try {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => console.error(error));
    await page.goto(`${server.url}?clock=manual&quality=high`);
    await page.waitForFunction(() => document.body.dataset.screen !== 'loading');
    const hash = await page.evaluate(
      ([unseen, watched, rate]) => {
        window.farfall.skip(unseen);
        window.farfall.advance(watched, rate);
        return window.farfall.summary()?.hash;
      },
      [Math.max(0, ticks - WATCHED_TICKS), Math.min(ticks, WATCHED_TICKS), TICKS_PER_SECOND],
    );
    return { png: await page.screenshot({ animations: 'disabled' }), hash };
  } finally {
    await page.close();
    server.close();
  }
}
