# The epilogue and credits: the main theme in D minor, a lullaby for the Landlord in F, and the whole theme in D major.
title: Vacant Possession
tempo: 98
room: 3
instruments:
  whistle: { wave: sine, fm: [2, 0.22], thin: 300, attack: 0.06, decay: 1.2, sustain: 0.7, vibrato: 20, release: 0.3, gain: 0.22, pan: 0.05, echo: 0.24, reverb: 0.32 }
  voice: { wave: square, cutoff: 1300, sweep: 600, thin: 320, attack: 0.025, decay: 0.5, sustain: 0.65, vibrato: 6, release: 0.2, gain: 0.22, pan: -0.08, echo: 0.12, reverb: 0.3 }
  lead: { wave: saw, voices: 2, detune: 5, cutoff: 1900, sweep: 1300, thin: 250, attack: 0.03, decay: 0.5, sustain: 0.8, vibrato: 14, release: 0.25, gain: 0.5, echo: 0.18, reverb: 0.28 }
  chime: { wave: sine, fm: [4, 0.6], thin: 350, attack: 0.003, decay: 0.9, sustain: 0.05, release: 0.7, gain: 0.26, pan: 0.35, echo: 0.2, reverb: 0.4 }
  horn: { wave: saw, voices: 2, detune: 4, cutoff: 850, sweep: 400, thin: 170, attack: 0.07, sustain: 0.85, vibrato: 7, release: 0.2, gain: 0.23, pan: 0.35, reverb: 0.3 }
  bassoon: { wave: saw, octave: 3, cutoff: 700, sweep: 250, resonance: 1.6, thin: 140, attack: 0.05, sustain: 0.8, release: 0.15, gain: 0.13, pan: 0.3, reverb: 0.2 }
  harp: { wave: pulse, cutoff: 800, sweep: 1500, thin: 260, decay: 0.3, sustain: 0.1, release: 0.25, gain: 0.15, pan: -0.5, echo: 0.25, reverb: 0.25 }
  pad: { wave: saw, voices: 3, detune: 11, cutoff: 1300, thin: 260, attack: 0.35, sustain: 1, release: 0.6, gain: 0.15, pan: -0.4, reverb: 0.5 }
  choir: { wave: triangle, voices: 3, detune: 9, cutoff: 1600, thin: 240, attack: 0.6, sustain: 1, release: 0.8, gain: 0.1, pan: 0.45, reverb: 0.5 }
  cello: { wave: triangle, octave: 2, cutoff: 480, thin: 35, attack: 0.03, decay: 1.4, sustain: 0.55, release: 0.25, gain: 0.23, reverb: 0.03 }
  bass: { wave: saw, octave: 2, cutoff: 260, sweep: 450, thin: 35, attack: 0.008, sustain: 0.75, release: 0.08, gain: 0.34, reverb: 0 }
  tick: { gain: 0.09, pan: 0.55, reverb: 0.2, drum: [{ wave: sine, pitch: 2093, length: 0.025 }, { wave: noise, length: 0.012, high: 5000, gain: 0.7 }] }
  tock: { gain: 0.13, pan: -0.35, reverb: 0.2, drum: [{ wave: sine, pitch: 698.5, length: 0.05, fm: [2.3, 0.7] }, { wave: noise, length: 0.01, band: 2000 }] }
  kick: { gain: 0.45, reverb: 0.03, drum: [{ wave: sine, pitch: [130, 42], length: 0.28 }, { wave: noise, length: 0.015, band: 1400, gain: 0.4 }] }
  snare: { gain: 0.43, pan: 0.08, reverb: 0.35, drum: [{ wave: triangle, pitch: [220, 165], length: 0.11, gain: 0.6 }, { wave: noise, length: 0.22, high: 700, low: [7000, 3000] }] }
  hat: { gain: 0.34, pan: 0.4, drum: [{ wave: noise, attack: 0.004, length: 0.06, high: 7000, low: 12000 }] }
  tom: { gain: 0.29, pan: -0.25, reverb: 0.3, drum: [{ wave: sine, pitch: [150, 92], length: 0.38 }, { wave: noise, length: 0.05, band: 700 }] }
  cymbal: { gain: 0.16, pan: -0.3, reverb: 0.3, drum: [{ wave: noise, length: 2.4, high: 5000, low: [12000, 7000] }] }
  swell: { gain: 0.18, pan: 0.25, reverb: 0.5, drum: [{ wave: noise, attack: 2.3, length: 2.45, decay: 0.2, band: [900, 8000], resonance: 1.5 }] }

sections:
  # A breath on the dominant.
  hatch:
    chords: Asus4
    parts:
      harp: 1 5 8 3' 9 8 5 3
      choir: D4+E4+A4
      cello: 1 - - 5

  # The whistler from Landing Field has the theme, and this time a chime answers in the rests.
  aboard:
    chords: Dm Bbmaj7 F C Gm Dm Bb C7
    parts:
      whistle:
        - D5 - - A5 - - G5 A5 | F5 - - E5 D5 - . . | C5 - - A5 - - G5 A5 | G5 - - F5 E5 - . .
        - D5 - - Bb5 - - A5 Bb5 | D6 - - A5 - - F5 - | F5 - - D5 - - E5 F5 | E5 - - - . . . .
      chime: . | . . . . . . D6 Bb5 | . | . . . . . . E6 C6 | . | . | . | . . . . Bb5 - G5 -
      harp: 1 . 5 . 8 . 5 . | 1 . 5 . 8 5 3 . | 1, . 5, . 1 . 3 . | 1 . 5 . 8 5 3 . | 1, 5, 1 5, 3 5, 1 5, | 1 5 8 5 3 5 8 5 | 1 5 8 5 3 5 8 5 | 1 5 7 5 3 . . .
      choir: "*"
      cello: 1 | 1 | 1 | 1 - 3 - | 1 | 3 - 1 - | 1 - 5 - | 1 - - 3
      voice: . | . | . | . | . | . | . | . . . . . . C5 E5

  # The Landlord's gavotte, off its tiptoes and sung as a lullaby. The clock runs down and stops.
  lullaby:
    chords: F Dm Gm C F7 Bb C7 F
    parts:
      voice:
        - F5 - C6 - - - Bb5 C6 | A5 - G5 - F5 - . . | D5 - Bb5 - - - A5 Bb5 | G5 - F5 - E5 - . .
        - F5 - C6 - Eb6 - D6 C6 | D6 - Bb5 - F5 - G5 A5 | Bb5 - - - G5 - E5 - | G5 - F5 - - - . .
      bassoon: A3 - C4 - | D4 - A3 - | Bb3 - D4 - | C4 Bb3 G3 . | A3 - C4 - | D4 - Bb3 - | C4 - Bb3 - | A3 - - .
      harp: 1, 5, 3, 5, 1 5, 3 5, | 1 5 3 5 1 5 3 5 | 1, 5, 3 5, 1 5, 3 5, | 1 5 3 5 1 5 3 5
      chime: . | . . . . . . A5 F5 | . | . . . . . . G5 E5 | . | . | . | . . . . A5 - F5 -
      choir: . | . | . | . | Eb4+A4 | D4+F4 | E4+G4 | F4+A4
      cello: 1 - 5, - | 1 - 3 - | 1 - 5, - | 1 - 3 - | 1 - 5, - | 1 - 3 - | 1 - 5 - | 1 - 5, -
      tick: x . x . | x . x . | x . x . | x . x . | x . . . | x . . . | o | .
      tock: . x . x | . x . x | . x . x | . x . x | . . x . | . . x . | . | o

  # The engines light. The leap climbs by whole steps into D major, and the drums come in under it.
  liftoff:
    chords: Bb C
    parts:
      lead: Bb4 - - F5 - - E5 F5 | C5 - - G5 - - . .
      horn: D4 - F4 - | E4 - G4 -
      pad: "*"
      harp: 1 5 8 5 1 5 8 5 1 5 8 5 1 5 8 5
      bass: 1 - - 1 - - 1 1 | 1 1 1 1 1 1 1 1
      kick: o . x . | x x x x
      snare: . . . . o . o o | o o o o o o x o x o x x X . . .
      tom: . | . . . . . . . . . . . . . x x X
      swell: . | x

  # The theme in the major. Its first half still ends on a question.
  homeward:
    chords: D Bm F#m A G D Em7 A
    parts:
      lead:
        - D5 - - A5 - - G5 A5 | F#5 - - E5 D5 - . . | C#5 - - A5 - - G#5 A5 | G5 - - F#5 E5 - . .
        - D5 - - B5 - - A5 B5 | D6 - - A5 - - F#5 - | F#5 - - D5 - - E5 F#5 | E5 - - - C#5 - . .
      horn: F#4 | D4 - F#4 B4 | A4 - F#4 - | E4 - A4 C#5 | B4 - G4 - | A4 - F#4 - | G4 - B4 - | A4 - - - G4 - F#4 E4
      pad: "*"
      harp: 1 5 8 5 3 5 8 5 | 1 5 8 5 3 5 8 5 | 1, 5, 1 5, 3 5, 1 5, | 1 5 8 5 3 5 8 5
      bass:
        - 1 - - 1 5 - 1 C#2 | 1 - - 1 8 - 5 - | 1 - - 1 5, - 1 - | 1 - - 1 5 - 8 -
        - 1 - - 1 5, - 1 - | 3 - - 3 1 - 3 - | 1 - - 1 5, - 1 - | 1 - - 1 5 - 3 -
      kick: x . . x . . o .
      snare: . . x . | . . x . | . . x . | . . . . x . o o | . . x . | . . x . | . . x . | . . . . x . o o x o x x . . . .
      hat: x o x o x o x o
      tom: . | . | . | . | . | . | . | . . . . . . . . . . . . x o x x
      cymbal: X | . | . | . | . | . | . | .

  # Everyone plays the answer, with the Landlord's doorbell in the rests. It ends on the high D, at last.
  home:
    chords: D Bm F#m A G Em7 A7 D
    parts:
      lead:
        - D5 - - A5 - - G5 A5 | F#5 - - E5 D5 - . . | C#5 - - A5 - - G#5 A5 | G5 - - F#5 E5 - . .
        - D5 - - B5 - - A5 B5 | D6 - - B5 - - G5 B5 | A5 - - G5 - - B5 C#6 | D6 - - - - - - .
      voice: . | . | . | . | B4 - - G5 - - F#5 G5 | B5 - - G5 - - E5 G5 | E5 - - - - - G5 - | F#5 - - - - - - .
      chime: A6 - F#6 - | . . . . . . D6 B5 | . | . . . . . . E6 C#6 | . | . | . | . . A6 F#6
      horn: F#4 - A4 - | D4 - F#4 B4 | A4 - F#4 - | E4 - A4 C#5 | B4 - G4 - | E4 - G4 - | C#4 - - E4 - - G4 - | F#4 - - - A4 G4 F#4 E4
      pad: "*"
      choir: 5,+3
      harp: 1 5 8 3' 8 5 3 5 1 5 8 3' 8 5 3 5
      bass:
        - 1 - - 1 5 - 1 C#2 | 1 - - 1 8 - 5 - | 1 - - 1 5, - 1 - | 1 - - 1 5 - 8 -
        - 1 - - 1 5, - 1 F#2 | 1 - - 1 3 - 5, - | 1 - - 1 5 - 3 - | 1 - - - - - 5, -
      kick: X . . x x . . o | X . . x x . . o | X . . x x . . o | X . . x x . . o | X . . x x . . o | X . . x x . . o | X . . x x . . . | X . . .
      snare: . X . X | . X . X | . X . X | . . X . . o X o | . X . X | . X . X | . . . . X . . o x o x x . . . . | .
      hat: x o x o x o x o | x o x o x o x o | x o x o x o x o | x o x o x o x o | x o x o x o x o | x o x o x o x o | x o x o . . . . | .
      tom: . | . | . | . . . . . . . x | . | . | . . . . . . . . . . . . x x x X | . . . . . . o o
      cymbal: X | . | . | . | x | . | . | X

  # Far behind them the doorbell rings, minor and then major, and the machine sleeps.
  rest:
    chords: Gm D
    parts:
      chime: Bb5 - G5 - | A5 - F#5 -
      horn: D4 - - . | .
      choir: Bb3+D4+G4 | A3+D4+F#4
      harp: 8 5 3 1 5, 1 3 1 | 8 . 5 . 3 . 1 .
      cello: 1 - 5, - | 1

form: [hatch, aboard, lullaby, liftoff, homeward, home, rest]
