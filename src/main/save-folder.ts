import { open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import type { FileStore } from '../shared/save-store.ts';

const CAUSES: Record<string, string | undefined> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the folder is read-only',
  EACCES: 'the folder is read-only',
  EPERM: 'the folder is read-only',
};
/** What `atomically` adds to a file's name while it writes. */
const TEMP_SUFFIX = /\.tmp-\d{10}[\da-f]{6}$/;
/**
 * Windows can lock a file briefly, so writes are retried. The limit keeps a read-only folder from blocking for long.
 */
const RETRY_TIMEOUT_MS = 1500;

function explain(error: NodeJS.ErrnoException): never {
  throw new Error(CAUSES[error.code ?? ''] ?? `the folder cannot be used (${error.code})`, { cause: error });
}

/** A rename survives a power cut only after an fsync of the folder. Windows rejects that, so errors are ignored. */
async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** Writes are atomic: `atomically` writes a temporary file, flushes it, and renames it. */
export function saveFolder(folder: string): FileStore {
  const list = (): Promise<string[]> =>
    readdir(folder).catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? [] : explain(error)));
  const remove = (file: string): Promise<void> => rm(join(folder, file));
  return {
    list,
    read: (file) => readFile(join(folder, file), 'utf8'),
    async create(file, text) {
      // Writes are queued, so any temporary file was left by a process that was killed.
      await Promise.allSettled((await list()).filter((name) => TEMP_SUFFIX.test(name)).map(remove));
      await writeFile(join(folder, file), text, { timeout: RETRY_TIMEOUT_MS }).catch(explain);
      await flushFolder(folder);
    },
    remove,
  };
}
