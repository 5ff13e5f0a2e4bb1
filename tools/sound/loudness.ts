/** Brings a track to one loudness, by the measure of EBU R 128. */
import { Filter, samplesIn } from './dsp.ts';

export type Stereo = readonly [Float32Array, Float32Array];

export const TARGET_LUFS = -18;
/** About -3 dB, which leaves room for what the encoder adds. */
const CEILING = 0.7;
const KNEE = 0.5;
/** K-weighting: a cut below the bass and a 4 dB shelf above the middle. */
const RUMBLE_HERTZ = 38;
const SHELF = { hertz: 1500, gain: 0.585 };
const BLOCK = 0.4;
const CALIBRATION = -0.691;
/** Blocks quieter than this share of the mean are left out. */
const GATE = 0.1;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function loudnessOf(track: Stereo): number {
  const size = samplesIn(BLOCK);
  const powers = Array.from({ length: Math.ceil(track[0].length / size) }, () => 0);
  for (const side of track) {
    const rumble = new Filter('high').tune(RUMBLE_HERTZ, 0.5);
    const shelf = new Filter('low').tune(2 * SHELF.hertz, 0.5);
    for (let index = 0; index < side.length; index++) {
      const cut = rumble.next(side[index]);
      powers[Math.floor(index / size)] += (cut + SHELF.gain * (cut - shelf.next(cut))) ** 2 / size;
    }
  }
  const threshold = mean(powers) * GATE;
  return CALIBRATION + 10 * Math.log10(mean(powers.filter((power) => power > threshold)));
}

function limited(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  return over <= 0
    ? sample
    : Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}

function amplified(side: Float32Array, gain: number): Float32Array {
  const result = new Float32Array(side.length);
  for (let index = 0; index < side.length; index++) result[index] = limited(side[index] * gain);
  return result;
}

export function master(track: Stereo): Stereo {
  const gain = 10 ** ((TARGET_LUFS - loudnessOf(track)) / 20);
  return [amplified(track[0], gain), amplified(track[1], gain)];
}
