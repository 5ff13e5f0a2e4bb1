# The last boss, in C sharp Phrygian and 7/8. The main theme keeps its own key of D minor, a semitone above,
# and has to force its way in. The tempo counts quavers, which fall as 2 + 2 + 3.
title: Nobody Comes In
tempo: 288
beats: 7
room: 3
echo: 3
instruments:
  mask: { wave: sine, fm: [0.5, 3.2], cutoff: 3600, thin: 200, attack: 0.03, decay: 0.5, sustain: 0.75, vibrato: 22, release: 0.14, gain: 0.39, pan: -0.08, echo: 0.12, reverb: 0.3 }
  ship: { wave: saw, voices: 3, detune: 7, cutoff: 2300, sweep: 1600, thin: 280, attack: 0.008, decay: 0.22, sustain: 0.8, vibrato: 16, release: 0.1, gain: 0.46, pan: 0.08, echo: 0.2, reverb: 0.2 }
  choir: { wave: pulse, voices: 2, detune: 14, cutoff: 850, resonance: 2.6, thin: 330, attack: 0.22, sustain: 1, vibrato: 14, release: 0.3, gain: 0.065, pan: 0.4, reverb: 0.55 }
  gears: { wave: square, cutoff: 1100, sweep: 3000, resonance: 2, thin: 400, attack: 0.002, decay: 0.06, sustain: 0.1, release: 0.04, gain: 0.16, pan: -0.55, echo: 0.2 }
  toll: { wave: sine, fm: [1.41, 2.2], thin: 180, decay: 1.5, sustain: 0.1, release: 0.7, gain: 0.38, pan: 0.3, reverb: 0.5 }
  bass: { wave: saw, voices: 2, detune: 4, octave: 2, cutoff: 380, sweep: 1500, resonance: 2.4, thin: 38, attack: 0.003, decay: 0.13, sustain: 0.7, release: 0.03, gain: 0.34, reverb: 0 }
  kick: { gain: 0.6, reverb: 0.02, drum: [{ wave: sine, pitch: [150, 40], length: 0.2, drive: 2.5 }, { wave: noise, length: 0.014, band: 2000 }] }
  hammer: { gain: 0.58, reverb: 0.3, drum: [{ wave: sine, pitch: [230, 175], length: 0.14, fm: [2.76, 2], gain: 0.6 }, { wave: noise, length: 0.2, band: [2400, 1200], gain: 1.8 }] }
  chain: { gain: 0.34, pan: 0.35, reverb: 0.05, drum: [{ wave: noise, at: [0, 0.016], length: 0.04, band: 7500, resonance: 2, gain: 1.3 }] }
  fist: { gain: 0.36, pan: -0.25, reverb: 0.35, drum: [{ wave: sine, pitch: [140, 72], length: 0.26, drive: 1.2 }, { wave: noise, length: 0.05, band: 550, gain: 2 }] }
  gong: { gain: 0.17, pan: 0.15, reverb: 0.4, drum: [{ wave: noise, attack: 0.01, length: 2.4, high: 2500, low: [11000, 4000] }, { wave: sine, pitch: 138.6, length: 2.4, fm: [1.41, 4], gain: 0.5 }] }

sections:
  # Three knocks in every bar, and then the gears turn.
  threshold:
    chords: C#m C#m C#m D C#m C#m Gdim D
    parts:
      toll: C#4 | . | C#4 | D4 | C#4 | . | G4 | D4
      choir: . | . | . | . | * | * | * | *
      gears: . | . | . | . | 8 5 1 5 8 5 1 5 3' 8 5 8 5 3 | 8 5 1 5 8 5 1 5 3' 8 5 8 5 3 | 8 5 1 5 8 5 1 5 3' 8 5 8 5 3 | 8 5 1 5 8 5 1 5 3' 8 5 8 5 3
      bass: 1 . 1 . 1 - D2 | 1 . 1 . G2 - D2 | 1 . 1 . 1 - B1 | 1 . 1 . 5 3 1 | 1 1 8 1 1 - D2 | 1 1 8 1 G2 - D2 | 1 1 5, 1 1 - 3, | 1 1 8 1 5 3 1
      kick: &knocks x . x . x . .
      hammer: . | . . . . . . x | . | . . . . x . x | . . . . x . . | . . . . x . x | . . . . x . . | . . x x . . .
      chain: &chain x o x o x o o
      fist: &fill . | . | . | . . . . . . . . . . x x . . | . | . | . | . . . . . . . . x x x x X x
      gong: &gong x | . | . | . | . | . | . | .

  # The Doorman's own tune creeps by semitones, and drops a tritone.
  refusal:
    chords: C#m D C#m Gdim F#m D Bm G#
    parts:
      mask:
        - C#5 - C#5 - C#5 - - | D5 - - - A4 - . | E5 - D5 - C#5 - - | G4 - - - - . .
        - F#5 - F#5 - F#5 - - | A5 - F#5 - D5 - . | D5 - C#5 - B4 - D5 | C5 - - - G#4 - .
      choir: "*"
      bass: &riff 1 1 8 1 1 - 5, | 1 1 8 1 5 3 1
      kick: &stamp x . . x . . x | x x . x . . .
      hammer: &blows . . x . x . . | . . x . x . o | . . x . x . . | . . . . x . . . x . . . x x | . . x . x . . | . . x . x . o | . . x . x . . | . . . . x o x x . . . . . .
      chain: *chain
      fist: *fill
      gong: *gong

  # The ship tries the theme's first bar, and each time a hand comes down on it.
  swatted:
    chords: Dm C#m Dm C#m Gm F#m Bb G#
    parts:
      ship: D5 - A5 - - G5 A5 | . | D5 - A5 - - G5 A5 | E5 . . . . . . | D5 - Bb5 - - A5 Bb5 | A5 . . . . . . | F5 - D6 - - C6 D6 | C6 - . . . . .
      mask: . | G#4 - G#4 - C#4 - . | . | . . G#4 - C#4 - . | . | . . C#5 - F#4 - . | . | . . D#5 - G#4 - .
      toll: . | C#4 | . | C#4 | . | F#4 | . | G#3
      gears: 8 5 1 5 8 5 1 5 3' 8 5 8 5 3 | .
      choir: ". | *"
      bass: 1 1 1 1 1 1 1 | 1 - 1 - 1 - .
      kick: x . . x . x . | X . X . X . .
      hammer: . . x . . . x | x . x . X . .
      chain: x o x o x o x o x o x o x o | .
      fist: . | . . . . . . . . . . x x x x
      gong: x | . | . | .

  # Both hands at once: the tune is ground up into runs.
  hands:
    chords: C#m Am C#m Gm F#m Dm G G#7
    parts:
      mask:
        - C#5 D5 C#5 G#4 E5 C#5 G#4 | C5 - A4 - E4 - . | C#5 D5 C#5 G#4 G#5 E5 C#5 | D5 - Bb4 - G4 - .
        - F#5 G5 F#5 C#5 A5 F#5 C#5 | F5 - D5 - A4 - . | G5 D5 B4 D5 G5 B5 G5 | G#5 - F#5 - D#5 C5 .
      gears: &gears 8 5 1 5 8 5 1 5 3' 8 5 8 5 3
      choir: "*"
      bass: 1 - 1 1 8 - 1 1 1 - 1 1 5, - | 1 - 1 1 8 - 1 1 5 - 3 - 1 -
      kick: x . x x . . x x . . x x x .
      hammer: *blows
      chain: x x x x x x x
      fist: *fill
      gong: &gongs x | . | . | .

  # Breakdown: the mask comes off. A bell tolls, and the ship, low and hurt, still has the theme.
  unmasked:
    chords: C#m C#m Dm Bb C#m C#m F C
    parts:
      toll: C#4 | G#3 | . | . | C#4 | G4 | . | .
      mask: . | E4 - D4 - C#4 - . | . | . | . | E4 - D4 - C#4 - . | . | .
      ship: . | . | D4 - A4 - - G4 A4 | F4 - - E4 D4 - . | . | . | C4 - A4 - - G4 A4 | G4 - - F4 E4 - .
      choir: C#4+G#4 | E4+G#4 | A4+D5 | Bb4+D5 | G#4+C#5 | G#4+E5 | C5+F5 | C5+E5
      bass: 1 - - - - . . | 1 . 1 . 1 - .
      kick: x . . . . . . | o . o . o . .
      chain: . . o . . . o
      fist: . | . | . | . . . . . o o | . | . | . | . . . . o x x
      gong: *gong

  # Build: they trade the leap, each forcing the other a step higher.
  struggle:
    chords: C#m Dm Em Fm F#m Gm Bb A7
    parts:
      mask: C#4 - G#4 - - G4 G#4 | . | E4 - B4 - - Bb4 B4 | . | F#4 - C#5 - - C5 C#5 | . | . | .
      ship: . | D4 - A4 - - G4 A4 | . | F4 - C5 - - Bb4 C5 | . | G4 - D5 - - C5 D5 | Bb4 - F5 - - E5 F5 | A4 C#5 E5 G5 A5 - .
      gears: *gears
      choir: "*"
      bass: 1 1 1 1 1 1 1
      kick: *knocks
      hammer:
        - . . . . o . . | . . . . x . . | . . o . x . . | . . o . x . o | o . o . x . o | o o x o x o o
        - x o o o x o o o x o o o x o | x o x o x x x x X . . . . .
      chain: *chain
      fist: . | . | . | . | . | . | . | . . . . . . . . . . x x X X

  # The whole theme breaks through, a quaver short in every bar, with the Doorman dragging below.
  through:
    chords: Dm Bb F C Gm Dm Bb A7
    parts:
      ship:
        - D5 - A5 - - G5 A5 | F5 - - E5 D5 - . | C5 - A5 - - G5 A5 | G5 - - F5 E5 - .
        - D5 - Bb5 - - A5 Bb5 | D6 - A5 - F5 - A5 | F6 - D6 - Bb5 C6 D6 | E6 - - - C#6 - .
      toll: D4 | . | F4 | . | G4 | . | Bb4 | A4
      mask: . | . . . . F4 - D4 | . | . . . . G4 - E4 | . | . | . | . . . . G4 E4 C#4
      gears: *gears
      choir: "*"
      bass: *riff
      kick: x x . x . x x
      hammer: *blows
      chain: x o x o x o x o x o x o x o
      fist: *fill
      gong: X | . | . | .

  # The theme's last note was the Doorman's own. He takes it, and the ship holds on above him.
  barred:
    chords: C#m D C#m Gdim F#m D Bm D
    parts:
      mask:
        - C#5 - C#5 - C#5 - - | D5 - - - A4 - . | E5 - D5 - C#5 - - | G4 - - - - . .
        - F#5 - F#5 - F#5 - - | A5 - F#5 - D5 - . | D5 - C#5 - B4 - F#4 | D4 - D4 - D4 - .
      ship: C#6 - - - - - . | . . D5 - A5 - - | G#5 - - - - . . | . . G5 - Bb5 - - | A5 - - - - . . | . . . . A5 - D6 | B5 - - - F#5 - - | A5 - - - . . .
      gears: *gears
      choir: "*"
      bass: *riff
      kick: *stamp
      hammer: *blows
      chain: *chain
      fist: *fill
      gong: *gongs

form: [threshold, refusal, swatted, hands, unmasked, struggle, through, barred]
