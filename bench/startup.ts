/** How long the game takes to open and to load a save, in Chromium, and how large it is. */
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { parse } from 'yaml';
import { serve } from '../src/cli/web-server.ts';
import { writeSave } from '../src/game/runner/save/write-save.ts';
import { launchBrowser } from '../tools/browser.ts';
import { Driver, installPads, loaded } from '../tools/driver.ts';
import { filesUnder, ROOT } from '../tools/paths.ts';
import { playthrough, playTo } from './playthroughs.ts';
import { median } from './rounds.ts';

const ROUNDS = 5;
/** The save is from this share of the way through the expert's campaign. */
const LATE = 0.9;
const MEGABYTE = 1024 * 1024;

function lateSave(): string {
  const played = playthrough('exile');
  const run = played.open();
  playTo(run, played, Math.round(LATE * played.inputs.length));
  return writeSave(run);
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

async function timeLoading(game: Driver): Promise<number> {
  await game.choose('Exile', 'Slot 1');
  await game.focus('Continue');
  const chosenAt = await game.page.evaluate(() => window.drawnAt());
  await game.choose('Continue');
  await game.ready();
  await game.frames(1);
  const playingAt = await game.page.evaluate(() => window.drawnAt());
  if ((await game.screen()) !== 'playing') throw new Error('The save did not load');
  return playingAt - chosenAt;
}

/** In a browser of its own, so that the title finds nothing cached, and the save no code that is warm. */
async function timeRound(url: string, save: string): Promise<Record<'title' | 'load', number>> {
  const browser = await launchBrowser();
  try {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    const first = await openTitle(context, url);
    const title = await first.page.evaluate(() => window.shownAt.title);
    await importSave(first, save);
    await first.page.close();
    return { title, load: await timeLoading(await openTitle(context, url)) };
  } finally {
    await browser.close();
  }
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
  const save = lateSave();
  const server = await serve(ROOT, () => ({ target: null }), 0);
  const rounds = [];
  try {
    while (rounds.length < ROUNDS) rounds.push(await timeRound(server.url, save));
  } finally {
    server.close();
  }
  return {
    titleMilliseconds: median(rounds.map(({ title }) => title)),
    loadSaveMilliseconds: median(rounds.map(({ load }) => load)),
    installedMegabytes: installedMegabytes(),
  };
}
