import { open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import type { Shelf } from '../shared/vault.ts';

const CAUSES: Record<string, string | undefined> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the folder is read-only',
  EACCES: 'the folder is read-only',
  EPERM: 'the folder is read-only',
};
/** How `atomically` names a file until it is whole. */
const UNFINISHED = /\.tmp-\w+$/;
/** Windows can hold a file busy for a moment. A folder that is really read-only must not hold up the answer. */
const RETRIES_FOR_MS = 1500;

function explain(error: NodeJS.ErrnoException): never {
  throw new Error(CAUSES[error.code ?? ''] ?? `the folder cannot be used (${error.code})`, { cause: error });
}

/** A new name lasts through a power cut only once its folder is flushed. Windows has no such step, and refuses it. */
async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** `atomically` writes beside the file, flushes, and renames. */
export function saveFolder(folder: string): Shelf {
  const list = (): Promise<string[]> =>
    readdir(folder).catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? [] : explain(error)));
  const remove = (file: string): Promise<void> => rm(join(folder, file));
  return {
    list,
    read: (file) => readFile(join(folder, file), 'utf8'),
    async create(file, text) {
      // Writes take turns, so an unfinished file is from a game that was killed.
      await Promise.allSettled((await list()).filter((name) => UNFINISHED.test(name)).map(remove));
      await writeFile(join(folder, file), text, { timeout: RETRIES_FOR_MS }).catch(explain);
      await flushFolder(folder);
    },
    remove,
  };
}
