import { app, ipcMain, powerSaveBlocker, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { LARGEST_FILE } from '../game/files/source.ts';
import type { Requests } from '../shared/bridge.ts';
import { SETTINGS } from '../shared/settings.ts';
import { SAVE_NAMES, type Vault } from '../shared/vault.ts';
import { isOwnUrl } from './app-protocol.ts';
import { saveBeforeClosing } from './closing.ts';
import { launchFrom } from './launch-target.ts';
import type { SettingsStore } from './settings-store.ts';

const SAVE_NAME = z.enum(SAVE_NAMES);
const SAVE = z.object({ name: SAVE_NAME, text: z.string().max(LARGEST_FILE).nullable() });

/** A payload is whatever the page sent, so each handler checks its own. */
type Handlers = {
  [Name in keyof Requests]: (
    payload: unknown,
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>;
};

export function answerRequests(window: BrowserWindow, settings: SettingsStore, vault: Vault): void {
  let blocker: number | null = null;
  const handlers: Handlers = {
    launch: () => launchFrom(process.argv),
    loadSettings: () => settings.current,
    // Fullscreen is the window's to record, since the system can change it too.
    saveSettings: (payload) =>
      settings.update({ ...SETTINGS.parse(payload), fullscreen: settings.current.fullscreen }),
    loadSave: (payload) => vault.open(SAVE_NAME.parse(payload)),
    storeSave: (payload) => {
      const { name, text } = SAVE.parse(payload);
      return vault.store(name, text);
    },
    readyToClose: saveBeforeClosing(window, [settings, vault]),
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
