/** Plays a score into a stereo loop. */
import type { z } from 'zod';
import * as is from '../../src/game/files/schema.ts';
import type { Source } from '../../src/game/files/source.ts';
import type { DataFile } from '../../src/game/files/data-file.ts';
import { yamlFile } from '../../src/game/files/yaml-file.ts';
import { addInto, Filter, reverberate, samplesIn } from './dsp.ts';
import { renderLayers } from './effect.ts';
import { INSTRUMENT, renderNote, type Instrument } from './instrument.ts';
import { master, type Stereo } from './loudness.ts';
import { readChord, readLine, type Note } from './notation.ts';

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

/** Plays the notes into `part`, in place of what it held. */
function perform(
  part: Float32Array,
  instrument: Instrument,
  notes: readonly Note[],
  barSeconds: number,
): void {
  part.fill(0);
  const rendered = new Map<string, Float32Array>();
  for (const { start, length: bars, pitches, strength } of notes) {
    for (const pitch of pitches) {
      const key = instrument.drum ? 'drum' : `${pitch} ${bars.toFixed(4)}`;
      const sound =
        rendered.get(key) ??
        (instrument.drum
          ? renderLayers(instrument.drum)
          : renderNote(instrument, pitch, bars * barSeconds * LEGATO));
      rendered.set(key, sound);
      addInto(
        part,
        sound,
        samplesIn(start * barSeconds),
        (instrument.gain * strength) / Math.sqrt(pitches.length),
      );
    }
  }
}

/** One pass for all four buses, which skips the rests: most instruments are silent for most of a track. */
function addToBuses({ mix, echoSend, roomSend }: Buses, part: Float32Array, instrument: Instrument): void {
  const [left, right] = mix;
  const { pan, echo, reverb } = instrument;
  const angle = ((pan + 1) * Math.PI) / 4;
  const [leftGain, rightGain] = [Math.cos(angle), Math.sin(angle)];
  for (let index = 0; index < part.length; index++) {
    const sample = part[index];
    if (sample === 0) continue;
    left[index] += sample * leftGain;
    right[index] += sample * rightGain;
    echoSend[index] += sample * echo;
    roomSend[index] += sample * reverb;
  }
}

/** Echoes that cross from side to side, duller each time. */
function addEchoes(mix: Stereo, send: Float32Array, delay: number): void {
  const sides = [new Float32Array(send.length), new Float32Array(send.length)];
  const duller = new Filter('low').tune(ECHO.hertz, 0.7);
  for (let index = delay; index < send.length; index++) {
    sides[0][index] = duller.next(send[index - delay] + sides[1][index - delay] * ECHO.feedback);
    sides[1][index] = sides[0][index - delay] * Math.sqrt(ECHO.feedback);
  }
  sides.forEach((side, index) => addInto(mix[index], side, 0, 1));
}

export function renderScore(source: Source): Stereo {
  const file = yamlFile(source);
  const score = file.read(SCORE);
  const { parts, bars } = arrange(file, score);
  const beatSeconds = 60 / score.tempo;
  const loop = samplesIn(bars * score.beats * beatSeconds);
  const length = loop + samplesIn(TAIL);
  const [left, right, echoSend, roomSend, part] = Array.from({ length: 5 }, () => new Float32Array(length));
  const mix: Stereo = [left, right];
  for (const [name, notes] of parts) {
    perform(part, score.instruments[name], notes, score.beats * beatSeconds);
    addToBuses({ mix, echoSend, roomSend }, part, score.instruments[name]);
  }
  addEchoes(mix, echoSend, samplesIn(score.echo * beatSeconds));
  reverberate(roomSend, score.room).forEach((side, index) => addInto(mix[index], side, 0, 1));
  for (const side of mix) addInto(side, side.slice(loop), 0, 1);
  return master([left.subarray(0, loop), right.subarray(0, loop)]);
}
