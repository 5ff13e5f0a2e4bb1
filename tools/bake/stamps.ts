/** Does work only when its sources have changed. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CACHE, filesUnder, ROOT } from '../paths.ts';

const STAMPS = join(CACHE, 'stamps');
const LOCK = join(CACHE, 'building');
const LOCK_POLL_MS = 200;

function digestOf(paths: readonly string[]): string {
  const digest = createHash('sha256');
  for (const file of paths.flatMap(filesUnder))
    digest.update(relative(ROOT, file)).update(readFileSync(file));
  return digest.digest('hex');
}

/** Makes the folder `output` anew, unless it was made from these very sources. Returns whether it did. */
export async function whenStale(
  name: string,
  sources: readonly string[],
  output: string,
  make: () => unknown,
): Promise<boolean> {
  const stamp = join(STAMPS, name);
  const digest = digestOf(sources);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return false;
  console.error(`Building ${name}…`);
  rmSync(stamp, { force: true });
  rmSync(output, { recursive: true, force: true });
  mkdirSync(output, { recursive: true });
  await make();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest);
  return true;
}

function isHeldByLiveProcess(): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    return process.kill(Number(readFileSync(LOCK, 'utf8')), 0);
  } catch {
    return false;
  }
}

/** Two commands that are started together must not build over each other. */
export async function alone(work: () => Promise<void>): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  try {
    writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
  } catch (error) {
    if (!existsSync(CACHE) || (error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    await sleep(LOCK_POLL_MS);
    if (!isHeldByLiveProcess()) rmSync(LOCK, { force: true });
    return alone(work);
  }
  return work().finally(() => rmSync(LOCK, { force: true }));
}
