/** How long the game takes to open, to load a save and to open a replay, in Chromium, and how large it is. */
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { parse } from 'yaml';
import { serve } from '../src/cli/web-server.ts';
import { writeReplay } from '../src/game/runner/replay/replay-file.ts';
import { writeSave } from '../src/game/runner/save/write-save.ts';
import { launchBrowser } from '../tools/browser.ts';
import { Driver, installPads, loaded } from '../tools/driver.ts';
import { filesUnder, ROOT } from '../tools/paths.ts';
import { playthrough, playTo } from './playthroughs.ts';
import { median } from './rounds.ts';

const ROUNDS = 5;
/** The save is from this share of the way through the expert's campaign. */
const LATE = 0.9;
/** How long a player who reads them spends on each of the two menus before a save. */
const FRAMES_PER_MENU = 60;
const MEGABYTE = 1024 * 1024;

function lateSave(): string {
  const played = playthrough('exile');
  const run = played.open();
  playTo(run, played, Math.round(LATE * played.inputs.length));
  return writeSave(run);
}

function wholeReplay(): string {
  const played = playthrough('shooter');
  const run = played.open();
  playTo(run, played, played.inputs.length);
  return writeReplay(run) ?? '';
}

/** Goes through the game's own import, as a player would. */
async function importSave(game: Driver, text: string): Promise<void> {
  await game.choose('Options', 'Saves', 'Import');
  const [dialog] = await Promise.all([game.page.waitForEvent('filechooser'), game.choose('Choose a file')]);
  await dialog.setFiles({ name: 'late.farfall', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await game.until(async () => (await game.screen()) === 'destination');
  await game.choose('Slot 1');
  await game.until(async () => (await game.page.getByText('Imported').count()) > 0);
}

declare global {
  interface Window {
    /** For each screen, the milliseconds from the page's start until it was first there to be seen. */
    shownAt: Record<string, number>;
    /** Waits until all that has been drawn is really there, and returns the time. */
    drawnAt(): number;
  }
}

/** Runs in the page, ahead of the game. */
function timeScreens(): void {
  window.shownAt = {};
  window.drawnAt = () => {
    const gl = document.querySelector('canvas')?.getContext('webgl2');
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now();
  };
  new MutationObserver(() => {
    window.shownAt[document.body.dataset.screen ?? ''] ??= window.drawnAt();
  }).observe(document, { subtree: true, attributeFilter: ['data-screen'] });
}

async function openTitle(context: BrowserContext, url: string): Promise<Driver> {
  const page = await context.newPage();
  await page.addInitScript(installPads);
  await page.addInitScript(timeScreens);
  await page.goto(`${url}?clock=manual`);
  await loaded(page);
  return new Driver(page);
}

/** Draws `frames` frames, at most 60 a second. */
async function linger({ page }: Driver, frames: number): Promise<void> {
  await page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) {
      await new Promise(requestAnimationFrame);
      window.farfall.advance(1);
    }
  }, frames);
}

/** From `act` until the first frame of the run has been drawn. */
async function timeOpening(game: Driver, act: () => Promise<void>): Promise<number> {
  const began = await game.page.evaluate(() => window.drawnAt());
  await act();
  await game.ready();
  await game.frames(1);
  const ended = await game.page.evaluate(() => window.drawnAt());
  if ((await game.screen()) !== 'playing') throw new Error('The run did not open');
  return ended - began;
}

/** A browser of its own, so that nothing is cached, and no code is warm. */
async function inNewBrowser<Result>(use: (context: BrowserContext) => Promise<Result>): Promise<Result> {
  const browser = await launchBrowser();
  try {
    return await use(await browser.newContext({ viewport: { width: 1280, height: 720 } }));
  } finally {
    await browser.close();
  }
}

function timeSave(
  url: string,
  save: string,
  framesPerMenu: number,
): Promise<Record<'title' | 'load', number>> {
  return inNewBrowser(async (context) => {
    const first = await openTitle(context, url);
    const title = await first.page.evaluate(() => window.shownAt.title);
    await importSave(first, save);
    await first.page.close();
    const game = await openTitle(context, url);
    for (const label of ['Exile', 'Slot 1']) {
      await game.choose(label);
      await linger(game, framesPerMenu);
    }
    await game.focus('Continue');
    return { title, load: await timeOpening(game, () => game.choose('Continue')) };
  });
}

function timeReplay(url: string, text: string): Promise<number> {
  return inNewBrowser(async (context) => {
    const game = await openTitle(context, url);
    return timeOpening(game, async () => {
      await game.drop({ name: 'whole.replay', text });
      await game.page.waitForFunction(() => window.farfall.summary(), null, { polling: 5 });
    });
  });
}

/** The folders that electron-builder packs. */
function installedMegabytes(): number {
  const { files } = parse(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8')) as { files: string[] };
  const bytes = files
    .filter((pattern) => !pattern.startsWith('!'))
    .flatMap((pattern) => filesUnder(join(ROOT, pattern.replace('/**', ''))))
    .reduce((sum, file) => sum + statSync(file).size, 0);
  return bytes / MEGABYTE;
}

export async function startup(): Promise<object> {
  const [save, replay] = [lateSave(), wholeReplay()];
  const server = await serve(ROOT, () => ({ target: null }), 0);
  const rounds = [];
  try {
    while (rounds.length < ROUNDS) {
      rounds.push({
        reading: await timeSave(server.url, save, FRAMES_PER_MENU),
        hurrying: await timeSave(server.url, save, 0),
        replaying: await timeReplay(server.url, replay),
      });
    }
  } finally {
    server.close();
  }
  return {
    titleMilliseconds: median(rounds.map(({ reading }) => reading.title)),
    loadSaveMilliseconds: median(rounds.map(({ reading }) => reading.load)),
    loadSaveAtOnceMilliseconds: median(rounds.map(({ hurrying }) => hurrying.load)),
    openReplayMilliseconds: median(rounds.map(({ replaying }) => replaying)),
    installedMegabytes: installedMegabytes(),
  };
}
