import type { Launch } from './launch.ts';
import type { Settings } from './settings.ts';

/** All that the page can ask of the main process. Every payload and answer is plain JSON. */
export interface Requests {
  launch(): Launch;
  loadSettings(): Settings;
  saveSettings(settings: Settings): void;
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
};

/** The bridge's name on `window`. */
export const BRIDGE_NAME = 'farfallDesktop';
export const FULLSCREEN_CHANGED = 'fullscreenChanged';
