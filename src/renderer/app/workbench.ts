import { DEFAULT_SETUP } from '../../game/core/mode.ts';
import { FileError } from '../../game/files/problems.ts';
import type { ContentReader } from '../../game/files/source.ts';
import { openTarget, type Target } from '../../game/runner/open.ts';
import { reloaded } from '../../game/runner/reload.ts';
import type { Launch } from '../../shared/launch.ts';
import type { Reread } from '../platform/drops.ts';
import type { Platform } from '../platform/platform.ts';
import { troubleScreen } from '../screens/trouble.tsx';
import type { Game } from './game.ts';
import { causeOf } from './notices.ts';
import { Session } from './session.ts';

const SECONDS_BETWEEN_LOOKS = 0.4;

function rereadThrough(platform: Platform, { watch }: Launch): Reread | null {
  if (!watch) return null;
  let latest = watch;
  return async () => {
    const launch = await platform.rereadLevel(latest);
    latest = launch?.watch ?? latest;
    return launch;
  };
}

/** The author knows where the file is, and there is little room. */
export function withoutFolders(report: string): string {
  return report.replaceAll(/^(\w:)?[^:\n]*[\\/]/gm, '');
}

function troubleWith(target: Target, content: ContentReader): FileError | null {
  try {
    openTarget(target, DEFAULT_SETUP, content);
    return null;
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}

/** Opens a level that is dropped on the window, and watches the file of the one being played, so that saving it shows at once. */
export class Workbench {
  /** What is wrong with the latest version, while the one before it runs on. */
  mistake: string | null = null;
  private reread: Reread | null = null;
  private secondsToNextLook = 0;

  constructor(private readonly game: Game) {}

  /** A run in progress is saved first, and goes on if the file is no good. */
  async openDropped(launch: Launch, reread?: Reread): Promise<void> {
    const { game } = this;
    const { target, error } = launch;
    game.pause();
    await game.notices.sayBusy('Opening…');
    const trouble = game.session && (error ?? (target && troubleWith(target, game.content)));
    if (trouble)
      return game.open(() => troubleScreen(trouble, [{ label: 'Back', activate: () => game.close() }]));
    void game.save();
    game.launch(launch, reread);
  }

  watch(launch: Launch, reread?: Reread): void {
    this.reread = reread ?? rereadThrough(this.game.platform, launch);
    this.mistake = null;
    this.secondsToNextLook = SECONDS_BETWEEN_LOOKS;
  }

  stopWatching(): void {
    this.reread = null;
    this.mistake = null;
  }

  advance(seconds: number): void {
    const { reread } = this;
    if (!reread || (this.secondsToNextLook -= seconds) > 0) return;
    this.secondsToNextLook = Infinity;
    void reread()
      // A server that has been stopped has nothing new to say.
      .catch(() => null)
      .then((launch) => {
        if (reread !== this.reread) return;
        this.secondsToNextLook = SECONDS_BETWEEN_LOOKS;
        if (launch) this.reload(launch);
      });
  }

  private reload({ target, error }: Launch): void {
    const { game } = this;
    const { session, content } = game;
    try {
      if (target === null || typeof target === 'string') throw new Error(error);
      const run = session
        ? reloaded(session.run, target, content)
        : openTarget(target, DEFAULT_SETUP, content);
      const wasPaused = game.menus.has('paused');
      game.seat(new Session(game.equipment, run, null));
      if (wasPaused) game.pause();
      this.mistake = null;
      game.notices.tell('Reloaded');
    } catch (mistake) {
      if (session) this.mistake = withoutFolders(causeOf(mistake));
      else game.openTrouble(target === null ? error : mistake, null);
    }
  }
}
