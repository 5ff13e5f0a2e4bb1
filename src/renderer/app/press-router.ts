import type { Audio } from '../audio/audio.ts';
import { bindingsOf } from '../input/bindings.ts';
import { isMenuButton } from '../input/buttons.ts';
import type { DeviceListener, Press, Source } from '../input/devices.ts';
import { MashGuard } from '../input/mash-guard.ts';
import { padSetupScreen } from '../screens/options/pad.tsx';
import type { Game } from './game.ts';

/**
 * Hands each press, as it comes, to whatever has the first claim on it. The controls of play do not pass
 * through here: each tick reads those for itself.
 */
export class PressRouter implements DeviceListener {
  private readonly mashGuard = new MashGuard();

  constructor(
    private readonly game: Game,
    private readonly audio: Audio,
  ) {}

  advance(seconds: number): void {
    this.mashGuard.advance(seconds);
  }

  onPress(press: Press): void {
    const { game, audio } = this;
    const { menus, session } = game;
    const { button } = press;
    const { top } = menus;
    audio.unlock();
    if (game.attract.wake() || this.mashGuard.swallows(top)) return;
    if (isMenuButton(button, 'fullscreen')) game.preferences.toggleFullscreen();
    else if (top?.capture?.(press)) audio.play('menu-move');
    else if (isMenuButton(button, 'debug')) session?.presenter.toggleDebug();
    else if (isMenuButton(button, 'pause') && top?.name === 'paused') game.resume();
    else if (top) menus.onPress(press);
    else if (isMenuButton(button, 'pause') || this.isBoundTo('pause', button)) game.pause();
    else if (session?.viewing) session.viewing.onPress(button);
    else if (this.isBoundTo('map', button)) game.showMap();
  }

  onStir(): void {
    this.game.attract.wake();
  }

  onLoss(what: 'focus' | 'pad'): void {
    this.game.pause(what === 'pad');
  }

  onUnknownPad(source: Source): void {
    const { game } = this;
    game.pause();
    if (game.menus.top && !game.menus.has('pad-setup')) game.open(padSetupScreen(game, source));
  }

  private isBoundTo(action: string, button: string): boolean {
    const { session, seating, preferences } = this.game;
    const mode = session?.run.world.mode ?? 'shooter';
    const schemes = seating.second === 'shared-keys' ? ([mode, 'second'] as const) : [mode];
    return schemes.some((scheme) =>
      bindingsOf(preferences.settings, scheme).get(action)?.buttons.includes(button),
    );
  }
}
