import { existsSync } from 'node:fs';
import { readLevel } from '../disk/levels.ts';
import { suggest } from '../game/files/problems.ts';
import type { ContentReader } from '../game/files/source.ts';
import { targetNames } from '../game/runner/levels.ts';
import type { Target } from '../game/runner/open.ts';

/** The command was called wrongly, as against being given a bad file. */
export class UsageError extends Error {}

/** A built-in name wins over a file of that name, which can be given as ./name. */
export function resolveTarget(argument: string, content: ContentReader): Target {
  const names = targetNames(content);
  if (names.includes(argument)) return argument;
  const isPath = /[./\\]/.test(argument) || existsSync(argument);
  if (isPath) return readLevel(argument);
  throw new UsageError(`"${argument}" is neither a file nor a built-in level; ${suggest(argument, names)}`);
}
