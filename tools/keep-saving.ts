/** Saves to a folder until it is killed, and prints the number of each save once that has been reported as done. */
import { writeSync } from 'node:fs';
import { seal } from '../src/game/files/envelope.ts';
import { saveFolder } from '../src/main/save-folder.ts';
import { Vault } from '../src/shared/vault.ts';

/** About the size of a real save with its picture. */
const PADDING = 'x'.repeat(60_000);

const [folder, first] = process.argv.slice(2);
const vault = new Vault(saveFolder(folder));
for (let number = Number(first); ; number++) {
  await vault.store('slot-1', seal('save', { number, padding: PADDING }));
  writeSync(1, `${number}\n`);
}
