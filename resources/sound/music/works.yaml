# The Landlord, in F major: the main theme made into a gavotte, for a machine that would like you to stay.
title: Your Call Is Important
tempo: 112
room: 1.6
echo: 0.5
instruments:
  voice: { wave: square, cutoff: 1900, sweep: 1500, thin: 320, attack: 0.004, decay: 0.18, sustain: 0.6, release: 0.05, gain: 0.3, echo: 0.1, reverb: 0.2 }
  chime: { wave: sine, fm: [4, 0.8], thin: 350, attack: 0.002, decay: 0.9, sustain: 0.05, release: 0.6, gain: 0.36, pan: 0.35, echo: 0.15, reverb: 0.4 }
  clavier: { wave: pulse, cutoff: 1500, sweep: 3200, thin: 300, attack: 0.002, decay: 0.16, sustain: 0.1, release: 0.07, gain: 0.15, pan: -0.5, reverb: 0.2 }
  bassoon: { wave: saw, octave: 3, cutoff: 750, sweep: 400, resonance: 2, thin: 110, attack: 0.02, sustain: 0.8, release: 0.07, gain: 0.25, pan: 0.25, reverb: 0.15 }
  mains: { wave: saw, voices: 3, detune: 16, cutoff: 950, thin: 260, attack: 0.4, sustain: 1, release: 0.5, gain: 0.12, pan: -0.3, reverb: 0.5 }
  bass: { wave: sine, fm: [1, 1.6], octave: 2, thin: 36, attack: 0.004, decay: 0.25, sustain: 0.5, release: 0.07, gain: 0.42, reverb: 0.02 }
  stamp: { gain: 0.42, reverb: 0.08, drum: [{ wave: sine, pitch: [135, 52], length: 0.16 }, { wave: noise, length: 0.025, band: 800, gain: 1.4 }] }
  tick: { gain: 0.2, pan: 0.55, drum: [{ wave: sine, pitch: 2093, length: 0.025 }, { wave: noise, length: 0.012, high: 5000, gain: 0.7 }] }
  tock: { gain: 0.24, pan: -0.35, drum: [{ wave: sine, pitch: 698.5, length: 0.05, fm: [2.3, 0.7] }, { wave: noise, length: 0.01, band: 2000 }] }
  keys: { gain: 0.34, pan: 0.15, reverb: 0.2, drum: [{ wave: noise, at: [0, 0.018], length: 0.035, band: 3000, resonance: 1.5, gain: 1.8 }, { wave: triangle, pitch: [300, 200], length: 0.04, gain: 0.5 }] }
  valve: { gain: 0.13, pan: -0.2, reverb: 0.3, drum: [{ wave: noise, attack: 0.03, length: 0.5, decay: 1.5, band: [7000, 4500] }] }

sections:
  # The doorbell, twice, and a clock.
  welcome:
    chords: F F Bb C7
    parts:
      chime: A5 - F5 - | . | D6 - Bb5 - | C6 - . .
      clavier: . | 1 5 3 5 1 5 3 5 | 1 5 3 5 1 5 3 5 | 1 5 3 5 7 5 3 5
      bass: 1 . 5, . | 1 . 5, . | 1 . 5 . | 1 . 3 .
      tick: &tick x . x .
      tock: &tock . x . x
      voice: . | . | . | . . . . C5 . E5 .

  # The theme's leap and turn, on tiptoe, with a bow at the end of each line.
  terms:
    chords: F Dm Gm C F Bb G7 C
    parts:
      voice:
        - F5 . C6 . C6 - Bb5 C6 | A5 . G5 . F5 - . . | D5 . Bb5 . Bb5 - A5 Bb5 | G5 . F5 . E5 - C5 E5
        - F5 . C6 . C6 - Bb5 C6 | D6 . Bb5 . F5 - . . | G5 A5 B5 G5 D6 . F5 . | F5 - E5 - . . C5 E5
      clavier: &alberti 1 5 3 5 1 5 3 5
      bass: &steps 1 . 5, . | 1 . 3 . | 1 . 5, . | 1 . 3 .
      tick: *tick
      tock: *tock
      valve: . | . | . | . | . | . | . | . . x .

  # The same again, signed and stamped.
  conditions:
    chords: &signed F Dm Gm C F7 Bb C7 F
    parts:
      voice: &gavotte
        - F5 . C6 . C6 - Bb5 C6 | A5 . G5 . F5 - . . | D5 . Bb5 . Bb5 - A5 Bb5 | G5 . F5 . E5 - C5 E5
        - F5 . C6 . Eb6 - D6 C6 | D6 . Bb5 . F5 - G5 A5 | Bb5 . G5 . E5 F5 G5 E5 | G5 - F5 - . . . .
      bassoon: &clerk A3 . F3 . | D4 . A3 F3 | G3 . D4 . | C4 Bb3 G3 . | A3 . C4 . | Bb3 . D4 . | C4 . Bb3 . | A3 - F3 .
      clavier: *alberti
      chime: . | . . . . . . A5 F5 | . | . | . | . | . | . . . F6
      bass: *steps
      stamp: &stamps x . x .
      keys: &typing . . x . . . x o | . . x . . o x . | . . x . . . x o | . . . . x . . . o o x o x . . .
      tick: &ticking x o x o x o x o

  # The small print, read out by a bassoon, round the circle of fifths.
  print:
    chords: Dm Gm C F Bb Edim A7 Dm
    parts:
      bassoon:
        - D4 . A3 D4 F4 E4 D4 C4 | Bb3 . G3 . D4 - . . | C4 . G3 C4 E4 D4 C4 Bb3 | A3 . F3 . C4 - . .
        - Bb3 . F3 Bb3 D4 C4 Bb3 A3 | G3 . E3 G3 Bb3 A3 G3 F3 | E3 . A3 . C#4 . E4 . | D4 - A3 . D3 . . .
      chime: . | . . D6 Bb5 | . | . . C6 A5 | F5 | G5 | E5 | F5 - . .
      clavier: . * . *
      bass: 1 . 1 .
      keys: x . o o x . o . x o o . x . o o | x . o o x . . . . . . . . . . .
      tock: *tock
      valve: . | . . . x

  # Someone asks to leave. The tune sticks, turns minor and presses upwards, and then it remembers its manners.
  regrettably:
    chords: Fm Fm Db Db Gb Gb C7 C7
    parts:
      voice:
        - F5 . C6 . C6 - Bb5 C6 | Bb5 C6 Bb5 C6 Bb5 C6 . . | F5 . Db6 . Db6 - C6 Db6 | C6 Db6 C6 Db6 C6 Db6 . .
        - Gb5 . Db6 . Gb5 . Db6 . | Gb5 Db6 Gb5 Db6 Gb5 Db6 Gb5 Db6 Gb5 Db6 Gb5 Db6 | C6 . . . | . . . . C5 . E5 .
      mains: "* | * | * | * | * | * | * . . . | ."
      bassoon: Ab3 | - - C4 F3 | Ab3 | - - F3 Ab3 | Bb3 | Db4 | E4 . . . | .
      chime: . | . | . | . | . | . | . . G5 - | E5 - . .
      bass: 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1 | 1, 1 1, 1 1, 1 1, 1 | 1, 1 1, 1 1, 1 1, 1 | 1 . . . | .
      stamp: X x X x | X x X x | X x X x | X x X x | X x X x | X x X x X x X x | X | .
      keys: . x . x | . x . x | . x . x | . . x . . . x x | o o x o o o x o | o o o o x o x o x x x x | X | .
      tick: *tick
      valve: x | . | x | . | x | . | . x . . | .

  # As if nothing had happened.
  renewal:
    chords: *signed
    parts:
      voice: *gavotte
      bassoon: *clerk
      chime: A5 - - - | F5 - D5 - | G5 - - - | E5 - G5 - | A5 - - - | Bb5 - D6 - | C6 - - - | A5 - F5 -
      clavier: 1 5 3 5 8 5 3 5 1 5 3 5 8 5 3 5
      mains: "*"
      bass: 1 . 3 . 5 . 3 . | 1 . 5, . 1 . 3 .
      stamp: *stamps
      keys: *typing
      tick: *ticking

  # Please hold.
  holding:
    chords: Bb Bbm F C7
    parts:
      chime: D6 - Bb5 - | Db6 - Bb5 - | C6 - A5 - | G5 - E5 -
      clavier: *alberti
      bassoon: F3 | F3 | A3 | Bb3 - G3 .
      bass: 1 . 1 . | 1 . 1 . | 5, . 5, . | 1 . 3 .
      tick: *tick
      tock: *tock

form: [welcome, terms, conditions, print, regrettably, renewal, holding]
