# A boss's last phase, in D minor: the fight's tune runs flat out, and the main theme rides over it.
title: Final Demand
tempo: 184
room: 2.2
instruments:
  lead: { wave: saw, voices: 3, detune: 8, cutoff: 3000, sweep: 2400, thin: 300, attack: 0.015, decay: 0.4, sustain: 0.85, vibrato: 16, release: 0.18, gain: 0.55, pan: 0.05, echo: 0.18, reverb: 0.28 }
  horns: { wave: saw, voices: 3, detune: 8, cutoff: 1500, sweep: 2200, resonance: 1.1, thin: 190, attack: 0.015, decay: 0.25, sustain: 0.75, vibrato: 10, release: 0.1, gain: 0.42, pan: -0.25, reverb: 0.24 }
  beast: { wave: sine, fm: [1, 6], octave: 3, cutoff: 1500, sweep: 1800, thin: 110, attack: 0.015, decay: 0.3, sustain: 0.75, release: 0.1, gain: 0.28, pan: 0.25, reverb: 0.22 }
  strings: { wave: saw, voices: 2, detune: 9, cutoff: 1700, sweep: 2200, thin: 330, attack: 0.005, decay: 0.1, sustain: 0.25, release: 0.05, gain: 0.28, pan: -0.55, reverb: 0.2 }
  choir: { wave: triangle, voices: 3, detune: 11, cutoff: 2200, thin: 300, attack: 0.25, sustain: 1, release: 0.4, gain: 0.15, pan: 0.5, reverb: 0.55 }
  bass: { wave: saw, octave: 2, cutoff: 400, sweep: 1500, resonance: 1.8, thin: 38, attack: 0.003, decay: 0.1, sustain: 0.65, release: 0.03, gain: 0.46, reverb: 0 }
  drum: { gain: 0.52, reverb: 0.12, drum: [{ wave: sine, pitch: [128, 49], length: 0.26, drive: 1.2 }, { wave: noise, length: 0.03, band: 900, gain: 1.4 }] }
  tom: { gain: 0.34, pan: -0.3, reverb: 0.3, drum: [{ wave: sine, pitch: [196, 131], length: 0.2 }, { wave: noise, length: 0.04, band: 1100, gain: 1.5 }] }
  snare: { gain: 0.46, pan: 0.12, reverb: 0.3, drum: [{ wave: triangle, pitch: [240, 180], length: 0.08, gain: 0.6 }, { wave: noise, length: 0.17, high: 900, low: [8000, 3500] }] }
  sticks: { gain: 0.3, pan: 0.5, drum: [{ wave: noise, length: 0.035, band: 5200, resonance: 1.6, gain: 1.8 }] }
  crash: { gain: 0.17, pan: -0.25, reverb: 0.3, drum: [{ wave: noise, length: 2, high: 4000, low: [12000, 6000] }] }
  swell: { gain: 0.2, pan: 0.3, reverb: 0.4, drum: [{ wave: noise, attack: 1.2, length: 1.3, decay: 0.2, band: [800, 7000], resonance: 1.5 }] }

sections:
  # The beast's lurch, and the theme's leap thrown in its face.
  cornered:
    chords: Dm Eb Dm A
    parts:
      beast: D3 - . D3 - . F3 E3 | Eb3 - . Eb3 - . Bb3 G3 | D3 - . D3 - . F3 G3 | A3 - G#3 A3 - E3 C#3 -
      lead: D5 - - A5 - - . . | Eb5 - - Bb5 - - . . | F5 - - D6 - - . . | C#6 - - - - - . .
      strings: &sawing 8 8 5 5 8 8 5 5 3' 3' 8 8 5 5 8 8
      bass: &gallop 1 - 1 1 8 - 1 1 1 - 1 1 8 - 1 1 | 1 - 1 1 8 - 1 1 1 - 1 1 5 - 3 -
      drum: &pound X . x o X . x o
      snare: &driving . X . X | . X . X | . X . X | . . . . X . . o x o x . x x x x
      tom: &rolls . | . . . . . x o x | . | . . . . . . . . x x o x . . . .
      sticks: &sticks x o x o x o x o x o x o x o x o
      crash: &crash X | . | x | .

  # The horns have their whole tune back, and the lead cries out in its rests.
  rallying:
    chords: Dm Bb Gm A Bb Gm A7 Dm
    parts:
      horns:
        - D4 E4 F4 A4 - - G4 A4 | D5 - - Bb4 - - F4 - | G4 A4 Bb4 D5 - - C5 Bb4 | A4 - - E4 - - . .
        - Bb4 C5 D5 F5 - - E5 F5 | G5 - - D5 - - Bb4 D5 | E5 - - C#5 - - A4 G4 | F4 - E4 D4 - - . .
      lead: . | . | . | . . . . A5 - G5 A5 | D6 - - - - - . . | . | . | . . . . . . F4 A4
      beast: 1 - . 1 - . 5 3
      strings: *sawing
      bass: *gallop
      drum: *pound
      snare: *driving
      tom: *rolls
      sticks: *sticks
      crash: X | . | . | .

  # The main theme in long notes, with the horns' runs beneath it.
  blazing:
    chords: Dm Dm Bb Bb F F C C Gm Gm Bb Bb A7 A7 Dm Dm
    parts:
      lead:
        - D5 - - A5 | - - G5 A5 | F5 - - E5 | D5 - - . | C5 - - A5 | - - G5 A5 | G5 - - F5 | E5 - - .
        - D5 - - Bb5 | - - A5 Bb5 | D6 - - Bb5 | - - F5 G5 | A5 - - G5 | - - E5 C#6 | D6 | - - . .
      horns:
        - D4 E4 F4 A4 - - G4 A4 | F4 - - D4 - - . . | Bb3 C4 D4 F4 - - . . | Bb4 - - F4 - - D4 F4
        - F4 G4 A4 C5 - - Bb4 C5 | A4 - - F4 - - . . | C4 D4 E4 G4 - - . . | C5 - - G4 - - E4 G4
        - G4 A4 Bb4 D5 - - C5 D5 | Bb4 - - G4 - - . . | Bb4 C5 D5 F5 - - . . | D5 - - Bb4 - - . .
        - A4 B4 C#5 E5 - - . . | C#5 - - A4 - - G4 E4 | D4 E4 F4 A4 - - G4 A4 | D5 E5 F5 A5 - - . .
      beast: 1 - . . | . . . . . . 5, 1
      choir: "* | -"
      strings: 1 5 8 3' 8 5 8 5 1 5 8 3' 8 5 8 5
      bass: *gallop
      drum: *pound
      snare: *driving
      tom: *rolls
      sticks: *sticks
      crash: *crash

  # It will not lie down. The leap climbs a step in each bar.
  reeling:
    chords: Gm Am Bb C Dm Eb Edim A7
    parts:
      lead:
        - G4 - - D5 - - C5 D5 | A4 - - E5 - - D5 E5 | Bb4 - - F5 - - E5 F5 | C5 - - G5 - - F5 G5
        - D5 - - A5 - - G5 A5 | Eb5 - - Bb5 - - G5 Bb5 | E5 - G5 - Bb5 - G5 Bb5 | C#6 - - A5 - - E5 .
      horns: . . . . G4 A4 Bb4 . | . . . . A4 B4 C5 . | . . . . Bb4 C5 D5 . | . . . . C5 D5 E5 . | F4 - A4 - | G4 - Bb4 - | G4 - E5 - | E5 - - C#5 - - G4 .
      beast: 1 - . 1 - . . .
      choir: "*"
      strings: 1 5 8 5 1 5 8 5 1 5 8 5 1 5 8 5
      bass: 1 8 1 8 1 8 1 8
      drum: X . . x . . x . | X . . x . . x . | X . . x . . x . | X . . x . . x . | X x x x | X x x x | X x x x | X x x x
      snare: . . x . | . . x . | . x . x | . x . x | . o x o . o x o | . o x o . o x o | x o x o x o x o | x o x o x o x o x x x x X . x x
      sticks: *sticks
      crash: x | . | . | .
      swell: . | . | . | . | . | . | . | x

form: [cornered, rallying, blazing, reeling]
