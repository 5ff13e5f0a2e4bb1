# The shooter's stages: the main theme, driven hard.
title: Through the Blockade
tempo: 150
room: 1.7
instruments:
  lead: { wave: saw, voices: 3, detune: 7, cutoff: 1800, sweep: 1500, thin: 280, attack: 0.008, decay: 0.22, sustain: 0.78, vibrato: 16, release: 0.1, gain: 0.46, echo: 0.2, reverb: 0.18 }
  reed: { wave: square, cutoff: 1500, sweep: 1200, thin: 280, decay: 0.16, sustain: 0.65, vibrato: 12, release: 0.07, gain: 0.3, pan: 0.08, echo: 0.25, reverb: 0.15 }
  bell: { wave: sine, fm: [3, 1], decay: 0.9, sustain: 0.1, release: 0.6, thin: 300, gain: 0.45, pan: 0.2, echo: 0.45, reverb: 0.4 }
  horn: { wave: saw, voices: 2, detune: 5, cutoff: 1000, sweep: 600, thin: 200, attack: 0.03, sustain: 0.85, gain: 0.22, pan: 0.4, reverb: 0.25 }
  stab: { wave: saw, voices: 2, detune: 13, cutoff: 800, sweep: 1900, thin: 260, decay: 0.14, sustain: 0.3, release: 0.07, gain: 0.5, pan: 0.45, echo: 0.15, reverb: 0.2 }
  arp: { wave: pulse, cutoff: 800, sweep: 1800, resonance: 1.4, thin: 300, decay: 0.1, sustain: 0.15, release: 0.06, gain: 0.15, pan: -0.55, echo: 0.3 }
  pad: { wave: saw, voices: 3, detune: 13, cutoff: 1200, thin: 280, attack: 0.2, sustain: 1, release: 0.35, gain: 0.15, pan: -0.25, reverb: 0.45 }
  bass: { wave: saw, octave: 2, cutoff: 300, sweep: 1100, resonance: 1.2, thin: 40, attack: 0.003, decay: 0.12, sustain: 0.65, release: 0.03, gain: 0.38, reverb: 0 }
  kick: { gain: 0.61, reverb: 0, drum: [{ wave: sine, pitch: [150, 42], length: 0.19, drive: 1 }, { wave: noise, length: 0.012, band: 1700, gain: 0.8 }] }
  snare: { gain: 0.64, pan: 0.05, reverb: 0.22, drum: [{ wave: triangle, pitch: [245, 170], length: 0.1, gain: 0.8 }, { wave: noise, length: 0.12, band: 1200 }, { wave: noise, length: 0.19, high: 4500, low: 9500, gain: 0.7 }] }
  hat: { gain: 0.39, pan: 0.35, reverb: 0.03, drum: [{ wave: noise, length: 0.045, high: 7500, low: 13000 }] }
  open-hat: { gain: 0.2, pan: -0.3, drum: [{ wave: noise, length: 0.19, decay: 2, high: 7000, low: 12000 }] }
  high-tom: { gain: 0.29, pan: 0.4, reverb: 0.2, drum: [{ wave: sine, pitch: [240, 150], length: 0.2 }, { wave: noise, length: 0.03, band: 1100 }] }
  low-tom: { gain: 0.29, pan: -0.4, reverb: 0.2, drum: [{ wave: sine, pitch: [155, 90], length: 0.28 }, { wave: noise, length: 0.04, band: 700 }] }
  cymbal: { gain: 0.14, pan: -0.2, reverb: 0.25, drum: [{ wave: noise, length: 1.7, high: 5000, low: [13000, 7000] }] }
  riser: { gain: 0.23, pan: 0.2, reverb: 0.4, drum: [{ wave: noise, attack: 3, length: 3.2, decay: 0.15, band: [500, 9000], resonance: 2 }] }

sections:
  # The engines catch: a galloping bass, and stabs in the theme's rhythm.
  launch:
    chords: Dm Dm Bb C Dm Dm Bb A
    parts:
      reed: . | . | . | . | D5 . . A5 . . G5 A5 | . | D5 . . Bb5 . . A5 Bb5 | A5 - G5 - E5 - C#5 -
      stab: &stabs "* . . * . . * . | . . * . . * - ."
      arp: &arp 1 5 8 5 3' 8 5 8 1 5 8 5 3' 8 5 3
      bass: &gallop 1 - 1 1 1 - 8 - 1 - 1 1 1 - 8 - | 1 - 1 1 1 - 8 - 1 - 1 1 5 - 8 5
      kick: &four x x x x
      snare: &backbeat
        - . x . x | . x . x | . x . x | . . . . x . . . . . . o x . o x
        - . x . x | . x . x | . x . x | . . . . x . x x . . . . . . . .
      hat: &eighths o x o x o x o x
      high-tom: &high-fill . | . | . | . | . | . | . | . . . . . . . . x x x o . . . .
      low-tom: &low-fill . | . | . | . | . | . | . | . . . . . . . . . . . . x x X x
      cymbal: &crash x | . | . | . | . | . | . | .

  # The theme, ending on its question.
  theme:
    chords: Dm Bb F C Gm Dm Bb A
    parts:
      lead:
        - D5 - - A5 - - G5 A5 | F5 - - E5 D5 - . . | C5 - - A5 - - G5 A5 | G5 - - F5 E5 - . .
        - D5 - - Bb5 - - A5 Bb5 | D6 - - A5 - - F5 - | F5 - - D5 - - E5 F5 | E5 - - - C#5 - . .
      pad: "*"
      stab: *stabs
      bass: *gallop
      kick: *four
      snare: *backbeat
      hat: &sixteenths x o x o x o x o x o x o x o x o
      high-tom: *high-fill
      low-tom: *low-fill
      cymbal: *crash

  # The theme comes home, with the horn against it.
  answer:
    chords: &home Dm Bb F C Gm Bb A7 Dm
    parts:
      lead:
        - D5 - - A5 - - G5 A5 | F5 - - E5 D5 - . . | C5 - - A5 - - G5 A5 | G5 - - F5 E5 - . .
        - D5 - - Bb5 - - A5 Bb5 | D6 - - Bb5 - - F5 G5 | A5 - - G5 - - E5 C#5 | D5 - - - - - . .
      horn: &counter
        - F4 - - - - - - - | D4 - - - F4 - Bb4 - | A4 - - - F4 - - - | E4 - - - G4 - C5 -
        - Bb4 - - - G4 - - - | F4 - - - D4 - - - | C#4 - - E4 - - G4 - | F4 - - - A4 G4 F4 E4
      pad: "*"
      arp: *arp
      bass: *gallop
      kick: &pushing x x x x | x . x . x . x x
      snare: *backbeat
      hat: *sixteenths
      open-hat: &offbeats . x . x . x . x
      high-tom: *high-fill
      low-tom: *low-fill
      cymbal: *crash

  # A dogfight: short, darting phrases over a broken beat.
  dogfight:
    chords: Gm Gm Dm Dm Eb Bb Gm A7
    parts:
      reed:
        - G5 - . G5 . . F5 - G5 - Bb5 - G5 - F5 - | D5 - - F5 D5 . . .
        - F5 - . F5 . . E5 - F5 - A5 - F5 - E5 - | D5 - - A4 D5 . . .
        - G5 - . G5 . . F5 - G5 - Bb5 - G5 - Eb5 - | F5 - - D5 F5 - . .
        - G4 Bb4 D5 G5 Bb4 D5 G5 Bb5 | A5 - - G5 E5 - . .
      stab: ". | . . . . . * * . | . | . . . . . * * . | . | . . . . . . * * | * . . * . . * . | * - - * - - * *"
      arp: 8 . 5 . 8 5 . 5 8 . 5 . 8 5 3 5
      bass: 1 - . 1 . . 1 - . . 1 - 5, - 1 - | 1 - . 1 . . 1 - 3 - 1 - 5, - 3, 5,
      kick: x . . x . . x . . . x . . . . .
      snare: . . . . x . . o . o . . x . . o | . . . . x . . o . . . . x . x o
      hat: x . x o x . x o x . x o x . x o
      high-tom: *high-fill
      low-tom: *low-fill
      cymbal: *crash

  # Clear sky: the title's hopeful tune, in F major.
  soar:
    chords: Bb C Am Dm Gm7 C F A7
    parts:
      lead:
        - . . F5 G5 Bb5 - A5 F5 | G5 - - - - - E5 - | . . E5 G5 A5 - G5 E5 | F5 - - - D5 - . .
        - . . D5 F5 G5 - A5 Bb5 | C6 - - - G5 - A5 Bb5 | A5 - - - - - G5 F5 | E5 - - - - - . .
      horn: D4 - - F4 | E4 - G4 - | A4 - E4 - | D4 - F4 A4 | Bb4 - G4 F4 | E4 - G4 - | F4 - C4 - | C#4 - E4 G4
      pad: "*"
      arp: 1 3 5 8 3' 8 5 3 1 3 5 8 3' 8 5 3
      bass: 1 8 1 8 1 8 5 8 | 1 8 1 8 1 8 5 3
      kick: *four
      snare: *backbeat
      hat: o o o o
      open-hat: *offbeats
      high-tom: *high-fill
      low-tom: *low-fill
      cymbal: &crashes X | . | . | .

  # Breakdown: the drums drop out, and a bell has the theme at half speed.
  freefall:
    chords: Dm Dm Bb Bb F F Csus4 C
    parts:
      bell: D5 - - A5 | - - G5 A5 | F5 - - E5 | D5 - - . | C5 - - A5 | - - G5 A5 | G5 - - F5 | E5 - - .
      pad: "* | - | * | - | * | - | * | *"
      arp: 1 . 5 . 8 . 5 8 . 5 . 3 . 5 8 .
      bass: 1 | - - - 5, | 1 | - - - 5 | 1 - - 1 | - - 5, - | 1 - - 1 | 1 1 3 5
      kick: x | . | . | . | x . . o | . | x . . o | x . x .
      snare: . | . | . | . | . | . . o . | . | . . x .
      hat: . | . | . | . | o o o o | o o o o | o o o o o o o o | o x o x o x o x
      cymbal: *crash

  # Build: the leap climbs a step in each bar, over a roll.
  climb:
    chords: Gm Bb C A
    parts:
      reed: G4 - - D5 - - C5 D5 | Bb4 - - F5 - - E5 F5 | C5 - - G5 - - F5 G5 | A5 - A5 A5 A5 - . .
      horn: Bb3 | D4 | E4 | E4 - A4 G4
      pad: "*"
      arp: *arp
      bass: 1, 1, 1, 1, 1, 1, 1, A1 | 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1 | 1 1 1 1 1 - . .
      kick: x x x x | x x x x | x x x x | x x x .
      snare: o o o o | o o o o o o o o | o o o o x o o o x o o o x o x o | x o x x x x x x X . . . . . . .
      low-tom: . | . | . | . . . . . . . . . . . . x x X X
      riser: . | . | x | .

  # The theme at full thrust, with runs where it used to rest.
  breakthrough:
    chords: *home
    parts:
      lead:
        - D5 - - A5 - - G5 A5 | F5 - - - - - E5 - D5 - - - F5 E5 D5 Bb4
        - C5 - - A5 - - G5 A5 | G5 - - - - - F5 - E5 - - - G5 F5 E5 C5
        - D5 - - Bb5 - - A5 Bb5 | D6 - - F6 - - D6 Bb5 | C#6 - - A5 - - G5 E5 | D6 - - - - - . .
      horn: *counter
      pad: "*"
      stab: *stabs
      arp: *arp
      bass: *gallop
      kick: *pushing
      snare: *backbeat
      hat: *sixteenths
      open-hat: *offbeats
      high-tom: *high-fill
      low-tom: *low-fill
      cymbal: *crashes

  # The whole band hits the theme's rhythm, and tumbles back to the launch.
  turn:
    chords: Bb C Gm A
    parts:
      lead: Bb5 - - F5 - - D5 . | C6 - - G5 - - E5 . | D6 - - Bb5 - - G5 . | A5 - - - . . . .
      stab: "* - - * - - * ."
      pad: "*"
      bass: 1 - - 1 - - 1 5 | 1 - - 1 - - 1 5 | 1 - - 1 - - 5, 3, | 1 - 1 1 8 G2 5 3
      kick: x . . x . . x .
      snare: . . o x . o x . | . . o x . o x . | . . o x . o x x | x . x x x . x x . . . . . . . .
      hat: *eighths
      high-tom: . | . | . | . . . . . . . . x x x x . . . .
      low-tom: . | . | . | . . . . . . . . . . . . x x X X
      cymbal: x | o | o | x

form: [launch, theme, answer, dogfight, soar, freefall, climb, breakthrough, turn]
