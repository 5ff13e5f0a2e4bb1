import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { decodeSource, type ContentReader } from '../game/files/source.ts';

/** Where the game is: a checkout or an installed package. Both have the same layout. */
export interface Installation {
  readonly root: string;
  /** Makes sure that out/ is there and up to date. An installed package always is. */
  build(): Promise<void>;
}

export function contentOf(root: string): ContentReader {
  return (path) => decodeSource(path, readFileSync(join(root, 'resources', path)));
}

/** The desktop game asks the operating system for the documents folder. This assumes its usual location. */
export function levelsFolder(): string {
  return process.env.FARFALL_LEVELS ?? join(homedir(), 'Documents/Farfall/levels');
}
