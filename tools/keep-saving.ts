/** Saves to a folder in a loop until killed, and prints each save's number once the store reports it written. */
import { writeSync } from 'node:fs';
import { seal } from '../src/game/files/envelope.ts';
import { saveFolder } from '../src/main/save-folder.ts';
import { SaveStore } from '../src/shared/save-store.ts';

/** About the size of a real save with its picture. */
const PADDING = 'x'.repeat(60_000);

const [folder, first] = process.argv.slice(2);
const saveStore = new SaveStore(saveFolder(folder));
for (let number = Number(first); ; number++) {
  await saveStore.store('slot-1', seal('save', { number, padding: PADDING }));
  writeSync(1, `${number}\n`);
}
