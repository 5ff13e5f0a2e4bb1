# The surface, in A minor and three time: someone whistles the main theme's leap, and waits for an answer.
title: Nobody to Meet You
tempo: 80
beats: 3
room: 3.5
echo: 1.5
instruments:
  whistle: { wave: sine, fm: [2, 0.18], thin: 300, attack: 0.06, decay: 1.2, sustain: 0.7, vibrato: 24, release: 0.3, gain: 0.34, pan: 0.05, echo: 0.34, reverb: 0.3 }
  harmonica: { wave: pulse, voices: 2, detune: 5, cutoff: 1300, sweep: 500, resonance: 1.3, thin: 240, attack: 0.1, decay: 0.8, sustain: 0.8, vibrato: 9, release: 0.25, gain: 0.19, pan: 0.3, echo: 0.12, reverb: 0.3 }
  guitar: { wave: saw, octave: 3, cutoff: 520, sweep: 2000, thin: 110, attack: 0.003, decay: 0.55, sustain: 0.14, release: 0.7, gain: 0.32, pan: -0.45, echo: 0.15, reverb: 0.25 }
  beacon: { wave: sine, fm: [3, 0.4], thin: 500, decay: 0.35, sustain: 0.02, release: 0.4, gain: 0.2, pan: 0.6, echo: 0.7, reverb: 0.4 }
  wires: { wave: triangle, voices: 3, detune: 10, cutoff: 1400, thin: 260, attack: 1.2, sustain: 1, release: 1.5, gain: 0.1, pan: -0.25, reverb: 0.7 }
  bass: { wave: triangle, octave: 2, cutoff: 380, thin: 35, attack: 0.02, decay: 1.4, sustain: 0.45, release: 0.25, gain: 0.36, reverb: 0.03 }
  boot: { gain: 0.3, reverb: 0.15, drum: [{ wave: sine, pitch: [105, 50], attack: 0.005, length: 0.3 }, { wave: noise, length: 0.06, low: 700 }] }
  brush: { gain: 0.2, pan: 0.35, reverb: 0.2, drum: [{ wave: noise, attack: 0.025, length: 0.24, band: [5200, 3200] }] }
  panel: { gain: 0.13, pan: -0.6, echo: 0.3, reverb: 0.7, drum: [{ wave: sine, pitch: [330, 326], at: [0, 0.19], length: 0.7, decay: 5, fm: [2.76, 1.6] }] }
  gust: { gain: 0.62, pan: -0.6, reverb: 0.5, drum: [{ wave: noise, attack: 2.6, length: 6, decay: 1.3, band: [440, 1320], resonance: 7, gain: 2.3 }] }
  lull: { gain: 0.62, pan: 0.6, reverb: 0.5, drum: [{ wave: noise, attack: 2, length: 5.5, decay: 1.3, band: [1760, 660], resonance: 8, gain: 2.3 }] }

sections:
  # The wreck's beacon still calls, and a loose panel knocks.
  field:
    chords: Asus2 Asus2 Fmaj7 G
    parts:
      beacon: A5 E6 . . . . | . | A5 E6 . . . . | . . . . D6 .
      guitar: 1 - 5 - 9 - | . . 8 - 5 - | 1, - 5, - 3 - | 1, - 5, - 1 -
      wires: A4+E5 | B4+E5 | A4+E5 | B4+D5
      bass: 1 | - | 1 | 1
      panel: . | . x . | . | .
      gust: x | . | . | .
      lull: . | . | x | .

  # The leap is held, as if for an echo. The F sharp is the only warmth.
  call:
    chords: Am Am D D Fmaj7 C Em Em
    parts:
      whistle:
        - A4 - E5 - - - | - - - - D5 E5 | F#5 - - - E5 D5 | A4 - - - . .
        - A4 - C5 - E5 - | G5 - - - E5 D5 | E5 - - - B4 - | - - - - . .
      guitar: &picking 1 - 5 8 3' - | 1 - 5 - 8 5
      bass: 1 | - - 5 | 1 | - - 3 | 1 | 1 | 1 | - - 5,
      beacon: . | . | . | . . . . A5 D6 | . | . | . | . . B5 E6 . .
      gust: . | . | . | . | . | . | x | .

  # Nothing answers, so the whistler finishes the tune alone.
  alone:
    chords: &home Am Am F C Dm Em Am Am
    parts:
      whistle: &answer
        - A4 - E5 - - - | - - - - D5 E5 | A5 - - - G5 F5 | E5 - - - C5 -
        - D5 - F5 - E5 D5 | B4 - - - G4 B4 | A4 - - - - - | .
      guitar: *picking
      wires: "*"
      bass: &plod 1 | 1 - 3 | 1 | 1 - 3 | 1 | 1 - 5, | 1 | 1 - 5
      boot: x | o
      panel: . | . | . | . | . | . | . | . x .
      lull: . | . | . | . | . | . | x | .

  # The crew's empty camp. A harmonica starts each phrase late.
  camp:
    chords: F G Em Am Dm7 G Cmaj7 E
    parts:
      harmonica:
        - . . C4 F4 A4 - | B4 - - A4 G4 - | . . B3 E4 G4 - | A4 - - G4 E4 -
        - . . D4 F4 A4 C5 | D5 - - C5 B4 G4 | E5 - - - C5 - | B4 - - - G#4 -
      guitar: . . * . * .
      bass: 1 - 5, | 1 - 5, | 1 - 3 | 1 - 3 | 1 - 3 | 1 - 5, | 1 - 5 | 1 - 3
      boot: x
      brush: . x o | . x o | . x o | . . x . o o
      gust: . | . | . | . | . | . | x | .

  # Dawn over the mesas: the leap widens to a sixth, and the two play together.
  dawn:
    chords: F C G Am F C Dm E
    parts:
      whistle:
        - C5 - A5 - - - | G5 - - - E5 G5 | B5 - - - A5 G5 | A5 - E5 - . .
        - C5 - A5 - G5 A5 | C6 - - - G5 - | F5 - - E5 D5 F5 | E5 - - - . .
      harmonica: A4 - F4 | E4 - G4 | D4 - B3 | C4 - E4 | F4 - A4 | G4 - E4 | D4 - A4 | G#4 - - - E4 D4
      guitar: 1 5 8 3' 8 5
      wires: "*"
      bass: 1 - - 1 5, - | 1 - - 1 5 -
      boot: X . . . . o | x
      brush: . . x . x o | . . x . x o | . . x . x o | . . x o x x
      lull: x | . | . | . | . | . | . | .

  # The harmonica drops out, and the beacon has the last word.
  onward:
    chords: *home
    parts:
      whistle: *answer
      harmonica: C4 - - | - - . | A3 - C4 | G4 - - | F4 - . | . | . | .
      guitar: *picking
      bass: *plod
      beacon: . | . | . | . | . | . | . . . . A5 E6 | .
      boot: x | o | x | o | o | . | . | .
      brush: . x o | . x o | . o . | . o . | . | . | . | .
      gust: . | . | . | . | x | . | . | .

form: [field, call, alone, camp, dawn, onward]
