/** What a frame of real play costs the page's script, and how many draw calls it makes. */
import type { Browser, Page } from 'playwright-core';
import { toTicks } from '../src/game/core/time.ts';
import { launchBrowser } from '../tools/browser.ts';
import { inTurn, launchOf, withGame } from './game-page.ts';
import { MODES, playthrough, playTo, STRETCH, type ModeName } from './playthroughs.ts';
import { spreadOf, type Spread } from './rounds.ts';
import { hardMomentsOf, stretchesOf } from './stretches.ts';

const VIEWPORT = { width: 1920, height: 1080 };
/** Played untimed before each stretch, since no player arrives there by skipping. */
const LEAD_IN = toTicks(3);
/** Each frame's time is its least over this many plays, which leaves out the machine's noise. */
const PLAYS = 3;
/** In milliseconds. A spike over a smaller median than this would drop no frame. */
const LEAST_MEDIAN = 3;

interface Frame {
  /** The tick that it shows. */
  readonly tick: number;
  readonly milliseconds: number;
  readonly drawCalls: number;
  /** Whether the page began to say that it had saved. */
  readonly hasSaved: boolean;
}

interface Stretch {
  readonly start: number;
  readonly frames: readonly Frame[];
  readonly hasChangedTrack: boolean;
}

interface Figures {
  readonly times: Spread;
  readonly drawCalls: Spread;
  /** Where to look for the cause of a spike. They are text, so that they are not rounded. */
  readonly slowestTicks: readonly string[];
}

declare global {
  interface Window {
    drawCalls: number;
  }
}

/**
 * Runs in the page. Everything is still drawn and every texture uploaded, but no pixel is filled: at this size
 * software WebGL would take an hour over that, and it is no part of the script's time.
 */
function countDrawCallsAndFillNothing(): void {
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  if (!gl) throw new Error('The page has no WebGL');
  gl.enable(gl.RASTERIZER_DISCARD);
  // That does not stop mipmaps from being filled. The script's part in them is only this call.
  gl.generateMipmap = () => {};
  document.body.style.opacity = '0';
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ] as const) {
    Reflect.set(gl, name, (...args: number[]) => {
      window.drawCalls++;
      Reflect.apply(WebGL2RenderingContext.prototype[name], gl, args);
    });
  }
}

/** Runs in the page, at the display's pace: one tick for each frame. */
async function playFramesTo(last: number): Promise<Frame[]> {
  const game = window.farfall;
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  const frames: Frame[] = [];
  // The clock stops while a stage's art is loaded, so it may take more frames than there are ticks.
  while (game.tick() < last) {
    const wasSayingSaved = document.querySelector('.message.stored') !== null;
    await new Promise(requestAnimationFrame);
    window.drawCalls = 0;
    const start = performance.now();
    game.advance(1);
    const milliseconds = performance.now() - start;
    const hasSaved = !wasSayingSaved && document.querySelector('.message.stored')?.textContent === 'Saved';
    // Untimed. Software WebGL would otherwise fall behind, until some later call had to wait seconds for it.
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    frames.push({ tick: game.tick(), milliseconds, drawCalls: window.drawCalls, hasSaved });
  }
  return frames;
}

async function playStretch(page: Page, start: number): Promise<Stretch> {
  await page.evaluate(async (tick) => {
    window.farfall.skip(tick - window.farfall.tick());
    await window.farfall.ready();
  }, start - LEAD_IN);
  await page.evaluate(playFramesTo, start);
  let hasChangedTrack = false;
  page.on('request', (request) => (hasChangedTrack ||= request.url().includes('/music/')));
  const frames = await page.evaluate(playFramesTo, start + STRETCH);
  page.removeAllListeners('request');
  return { start, frames, hasChangedTrack };
}

function checkIncluded(mode: ModeName, stretches: readonly Stretch[]): void {
  const isTimed = (tick: number): boolean =>
    stretches.some(({ start }) => tick > start && tick <= start + STRETCH);
  const included = {
    ...Object.fromEntries(
      Object.entries(hardMomentsOf(mode)).map(([name, ticks]) => [name, ticks.some(isTimed)]),
    ),
    'an autosave': stretches.some(({ frames }) => frames.some(({ hasSaved }) => hasSaved)),
    'a track change': stretches.some(({ hasChangedTrack }) => hasChangedTrack),
  };
  for (const [name, isIncluded] of Object.entries(included))
    if (!isIncluded) throw new Error(`The stretches of ${mode} do not include ${name}`);
}

/** The moments are those of the recording, so the page must have played the very same run. */
async function checkInStep(mode: ModeName, page: Page): Promise<void> {
  const { tick = 0, hash } = (await page.evaluate(() => window.farfall.summary())) ?? {};
  const run = playthrough(mode).open();
  playTo(run, playthrough(mode), tick);
  if (run.summary().hash !== hash) throw new Error(`The page has strayed from the expert's run of ${mode}`);
}

function framesOf(browser: Browser, mode: ModeName): Promise<Frame[]> {
  const launch = { ...launchOf(mode, 0), saveName: mode === 'shooter' ? mode : 'slot-1' } as const;
  return withGame(browser, { launch, viewport: VIEWPORT, quality: 'high' }, async (page) => {
    await page.evaluate(countDrawCallsAndFillNothing);
    const stretches = await inTurn(stretchesOf(mode, LEAD_IN), (start) => playStretch(page, start));
    await checkInStep(mode, page);
    checkIncluded(mode, stretches);
    return stretches.flatMap(({ frames }) => frames);
  });
}

/** For each tick, the slowest of the frames that show it, in the play in which that was quickest. */
function leastOf(plays: readonly (readonly Frame[])[]): Frame[] {
  const slowest = plays.map((frames) => new Map(frames.toSorted(byTime).map((frame) => [frame.tick, frame])));
  return [...slowest[0].keys()].map(
    (tick) => slowest.flatMap((play) => play.get(tick) ?? []).toSorted(byTime)[0],
  );
}

function byTime(a: Frame, b: Frame): number {
  return a.milliseconds - b.milliseconds;
}

async function figuresOf(browser: Browser, mode: ModeName): Promise<Figures> {
  const frames = leastOf(await inTurn(Array.from({ length: PLAYS }), () => framesOf(browser, mode)));
  return {
    times: spreadOf(frames.map(({ milliseconds }) => milliseconds)),
    drawCalls: spreadOf(frames.map(({ drawCalls }) => drawCalls)),
    slowestTicks: frames
      .toSorted(byTime)
      .slice(-5)
      .map(({ tick }) => String(tick))
      .toReversed(),
  };
}

export async function timeFrames(): Promise<object> {
  const browser = await launchBrowser();
  try {
    const all = await inTurn(MODES, (mode) => figuresOf(browser, mode));
    const byMode = (figure: keyof Figures): object =>
      Object.fromEntries(MODES.map((mode, index) => [mode, all[index][figure]]));
    return {
      worstFrameOverMedian: Math.max(
        ...all.map(({ times }) => times.worst / Math.max(LEAST_MEDIAN, times.median)),
      ),
      frameMilliseconds: byMode('times'),
      slowestTicks: byMode('slowestTicks'),
      drawCalls: byMode('drawCalls'),
    };
  } finally {
    await browser.close();
  }
}
