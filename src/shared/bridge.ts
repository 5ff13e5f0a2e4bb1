import type { Launch } from './launch.ts';
import type { Settings } from './settings.ts';
import type { SaveName, Stored } from './vault.ts';

/** All that the page can ask of the main process. Every payload and answer is plain JSON. */
export interface Requests {
  launch(): Launch;
  loadSettings(): Settings;
  saveSettings(settings: Settings): void;
  loadSave(name: SaveName): Stored;
  /** Answers once the save is flushed. A null text clears the slot. */
  storeSave(save: { name: SaveName; text: string | null }): void;
  /** The page has done all that it had to on being told that the window is closing. */
  readyToClose(): void;
  isFullscreen(): boolean;
  setFullscreen(isFullscreen: boolean): void;
  /** Keeps the display awake, since a pad may not count as activity. */
  setPlaying(isPlaying: boolean): void;
  quit(): void;
}

export type Bridge = {
  readonly [Name in keyof Requests]: (
    ...payload: Parameters<Requests[Name]>
  ) => Promise<ReturnType<Requests[Name]>>;
} & {
  readonly onFullscreenChange: (listener: (isFullscreen: boolean) => void) => void;
  readonly onClosing: (listener: () => void) => void;
};

/** The bridge's name on `window`. */
export const BRIDGE_NAME = 'farfallDesktop';
export const FULLSCREEN_CHANGED = 'fullscreenChanged';
export const CLOSING = 'closing';
