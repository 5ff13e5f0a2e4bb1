# The escape, in D major: everything climbs, and the main theme breaks out into daylight.
title: Moving Out
tempo: 172
room: 2.4
instruments:
  lead: { wave: saw, voices: 3, detune: 6, cutoff: 2600, sweep: 2000, thin: 260, attack: 0.015, decay: 0.4, sustain: 0.8, vibrato: 14, release: 0.16, gain: 0.52, echo: 0.16, reverb: 0.26 }
  horn: { wave: saw, voices: 2, detune: 5, cutoff: 1100, sweep: 1200, thin: 170, attack: 0.03, sustain: 0.85, vibrato: 7, release: 0.14, gain: 0.32, pan: 0.35, reverb: 0.28 }
  chime: { wave: sine, fm: [3, 1], thin: 350, attack: 0.002, decay: 0.6, sustain: 0.06, release: 0.4, gain: 0.28, pan: 0.3, echo: 0.25, reverb: 0.35 }
  strings: { wave: saw, voices: 2, detune: 9, cutoff: 1700, sweep: 2200, thin: 330, attack: 0.005, decay: 0.1, sustain: 0.25, release: 0.05, gain: 0.28, pan: -0.55, reverb: 0.2 }
  choir: { wave: triangle, voices: 3, detune: 11, cutoff: 2200, thin: 300, attack: 0.25, sustain: 1, release: 0.4, gain: 0.15, pan: 0.5, reverb: 0.55 }
  bass: { wave: saw, octave: 2, cutoff: 340, sweep: 1100, resonance: 1.4, thin: 36, attack: 0.004, decay: 0.12, sustain: 0.65, release: 0.04, gain: 0.43, reverb: 0 }
  kick: { gain: 0.47, reverb: 0.03, drum: [{ wave: sine, pitch: [130, 42], length: 0.28 }, { wave: noise, length: 0.015, band: 1400, gain: 0.4 }] }
  snare: { gain: 0.47, pan: 0.08, reverb: 0.35, drum: [{ wave: triangle, pitch: [220, 165], length: 0.11, gain: 0.6 }, { wave: noise, length: 0.22, high: 700, low: [7000, 3000] }] }
  hat: { gain: 0.38, pan: 0.4, drum: [{ wave: noise, attack: 0.004, length: 0.06, high: 7000, low: 12000 }] }
  tom: { gain: 0.29, pan: -0.25, reverb: 0.35, drum: [{ wave: sine, pitch: [150, 92], length: 0.38 }, { wave: noise, length: 0.05, band: 700 }] }
  cymbal: { gain: 0.16, pan: -0.3, reverb: 0.3, drum: [{ wave: noise, length: 2.4, high: 5000, low: [12000, 7000] }] }
  quake: { gain: 0.5, reverb: 0.1, drum: [{ wave: noise, attack: 0.15, length: 2.6, decay: 1.4, low: [220, 70], tremolo: [11.5, 0.6], gain: 6 }] }

sections:
  # The floor gives way. Scales scramble up over a bass that will not budge.
  tremor:
    chords: D C D C
    parts:
      horn: D4 E4 F#4 A4 - - . . | E4 F#4 G4 C5 - - . . | F#4 G4 A4 D5 - - . . | G4 A4 B4 C5 - D5 E5 -
      strings: &stairs 1 3 5 8 3 5 8 3' 1 3 5 8 3 5 8 3'
      bass: D2 D2 D3 D2 D2 D3 D2 D3
      kick: &four X x x x
      tom: x . o x . o x o | x . o x . o x x
      hat: &hats x o x o x o x o x o x o x o x o
      cymbal: x | . | . | .
      quake: x | .

  # The theme's leap takes one ledge in each bar, with the horn a moment behind.
  ledges:
    chords: Em F#m G A Bm C Asus4 A
    parts:
      lead:
        - E4 - - B4 - - A4 B4 | F#4 - - C#5 - - B4 C#5 | G4 - - D5 - - C#5 D5 | A4 - - E5 - - D5 E5
        - B4 - - F#5 - - E5 F#5 | C5 - - G5 - - F#5 G5 | A5 - - E5 - - D5 E5 | A4 B4 C#5 D5 E5 F#5 G5 A5
      horn: . . G3 - - E4 - - | . . A3 - - F#4 - - | . . B3 - - G4 - - | . . C#4 - - A4 - - | . . D4 - - B4 - - | . . E4 - - C5 - - | D4 - E4 - | C#4 - E4 G4
      strings: *stairs
      bass: &run 1 1 8 1 1 8 1 5 | 1 1 8 1 1 8 5 3
      kick: *four
      snare: &build . x . x | . x . x | . x . x | . x . x | . x . x | . x . x | x o x o x o x o | x o x o x o x o x x x x X . x x
      hat: *hats
      cymbal: &cymbal X | . | . | .
      quake: x | . | . | .

  # The theme in the major, at a run.
  daylight:
    chords: D Bm F#m A G D Em7 A
    parts:
      lead:
        - D5 - - A5 - - G5 A5 | F#5 - - E5 D5 - . . | C#5 - - A5 - - G#5 A5 | G5 - - F#5 E5 - . .
        - D5 - - B5 - - A5 B5 | D6 - - A5 - - F#5 - | G5 - - D5 - - E5 F#5 | E5 - - - C#5 - . .
      horn: F#4 - A4 - | D4 - - - B3 D4 F#4 B4 | A4 - F#4 - | E4 - - - C#4 E4 A4 C#5 | B4 - G4 - | A4 - F#4 A4 | B4 - G4 - | A4 - - - E4 F#4 G4 A4
      chime: . | . . . . . B5 D6 F#6 | . | . . . . . A5 C#6 E6 | . | . | . | . . . . A5 C#6 E6 A6
      choir: "*"
      strings: &waves 1 5 8 3' 8 5 8 5 1 5 8 3' 8 5 8 5
      bass: *run
      kick: &drive X . . x x . x o
      snare: &beat . X . X | . X . X | . X . X | . . X . . o X x
      hat: *hats
      tom: &fill . | . | . | . . . . . . . . . . x x o x . .
      cymbal: *cymbal

  # The roof comes down behind. Each pair of bars starts higher than the last.
  rockfall:
    chords: Gm Bb Am C Bm D Bb C
    parts:
      lead:
        - G4 A4 Bb4 D5 - . C5 D5 | F5 - - D5 - - F5 - | A4 B4 C5 E5 - . D5 E5 | G5 - - E5 - - G5 -
        - B4 C#5 D5 F#5 - . E5 F#5 | A5 - - F#5 - - A5 - | Bb5 - - F5 - - A5 Bb5 | C6 - - G5 - - C6 -
      horn: D4 | Bb3 C4 D4 F4 - - . . | E4 | C4 D4 E4 G4 - - . . | F#4 | D4 E4 F#4 A4 - - . . | F4 - Bb4 D5 | G4 - C5 E5
      strings: *stairs
      bass: 1 - 1 1 - 1 8 1
      kick: X . . x . . x . | X . . x . . x . | X . . x . . x . | X . . x . . x . | X x x x | X x x x | X x x x | X x x x
      snare: *build
      tom: . o x . o x . o | . . . . x o x x
      hat: x o x o x o x o
      cymbal: x | .
      quake: X | . | x | . | x | . | . | .

  # Open sky, and the high D.
  sky:
    chords: D Bm F#m A G Em7 A7 D
    parts:
      lead:
        - D5+D6 - - A5 - - G5 A5 | F#5 - - E5 D5 - . . | C#5 - - A5 - - G#5 A5 | G5 - - F#5 E5 - . .
        - D5 - - B5 - - A5 B5 | D6 - - B5 - - G5 B5 | A5 - - G5 - - B5 C#6 | D6 - - - - - - .
      horn:
        - D4 E4 F#4 A4 - - D5 - | B4 - - - F#4 A4 B4 D5 | F#4 G#4 A4 C#5 - - . . | A4 - - - E4 A4 B4 C#5
        - B4 - - G4 - - B4 D5 | E5 - - D5 - - B4 G4 | C#5 - - E5 - - G5 - | F#5 - - - D5 - A4 -
      chime: D6 - - A6 - - G6 A6 | F#6 - - E6 D6 - . . | C#6 - - A6 - - G#6 A6 | G6 - - F#6 E6 - . . | D6 - G6 - | B6 - G6 - | E6 - G6 - | D6 F#6 A6 D7 . . . .
      choir: "*"
      strings: *waves
      bass: *run
      kick: *drive
      snare: *beat
      hat: *hats
      tom: *fill
      cymbal: X | . | x | .

form: [tremor, ledges, daylight, rockfall, sky]
