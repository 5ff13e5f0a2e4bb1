import type { Source } from '../game/files/source.ts';
import type { SaveName } from './save-store.ts';

/** Identifies a level on the disk, and its files' modification times and sizes when it was read. */
export interface Watch {
  readonly level: number;
  readonly stamp: string;
}

export interface LevelList {
  readonly folder: string;
  readonly names: readonly string[];
}

/** What the page plays on start-up. */
export interface Launch {
  /** A built-in level's name, a file, or null for the title. */
  readonly target: string | Source | null;
  /** Set for a file, so that the page can poll it for changes. */
  readonly watch?: Watch;
  /** The text of an inputs file, which then plays in place of the player. */
  readonly inputs?: string;
  /** The slot to autosave to, as for a run started from the menus. By default there is no autosave. */
  readonly saveName?: SaveName;
  /** Why the file that was asked for could not be read. */
  readonly error?: string;
  /** Set if the previous page crashed. `run` is the save that it was playing, if any. */
  readonly crash?: { readonly run: SaveName | null };
}
