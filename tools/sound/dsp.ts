/** The building blocks of every effect and instrument. */
import { between, createRandom } from '../../src/game/core/random.ts';

export const SAMPLE_RATE = 44_100;
export const WAVES = ['sine', 'triangle', 'saw', 'square', 'pulse', 'noise'] as const;
export type Wave = (typeof WAVES)[number];

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** The same as `% 1` for a positive number, and several times as fast. */
function fractionOf(value: number): number {
  return value - Math.floor(value);
}

/** Rounds off the jump in a saw or a square, which would otherwise alias (PolyBLEP). */
function smoothJump(phase: number, step: number): number {
  if (phase < step) return 2 * (phase / step) - (phase / step) ** 2 - 1;
  if (phase > 1 - step) return ((phase - 1) / step + 1) ** 2;
  return 0;
}

function pulse(phase: number, step: number, width: number): number {
  const level = (phase < width ? 1 : -1) - (2 * width - 1);
  return level + smoothJump(phase, step) - smoothJump(fractionOf(phase + 1 - width), step);
}

export class Oscillator {
  private phase: number;
  private readonly random;

  constructor(
    private readonly wave: Wave,
    seed: number,
  ) {
    this.random = createRandom(seed, 'cosmetics');
    this.phase = wave === 'saw' ? between(this.random, 0, 1) : 0;
  }

  /** `bend` shifts a sine's phase, in radians, for FM. */
  next(hertz: number, bend = 0): number {
    const step = hertz / SAMPLE_RATE;
    const { phase } = this;
    this.phase = fractionOf(phase + step);
    switch (this.wave) {
      case 'sine':
        return Math.sin(2 * Math.PI * phase + bend);
      case 'triangle':
        return 1 - 4 * Math.abs(fractionOf(phase + 0.25) - 0.5);
      case 'saw':
        return 2 * phase - 1 - smoothJump(phase, step);
      case 'square':
        return pulse(phase, step, 0.5);
      case 'pulse':
        return pulse(phase, step, 0.25);
      case 'noise':
        return between(this.random, -1, 1);
    }
  }
}

/** A state-variable filter, which stays stable while it is swept. */
export class Filter {
  private first = 0;
  private second = 0;
  private gain = 0;
  private damping = 1;

  constructor(private readonly passes: 'low' | 'band' | 'high') {}

  tune(hertz: number, resonance: number): this {
    this.gain = Math.tan((Math.PI * Math.min(hertz, 0.45 * SAMPLE_RATE)) / SAMPLE_RATE);
    this.damping = 1 / resonance;
    return this;
  }

  next(input: number): number {
    const { gain, damping } = this;
    const band = (this.first + gain * (input - this.second)) / (1 + gain * (gain + damping));
    const low = this.second + gain * band;
    this.first = 2 * band - this.first;
    this.second = 2 * low - this.second;
    if (this.passes === 'low') return low;
    return this.passes === 'band' ? band * damping : input - damping * band - low;
  }
}

/** Samples between retunings of a swept filter. */
export const CONTROL_PERIOD = 32;

/** In samples, and with no common factors, so that the echoes do not pile up on each other. */
const ROOM_DELAYS = [1433, 1777, 2069, 2357, 2687, 3001, 3343, 3719];
const DIFFUSER_DELAYS = [556, 341, 225];
/** The share of each echo's highs that is kept. */
const BRIGHTNESS = 0.55;

function diffuse(input: Float32Array, delay: number): Float32Array {
  const output = new Float32Array(input.length);
  for (let index = 0; index < input.length; index++) {
    const earlier = index < delay ? 0 : input[index - delay] + 0.6 * output[index - delay];
    output[index] = earlier - 0.6 * input[index];
  }
  return output;
}

/**
 * A feedback delay network. Returns the left and right of the room's sound alone, which dies away in
 * `seconds`.
 */
export function reverberate(dry: Float32Array, seconds: number): [Float32Array, Float32Array] {
  const input = DIFFUSER_DELAYS.reduce(diffuse, dry);
  const lines = ROOM_DELAYS.map((length) => new Float32Array(length));
  const decays = ROOM_DELAYS.map((length) => 0.001 ** (length / samplesIn(seconds)));
  const echoes = new Float64Array(lines.length);
  const places = new Int32Array(lines.length);
  const sides: [Float32Array, Float32Array] = [new Float32Array(dry.length), new Float32Array(dry.length)];
  const rumble = new Filter('high').tune(180, 0.7);
  for (let index = 0; index < dry.length; index++) {
    const fed = rumble.next(input[index]);
    let sum = 0;
    for (let line = 0; line < lines.length; line++) {
      echoes[line] += BRIGHTNESS * (lines[line][places[line]] * decays[line] - echoes[line]);
      sum += echoes[line];
      sides[line & 1][index] += echoes[line] * (line & 2 ? -0.35 : 0.35);
    }
    const shared = (2 * sum) / lines.length;
    for (let line = 0; line < lines.length; line++) {
      lines[line][places[line]] = fed + echoes[line] - shared;
      if (++places[line] === ROOM_DELAYS[line]) places[line] = 0;
    }
  }
  return sides;
}

export function addInto(target: Float32Array, source: Float32Array, start: number, gain: number): void {
  const count = Math.min(source.length, target.length - start);
  for (let index = 0; index < count; index++) target[start + index] += source[index] * gain;
}

export function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}
