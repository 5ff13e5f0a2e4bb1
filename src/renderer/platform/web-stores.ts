/** Web storage: the desktop's `SaveStore` and `ReplayStore`, backed by IndexedDB and shared between tabs. */
import { openDB, type IDBPDatabase } from 'idb';
import { seal } from '../../game/files/envelope.ts';
import { ReplayStore } from '../../shared/replay-store.ts';
import { SettingsStore } from '../../shared/settings-store.ts';
import { SaveStore, type FileStore } from '../../shared/save-store.ts';
import type { Platform } from './platform.ts';
import { WriteAhead } from './write-ahead.ts';

const NAME = 'farfall';
const STORE = 'files';

type Stores = Pick<
  Platform,
  | 'loadSettings'
  | 'saveSettings'
  | 'loadSave'
  | 'storeSave'
  | 'listEarlier'
  | 'removeEarlier'
  | 'listReplays'
  | 'loadReplay'
  | 'storeReplay'
  | 'onClosing'
  | 'onStoredElsewhere'
>;

function fileStoreIn(database: Promise<IDBPDatabase>): FileStore {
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

export function webStores(): Stores {
  const files = fileStoreIn(openDB(NAME, 1, { upgrade: (created) => created.createObjectStore(STORE) }));
  const saves = new SaveStore(files, async (work) => navigator.locks.request(NAME, work));
  const replays = new ReplayStore(files);
  const otherTabs = new BroadcastChannel(NAME);
  const log = new WriteAhead({
    async vault(...[name, text, lineage]: Parameters<SaveStore['store']>) {
      const outcome = await saves.store(name, text, lineage ?? undefined);
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel's message has none
      otherTabs.postMessage(name);
      return outcome;
    },
    replay: (name: string, text: string | null) => replays.store(name, text),
  });
  return {
    loadSettings: async () => (await SettingsStore.open(saves)).current,
    async saveSettings(settings) {
      await log.write('vault', 'settings', seal('settings', settings));
    },
    loadSave: (name) => saves.open(name),
    storeSave: ({ name, text, lineage }) => log.write('vault', name, text, lineage),
    listEarlier: (name) => saves.listEarlier(name),
    removeEarlier: ({ name, file }) => saves.removeEarlier(name, file),
    listReplays: () => replays.list(),
    loadReplay: (name) => replays.load(name),
    storeReplay: ({ name, text }) => log.write('replay', name, text),
    onClosing(listener) {
      // A browser does not wait for a closing page, so the last reliable time to save is when it is hidden.
      const close = (): void => {
        listener();
        log.persist();
      };
      document.addEventListener('visibilitychange', () => document.hidden && close());
      window.addEventListener('pagehide', close);
    },
    onStoredElsewhere: (listener) => otherTabs.addEventListener('message', listener),
  };
}
