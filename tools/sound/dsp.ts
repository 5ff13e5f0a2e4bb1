/** The building blocks of every effect and instrument. */
import { between, createRandom } from '../../src/game/core/random.ts';

/** Carries up to 16 kHz. The instruments are filtered well under that. */
export const SAMPLE_RATE = 32_000;
export const WAVES = ['sine', 'triangle', 'saw', 'square', 'pulse', 'noise'] as const;
export type Wave = (typeof WAVES)[number];
export type Stereo = readonly [Float32Array, Float32Array];

/** Added wherever a sound feeds back, so that it never fades into denormal numbers, which are many times slower. */
export const NOISE_FLOOR = 1e-20;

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

function saw(phase: number, step: number): number {
  return 2 * phase - 1 - smoothJump(phase, step);
}

function pulse(phase: number, step: number, width: number): number {
  const level = (phase < width ? 1 : -1) - (2 * width - 1);
  return level + smoothJump(phase, step) - smoothJump(fractionOf(phase + 1 - width), step);
}

export class Oscillator {
  private phase = 0;
  private readonly random;

  constructor(
    private readonly wave: Wave,
    seed: number,
  ) {
    this.random = createRandom(seed, 'cosmetics');
    if (wave === 'saw') this.phase = between(this.random, 0, 1);
  }

  /** Adds the wave, at a steady pitch, to a whole block. `bends` holds each sample's `bend`. */
  addTo(block: Float32Array, hertz: number, bends: Float32Array): void {
    if (this.wave !== 'saw') {
      for (let index = 0; index < block.length; index++) block[index] += this.next(hertz, bends[index]);
      return;
    }
    // Pads stack up to five saws, which are most of a track's work, so they get a loop with no dispatch.
    const step = hertz / SAMPLE_RATE;
    let { phase } = this;
    for (let index = 0; index < block.length; index++) {
      block[index] += saw(phase, step);
      phase = fractionOf(phase + step);
    }
    this.phase = phase;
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
        return saw(phase, step);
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
  private scale = 1;

  constructor(private readonly passes: 'low' | 'band' | 'high') {}

  tune(hertz: number, resonance: number): this {
    this.gain = Math.tan((Math.PI * Math.min(hertz, 0.45 * SAMPLE_RATE)) / SAMPLE_RATE);
    this.damping = 1 / resonance;
    this.scale = 1 / (1 + this.gain * (this.gain + this.damping));
    return this;
  }

  next(input: number): number {
    const { first, second, gain, damping, scale } = this;
    const error = input + NOISE_FLOOR - second;
    // Multiplied out, so that `low` need not wait for `band`.
    const crossing = gain * scale;
    const band = scale * first + crossing * error;
    const low = second + crossing * first + gain * crossing * error;
    this.first = 2 * band - first;
    this.second = 2 * low - second;
    if (this.passes === 'low') return low;
    return this.passes === 'band' ? band * damping : input - damping * band - low;
  }

  /** Filters in place. */
  apply(samples: Float32Array): void {
    for (let index = 0; index < samples.length; index++) samples[index] = this.next(samples[index]);
  }
}

/** Samples between retunings of a swept filter. */
export const CONTROL_PERIOD = 32;

export function addInto(target: Float32Array, source: Float32Array, start: number, gain: number): void {
  const count = Math.min(source.length, target.length - start);
  for (let index = 0; index < count; index++) target[start + index] += source[index] * gain;
}

export function scaled(samples: Float32Array, gain: number): Float32Array {
  const result = new Float32Array(samples.length);
  addInto(result, samples, 0, gain);
  return result;
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}
