import { app, dialog, type BrowserWindow } from 'electron';
import type { Launch } from '../shared/launch.ts';
import type { SaveName } from '../shared/vault.ts';
import { log } from './log.ts';

/** A page that keeps crashing is given up on. */
const MOST_RELOADS = 3;
const RELOADS_COUNT_FOR_MS = 60_000;

/** Reloads a page that has crashed, and tells the new one which save to offer. */
export class Recovery {
  run: SaveName | null = null;
  private crashes: number[] = [];

  constructor(window: BrowserWindow) {
    window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
      if (reason === 'clean-exit') return;
      log.error(`The page has gone: ${reason}, exit code ${exitCode}`);
      const now = Date.now();
      this.crashes = [...this.crashes.filter((at) => now - at < RELOADS_COUNT_FOR_MS), now];
      if (this.crashes.length <= MOST_RELOADS) return window.webContents.reload();
      dialog.showErrorBox(
        'Farfall keeps crashing',
        `Your saves are safe. The log is in ${app.getPath('userData')}. Updating your graphics driver may help.`,
      );
      app.quit();
    });
  }

  /** Null until there has been a crash. After one, the level that was named at the start is not opened again: it may be the cause. */
  launch(): Launch | null {
    return this.crashes.length > 0 ? { target: null, crash: { run: this.run } } : null;
  }
}
