/** Draws a contact sheet of moments of the expert's play. */
import { writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { contentOf } from '../src/cli/installation.ts';
import { wholeNumber } from '../src/cli/play.ts';
import { execute } from '../src/cli/program.ts';
import { resolveTarget } from '../src/cli/target.ts';
import { DEFAULT_SETUP, DIFFICULTIES, type Difficulty } from '../src/game/core/mode.ts';
import { toTicks } from '../src/game/core/time.ts';
import { recording, writeInputs, type InputChange } from '../src/game/runner/inputs-file.ts';
import { openTarget } from '../src/game/runner/open.ts';
import { playOn } from '../src/game/runner/run.ts';
import { writeSave } from '../src/game/runner/save/write-save.ts';
import { launchBrowser } from './browser.ts';
import { CHECKOUT, returnToCallersFolder } from './checkout.ts';
import { contactSheet } from './contact-sheet.ts';
import { photograph, readSize, type Size } from './photograph.ts';

interface Options {
  readonly out: string;
  readonly size: Size;
  readonly every: number;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly ship: string;
}

const LONGEST_RUN = toTicks(60 * 60);

async function drawSheet(target: string, wanted: string[], options: Options): Promise<void> {
  const { size, seed, difficulty, ship } = options;
  const content = contentOf(CHECKOUT.root);
  const run = openTarget(
    resolveTarget(target, content),
    { ...DEFAULT_SETUP, seed, difficulty, ships: ship.split(',') },
    content,
  );
  const save = { name: target, text: writeSave(run) };
  const start = run.world.tick;
  const asked = wanted.map(wholeNumber(0)).toSorted((a, b) => a - b);
  const changes: InputChange[] = [];
  playOn(
    run,
    recording(run.pilot('expert'), run.world, changes),
    (asked.at(-1) ?? start + LONGEST_RUN) - start,
  );
  const step = toTicks(options.every);
  const regular = Array.from(
    { length: Math.floor((run.world.tick - start) / step) },
    (_, index) => start + (index + 1) * step,
  );
  const ticks = asked.length > 0 ? asked : regular;

  await CHECKOUT.build();
  const browser = await launchBrowser();
  const launch = { target: save, inputs: writeInputs(changes, run.controls) };
  const pictures = await photograph(browser, launch, ticks, size).finally(() => browser.close());
  writeFileSync(options.out, await contactSheet(pictures, size));
  console.log(`Ticks ${ticks.join(' ')}`);
}

returnToCallersFolder();
await execute(
  new Command('moments')
    .argument('<target>', 'a built-in level or a file')
    .argument('[ticks...]', 'the moments; by default, one every so many seconds')
    .requiredOption('--out <file>', 'the PNG file to write')
    .option('--size <size>', 'of each picture', readSize, { width: 960, height: 540 })
    .option('--every <seconds>', 'between moments', wholeNumber(1), 20)
    .option('--seed <n>', 'of the run', wholeNumber(0), DEFAULT_SETUP.seed)
    .addOption(new Option('--difficulty <name>').choices(DIFFICULTIES).default(DEFAULT_SETUP.difficulty))
    .option('--ship <names>', 'one, or two with a comma', DEFAULT_SETUP.ships[0])
    .action(drawSheet),
);
