import type { Source } from '../game/files/source.ts';
import type { Launch, LevelList, Watch } from './launch.ts';
import type { Settings } from './settings.ts';
import type { SaveName, Stored } from './vault.ts';

/** What the page stores for itself. The settings are the main process's to store. */
export type PageFile = SaveName | 'records';

/** All that the page can ask of the main process. Every payload and answer is plain JSON. */
export interface Requests {
  launch(): Launch;
  loadSettings(): Settings;
  saveSettings(settings: Settings): void;
  loadSave(name: PageFile): Stored;
  /** Answers once the save is flushed. A null text clears the slot. */
  storeSave(save: { name: PageFile; text: string | null }): void;
  /** Writes a copy where the player can find it, and answers with where that is. */
  exportSave(save: { name: SaveName | 'replay'; text: string }): string;
  /** The files in that place, newest first. */
  listExports(): Source[];
  openSavesFolder(): void;
  /** Newest first. */
  listReplays(): string[];
  loadReplay(name: string): string | null;
  /** A null text deletes it. */
  storeReplay(replay: { name: string; text: string | null }): void;
  listLevels(): LevelList;
  openLevel(listedName: string): Launch;
  /** Null if it has not been saved since. */
  rereadLevel(watch: Watch): Launch | null;
  /** The preload sends the path of a file that has been dropped. The page itself cannot make this request. */
  openPath(path: string): Launch;
  openLevelsFolder(): void;
  /** Names the save of the run being played, for the way back from a crash. */
  noteRun(name: SaveName | null): void;
  /** The page has done all that it had to on being told that the window is closing. */
  readyToClose(): void;
  isFullscreen(): boolean;
  setFullscreen(isFullscreen: boolean): void;
  /** Keeps the display awake, since a pad may not count as activity. */
  setPlaying(isPlaying: boolean): void;
  quit(): void;
}

export type Bridge = {
  readonly [Name in Exclude<keyof Requests, 'openPath'>]: (
    ...payload: Parameters<Requests[Name]>
  ) => Promise<ReturnType<Requests[Name]>>;
} & {
  /** Null for a file that is not on the disk. */
  readonly openDropped: (file: File) => Promise<Launch | null>;
  readonly onFullscreenChange: (listener: (isFullscreen: boolean) => void) => void;
  readonly onClosing: (listener: () => void) => void;
};

/** The bridge's name on `window`. */
export const BRIDGE_NAME = 'farfallDesktop';
export const FULLSCREEN_CHANGED = 'fullscreenChanged';
export const CLOSING = 'closing';

/** Sorts by date, and has no character that any system refuses. */
export function exportName(name: SaveName | 'replay', now: Date): string {
  return `${name} ${now.toISOString().replaceAll(/[:.]/g, '-')}.${name === 'replay' ? 'replay' : 'farfall'}`;
}
