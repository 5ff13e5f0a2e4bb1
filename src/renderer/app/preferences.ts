import type { Settings } from '../../shared/settings.ts';
import type { Platform } from '../platform/platform.ts';

/** The player's settings, kept in step with the store and with the window. */
export class Preferences {
  /** What could not be done, for the options screen to say. */
  problem: string | null = null;

  private constructor(
    private readonly platform: Platform,
    public settings: Settings,
    public isFullscreen: boolean,
  ) {
    platform.onFullscreenChange((now) => (this.isFullscreen = now));
  }

  static async load(platform: Platform): Promise<Preferences> {
    return new Preferences(platform, await platform.loadSettings(), await platform.isFullscreen());
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.attempt(
      this.platform.saveSettings(this.settings),
      'Your settings could not be stored. They hold until you quit.',
    );
  }

  toggleFullscreen(): void {
    this.attempt(
      this.platform.setFullscreen(!this.isFullscreen),
      'A browser goes fullscreen only for a key or a click. Press F11.',
    );
  }

  private attempt(work: Promise<void>, problem: string): void {
    this.problem = null;
    work.catch(() => (this.problem = problem));
  }
}
