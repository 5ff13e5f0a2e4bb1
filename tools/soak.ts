/** Plays the real page for hours, and fails if it leaks or logs an error: npm run soak -- [--minutes N] [--rounds N] */
import { inspect } from 'node:util';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/play.ts';
import { execute } from '../src/cli/program.ts';
import { serve } from '../src/cli/web-server.ts';
import { launchBrowser, SOFTWARE_WEBGL } from './browser.ts';
import { CHECKOUT } from './checkout.ts';
import { Driver, installPads, loaded } from './driver.ts';
import { Census, driftsBetween, type ResourceCounts } from './soak/census.ts';
import { Tour, DEFAULT_WINDOW } from './soak/tour.ts';

/** Simulated pad input is not a user gesture, so without this flag no sound would ever start. */
const ALLOW_AUTOPLAY = '--autoplay-policy=no-user-gesture-required';

interface Length {
  readonly minutes: number;
  readonly rounds: number;
}

/** Returns the failures. Stops after the first round that logs an error. */
async function playRounds(game: Driver, url: string, { minutes, rounds }: Length): Promise<string[]> {
  const { page } = game;
  const errors = new Set<string>();
  page.on('pageerror', (error) => errors.add(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.add(message.text()));
  const census = await Census.of(page);
  await page.addInitScript(installPads);
  await page.goto(`${url}?clock=manual`);
  await loaded(page);

  const counts: ResourceCounts[] = [];
  const tour = new Tour(game, (minutes * 60) / rounds);
  for (let round = 1; round <= rounds && errors.size === 0; round++) {
    try {
      const played = await tour.playRound();
      counts.push(await census.take());
      console.log(
        JSON.stringify({ round, realSeconds: Math.round(process.uptime()), ...counts.at(-1), played }),
      );
    } catch (error) {
      errors.add(`Round ${round} could not be played. ${inspect(error)}`);
    }
  }
  return errors.size > 0 ? [...errors] : driftsBetween(counts[0], counts[counts.length - 1]);
}

async function soak(length: Length): Promise<void> {
  await CHECKOUT.build();
  const server = await serve(CHECKOUT.root, () => ({ target: null }), 0);
  const browser = await launchBrowser([...SOFTWARE_WEBGL, ALLOW_AUTOPLAY]);
  try {
    const page = await browser.newPage({ viewport: DEFAULT_WINDOW });
    const faults = await playRounds(new Driver(page), server.url, length);
    for (const fault of faults) console.error(fault);
    if (faults.length > 0) process.exitCode = 1;
    else console.log(`Steady for ${length.minutes} minutes, with no error.`);
  } finally {
    await browser.close();
    server.close();
  }
}

await execute(
  new Command('soak')
    .option('--minutes <n>', 'of game time, in all', wholeNumber(1), 120)
    .option('--rounds <n>', 'that they are split into', wholeNumber(2), 5)
    .action(soak),
);
