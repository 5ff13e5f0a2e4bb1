# The dark, in B minor: a muffled piano feels for the main theme a few notes at a time, and something follows it.
title: What the Lamp Leaves Out
tempo: 50
room: 7
echo: 1.5
instruments:
  piano: { wave: sine, fm: [1, 1.7], cutoff: 900, sweep: 1700, thin: 130, attack: 0.006, decay: 2.2, sustain: 0.14, release: 1.1, gain: 0.46, pan: -0.1, echo: 0.2, reverb: 0.3 }
  shade: { wave: sine, voices: 2, detune: 13, thin: 400, attack: 0.8, sustain: 1, vibrato: 32, release: 1, gain: 0.09, pan: 0.6, echo: 0.4, reverb: 0.8 }
  glimmer: { wave: sine, fm: [5, 0.5], cutoff: 8000, thin: 700, attack: 0.002, decay: 0.6, sustain: 0.02, release: 0.8, gain: 0.17, pan: -0.6, echo: 0.55, reverb: 0.6 }
  viol: { wave: saw, voices: 2, detune: 6, cutoff: 520, thin: 130, attack: 1.4, sustain: 1, vibrato: 6, release: 1.5, gain: 0.14, pan: 0.35, reverb: 0.45 }
  drone: { wave: triangle, octave: 2, cutoff: 300, thin: 32, attack: 0.7, decay: 4, sustain: 0.7, release: 0.9, gain: 0.2, reverb: 0.05 }
  heart: { gain: 0.3, reverb: 0.1, drum: [{ wave: sine, pitch: [82, 42], attack: 0.008, length: 0.3 }, { wave: sine, pitch: [74, 40], at: 0.3, attack: 0.008, length: 0.35, gain: 0.6 }] }
  claws: { gain: 0.4, pan: 0.7, echo: 0.25, reverb: 0.5, drum: [{ wave: noise, at: [0, 0.07, 0.12, 0.21], length: 0.014, band: 2800, resonance: 4, gain: 3 }] }
  breath: { gain: 0.4, pan: -0.5, reverb: 0.7, drum: [{ wave: noise, attack: 2.6, length: 4.4, decay: 1, band: [1900, 620], resonance: 3, low: 3500 }] }

sections:
  # The leap, and then a leap that falls a semitone short.
  unlit:
    chords: Bm Bdim
    parts:
      piano: B3 - - F#4 - - - - | B3 - - F4 - - - -
      drone: B1 | B1
      heart: x | x
      breath: . | x

  # The tune goes forward a phrase at a time, and stops to listen after each.
  groping:
    chords: Bm Gmaj7 Em F#
    parts:
      piano: B3 - - F#4 - - E4 F#4 | D4 - - - - - . . | B3 - - G4 - - F#4 E4 | C#4 - - - A#3 - . .
      viol: D3 | B3 | G3 | F#3
      drone: 1 | 1, | 1 | 1,
      heart: x | .
      claws: . | . . . . . . x . | . | .
      glimmer: . | . | . | . . . . . . . F#6

  # Whatever it plays comes back from behind, a little wrong.
  followed:
    chords: Bm Gm Cmaj7 F#7
    parts:
      piano: B3 - F#4 E4 F#4 - . . | D4 - Bb4 A4 G4 - . . | E4 - B4 - G4 - E4 C4 | C#4 - - - - - . .
      shade: . . . . B5 - F5 - | . . . . D6 - Bb5 - | . | . . G5 - F#5 - E5 -
      viol: D3+F#3 | D3+G3 | E3+G3 | E3+A#3
      drone: 1 | Bb1 | 1 | 1,
      heart: x . | x . | x x | x x x x
      claws: . | . . . . . . . o | . . . x . . . . | . . . . . o . x
      breath: . | . | . | x

  # The lantern: four bars of D major, in which the tune is whole.
  lantern:
    chords: D A Gmaj7 Em
    parts:
      piano: D4+F#3 - - A4 - - G4 A4 | E4+A3 - - C#5 - - B4 A4 | B4+G3 - - D5 - - B4 F#4 | G4+B3 - - F#4 E4 - . .
      glimmer: . . F#6 . . A6 . . | . . E6 . . A5 . . | . . D6 . . G6 . . | . . . . . B5 G5 E5
      viol: A3+D4 | C#4+E4 | B3+D4 | G3+B3
      drone: 1 | 3 | 1, | 1

  # It gutters, and the tune ends lower than it began.
  guttering:
    chords: Bm Gm F#7 Bm
    parts:
      piano: B3 - - F#4 - - E4 F#4 | D4 - - - Bb3 - G3 - | A#3 - - E4 - - D4 C#4 | B3+B2 - - - - - . .
      shade: . | . . . . G5 - - - | F#5 - - - . . . . | .
      viol: D3 | D3 | C#3 | D3
      drone: 1 | 1, | 1, | 1
      glimmer: . . . . . D6 . . | . | . | .
      heart: x | . | x | .

  # Only the follower is left.
  behind:
    chords: Cmaj7 F#
    parts:
      shade: E5 - - B5 - - G5 - | F#5 - - - - - . .
      viol: E3+B3 | F#3+A#3
      drone: 1 | 1,
      heart: o | o
      claws: . . . . . x . . | . . o . . . . .

form: [unlit, groping, followed, lantern, guttering, behind]
