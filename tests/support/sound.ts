import type { Page } from 'playwright-core';

/** howler has no public way to list its sounds and their voices. */
interface Sound {
  _src: string;
  _sounds: { _stereo: number; _volume: number; _rate: number }[];
  state(): string;
  volume(): number;
}

declare global {
  interface Window {
    Howler: { ctx: AudioContext; masterGain: GainNode; _howls: Sound[] };
    /** The highest level on howler's master gain since it was last reset. */
    peak: number;
  }
}

/** Waits for sound to be ready, then keeps `window.peak` from every sample that passes howler's master gain. */
export async function listen(page: Page) {
  // Any press unlocks the sound, and this key does nothing else.
  await page.keyboard.press('KeyB');
  await page.waitForFunction(
    () =>
      window.Howler.ctx.state === 'running' &&
      window.Howler['_howls'].every((howl) => howl.state() === 'loaded'),
    null,
    { polling: 50, timeout: 60_000 },
  );
  await page.evaluate(() => {
    // Each window is longer than the time between looks, even when a slow frame delays one.
    const analyser = new AnalyserNode(window.Howler.ctx, { fftSize: 32_768 });
    const samples = new Float32Array(analyser.fftSize);
    window.Howler.masterGain.connect(analyser);
    window.peak = 0;
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      window.peak = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), window.peak);
    }, 50);
  });
}

/** The peak over the next second and a half, once what has already sounded has passed. */
export async function peakOf(page: Page, action: () => Promise<unknown>) {
  await page.waitForTimeout(1500);
  await page.evaluate(() => void (window.peak = 0));
  await action();
  await page.waitForTimeout(1500);
  return page.evaluate(() => window.peak);
}
