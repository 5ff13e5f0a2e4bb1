/** The real page, playing the expert's run by a clock that the benchmark steps. */
import type { Browser, Page } from 'playwright-core';
import { serve } from '../src/cli/web-server.ts';
import { sameInput } from '../src/game/core/input.ts';
import { writeInputs } from '../src/game/runner/inputs-file.ts';
import { writeSave } from '../src/game/runner/save/write-save.ts';
import type { Launch } from '../src/shared/launch.ts';
import type { Quality } from '../src/shared/settings.ts';
import { ROOT } from '../tools/paths.ts';
import type { Size } from '../tools/photograph.ts';
import { playthrough, playTo, type ModeName } from './playthroughs.ts';

const PATIENCE_MS = 180_000;

/** A save at that tick, and the inputs that go on from it. */
export function launchOf(mode: ModeName, tick: number): Launch {
  const played = playthrough(mode);
  const run = played.open();
  playTo(run, played, tick);
  const changes = played.inputs.flatMap(([input], at) =>
    at > 0 && sameInput(input, played.inputs[at - 1][0]) ? [] : [{ tick: at, player: 0, input }],
  );
  return { target: { name: mode, text: writeSave(run) }, inputs: writeInputs(changes, run.controls) };
}

/** Does some work with a page in play. An error in the page fails the benchmark. */
export async function withGame<Result>(
  browser: Browser,
  { launch, viewport, quality }: { launch: Launch; viewport: Size; quality: Quality },
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const server = await serve(ROOT, () => launch, 0);
  const page = await browser.newPage({ viewport });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  try {
    await page.goto(`${server.url}?clock=manual&quality=${quality}`, { timeout: PATIENCE_MS });
    await page.waitForFunction(() => document.body.dataset.screen === 'playing', null, {
      timeout: PATIENCE_MS,
      polling: 100,
    });
    // Sound starts with the first press, and this key does nothing else.
    await page.keyboard.press('Pause');
    const result = await work(page);
    if (errors.length > 0) throw new Error(`The page failed: ${errors.join('\n')}`);
    return result;
  } finally {
    await page.close();
    server.close();
  }
}

/** One at a time, since two at once would slow each other down. */
export async function inTurn<Item, Result>(
  items: readonly Item[],
  measure: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  // oxlint-disable-next-line no-await-in-loop -- that is its purpose
  for (const item of items) results.push(await measure(item));
  return results;
}
