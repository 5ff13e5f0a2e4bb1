# The Landlord himself, in F minor: his gavotte as a heavy waltz, on a fairground organ with nobody to ride.
title: May I Have This Lease
tempo: 138
beats: 3
room: 3.6
echo: 1
instruments:
  organ: { wave: square, voices: 2, detune: 10, cutoff: 2500, sweep: 1200, thin: 280, attack: 0.015, decay: 0.2, sustain: 0.85, vibrato: 22, release: 0.09, gain: 0.32, echo: 0.08, reverb: 0.3 }
  piccolo: { wave: sine, fm: [2, 0.5], thin: 500, attack: 0.015, sustain: 0.85, vibrato: 28, release: 0.1, gain: 0.15, pan: -0.35, echo: 0.15, reverb: 0.4 }
  chime: { wave: sine, fm: [4, 0.8], thin: 350, attack: 0.002, decay: 0.9, sustain: 0.05, release: 0.6, gain: 0.34, pan: 0.35, echo: 0.2, reverb: 0.45 }
  reeds: { wave: pulse, voices: 2, detune: 12, cutoff: 1300, sweep: 1100, thin: 220, attack: 0.012, decay: 0.15, sustain: 0.6, release: 0.07, gain: 0.2, pan: -0.45, reverb: 0.25 }
  trombone: { wave: saw, voices: 2, detune: 6, octave: 3, cutoff: 900, sweep: 900, resonance: 1.6, thin: 110, attack: 0.03, sustain: 0.85, vibrato: 8, release: 0.1, gain: 0.34, pan: 0.3, reverb: 0.25 }
  mains: { wave: saw, voices: 3, detune: 16, cutoff: 1100, thin: 260, attack: 0.3, sustain: 1, release: 0.5, gain: 0.13, pan: 0.5, reverb: 0.55 }
  tuba: { wave: saw, octave: 2, cutoff: 330, sweep: 650, resonance: 1.5, thin: 34, attack: 0.012, decay: 0.25, sustain: 0.7, release: 0.12, gain: 0.58, reverb: 0.04 }
  stamp: { gain: 0.55, reverb: 0.18, drum: [{ wave: sine, pitch: [115, 42], length: 0.4, drive: 1.5 }, { wave: noise, length: 0.04, band: 700, gain: 1.5 }] }
  snare: { gain: 0.3, pan: 0.15, reverb: 0.25, drum: [{ wave: noise, at: [0, 0.02], length: 0.1, band: 3000, gain: 1.3 }, { wave: triangle, pitch: [280, 200], length: 0.05, gain: 0.5 }] }
  tick: { gain: 0.18, pan: 0.55, reverb: 0.25, drum: [{ wave: sine, pitch: 2093, length: 0.025 }, { wave: noise, length: 0.012, high: 5000, gain: 0.7 }] }
  cymbal: { gain: 0.16, pan: -0.3, reverb: 0.3, drum: [{ wave: noise, length: 1.6, high: 4000, low: [12000, 6000] }] }
  valve: { gain: 0.16, pan: -0.2, reverb: 0.3, drum: [{ wave: noise, attack: 0.03, length: 0.5, decay: 1.5, band: [7000, 4500] }] }

sections:
  # The doorbell, in the minor, while the bellows fill.
  bellows:
    chords: Fm Fm Db C7
    parts:
      chime: Ab5 - F5 | . | Ab5 - F5 | G5 - .
      organ: . | . | . | . . . . C5 E5
      reeds: &pah . . * . * .
      tuba: &oom 1 - . | 5, - . | 1 - . | 1 - 3
      stamp: &stamp X . .
      tick: &tick . x x
      valve: x | . | x | . x .

  # He asks you to dance.
  invitation:
    chords: Fm Db Bbm C Fm Db G7 C7
    parts:
      organ:
        - F5 - C6 - Bb5 C6 | Ab5 - - G5 F5 - | Db5 - Bb5 - Ab5 Bb5 | G5 - - F5 E5 -
        - F5 - C6 - Bb5 C6 | Db6 - - Ab5 F5 - | G5 A5 B5 G5 D6 F5 | F5 - E5 - C5 E5
      trombone: Ab3 | F3 - Ab3 | Bb3 - Db4 | C4 Bb3 G3 | Ab3 - C4 | Db4 - Ab3 | B3 - D4 | C4 - Bb3
      reeds: *pah
      tuba: &steps 1 - . | 1 - . | 1 - . | 1 - 3 | 1 - . | 1 - . | 1, - . | 1 - 3
      stamp: *stamp
      snare: &brushes . o o | . o o | . o o | . . x o x o
      cymbal: x | . | . | . | . | . | . | .

  # The small print, round the circle of fifths. He has all the time in the world.
  clauses:
    chords: Fm Bbm Eb Ab Db Gdim C7 Fm
    parts:
      trombone:
        - F4 - C4 F4 G4 Ab4 | F4 - Db4 - Bb3 - | Eb4 - Bb3 Eb4 F4 G4 | Eb4 - C4 - Ab3 -
        - Db4 - Ab3 Db4 Eb4 F4 | Db4 - Bb3 - G3 - | C4 - E4 - G4 Bb4 | Ab4 - - G4 F4 -
      piccolo: C6 | Db6 C6 Db6 F6 Db6 Bb5 | Bb5 | C6 Bb5 C6 Eb6 C6 Ab5 | Ab5 | Bb5 Ab5 Bb5 Db6 Bb5 G5 | E5 G5 C6 | C6 - .
      chime: . | . | G5 - Eb5 | . | F5 - Db5 | . | . | Ab5 - F5
      reeds: *pah
      tuba: 1 - . | 1 - 5 | 1 - . | 1 - 5 | 1 - . | 1, - . | 1 - 3 | 1 - .
      stamp: *stamp
      snare: *brushes
      valve: . | . . x

  # Alone for a moment, he remembers the main theme.
  vacancy:
    chords: Fm Db Ab Eb Bbm Fm Gb C7
    parts:
      chime: F5 - C6 - Bb5 C6 | Ab5 - - G5 F5 - | Eb5 - C6 - Bb5 C6 | Bb5 - - Ab5 G5 - | F5 - Db6 - C6 Db6 | F6 C6 Ab5 | Gb5 Db6 Gb5 Db6 Gb5 Db6 | C6 . .
      piccolo: F5 C6 - | Ab5 - F5 | Eb5 C6 - | Bb5 - G5 | F5 Db6 - | C6 - Ab5 | Bb5 | G5 - .
      organ: . | . | . | . | . | . | . | . . . . C5 E5
      trombone: . | . | . | . | Db4 | C4 | Bb3 - Db4 | E4 - .
      mains: "*"
      tuba: 1 | 1 | 1 | 1 | 1 | 1 | 1, 1, 1, | 1 1 3
      stamp: x | . | o | . | x | x | x x x | X x x
      snare: . | . | . | . | . | . | o o o o o o | o o o o x o x o x x x x
      tick: *tick

  # Every stop is pulled out.
  insistence:
    chords: Fm Db Bbm C F7 Bbm C7 Fm
    parts:
      organ:
        - F5+F4 - C6+C5 - Bb5+Bb4 C6+C5 | Ab5+Ab4 - - G5+G4 F5+F4 - | Db5+Db4 - Bb5+Bb4 - Ab5+Ab4 Bb5+Bb4 | G5+G4 - - F5+F4 E5+E4 -
        - F5+F4 - C6+C5 - Eb6+Eb5 C6+C5 | Db6+Db5 - Bb5+Bb4 - F5+F4 Ab5+Ab4 | Bb5+Bb4 - G5+G4 - E5+E4 G5+G4 | G5+G4 - F5+F4 - - -
      piccolo: Ab6 - F6 | F6 Db6 F6 Ab6 F6 Db6 | F6 - Db6 | E6 C6 E6 G6 E6 C6 | A6 - F6 | F6 Db6 Bb5 Db6 F6 Db6 | E6 - G6 | F6 - .
      trombone: Ab3 - C4 | Db4 C4 Ab3 | Bb3 - Db4 | C4 Bb3 G3 | A3 - C4 | Db4 C4 Bb3 | G3 - Bb3 | Ab3 - F3
      reeds: *pah
      mains: "*"
      tuba: 1 - 5, | 1 - 5, | 1 - 5 | 1 - 3 | 1 - 5, | 1 - 3 | 1 - 3 | 1 - .
      stamp: X . o
      snare: . x x | . x x | . x x | . . x o x x
      cymbal: X | . | x | .

  # He bows, and begins again.
  bow:
    chords: Bbm Fm Gb C7
    parts:
      chime: Db6 - Bb5 | C6 - Ab5 | Db6 - Bb5 | G5 - E5
      trombone: F3 | Ab3 | Bb3 | Bb3 - G3
      reeds: *pah
      tuba: 1 - . | 5, - . | 1, - . | 1 - 3
      stamp: x . .
      tick: *tick

form: [bellows, invitation, clauses, vacancy, insistence, bow]
