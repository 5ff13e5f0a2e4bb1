import { existsSync } from 'node:fs';
import { readLevel } from '../disk/levels.ts';
import { suggest } from '../game/files/problems.ts';
import type { ContentReader } from '../game/files/source.ts';
import { targetNames } from '../game/runner/levels.ts';
import type { Target } from '../game/runner/open.ts';

/** Wrong command-line arguments, as opposed to a bad file. */
export class UsageError extends Error {}

/** A built-in name wins over a file of that name; use ./name for the file. Appends each path read to `read`. */
export function resolveTarget(argument: string, content: ContentReader, read: string[] = []): Target {
  const names = targetNames(content);
  if (names.includes(argument)) return argument;
  const isPath = /[./\\]/.test(argument) || existsSync(argument);
  if (isPath) return readLevel(argument, read);
  throw new UsageError(`"${argument}" is neither a file nor a built-in level; ${suggest(argument, names)}`);
}
