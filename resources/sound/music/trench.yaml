# The canyon, in G minor: a quick march for bugles, fife and side drum, which lifts the main theme up a tone.
title: One Way Through
tempo: 188
room: 1.3
echo: 1
instruments:
  bugle: { wave: saw, voices: 3, detune: 5, cutoff: 2300, sweep: 2200, resonance: 1.3, thin: 260, attack: 0.012, decay: 0.11, sustain: 0.7, vibrato: 9, release: 0.05, gain: 0.44, echo: 0.12, reverb: 0.22 }
  fife: { wave: sine, fm: [2, 0.6], thin: 500, attack: 0.01, decay: 0.08, sustain: 0.8, vibrato: 12, release: 0.04, gain: 0.16, pan: 0.3, echo: 0.15, reverb: 0.25 }
  horns: { wave: saw, voices: 2, detune: 8, cutoff: 1100, sweep: 1100, thin: 240, attack: 0.015, decay: 0.12, sustain: 0.6, release: 0.06, gain: 0.32, pan: 0.45, reverb: 0.25 }
  cellos: { wave: pulse, voices: 2, detune: 9, octave: 3, cutoff: 1200, sweep: 1600, thin: 220, attack: 0.004, decay: 0.07, sustain: 0.3, release: 0.03, gain: 0.24, pan: -0.5, reverb: 0.15 }
  tuba: { wave: sine, octave: 2, fm: [1, 1.4], thin: 40, attack: 0.006, decay: 0.12, sustain: 0.65, release: 0.03, gain: 0.4, reverb: 0 }
  kick: { gain: 0.56, reverb: 0.03, drum: [{ wave: sine, pitch: [145, 50], length: 0.15, drive: 1.2 }, { wave: noise, length: 0.014, band: 1500 }] }
  side-drum: { gain: 0.58, pan: -0.1, reverb: 0.2, drum: [{ wave: triangle, pitch: [340, 260], length: 0.04, gain: 0.7 }, { wave: noise, length: 0.11, high: 1600, low: 9000 }] }
  tenor-drum: { gain: 0.36, pan: 0.35, reverb: 0.25, drum: [{ wave: sine, pitch: [200, 130], length: 0.15, drive: 0.8 }, { wave: noise, length: 0.025, band: 900, gain: 1.4 }] }
  ride: { gain: 0.2, pan: 0.4, drum: [{ wave: noise, length: 0.16, high: 7000, low: 13000 }] }
  cannon: { gain: 0.42, reverb: 0.4, drum: [{ wave: sine, pitch: [100, 36], length: 0.5, drive: 1.5, gain: 0.6 }, { wave: noise, length: 0.7, low: [2200, 200], gain: 1.8 }] }
  cymbal: { gain: 0.17, pan: -0.3, reverb: 0.2, drum: [{ wave: noise, length: 1.1, high: 3800, low: [13000, 7000] }] }

sections:
  # The drums fall in, and a bugle calls.
  muster:
    chords: Gm Gm Gm Gm Gm Gm Eb D
    parts:
      bugle: . | . | . | . . . . . . D4 D4 | G4 - G4 G4 D5 - - - | Bb4 - G4 Bb4 D5 - . . | Eb5 - Eb5 Eb5 G5 - Eb5 - | D5 - - .
      cellos: &saw 1 1 8 1 5 1 8 1 | 1 1 8 1 5 8 3' 8
      tuba: &tread 1 . 5, . 1 . 5, . | 1 . 5, . 1 1 5, 3,
      kick: &march x . x . | x . x x
      side-drum: &cadence
        - X . o o x . o . X . o o x . o . | X . o o x . o o x . x . X . . . | X . o o x . o . X . o o x . o . | o o o o x . o o o o x . X . X .
        - X . o o x . o . X . o o x . o . | X . o o x . o o x . x . X . . . | X . o o x . o . X . o o x . o . | x o o o x o o o X . . . . . . .
      tenor-drum: &fill . | . | . | . | . | . | . | . . . . . . . . . . x x X . x x
      cannon: x | . | . | .
      cymbal: &crash x | . | . | . | . | . | . | .

  # The march: a tune that hammers one note before it dares to move.
  advance:
    chords: Gm Gm F Dm Eb Bb Cm D
    parts:
      bugle:
        - D5 - D5 D5 D5 - G5 - | D5 - - C5 Bb4 - G4 . | C5 - C5 C5 C5 - F5 - | D5 - A4 .
        - Bb4 - Bb4 Bb4 Eb5 - G5 - | F5 - - Eb5 D5 - Bb4 . | C5 - D5 Eb5 G5 - Eb5 C5 | D5 - - .
      horns: &afterbeats ". * . *"
      cellos: *saw
      tuba: *tread
      kick: *march
      side-drum: *cadence
      tenor-drum: *fill
      cymbal: *crash

  # The fife joins, and the drums break into a run.
  double:
    chords: Gm Gm F Dm Eb Cm D7 Gm
    parts:
      bugle:
        - D5 - D5 D5 D5 - G5 - | D5 - - C5 Bb4 - G4 . | C5 - C5 C5 C5 - F5 - | D5 - A4 .
        - Eb5 - Eb5 Eb5 G5 - Bb5 - | G5 - - F5 Eb5 - C5 . | D5 - F#5 G5 A5 - F#5 D5 | G5 - - .
      fife:
        - Bb5 - - - Bb5 C6 D6 - | G6 - D6 - G6 D6 Bb5 G5 | A5 - - - A5 Bb5 C6 - | F6 - D6 - F6 D6 A5 F5
        - G5 - - - Bb5 C6 Eb6 - | Eb6 - C6 - G6 Eb6 C6 G5 | A5 - - - C6 D6 F#6 - | G6 - D6 Bb5 G5 - . .
      horns: *afterbeats
      cellos: *saw
      tuba: &charge 1 1 5, 1 1 1 5, 1 | 1 1 5, 1 8 5 3 1
      kick: &running x . . . x x . . | x . . x x x . .
      side-drum: &backbeat
        - . . . . X . . . . . o o X . . . | . . . . X . . . . . o o X . o o | . . . . X . . . . . o o X . . . | . . o o X . o o x o o o X . X .
        - . . . . X . . . . . o o X . . . | . . . . X . . . . . o o X . o o | . . . . X . . . . . o o X . . . | x o o o x o o o X . . . . . . .
      tenor-drum: *fill
      ride: &ride x o x o x o x o
      cymbal: *crash

  # The guns on the dam fire in triplets, and the fife darts between them.
  battery:
    chords: Cm Cm Ab Ab Fm Db D D7
    parts:
      bugle:
        - C5 C5 C5 C5 - . G4 G4 G4 C5 - . | . | C5 C5 C5 C5 - . Ab4 Ab4 Ab4 Eb5 - . | .
        - F5 F5 F5 F5 - . C5 C5 C5 F5 - . | F5 F5 F5 F5 - . Db5 Db5 Db5 Ab5 - . | A5 - F#5 - | D5 D5 D5 F#5 F#5 F#5 A5 - - . . .
      fife: . | G6 Eb6 C6 G5 C6 D6 Eb6 . | . | Ab6 Eb6 C6 Ab5 C6 Db6 Eb6 . | . | . | . | .
      horns: "* * * * - . * * * * - . | . | * * * * - . * * * * - . | . | * * * * - . * * * * - . | * * * * - . * * * * - . | * | * * * ."
      cellos: . | 1 1 8 1 5 1 8 1 | . | 1 1 8 1 5 1 8 1 | . | . | 1 1 8 1 5 1 8 1 | 1 5 8 .
      tuba: 1 1 5, 1 | 1 1 1 1 1 1 5, 1 | 1 1 5 1 | 1 1 1 1 1 1 5 1 | 1 1 5, 1 | 1 1 5 1 | 1 1 1 1 1 1 1 1 | 1 3 5 .
      kick: x x x x
      side-drum:
        - x o o X . . x o o X . . | . x . x | x o o X . . x o o X . . | . . x . . . x x
        - x o o X . . x o o X . . | x o o X . . x o o X . . | x o o o x o o o x o o o x o o o | x o o x o o X . . . . .
      tenor-drum: . | . | . | . | . | . | . | . . . . . . . . . X x x
      ride: . | x x x x
      cannon: . | x
      cymbal: x | .

  # The main theme as a challenge, with its first note struck three times.
  colours:
    chords: Gm Eb Bb F Cm Gm Eb D
    parts:
      bugle:
        - G4 G4 G4 D5 - - C5 D5 | Bb4 - - A4 G4 - . . | F4 F4 F4 D5 - - C5 D5 | C5 - - Bb4 A4 - . .
        - G4 G4 G4 Eb5 - - D5 Eb5 | G5 - - D5 - - Bb4 - | Bb4 - - G4 - - A4 Bb4 | A4 - D5 - F#5 - . .
      fife:
        - G5 G5 G5 D6 - - C6 D6 | Bb5 - - A5 G5 - . . | F5 F5 F5 D6 - - C6 D6 | C6 - - Bb5 A5 - . .
        - G5 G5 G5 Eb6 - - D6 Eb6 | G6 - - D6 - - Bb5 - | Bb5 - - G5 - - A5 Bb5 | A5 - D6 - F#6 - . .
      horns: &answers "* - - . | . . . . * * * ."
      cellos: *saw
      tuba: *charge
      kick: *running
      side-drum: *backbeat
      tenor-drum: *fill
      ride: *ride
      cymbal: &crashes X | . | . | .

  # Breakdown: pinned down. The fife whistles the march over the drums, until the bugle finds a way out.
  pinned:
    chords: Gm Gm F Dm Eb F Esus4 E
    parts:
      fife: D6 - D6 D6 D6 - G6 - | D6 - - C6 Bb5 - G5 . | C6 - C6 C6 C6 - F6 - | D6 - A5 . | . | . | . | .
      bugle: . | . | . | . | Eb4 Eb4 Eb4 Bb4 - - . . | F4 F4 F4 C5 - - . . | E4 E4 E4 B4 - - A4 B4 | E5 - E5 E5 G#5 - . .
      horns: . | . | . | . | * | * | * | * * * .
      cellos: 1 . . . 5 . . . | 1 . . . 5 . 8 . | 1 . . . 5 . . . | 1 . . . 5 . 8 . | 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1 | 1 8 1 8 1 8 1 8 | 1 8 1 8 1 8 . .
      tuba: 1 . . . | 1 . . 5, | 1 . . . | 1 . . 5 | 1 1 1 1 | 1 1 1 1 | 1 1 1 1 1 1 1 1 | 1 1 1 1 1 - . .
      kick: x | x . . o | x | x . . o | x . x . | x x x x | x x x x | x x x .
      side-drum: *cadence
      tenor-drum: . . o . | . . . . o . o o | . . o . | . . . . x . x x | . x . x | . x . x | x x x x | . . . . . . . . . . x x X x X x
      cannon: *crash

  # The theme a tone higher, at half speed and full voice, while everything under it runs.
  unbowed:
    chords: Am Am F F C C G G Dm Dm Am C F E7 Am Am
    parts:
      bugle:
        - A4 - - - A4 A4 E5 - | - - D5 E5 | C5 - - B4 | A4 - - . | G4 - - - G4 G4 E5 - | - - D5 E5 | D5 - - C5 | B4 - - .
        - A4 - - - A4 A4 F5 - | - - E5 F5 | A5 - - - - - A5 A5 | C6 - G5 E5 | A5 - - - F5 - G5 A5 | B5 - G#5 E5 | A5 | - - . .
      fife:
        - A5 - - - A5 A5 E6 - | - - D6 E6 | C6 - - B5 | A5 - C6 F6 A6 F6 C6 A5 | G5 - - - G5 G5 E6 - | - - D6 E6 | D6 - - C6 | B5 - D6 G6 B6 G6 D6 B5
        - A5 - - - A5 A5 F6 - | - - E6 F6 | E6 - C6 - | E6 - - G6 | F6 - C6 - | D6 - B5 G#5 | A5 - C6 E6 A6 E6 C6 E6 | A6 - . .
      horns: "* - * * * - . . | * - . * * - * ."
      cellos: *saw
      tuba: *charge
      kick: x . x . x . x x
      side-drum: *backbeat
      tenor-drum: *fill
      ride: *ride
      cannon: *crash
      cymbal: X | . | x | .

  # The march hammers its way back down to G.
  breach:
    chords: F C Dm Bb Eb Cm Dsus4 D
    parts:
      bugle:
        - A5 - A5 A5 A5 - F5 - | G5 - E5 . | F5 - F5 F5 F5 - D5 - | F5 - Bb4 .
        - G5 G5 G5 G5 - . Eb5 Eb5 Eb5 Bb5 - . | G5 G5 G5 G5 - . Eb5 Eb5 Eb5 C6 - . | A5 - G5 - | F#5 - D5 .
      horns: *afterbeats
      cellos: 1 1 8 1 5 1 8 1 | 1 1 8 1 5 8 3' 8 | 1 1 8 1 5 1 8 1 | 1 1 8 1 5 8 3' 8 | 1 8 5 8 | 1 8 5 8 | 1 1 8 1 5 1 8 1 | 1 1 8 1 5 8 3' 8
      tuba: 1 1 5, 1 | 1 5 3 1 | 1 1 5, 1 | 1 5 3 1 | 1 1 5, 1 | 1 1 5 1 | 1 1 1 1 1 1 1 1 | 1 C2 Bb1 A1
      kick: x x x x
      side-drum:
        - X . o o x . o . X . o o x . o . | X . o o x . o o x . x . X . . . | X . o o x . o . X . o o x . o . | o o o o x . o o o o x . X . X .
        - x o o X . . x o o X . . | x o o X . . x o o X . . | x o o o x o o o x o o o x o o o | x o x o x x x x X . . . . . . .
      tenor-drum: *fill
      ride: x x x x
      cymbal: x | . | . | . | x | x | x | .

form: [muster, advance, double, battery, colours, pinned, unbowed, breach]
