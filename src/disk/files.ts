/** The player's own files, with errors that name the cause. */
import { existsSync, readFileSync, statSync, writeFileSync as writeInPlace } from 'node:fs';
import { writeFileSync } from 'atomically';
import { fileError } from '../game/files/problems.ts';
import { checkSize, decodeSource, type Source } from '../game/files/source.ts';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'there is no such file or folder; check the path',
  ENOTDIR: 'part of the path is not a folder; check the path',
  EISDIR: 'this is a folder; name a file',
  EEXIST: 'this is a file; name a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function codeOf(error: unknown): string | null {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null;
}

export function withFileErrors<Result>(path: string, verb: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const code = codeOf(error);
    if (code === null) throw error;
    throw fileError(path, null, `cannot be ${verb}: ${CAUSES[code] ?? code}`);
  }
}

export function readSource(path: string): Source {
  return withFileErrors(path, 'read', () => {
    checkSize(path, statSync(path).size);
    return decodeSource(path, readFileSync(path));
  });
}

/** Atomic write. */
export function writeOutput(path: string, data: string | Uint8Array): void {
  withFileErrors(path, 'written', () => {
    // A device or a pipe must be written to, not replaced.
    if (existsSync(path) && !statSync(path).isFile()) writeInPlace(path, data);
    else writeFileSync(path, data);
  });
}
