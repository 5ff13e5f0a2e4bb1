/** Brings a track to one loudness, by the measure of EBU R 128. */
import { Filter, samplesIn, type Stereo } from './dsp.ts';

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

function weightedEnergyOf(block: Float32Array, rumble: Filter, shelf: Filter): number {
  let energy = 0;
  for (let index = 0; index < block.length; index++) {
    const cut = rumble.next(block[index]);
    const weighted = cut + SHELF.gain * (cut - shelf.next(cut));
    energy += weighted * weighted;
  }
  return energy;
}

function loudnessOf(track: Stereo): number {
  const size = samplesIn(BLOCK);
  const powers = Array.from({ length: Math.ceil(track[0].length / size) }, () => 0);
  for (const side of track) {
    const rumble = new Filter('high').tune(RUMBLE_HERTZ, 0.5);
    const shelf = new Filter('low').tune(2 * SHELF.hertz, 0.5);
    for (let block = 0; block < powers.length; block++)
      powers[block] +=
        weightedEnergyOf(side.subarray(block * size, (block + 1) * size), rumble, shelf) / size;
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

function amplify(side: Float32Array, gain: number): void {
  for (let index = 0; index < side.length; index++) side[index] = limited(side[index] * gain);
}

/** Changes the track in place. */
export function master(track: Stereo): void {
  const gain = 10 ** ((TARGET_LUFS - loudnessOf(track)) / 20);
  for (const side of track) amplify(side, gain);
}
