import { isBound } from '../input/bindings.ts';
import { isMenuButton, isMenuNavigation } from '../input/buttons.ts';
import type { DeviceListener, Press, Source } from '../input/devices.ts';
import { MashGuard } from '../input/mash-guard.ts';
import { padSetupScreen } from '../screens/options/pad.tsx';
import type { Game } from './game.ts';

/**
 * Routes each button press to the highest-priority handler. Gameplay controls do not come through here: each tick
 * polls them.
 */
export class PressRouter implements DeviceListener {
  private readonly mashGuard = new MashGuard();

  constructor(private readonly game: Game) {}

  advance(seconds: number): void {
    this.mashGuard.advance(seconds);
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
    else if (top?.name === 'paused' && this.resumes(button)) game.resume();
    else if (top) menus.onPress(press);
    else if (isMenuButton(button, 'pause') || this.isBoundToPause(button)) game.pause();
    else session?.onPress(button);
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
  private resumes(button: string): boolean {
    return isMenuButton(button, 'pause') || (this.isBoundToPause(button) && !isMenuNavigation(button));
  }

  private isBoundToPause(button: string): boolean {
    const { seating, preferences } = this.game.services;
    const mode = this.game.session?.run.level.mode ?? 'shooter';
    const schemes = seating.second === 'shared-keys' ? ([mode, 'second'] as const) : [mode];
    return schemes.some((scheme) => isBound(preferences.settings, scheme, 'pause', button));
  }
}
