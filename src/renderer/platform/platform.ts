import { openDB, type IDBPDatabase } from 'idb';
import { BRIDGE_NAME, exportName, type Bridge } from '../../shared/bridge.ts';
import type { Launch } from '../../shared/launch.ts';
import { ReplayShelf } from '../../shared/replay-shelf.ts';
import { SettingsStore } from '../../shared/settings-store.ts';
import { Vault, type Shelf } from '../../shared/vault.ts';

type DesktopOnly = 'quit' | 'openSavesFolder' | 'openLevelsFolder';

/** What the game needs from the machine. What a web page cannot do is null there. */
export type Platform = Omit<Bridge, DesktopOnly> & { readonly [Name in DesktopOnly]: Bridge[Name] | null };

const STORE = 'files';

function shelfIn(database: Promise<IDBPDatabase>): Shelf {
  return {
    list: async () => (await (await database).getAllKeys(STORE)).map(String),
    read: async (file) => String(await (await database).get(STORE, file)),
    create: async (file, text) => {
      const transaction = (await database).transaction(STORE, 'readwrite', { durability: 'strict' });
      await Promise.all([transaction.store.put(text, file), transaction.done]);
    },
    remove: async (file) => (await database).delete(STORE, file),
  };
}

function download(name: string, text: string): string {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return `your downloads, as ${name}`;
}

async function askServer<Answer>(path: string, query: Record<string, string> = {}): Promise<Answer> {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

function webPlatform(): Platform {
  // Opened once, so that a write starts at once and is not lost to a page that is about to close.
  const database = openDB('farfall', 1, { upgrade: (created) => created.createObjectStore(STORE) });
  const vault = new Vault(shelfIn(database));
  const replays = new ReplayShelf(shelfIn(database));
  const settings = SettingsStore.open(vault);
  const isFullscreen = (): boolean => document.fullscreenElement !== null;
  return {
    launch: async () => {
      const response = await fetch('launch.json');
      return response.ok ? ((await response.json()) as Launch) : { target: null };
    },
    loadSettings: async () => (await settings).current,
    saveSettings: async (changed) => (await settings).update(changed),
    loadSave: (name) => vault.open(name),
    storeSave: ({ name, text }) => vault.store(name, text),
    exportSave: ({ name, text }) => Promise.resolve(download(exportName(name, new Date()), text)),
    listExports: () => Promise.resolve([]),
    openSavesFolder: null,
    listReplays: () => replays.list(),
    loadReplay: (name) => replays.load(name),
    storeReplay: ({ name, text }) => replays.store(name, text),
    listLevels: () => askServer('levels.json'),
    openLevel: (name) => askServer('level.json', { name }),
    rereadLevel: ({ level, stamp }) => askServer('reread.json', { level: String(level), stamp }),
    openDropped: () => Promise.resolve(null),
    openLevelsFolder: null,
    noteRun: () => Promise.resolve(),
    // A browser does not wait for a closing page, so the last moment that counts is when it is hidden.
    onClosing: (listener) =>
      document.addEventListener('visibilitychange', () => document.hidden && listener()),
    readyToClose: () => Promise.resolve(),
    isFullscreen: () => Promise.resolve(isFullscreen()),
    setFullscreen: (wanted) =>
      wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen(),
    onFullscreenChange: (listener) =>
      document.addEventListener('fullscreenchange', () => listener(isFullscreen())),
    setPlaying: () => Promise.resolve(),
    quit: null,
  };
}

export function currentPlatform(): Platform {
  return (window as Window & { [BRIDGE_NAME]?: Bridge })[BRIDGE_NAME] ?? webPlatform();
}
