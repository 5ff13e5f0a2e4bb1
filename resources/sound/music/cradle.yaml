# The first people's home, in F Lydian: the main theme as a lullaby, on glass.
title: Here Before Anyone
tempo: 66
beats: 3
room: 5.5
echo: 1.5
instruments:
  glass: { wave: sine, fm: [2, 0.3], thin: 300, attack: 0.05, decay: 1.8, sustain: 0.55, vibrato: 6, release: 0.6, gain: 0.34, echo: 0.14, reverb: 0.4 }
  celesta: { wave: sine, fm: [4, 0.55], thin: 200, attack: 0.003, decay: 1, sustain: 0.05, release: 0.9, gain: 0.17, pan: -0.45, echo: 0.15, reverb: 0.45 }
  glimmer: { wave: sine, fm: [5, 0.4], cutoff: 8000, thin: 700, attack: 0.002, decay: 0.6, sustain: 0.02, release: 0.8, gain: 0.12, pan: 0.6, echo: 0.5, reverb: 0.6 }
  hum: { wave: triangle, cutoff: 1100, thin: 180, attack: 0.25, sustain: 0.9, vibrato: 10, release: 0.6, gain: 0.16, pan: 0.35, reverb: 0.45 }
  halo: { wave: sine, voices: 2, detune: 5, thin: 200, attack: 1.1, sustain: 1, release: 1.2, gain: 0.07, pan: -0.15, reverb: 0.7 }
  drone: { wave: triangle, octave: 2, cutoff: 320, thin: 36, attack: 0.3, decay: 3, sustain: 0.65, release: 0.7, gain: 0.17, reverb: 0.05 }

sections:
  # The cradle rocks between two chords, over one note.
  rocking:
    chords: Fmaj7 G
    parts:
      celesta: F4 C5 E5 A5 E5 C5 | G4 B4 D5 G5 D5 B4
      glimmer: . . . C6 . E6 | . . B6 . G6 .
      halo: "*"
      drone: F2

  # The theme, with its turn raised a semitone.
  lullaby:
    chords: F G Am Em Dm7 Fmaj7 G G
    parts:
      glass:
        - F5 - C6 - B5 C6 | B5 - - A5 G5 - | E5 - C6 - B5 C6 | B5 - - A5 G5 -
        - F5 - D6 - C6 D6 | E6 - C6 - A5 - | B5 - G5 - A5 B5 | G5 - - - . .
      celesta: &rock F4 A4 C5 A4 C5 A4 | G4 B4 D5 B4 D5 B4 | E4 A4 C5 A4 C5 A4 | E4 G4 B4 G4 B4 G4 | D4 A4 C5 A4 F4 A4 | F4 A4 C5 E5 C5 A4 | G4 B4 D5 B4 G4 B4 | D4 G4 B4 D5 B4 G4
      glimmer: . | . . . . . D6 | . | . . . . . E6 | . | . | . | . . D6 G6 A6 B6
      halo: "*"
      drone: F2 | F2 | A2 | E2 | D2 | F2 | F2 | F2

  # A low voice hums along, and the tune is put to bed.
  asleep:
    chords: F Dm7 Am G Dm7 Fmaj7 G Fadd9
    parts:
      glass:
        - F5 - C6 - B5 C6 | A5 - - G5 F5 - | E5 - C6 - B5 C6 | B5 - - A5 G5 -
        - F5 - D6 - C6 D6 | F6 - C6 - A5 C6 | B5 - - A5 G5 - | F5 - - - - .
      hum: A4 - - | F4 A4 D5 | C5 - A4 | G4 B4 D5 | A4 - F4 | A4 - C5 | D5 - B4 | A4 - .
      celesta: 1 5 8 5 3 5 | 1 5 7 5 3 5 | 5 8 3' 8 5 3 | 1, 5, 1 3 1 5, | 1 5 7 5 3 5 | 1 5 8 5 3 5 | 1, 5, 1 3 1 5, | 1 5 9 5 3 .
      glimmer: . . . . A6 . | . . . . . D6 | . . . . A6 . | . . . . . D6 | . . . A6 . . | . . . . E6 . | . . . . . D6 | . . F6 C7 B6 C7
      halo: "*"
      drone: F2 | D2 | A2 | G2 | D2 | F2 | F2 | F2

form: [rocking, lullaby, asleep]
