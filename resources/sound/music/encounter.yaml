# A fight with something too large to shoot, in C minor: horns and war drums, and a plan that comes together.
title: Notice to Quit
tempo: 160
room: 2.4
instruments:
  horns: { wave: saw, voices: 3, detune: 7, cutoff: 1350, sweep: 1900, resonance: 1.1, thin: 190, attack: 0.025, decay: 0.3, sustain: 0.8, vibrato: 10, release: 0.12, gain: 0.5, pan: -0.05, echo: 0.08, reverb: 0.28 }
  flute: { wave: sine, fm: [1, 1.1], thin: 350, attack: 0.02, decay: 0.4, sustain: 0.75, vibrato: 15, release: 0.15, gain: 0.22, pan: 0.25, echo: 0.25, reverb: 0.3 }
  beast: { wave: sine, fm: [1, 4.5], octave: 3, cutoff: 1100, sweep: 1300, thin: 110, attack: 0.03, decay: 0.4, sustain: 0.75, release: 0.12, gain: 0.26, pan: 0.2, reverb: 0.25 }
  strings: { wave: saw, voices: 2, detune: 9, cutoff: 1700, sweep: 2200, thin: 330, attack: 0.005, decay: 0.1, sustain: 0.25, release: 0.05, gain: 0.28, pan: -0.55, reverb: 0.2 }
  choir: { wave: triangle, voices: 3, detune: 11, cutoff: 2200, thin: 300, attack: 0.25, sustain: 1, release: 0.4, gain: 0.15, pan: 0.5, reverb: 0.55 }
  bass: { wave: saw, octave: 2, cutoff: 300, sweep: 900, resonance: 1.4, thin: 38, attack: 0.004, decay: 0.14, sustain: 0.65, release: 0.04, gain: 0.4, reverb: 0 }
  drum: { gain: 0.52, reverb: 0.12, drum: [{ wave: sine, pitch: [128, 49], length: 0.26, drive: 1.2 }, { wave: noise, length: 0.03, band: 900, gain: 1.4 }] }
  tom: { gain: 0.34, pan: -0.3, reverb: 0.3, drum: [{ wave: sine, pitch: [196, 131], length: 0.2 }, { wave: noise, length: 0.04, band: 1100, gain: 1.5 }] }
  snare: { gain: 0.46, pan: 0.12, reverb: 0.3, drum: [{ wave: triangle, pitch: [240, 180], length: 0.08, gain: 0.6 }, { wave: noise, length: 0.17, high: 900, low: [8000, 3500] }] }
  sticks: { gain: 0.3, pan: 0.5, drum: [{ wave: noise, length: 0.035, band: 5200, resonance: 1.6, gain: 1.8 }] }
  crash: { gain: 0.17, pan: -0.25, reverb: 0.3, drum: [{ wave: noise, length: 2, high: 4000, low: [12000, 6000] }] }
  swell: { gain: 0.2, pan: 0.3, reverb: 0.4, drum: [{ wave: noise, attack: 1.4, length: 1.5, decay: 0.2, band: [800, 7000], resonance: 1.5 }] }

sections:
  # It wakes: two heavy steps and a lurch.
  roused:
    chords: Cm Cm Db Cm Cm Cm Db G
    parts:
      beast: C3 - . C3 - . Eb3 D3 | C3 - - - . . . . | Db3 - . Db3 - . Ab3 F3 | G3 - - - . . . . | C3 - . C3 - . Eb3 F3 | G3 - - - F#3 - G3 - | Ab3 - . F3 - . Db3 - | D3 - - - B2 - . .
      strings: &bowing 8 5 5 8 5 5 3' 8
      bass: &lurch 1 - . 1 - . 1 1
      drum: &stomp X . . x . . x .
      tom: &rolls . | . . . . . x o x | . | . . . . . . . . x . o o x . x x
      sticks: &sticks x o o x o o x o
      crash: &crash x | . | . | . | . | . | . | .
      swell: &swell . | . | . | . | . | . | . | x

  # The horns' tune runs up to the theme's leap, and ducks away from it.
  dodging:
    chords: Cm Ab Fm G Cm Eb Db G
    parts:
      horns:
        - C4 D4 Eb4 G4 - - F4 G4 | C5 - - Ab4 - - Eb4 - | F4 G4 Ab4 C5 - - Bb4 Ab4 | G4 - - D4 - - . .
        - C4 D4 Eb4 G4 - - F4 G4 | Eb5 - - Bb4 - - G4 Bb4 | Db5 - - Ab4 - - F4 Ab4 | G4 - - - - - . .
      strings: *bowing
      bass: &run 1 1 8 1 1 8 1 5 | 1 1 8 1 1 8 5 3
      drum: *stomp
      snare: . . x . | . . x . | . . x . | . . . . x . o o
      tom: *rolls
      sticks: *sticks
      crash: *crash

  # Again, higher at the end, and this time it lands.
  standing:
    chords: &stand Cm Ab Fm G Ab Fm G7 Cm
    parts:
      horns: &tune
        - C4 D4 Eb4 G4 - - F4 G4 | C5 - - Ab4 - - Eb4 - | F4 G4 Ab4 C5 - - Bb4 Ab4 | G4 - - D4 - - . .
        - Ab4 Bb4 C5 Eb5 - - D5 Eb5 | F5 - - C5 - - Ab4 C5 | D5 - - B4 - - G4 F4 | Eb4 - D4 C4 - - . .
      flute: &descant G5 - - - | Ab5 - C6 - | Ab5 - F5 - | . . . . G5 A5 B5 D6 | C6 - - - | Ab5 - F5 - | G5 - B5 - | C6 - - .
      choir: "*"
      strings: *bowing
      bass: *run
      drum: &charge X . . x . . x o
      snare: &driving . x . x | . x . x | . x . x | . . x . . o x x
      tom: *rolls
      sticks: *sticks
      crash: &crashes x | . | . | .

  # It charges, and the horns scatter from under its feet.
  trampled:
    chords: Fm Gb Fm Gb Abm Gb Db G
    parts:
      beast: F3 - . F3 - . Ab3 G3 | Gb3 - - - . . . . | F3 - . F3 - . Ab3 C4 | Db4 - - - . . . . | Ab3 - . Ab3 - . B3 Ab3 | Bb3 - - - . . . . | Db4 - . Ab3 - . F3 - | G3 - . G3 - . G3 -
      horns: . | . . Db5 Bb4 Gb4 - . . | . | . . Gb5 Db5 Bb4 - . . | . | . . Gb4 Bb4 Db5 - . . | F5 - . Db5 - . Ab4 - | B4 - . D5 - . B4 -
      strings: 8 8 5 5 8 8 5 5 8 8 5 5 3' 3' 8 8
      bass: *lurch
      drum: X . . X . . x x
      snare: . | . . x . . . x x
      tom: . x o . x o . . | . o . x x o . .
      crash: x | .

  # Breakdown: behind a rock, with the caves' flute, looking about for something heavy.
  cover:
    chords: Cm Ab Eb Bb Fm Cm Ab G
    parts:
      flute:
        - C5 - - G5 - - F5 G5 | Eb5 - - D5 C5 - . . | Bb4 - - G5 - - F5 G5 | F5 - - Eb5 D5 - . .
        - C5 - - Ab5 - - G5 Ab5 | C6 - - G5 - - Eb5 - | Eb5 - - C5 - - D5 Eb5 | D5 - - - B4 - . .
      choir: "*"
      bass: 1 - - 1 - - . .
      drum: x . . o . . . . | .
      sticks: o . . o . . o .
      tom: . | . | . | . . . . . . o o

  # Build: the run climbs a step at a time, and the trap is set.
  luring:
    chords: Fm Gm Ab Bb Cm Db Ddim G7
    parts:
      horns:
        - F4 G4 Ab4 C5 - - . . | G4 A4 Bb4 D5 - - . . | Ab4 Bb4 C5 Eb5 - - . . | Bb4 C5 D5 F5 - - . .
        - G4 - C5 - Eb5 - G5 - | F5 - - Db5 - - Ab4 - | F5 - - D5 - - Ab4 - | G4 B4 D5 F5 - - . .
      beast: . . . . . . 1 1 | . . . . . . 1 1 | . . . . . . 1 1 | . . . . . . 1 1 | 1 | 1 | 1 | 1 - - .
      strings: 1 5 8 5 1 5 8 5 1 5 8 5 1 5 8 5
      bass: 1 1 1 1 1 1 1 1
      drum: x . x . | x . x . | x . x . | x . x . | x x x x | x x x x | x x x x | x x x .
      snare: . | . . . o | . o . o | . o . o | o o o o | o o o o o o o o | x o x o x o x o | x o x o x o x x x x x x X . . .
      sticks: *sticks
      swell: *swell

  # The tune in E flat major, for as long as the plan seems to be working.
  sprung:
    chords: Eb Bb Cm Ab Eb Bb Ab G
    parts:
      horns:
        - Eb4 F4 G4 Bb4 - - Ab4 Bb4 | D5 - - Bb4 - - F4 - | G4 Bb4 C5 Eb5 - - D5 Eb5 | C5 - - Ab4 - - . .
        - Eb4 F4 G4 Bb4 - - Eb5 G5 | F5 - - D5 - - Bb4 D5 | Eb5 - - C5 - - Ab4 C5 | B4 - - - D5 - . .
      flute: G5 - Bb5 - | F5 - D6 - | Eb6 - C6 - | . . . . Eb5 Ab5 Bb5 C6 | Bb5 - - - | D6 - Bb5 - | C6 - Eb6 - | D6 - B5 -
      choir: "*"
      strings: 1 5 8 3' 8 5 8 5 1 5 8 3' 8 5 8 5
      bass: *run
      drum: *charge
      snare: *driving
      tom: *rolls
      sticks: x o x o x o x o x o x o x o x o
      crash: X | . | . | .

  # It gets up again.
  again:
    chords: *stand
    parts:
      horns: *tune
      flute: *descant
      beast: 1 - . 1 - . 5 3
      choir: "*"
      strings: *bowing
      bass: *run
      drum: *charge
      snare: *driving
      tom: *rolls
      sticks: *sticks
      crash: *crashes

form: [roused, dodging, standing, trampled, cover, luring, sprung, again]
