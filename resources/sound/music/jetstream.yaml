# The tops of the storm, in C Mixolydian and 12/8: a beat is three notes, and a bar is twelve.
title: Running Before It
tempo: 156
room: 2.2
echo: 0.6667
instruments:
  whistle: { wave: sine, fm: [1, 1.3], thin: 300, attack: 0.015, decay: 0.15, sustain: 0.8, vibrato: 20, release: 0.09, gain: 0.37, echo: 0.22, reverb: 0.25 }
  fiddle: { wave: pulse, voices: 2, detune: 5, cutoff: 2700, sweep: 900, thin: 380, attack: 0.012, decay: 0.1, sustain: 0.7, vibrato: 14, release: 0.05, gain: 0.23, pan: 0.2, echo: 0.1, reverb: 0.2 }
  strings: { wave: saw, voices: 3, detune: 10, cutoff: 2300, thin: 260, attack: 0.12, sustain: 1, vibrato: 9, release: 0.25, gain: 0.17, pan: 0.45, reverb: 0.45 }
  strum: { wave: saw, cutoff: 900, sweep: 3000, thin: 260, attack: 0.002, decay: 0.13, sustain: 0.2, release: 0.06, gain: 0.4, pan: -0.5, reverb: 0.15 }
  harp: { wave: triangle, cutoff: 1500, sweep: 2500, thin: 260, attack: 0.002, decay: 0.2, sustain: 0.1, release: 0.2, gain: 0.27, pan: -0.3, echo: 0.3, reverb: 0.3 }
  bass: { wave: pulse, octave: 2, cutoff: 340, sweep: 800, thin: 40, attack: 0.003, decay: 0.14, sustain: 0.65, release: 0.03, gain: 0.29, reverb: 0 }
  kick: { gain: 0.66, reverb: 0, drum: [{ wave: sine, pitch: [140, 50], length: 0.17, drive: 0.5 }, { wave: noise, length: 0.015, band: 1200, gain: 0.8 }] }
  snare: { gain: 0.55, reverb: 0.25, drum: [{ wave: triangle, pitch: [290, 200], length: 0.07, gain: 0.7 }, { wave: noise, length: 0.16, band: 2200, gain: 1.4 }] }
  jingles: { gain: 0.3, pan: 0.4, drum: [{ wave: noise, length: 0.09, band: 8500, resonance: 2.5, tremolo: [70, 0.4], gain: 1.6 }] }
  frame-drum: { gain: 0.4, pan: -0.25, reverb: 0.2, drum: [{ wave: sine, pitch: [185, 112], length: 0.16 }, { wave: noise, length: 0.03, band: 800, gain: 1.5 }] }
  cymbal: { gain: 0.13, pan: -0.25, reverb: 0.25, drum: [{ wave: noise, length: 1.6, high: 5500, low: [13000, 8000] }] }
  gust: { gain: 0.65, pan: 0.3, echo: 0.3, reverb: 0.4, drum: [{ wave: noise, attack: 1.8, length: 3.1, decay: 0.7, band: [600, 4200], resonance: 4 }] }

sections:
  # The wind takes hold.
  updraught:
    chords: C Bb C Bb
    parts:
      strum: &strum "* - * * . * * - * * . *"
      harp: . | . | 1 3 5 8 5 3 5 8 3' 5' 3' 8 | 3 5 8 3' 8 5 8 3' 5' 8' 5' 3'
      bass: &canter 1 - 1 1 - 1 1 - 1 5 - 8 | 1 - 1 1 - 1 8 - 5 3 - 5
      kick: &run x . . . . x x . . . . . | x . . . . x x . . . . x
      snare: . | . | . x . x | . . . x . . x o o x x x
      jingles: &jingles x o o x o o x o o x o o
      frame-drum: x . o x . o x o o x . o
      cymbal: x | . | . | .
      gust: . | . | x | .

  # The whistle's tune: a run up, and a long glide.
  tailwind:
    chords: C Bb F C Am Bb Gm Gsus4
    parts:
      whistle:
        - G4 C5 D5 E5 - G5 C6 - - - - - | D6 - C6 Bb5 - - F5 - - - - . | A5 - Bb5 C6 - A5 F5 - G5 A5 - F5 | G5 - - .
        - A4 C5 D5 E5 - A5 C6 - - - - - | D6 - C6 Bb5 - D6 F6 - - - - . | D6 - C6 Bb5 - A5 G5 - A5 Bb5 - C6 | D6 - - .
      strum: *strum
      bass: *canter
      kick: *run
      snare: &backbeat
        - . x . x | . . . x . . . . o x . . | . x . x | . . . x . . . . o x o x
        - . x . x | . . . x . . . . o x . . | . x . x | . . . x o x . . . . . x
      jingles: *jingles
      frame-drum: &fill . | . | . | . . . . . . x x . . . . | . | . | . | . . . . . . X x x X x .
      cymbal: &crash x | . | . | . | . | . | . | .

  # The fiddle chases it, and it lands.
  slipstream:
    chords: C Bb F C Am Bb Gm C
    parts:
      whistle:
        - G4 C5 D5 E5 - G5 C6 - - - - - | D6 - C6 Bb5 - - F5 - - - - . | A5 - Bb5 C6 - A5 F5 - G5 A5 - F5 | G5 - - .
        - A4 C5 D5 E5 - A5 C6 - - E6 - - | F6 - E6 D6 - - Bb5 - - - - . | G5 A5 Bb5 D6 - Bb5 G5 - F5 D5 - Bb4 | C5 - - .
      fiddle:
        - . . . . . . G4 C5 D5 E5 - G5 | F5 - - - - - D5 - C5 Bb4 - . | C5 - A4 - | . . . E5 D5 C5 G4 C5 D5 E5 D5 C5
        - . . . . . . A4 C5 D5 E5 - A5 | Bb5 - - F5 - - D5 - C5 Bb4 - . | Bb4 - G4 . | . . . G4 A4 Bb4 C5 D5 E5 G5 - .
      strum: *strum
      bass: *canter
      kick: *run
      snare: *backbeat
      jingles: *jingles
      frame-drum: *fill
      cymbal: *crash

  # A squall: the fiddle reels, and the band leans across the beat in threes.
  squall:
    chords: Gm F Gm Dm Eb F Gm Bb
    parts:
      fiddle:
        - G5 D5 Bb4 G4 Bb4 D5 G5 A5 Bb5 A5 G5 D5 | F5 - C5 - A4 - F5 - C5 - . . | G5 D5 Bb4 G4 Bb4 D5 G5 A5 Bb5 D6 Bb5 G5 | A5 - F5 - D5 - A5 - F5 - . .
        - G5 Eb5 Bb4 G4 Bb4 Eb5 G5 A5 Bb5 G5 F5 Eb5 | A5 F5 C5 A4 C5 F5 A5 Bb5 C6 A5 G5 F5 | Bb5 - G5 - D5 - Bb5 - C6 - D6 - | F5 Bb5 D6 .
      strum: "* . . * . * * . . * . * | * . * . * . * . * . * ."
      bass: 1 - 1 5, - 1 1 - 1 5, - 1 | 1 - 1 - 8 - 1 - 5 - 1 -
      kick: x x x x | x . x x . x
      snare: . x . x | . x . . x . | . x . x | . x . . x x | . x . x | . x . . x . | . x . x | x . o x . o x o o x x x
      jingles: x o o x o o x o o x o o | x o x o x o x o x o x o
      frame-drum: x . o . . o x o o . . o | .
      cymbal: &crashes x | . | . | .
      gust: . | . | . | . | . | . | x | .

  # It soars: long notes, over chords that keep lifting.
  thermal:
    chords: F G Em Am Ab Bb Csus4 C
    parts:
      whistle: A5 - - - - - - - G5 A5 - C6 | B5 - D6 - | G5 - - - - - - - E5 G5 - B5 | C6 - A5 . | C6 - - - - - - - Bb5 C6 - Eb6 | D6 - F6 - | G6 - F6 - | E6 - - .
      strings: C4+F4+A4 | D4+G4+B4 | E4+G4+B4 | E4+A4+C5 | Eb4+Ab4+C5 | F4+Bb4+D5 | F4+G4+C5 | E4+G4+C5
      harp: &waves 1 3 5 8 5 3 5 8 3' 8 5 3
      bass: *canter
      kick: x x x x
      snare: *backbeat
      jingles: *jingles
      frame-drum: *fill
      cymbal: *crashes

  # Breakdown: the eye. The main theme floats, at half speed, with nothing under it.
  eye:
    chords: C C Am Am Bb Bb Gm Gm
    parts:
      whistle: C5 - - G5 | - - - - - - F5 - - G5 - - | E5 - - D5 | C5 - - . | Bb4 - - F5 | - - - - - - E5 - - F5 - - | D5 - - Bb4 | G4 - - .
      strings: C4+G4 | C4+E4 | A3+E4 | C4+E4 | Bb3+F4 | D4+F4 | D4+G4 | Bb3+D4
      harp: 1 5 8 3' . . 5 8 . 3' . . | 1 5 8 5' . . 3' 8 . 5 . .
      bass: 1 | - - - 5 | 1 | - - - 5 | 1 | - - - 5 | 1 - 1 - | 1 1 5, 1
      jingles: . o . o
      frame-drum: . | . | . | . | o . . . . o o . . . . . | o . . . . o o . . . . o | x . o o . o x . o o . o | x . o x . o x o o x o o
      cymbal: *crash
      gust: . | . | x | . | . | . | . | .

  # Build: the far wall of the storm.
  spiral:
    chords: Dm Eb F G
    parts:
      fiddle: D4 F4 A4 D5 A4 F4 A4 D5 F5 A5 - . | Eb4 G4 Bb4 Eb5 Bb4 G4 Bb4 Eb5 G5 Bb5 - . | F4 A4 C5 F5 C5 A4 C5 F5 A5 C6 - . | G4 B4 D5 G5 B5 D6 B5 - - . . .
      strings: "*"
      strum: *strum
      bass: 1 1 1 1 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 8 - - . . .
      kick: x x x x | x x x x | x x x x | x x x .
      snare: . o . o | o . o o . o o . o o . o | x o o x o o x o o x o o | x o x x x x X . . . . .
      frame-drum: . | . | . | . . . . . . . . . X x X
      gust: . | . | x | .

  # Above the weather: the main theme with a lilt, and the whistle's run to end it.
  aloft:
    chords: C Am Bb F Dm C Bb C
    parts:
      whistle:
        - C5 - - - - G5 - - - F5 - G5 | E5 - - - - D5 C5 - - . . . | Bb4 - - - - F5 - - - G5 - Bb5 | A5 - - - - G5 F5 - - . . .
        - D5 - - - - A5 - - - G5 - A5 | C6 - - - - G5 - - - C6 D6 E6 | F6 - - D6 - C6 Bb5 - C6 D6 - Bb5 | C6 - - .
      fiddle: . | . . . . . . E5 A5 B5 C6 A5 E5 | . | . . . . . . C5 F5 A5 C6 A5 F5 | F5 - D5 - | E5 - G5 - | Bb5 - F5 - | E5 - - .
      strings: E4+G4 | E4+A4 | D4+F4 | F4+A4 | F4+A4 | G4+C5 | F4+Bb4 | E4+G4
      strum: *strum
      harp: *waves
      bass: *canter
      kick: x . . x . x x . . x . x
      snare: *backbeat
      jingles: *jingles
      frame-drum: *fill
      cymbal: X | . | . | .

  # A dive, in cross rhythm, to catch the next updraught.
  dive:
    chords: Ab Eb F Bb
    parts:
      whistle: Eb6 C6 Ab5 Eb5 - . | Bb5 G5 Eb5 Bb4 - . | C6 A5 F5 C5 - . | D5 - F5 Bb5 - - - - - . . .
      strings: "*"
      strum: "* * * * . *"
      bass: 1 1 1 1 - 5
      kick: x . x x . .
      snare: . x . . x . | . x . . x . | . x . . x x | x . o x o x . . . . . .
      jingles: x o x o x o x o x o x o
      frame-drum: . | . | . | . . . . . . X x x X x x
      cymbal: x | o

form: [updraught, tailwind, slipstream, squall, thermal, eye, spiral, aloft, dive]
