/** The frame rate with no GPU, beside that of a canvas with nothing in it. */
import type { Browser, Page } from 'playwright-core';
import { TICK } from '../src/game/core/time.ts';
import { launchBrowser } from '../tools/browser.ts';
import { inTurn, launchOf, withGame } from './game-page.ts';
import { MODES, playthrough, STRETCH, type ModeName } from './playthroughs.ts';
import { median, medianRatio } from './rounds.ts';

const VIEWPORT = { width: 1280, height: 720 };
/** The rounds share out the busiest stretch, and one more leads up to it and is dropped. */
const ROUNDS = 5;
const ROUND_TICKS = STRETCH / ROUNDS;

const EMPTY_PAGE = `<body style="margin: 0; overflow: hidden">
  <canvas width="${VIEWPORT.width}" height="${VIEWPORT.height}"></canvas>
  <script>
    const gl = document.querySelector('canvas').getContext('webgl2', { alpha: false, antialias: false, depth: false });
    window.farfall = { advance: () => gl.clear(gl.COLOR_BUFFER_BIT) };
  </script>
</body>`;

/** Runs in the page: the game's own frame loop, for so long. Nothing moves before or after it. */
async function framesPerSecond(milliseconds: number): Promise<number> {
  for (const animation of document.getAnimations()) animation.play();
  const start = await new Promise(requestAnimationFrame);
  let frames = 0;
  let last = start;
  for (; last - start < milliseconds; frames++) {
    const now = await new Promise(requestAnimationFrame);
    window.farfall.advance(1, 1000 / (now - last));
    last = now;
  }
  // The frames that are still queued count against this page, and not the next.
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  for (const animation of document.getAnimations()) animation.pause();
  return (1000 * frames) / (performance.now() - start);
}

async function ratesOf(
  browser: Browser,
  empty: Page,
  mode: ModeName,
): Promise<Record<'game' | 'empty', number>[]> {
  const { busiest } = playthrough(mode);
  const launch = launchOf(mode, Math.max(0, busiest - ROUND_TICKS));
  const rateOf = (page: Page): Promise<number> => page.evaluate(framesPerSecond, 1000 * ROUND_TICKS * TICK);
  return withGame(browser, { launch, viewport: VIEWPORT, quality: 'low' }, async (game) => {
    const rounds = await inTurn(Array.from({ length: 1 + ROUNDS }), async () => ({
      game: await rateOf(game),
      empty: await rateOf(empty),
    }));
    const { tick = 0 } = (await game.evaluate(() => window.farfall.summary())) ?? {};
    if (tick <= busiest) throw new Error(`The busy scene of ${mode} was not reached`);
    return rounds.slice(1);
  });
}

export async function software(): Promise<object> {
  const browser = await launchBrowser();
  try {
    const emptyPage = await browser.newPage({ viewport: VIEWPORT });
    await emptyPage.setContent(EMPTY_PAGE);
    const byMode = await inTurn(MODES, async (mode) => {
      const rounds = await ratesOf(browser, emptyPage, mode);
      const [game, empty] = [rounds.map((round) => round.game), rounds.map((round) => round.empty)];
      return { mode, ratio: medianRatio(game, empty), rates: { game: median(game), empty: median(empty) } };
    });
    return {
      softwareFrameRate: Math.min(...byMode.map(({ ratio }) => ratio)),
      softwareFramesPerSecond: Object.fromEntries(byMode.map(({ mode, rates }) => [mode, rates])),
    };
  } finally {
    await browser.close();
  }
}
