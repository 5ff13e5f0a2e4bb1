/**
 * Draws a contact sheet of set moments of real play: npm run moments -- OUT.png [SIZE] [TARGET SEED TICK...]
 */
import { writeFileSync } from 'node:fs';
import { contentOf } from '../src/cli/installation.ts';
import { DEFAULT_SETUP } from '../src/game/core/mode.ts';
import { recording, writeInputs, type InputChange } from '../src/game/runner/inputs-file.ts';
import { openTarget } from '../src/game/runner/open.ts';
import { playOn } from '../src/game/runner/run.ts';
import { writeSave } from '../src/game/runner/save-file.ts';
import { compose } from './bake/sprites.ts';
import { launchBrowser } from './browser.ts';
import { CHECKOUT } from './checkout.ts';
import { photograph, readSize, WATCHED_TICKS } from './photograph.ts';

interface Playthrough {
  readonly target: string;
  readonly seed: number;
  readonly ticks: readonly number[];
}

const SET_MOMENTS: readonly Playthrough[] = [
  { target: 'shooter', seed: 1, ticks: [3350, 8500, 10_340] },
  { target: 'exile', seed: 1, ticks: [1130, 3300, 5000] },
  { target: 'expedition', seed: 1, ticks: [3000, 7300, 12_000] },
];
const COLUMNS = 3;

const [output, sizeText = '1280x720', target, seed, ...ticks] = process.argv.slice(2);
if (!output) {
  console.error('Usage: npm run moments -- OUT.png [SIZE] [TARGET SEED TICK...]');
  process.exit(2);
}
const size = readSize(sizeText);
await CHECKOUT.build();
const browser = await launchBrowser();
const pictures: Buffer[] = [];

for (const playthrough of target ? [{ target, seed: Number(seed), ticks: ticks.map(Number) }] : SET_MOMENTS) {
  const run = openTarget(
    playthrough.target,
    { ...DEFAULT_SETUP, seed: playthrough.seed },
    contentOf(CHECKOUT.root),
  );
  const pilot = run.expert();
  for (const tick of playthrough.ticks) {
    playOn(run, pilot, tick - WATCHED_TICKS - run.world.tick);
    const save = { name: playthrough.target, text: writeSave(run) };
    const changes: InputChange[] = [];
    playOn(run, recording(pilot, run.world, changes), WATCHED_TICKS);
    const launch = { target: save, inputs: writeInputs(changes, run.controls) };
    pictures.push((await photograph(browser, launch, WATCHED_TICKS, size)).png);
  }
}
await browser.close();

const placed = pictures.map((png, index) => ({
  sprite: { png, ...size },
  x: (index % COLUMNS) * size.width,
  y: Math.floor(index / COLUMNS) * size.height,
}));
writeFileSync(
  output,
  compose(COLUMNS * size.width, Math.ceil(pictures.length / COLUMNS) * size.height, placed),
);
