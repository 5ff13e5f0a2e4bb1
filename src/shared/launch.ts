import type { Source } from '../game/files/source.ts';
import type { SaveName } from './vault.ts';

/** Names a level on the disk, and the state that its files were in when it was read. */
export interface Watch {
  readonly level: number;
  readonly stamp: string;
}

export interface LevelList {
  readonly folder: string;
  readonly names: readonly string[];
}

/** What the page is to play as it opens. */
export interface Launch {
  /** A built-in level's name, a file, or null for the title. */
  readonly target: string | Source | null;
  /** Given for a file, so that the page can ask whether it has been saved again. */
  readonly watch?: Watch;
  /** The text of an inputs file, which then plays in place of the player. */
  readonly inputs?: string;
  /** Where the run is to be saved as it goes, as one from the menus is. By default it is not. */
  readonly saveName?: SaveName;
  /** Why the file that was asked for could not be read. */
  readonly error?: string;
  /** The page before this one crashed, while it was playing this run if any. */
  readonly crash?: { readonly run: SaveName | null };
}
