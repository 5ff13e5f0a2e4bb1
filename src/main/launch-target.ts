import { readFileSync, statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { FileError } from '../game/files/problems.ts';
import { checkSize, decodeSource } from '../game/files/source.ts';
import type { Launch } from '../shared/launch.ts';

const FLAG = '--target=';

/** `--target=` gives a built-in level's name, or a file's absolute path. */
export function launchFrom(argv: readonly string[]): Launch {
  const target = argv.find((argument) => argument.startsWith(FLAG))?.slice(FLAG.length) ?? null;
  if (target === null || !isAbsolute(target)) return { target };
  try {
    checkSize(target, statSync(target).size);
    return { target: decodeSource(target, readFileSync(target)) };
  } catch (error) {
    return { target: null, error: error instanceof FileError ? error.message : `${target}: cannot be read` };
  }
}
