/** What a frame costs with the screen split between two habitats, beside one explorer's frame in each of them. */
import type { Browser, Page } from 'playwright-core';
import { contentOf } from '../src/cli/installation.ts';
import { centreOf } from '../src/game/core/area.ts';
import { DEFAULT_SETUP } from '../src/game/core/mode.ts';
import { setPlayers, settle } from '../src/game/exile/rules/create.ts';
import { onlyRock } from '../src/game/exile/rules/physics/space.ts';
import { warp } from '../src/game/exile/rules/things/spawn.ts';
import { explorersOf } from '../src/game/exile/rules/world.ts';
import { campaignLevel } from '../src/game/runner/levels.ts';
import { caveRun } from '../src/game/runner/run.ts';
import { writeSave } from '../src/game/runner/save/write-save.ts';
import type { Launch } from '../src/shared/launch.ts';
import type { Quality } from '../src/shared/settings.ts';
import { launchBrowser } from '../tools/browser.ts';
import { HABITATS, type Habitat } from '../tools/campaign/habitats.ts';
import { newCampaign, routeOf, worldAfter } from '../tools/campaign/trials.ts';
import { ROOT } from '../tools/paths.ts';
import { inTurn, withGame } from './game-page.ts';
import { median, medianRatio } from './rounds.ts';

const VIEWPORT = { width: 1280, height: 720 };
const ROUNDS = { warming: 3, timed: 9, frames: 30 };
/** In tiles, from the middle of a habitat. */
const PLACED_WITHIN = 12;
const PLACES = HABITATS.filter(({ name }) => ['commons', 'long-water'].includes(name));

function launchIn(habitats: readonly Habitat[]): Launch {
  const cave = newCampaign().content;
  const world = setPlayers(worldAfter(cave, routeOf(cave).slice(0, 1), habitats[0].hide), habitats.length);
  explorersOf(world).forEach((explorer, player) => {
    const { area, hide } = habitats[player];
    warp(
      world,
      explorer,
      world.scratch.space.findFreeSpot(explorer, centreOf(area), PLACED_WITHIN, onlyRock) ?? hide,
    );
  });
  const run = caveRun(settle(world), campaignLevel(contentOf(ROOT)), DEFAULT_SETUP);
  const inputs = habitats.map((_, seat) =>
    JSON.stringify({ tick: 0, player: seat + 1, assists: 'no-damage' }),
  );
  return { target: { name: 'save', text: writeSave(run) }, inputs: inputs.join('\n') };
}

/** Runs in the page. Returns the median frame's milliseconds: with its pixels, or else its script alone. */
async function timeFrame([frames, withPixels]: readonly [number, boolean]): Promise<number> {
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  if (!withPixels) gl?.enable(gl.RASTERIZER_DISCARD);
  const times = [];
  while (times.length < frames) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    window.farfall.advance(1);
    const scriptEnd = performance.now();
    // Reading a pixel waits for the frame to be drawn.
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    times.push((withPixels ? performance.now() : scriptEnd) - start);
  }
  return times.toSorted((a, b) => a - b)[frames >> 1];
}

async function compare(
  browser: Browser,
  launches: readonly Launch[],
  quality: Quality,
  pages: Page[] = [],
): Promise<object> {
  const launch = launches.at(pages.length);
  if (launch)
    return withGame(browser, { launch, viewport: VIEWPORT, quality }, (page) =>
      compare(browser, launches, quality, [...pages, page]),
    );
  const all = await inTurn(Array.from({ length: ROUNDS.warming + ROUNDS.timed }), () =>
    inTurn(pages, (page) => page.evaluate(timeFrame, [ROUNDS.frames, quality === 'low'] as const)),
  );
  if ((await pages[0].locator('.divider').count()) === 0) throw new Error('The screen is not split');
  const rounds = all.slice(ROUNDS.warming);
  const [split, whole] = [
    rounds.map(([both]) => both),
    rounds.map(([, first, second]) => (first + second) / 2),
  ];
  return { ratio: medianRatio(split, whole), split: median(split), whole: median(whole) };
}

export async function splitScreen(): Promise<object> {
  const launches = [PLACES, ...PLACES.map((place) => [place])].map(launchIn);
  const browser = await launchBrowser();
  try {
    const withPixels = await compare(browser, launches, 'low');
    return { splitOverWhole: { withPixels, script: await compare(browser, launches, 'high') } };
  } finally {
    await browser.close();
  }
}
