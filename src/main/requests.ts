import { mkdir } from 'node:fs/promises';
import { app, ipcMain, powerSaveBlocker, shell, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { LevelDesk } from '../disk/levels.ts';
import { LARGEST_FILE } from '../game/files/source.ts';
import type { Requests } from '../shared/bridge.ts';
import type { ReplayShelf } from '../shared/replay-shelf.ts';
import type { SettingsStore } from '../shared/settings-store.ts';
import { SETTINGS } from '../shared/settings.ts';
import { SAVE_NAMES, type Vault } from '../shared/vault.ts';
import { isOwnUrl } from './app-protocol.ts';
import { saveBeforeClosing } from './closing.ts';
import { exportSave, listExports } from './exports.ts';
import { launchFrom } from './launch-target.ts';
import { log } from './log.ts';
import { Recovery } from './recovery.ts';

const SAVE_NAME = z.enum(SAVE_NAMES);
const PAGE_FILE = z.enum([...SAVE_NAMES, 'records']);
const TEXT = z.string().max(LARGEST_FILE);
/** The rest is the window's to record, since the system can change it too. */
const PAGE_SETTINGS = SETTINGS.omit({ fullscreen: true, display: true, bounds: true });

/** A payload is whatever the page sent, so each handler checks its own. */
type Handlers = {
  [Name in keyof Requests]: (
    payload: unknown,
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>;
};

export interface Stores {
  readonly vault: Vault;
  readonly settings: SettingsStore;
  readonly replays: ReplayShelf;
  readonly levels: LevelDesk;
  readonly savesFolder: string;
  readonly exportsFolder: string;
}

async function openFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const failure = await shell.openPath(folder);
  if (failure !== '') throw new Error(`${folder} cannot be opened: ${failure}`);
}

export function answerRequests(window: BrowserWindow, stores: Stores): void {
  const { vault, settings, replays, levels } = stores;
  const recovery = new Recovery(window);
  let blocker: number | null = null;
  const handlers: Handlers = {
    launch: () => recovery.launch() ?? launchFrom(process.argv, levels),
    loadSettings: () => settings.current,
    saveSettings: (payload) => settings.update(PAGE_SETTINGS.parse(payload)),
    loadSave: (payload) => vault.open(PAGE_FILE.parse(payload)),
    storeSave: (payload) => {
      const { name, text } = z.object({ name: PAGE_FILE, text: TEXT.nullable() }).parse(payload);
      return vault.store(name, text);
    },
    exportSave: (payload) => {
      const { name, text } = z.object({ name: z.enum([...SAVE_NAMES, 'replay']), text: TEXT }).parse(payload);
      return exportSave(stores.exportsFolder, name, text);
    },
    listExports: () => listExports(stores.exportsFolder),
    openSavesFolder: () => openFolder(stores.savesFolder),
    listReplays: () => replays.list(),
    loadReplay: (payload) => replays.load(z.string().parse(payload)),
    storeReplay: (payload) => {
      const { name, text } = z.object({ name: z.string(), text: TEXT.nullable() }).parse(payload);
      return replays.store(name, text);
    },
    listLevels: () => levels.list(),
    openLevel: (payload) => levels.openListed(z.string().parse(payload)),
    rereadLevel: (payload) => levels.reread(z.object({ level: z.int(), stamp: z.string() }).parse(payload)),
    openPath: (payload) => levels.open(z.string().parse(payload)),
    openLevelsFolder: () => openFolder(levels.folder),
    noteRun: (payload) => void (recovery.run = SAVE_NAME.nullable().parse(payload)),
    readyToClose: saveBeforeClosing(window, vault),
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
    ipcMain.handle(name, async (event, payload: unknown) => {
      try {
        if (!isOwnUrl(event.senderFrame?.url)) throw new Error('Refused a page that is not the game');
        return await handler(payload);
      } catch (error) {
        log.warn(`${name}: ${String(error)}`);
        throw error;
      }
    });
  }
}
