import type { z } from 'zod';
import * as is from '../../src/game/files/schema.ts';
import { CONTROL_PERIOD, Filter, Oscillator, SAMPLE_RATE, samplesIn, WAVES, type Wave } from './dsp.ts';
import { SOUND_LAYER, type SoundLayer } from './effect.ts';

export interface Instrument {
  /** A drum is a sound effect's layers, and uses only `gain`, `pan`, `echo` and `reverb` of the rest. */
  readonly drum?: readonly SoundLayer[];
  readonly wave: Wave;
  /** Copies of the wave, spread over `detune` cents to each side. */
  readonly voices: number;
  readonly detune: number;
  /** Where the chord's root sounds. */
  readonly octave: number;
  /** In seconds, but for `sustain`, which is a level. */
  readonly attack: number;
  readonly decay: number;
  readonly sustain: number;
  readonly release: number;
  /** A low-pass filter, in hertz, which `sweep` more hertz open at the start of a note. */
  readonly cutoff: number;
  readonly sweep: number;
  readonly resonance: number;
  /** A high-pass filter, which keeps it out of the bass's way. */
  readonly thin: number;
  readonly fm?: readonly [number, number];
  /** In cents, easing in. */
  readonly vibrato: number;
  readonly gain: number;
  readonly pan: number;
  readonly echo: number;
  readonly reverb: number;
}

const FRACTION = is.number(0, 1);
const SECONDS = is.number(0.001, 20);

export const INSTRUMENT: z.ZodType<Instrument> = is.fields({
  drum: is.list(SOUND_LAYER).optional(),
  wave: is.word(WAVES).default('sine'),
  voices: is.whole(1, 5).default(1),
  detune: is.number(0, 100).default(8),
  octave: is.whole(0, 8).default(4),
  attack: SECONDS.default(0.005),
  decay: SECONDS.default(0.3),
  sustain: FRACTION.default(0.6),
  release: SECONDS.default(0.12),
  cutoff: is.number(20, 20_000).default(12_000),
  sweep: is.number(0, 20_000).default(0),
  resonance: is.number(0.3, 12).default(0.7),
  thin: is.number(10, 5000).default(25),
  fm: is.pair(is.number(0, 30)).optional(),
  vibrato: is.number(0, 100).default(0),
  gain: is.number(0, 4).default(0.5),
  pan: is.number(-1, 1).default(0),
  echo: FRACTION.default(0),
  reverb: FRACTION.default(0.1),
});

const VIBRATO = { hertz: 5.4, easesIn: 0.45 };
const A4 = { note: 69, hertz: 440 };
const CENTS_IN_AN_OCTAVE = 1200;

/** `note` is a MIDI number, and `seconds` how long it is held. */
export function renderNote(instrument: Instrument, note: number, seconds: number): Float32Array {
  const { attack, decay, sustain, release, voices, fm } = instrument;
  const samples = new Float32Array(samplesIn(seconds + release));
  const hertz = A4.hertz * 2 ** ((note - A4.note) / 12);
  const oscillators = Array.from(
    { length: voices },
    (_, voice) => new Oscillator(instrument.wave, note * 8 + voice),
  );
  const tunings = oscillators.map((_, voice) => (voices === 1 ? 0 : (2 * voice) / (voices - 1) - 1));
  const ratios = tunings.map((fraction) => 2 ** ((fraction * instrument.detune) / CENTS_IN_AN_OCTAVE));
  const modulator = new Oscillator('sine', 0);
  const low = new Filter('low');
  const high = new Filter('high').tune(instrument.thin, 0.7);
  const fall = Math.exp((-3 * CONTROL_PERIOD) / samplesIn(decay));
  const bends = new Float32Array(CONTROL_PERIOD);
  let pluck = 1;
  let level = 0;
  for (let start = 0; start < samples.length; start += CONTROL_PERIOD) {
    const block = samples.subarray(start, start + CONTROL_PERIOD);
    const time = (start + block.length) / SAMPLE_RATE;
    if (time > attack) pluck *= fall;
    const wobble = Math.sin(2 * Math.PI * VIBRATO.hertz * time) * Math.min(1, time / VIBRATO.easesIn);
    const pitch = hertz * 2 ** ((wobble * instrument.vibrato) / CENTS_IN_AN_OCTAVE);
    const held = sustain + (1 - sustain) * pluck;
    if (fm) {
      for (let index = 0; index < block.length; index++)
        bends[index] = modulator.next(pitch * fm[0]) * fm[1] * held;
    }
    for (let voice = 0; voice < voices; voice++)
      oscillators[voice].addTo(block, pitch * ratios[voice], bends);

    low.tune(instrument.cutoff + instrument.sweep * pluck, instrument.resonance);
    const released = Math.min(1, 1 - (time - seconds) / release);
    const target = (Math.min(1, time / attack) * held * released ** 2) / Math.sqrt(voices);
    // The envelope is worked out once a block, and ramps in between so that it does not click.
    const ramp = (target - level) / block.length;
    for (let index = 0; index < block.length; index++) {
      level += ramp;
      block[index] = high.next(low.next(block[index])) * level;
    }
  }
  return samples;
}
