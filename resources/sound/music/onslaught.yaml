# A boss's second phase, in C minor: the horns get half of their tune out, and the beast throws the rest back.
title: Second Notice
tempo: 168
room: 2
instruments:
  horns: { wave: saw, voices: 3, detune: 9, cutoff: 1700, sweep: 2400, resonance: 1.2, thin: 190, attack: 0.015, decay: 0.25, sustain: 0.8, vibrato: 10, release: 0.1, gain: 0.52, pan: -0.15, echo: 0.08, reverb: 0.24 }
  fife: { wave: sine, fm: [1, 1.6], thin: 350, attack: 0.01, decay: 0.3, sustain: 0.75, vibrato: 15, release: 0.1, gain: 0.22, pan: 0.35, echo: 0.2, reverb: 0.28 }
  beast: { wave: sine, fm: [1, 6], octave: 3, cutoff: 1500, sweep: 1800, thin: 110, attack: 0.015, decay: 0.3, sustain: 0.75, release: 0.1, gain: 0.33, pan: 0.25, reverb: 0.22 }
  strings: { wave: saw, voices: 2, detune: 9, cutoff: 1700, sweep: 2200, thin: 330, attack: 0.005, decay: 0.1, sustain: 0.25, release: 0.05, gain: 0.28, pan: -0.55, reverb: 0.2 }
  choir: { wave: triangle, voices: 3, detune: 11, cutoff: 2200, thin: 300, attack: 0.25, sustain: 1, release: 0.4, gain: 0.15, pan: 0.5, reverb: 0.55 }
  bass: { wave: saw, octave: 2, cutoff: 380, sweep: 1500, resonance: 2, thin: 38, attack: 0.003, decay: 0.09, sustain: 0.6, release: 0.03, gain: 0.46, reverb: 0 }
  drum: { gain: 0.52, reverb: 0.12, drum: [{ wave: sine, pitch: [128, 49], length: 0.26, drive: 1.2 }, { wave: noise, length: 0.03, band: 900, gain: 1.4 }] }
  tom: { gain: 0.34, pan: -0.3, reverb: 0.3, drum: [{ wave: sine, pitch: [196, 131], length: 0.2 }, { wave: noise, length: 0.04, band: 1100, gain: 1.5 }] }
  snare: { gain: 0.46, pan: 0.12, reverb: 0.3, drum: [{ wave: triangle, pitch: [240, 180], length: 0.08, gain: 0.6 }, { wave: noise, length: 0.17, high: 900, low: [8000, 3500] }] }
  sticks: { gain: 0.3, pan: 0.5, drum: [{ wave: noise, length: 0.035, band: 5200, resonance: 1.6, gain: 1.8 }] }
  crash: { gain: 0.17, pan: -0.25, reverb: 0.3, drum: [{ wave: noise, length: 2, high: 4000, low: [12000, 6000] }] }
  swell: { gain: 0.2, pan: 0.3, reverb: 0.4, drum: [{ wave: noise, attack: 1.33, length: 1.43, decay: 0.2, band: [800, 7000], resonance: 1.5 }] }

sections:
  # The two heavy steps have become a gallop.
  enraged:
    chords: Cm Db Cm G
    parts:
      beast: C3 . C3 C3 . C3 Eb3 D3 | Db3 . Db3 Db3 . Db3 Ab3 F3 | C3 . C3 C3 . Eb3 F3 F#3 | G3 - - D3 - - B2 -
      horns: G4+C5 - . . . . . . | Ab4+Db5 - . . . . . . | G4+Eb5 - . . . . . . | G4+D5 - . G4+D5 - . B4+F5 -
      strings: &sawing 8 8 5 5 8 8 5 5 3' 3' 8 8 5 5 8 8
      bass: &gallop 1 - 1 1 1 - 1 1 8 - 1 1 1 - 8 1 | 1 - 1 1 1 - 1 1 8 - 1 1 5 - 3 -
      drum: &pound X . x . x . x o
      snare: &driving . x . x | . x . x | . x . x | . . . . x . . o . o x . x o x x
      tom: &rolls . | . . . . . x o x | . | . . . . . . . . x x o x . . . .
      sticks: &sticks x o o o x o x o x o o o x o x o
      crash: &crash X | . | . | .

  # The horns start each line, and the beast finishes it.
  traded:
    chords: Cm Ab Fm G Cm Eb Db G
    parts:
      horns:
        - C4 D4 Eb4 G4 - . . . | C5 - . Ab4 - . . . | F4 G4 Ab4 C5 - . . . | D5 - . B4 - . . .
        - C5 D5 Eb5 G5 - . . . | G5 - . Eb5 - . . . | F5 - . Db5 - . Ab4 Db5 | B4 - - - . . . .
      beast:
        - . . . . G3 Eb3 D3 C3 | . . . . Ab3 Eb3 C3 Eb3 | . . . . C4 Ab3 G3 F3 | . . . . G3 F#3 G3 D3
        - . . . . C4 G3 F3 Eb3 | . . . . Bb3 G3 Eb3 G3 | Db3 - . F3 - . Ab3 - | G3 - . G3 F3 Eb3 D3 B2
      fife: . | . . . . . . Ab5 C6 | . | . . . . . . B5 D6 | . | . . . . . . Bb5 Eb6 | Db6 - - . | . . . . G5 A5 B5 D6
      strings: *sawing
      bass: *gallop
      drum: *pound
      snare: *driving
      tom: *rolls
      sticks: *sticks
      crash: *crash

  # The beast has stolen the tune, and drags it through the wrong keys.
  stolen:
    chords: Fm Gb Abm G7
    parts:
      beast: F3 G3 Ab3 C4 - - Bb3 C4 | Db4 - - Bb3 - - Gb3 - | Ab3 Bb3 B3 Eb4 - - Db4 Eb4 | F4 - - D4 - - B3 -
      horns: . . . . . C5 F5 . | . . Gb5 Db5 Bb4 . Db5 . | . . . . . Eb5 Ab5 . | . . G5 D5 B4 . D5 .
      strings: 8 . 8 8 . 8 5 5
      bass: 1 - . 1 - . 1 8 | 1, - . 1, - . 1, 1 | 1 - . 1 - . 1 8 | 1, - . 1, - . 1 3
      drum: X . . X . . x x
      snare: . . x . | . . x . | . . x . | . . . . x o x x
      tom: . x o . x o . . | . o . x x o . .
      crash: x | .

  # The horns get the main theme's first line out, with the fife at their heels.
  defiant:
    chords: Cm Ab Eb Bb Fm Cm Db G
    parts:
      horns:
        - C5 - - G5 - - F5 G5 | Eb5 - - D5 C5 - . . | Bb4 - - G5 - - F5 G5 | F5 - - Eb5 D5 - . .
        - F4 G4 Ab4 C5 - . C5 F5 | Eb5 - . C5 - . G4 C5 | Db5 Eb5 F5 Ab5 - - F5 Db5 | D5 - - B4 - - . .
      fife: . | . . . . Ab5 Bb5 C6 Eb6 | Bb5 - . . | . . . . Bb5 C6 D6 F6 | C6 - Ab5 - | G5 - C6 - | Ab5 - Db6 - | B5 - D6 -
      beast: 1 - . 1 - . 5 3
      choir: "*"
      strings: 1 5 8 3' 8 5 8 5 1 5 8 3' 8 5 8 5
      bass: *gallop
      drum: *pound
      snare: *driving
      tom: *rolls
      sticks: *sticks
      crash: *crash

  # Call and answer come closer together, and climb until they collide.
  locked:
    chords: Fm Gm Ab Bb Cm Db Ddim G7
    parts:
      horns:
        - F4 G4 Ab4 C5 . . . . | G4 A4 Bb4 D5 . . . . | Ab4 Bb4 C5 Eb5 . . . . | Bb4 C5 D5 F5 . . . .
        - C5 G5 . . Eb5 G5 . . | Db5 Ab5 . . F5 Ab5 . . | D5 Ab5 F5 Ab5 D5 Ab5 F5 Ab5 | G5 - - F5 - - D5 B4
      beast:
        - . . . . C4 Ab3 G3 F3 | . . . . D4 Bb3 A3 G3 | . . . . Eb4 C4 Bb3 Ab3 | . . . . F4 D4 C4 Bb3
        - . . C4 G3 . . C4 G3 | . . Db4 Ab3 . . Db4 Ab3 | D4 - Ab3 - F3 - D3 - | G3 - - B3 - - D4 -
      fife: . | . | . | . | Eb6 | F6 | F6 - D6 - | B5 - D6 .
      choir: . | . | . | . | * | * | * | *
      strings: 1 5 8 5 1 5 8 5 1 5 8 5 1 5 8 5
      bass: 1 1 8 1 1 1 8 1 1 1 8 1 1 8 1 8
      drum: X x x x
      snare: . x . x | . x . x | . x . x | . x . x | . o x o . o x o | . o x o . o x o | x o x o x o x o | x o x o x o x o x x x x X . x x
      sticks: *sticks
      crash: x | . | . | .
      swell: . | . | . | . | . | . | . | x

form: [enraged, traded, stolen, defiant, locked]
