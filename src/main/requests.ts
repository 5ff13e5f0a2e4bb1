import { app, ipcMain, powerSaveBlocker, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Requests } from '../shared/bridge.ts';
import { SETTINGS } from '../shared/settings.ts';
import { isOwnUrl } from './app-protocol.ts';
import { launchFrom } from './launch-target.ts';
import type { SettingsStore } from './settings-store.ts';

/** A payload is whatever the page sent, so each handler checks its own. */
type Handlers = {
  [Name in keyof Requests]: (
    payload: unknown,
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>;
};

export function answerRequests(window: BrowserWindow, settings: SettingsStore): void {
  let blocker: number | null = null;
  const handlers: Handlers = {
    launch: () => launchFrom(process.argv),
    loadSettings: () => settings.current,
    // Fullscreen is the window's to record, since the system can change it too.
    saveSettings: (payload) =>
      settings.update({ ...SETTINGS.parse(payload), fullscreen: settings.current.fullscreen }),
    isFullscreen: () => window.isFullScreen(),
    setFullscreen: (payload) => window.setFullScreen(z.boolean().parse(payload)),
    setPlaying: (payload) => {
      const isPlaying = z.boolean().parse(payload);
      if (blocker !== null) powerSaveBlocker.stop(blocker);
      blocker = isPlaying ? powerSaveBlocker.start('prevent-display-sleep') : null;
    },
    quit: () => app.quit(),
  };
  for (const [name, handler] of Object.entries(handlers)) {
    ipcMain.handle(name, (event, payload: unknown) => {
      if (!isOwnUrl(event.senderFrame?.url))
        throw new Error(`Refused ${name} from a page that is not the game`);
      return handler(payload);
    });
  }
}
