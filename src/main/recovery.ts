import { app, dialog, type BrowserWindow } from 'electron';
import type { Launch } from '../shared/launch.ts';
import type { SaveName } from '../shared/save-store.ts';
import { log } from './log.ts';

/** The game quits if the page crashes more often than this within `CRASH_WINDOW_MS`. */
const MAX_RELOADS = 3;
const CRASH_WINDOW_MS = 60_000;

/** Reloads a page that has crashed, and tells the new one which save to offer. */
export class Recovery {
  run: SaveName | null = null;
  private crashes: number[] = [];

  constructor(window: BrowserWindow) {
    window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
      if (reason === 'clean-exit') return;
      log.error(`The page has gone: ${reason}, exit code ${exitCode}`);
      const now = Date.now();
      this.crashes = [...this.crashes.filter((at) => now - at < CRASH_WINDOW_MS), now];
      if (this.crashes.length <= MAX_RELOADS) return window.webContents.reload();
      dialog.showErrorBox(
        'Farfall keeps crashing',
        `Your saves are safe. The log is in ${app.getPath('userData')}. Updating your graphics driver may help.`,
      );
      app.quit();
    });
  }

  /** Null until a crash. After one, the level on the command line is not reopened, since it may be the cause. */
  launch(): Launch | null {
    return this.crashes.length > 0 ? { target: null, crash: { run: this.run } } : null;
  }
}
