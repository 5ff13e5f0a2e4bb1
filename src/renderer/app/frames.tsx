import { render } from 'preact';
import { TICK } from '../../game/core/time.ts';
import type { Menu } from '../screens/menu.ts';
import { TitleView } from '../title/title-view.ts';
import type { Game } from './game.ts';
import { Interface } from './interface.tsx';
import type { Page } from './page.ts';
import { MOST_TICKS_A_FRAME } from './tick-clock.ts';

/** What happens on each frame, in order. */
export class Frames {
  private readonly title: TitleView;

  constructor(
    private readonly game: Game,
    private readonly page: Page,
  ) {
    this.title = new TitleView(game.equipment);
  }

  /** Lets time pass: reads the devices, plays the ticks that are due, and moves what the views animate. */
  advance(elapsed: number): void {
    const seconds = Math.min(elapsed, MOST_TICKS_A_FRAME * TICK);
    const { game } = this;
    game.presses.advance(seconds);
    game.notices.advance(seconds);
    game.workbench.advance(seconds);
    game.devices.poll();
    game.menus.advance(game.devices, seconds);

    // A press may have changed either of these.
    const { session } = game;
    const menu = game.menus.top;
    const isPaused = session !== null && !session.isOver && menu !== null;
    if (session && !isPaused) game.seating.seat(session.players);
    if (session && !menu?.course) session.advance(isPaused ? 0 : seconds);
    else this.title.advance({ seconds, between: 1 });
    if (session) game.follow(session);
    else if (menu?.name === 'title') game.attract.advance(seconds);
    this.sound(menu, isPaused, seconds);
  }

  private sound(menu: Menu | null, isPaused: boolean, seconds: number): void {
    const { session, preferences, equipment } = this.game;
    const { audio } = equipment;
    audio.apply(preferences.settings);
    audio.playMusic(menu?.music ?? (session?.isOver ? null : (session?.presenter.music() ?? 'title')));
    // The music plays where its volume is set, so that this can be done by ear.
    audio.music.setPaused(isPaused && menu?.name !== 'picture');
    audio.advance(seconds);
  }

  draw(): void {
    const { game, page } = this;
    const { session, menus, equipment } = game;
    const { settings } = game.preferences;
    const demonstration = game.attract.session;
    const presenter = (session ?? demonstration)?.presenter;
    const menu = demonstration ? null : menus.top;
    this.title.course = menu?.course ?? null;
    equipment.display.fit();
    (presenter && !menu?.course ? presenter.scene : this.title).draw();
    render(
      <Interface
        prompts={game.prompts}
        session={session ?? demonstration}
        isDemonstration={demonstration !== null}
        menu={menu}
        menus={menus}
        notice={game.notices.current}
        mistake={game.workbench.mistake}
        captions={settings.captions ? equipment.audio.captions.shown : []}
      />,
      page.interface,
    );
    page.describe({
      screen: menu?.name ?? (demonstration ? 'demonstration' : 'playing'),
      device: game.devices.lastUsed,
      mode: session?.run.world.mode ?? 'none',
      flashing: String(settings.flashing),
    });
    page.scaleText(settings.textSize / 100);
  }
}
