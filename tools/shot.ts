/** Plays as `farfall run` does, then saves a screenshot. */
import { Command } from 'commander';
import { readSource, writeOutput } from '../src/disk/files.ts';
import { contentOf } from '../src/cli/installation.ts';
import { openRun, play, withPlayOptions, type PlayOptions } from '../src/cli/play.ts';
import { execute } from '../src/cli/program.ts';
import { writeSave } from '../src/game/runner/save/write-save.ts';
import { launchBrowser } from './browser.ts';
import { CHECKOUT, returnToCallersFolder } from './checkout.ts';
import { photograph, readSize, type Size } from './photograph.ts';

async function shoot(target: string, options: PlayOptions & { out: string; size: Size }): Promise<void> {
  const run = openRun(target, options, contentOf(CHECKOUT.root), [['--out', options.out]]);
  const start = run.replay ? readSource(target) : { name: target, text: writeSave(run) };
  const inputs = play(run, options);
  await CHECKOUT.build();
  const browser = await launchBrowser();
  try {
    const [{ png, hash }] = await photograph(
      browser,
      { target: start, inputs },
      [run.world.tick],
      options.size,
    );
    if (hash !== run.summary().hash) throw new Error(`The page drifted from the run: its hash is ${hash}`);
    writeOutput(options.out, png);
  } finally {
    await browser.close();
  }
}

returnToCallersFolder();
await execute(
  withPlayOptions(new Command('shot'))
    .requiredOption('--out <file>', 'the PNG file to write')
    .option('--size <size>', 'the size of the window', readSize, { width: 1600, height: 900 })
    .action(shoot),
);
