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
  reverberate,
  SAMPLE_RATE,
  samplesIn,
  WAVES,
  type Wave,
} from './dsp.ts';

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

/** Pitch is heard in ratios, so a sweep moves by ratios. */
function along([from, to]: Sweep, fraction: number): number {
  return from * (to / from) ** fraction;
}

function renderLayer(layer: SoundLayer, seed: number): Float32Array {
  const samples = new Float32Array(samplesIn(layer.length));
  const oscillator = new Oscillator(layer.wave, seed);
  const modulator = new Oscillator('sine', seed);
  const filters = PASSES.flatMap((passes) =>
    layer[passes] ? [{ sweep: layer[passes], filter: new Filter(passes) }] : [],
  );
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    const fraction = index / samples.length;
    const edges = Math.min(1, time / layer.attack || 0, (layer.length - time) / FADE_OUT);
    const fade = (1 - fraction) ** layer.decay;
    const hertz = along(layer.pitch, fraction * (2 - fraction));
    let sample = oscillator.next(
      hertz,
      layer.fm ? modulator.next(hertz * layer.fm[0]) * layer.fm[1] * fade : 0,
    );
    if (layer.drive > 0) sample = Math.tanh(sample * (1 + layer.drive));
    for (const { sweep, filter } of filters) {
      if (index % CONTROL_PERIOD === 0) filter.tune(along(sweep, fraction * (2 - fraction)), layer.resonance);
      sample = filter.next(sample);
    }
    const flutter = layer.tremolo
      ? 1 - layer.tremolo[1] * Math.sin(Math.PI * layer.tremolo[0] * time) ** 2
      : 1;
    samples[index] = sample * edges * fade * flutter;
  }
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
  if (effect.reverb > 0) addInto(mix, reverberate(mix, REVERB_TIME)[0], 0, effect.reverb);
  const whole = effect.loop ? closeLoop(mix) : mix;
  const gain = effect.level / peakOf(whole);
  // A silent tail would still take up a voice.
  const end = effect.loop
    ? whole.length
    : whole.findLastIndex((sample) => Math.abs(sample) * gain > SILENCE) + 1;
  return whole.slice(0, end).map((sample) => sample * gain);
}
