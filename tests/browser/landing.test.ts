import { expect, test } from 'vitest';
import { BUTTON, usePages, type Driver } from '../support/page.ts';
import { runOfStages } from '../support/runs.ts';

const open = usePages();
/** Frames a second. The landing is the same at any rate. */
const RATE = 8;

async function startLanding(): Promise<Driver> {
  const stage = { name: 'Calm', timeline: [{ time: 0.2, end: true }] };
  const game = await open({ target: runOfStages([stage, stage]) });
  for (const label of ['Fly on', 'Go on']) {
    await game.until(async () => (await game.labels()).includes(label), 60);
    await game.choose(label);
  }
  return game;
}

test('the landing shows its lines one at a time, rolls the credits, and ends by itself', async () => {
  const game = await startLanding();
  const words = game.page.locator('.menu section');
  for (const line of [/^The ship will not/, /^The camp is tidy/, /^“Since you are/, /^FarfallMade by/])
    await game.until(async () => line.test((await words.textContent()) ?? ''), 90);
  expect(await game.screen()).toBe('ending');
  await game.frames(50 * RATE, RATE);
  expect(await game.labels()).toContain('Go below');
});

test('no number of presses of one button skips the landing, and a deliberate choice does', async () => {
  const game = await startLanding();
  for (let press = 0; press < 4; press++) {
    await game.frames(RATE, RATE);
    await game.press(BUTTON.a);
  }
  expect(await game.screen()).toBe('ending');
  await game.choose('Go on', 'Skip');
  expect(await game.labels()).toContain('Go below');
});
