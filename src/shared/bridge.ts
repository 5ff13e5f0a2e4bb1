import type { Source } from '../game/files/source.ts';
import type { Launch, LevelList, Watch } from './launch.ts';
import type { Settings } from './settings.ts';
import type { Lineage, Outcome, SaveName, Stored } from './save-store.ts';

/** The files that the page may store. The main process stores the settings. */
export type PageFile = SaveName | 'records';

export const EXPORT_KINDS = ['save', 'replay'] as const;
export type ExportKind = (typeof EXPORT_KINDS)[number];

/** The IPC requests from the page to the main process. Every payload and response is plain JSON. */
export interface Requests {
  launch(): Launch;
  loadSettings(): Settings;
  saveSettings(settings: Settings): void;
  loadSave(name: PageFile): Stored;
  /** Responds once the save is flushed. A null text clears the slot. */
  storeSave(save: { name: PageFile; text: string | null; lineage?: Lineage }): Outcome;
  /** The archived games of a slot (replaced or stale), newest first. */
  listEarlier(name: SaveName): Source[];
  removeEarlier(earlier: { name: SaveName; file: string }): void;
  /** Writes a copy to the exports folder, and returns its location. */
  exportSave(save: { name: SaveName | 'replay'; text: string }): string;
  /** The files of one kind in the exports folder, newest first. */
  listExports(kind: ExportKind): Source[];
  openSavesFolder(): void;
  /** Newest first. */
  listReplays(): string[];
  loadReplay(name: string): string | null;
  /** A null text deletes it. */
  storeReplay(replay: { name: string; text: string | null }): void;
  listLevels(): LevelList;
  openLevel(listedName: string): Launch;
  /** Null if the level's files have not changed since `watch`. */
  rereadLevel(watch: Watch): Launch | null;
  /** The preload sends the path of a file that has been dropped. The page itself cannot make this request. */
  openPath(path: string): Launch;
  openLevelsFolder(): void;
  /** Names the current run's save, for crash recovery. */
  noteRun(name: SaveName | null): void;
  /** Reports that the page has finished handling `CLOSING`. */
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

/** A file name that sorts by date and is valid on every operating system. */
export function exportName(name: SaveName | 'replay', now: Date): string {
  return `${name} ${now.toISOString().replaceAll(/[:.]/g, '-')}.${name === 'replay' ? 'replay' : 'farfall'}`;
}
