/** Repeatedly kills a process that is saving, and checks the slot each time: npm run soak:saves -- [KILLS] */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { z } from 'zod';
import { between, createRandom } from '../src/game/core/random.ts';
import { unseal } from '../src/game/files/envelope.ts';
import { saveFolder } from '../src/main/save-folder.ts';
import { SaveStore } from '../src/shared/save-store.ts';
import { ROOT } from './paths.ts';

/**
 * A kill must be able to land on any step of a save, on a machine of any speed. So the maximum delay before the
 * kill grows while kills come before a save completes, and shrinks when they come after.
 */
const GROWTH = 1.05;
const SHRINKAGE = 0.9;
let maxKillDelayMs = 40;

const kills = Number(process.argv[2] ?? 1000);
const scratch = mkdtempSync(join(tmpdir(), 'farfall-soak-'));
const folder = join(scratch, 'saves');
const random = createRandom(1, 'pilot');

/** Returns the number of the last save that the process had reported as done. */
async function saveAndKill(first: number): Promise<number> {
  const child = spawn(process.execPath, [join(scratch, 'keep-saving.mjs'), folder, String(first)]);
  let printed = '';
  child.stdout.on('data', (text) => (printed += String(text)));
  child.stderr.pipe(process.stderr);
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  await sleep(between(random, 0, maxKillDelayMs));
  child.kill('SIGKILL');
  await closed;
  return Number(printed.trim().split('\n').at(-1));
}

// A bundle starts ten times as fast as the sources do.
await build({
  root: ROOT,
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'tools/keep-saving.ts',
    outDir: scratch,
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: '[name].mjs' } },
  },
});

const tally = { kills, old: 0, new: 0, lost: 0, killedInMidWrite: 0 };
for (let kill = 0, next = 1; kill < kills; kill++) {
  const reported = await saveAndKill(next);
  const { text, trouble } = await new SaveStore(saveFolder(folder)).open('slot-1');
  const found =
    text === null
      ? 0
      : unseal(
          { kind: 'save', migrations: [], schema: z.object({ number: z.int() }) },
          { name: 'slot', text },
        ).number;
  if (trouble !== null || (found !== reported && found !== reported + 1)) tally.lost++;
  else tally[found === reported ? 'old' : 'new']++;
  if (readdirSync(folder).some((file) => !file.endsWith('.save'))) tally.killedInMidWrite++;
  maxKillDelayMs *= reported === next ? GROWTH : SHRINKAGE;
  next = found + 1;
}
rmSync(scratch, { recursive: true });
console.log(JSON.stringify(tally));
// Kills that never land inside a write prove nothing.
process.exitCode = tally.lost === 0 && tally.new > 0 && tally.killedInMidWrite > 0 ? 0 : 1;
