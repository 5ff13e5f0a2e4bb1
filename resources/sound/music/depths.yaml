# Water and ice, in G minor and a slow 6/8: the main theme upside down, like its own reflection.
title: The Water Table
tempo: 44
beats: 2
room: 6
echo: 0.667
instruments:
  clarinet: { wave: square, cutoff: 1150, sweep: 450, thin: 180, attack: 0.11, decay: 0.9, sustain: 0.8, vibrato: 7, release: 0.35, gain: 0.25, pan: -0.08, echo: 0.14, reverb: 0.3 }
  ice: { wave: sine, fm: [7, 0.45], cutoff: 9000, thin: 500, attack: 0.002, decay: 1.3, sustain: 0.04, release: 1.3, gain: 0.34, pan: 0.35, echo: 0.35, reverb: 0.45 }
  ripple: { wave: sine, fm: [1, 1.5], octave: 3, thin: 160, attack: 0.008, decay: 0.7, sustain: 0.1, release: 0.45, gain: 0.2, pan: -0.5, echo: 0.3, reverb: 0.25 }
  current: { wave: saw, voices: 3, detune: 13, cutoff: 620, resonance: 1.4, thin: 240, attack: 1.2, sustain: 1, vibrato: 8, release: 1.3, gain: 0.1, pan: 0.45, reverb: 0.5 }
  frost: { wave: triangle, voices: 2, detune: 6, octave: 5, cutoff: 4000, thin: 500, attack: 1.1, sustain: 1, release: 1.2, gain: 0.06, pan: -0.4, reverb: 0.7 }
  bass: { wave: sine, fm: [1, 0.7], octave: 2, thin: 32, attack: 0.06, decay: 2, sustain: 0.6, release: 0.35, gain: 0.25, reverb: 0.02 }
  pump: { gain: 0.32, reverb: 0.2, drum: [{ wave: sine, pitch: [78, 49], attack: 0.015, length: 0.55 }, { wave: noise, attack: 0.05, length: 0.4, low: [500, 150], gain: 1.5 }] }
  drip: { gain: 0.24, pan: 0.6, echo: 0.6, reverb: 0.6, drum: [{ wave: sine, pitch: [784, 1568], length: 0.06 }] }
  bubble: { gain: 0.2, pan: -0.6, echo: 0.3, reverb: 0.4, drum: [{ wave: sine, pitch: [294, 587], length: 0.09, decay: 2 }] }
  crack: { gain: 0.14, pan: -0.3, echo: 0.4, reverb: 0.8, drum: [{ wave: sine, pitch: [3100, 390], length: 0.35, decay: 4 }, { wave: noise, at: [0, 0.04], length: 0.02, high: 4000 }] }
  wash: { gain: 0.2, pan: 0.2, reverb: 0.6, drum: [{ wave: noise, attack: 2.4, length: 4, decay: 1, band: [700, 4500], resonance: 1.2, tremolo: [6.6, 0.4] }] }

sections:
  # Drips, and the rocking of water in the dark.
  sinking:
    chords: Gm9 Ebmaj7 Gm9 Dsus4
    parts:
      ice: D6 - - G5 - - | . | D6 - - G5 A5 G5 | A5 - - - . .
      ripple: &rocking 1 5 8 3' 8 5
      current: Bb3+D4+G4 | Bb3+Eb4+G4 | Bb3+D4+F4 | A3+D4+G4
      bass: 1, | 1 | 1, | 1
      drip: . | . . x . . o | . | . . . . x .

  # Where the theme leaps up, this drops a fifth and floats back.
  reflection:
    chords: Gm Ebmaj7 Bb F Cm7 Gm Ebmaj7 D
    parts:
      clarinet:
        - D5 - - G4 A4 G4 | Bb4 - C5 D5 - . | F5 - - Bb4 C5 Bb4 | A4 - Bb4 C5 - .
        - Eb5 - - G4 A4 G4 | D4 - - G4 - Bb4 | Bb4 - - D5 C5 Bb4 | A4 - - F#4 - .
      ripple: *rocking
      bass: 1, | 1 | 1 - - - - 5 | 1 | 1 | 3, | 1 | 1 - - - - 5,
      pump: x | .
      drip: . | . . . . . x | . | . . . . o x

  # Again, with a bell above it the right way up. It sinks through A flat to the bottom.
  deeper:
    chords: &bottom Gm Ebmaj7 Bb F Cm7 Ab D7 Gm
    parts:
      clarinet: &sunk
        - D5 - - G4 A4 G4 | Bb4 - C5 D5 - . | F5 - - Bb4 C5 Bb4 | A4 - Bb4 C5 - .
        - Eb5 - - G4 Bb4 G4 | C5 - - Eb5 - C5 | A4 - - C5 A4 F#4 | G4 - - - - .
      ice: . | G5 - - D6 C6 D6 | . | F5 - - C6 Bb5 C6 | . | . | . | . . D6 Bb5 A5 G5
      ripple: *rocking
      current: &undertow G3+Bb3+D4 | G3+Bb3+Eb4 | Bb3+D4+F4 | A3+C4+F4 | G3+Bb3+Eb4 | Ab3+C4+Eb4 | A3+C4+F#4 | G3+Bb3+D4
      bass: &bed 1, - - - - 5, | 1 | 1 - - - - 5 | 1 | 1 - - - - Bb1 | 1 | 1 5, | 1,
      pump: x . . . . o | x
      bubble: . . o . x . | . . . . o o
      wash: . | . | . | . | . | . | . | x

  # The water stops moving. The bells have a tune of their own, in E flat Lydian.
  frozen:
    chords: Ebmaj7 F Ebmaj7 F Dbmaj7 Abmaj7 Cm7 Dsus4
    parts:
      ice:
        - G5 Bb5 D6 Bb5 - G5 | A5 - - F5 - . | G5 Bb5 D6 F6 - D6 | C6 - - - - .
        - F5 Ab5 C6 F6 - Eb6 | C6 - - G5 - . | Eb5 G5 Bb5 D6 - C6 | A5 - - G5 - A5
      frost: G5+Bb5 | F5+C6 | G5+Bb5 | F5+A5 | F5+Ab5 | Eb5+G5 | Eb5+G5 | D5+G5
      current: G3+D4 | A3+C4 | G3+D4 | A3+C4 | Ab3+F4 | C4+Eb4 | Bb3+Eb4 | A3+D4
      clarinet: . | . | . | . | . | . | G3 Eb4 | D4 - - - - .
      bass: Eb2 | - | Eb2 | - | 1 | 1 | 1 | 1
      crack: . | . . . . x . | . | . . . x . o | . | . . . . x . | . | .
      wash: . | . | . | . | . | . | . | x

  # The thaw: the ripples double, and everything moves at once.
  thaw:
    chords: *bottom
    parts:
      clarinet: *sunk
      ice: G5 - - D6 - - | Bb5 - A5 G5 - . | F5 - - D6 - - | C6 - Bb5 A5 - . | G5 - - Eb6 - - | Eb6 - - C6 - Ab5 | F#5 - - A5 - C6 | Bb5 - - G5 - .
      ripple: 1 5 8 5 3' 8 5' 3' 8 5 8 5 | 1 5 8 5 3' 8 5' 3' 8 5 3 5
      current: *undertow
      bass: *bed
      pump: X . . x . o | x . . x . . | x . . x . o | x . . x o o | x . . x . o | x . . x . . | x . . o . . | o
      bubble: . o . . x . | . . o . o x
      drip: . | . . . . . x

form: [sinking, reflection, deeper, frozen, thaw]
