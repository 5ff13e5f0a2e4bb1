# The gold mirrors, in B flat major: a procession for organ and brass, with a kick on every beat.
title: Procession of Mirrors
tempo: 124
room: 2.8
echo: 0.5
instruments:
  trumpet: { wave: saw, voices: 2, detune: 3, cutoff: 2100, sweep: 1500, resonance: 1.1, thin: 280, attack: 0.022, decay: 0.16, sustain: 0.75, vibrato: 6, release: 0.07, gain: 0.44, pan: 0.12, reverb: 0.3 }
  trombone: { wave: saw, voices: 2, detune: 4, cutoff: 950, sweep: 800, thin: 170, attack: 0.035, sustain: 0.8, release: 0.1, gain: 0.27, pan: 0.45, reverb: 0.3 }
  # Three stops of the organ: a solo reed, the full chorus, and a high flute.
  reed: { wave: sine, fm: [2, 1.7], thin: 280, attack: 0.008, decay: 0.05, sustain: 0.85, release: 0.04, gain: 0.25, pan: -0.15, echo: 0.1, reverb: 0.35 }
  organ: { wave: square, voices: 2, detune: 3, cutoff: 2400, thin: 260, attack: 0.015, sustain: 1, release: 0.08, gain: 0.09, pan: -0.4, reverb: 0.4 }
  flute: { wave: sine, octave: 5, fm: [3, 0.5], thin: 400, attack: 0.006, decay: 0.06, sustain: 0.6, release: 0.03, gain: 0.13, pan: 0.6, echo: 0.2, reverb: 0.3 }
  pedal: { wave: square, octave: 2, cutoff: 380, sweep: 300, thin: 35, attack: 0.008, decay: 0.1, sustain: 0.85, release: 0.04, gain: 0.25, reverb: 0 }
  kick: { gain: 0.6, reverb: 0, drum: [{ wave: sine, pitch: [125, 46], length: 0.26, drive: 0.7 }, { wave: noise, length: 0.01, band: 2200, gain: 0.7 }] }
  clap: { gain: 0.65, reverb: 0.3, drum: [{ wave: noise, at: [0, 0.011], length: 0.012, band: 1300, gain: 1.4 }, { wave: noise, at: 0.022, length: 0.15, band: 1600, gain: 1.7 }] }
  hat: { gain: 0.32, pan: -0.3, reverb: 0.03, drum: [{ wave: noise, length: 0.11, high: 7500, low: 13000 }] }
  timpani: { gain: 0.3, pan: -0.2, reverb: 0.35, drum: [{ wave: sine, pitch: [92, 87.3], length: 0.5 }, { wave: sine, pitch: 131, length: 0.35, gain: 0.5 }, { wave: noise, length: 0.05, band: 500, gain: 2 }] }
  cymbal: { gain: 0.15, pan: 0.3, reverb: 0.3, drum: [{ wave: noise, length: 2, high: 4200, low: [13000, 7000] }] }

sections:
  # The sun clears the planet's edge: chords open over one pedal note.
  dawn:
    chords: Bb Eb Bb F
    parts:
      organ: D4+F4+Bb4 | Eb4+G4+Bb4 | F4+Bb4+D5 | F4+Bb4+C5 F4+A4+C5
      trumpet: . | . | Bb4 - - - F5 - - - - - - - Eb5 - - F5 | F5 - - - C5 - . .
      flute: &clock 1 5 8 5 3 5 8 5 1 5 8 5 3 5 8 5
      pedal: Bb1 | Bb1 | Bb1 | F2 - C2 A1
      kick: &four x x x x
      hat: &offbeats . x . x . x . x
      timpani: . | . | . | . . . . . . . . o o o o x o x x
      cymbal: x | . | . | .

  # The trumpet's tune, in dotted steps over a bass that walks down.
  procession:
    chords: Bb F Gm Dm Eb Bb C7 F
    parts:
      trumpet:
        - D5 - - - D5 - - Eb5 F5 - - - Bb5 - - - | A5 - - - - - - G5 F5 - - - . . . . | Bb4 - - - Bb4 - - C5 D5 - - - G5 - - - | F5 - - - - - - Eb5 D5 - - - . . . .
        - Eb5 - - - G5 - - A5 Bb5 - - - G5 - - - | F5 - - - Bb5 - - - D5 - - - . . . D5 | E5 - - - G5 - - A5 Bb5 - - - E5 - - - | F5 - - .
      organ: "*"
      pedal: Bb2 Bb1 Bb2 Bb1 | A2 A1 A2 A1 | G2 G1 G2 G1 | F2 D2 F2 D2 | Eb2 Eb2 G2 Eb2 | D2 D2 F2 D2 | C2 C2 E2 G2 | F2 Eb2 D2 C2
      kick: *four
      clap: &claps . x . x | . x . x | . x . x | . . x . . . x x | . x . x | . x . x | . x . x | . . . . x . . . . . x . x . x x
      hat: *offbeats
      timpani: &roll . | . | . | . | . | . | . | x . . . x . . . o o o o x o x x
      cymbal: &crash x | . | . | . | . | . | . | .

  # A toccata round the circle of fifths: each bar is a reflection of the one before.
  mirrors:
    chords: Gm Cm F Bb Eb Adim D7 Gm
    parts:
      reed:
        - G5 D5 Bb4 D5 G5 D5 A5 D5 Bb5 D5 A5 D5 G5 D5 F5 D5 | Eb5 G5 C6 G5 Eb5 G5 D5 G5 C5 - - - . . . .
        - F5 C5 A4 C5 F5 C5 G5 C5 A5 C5 G5 C5 F5 C5 Eb5 C5 | D5 F5 Bb5 F5 D5 F5 C5 F5 Bb4 - - - . . . .
        - Eb5 Bb4 G4 Bb4 Eb5 Bb4 F5 Bb4 G5 Bb4 F5 Bb4 Eb5 Bb4 D5 Bb4 | C5 Eb5 A5 Eb5 C5 Eb5 Bb4 Eb5 A4 - - - . . . .
        - D5 A4 F#5 D5 A5 F#5 C6 A5 D6 C6 Bb5 A5 C6 Bb5 A5 F#5 | G5 - - .
      trombone: Bb3 - D4 - | Eb4 - - - . G3 C4 Bb3 | A3 - C4 - | D4 - - - . F3 Bb3 A3 | G3 - Bb3 - | C4 - - - . A3 C4 Eb4 | D4 - F#4 - | G4 - D4 - Bb3 - G3 .
      organ: ". * . * . * . *"
      pedal: &bounce . 1 . 1 . 1 . 8 | . 1 . 1 . 8 5 3
      kick: *four
      clap: *claps
      hat: o . x o o . x o o . x o o . x o
      timpani: . | . | . | . . . . . . x x | . | . | . | .
      cymbal: *crash

  # The great lens: the main theme in the major, squared off, and echoed by the trombone.
  lens:
    chords: Bb Gm F Cm Eb Bb Gm F
    parts:
      trumpet:
        - Bb4 - - - F5 - - - - - - - Eb5 - - F5 | D5 - - - - - - C5 Bb4 - - - . . . . | A4 - - - F5 - - - - - - - Eb5 - - F5 | Eb5 - - - - - - D5 C5 - - - . . . .
        - Bb4 - - - G5 - - - - - - - F5 - - G5 | Bb5 - F5 D5 | D5 - - - Bb4 - - - - - - - C5 - - D5 | C5 - A4 .
      trombone: D4 | G3 D4 - C4 | C4 - A3 - | G3 Eb4 - D4 | Eb4 - Bb3 - | Bb3 F4 - - | G4 - D4 Bb3 | A3 C4 F4 Eb4
      organ: "*"
      flute: *clock
      pedal: *bounce
      kick: *four
      clap: *claps
      hat: *offbeats
      timpani: *roll
      cymbal: *crash

  # Breakdown: a shadow crosses. The organ sings a hymn in D flat, and the beat returns under it.
  eclipse:
    chords: Db Ab Bbm Gb Ebm Gb Fsus4 F
    parts:
      reed: F5 - Ab5 F5 | Eb5 - C5 . | Db5 - F5 Db5 | Bb4 - - . | Bb4 Eb5 F5 Gb5 | Db5 Gb5 Ab5 Bb5 | C6 - Bb5 - | A5 - - .
      organ: Db4+F4+Ab4 | C4+Eb4+Ab4 | Db4+F4+Bb4 | Db4+Gb4 | Eb4+Gb4+Bb4 | Gb4+Bb4+Db5 | F4+Bb4+C5 | F4+A4+C5
      trombone: . | . | . | . | Gb3 - Bb3 - | Bb3 - Db4 - | C4 - - - C4 - - C4 F4 - - - F4 - - F4 | F4 C4 A3 .
      flute: 8 . 5 . 3 . 5 .
      pedal: Db2 | C2 | Bb1 | Gb1 | 1 1 1 1 | 1 1 1 1 | 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 . .
      kick: o | . | o | . | o o o o | x x x x | x x x x | x x x .
      clap: . | . | . | . | . | . o . o | o o o o o o o o | o o o o x o x o x x x x X . . .
      hat: . o . o . o . o
      timpani: . | . | . | . | . | . | x . x . | o o o o o o o o x o x o x x X .
      cymbal: o | . | . | . | . | . | . | .

  # Full sun: the trumpet's tune with every stop drawn, and now it comes home.
  noon:
    chords: Bb F Gm Dm Eb Bb F7 Bb
    parts:
      trumpet:
        - D5 - - - D5 - - Eb5 F5 - - - Bb5 - - - | A5 - - - - - - G5 F5 - - - . . . . | Bb4 - - - Bb4 - - C5 D5 - - - G5 - - - | F5 - - - - - - Eb5 D5 - - - . . . .
        - Eb5 - - - G5 - - A5 Bb5 - - - C6 - - - | D6 - - - Bb5 - - - F5 - - - . . . F5 | C6 - - - A5 - - G5 F5 - - - A5 - - - | Bb5 - - .
      reed: . | . . . . . . . . . . . . C6 A5 F5 C5 | . | . . . . . . . . . . . . A5 F5 D5 A4 | . | . | . | . . . . . . . . D5 F5 Bb5 D6 F6 D6 Bb5 F5
      trombone: Bb3 F4 - D4 | C4 - F4 - | G3 D4 - Bb3 | A3 - D4 F4 | G4 - Eb4 - | F4 - D4 - | Eb4 - C4 Eb4 | D4 - - .
      organ: "*"
      flute: *clock
      pedal:
        - . Bb1 . Bb2 . Bb1 . Bb2 | . A1 . A2 . A1 . A2 | . G1 . G2 . G1 . G2 | . F2 . D2 . F2 . D2
        - . 1 . 8 . 1 . 8 | . 3 . 8 . 3 . 8 | . 1 . 8 . 1 5, 3, | 1 - 8 - 5 - 3 -
      kick: *four
      clap: *claps
      hat: o o x o o o x o o o x o o o x o
      timpani: *roll
      cymbal: X | . | . | .

  # The theme's leap, three times, on a stair of chords back to the dawn.
  salute:
    chords: Gb Ab Eb F
    parts:
      trumpet: Gb4 - - - Db5 - - - - - - - Bb4 - - Db5 | Ab4 - - - Eb5 - - - - - - - C5 - - Eb5 | Bb4 - - - G5 - - - - - - - F5 - - G5 | A5 - - .
      trombone: Bb3 | C4 | Eb4 | F4 - C4 .
      organ: "*"
      flute: *clock
      pedal: 1, 1 1, 1 | 1 8 1 8 | 1 8 1 8 | 1 7, 5, 3,
      kick: *four
      clap: . x . x
      hat: *offbeats
      timpani: . | . | . | x . . x x . . . o o o o x o x x
      cymbal: x | o

form: [dawn, procession, mirrors, lens, eclipse, noon, salute]
