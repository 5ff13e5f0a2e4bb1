/** Measures the game beside its peers. docs/performance.md has the method. */
import { Argument, Command } from 'commander';
import { execute } from '../src/cli/program.ts';
import { CHECKOUT } from '../tools/checkout.ts';
import { duel } from './duel.ts';
import { startup } from './startup.ts';
import { timeFrames } from './frames.ts';
import { software } from './software.ts';
import { splitScreen } from './split.ts';
import { ticks } from './ticks.ts';

const SIGNIFICANT_DIGITS = 3;

const PARTS: Record<string, () => object | Promise<object>> = {
  bullets: () => duel('bullets'),
  bodies: () => duel('bodies'),
  drawing: () => duel('drawing'),
  sizes: () => duel('sizes'),
  software,
  frames: timeFrames,
  split: splitScreen,
  ticks,
  startup,
};

function rounded(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toPrecision(SIGNIFICANT_DIGITS)) : value;
}

async function measure(parts: string[], { json }: { json?: true }): Promise<void> {
  await CHECKOUT.build();
  const figures = {};
  for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) {
    // oxlint-disable-next-line no-await-in-loop -- two parts at once would slow each other down
    Object.assign(figures, await PARTS[part]());
  }
  console.log(JSON.stringify(figures, rounded, json ? undefined : 2));
}

await execute(
  new Command('bench')
    .addArgument(new Argument('[parts...]', 'which to run; by default, all').choices(Object.keys(PARTS)))
    .option('--json', 'print the figures on one line')
    .action(measure),
);
