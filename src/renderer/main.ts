/** Where the parts are wired together, and the frame loop. */
// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is made
import './platform/no-eval.ts';
import { h, render } from 'preact';
import { TICKS_PER_SECOND } from '../game/core/time.ts';
import type { SoundManifest } from '../shared/assets.ts';
import type { PageHooks } from '../shared/page.ts';
import { QUALITIES } from '../shared/settings.ts';
import { FrameMeter } from './app/frame-meter.ts';
import { Frames } from './app/frames.tsx';
import { Game } from './app/game.ts';
import { Page } from './app/page.ts';
import { loadProfile } from './app/stores/profile.ts';
import { Audio } from './audio/audio.ts';
import { Art } from './graphics/art.ts';
import { Display } from './graphics/display.ts';
import { mendBatches } from './graphics/mend-batches.ts';
import { fetchJson, loadContent } from './platform/assets.ts';
import { currentPlatform } from './platform/platform.ts';
import { MenuView } from './screens/menu-view.tsx';
import { troubleScreen } from './screens/trouble.tsx';

/** A pad has no events, so it is also read between frames, or a slow frame could hide a whole tap. */
const PAD_POLL_MS = 8;

const page = new Page();
const query = new URLSearchParams(location.search);
const idle: PageHooks = {
  summary: () => null,
  advance() {},
  poll() {},
  ready: () => Promise.resolve(),
  skip() {},
  pilot() {},
};
window.farfall = idle;

function runFrames(game: Game, display: Display): void {
  const forcedQuality = QUALITIES.find((quality) => quality === query.get('quality'));
  const frames = new Frames(game, page);
  const meter = new FrameMeter();
  const advance = (count: number, framesPerSecond: number = TICKS_PER_SECOND): void => {
    const began = performance.now();
    display.choice = forcedQuality ?? game.preferences.settings.quality;
    game.art.setSmooth(display.quality.isSmooth);
    try {
      for (let frame = 0; frame < count; frame++) frames.advance(1 / framesPerSecond);
      if (count === 0) frames.advance(0);
      frames.draw();
    } catch (error) {
      game.showTrouble(error);
      frames.draw();
    }
    if (!game.preferences.settings.frameTime) meter.clear();
    else meter.note(1000 / framesPerSecond, performance.now() - began, game.session?.run.world);
  };
  window.farfall = {
    summary: () => game.session?.run.summary() ?? null,
    advance,
    poll: () => game.devices.poll(),
    ready: () => game.ready(),
    skip: (ticks) => game.session?.skip(ticks),
    pilot: (name) => game.session?.handTo(name),
  };
  advance(0);
  if (query.get('clock') === 'manual') return;

  setInterval(() => game.devices.poll(), PAD_POLL_MS);
  let last: number | null = null;
  const onFrame = (now: number): void => {
    requestAnimationFrame(onFrame);
    const milliseconds = now - (last ?? now);
    last = now;
    display.automatic.noteFrame(milliseconds);
    advance(1, 1000 / milliseconds);
  };
  requestAnimationFrame(onFrame);
}

async function start(): Promise<void> {
  mendBatches();
  const platform = currentPlatform();
  const loadingContent = loadContent();
  // The art is asked for first, because it takes longest, and opening the display holds up the page.
  const [art, display, content, sounds, profile, launch] = await Promise.all([
    Art.load(),
    Display.open(page.canvas),
    loadingContent,
    fetchJson<SoundManifest>('effects/manifest.json'),
    loadingContent.then((loaded) => loadProfile(platform, loaded)),
    platform.launch(),
    ...['500', '700'].map((weight) => document.fonts.load(`${weight} 1em Oxanium`)),
  ]);
  const game = new Game({ display, art, content }, new Audio(sounds), platform, profile);
  game.launch(launch);
  await game.ready();
  runFrames(game, display);
}

start().catch((error: unknown) => {
  const handlers = { focus() {}, accept() {}, adjust() {} };
  const menu = h(MenuView, { menu: troubleScreen(error, []), selected: 0, handlers });
  render(h('div', { id: 'menus' }, menu), page.interface);
  page.describe({ screen: 'error' });
});
