import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import type { Shelf } from '../shared/vault.ts';

const CAUSES: Record<string, string | undefined> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the saves folder is read-only',
  EACCES: 'the saves folder is read-only',
  EPERM: 'the saves folder is read-only',
};

function explain(error: NodeJS.ErrnoException): never {
  throw new Error(CAUSES[error.code ?? ''] ?? `the saves folder cannot be used (${error.code})`, {
    cause: error,
  });
}

/** `atomically` writes beside the file, flushes, renames, and retries when Windows holds the file busy. */
export function saveFolder(folder: string): Shelf {
  return {
    list: () =>
      readdir(folder).catch((error: NodeJS.ErrnoException) =>
        error.code === 'ENOENT' ? [] : explain(error),
      ),
    read: (file) => readFile(join(folder, file), 'utf8'),
    create: (file, text) => writeFile(join(folder, file), text).catch(explain),
    remove: (file) => rm(join(folder, file)),
  };
}
