import { isBound } from '../input/bindings.ts';
import { isMenuButton, isMenuNavigation } from '../input/buttons.ts';
import type { DeviceListener, Press, Source } from '../input/devices.ts';
import { JoinHold } from '../input/join-hold.ts';
import { MashGuard } from '../input/mash-guard.ts';
import { padSetupScreen } from '../screens/options/pad.tsx';
import type { Game } from './game.ts';

/**
 * Routes each button press to the highest-priority handler. Gameplay controls do not come through here: each tick
 * polls them.
 */
export class PressRouter implements DeviceListener {
  private readonly mashGuard = new MashGuard();
  private readonly joinHold = new JoinHold(() => this.game.services.devices);

  constructor(private readonly game: Game) {}

  advance(seconds: number): void {
    this.mashGuard.advance(seconds);
  }

  /** Call it after the devices have been polled. */
  followHolds(seconds: number): void {
    const held = this.joinHold.advance(seconds);
    if (held === 'tap') this.game.pause();
    else if (held) this.game.session?.admit?.(held);
  }

  onPress(press: Press): void {
    const { game } = this;
    const { audio } = game.services;
    const { menus, session } = game;
    const { button } = press;
    const { top } = menus;
    audio.unlock();
    if (game.attract.wake() || this.mashGuard.ignores(top, button)) return;
    if (isMenuButton(button, 'fullscreen')) game.services.preferences.toggleFullscreen();
    else if (top?.capture?.(press)) audio.play('menu-move');
    else if (isMenuButton(button, 'debug')) session?.toggleDebug?.();
    else if (top?.name === 'paused' && this.resumes(press)) game.resume();
    else if (top) menus.onPress(press);
    else if (session?.hasFreeSeat && this.joinHold.begin(press)) return;
    else if (isMenuButton(button, 'pause') || this.isBoundToPause(press)) game.pause();
    else session?.onPress(press);
  }

  onMouseMoved(): void {
    this.game.attract.wake();
  }

  onInputLost(): void {
    this.game.pause();
  }

  onUnknownPad(source: Source): void {
    const { game } = this;
    game.pause();
    if (game.menus.top && !game.menus.has('pad-setup'))
      game.menus.open(padSetupScreen(game.services, source));
  }

  /** A pause button also resumes, unless it is needed for menu navigation. */
  private resumes(press: Press): boolean {
    const { button } = press;
    return isMenuButton(button, 'pause') || (this.isBoundToPause(press) && !isMenuNavigation(button));
  }

  private isBoundToPause({ button, source }: Press): boolean {
    const { seating, preferences } = this.game.services;
    const mode = this.game.session?.run.level.mode ?? 'shooter';
    const schemes = seating.second === 'shared-keys' ? ([mode, 'second'] as const) : [mode];
    if (mode === 'exile' && source.player > 0)
      return isBound(preferences.settings, 'partner', 'pause', button);
    return schemes.some((scheme) => isBound(preferences.settings, scheme, 'pause', button));
  }
}
