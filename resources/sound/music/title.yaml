# The main theme, stated plainly. It leaps up and falls back three times, higher each time.
title: Farfall
tempo: 98
room: 3
instruments:
  lead: { wave: saw, voices: 2, detune: 5, cutoff: 1500, sweep: 1100, thin: 250, attack: 0.03, decay: 0.5, sustain: 0.8, vibrato: 14, release: 0.25, gain: 0.46, echo: 0.22, reverb: 0.28 }
  bell: { wave: sine, fm: [3, 1], decay: 1.1, sustain: 0.08, release: 0.8, thin: 300, gain: 0.4, pan: 0.2, echo: 0.4, reverb: 0.4 }
  horn: { wave: saw, voices: 2, detune: 4, cutoff: 800, sweep: 400, thin: 170, attack: 0.07, sustain: 0.85, vibrato: 7, release: 0.2, gain: 0.23, pan: 0.35, reverb: 0.3 }
  harp: { wave: pulse, cutoff: 800, sweep: 1500, thin: 260, decay: 0.25, sustain: 0.1, release: 0.2, gain: 0.17, pan: -0.5, echo: 0.35, reverb: 0.25 }
  pad: { wave: saw, voices: 3, detune: 11, cutoff: 1100, thin: 260, attack: 0.5, sustain: 1, release: 0.7, gain: 0.15, pan: -0.4, reverb: 0.5 }
  choir: { wave: triangle, voices: 3, detune: 9, cutoff: 1600, thin: 240, attack: 0.6, sustain: 1, release: 0.7, gain: 0.16, pan: 0.55, reverb: 0.5 }
  bass: { wave: saw, octave: 2, cutoff: 260, sweep: 450, thin: 35, attack: 0.008, sustain: 0.75, release: 0.08, gain: 0.34, reverb: 0 }
  kick: { gain: 0.47, reverb: 0.03, drum: [{ wave: sine, pitch: [130, 42], length: 0.28 }, { wave: noise, length: 0.015, band: 1400, gain: 0.4 }] }
  snare: { gain: 0.47, pan: 0.08, reverb: 0.35, drum: [{ wave: triangle, pitch: [220, 165], length: 0.11, gain: 0.6 }, { wave: noise, length: 0.22, high: 700, low: [7000, 3000] }] }
  hat: { gain: 0.38, pan: 0.4, drum: [{ wave: noise, attack: 0.004, length: 0.06, high: 7000, low: 12000 }] }
  tom: { gain: 0.29, pan: -0.25, reverb: 0.35, drum: [{ wave: sine, pitch: [150, 92], length: 0.38 }, { wave: noise, length: 0.05, band: 700 }] }
  cymbal: { gain: 0.16, pan: -0.3, reverb: 0.3, drum: [{ wave: noise, length: 2.4, high: 5000, low: [12000, 7000] }] }
  swell: { gain: 0.18, pan: 0.25, reverb: 0.5, drum: [{ wave: noise, attack: 2.3, length: 2.45, decay: 0.2, band: [900, 8000], resonance: 1.5 }] }

sections:
  # A bell calls the theme's first notes into the dark.
  signal:
    chords: Dm Bb Gm Asus4
    parts:
      bell: D5 - - A5 - - G5 A5 | F5 - - - - - . . | D5 - - Bb5 - - A5 G5 | A5 - - - E5 - . .
      pad: "*"
      harp: 1 . 5 . 8 . 5 .
      bass: 1 | 1 | 1, | 1 - - 5
      swell: . | . | . | x

  # The theme, over a heartbeat. It ends on a question.
  theme:
    chords: Dm Bb F C Gm Dm Bb A
    parts:
      lead:
        - D5 - - A5 - - G5 A5 | F5 - - E5 D5 - . . | C5 - - A5 - - G5 A5 | G5 - - F5 E5 - . .
        - D5 - - Bb5 - - A5 Bb5 | D6 - - A5 - - F5 - | F5 - - D5 - - E5 F5 | E5 - - - C#5 - . .
      pad: "*"
      harp: 1 5 8 5 3 5 8 5
      bass:
        - 1 - - 1 - - 1 C2 | 1 - - 1 - - 5 - | 1 - - 1 - - 5, - | 1 - - 1 - - 3 F2
        - 1 - - 1 - - 5, - | 1 - - 1 - - 5, - | 1 - - 1 - - 5 - | 1 - - 1 - - 3 -
      kick: x . . o . . . .
      hat: . . o . . . o .
      tom: . | . | . | . . . . . . o o | . | . | . | . . . . o o x x

  # The theme again, with drums and a horn that moves when the lead rests. This time it comes home.
  answer:
    chords: &home Dm Bb F C Gm Bb A7 Dm
    parts:
      lead: &answer
        - D5 - - A5 - - G5 A5 | F5 - - E5 D5 - . . | C5 - - A5 - - G5 A5 | G5 - - F5 E5 - . .
        - D5 - - Bb5 - - A5 Bb5 | D6 - - Bb5 - - F5 G5 | A5 - - G5 - - E5 C#5 | D5 - - - - - . .
      horn: &counter
        - F4 - - - - - - - | D4 - - - F4 - Bb4 - | A4 - - - F4 - - - | E4 - - - G4 - C5 -
        - Bb4 - - - G4 - - - | F4 - - - D4 - - - | C#4 - - E4 - - G4 - | F4 - - - A4 G4 F4 E4
      pad: "*"
      harp: 1 5 8 5 3 5 8 5
      bass: &walk
        - 1 - - 1 5 - 1 C2 | 1 - - 1 8 - 5 - | 1 - - 1 5, - 1 - | 1 - - 1 5 - 3 F2
        - 1 - - 1 5, - 1 - | 1 - - 1 8 - 5 - | 1 - - 1 5 - 3 - | 1 - - 1 5 - 1 C2
      kick: x . . x . . o .
      snare: . . x . | . . x . | . . x . | . . . . x . o o | . . x . | . . x . | . . x . | . . . . x o x .
      hat: x o x o x o x o
      tom: . | . | . | . | . | . | . | . . . . . . . . . . . . . o x x
      cymbal: x | . | . | . | . | . | . | .

  # Hope: a new tune in F major, which starts off the beat and sinks by step.
  bridge:
    chords: Bb C Am Dm Gm7 C F A7
    parts:
      lead:
        - . . F5 G5 Bb5 - A5 F5 | G5 - - - - - E5 - | . . E5 G5 A5 - G5 E5 | F5 - - - D5 - . .
        - . . D5 F5 G5 - A5 Bb5 | C6 - - - G5 - A5 Bb5 | A5 - - - - - G5 F5 | E5 - - - - - . .
      horn: D4 - - F4 | E4 - G4 - | A4 - E4 - | D4 - F4 A4 | Bb4 - G4 F4 | E4 - G4 - | F4 - C4 - | C#4 - E4 G4
      choir: "*"
      harp: 1 3 5 8 5 3 5 8 1 3 5 8 5 3 5 3
      bass: 1 - 1 5 8 - 5 - | 1 - 1 5 8 - 5 3
      kick: x . . o x . . .
      snare: . x . x | . x . x | . x . x | . . x . . . x o | . x . x | . x . x | . x . x | . . x o x . . .
      hat: x . o o x . o . x . o o x . o o
      tom: . | . | . | . | . | . | . | . . . . . . . . . . x o x . x .
      cymbal: x | . | . | .

  # Breakdown: the call goes out, and nobody answers.
  silence:
    chords: Bbmaj7 Gm Dm Asus4
    parts:
      bell: D5 - - A5 - - . . | . . Bb5 A5 G5 - D5 - | F5 - - A5 - - . . | . . E5 D5 E5 - - -
      choir: Bb3+F4+A4 | Bb3+D4+G4 | A3+D4+F4 | A3+D4+E4
      bass: 1 | 1, | 3, | 1
      tom: o . . . | .

  # Build: the leap climbs a step in each bar.
  climb:
    chords: Gm Bb C A
    parts:
      lead: G4 - - D5 - - C5 D5 | Bb4 - - F5 - - E5 F5 | C5 - - G5 - - F5 G5 | A5 - - - - - . .
      horn: Bb3 | D4 | E4 | E4 - A4 G4
      pad: "*"
      harp: 1 5 8 5 1 5 8 5 1 5 8 5 1 5 8 5
      bass: 1, 1, 1, 1, 1, 1, 1, A1 | 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1 | 1 1 1 1 8 5 3 1
      kick: x . x . | x . x . | x x x x | x x x x
      snare: . | . o . o | o o o o o o o o | o o o o o o x o x o x x X . . .
      tom: . | . | . | . . . . . . . . . . . . . x x X
      swell: . | . | . | x

  # Everyone plays the theme.
  arrival:
    chords: *home
    parts:
      lead: *answer
      horn: *counter
      pad: "*"
      choir: 5,+3
      harp: 1 5 8 3' 8 5 3 5 1 5 8 3' 8 5 3 5
      bass: *walk
      kick: X . . x x . . o
      snare: . X . X | . X . X | . X . X | . . X . . o X o | . X . X | . X . X | . X . X | . . X . x . . .
      hat: x o x o x o x o x o x o x o x o
      tom: . | . | . | . . . . . . . x | . | . | . | . . . . . . . . . . x x x o x o
      cymbal: X | . | . | . | x | . | . | .

  # It ebbs onto the dominant, which leads back to the signal.
  ebb:
    chords: Bb A
    parts:
      horn: D4 - F4 - | E4 - C#4 -
      pad: "*"
      harp: 8 5 3 5 8 5 3 1
      bass: 1 | 1 - - 3
      kick: x | .
      cymbal: o | .

form: [signal, theme, answer, bridge, silence, climb, arrival, ebb]
