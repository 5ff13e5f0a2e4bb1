import { DEFAULT_SETUP } from '../../game/core/mode.ts';
import { uncheckedKind } from '../../game/files/envelope.ts';
import { FileError, located, withoutFolders, type Warning } from '../../game/files/problems.ts';
import { kindOfFile } from '../../game/runner/file-kind.ts';
import { openTarget } from '../../game/runner/open.ts';
import { reloaded } from '../../game/runner/reload.ts';
import type { Run } from '../../game/runner/run.ts';
import { asImported } from '../../game/runner/save/import-save.ts';
import type { Launch } from '../../shared/launch.ts';
import type { SaveName } from '../../shared/save-store.ts';
import type { Reread } from '../platform/drops.ts';
import type { Platform } from '../platform/platform.ts';
import { destinationScreen } from '../play/saved-games.tsx';
import { causeOf } from '../profile/notices.ts';
import { slotsFor } from '../profile/saves.ts';
import { folderItems } from '../screens/levels.tsx';
import { errorScreen } from '../screens/trouble.tsx';
import type { MenuItem } from '../ui/menu.ts';
import type { Game } from './game.ts';

const POLL_SECONDS = 0.4;

function rereadThrough(platform: Platform, { watch }: Launch): Reread | null {
  if (!watch) return null;
  let latest = watch;
  return async () => {
    const launch = await platform.rereadLevel(latest);
    latest = launch?.watch ?? latest;
    return launch;
  };
}

/** Opens dropped or chosen files, and polls the current level's file for hot reload. */
export class FileOpener {
  /** The error from the latest hot reload. The last good version keeps running. */
  mistake: string | null = null;
  /** The error from the file that could not be opened. */
  private openError: unknown = null;
  private reread: Reread | null = null;
  private secondsToNextPoll = 0;

  constructor(private readonly game: Game) {}

  /** The current run continues if the file is invalid, or if the player declines to leave the run. */
  async open(launch: Launch, reread?: Reread): Promise<void> {
    const { game } = this;
    const { target } = launch;
    game.attract.wake();
    game.pause();
    await game.services.notices.showBusy('Opening…');
    const run = this.runOf(launch);
    // Only levels are watched: nobody fixes a save or a replay in an editor.
    const isLevel = target === null || typeof target === 'string' || uncheckedKind(target.text) === undefined;
    if (!run && !game.session && isLevel) this.watch(launch, reread);
    if (!run) return;
    const play = (): void =>
      game.leave('Open the file', () => {
        game.begin(() => run, null);
        this.watch(launch, reread);
      });
    if (target === null || typeof target === 'string' || kindOfFile(target) !== 'save') return play();
    const keepIn = (name: SaveName): void =>
      game.leave('Open the file', () => {
        void game.services.saves
          .put(name, asImported(run, target))
          .then((isPut) => (isPut ? game.load(name) : play()));
        game.showTitle();
      });
    const unsaved = {
      label: 'Play without saving',
      hint: 'Neither its progress nor its score is kept.',
      activate: play,
    };
    game.menus.open(() => destinationScreen(game.services, 'Keep it in', slotsFor(run), keepIn, [unsaved]));
  }

  /** If the file cannot be played, opens the error screen and returns null. */
  runOf({ target, error }: Launch): Run | null {
    const { game } = this;
    try {
      const warnings: Warning[] = [];
      const run = target === null ? null : openTarget(target, DEFAULT_SETUP, game.services.content, warnings);
      const warning = warnings.find(({ isAdvice }) => !isAdvice);
      if (warning) game.services.notices.tell(withoutFolders(located(warning, warning.message)), true);
      if (run) return run;
      this.openError = error;
    } catch (mistake) {
      if (!(mistake instanceof FileError)) console.error(mistake);
      this.openError = mistake;
    }
    if (game.menus.top?.name !== 'error')
      game.menus.open(() => errorScreen(this.openError, this.exitItems(), this.isWaiting));
    return null;
  }

  private get isWaiting(): boolean {
    return this.reread !== null && !this.game.session;
  }

  private exitItems(): MenuItem[] {
    const { game, isWaiting } = this;
    const back = (): void => {
      if (isWaiting) this.stopWatching();
      game.menus.close();
    };
    const label = game.menus.depth === 2 && !game.session ? 'Back to title' : 'Back';
    return [...(isWaiting ? folderItems(game.services) : []), { label, activate: back }];
  }

  watch(launch: Launch, reread?: Reread): void {
    this.reread = reread ?? rereadThrough(this.game.services.platform, launch);
    this.mistake = null;
    this.secondsToNextPoll = POLL_SECONDS;
  }

  stopWatching(): void {
    this.reread = null;
    this.mistake = null;
  }

  advance(seconds: number): void {
    const { reread } = this;
    if (!reread || (this.secondsToNextPoll -= seconds) > 0) return;
    this.secondsToNextPoll = Infinity;
    void reread()
      // If the server has stopped, treat the file as unchanged.
      .catch(() => null)
      .then((launch) => {
        if (reread !== this.reread) return;
        this.secondsToNextPoll = POLL_SECONDS;
        if (launch) this.reload(launch);
      });
  }

  private reload(launch: Launch): void {
    const { game } = this;
    const { session } = game;
    const { target, error } = launch;
    if (!session) {
      const run = this.runOf(launch);
      if (run) game.begin(() => run, null);
      return;
    }
    try {
      if (target === null || typeof target === 'string') throw new Error(error);
      game.setRun(reloaded(session.run, target, game.services.content), null);
      if (!game.menus.has('paused')) game.resume();
      this.mistake = null;
      game.services.notices.tell('Reloaded');
    } catch (mistake) {
      this.mistake = withoutFolders(causeOf(mistake));
    }
  }
}
