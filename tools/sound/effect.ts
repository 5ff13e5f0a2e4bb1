/** Sound effects and drums: a few layers, each a swept oscillator through swept filters. */
import type { z } from 'zod';
import * as is from '../../src/game/files/schema.ts';
import type { SoundEntry } from '../../src/shared/assets.ts';
import {
  addInto,
  CONTROL_PERIOD,
  Filter,
  Oscillator,
  peakOf,
  SAMPLE_RATE,
  samplesIn,
  scaled,
  WAVES,
  type Wave,
} from './dsp.ts';
import { addReverberation } from './room.ts';

/** In hertz, at the start and at the end. */
type Sweep = readonly [number, number];

export interface SoundLayer {
  readonly wave: Wave;
  readonly pitch: Sweep;
  /** In seconds. It starts at each of `at`. */
  readonly at: readonly number[];
  readonly attack: number;
  readonly length: number;
  /** How steeply it dies away. 0 holds its level. */
  readonly decay: number;
  readonly gain: number;
  readonly low?: Sweep;
  readonly band?: Sweep;
  readonly high?: Sweep;
  readonly resonance: number;
  /** A sine's modulator: its ratio to the pitch, and its depth. */
  readonly fm?: readonly [number, number];
  /** Hertz, and depth from 0 to 1. */
  readonly tremolo?: readonly [number, number];
  readonly drive: number;
}

export interface Effect extends SoundEntry {
  readonly layers: readonly SoundLayer[];
  /** Its peak, from 0 to 1. */
  readonly level: number;
  readonly reverb: number;
}

const HERTZ = is.number(1, 20_000);
const SWEEP = is.chosen<Sweep>([HERTZ, is.pair(HERTZ)], (value) =>
  Array.isArray(value) ? is.pair(HERTZ) : HERTZ.transform((hertz) => [hertz, hertz]),
);

export const SOUND_LAYER: z.ZodType<SoundLayer> = is.fields({
  wave: is.word(WAVES),
  pitch: SWEEP.default([440, 440]),
  at: is.oneOrMore(is.number(0, 30)).default([0]),
  attack: is.number(0, 10).default(0.002),
  length: is.number(0.005, 30),
  decay: is.number(0, 20).default(3),
  gain: is.number(0, 10).default(1),
  low: SWEEP.optional(),
  band: SWEEP.optional(),
  high: SWEEP.optional(),
  resonance: is.number(0.3, 30).default(0.7),
  fm: is.pair(is.number(0, 30)).optional(),
  tremolo: is.pair(is.number(0, 200)).optional(),
  drive: is.number(0, 20).default(0),
});

export const EFFECT: z.ZodType<Effect> = is.fields({
  layers: is.list(SOUND_LAYER),
  level: is.number(0, 1),
  reverb: is.number(0, 1).default(0),
  priority: is.whole(0, 9).default(3),
  vary: is.number(0, 0.5).default(0.05),
  loop: is.flag().default(false),
});

/** In seconds. */
const REVERB_TIME = 0.9;
const LOOP_OVERLAP = 0.25;
const FADE_OUT = 0.004;
/** About -66 dB. */
const SILENCE = 0.0005;
const PASSES = ['low', 'band', 'high'] as const;

/** The same as `**` for a positive base, and several times as fast. */
function power(base: number, exponent: number): number {
  return base === 1 || exponent === 0 ? 1 : Math.exp(Math.log(base) * exponent);
}

/** Pitch is heard in ratios, so a sweep moves by ratios. It slows towards its end. */
function along(sweep: Sweep, fraction: number): number {
  return sweep[0] * power(sweep[1] / sweep[0], fraction * (2 - fraction));
}

function fadeAt(fraction: number, decay: number): number {
  return power(1 - fraction, decay);
}

function oscillate({ wave, pitch, length, decay, fm, drive }: SoundLayer, seed: number): Float32Array {
  const samples = new Float32Array(samplesIn(length));
  const oscillator = new Oscillator(wave, seed);
  const modulator = new Oscillator('sine', seed);
  for (let index = 0; index < samples.length; index++) {
    const fraction = index / samples.length;
    const hertz = along(pitch, fraction);
    const bend = fm ? modulator.next(hertz * fm[0]) * fm[1] * fadeAt(fraction, decay) : 0;
    const sample = oscillator.next(hertz, bend);
    samples[index] = drive > 0 ? Math.tanh(sample * (1 + drive)) : sample;
  }
  return samples;
}

function sweepFilter(samples: Float32Array, filter: Filter, sweep: Sweep, resonance: number): void {
  for (let index = 0; index < samples.length; index++) {
    if (index % CONTROL_PERIOD === 0) filter.tune(along(sweep, index / samples.length), resonance);
    samples[index] = filter.next(samples[index]);
  }
}

function applyEnvelope(samples: Float32Array, { attack, length, decay, tremolo }: SoundLayer): void {
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    const edges = Math.min(1, time / attack || 0, (length - time) / FADE_OUT);
    const flutter = tremolo ? 1 - tremolo[1] * Math.sin(Math.PI * tremolo[0] * time) ** 2 : 1;
    samples[index] *= edges * fadeAt(index / samples.length, decay) * flutter;
  }
}

function renderLayer(layer: SoundLayer, seed: number): Float32Array {
  const samples = oscillate(layer, seed);
  for (const passes of PASSES) {
    const sweep = layer[passes];
    if (sweep) sweepFilter(samples, new Filter(passes), sweep, layer.resonance);
  }
  applyEnvelope(samples, layer);
  return samples;
}

export function renderLayers(layers: readonly SoundLayer[], tail = 0): Float32Array {
  const length = Math.max(...layers.map((layer) => Math.max(...layer.at) + layer.length));
  const mix = new Float32Array(samplesIn(length + tail));
  layers.forEach((layer, index) => {
    for (const start of layer.at)
      addInto(mix, renderLayer(layer, index + samplesIn(start)), samplesIn(start), layer.gain);
  });
  return mix;
}

/** Fades the end into the start, so that it repeats with no click. */
function closeLoop(samples: Float32Array): Float32Array {
  const overlap = samplesIn(LOOP_OVERLAP);
  const loop = samples.slice(0, samples.length - overlap);
  for (let index = 0; index < overlap; index++) {
    loop[index] =
      loop[index] * Math.sqrt(index / overlap) +
      samples[loop.length + index] * Math.sqrt(1 - index / overlap);
  }
  return loop;
}

export function renderEffect(effect: Effect): Float32Array {
  const mix = renderLayers(effect.layers, effect.reverb > 0 && !effect.loop ? REVERB_TIME : 0);
  if (effect.reverb > 0) {
    // An effect has one channel, which takes the room's left.
    addReverberation([mix, new Float32Array(mix.length)], scaled(mix, effect.reverb), REVERB_TIME);
  }
  const whole = effect.loop ? closeLoop(mix) : mix;
  const gain = effect.level / peakOf(whole);
  // A silent tail would still take up a voice.
  const end = effect.loop
    ? whole.length
    : whole.findLastIndex((sample) => Math.abs(sample) * gain > SILENCE) + 1;
  return scaled(whole.subarray(0, end), gain);
}
