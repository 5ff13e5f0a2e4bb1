import type { SaveName } from './vault.ts';

/** What the page is to play as it opens. */
export interface Launch {
  /** A built-in level's name, a file, or null for the title. */
  readonly target: string | { readonly name: string; readonly text: string } | null;
  /** The text of an inputs file, which then plays in place of the player. */
  readonly inputs?: string;
  /** Why the file that was asked for could not be read. */
  readonly error?: string;
  /** The page before this one crashed, while it was playing this run if any. */
  readonly crash?: { readonly run: SaveName | null };
}
