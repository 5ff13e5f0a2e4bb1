/** Measures every track with ffmpeg, and fails if one is out of bounds: npm run listen */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bakeSound } from './bake/assets.ts';
import { alone } from './bake/stamps.ts';
import { BAKED } from './paths.ts';
import { SAMPLE_RATE } from './sound/dsp.ts';
import { TARGET_LUFS } from './sound/loudness.ts';

/** The shortest tracks are those of a fight's phases. */
const MIN_SECONDS = 40;
const LOUDNESS_WITHIN = 2;
const HIGHEST_PEAK = -1;
/** A jump at the loop point is an audible click if it is this many times the largest jump nearby. */
const LARGEST_SEAM = 1.5;
const SEAM_SAMPLES = 2000;

function ffmpeg(file: string, ...args: string[]): { stdout: Buffer; stderr: string } {
  const { stdout, stderr, error } = spawnSync(
    'ffmpeg',
    ['-hide_banner', '-nostats', '-y', '-i', file, ...args],
    { maxBuffer: 2 ** 30 },
  );
  if (error) throw new Error('Measuring needs ffmpeg on the PATH', { cause: error });
  return { stdout, stderr: String(stderr) };
}

function seamOf(samples: Float32Array): number {
  const around = [...samples.slice(-SEAM_SAMPLES), ...samples.slice(0, SEAM_SAMPLES)];
  const jumps = around.slice(1).map((sample, index) => Math.abs(sample - around[index]));
  const [seam] = jumps.splice(SEAM_SAMPLES - 1, 1);
  return seam / Math.max(...jumps);
}

function measure(track: string): Record<string, string | number | boolean> {
  const file = join(BAKED, 'music', track, 'track.ogg');
  const report = ffmpeg(file, '-af', 'ebur128=peak=true:framelog=verbose', '-f', 'null', '-').stderr;
  const lufs = Number(/I:\s+(\S+) LUFS/.exec(report)?.[1]);
  const peak = Number(/Peak:\s+(\S+) dBFS/.exec(report)?.[1]);
  const samples = new Float32Array(
    new Uint8Array(ffmpeg(file, '-ac', '1', '-f', 'f32le', '-').stdout).buffer,
  );
  const seconds = samples.length / SAMPLE_RATE;
  const seam = seamOf(samples);
  const passes =
    seconds >= MIN_SECONDS &&
    Math.abs(lufs - TARGET_LUFS) <= LOUDNESS_WITHIN &&
    peak < HIGHEST_PEAK &&
    seam < LARGEST_SEAM;
  return { track, seconds: Math.round(seconds), lufs, peak, seam: Number(seam.toFixed(2)), passes };
}

await alone(bakeSound);
const tracks = readdirSync(join(BAKED, 'music')).map((track) => measure(track));
console.table(tracks);
if (tracks.some(({ passes }) => !passes)) process.exitCode = 1;
