import { mkdir } from 'node:fs/promises';
import { app, ipcMain, powerSaveBlocker, shell, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { LevelAccess } from '../disk/levels.ts';
import { LARGEST_FILE } from '../game/files/source.ts';
import { EXPORT_KINDS, type Requests } from '../shared/bridge.ts';
import type { ReplayStore } from '../shared/replay-store.ts';
import type { SettingsStore } from '../shared/settings-store.ts';
import { SETTINGS } from '../shared/settings.ts';
import { SAVE_NAMES, type SaveStore } from '../shared/save-store.ts';
import { isOwnUrl } from './app-protocol.ts';
import { saveBeforeClosing } from './closing.ts';
import { exportSave, listExports } from './exports.ts';
import { launchFrom } from './launch-target.ts';
import { log } from './log.ts';
import { Recovery } from './recovery.ts';

const SAVE_NAME = z.enum(SAVE_NAMES);
const PAGE_FILE = z.enum([...SAVE_NAMES, 'records']);
const TEXT = z.string().max(LARGEST_FILE);
/** A stamp becomes part of a file's name. */
const LINEAGE = z.object({ follows: z.array(z.string().regex(/^\w{0,16}$/)), replaces: z.boolean() });
/** The main process records the omitted fields, since the operating system can change them too. */
const PAGE_SETTINGS = SETTINGS.omit({ fullscreen: true, display: true, bounds: true });

/** Payloads are untrusted, so each handler validates its own. */
type Handlers = {
  [Name in keyof Requests]: (
    payload: unknown,
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>;
};

export interface Stores {
  readonly saveStore: SaveStore;
  readonly settings: SettingsStore;
  readonly replays: ReplayStore;
  readonly levels: LevelAccess;
  readonly savesFolder: string;
  readonly exportsFolder: string;
}

async function openFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  // On Linux this may never settle, so a failure can only be logged.
  void shell
    .openPath(folder)
    .then((failure) => failure !== '' && log.warn(`${folder}: ${failure}`), log.warn);
}

export function handleRequests(window: BrowserWindow, stores: Stores): void {
  const { saveStore, settings, replays, levels } = stores;
  const recovery = new Recovery(window);
  let blocker: number | null = null;
  const handlers: Handlers = {
    launch: () => recovery.launch() ?? launchFrom(process.argv, levels),
    loadSettings: () => settings.current,
    saveSettings: (payload) => settings.update(PAGE_SETTINGS.parse(payload)),
    loadSave: (payload) => saveStore.open(PAGE_FILE.parse(payload)),
    storeSave: (payload) => {
      const save = z
        .object({ name: PAGE_FILE, text: TEXT.nullable(), lineage: LINEAGE.optional() })
        .parse(payload);
      return saveStore.store(save.name, save.text, save.lineage);
    },
    listEarlier: (payload) => saveStore.listEarlier(SAVE_NAME.parse(payload)),
    removeEarlier: (payload) => {
      const { name, file } = z.object({ name: SAVE_NAME, file: z.string() }).parse(payload);
      return saveStore.removeEarlier(name, file);
    },
    exportSave: (payload) => {
      const { name, text } = z.object({ name: z.enum([...SAVE_NAMES, 'replay']), text: TEXT }).parse(payload);
      return exportSave(stores.exportsFolder, name, text);
    },
    listExports: (payload) => listExports(stores.exportsFolder, z.enum(EXPORT_KINDS).parse(payload)),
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
    readyToClose: saveBeforeClosing(window, saveStore),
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
