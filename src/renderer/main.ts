/** The renderer's entry point: start-up and the frame loop. */
// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is made
import './platform/no-eval.ts';
import { h, render } from 'preact';
import { TICKS_PER_SECOND } from '../game/core/time.ts';
import type { SoundManifest } from '../shared/assets.ts';
import { BRIDGE_NAME, type Bridge } from '../shared/bridge.ts';
import type { PageHooks } from '../shared/page.ts';
import { QUALITIES } from '../shared/settings.ts';
import { FrameMeter } from './app/frame-meter.ts';
import { Frames } from './app/frames.tsx';
import { Game } from './app/game.ts';
import { Loader } from './app/loader.ts';
import { Page } from './app/page.ts';
import { loadProfile } from './profile/profile.ts';
import { Audio } from './audio/audio.ts';
import { Art } from './graphics/art.ts';
import { Display } from './graphics/display.ts';
import { patchBatchLeak } from './graphics/patch-batches.ts';
import { fetchJson, loadContent } from './platform/assets.ts';
import { webPlatform } from './platform/web.ts';
import { MenuView } from './ui/menu-view.tsx';
import { errorScreen } from './screens/trouble.tsx';

/** Pads have no input events, so they are also polled between frames. Otherwise a slow frame could miss a tap. */
const PAD_POLL_MS = 8;

const page = new Page();
const query = new URLSearchParams(location.search);
const isRealTime = query.get('clock') !== 'manual';
const idle: PageHooks = {
  summary: () => null,
  tick: () => 0,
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
    display.choice = forcedQuality ?? game.services.preferences.settings.quality;
    game.services.art.setSmooth(display.quality.isSmooth);
    try {
      for (let frame = 0; frame < count; frame++) frames.advance(1 / framesPerSecond);
      if (count === 0) frames.advance(0);
      frames.draw();
    } catch (error) {
      game.showTrouble(error);
      frames.draw();
    }
    if (!game.services.preferences.settings.frameTime) meter.clear();
    else meter.note(1000 / framesPerSecond, performance.now() - began, game.session?.workload);
  };
  window.farfall = {
    summary: () => game.session?.run.summary() ?? null,
    tick: () => game.session?.tick ?? 0,
    advance,
    poll: () => game.services.devices.poll(),
    ready: () => game.ready(),
    skip: (ticks) => game.session?.skip(ticks),
    pilot: (name) => game.session?.setPilot(name),
  };
  advance(0);
  if (!isRealTime) return;

  setInterval(() => game.services.devices.poll(), PAD_POLL_MS);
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
  patchBatchLeak();
  const platform = (window as Window & { [BRIDGE_NAME]?: Bridge })[BRIDGE_NAME] ?? webPlatform();
  // Request the art first, because it takes longest and opening the display blocks the main thread.
  const [art, display, content, sounds, profile, launch] = await Promise.all([
    Art.load(),
    Display.open(page.canvas),
    loadContent(),
    fetchJson<SoundManifest>('effects/manifest.json'),
    loadProfile(platform),
    platform.launch(),
    ...['500', '700'].map((weight) => document.fonts.load(`${weight} 1em Oxanium`)),
  ]);
  const game = new Game(
    { ...profile, display, art, content, audio: new Audio(sounds), platform },
    new Loader(isRealTime),
  );
  game.launch(launch);
  await game.ready();
  runFrames(game, display);
}

start().catch((error: unknown) => {
  const handlers = { scrolled: 0, acceptsClick: () => false, focus() {}, accept() {}, adjust() {} };
  const menu = h(MenuView, { menu: errorScreen(error, []), selected: 0, handlers });
  render(h('div', { id: 'menus' }, menu), page.interface);
  page.describe({ screen: 'error', loading: 'false' });
});
