/** What the command prints and writes. */
import { existsSync, statSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { codeOf, withFileErrors } from '../disk/files.ts';
import { located, type Warning } from '../game/files/problems.ts';
import { UsageError } from './target.ts';

/** The reader of the output has closed the pipe, as `head` does. */
export class ClosedPipe extends Error {}

const STANDARD_OUTPUT = 1;
const FULL_PIPE_WAIT_MS = 5;

/** Returns the number of bytes written. */
function writeSome(bytes: Uint8Array): number {
  try {
    return writeSync(STANDARD_OUTPUT, bytes);
  } catch (error) {
    if (codeOf(error) === 'EPIPE') throw new ClosedPipe();
    if (codeOf(error) !== 'EAGAIN') throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_WAIT_MS);
    return 0;
  }
}

/**
 * Writes synchronously. A run blocks the event loop, so `process.stdout` would buffer without limit and never report an
 * error.
 */
export function print(line: string): void {
  withFileErrors('standard output', 'written', () => {
    for (let rest = Buffer.from(`${line}\n`); rest.length > 0;) rest = rest.subarray(writeSome(rest));
  });
}

export function printWarnings(warnings: readonly Warning[]): void {
  for (const warning of warnings) console.error(located(warning, `warning: ${warning.message}`));
}

/** Equal for any two paths to the same file. Null for a device or a pipe, which outputs may share. */
function identityOf(path: string): string | null {
  if (!existsSync(path)) return resolve(path);
  const file = statSync(path, { bigint: true });
  return file.isFile() ? `${file.dev}:${file.ino}` : null;
}

/** Paths, each with a description of its role for error messages. */
export type Paths = readonly (readonly [role: string, path: string | undefined])[];

/** Throws if an output would overwrite an input or another output. */
export function checkOutputs(inputs: Paths, outputs: Paths): void {
  const roles = new Map<string | null, string>();
  for (const [role, path] of inputs) if (path !== undefined) roles.set(identityOf(path), role);
  for (const [role, path] of outputs) {
    const identity = path === undefined ? null : identityOf(path);
    if (identity === null) continue;
    if (roles.has(identity))
      throw new UsageError(
        `${role} would write over ${path}, which is ${roles.get(identity)}; name another file`,
      );
    roles.set(identity, `the file of ${role}`);
  }
}
