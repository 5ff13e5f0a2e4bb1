/** Benchmarks how cave size and entity count affect performance, as ratios within one run: npm run costs */
import { contentOf } from '../src/cli/installation.ts';
import { serve } from '../src/cli/web-server.ts';
import { NO_INPUT } from '../src/game/core/input.ts';
import { DEFAULT_SETUP } from '../src/game/core/mode.ts';
import { cos, FULL_TURN, sin } from '../src/game/core/trig.ts';
import type { Source } from '../src/game/files/source.ts';
import { openTarget, type Target } from '../src/game/runner/open.ts';
import type { Run } from '../src/game/runner/run.ts';
import { launchBrowser } from './browser.ts';
import { CHECKOUT } from './checkout.ts';
import { ROOT } from './paths.ts';

const ROUNDS = 15;
const TICKS = 300;
const FRAMES = 10;
const FAR_THINGS = 10_000;
const TURRETS = 200;

function caveOf(side: number, things: readonly object[], hall = 40): Source {
  const carve = [{ cavern: [50, 50], size: [hall, hall] }];
  const player = { type: 'player', at: [50, 50], toughness: 10_000 };
  return {
    name: 'costs',
    text: JSON.stringify({ cave: 1, size: [side, side], carve, things: [player, ...things] }),
  };
}

function ring(count: number, radius: number, fields: object): object[] {
  const angles = Array.from({ length: count }, (_, index) => (FULL_TURN * index) / count);
  return angles.map((angle) => ({ at: [50 + radius * cos(angle), 50 + radius * sin(angle)], ...fields }));
}

function quantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * fraction)];
}

function timeTicks(run: Run, ticks: number): number {
  const start = performance.now();
  for (let tick = 0; tick < ticks; tick++) run.step([NO_INPUT]);
  run.world.events.length = 0;
  return performance.now() - start;
}

async function inTurn<Result>(count: number, measure: () => Promise<Result>): Promise<Result[]> {
  return count === 0 ? [] : [await measure(), ...(await inTurn(count - 1, measure))];
}

const nearby = [
  ...ring(40, 10, { type: 'crate', toughness: 10_000 }),
  ...ring(4, 15, { type: 'turret', range: 20 }),
];
const faraway = Array.from({ length: FAR_THINGS }, (_, index) => ({
  type: 'turret',
  at: [200 + (index % 100) * 17, 200 + Math.floor(index / 100) * 17],
}));
const caves = [caveOf(100, nearby), caveOf(2000, [...nearby, ...faraway])];
const open = (cave: Source): Run => openTarget(cave, DEFAULT_SETUP, contentOf(ROOT));

const crowd = caveOf(100, ring(TURRETS, 30, { type: 'turret', range: 32 }), 96);
timeTicks(open(crowd), 4 * TICKS);
const siege = open(crowd);
const siegeTicks = Array.from({ length: 4 * TICKS }, () => timeTicks(siege, 1));

await CHECKOUT.build();
const browser = await launchBrowser();

/** Opens a target in the page. Returns the load time, and a function that times its frames. */
async function show(target: Target): Promise<{ openMs: number; timeFrames(): Promise<number> }> {
  const server = await serve(ROOT, () => ({ target }), 0);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${server.url}?clock=manual`);
  const opened = await page.waitForFunction(
    () => document.body.dataset.screen === 'playing' && performance.now(),
    null,
    { polling: 20, timeout: 120_000 },
  );
  server.close();
  // Reading a pixel back forces the drawing to finish.
  const script = `{
    const gl = document.querySelector('canvas').getContext('webgl2');
    const start = performance.now();
    for (let frame = 0; frame < ${FRAMES}; frame++) farfall.advance(1);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    performance.now() - start;
  }`;
  return { openMs: Number(await opened.jsonValue()), timeFrames: () => page.evaluate<number>(script) };
}

await show(caves[0]);
const expedition = await show('expedition');
const smallPage = await show(caves[0]);
const hugePage = await show(caves[1]);
const frameRatios = await inTurn(
  ROUNDS,
  async () => (await hugePage.timeFrames()) / (await smallPage.timeFrames()),
);
await browser.close();

console.table({
  'frame: huge ÷ small': quantile(frameRatios, 0.5).toFixed(2),
  'turrets: 99th percentile ÷ median tick': (quantile(siegeTicks, 0.99) / quantile(siegeTicks, 0.5)).toFixed(
    1,
  ),
  'turrets: 99th percentile, ms': quantile(siegeTicks, 0.99).toFixed(1),
  'opening: Expedition − small cave, ms': (expedition.openMs - smallPage.openMs).toFixed(0),
});
