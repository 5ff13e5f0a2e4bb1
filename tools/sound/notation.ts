/** Reads the notes of a score. docs/art-and-sound.md describes the notation. */

export interface Chord {
  /** Semitones above C. */
  readonly root: number;
  /** Semitones above the root. */
  readonly tones: readonly number[];
}

export interface Note {
  /** In bars. */
  readonly start: number;
  length: number;
  /** MIDI numbers. A drum's hit has one, which means nothing. */
  readonly pitches: readonly number[];
  readonly strength: number;
}

const LETTERS: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '': 0, '#': 1, b: -1 };
const QUALITIES: Record<string, readonly number[] | undefined> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m9: [0, 3, 7, 10, 14],
  add9: [0, 4, 7, 14],
  sus2: [0, 2, 7],
  sus4: [0, 5, 7],
  dim: [0, 3, 6],
};
const HITS: Record<string, number | undefined> = { X: 1.3, x: 1, o: 0.45 };
const OCTAVE = 12;

export function readChord(name: string): Chord {
  const parts = /^([A-G])([#b]?)(.*)$/.exec(name);
  const tones = parts && QUALITIES[parts[3]];
  if (!parts || !tones)
    throw new Error(`"${name}" is not a chord; the kinds are ${Object.keys(QUALITIES).join(', ')}`);
  return { root: LETTERS[parts[1]] + ACCIDENTALS[parts[2]], tones };
}

function readPitch(token: string, chord: Chord, octave: number): number[] {
  const bottom = (octave + 1) * OCTAVE;
  // Keeping every tone within one octave leads the voices smoothly from chord to chord.
  if (token === '*') return chord.tones.map((tone) => bottom + ((chord.root + tone + OCTAVE) % OCTAVE));
  const named = /^([A-G])([#b]?)(\d)$/.exec(token);
  if (named) return [(Number(named[3]) + 1) * OCTAVE + LETTERS[named[1]] + ACCIDENTALS[named[2]]];
  const degree = /^([135789])([,']*)$/.exec(token);
  if (!degree) throw new Error(`"${token}" is not a note`);
  const [, third, fifth, seventh = OCTAVE] = chord.tones;
  const steps: Record<string, number> = { 1: 0, 3: third, 5: fifth, 7: seventh, 8: OCTAVE, 9: OCTAVE + 2 };
  const shift = degree[2].length * (degree[2].startsWith(',') ? -OCTAVE : OCTAVE);
  // A root above G is taken from the octave below, so that a bass line stays in its register.
  const root = chord.root > LETTERS.G ? chord.root - OCTAVE : chord.root;
  return [bottom + root + steps[degree[1]] + shift];
}

/** Repeats a line of bars over a section that has one chord to a bar. */
export function readLine(line: string, chords: readonly Chord[], octave: number): Note[] {
  const bars = line
    .split('|')
    .map((bar) => bar.trim().split(/\s+/))
    .filter(([first]) => first !== '');
  if (chords.length % bars.length !== 0)
    throw new Error(`${bars.length} bars do not fit a section of ${chords.length}`);
  const notes: Note[] = [];
  let held: Note | undefined;
  chords.forEach((chord, bar) => {
    const tokens = bars[bar % bars.length];
    tokens.forEach((token, place) => {
      if (token === '.') held = undefined;
      if (token === '-' && held) held.length += 1 / tokens.length;
      if (token === '.' || token === '-') return;
      const pitches = HITS[token] ? [0] : token.split('+').flatMap((part) => readPitch(part, chord, octave));
      held = {
        start: bar + place / tokens.length,
        length: 1 / tokens.length,
        pitches,
        strength: HITS[token] ?? 1,
      };
      notes.push(held);
    });
  });
  return notes;
}
