import { ASSIST } from '../../game/core/assists.ts';
import { ownSettings, type Settings } from '../../shared/settings.ts';
import type { Platform } from '../platform/platform.ts';
import type { Notices } from './notices.ts';

const DAMAGE_ASSISTS: Record<Settings['damage'], number> = {
  full: 0,
  half: ASSIST['half-damage'],
  none: ASSIST['no-damage'],
};

/** The player's settings, kept in sync with storage and with the window's fullscreen state. */
export class Preferences {
  private constructor(
    private readonly platform: Platform,
    private readonly notices: Notices,
    public settings: Settings,
    public isFullscreen: boolean,
  ) {
    platform.onFullscreenChange((now) => (this.isFullscreen = now));
  }

  static async load(platform: Platform, notices: Notices): Promise<Preferences> {
    return new Preferences(platform, notices, await platform.loadSettings(), await platform.isFullscreen());
  }

  async refresh(): Promise<void> {
    const before = this.settings;
    const stored = await this.platform.loadSettings();
    if (this.settings === before) this.settings = stored;
  }

  /** The time scale: game time divided by real time. */
  get gameSpeed(): number {
    return this.settings.gameSpeed / 100;
  }

  /** For `Input.assists`. */
  assistsOf(player: number): number {
    const { damage, autoFire } = ownSettings(this.settings, player);
    const { gameSpeed } = this.settings;
    return (
      DAMAGE_ASSISTS[damage] | (gameSpeed < 100 ? ASSIST.slow : 0) | (autoFire ? ASSIST['auto-fire'] : 0)
    );
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.platform
      .saveSettings(this.settings)
      .catch((error: unknown) =>
        this.notices.fail('Settings not stored', error, 'They hold until you quit.'),
      );
  }

  toggleFullscreen(): void {
    this.platform
      .setFullscreen(!this.isFullscreen)
      .catch(() =>
        this.notices.tell('A browser goes fullscreen only for a key or a click. Press F11.', true),
      );
  }
}
