import { isAbsolute } from 'node:path';
import type { LevelAccess } from '../disk/levels.ts';
import type { Launch } from '../shared/launch.ts';

const FLAG = '--target=';

/** `--target=` gives a built-in level's name, or a file's absolute path. */
export function launchFrom(argv: readonly string[], levels: LevelAccess): Launch {
  const target = argv.find((argument) => argument.startsWith(FLAG))?.slice(FLAG.length) ?? null;
  return target === null || !isAbsolute(target) ? { target } : levels.open(target);
}
