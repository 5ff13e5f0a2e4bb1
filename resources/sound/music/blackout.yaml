# The Landlord with the lights out, in F minor: his waltz runs away with him, and keeps losing power.
title: Disconnection
tempo: 228
beats: 3
room: 1.5
echo: 1
instruments:
  organ: { wave: square, voices: 2, detune: 19, cutoff: 2600, sweep: 2200, thin: 280, attack: 0.006, decay: 0.12, sustain: 0.75, vibrato: 35, release: 0.05, gain: 0.34, echo: 0.06, reverb: 0.22 }
  piccolo: { wave: sine, fm: [2, 0.7], thin: 500, attack: 0.008, sustain: 0.8, vibrato: 45, release: 0.06, gain: 0.15, pan: -0.4, reverb: 0.3 }
  chime: { wave: sine, voices: 2, detune: 22, fm: [4, 0.8], thin: 350, attack: 0.002, decay: 0.7, sustain: 0.05, release: 0.5, gain: 0.12, pan: 0.4, echo: 0.3, reverb: 0.5 }
  reeds: { wave: pulse, voices: 2, detune: 18, cutoff: 1400, sweep: 1900, thin: 220, attack: 0.005, decay: 0.1, sustain: 0.5, release: 0.04, gain: 0.22, pan: -0.45, reverb: 0.18 }
  trombone: { wave: saw, voices: 2, detune: 10, octave: 3, cutoff: 1000, sweep: 1400, resonance: 1.8, thin: 110, attack: 0.015, sustain: 0.8, release: 0.06, gain: 0.36, pan: 0.3, reverb: 0.2 }
  tuba: { wave: saw, octave: 2, cutoff: 380, sweep: 1000, resonance: 1.6, thin: 45, attack: 0.005, decay: 0.15, sustain: 0.65, release: 0.05, gain: 0.48, reverb: 0.02 }
  heart: { gain: 0.42, reverb: 0.05, drum: [{ wave: sine, pitch: [96, 44], attack: 0.006, length: 0.22, drive: 1.5 }, { wave: sine, pitch: [84, 42], at: 0.263, attack: 0.006, length: 0.26, drive: 1.5, gain: 0.65 }] }
  snare: { gain: 0.34, pan: 0.15, reverb: 0.2, drum: [{ wave: noise, length: 0.09, band: 3200, gain: 1.8 }, { wave: triangle, pitch: [280, 200], length: 0.05, gain: 0.5 }] }
  tick: { gain: 0.07, pan: 0.55, reverb: 0.4, drum: [{ wave: sine, pitch: 2093, length: 0.025 }, { wave: noise, length: 0.012, high: 5000, gain: 0.7 }] }
  cymbal: { gain: 0.18, pan: -0.3, reverb: 0.2, drum: [{ wave: noise, length: 1, high: 4000, low: [12000, 6000] }] }
  spark: { gain: 0.2, pan: -0.2, reverb: 0.3, drum: [{ wave: saw, pitch: [700, 45], length: 0.5, decay: 2, low: [4000, 300], tremolo: [50, 0.7] }, { wave: noise, at: [0, 0.05, 0.13], length: 0.02, high: 3000 }] }

sections:
  # Only your pulse, and the doorbell somewhere near.
  dark:
    chords: Fm Fm Fm C7
    parts:
      heart: x
      chime: . | Ab5 - F5 | . | .
      organ: . | . | . | . . . . C5 E5
      snare: . | . | . | . . o o x x

  # The waltz, much too fast. It is cut off before its last bar.
  whirl:
    chords: Fm Db Bbm C Fm Db G7 C7
    parts:
      organ:
        - F5 . C6 - Bb5 C6 | Ab5 - - G5 F5 . | Db5 . Bb5 - Ab5 Bb5 | G5 - - F5 E5 .
        - F5 . C6 - Bb5 C6 | Db6 - - Ab5 F5 . | G5 A5 B5 G5 D6 F5 | E5 . . . . .
      trombone: Ab3 - C4 | Db4 C4 Ab3 | Bb3 - Db4 | C4 Bb3 G3 | Ab3 - C4 | Db4 - Ab3 | B3 D4 B3 | C4 . .
      reeds: &cut . . * . * . | . . * . * . | . . * . * . | . . * . * . | . . * . * . | . . * . * . | . . * . * . | * . . . . .
      tuba: 1 . 5, | 1 . 5 | 1 . 5 | 1 . 3 | 1 . 5, | 1 . 5 | 1, 3, 5, | 1 . .
      heart: X
      snare: &rattle . x x | . x x | . x x | . . x o x o | . x x | . x x | x o x o x x | X . .
      cymbal: &cymbal X | . | . | . | x | . | . | .
      spark: &fuse . | . | . | . | . | . | . | x

  hole:
    chords: Fm Fm
    parts:
      heart: o
      tick: . | . x x

  # The small print, gabbled.
  gabble:
    chords: Fm Bbm Eb Ab Db Gdim C7 C7
    parts:
      trombone:
        - F4 . C4 F4 G4 Ab4 | F4 Db4 Bb3 | Eb4 . Bb3 Eb4 F4 G4 | Eb4 C4 Ab3
        - Db4 . Ab3 Db4 Eb4 F4 | Db4 Bb3 G3 | C4 E4 G4 E4 G4 Bb4 | C5 . .
      organ: C6 . . | Db6 C6 Db6 F6 Db6 Bb5 | Bb5 . . | C6 Bb5 C6 Eb6 C6 Ab5 | Ab5 . . | Bb5 Ab5 Bb5 Db6 Bb5 G5 | E5 G5 Bb5 G5 Bb5 C6 | E6 . . . . .
      reeds: *cut
      tuba: 1 . 5, | 1 . 5 | 1 . 5, | 1 . 5 | 1 . 5, | 1, . 3, | 1 3 5 | 1 . .
      heart: X
      snare: *rattle
      cymbal: *cymbal
      spark: *fuse

  # In the dark, a music box has the main theme.
  listening:
    chords: Fm Fm Db Db Ab C7
    parts:
      chime: F5 - C6 | - Bb5 C6 | Ab5 - G5 | F5 - . | . | .
      heart: o | o | o | o | o | x
      tick: . | . | . | . | x . . | x x x

  # The tune sticks, cuts out, and comes back a semitone higher.
  stuck:
    chords: Fm Fm Fm Fm F#m F#m F#m F#m Gm Gm Db C7
    parts:
      organ:
        - F5 . C6 - Bb5 C6 | Bb5 C6 Bb5 C6 Bb5 C6 | F6 . . . . . | .
        - F#5 . C#6 - B5 C#6 | B5 C#6 B5 C#6 B5 C#6 | F#6 . . . . . | .
        - G5 . D6 - C6 D6 | C6 D6 C6 D6 C6 D6 | Db6 Ab5 F5 Db6 Ab5 F5 | C6 Bb5 G5 E5 C5 E5
      trombone: 1 3 5 | 8 5 3 | 1 . . | . | 1 3 5 | 8 5 3 | 1 . . | . | 1 3 5 | 8 5 3 | 8 5 3 | 8 7 5
      reeds: . * * | . * * | * . . | . | . * * | . * * | * . . | . | . * * | . * * | * * * | * * *
      tuba: 1 1, 1 | 1, 1 1, | 1 . . | . | 1 1, 1 | 1, 1 1, | 1 . . | . | 1 1, 1 | 1, 1 1, | 1 1 1 | 1 1 3
      heart: X | X | X | o | X | X | X | o | X | X | X | X
      snare: X x x | x o x o x x | X . . | . | X x x | x o x o x x | X . . | . | X x x | x o x o x o | x o x o x o | x x x x X X
      cymbal: X | . | . | .
      spark: . | . | x | . | . | . | x | . | . | . | . | .

  # He has forgotten his manners.
  frenzy:
    chords: Fm Db Bbm C F7 Bbm C7 Fm Db Bbm Gb C7
    parts:
      organ:
        - F5 . C6 - Bb5 C6 | Ab5 - - G5 F5 . | Db5 . Bb5 - Ab5 Bb5 | G5 - - F5 E5 .
        - F5 . C6 . Eb6 C6 | Db6 . Bb5 . F5 Ab5 | Bb5 . G5 . E5 G5 | G5 - F5 - Ab5 C6
        - Db6 C6 Db6 Ab5 F5 Ab5 | Db6 C6 Db6 Bb5 F5 Bb5 | Gb5 Db6 Gb5 Db6 Gb5 Db6 | C6 . . . . .
      piccolo:
        - Ab6 G6 F6 C6 F6 Ab6 | F6 Db6 F6 Ab6 F6 Db6 | F6 Db6 Bb5 Db6 F6 Db6 | E6 C6 E6 G6 E6 C6
        - A6 - F6 | F6 - Db6 | E6 - G6 | F6 | Ab6 - F6 | Bb6 - F6 | Bb6 | G6 . .
      trombone: F3 C4 - | Ab3 - F3 | Db3 Bb3 - | G3 - E3 | A3 C4 Eb4 | Db4 C4 Bb3 | G3 Bb3 E4 | F4 C4 Ab3 | F4 - Db4 | F4 - Db4 | Gb4 Db4 Bb3 | E4 . .
      reeds: . * * | . * * | . * * | . * * | . * * | . * * | . * * | . * * | . * * | . * * | * * * | * . .
      tuba: 1 5, 1 | 1 5 1 | 1 5 8 | 1 5, 3 | 1 5, 1 | 1 5 3 | 1 5, 3 | 1 5, 1 | 1 5 1 | 1 5 8 | 1, 1 1, | 1 . .
      heart: X
      snare: . . x o x o | . . x o x o | . . x o x o | x o x o x x | . . x o x o | . . x o x o | . . x o x o | x o x o x x | x o x o x o | x o x o x o | x x x x x x | X . .
      cymbal: X | . | x | .
      spark: . | . | . | . | . | . | . | . | . | . | . | x

form: [dark, whirl, hole, gabble, listening, stuck, frenzy, hole]
