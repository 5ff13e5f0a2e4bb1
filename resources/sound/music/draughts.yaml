# Wind and fire, in E Phrygian and five time. The main theme's bar of 3 + 3 + 2 is blown two quavers too far.
title: Updraught
tempo: 144
beats: 5
room: 2.4
instruments:
  pipes: { wave: triangle, voices: 2, detune: 4, cutoff: 2600, sweep: 3500, thin: 350, attack: 0.022, decay: 0.16, sustain: 0.65, vibrato: 18, release: 0.12, gain: 0.52, pan: 0.05, echo: 0.2, reverb: 0.25 }
  shawm: { wave: pulse, cutoff: 1900, sweep: 1400, resonance: 1.8, thin: 300, attack: 0.015, decay: 0.2, sustain: 0.75, vibrato: 20, release: 0.08, gain: 0.21, pan: -0.2, echo: 0.12, reverb: 0.22 }
  organ: { wave: square, voices: 2, detune: 6, cutoff: 1300, thin: 260, attack: 0.16, sustain: 1, release: 0.35, gain: 0.085, pan: 0.45, reverb: 0.5 }
  eddy: { wave: saw, cutoff: 900, sweep: 2600, resonance: 1.4, thin: 260, attack: 0.002, decay: 0.13, sustain: 0.08, release: 0.12, gain: 0.27, pan: -0.55, echo: 0.25, reverb: 0.15 }
  bass: { wave: saw, octave: 2, cutoff: 240, sweep: 650, resonance: 1.3, thin: 36, attack: 0.005, decay: 0.22, sustain: 0.6, release: 0.06, gain: 0.38, reverb: 0 }
  bellows: { gain: 0.46, reverb: 0.08, drum: [{ wave: sine, pitch: [125, 55], length: 0.26 }, { wave: noise, length: 0.07, low: 900, gain: 1.2 }] }
  slap: { gain: 0.36, pan: 0.2, reverb: 0.25, drum: [{ wave: sine, pitch: [420, 330], length: 0.07, fm: [1.6, 1.2], gain: 0.6 }, { wave: noise, length: 0.09, band: 2300, resonance: 1.4, gain: 1.8 }] }
  rattle: { gain: 0.3, pan: 0.55, reverb: 0.1, drum: [{ wave: noise, attack: 0.012, length: 0.08, high: 5500, low: 11000 }] }
  spark: { gain: 0.5, pan: -0.4, echo: 0.3, reverb: 0.3, drum: [{ wave: noise, at: [0, 0.03, 0.075], length: 0.012, band: 3600, resonance: 2, gain: 2 }] }
  gust: { gain: 0.3, pan: -0.35, reverb: 0.4, drum: [{ wave: noise, attack: 1.9, length: 2.5, decay: 0.5, band: [330, 2640], resonance: 5, gain: 2 }] }
  flare: { gain: 0.22, pan: 0.3, reverb: 0.35, drum: [{ wave: noise, attack: 0.03, length: 1.8, high: 500, low: [8000, 900], tremolo: [19, 0.4] }] }

sections:
  # Air begins to turn in the flue.
  stirring:
    chords: Em F Em Dm
    parts:
      eddy: &eddies 1 5 8 1 5 8 3' 8 5 3
      organ: E4+B4 | F4+C5 | E4+B4 | F4+A4
      bass: 1 - - 1 - - - - . . | E2 - - E2 - - - - . . | 1 - - 1 - - - - . . | 1 - - 1 - - 5, - 1 -
      bellows: x . . o . . . . . .
      rattle: &rattles x o o x o o x o x o
      slap: . | . | . | . . . . . . o o x o
      gust: . | . | . | x

  # The theme's leap, with a flick on the end of it.
  lifted:
    chords: &flue Em F Em Dm Am G F Em
    parts:
      pipes: &tune
        - E5 - - B5 - - A5 B5 C6 B5 | A5 - - F5 - - E5 F5 . . | E5 - - B5 - - A5 B5 G5 E5 | F5 - - D5 - - - - . .
        - E5 - - C6 - - B5 C6 A5 E5 | D6 - - B5 - - G5 A5 B5 G5 | A5 - - F5 - - C5 D5 E5 F5 | E5 - - - - - . . . .
      eddy: *eddies
      bass: &stride 1 - - 1 - - 5, - 1 - | 1 - - 1 - - 8 - 5 -
      bellows: &breaths x . . x . . . . o .
      slap: &slaps . . . . . . x . . o | . . . . . . x . x . | . . . . . . x . . o | . . o . . o x o x x
      rattle: *rattles

  # The pipes snatch at scraps of it, and are dropped a step each time.
  buffeted:
    chords: Am G F Em Dm C Bb Bdim
    parts:
      pipes:
        - . A5 B5 C6 B5 A5 E5 - . . | . G5 A5 B5 A5 G5 D5 - . . | . F5 G5 A5 G5 F5 C6 - A5 - | B5 - - G5 - - E5 - . .
        - . D5 E5 F5 E5 D5 A5 - . . | . C5 D5 E5 D5 C5 G5 - . . | F5 - - D5 - - Bb4 D5 F5 Bb5 | B5 - - F5 - - D5 - . .
      shawm: . . . . . . . . C5 A4 | . . . . . . . . B4 G4 | . | . . . . . . . . G4 E4 | . . . . . . . . F4 D4 | . . . . . . . . E4 G4 | . | .
      organ: "*"
      bass: 1 . 1 1 . 1 5 - 1 -
      bellows: x . . x . . x . . .
      slap: . . x . . x . . x o | . . x . . x . . x . | . . x . . x . . x o | . . x . o x o o x x
      rattle: *rattles
      gust: . | . | . | x

  # Breakdown: the wind drops, and something glows. The G turns sharp.
  embers:
    chords: E F E F
    parts:
      shawm: . | . . . . . . A4 G#4 F4 - | E4 - - - - - . . . . | . . . F4 G#4 A4 C5 - D5 -
      organ: E4+B4 | F4+A4 | G#4+B4 | A4+C5
      bass: E2 | - | E2 | E2 - - E2 - - E2 E2 E2 E2
      bellows: o | o | x . . o . . . . . . | x . . x . . x . x .
      spark: . . x . . . . o . . | . o . . x . . . . x
      gust: . | . | . | x

  # Fire has its own tune, which licks upwards and falls back.
  blaze:
    chords: &fire E F E Dm Am Dm F E
    parts:
      shawm: &flames
        - E5 - B4 E5 - B4 E5 F5 G#5 - | A5 - G#5 F5 - E5 F5 - C5 - | E5 - B4 E5 - B4 E5 F5 G#5 B5 | A5 - - F5 - - D5 - . .
        - C5 - A4 C5 - E5 A5 - G#5 A5 | F5 - E5 D5 - A4 D5 E5 F5 - | C5 - - A4 - C5 F5 E5 D5 C5 | B4 - - G#4 - F4 E4 - . .
      eddy: 1 1 8 1 1 8 5 8 5 8
      bass: &stoke 1 - 1 1 - 1 8 - 5 1
      bellows: &roar X . . x . . x . x .
      slap: &crackle . o x . o x . x . x | . o x . o x . x o x | . o x . o x . x . x | . o x o o x x x X x
      rattle: *rattles
      spark: . | . . . . . . . . x .
      flare: x | . | . | .

  # The wind feeds it.
  fanned:
    chords: *fire
    parts:
      shawm: *flames
      pipes: B5 - - - - - G#5 - B5 - | C6 - - - - - A5 - . . | B5 - - - - - G#5 - E6 - | D6 - - - - - A5 - . . | E5 - - A5 - - C6 - - - | A5 - - F5 - - A5 - D6 - | C6 - - - - - A5 - F5 - | G#5 - - - - - . . . .
      organ: "*"
      eddy: *eddies
      bass: *stoke
      bellows: *roar
      slap: *crackle
      rattle: *rattles
      flare: X | . | . | .
      gust: . | . | . | . | . | . | . | x

  # Out of the top of the chimney, with the fire left below.
  aloft:
    chords: *flue
    parts:
      pipes: *tune
      shawm: G4 - - - - - E4 - G4 - | A4 - - - - - C5 - A4 - | G4 - - - - - B4 - - - | A4 - - - - - F4 E4 D4 - | C4 - - E4 - - A4 - - - | G4 - - D4 - - B3 - - - | C4 - - - - - F4 - - - | E4 - - - - - . . . .
      organ: "*"
      eddy: *eddies
      bass: *stride
      bellows: *breaths
      slap: *slaps
      rattle: *rattles
      flare: x | . | . | . | . | . | . | .

form: [stirring, lifted, buffeted, embers, blaze, fanned, aloft]
