# The ring of ice, in F Lydian: two bells fill each other's gaps over a broken beat.
title: A Million Small Moons
tempo: 136
room: 2.6
instruments:
  celesta: { wave: sine, fm: [2, 1.5], thin: 300, attack: 0.003, decay: 0.5, sustain: 0.42, release: 0.22, gain: 0.37, echo: 0.22, reverb: 0.25 }
  glass: { wave: sine, voices: 2, detune: 3, fm: [3, 0.3], thin: 280, attack: 0.06, sustain: 0.9, vibrato: 8, release: 0.3, gain: 0.23, pan: 0.1, echo: 0.2, reverb: 0.4 }
  left-bell: { wave: sine, octave: 5, fm: [4, 0.8], thin: 400, attack: 0.002, decay: 0.16, sustain: 0.1, release: 0.2, gain: 0.31, pan: -0.7, echo: 0.15, reverb: 0.25 }
  right-bell: { wave: sine, octave: 5, fm: [3.5, 0.6], thin: 400, attack: 0.002, decay: 0.14, sustain: 0.1, release: 0.2, gain: 0.3, pan: 0.7, echo: 0.15, reverb: 0.25 }
  frost: { wave: triangle, voices: 2, detune: 7, cutoff: 2200, thin: 280, attack: 0.35, sustain: 1, release: 0.4, gain: 0.13, pan: -0.2, reverb: 0.5 }
  bass: { wave: sine, octave: 2, fm: [1, 2.2], thin: 35, attack: 0.004, decay: 0.2, sustain: 0.5, release: 0.05, gain: 0.5, reverb: 0 }
  kick: { gain: 0.72, reverb: 0, drum: [{ wave: sine, pitch: [135, 48], length: 0.16 }, { wave: noise, length: 0.008, band: 2600, gain: 0.7 }] }
  rim: { gain: 0.72, pan: 0.05, reverb: 0.2, drum: [{ wave: sine, pitch: [440, 340], length: 0.05, fm: [1.6, 1.2], gain: 0.7 }, { wave: noise, length: 0.1, band: 2600, gain: 1.4 }] }
  shaker: { gain: 0.46, pan: 0.3, reverb: 0.05, drum: [{ wave: noise, attack: 0.008, length: 0.05, high: 8000, low: 14000 }] }
  block: { gain: 0.45, pan: -0.35, reverb: 0.25, drum: [{ wave: sine, pitch: [290, 215], length: 0.12, fm: [2.3, 0.7] }, { wave: noise, length: 0.015, band: 1800 }] }
  shatter: { gain: 0.15, pan: 0.2, reverb: 0.4, drum: [{ wave: noise, length: 1.3, high: 6500, low: 13000, tremolo: [18, 0.5] }, { wave: sine, pitch: 3520, at: [0, 0.11, 0.33], length: 0.2, fm: [1.41, 0.8], gain: 0.3 }] }

sections:
  # The bells alone, and then the beat under them.
  glint:
    chords: Fmaj7 G Fmaj7 G
    parts:
      left-bell: &left 1 . 5 . . 8 . 5 . . 7 . 5 . . 3
      right-bell: &right . 8 . 3' 7 . 3' . 8 5' . 3' . 7 8 .
      frost: "*"
      bass: F2 - - - - - . . . . F2 - - - . . | F2 - - - - - . . . . F2 - . C2 E2 -
      kick: x . . . . x . . | x . . . . x . . | x . . . . . . . . . x . . . . . | x . . x . . x . . . . . . . . .
      rim: . | . | . x . x | . . . . x . . o . o . . . . x x
      shaker: &shake x . o x . o x . x o . x . o x o
      block: . | . | . | . . . . . . . . . . x o x x . .
      shatter: x | . | . | .

  # The tune starts off the beat, and catches the light on B natural.
  drift:
    chords: Fmaj7 G Em7 Am7 Fmaj7 G Dm7 G
    parts:
      celesta:
        - . E5 G5 A5 - B5 A5 E5 | G5 - - D5 - - B4 - - - - - . . . . | . D5 E5 G5 - A5 G5 D5 | E5 - - C5 - - A4 - - - - - . . . .
        - . E5 G5 A5 - B5 C6 E6 | D6 - - B5 - - G5 - - - A5 - B5 - . . | C6 - - A5 - - F5 - - - E5 - D5 - C5 - | D5 - - - . . . .
      left-bell: *left
      right-bell: . | . . . . . . . . 8 5' . 3' . 7 8 .
      frost: "*"
      bass: &skip 1 - - . . . 1 . . . 5, - 1 - . . | 1 - . 8 . . 5 - . . 1 - . 1 5, -
      kick: &broken x . . . . . x . . . x . . . . . | x . . x . . . . . . x . . o . .
      rim: &breaks
        - . . . . x . . o . o . . x . . . | . . . . x . . o . . . . . . x . | . . . . x . . o . o . . x . . . | . . . . x . . o . o . . x . o x
        - . . . . x . . o . o . . x . . . | . . . . x . . o . . . . . . x . | . . . . x . . o . o . . x . . . | . . . . x . o x . . . . . . x x
      shaker: *shake
      block: &fill . | . | . | . . . . . . . . . . o x . . . . | . | . | . | . . . . . . . . x o x o x x . .
      shatter: &crash x | . | . | . | . | . | . | .

  # The tune comes home, with rubbed glass under it.
  refraction:
    chords: Fmaj7 G Em7 Am7 Dm7 Em7 G Fmaj7
    parts:
      celesta:
        - . E5 G5 A5 - B5 A5 E5 | G5 - - D5 - - B4 - - - - - . . . . | . D5 E5 G5 - A5 B5 D6 | C6 - - A5 - - E5 - - - - - . . . .
        - . F5 A5 C6 - D6 C6 A5 | B5 - - G5 - - E5 - - - G5 - B5 - . . | D6 - - B5 - - G5 - - - A5 - B5 - G5 - | A5 - - - - - . .
      glass: A4 | B4 - - - - D4 G4 A4 | G4 | A4 - - - - E4 A4 G4 | F4 - A4 - | G4 - B4 - | D5 - B4 - | C5 - - - B4 A4 G4 E4
      left-bell: *left
      right-bell: *right
      bass: *skip
      kick: *broken
      rim: *breaks
      shaker: *shake
      block: *fill
      shatter: *crash

  # The ice breaks: a figure is struck, and the bells scatter its pieces.
  splinter:
    chords: Am7 Am7 Fmaj7 Fmaj7 Dm7 Dm7 Esus4 E
    parts:
      celesta:
        - A5 . A5 E5 . . G5 . A5 - . . . . . . | . | A5 . A5 E5 . . B5 . C6 - . . . . . . | .
        - D6 . D6 A5 . . C6 . D6 - . . F6 - D6 . | . | E6 - - B5 - - A5 - - - B5 - E5 - . . | G#5 - B5 - . . . .
      left-bell: . . . . . . . . . . 5' . 8 . 5 . | 3' . 7 . 3 . 8 . 5 . 1 . 7 . 3 .
      right-bell: . . . . . . . . . . . 3' . 7 . 3 | . 8 . 5 . 1 . 7 . 3 . 8 . 5 . 8
      bass: 1 . 1 8 . . 7 . 8 - . . 1 . . 5 | 1 - . . . 1 . . 5 - . 3 . . 1 .
      kick: x . x . . . x . x . . . . . . . | x . . . . x . . x . . x . . . .
      rim: . . . x . . . . X . . o . . x . | . . x . . o . x . o . . x . o o
      shaker: x o x o x o x o x o x o x o x o
      block: . | . . . . . . . . . . o . . x . . | . | . . . . . . . . . . x x . x . .
      shatter: . . x . | .

  # Breakdown: the split moonlet. The glass has the main theme, with its fourth raised.
  moonlet:
    chords: Fmaj7 Dm7 Cmaj7 G Dm7 Fmaj7 Dm7 G
    parts:
      glass:
        - F4+F5 - - C5+C6 - - B4+B5 C5+C6 | A4+A5 - - G4+G5 F4+F5 - . . | E4+E5 - - C5+C6 - - B4+B5 C5+C6 | B4+B5 - - A4+A5 G4+G5 - . .
        - F5 - - D6 - - C6 D6 | F6 - - C6 - - A5 - | A5 - - F5 - - G5 A5 | G5 - - - - - . .
      left-bell: 1 . . . . . 5 . . . . . 7 . . .
      right-bell: . . . 8 . . . . . 3' . . . . . 5
      frost: "*"
      bass: 1 | 1 - - 5 | 1 | 1 - - 5, | 1 - - 1 - - . . | 1 - - 1 - - 5, - | 1 - - 1 - - . . | 1 - - 1 - - 5, -
      kick: x | . | o | . | x . . . . o . . | x . . . . o . . | x . . . . x . . | x . . x . x . .
      rim: . | . | . | . | . . . o | . . . o | . o . o | . . o . . . x o
      shaker: . o . o . o . o
      shatter: *crash

  # Build: the bells climb the scale.
  gather:
    chords: Dm7 Em7 Fmaj7 G
    parts:
      celesta: D5 F5 A5 D6 - . A5 . | E5 G5 B5 E6 - . B5 . | F5 A5 C6 F6 - . C6 . | G5 - B5 - D6 - B5 D6 G6 - - - . . . .
      left-bell: 1 . 5 . 8 . 5 . 1 . 5 . 8 . 5 .
      right-bell: . 3 . 7 . 3' . 7 . 3 . 7 . 3' . 7
      frost: "*"
      bass: 1 . 1 1 . 1 1 . | 1 . 1 1 . 1 1 . | 1 1 1 1 1 1 1 1 | 1 1 1 1 8 - . .
      kick: x . . x . . x . | x . . x . . x . | x x x x | x x x .
      rim: . o . x | . o x o . o x o | o . o o x . o o x . o o x o x o | x o x o x x x x X . . . . . . .
      shaker: *shake
      block: . | . | . | . . . . . . . . . . x o x x X X

  # The main theme, in the tune's own skipping rhythm, which then finishes it.
  prism:
    chords: Fmaj7 Dm7 Cmaj7 G Dm7 Em7 G Fmaj7
    parts:
      celesta:
        - . F5 A5 C6 - B5 C6 E6 | A5 - - G5 - - F5 - - - - - . . . . | . E5 G5 C6 - B5 C6 E6 | B5 - - A5 - - G5 - - - - - . . . .
        - . F5 A5 D6 - C6 D6 F6 | E6 - - B5 - - G5 - - - B5 - E6 - . . | D6 - - B5 - - G5 - - - A5 - B5 - D6 - | C6 - - - A5 - . .
      glass: F4 - - C5 - - B4 C5 | A4 - - G4 F4 - . . | E4 - - C5 - - B4 C5 | B4 - - A4 G4 - . . | F4 - - D5 - - C5 D5 | E5 - - B4 - - G4 - | B4 - - G4 - - A4 B4 | A4 - - - F4 - . .
      left-bell: *left
      right-bell: *right
      frost: "*"
      bass: 1 - . 1 . . 8 . . 1 5 - 1 - 5, . | 1 - . 8 . . 5 - . 1 1 - . 8 5 3
      kick: x . . x . . x . . . x . . . . o | x . . x . . . . . o x . . x . .
      rim: *breaks
      shaker: x o x o x o x o x o x o x o x o
      block: *fill
      shatter: X | . | . | .

  # The pieces drift apart.
  scatter:
    chords: Dm7 Cmaj7 Am7 G
    parts:
      celesta: C6 - - A5 - - F5 - - - - - . . . . | B5 - - G5 - - E5 - - - - - . . . . | G5 - - E5 - - C5 - - - - - . . . . | B4 - D5 - . . . .
      left-bell: *left
      right-bell: *right
      frost: "*"
      bass: *skip
      kick: *broken
      rim: . x . x | . . x . . . . x | . x . x | . . . . x . . o . o . . . . . .
      shaker: *shake
      block: . | . | . | . . . . . . . . . . x . o x . o

form: [glint, drift, refraction, splinter, moonlet, gather, prism, scatter]
