import { render } from 'preact';
import { TICK } from '../../game/core/time.ts';
import { turnPage } from '../platform/page-turn.ts';
import type { Menu } from '../ui/menu.ts';
import { TitleView } from '../screens/title-view.ts';
import type { Game } from './game.ts';
import { Interface } from './interface.tsx';
import type { Page } from './page.ts';
import { Preloader } from './preloader.ts';
import { MAX_TICKS_PER_FRAME } from '../play/tick-clock.ts';

/** The update and draw steps of each frame. */
export class Frames {
  private readonly title: TitleView;
  private readonly preloader: Preloader;

  constructor(
    private readonly game: Game,
    private readonly page: Page,
  ) {
    this.title = new TitleView(game.services);
    this.preloader = new Preloader(game.services);
  }

  /** Polls input, runs the ticks that are due, and updates animations. */
  advance(elapsed: number): void {
    const seconds = Math.min(elapsed, MAX_TICKS_PER_FRAME * TICK);
    const { game } = this;
    game.finishAutosave();
    game.presses.advance(seconds);
    game.services.notices.advance(seconds);
    game.files.advance(seconds);
    game.services.devices.poll();
    game.presses.followHolds(seconds);
    game.menus.advance(game.services.devices, seconds);
    game.loader.advance();
    game.services.art.freeUnusedPage();

    // Read these after polling, since a press may have changed them.
    const { session } = game;
    const menu = game.menus.top;
    const isPaused = session !== null && !session.isOver && menu !== null;
    if (session && !isPaused) session.takeSeats();
    if (session && !menu?.course && !menu?.scene) session.advance(isPaused ? 0 : seconds);
    else this.title.advance({ seconds, between: 1 });
    if (session) game.follow();
    else if (menu?.name === 'title') game.attract.advance(seconds);
    this.sound(menu, isPaused, seconds);
  }

  private sound(menu: Menu | null, isPaused: boolean, seconds: number): void {
    const { session } = this.game;
    const { audio, preferences } = this.game.services;
    audio.apply(preferences.settings);
    audio.playMusic(menu?.music ?? (session?.isOver ? null : (session?.music ?? 'title')));
    // Music also plays on the screen with the volume sliders, so that they can be set by ear.
    audio.music.setPaused(isPaused && !menu?.music && menu?.name !== 'picture');
    audio.advance(seconds);
  }

  draw(): void {
    const { game, page } = this;
    const { session, menus, services } = game;
    const { settings } = game.services.preferences;
    const demonstration = game.attract.session;
    const shown = session ?? demonstration;
    const menu = demonstration ? null : menus.top;
    this.title.course = menu?.course ?? null;
    services.display.fit();
    if (!shown) this.preloader.advance(menu);
    (menu?.scene ?? (shown && !menu?.course ? shown.scene : this.title)).draw();
    services.display.finishFrame();
    render(
      <Interface
        prompts={game.services.prompts}
        session={shown}
        isDemonstration={demonstration !== null}
        menu={menu}
        menus={menus}
        notice={game.services.notices.current}
        mistake={game.files.mistake}
        captions={settings.captions ? services.audio.captions.shown : []}
      />,
      page.interface,
    );
    page.describe({
      screen: menu?.name ?? (demonstration ? 'demonstration' : session ? 'playing' : 'loading'),
      loading: String(game.loader.covers()),
      device: game.services.devices.lastUsed,
      mode: session?.run.level.mode ?? 'none',
      flashing: String(settings.flashing),
    });
    page.scaleText(settings.textSize / 100);
    turnPage(settings.turn);
  }
}
