/** Measures the game beside its peers. docs/performance.md has the method. */
import { Command } from 'commander';
import { execute } from '../src/cli/program.ts';
import { launchBrowser } from '../tools/browser.ts';
import { CHECKOUT } from '../tools/checkout.ts';
import { duel } from './duel.ts';
import { ticks } from './ticks.ts';

const SIGNIFICANT_DIGITS = 3;

function rounded(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toPrecision(SIGNIFICANT_DIGITS)) : value;
}

async function duels(): Promise<object> {
  const browser = await launchBrowser();
  try {
    return { ...(await duel(browser, 'bullets')), ...(await duel(browser, 'bodies')) };
  } finally {
    await browser.close();
  }
}

async function measure({ json }: { json?: true }): Promise<void> {
  await CHECKOUT.build();
  const figures = { ...(await duels()), ...ticks() };
  console.log(JSON.stringify(figures, rounded, json ? undefined : 2));
}

await execute(new Command('bench').option('--json', 'print the figures on one line').action(measure));
