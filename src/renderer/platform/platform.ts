import { openDB, type IDBPDatabase } from 'idb';
import { BRIDGE_NAME, type Bridge } from '../../shared/bridge.ts';
import type { Launch } from '../../shared/launch.ts';
import { salvageSettings } from '../../shared/settings.ts';

/** What the game needs from the machine. A web page cannot close itself, so there `quit` is null. */
export type Platform = Omit<Bridge, 'quit'> & { readonly quit: Bridge['quit'] | null };

const STORE = 'files';

function openStore(): Promise<IDBPDatabase> {
  return openDB('farfall', 1, { upgrade: (database) => database.createObjectStore(STORE) });
}

function webPlatform(): Platform {
  const isFullscreen = (): boolean => document.fullscreenElement !== null;
  return {
    launch: async () => {
      const response = await fetch('launch.json');
      return response.ok ? ((await response.json()) as Launch) : { target: null };
    },
    // A private window may have no storage, and then plays with the defaults.
    loadSettings: () =>
      openStore()
        .then((store) => store.get(STORE, 'settings'))
        .then(salvageSettings, salvageSettings),
    saveSettings: async (settings) => {
      await (await openStore()).put(STORE, settings, 'settings');
    },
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
