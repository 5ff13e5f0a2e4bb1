# The caves: the main theme, slow and far off, with room for the cave's own sounds.
title: Where They Went Quiet
tempo: 70
room: 5
instruments:
  lead: { wave: sine, fm: [1, 0.9], thin: 250, attack: 0.09, decay: 0.9, sustain: 0.75, vibrato: 13, release: 0.45, gain: 0.37, echo: 0.22, reverb: 0.36 }
  cello: { wave: saw, voices: 2, detune: 4, cutoff: 850, sweep: 350, thin: 140, attack: 0.2, decay: 1, sustain: 0.85, vibrato: 11, release: 0.45, gain: 0.32, pan: -0.15, reverb: 0.35 }
  glass: { wave: sine, fm: [4, 0.7], thin: 400, decay: 1.2, sustain: 0.03, release: 1.2, gain: 0.32, pan: 0.5, echo: 0.5, reverb: 0.6 }
  harp: { wave: triangle, cutoff: 900, sweep: 1800, thin: 220, decay: 0.6, sustain: 0.06, release: 0.5, gain: 0.24, pan: -0.5, echo: 0.35, reverb: 0.35 }
  pad: { wave: saw, voices: 3, detune: 9, cutoff: 800, thin: 260, attack: 1.3, sustain: 1, release: 1.6, gain: 0.2, pan: 0.35, reverb: 0.6 }
  choir: { wave: triangle, voices: 3, detune: 8, cutoff: 1500, thin: 280, attack: 1.1, sustain: 1, release: 1.4, gain: 0.12, pan: -0.45, reverb: 0.7 }
  bass: { wave: triangle, octave: 2, cutoff: 420, thin: 35, attack: 0.05, decay: 1.8, sustain: 0.55, release: 0.3, gain: 0.37, reverb: 0.03 }
  heart: { gain: 0.39, reverb: 0.15, drum: [{ wave: sine, pitch: [95, 44], attack: 0.006, length: 0.4 }] }
  tom: { gain: 0.32, pan: -0.3, reverb: 0.6, drum: [{ wave: sine, pitch: [165, 108], length: 0.45 }, { wave: noise, length: 0.05, band: 600 }] }
  pebble: { gain: 0.28, pan: 0.4, echo: 0.4, reverb: 0.6, drum: [{ wave: sine, pitch: [900, 860], length: 0.045, fm: [1.6, 0.8] }, { wave: noise, length: 0.015, band: 1600 }] }
  shaker: { gain: 0.43, pan: 0.55, reverb: 0.3, drum: [{ wave: noise, attack: 0.02, length: 0.11, high: 6000, low: 10000 }] }
  breath: { gain: 0.18, pan: -0.2, reverb: 0.8, drum: [{ wave: noise, attack: 3.2, length: 4.2, decay: 0.8, band: [1200, 7000], resonance: 1.5 }] }

sections:
  # The mouth of the cave: the theme's first leap, like water dripping.
  threshold:
    chords: Dm9 Bbmaj7 Gm9 Asus4
    parts:
      glass: D5 - - A5 - - . . | . . . . F5 - D5 - | D5 - - Bb5 - - A5 - | . . E5 - - - . .
      pad: A3+F4+C5 | Bb3+F4+D5 | Bb3+D4+F4 | A3+D4+E4
      harp: . . 1 . 5 . 9 . | . . 1 . 5 . . . | . . 1, . 5, . 3 . | . . 1 . 5 . 8 .
      bass: 1 | 1 | 1, | 1 - - 5
      heart: x o . . . . . . | .

  # The theme, alone on a flute.
  theme:
    chords: Dm Bbmaj7 F C Gm7 Dm Bbmaj7 A
    parts:
      lead:
        - D5 - - A5 - - G5 A5 | F5 - - E5 D5 - . . | C5 - - A5 - - G5 A5 | G5 - - F5 E5 - . .
        - D5 - - Bb5 - - A5 Bb5 | D6 - - A5 - - F5 - | F5 - - D5 - - E5 F5 | E5 - - - C#5 - . .
      pad: A3+D4+F4 | Bb3+F4+A4 | C4+F4+A4 | C4+E4+G4 | Bb3+F4+G4 | A3+F4+A4 | Bb3+F4+A4 | A3+E4+A4
      harp: 1 5 8 . . . . . | 1 5 8 . . . 5 3
      bass: 1 - - - - - - C2 | 1 - - 5 | 1 - - 5, | 1 - - 3 | 1 - - 5, | 3 - 1 - | 1 - - 5 | 1 - - 3
      heart: x o . . . . . . | .
      pebble: . | . . . x | . | . . . . . . o x
      tom: . | . | . | . | . | . | . | . . . . . . o o

  # Breakdown: the deep. A cello feels its way through a foreign chord.
  deep:
    chords: Dm Ebmaj7 Dm Ebmaj7
    parts:
      cello: D4 - - A3 - - D4 F4 | G4 - - - - - . . | F4 - - D4 - - C4 A3 | Bb3 - - - - - . .
      glass: . | . . . . . D6 Bb5 G5 | . | . . . . G5 Bb5 D6 .
      choir: A4+D5 | Bb4+D5
      bass: 1 | 1 - - 5,
      tom: x | . | o | . . . . . . o o
      breath: . | . | . | x

  # A lit cavern: the title's hopeful tune, as the harp starts to flow.
  glow:
    chords: Bbmaj7 C Am7 Dm
    parts:
      lead: . . F5 G5 Bb5 - A5 F5 | G5 - - - - - E5 - | . . E5 G5 A5 - G5 E5 | F5 - - - D5 - . .
      pad: Bb3+D4+F4 | C4+E4+G4 | C4+E4+A4 | D4+F4+A4
      harp: 1 5 8 5 3' 8 5 8
      bass: 1 - - 5 | 1 - - 5, | 1 - - 5 | 1 - 5 3
      heart: x . . o . . . .
      pebble: . . x . | . . . . x . . o
      shaker: . o . o

  # Build: the tune climbs, and the cello and drums rise under it.
  ascent:
    chords: Gm7 C F A7
    parts:
      lead: . . D5 F5 G5 - A5 Bb5 | C6 - - - G5 - A5 Bb5 | A5 - - - - - G5 F5 | E5 - - - G5 A5 C#6 .
      cello: Bb3 - D4 - | E4 - G4 - | F4 - C4 - | C#4 - E4 G4
      pad: "*"
      harp: 1 3 5 8 5 3 1 3 5 8 5 3
      bass: 1 - - 1 - - 5, - | 1 - - 1 - - 3 - | 1 - - 1 - - 5, - | 1 - 1 - 5 - 7 -
      heart: x . . o x . . .
      pebble: . x . x
      shaker: o o x o o o x o
      tom: . | . . . o | . . . . . o o . | . . . . . . . . o . o o x o x x
      breath: . | . | . | x

  # The summit of the theme, and its way home.
  found:
    chords: Gm Bb A7 Dm
    parts:
      lead: D6 - - Bb5 - - A5 Bb5 | D6 - - Bb5 - - F5 G5 | A5 - - G5 - - E5 C#5 | D5 - - - - - . .
      cello: G4 - D4 - | F4 - D4 - | C#4 - - E4 - - G4 - | F4 - - - A4 G4 F4 E4
      pad: "*"
      choir: Bb4+D5 | Bb4+D5 | A4+E5 | A4+D5
      harp: 1 5 8 3' 8 5 3 5
      glass: . | . | . | . . . . D6 A5 F5 .
      bass: 1 - - 1 - - 5, - | 1 - - 1 - - 5 - | 1 - - 1 - - 3 - | 1 - - - - - - C2
      heart: X . . o x . . . | x . . o x . . . | x . . o x . . . | x
      tom: x . . . | . . . o | . . . . . o x o | x
      shaker: o o x o o o x o | o o x o o o x o | o o x o o o x o | .

  # The light fades. The cello's last phrase stops on the dominant, at the threshold again.
  onward:
    chords: Bbmaj7 F Gm7 A
    parts:
      cello: D4 - - A4 - - G4 F4 | C4 - - - - - . . | Bb3 - - F4 - - E4 D4 | E4 - - - C#4 - . .
      glass: . | . . . . A5 - F5 - | . | . . . . . . E5 -
      choir: F4+D5 | F4+C5 | G4+Bb4 | A4+E5
      harp: 1 . 5 . . . . .
      bass: 1 | 3, | 1, | 1
      pebble: . | . . . o

form: [threshold, theme, deep, glow, ascent, found, onward]
