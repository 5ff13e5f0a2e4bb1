/** Plays a score into a stereo loop. */
import type { z } from 'zod';
import * as is from '../../src/game/files/schema.ts';
import type { Source } from '../../src/game/files/source.ts';
import type { DataFile } from '../../src/game/files/data-file.ts';
import { yamlFile } from '../../src/game/files/yaml-file.ts';
import { addInto, Filter, samplesIn, type Stereo } from './dsp.ts';
import { renderLayers } from './effect.ts';
import { INSTRUMENT, renderNote, type Instrument } from './instrument.ts';
import { master } from './loudness.ts';
import { readChord, readLine, type Note } from './notation.ts';
import { addReverberation } from './room.ts';

interface Section {
  readonly chords: string;
  readonly parts: Readonly<Record<string, readonly string[]>>;
}

export interface Score {
  readonly title: string;
  readonly tempo: number;
  readonly beats: number;
  /** The seconds that the room rings, and the beats between echoes. */
  readonly room: number;
  readonly echo: number;
  readonly instruments: Readonly<Record<string, Instrument>>;
  readonly sections: Readonly<Record<string, Section>>;
  readonly form: readonly string[];
}

interface Buses {
  readonly mix: Stereo;
  readonly echoSend: Float32Array;
  readonly roomSend: Float32Array;
}

const SCORE: z.ZodType<Score> = is.fields({
  title: is.text(),
  tempo: is.number(30, 300),
  beats: is.whole(2, 12).default(4),
  room: is.number(0.2, 8).default(2),
  echo: is.number(0.1, 4).default(0.75),
  instruments: is.named(INSTRUMENT),
  sections: is.named(is.fields({ chords: is.text(), parts: is.named(is.oneOrMore(is.text())) })),
  form: is.list(is.reference()),
});

/** Seconds of ringing after the last bar, which are folded onto the first so that the loop has no seam. */
const TAIL = 12;
const ECHO = { feedback: 0.42, hertz: 2800 };
/** A note is let go a little before the next. */
const LEGATO = 0.94;

/** For each instrument, its notes through the whole form, and how many bars that is. */
function arrange(file: DataFile, score: Score): { parts: Map<string, Note[]>; bars: number } {
  const parts = new Map(Object.keys(score.instruments).map((name): [string, Note[]] => [name, []]));
  let bars = 0;
  for (const name of score.form) {
    if (!file.checkName(['form'], 'section', name, Object.keys(score.sections))) continue;
    const section = score.sections[name];
    const chords = section.chords.split(/\s+/);
    for (const [player, lines] of Object.entries(section.parts)) {
      const path = ['sections', name, 'parts', player];
      if (!file.checkName(path, 'instrument', player, [...parts.keys()])) continue;
      try {
        const notes = readLine(lines.join('|'), chords.map(readChord), score.instruments[player].octave);
        for (const note of notes) parts.get(player)?.push({ ...note, start: note.start + bars });
      } catch (error) {
        file.addError(path, error instanceof Error ? error.message : String(error));
      }
    }
    bars += chords.length;
  }
  file.throwIfErrors();
  return { parts, bars };
}

/** Renders a sound only the first time that its key is asked for. */
function remembered(
  sounds: Map<string, Float32Array>,
  key: string,
  render: () => Float32Array,
): Float32Array {
  const sound = sounds.get(key) ?? render();
  sounds.set(key, sound);
  return sound;
}

/** Sounds of one length, played together about as loudly as one. */
function together(sounds: readonly Float32Array[]): Float32Array {
  if (sounds.length === 1) return sounds[0];
  const chord = new Float32Array(sounds[0].length);
  for (const sound of sounds) addInto(chord, sound, 0, 1 / Math.sqrt(sounds.length));
  return chord;
}

/** One pass for all four buses, so that each sample is read once. */
function addToBuses(
  { mix: [left, right], echoSend, roomSend }: Buses,
  { gain, pan, echo, reverb }: Instrument,
  sound: Float32Array,
  start: number,
  strength: number,
): void {
  const angle = ((pan + 1) * Math.PI) / 4;
  const leftGain = Math.cos(angle);
  const rightGain = Math.sin(angle);
  const level = gain * strength;
  const end = Math.min(start + sound.length, left.length);
  for (let index = start; index < end; index++) {
    const sample = sound[index - start] * level;
    left[index] += sample * leftGain;
    right[index] += sample * rightGain;
    if (echo > 0) echoSend[index] += sample * echo;
    if (reverb > 0) roomSend[index] += sample * reverb;
  }
}

/** A part repeats a few notes and chords many times, so each is rendered once. */
function perform(buses: Buses, instrument: Instrument, notes: readonly Note[], barSeconds: number): void {
  const drum = instrument.drum && renderLayers(instrument.drum);
  const tones = new Map<string, Float32Array>();
  const chords = new Map<string, Float32Array>();
  for (const { start, length: bars, pitches, strength } of notes) {
    const held = bars.toFixed(4);
    const tone = (pitch: number): Float32Array =>
      drum ??
      remembered(tones, `${pitch} ${held}`, () => renderNote(instrument, pitch, bars * barSeconds * LEGATO));
    const sound = remembered(chords, `${pitches.join('+')} ${held}`, () => together(pitches.map(tone)));
    addToBuses(buses, instrument, sound, samplesIn(start * barSeconds), strength);
  }
}

/** Echoes that cross from side to side, duller each time. `send` is used up. */
function addEchoes([left, right]: Stereo, send: Float32Array, delay: number): void {
  const duller = new Filter('low').tune(ECHO.hertz, 0.7);
  const crossing = Math.sqrt(ECHO.feedback);
  for (let index = delay; index < send.length; index++) {
    const echo = duller.next(send[index - delay]);
    left[index] += echo;
    const later = index + delay;
    if (later >= send.length) continue;
    right[later] += echo * crossing;
    send[later] += echo * crossing * ECHO.feedback;
  }
}

export function renderScore(source: Source): Stereo {
  const file = yamlFile(source);
  const score = file.read(SCORE);
  const { parts, bars } = arrange(file, score);
  const beatSeconds = 60 / score.tempo;
  const loop = samplesIn(bars * score.beats * beatSeconds);
  const length = loop + samplesIn(TAIL);
  const [left, right, echoSend, roomSend] = Array.from({ length: 4 }, () => new Float32Array(length));
  const mix: Stereo = [left, right];
  for (const [name, notes] of parts)
    perform({ mix, echoSend, roomSend }, score.instruments[name], notes, score.beats * beatSeconds);
  addEchoes(mix, echoSend, samplesIn(score.echo * beatSeconds));
  addReverberation(mix, roomSend, score.room);
  for (const side of mix) addInto(side, side.slice(loop), 0, 1);
  const track: Stereo = [left.subarray(0, loop), right.subarray(0, loop)];
  master(track);
  return track;
}
