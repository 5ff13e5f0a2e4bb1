# The night sea, in A Phrygian and at half time: a lament over an engine that misses beats.
title: Taking On Water
tempo: 116
room: 3.6
echo: 1.5
instruments:
  lament: { wave: saw, cutoff: 1350, sweep: 700, resonance: 2.4, thin: 240, attack: 0.05, decay: 0.7, sustain: 0.8, vibrato: 32, release: 0.25, gain: 0.29, echo: 0.22, reverb: 0.3 }
  keys: { wave: sine, fm: [1, 1.6], thin: 240, decay: 0.9, sustain: 0.2, vibrato: 12, release: 0.35, gain: 0.3, pan: -0.4, echo: 0.25, reverb: 0.3 }
  sonar: { wave: sine, fm: [2, 0.4], thin: 400, decay: 0.7, sustain: 0.1, release: 0.5, gain: 0.3, pan: 0.45, echo: 0.6, reverb: 0.55 }
  engine: { wave: square, octave: 3, cutoff: 520, sweep: 1300, resonance: 2, thin: 230, attack: 0.003, decay: 0.07, sustain: 0.2, release: 0.03, gain: 0.23, pan: 0.45, reverb: 0.08 }
  growl: { wave: saw, voices: 2, detune: 17, octave: 2, cutoff: 430, sweep: 900, resonance: 1.8, thin: 120, attack: 0.015, decay: 0.4, sustain: 0.75, release: 0.06, gain: 0.32, reverb: 0.03 }
  sub: { wave: sine, octave: 2, fm: [1, 0.5], thin: 28, attack: 0.01, decay: 0.6, sustain: 0.8, release: 0.06, gain: 0.37, reverb: 0 }
  kick: { gain: 0.56, reverb: 0.02, drum: [{ wave: sine, pitch: [135, 38], length: 0.26, drive: 2 }, { wave: noise, length: 0.02, band: 1100, gain: 1.1 }] }
  snare: { gain: 0.6, reverb: 0.45, drum: [{ wave: triangle, pitch: [200, 135], length: 0.16, drive: 1.5, gain: 0.7 }, { wave: noise, length: 0.36, high: 500, low: [7500, 2000], gain: 1.1 }] }
  hat: { gain: 0.5, pan: -0.3, reverb: 0.05, drum: [{ wave: noise, length: 0.04, high: 6000, low: 10500 }] }
  tom: { gain: 0.36, pan: 0.25, reverb: 0.35, drum: [{ wave: sine, pitch: [150, 78], length: 0.32, drive: 1 }, { wave: noise, length: 0.05, band: 600, gain: 1.5 }] }
  wave: { gain: 0.2, pan: -0.2, reverb: 0.4, drum: [{ wave: noise, attack: 0.02, length: 2.8, high: 1800, low: [10000, 3000] }] }

sections:
  # The hit, and the engine catching again.
  holed:
    chords: Am Am Bb Am
    parts:
      sonar: E6 . . . | . | F6 . . . | . . E6 .
      engine: &engine 8 8 5 8 . 8 5 8 8 . 5 8 8 5 . 5 | 8 8 5 8 . 8 5 8 8 . . . 5 5 8 5
      growl: &holed 1 - - - - - 1 - - - . . Bb1 - - - | 1 - - - - - 1 - - - . . G1 - A1 - | 1 - - - - - 1 - - - . . 5 - - - | 1 - - - - - 1 - - - . . C2 - Bb1 -
      sub: *holed
      kick: &limp x . . . . . x . . . . . . . . . | x . . x . . x . . . . . . . x .
      snare: . . x . | . . x . | . . x . | . . . . . . . . x . . . . o . x
      hat: &eighths x o x o x o x o
      tom: . | . | . | . . . . . . . . . . x x x . . .
      wave: X | . | . | .

  # The lament: each phrase leans on a note too high, and sinks off it.
  lament:
    chords: Am Gm F Bb Dm Am Bb Am
    parts:
      lament:
        - . . E5 - F5 E5 - - | D5 - - - - C5 Bb4 - | A4 - C5 - D5 C5 - - | Bb4 - - - - - . .
        - . . A5 - Bb5 A5 - G5 | F5 E5 - - - D5 C5 - | D5 - - F5 D5 - C5 Bb4 | A4 - - - - - . .
      keys: &keys "* - - * - - . ."
      engine: *engine
      growl: &sinking
        - A1 - - A1 - . A2 A1 | G1 - - G1 - . G2 G1 | F1 - - F1 - . F2 A1 | Bb1 - - Bb1 - . F2 E2
        - D2 - - D2 - . A1 D2 | C2 - - C2 - . A1 C2 | Bb1 - - Bb1 - . F2 Bb1 | A1 - - A1 - . G1 Bb1
      sub: *sinking
      kick: *limp
      snare: &half . . x . | . . x . | . . x . | . . . . . . . . x . . . . . . o | . . x . | . . x . | . . x . | . . . . . . . . x . . o . . x x
      hat: &stutter x . o . x . o o x . o . x . o . | x . o . x . o o x . o . x o o o
      tom: &fill . | . | . | . . . . . . x . | . | . | . | . . . . . o x . . . x . x x . .
      wave: &crash x | . | . | . | . | . | . | .

  # It cries out higher, and the sonar answers.
  plea:
    chords: Am Gm F Bb Gm Dm Bb A
    parts:
      lament:
        - . E5 A5 - Bb5 A5 - - | G5 - - - - F5 D5 - | C5 - F5 - G5 F5 - E5 | D5 - - - - - . .
        - . G5 Bb5 - C6 Bb5 - D6 | E6 D6 - - - A5 F5 - | F5 - - Bb5 F5 - E5 D5 | C#5 - - - - - . .
      sonar: . | . | . | . . . . . F6 D6 . | . | . | . | . . . . . E6 A5 .
      keys: *keys
      engine: *engine
      growl: &dragging
        - A1 - - A1 - . A2 A1 | G1 - - G1 - . G2 G1 | F1 - - F1 - . F2 A1 | Bb1 - - Bb1 - . Bb2 A1
        - G1 - - G1 - . G2 G1 | D2 - - D2 - . A1 D2 | Bb1 - - Bb1 - . F2 Bb1 | A1 - - A1 - . E2 C#2
      sub: *dragging
      kick: x . . . . . x . . . . x . . . . | x . . x . . x . . . . . . x x .
      snare: *half
      hat: *stutter
      tom: *fill
      wave: *crash

  # Something vast passes below: the bass has the tune, which is the main theme's leap.
  leviathan:
    chords: Dm Bb Gm Am Dm Bb Gm Bb
    parts:
      growl:
        - D2 - - A2 - - G2 A2 | F2 - - E2 D2 - . Bb1 | G1 - - D2 - - C2 D2 | C2 - - Bb1 A1 - . .
        - D2 - - A2 - - G2 A2 | Bb2 - - F2 - - D2 - | G2 - - D2 - - Bb1 - | Bb1 Bb1 . Bb1 D2 F2 Bb2 .
      sub: 1 | 1 - - . | 1, | 1 - - . | 1 | 1 | 1, | 1 - - .
      lament: . | . . . . . . Bb4 A4 | G4 - - . | . . . . . . F5 E5 | D5 - - . | . . F5 G5 | Bb5 - A5 G5 | F5 - - .
      engine: 8 5 8 8 5 8 8 5 8 8 5 8 8 5 3' 8
      kick: x . . x . . x x | x . . x . . . x
      snare: *half
      hat: x o o x o o x o x o o x o o x o
      tom: . . . . . o . . | . . . . . . . . . . x . x . . . | . . . . . o . . | . . . . . o o . . . x x x . x x
      wave: &crashes x | . | . | .

  # Breakdown: the engine stalls.
  adrift:
    chords: Am Bbmaj7 Gm Bb
    parts:
      sonar: A5 - - E6 - - D6 E6 | D6 - - - . . . . | G5 - - D6 - - C6 D6 | Bb5 - - - . . . .
      keys: A3+C4+E4 | Bb3+F4+A4 | Bb3+D4+G4 | Bb3+D4+F4
      engine: . | . | 8 . . . . . . . 8 8 . . . . . . | 8 8 . . 8 8 5 . 8 8 5 8 8 8 5 8
      sub: 1 | 1 | 1, | 1 - - .
      kick: o . . o . . . . | o . . o . . . . | o . . o . . . . | x . . x . . x .
      snare: . | . | . | . . . . . . . . o . o o x o x x
      hat: . o . o
      wave: o | . | . | .

  # The main theme, with its second flattened, straining for a summit that it cannot hold.
  remembrance:
    chords: Am F C Gm Dm Am Bb Am
    parts:
      lament:
        - A4 - - E5 - - D5 E5 | C5 - - Bb4 A4 - . . | G4 - - E5 - - D5 E5 | D5 - - C5 Bb4 - . .
        - A4 - - F5 - - E5 F5 | Bb5 A5 - - - E5 C5 - | D5 - - F5 - - C5 Bb4 | A4 - - - - - . .
      sonar: . | . . . . . A5 C6 . | . | . . . . . G5 Bb5 . | A5 - - F6 - - . . | . . E6 . | . | . . . . . Bb5 A5 .
      keys: "* - - * - - * -"
      engine: *engine
      growl: &heave 1 - 1 1 - . 8 1 | 1, - 1, 1, - . 1 1, | 1 - 1 1 - . 5 1 | 1, - 1, 1, - . 1 1, | 1 - 1 1 - . 5, 1 | 1 - 1 1 - . 8 1 | 1 - 1 1 - . 5 1 | 1 - 1 1 - . 5 3
      sub: *heave
      kick: x . . . x . x . . . . x . . x . | x . . . x . x . . . . . . x x .
      snare: *half
      hat: x o x o x o x o x o x o x o o o
      tom: *fill
      wave: X | . | . | .

  # Four steps down, to the water.
  foundering:
    chords: Dm C Gm Bb
    parts:
      lament: G5 F5 - - - - . . | F5 E5 - - - - . . | E5 D5 - - - - . . | C5 Bb4 - - - - . .
      keys: *keys
      engine: *engine
      growl: &steps D2 - - D2 - . A1 D2 | C2 - - C2 - . G1 C2 | Bb1 - - Bb1 - . G1 Bb1 | Bb1 - - Bb1 - - . .
      sub: *steps
      kick: *limp
      snare: . . x . | . . x . | . . x . | . . . . x . . x
      hat: *eighths
      tom: . | . . . . . . o x | . | . . x . . x . . . . x x X x . .
      wave: *crashes

form: [holed, lament, plea, leviathan, adrift, remembrance, foundering]
