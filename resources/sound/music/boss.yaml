# Bosses: the main theme with its fifth bent to a tritone, over a riff that grinds on E flat.
title: The Blockade Answers
tempo: 166
room: 1.9
instruments:
  lead: { wave: pulse, voices: 3, detune: 11, cutoff: 1700, sweep: 1500, resonance: 1.1, thin: 280, attack: 0.006, decay: 0.2, sustain: 0.8, vibrato: 26, release: 0.09, gain: 0.26, echo: 0.16, reverb: 0.18 }
  brass: { wave: saw, voices: 3, detune: 8, cutoff: 1300, sweep: 1300, thin: 170, attack: 0.035, decay: 0.45, sustain: 0.8, vibrato: 10, release: 0.15, gain: 0.45, pan: 0.1, reverb: 0.3 }
  bell: { wave: sine, fm: [3.5, 1.1], decay: 1, sustain: 0.1, release: 0.6, thin: 300, gain: 0.41, pan: 0.2, echo: 0.4, reverb: 0.45 }
  horn: { wave: saw, voices: 2, detune: 6, cutoff: 950, sweep: 600, thin: 200, attack: 0.03, sustain: 0.85, gain: 0.22, pan: -0.35, reverb: 0.25 }
  grind: { wave: saw, voices: 2, detune: 15, octave: 3, cutoff: 850, sweep: 1600, resonance: 1.3, thin: 220, decay: 0.1, sustain: 0.4, release: 0.04, gain: 0.43, pan: 0.5 }
  arp: { wave: sine, fm: [2, 2], thin: 300, decay: 0.1, sustain: 0.15, release: 0.06, gain: 0.17, pan: -0.55, echo: 0.25 }
  pad: { wave: saw, voices: 3, detune: 18, cutoff: 1100, thin: 280, attack: 0.2, sustain: 1, release: 0.25, gain: 0.16, pan: -0.2, reverb: 0.45 }
  bass: { wave: saw, octave: 2, cutoff: 320, sweep: 1300, resonance: 1.7, thin: 40, attack: 0.003, decay: 0.1, sustain: 0.7, release: 0.03, gain: 0.34, reverb: 0 }
  kick: { gain: 0.54, reverb: 0, drum: [{ wave: sine, pitch: [160, 44], length: 0.16, drive: 1.6 }, { wave: noise, length: 0.012, band: 1800, gain: 0.9 }] }
  snare: { gain: 0.67, pan: 0.05, reverb: 0.22, drum: [{ wave: triangle, pitch: [260, 175], length: 0.09, drive: 1, gain: 0.7 }, { wave: noise, length: 0.12, band: 1100, gain: 1.2 }, { wave: noise, length: 0.17, high: 4500, low: 9500, gain: 0.7 }] }
  hat: { gain: 0.36, pan: 0.35, reverb: 0.03, drum: [{ wave: noise, length: 0.055, high: 7500, low: 13000 }] }
  anvil: { gain: 0.23, pan: -0.45, echo: 0.2, reverb: 0.35, drum: [{ wave: sine, pitch: 587.3, length: 0.32, decay: 5, fm: [1.41, 3] }, { wave: noise, length: 0.02, high: 5000, gain: 0.6 }] }
  high-tom: { gain: 0.42, pan: 0.4, reverb: 0.2, drum: [{ wave: sine, pitch: [225, 140], length: 0.19 }, { wave: noise, length: 0.03, band: 1100 }] }
  low-tom: { gain: 0.33, pan: -0.3, reverb: 0.25, drum: [{ wave: sine, pitch: [145, 84], length: 0.28, drive: 0.6 }, { wave: noise, length: 0.04, band: 700 }] }
  cymbal: { gain: 0.13, pan: 0.25, reverb: 0.25, drum: [{ wave: noise, length: 1.6, high: 4800, low: [13000, 7000] }] }
  riser: { gain: 0.28, pan: -0.2, reverb: 0.4, drum: [{ wave: noise, attack: 2.7, length: 2.89, decay: 0.15, band: [500, 9000], resonance: 3 }] }

sections:
  # The riff, and then a siren on the tritone.
  alarm:
    chords: Dm Dm Dm Eb Ddim Ddim Eb A7
    parts:
      brass: . | . | . | . | D4 - - Ab4 - - - - | - - - - G4 F4 D4 . | Eb4 - - Bb4 - - - - | A4 - G4 - E4 - C#4 -
      grind:
        - 1+5 . . 1+5 . . Eb3+Bb3 - | 1+5 . . 1+5 . . C3+G3 - | 1+5 . . 1+5 . . Eb3+Bb3 - | 1+5 - - 1+5 - - 1+5 .
        - 1+5 . . 1+5 . . 1+5 . | 1+5 . . 1+5 . . 1+5 . | 1+5 . . 1+5 . . 1+5 . | 1+5 1+5 1+5 1+5
      bass:
        - 1 1 8 1 1 8 Eb2 Eb2 | 1 1 8 1 1 8 C2 C2 | 1 1 8 1 1 8 Eb2 Eb2 | 1 1 8 1 1 8 5 3
        - 1 1 8 1 1 8 5 1 | 1 1 8 1 1 8 5 3 | 1 1 8 1 1 8 5 3 | 1 1 8 1 7 5 3 1
      kick: x . . x . . x x
      snare: &backbeat
        - . x . x | . x . x | . x . x | . . . . x . . . . . o . x . x x
        - . x . x | . x . x | . x . x | . . . . x o x x . . . . . . . .
      hat: &eighths x o x o x o x o
      anvil: . | . . . x
      high-tom: &high-fill . | . | . | . | . | . | . | . . . . . . . . x x x x . . . .
      low-tom: &low-fill . | . | . | . | . | . | . | . . . . . . . . . . . . x x X x
      cymbal: &crashes X | . | . | .

  # The theme, twisted: its bright chords have turned minor, and its summit is a semitone too high.
  twisted:
    chords: &twisted-chords Ddim Bbm Fm Cm Gm Eb Edim A7
    parts:
      lead: &twisted
        - D5 - - Ab5 - - G5 Ab5 | F5 - - Eb5 Db5 - . . | C5 - - Ab5 - - G5 Ab5 | G5 - - F5 Eb5 - . .
        - D5 - - Bb5 - - A5 Bb5 | Eb6 - - Bb5 - - G5 - | G5 - - E5 - - F5 G5 | E5 - - - C#5 - . .
      grind: &chug 1+5 - 1 1 . 1 1+5 - . 1 1 . 1+5 - 1 .
      pad: "*"
      bass: &drive 1 1 8 1 1 8 1 5 | 1 1 8 1 1 8 5 3
      kick: x . . x x . . x
      snare: *backbeat
      hat: *eighths
      high-tom: *high-fill
      low-tom: *low-fill
      cymbal: &crash x | . | . | . | . | . | . | .

  # Volleys: runs that fall like bullets, each answered by the horn.
  barrage:
    chords: Gm Ab Gm Ab Bbm Gb Edim A7
    parts:
      lead:
        - D6 Bb5 G5 Bb5 G5 D5 G5 D5 | Eb5 - C5 - . . . . | D6 Bb5 G5 Bb5 G5 D5 G5 Bb5 | C6 - Ab5 - . . . .
        - Db6 Bb5 F5 Bb5 F5 Db5 F5 Bb5 | Db6 - Bb5 - Gb5 - . . | Bb5 G5 E5 G5 E5 Bb4 E5 G5 | A5 - - - . . . .
      horn: G4 | Ab4 - - - Eb4 Ab4 C5 Ab4 | G4 | Ab4 - - - C5 Ab4 Eb4 C4 | F4 | Gb4 - Db4 - | E4 - G4 - | A4 - - - G4 E4 C#4 E4
      grind: 1+5 . 1+5 . 1+5 . 1+5 1+5 | 1+5 - 1+5 - . . . .
      bass: 1 - 1 1 1 - 1 1 1 - 1 1 5, - 1 - | 1 - 8 - 1 1 5 8
      kick: x . x x x . x x x . x x x . x . | x . x . . x x .
      snare: *backbeat
      hat: x x x x
      anvil: . | x x . .
      high-tom: *high-fill
      low-tom: *low-fill
      cymbal: *crashes

  # The twisted theme again, with a creeping horn and an arpeggio.
  pressed:
    chords: *twisted-chords
    parts:
      lead: *twisted
      horn: F4 | F4 - Bb4 - | Ab4 - F4 - | Eb4 - G4 C5 | Bb4 - G4 - | G4 - Eb4 - | E4 - Bb4 - | A4 - G4 E4
      grind: *chug
      arp: &arp 8 5 3 8 5 3 8 5 3' 8 5 3' 8 5 3 5
      pad: "*"
      bass: *drive
      kick: x . x x x . x x
      snare: *backbeat
      hat: &sixteenths x o x o x o x o x o x o x o x o
      high-tom: *high-fill
      low-tom: *low-fill
      cymbal: *crashes

  # The machine's own tune, at half time: the theme upside down.
  colossus:
    chords: Dm Dm Bbm Bbm Dm Dm Eb A
    parts:
      brass: A4 - - D4 | - - E4 D4 | F4 - - - | Db4 - Bb3 . | A4 - - D4 | - - F4 A4 | Bb4 - - G4 | E4 - C#4 .
      grind: 1+5 - - - . . 1 1 | 1+5 - . 1 1+5 - . .
      arp: 8 . 5' . 3' . 5' 8 . 5' . 3' 8 . 5 .
      bass: 1 - - - - - 1 1 | 1 - . 1 8 - 5 3
      kick: x . . . . . x x | x . . x . . . .
      snare: . . X .
      hat: x o x o
      anvil: . . x .
      low-tom: . | . . . . . o x x
      cymbal: *crashes

  # Breakdown: it reloads. A cracked bell remembers the theme over a pulse.
  lull:
    chords: Ddim Ddim Bbm Bbm Fm Fm Cm Cm
    parts:
      bell: D5 - - Ab5 | - - G5 Ab5 | F5 - - Eb5 | Db5 - - . | C5 - - Ab5 | - - G5 Ab5 | G5 - - F5 | Eb5 - - .
      pad: "* | -"
      bass: 1 - . 1 . . . . | 1 - . 1 . . 5 .
      kick: o . . o . . . .
      hat: . o . o
      anvil: . | . | . | . . . o
      cymbal: *crash

  # Build: the leap climbs by semitones over a roll.
  charge:
    chords: Dm Eb Em Fm F#m Gm Ab A7
    parts:
      brass:
        - D4 - - A4 - - . . | Eb4 - - Bb4 - - . . | E4 - - B4 - - . . | F4 - - C5 - - . .
        - F#4 - - C#5 - - B4 C#5 | G4 - - D5 - - C5 D5 | Ab4 - - Eb5 - - C5 Eb5 | E5 - E5 E5 A5 - . .
      grind: 1 1 1 1 1 1 1 1
      arp: 1 3 5 8 1 3 5 8 1 3 5 8 1 3 5 8
      pad: . | . | . | . | * | * | * | *
      bass: 1 - 1 - 1 - 1 1 | 1 - 1 - 1 - 1 1 | 1 - 1 - 1 - 1 1 | 1 - 1 - 1 - 1 1 | 1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1 | 8 8 8 8 8 8 8 8 | 8 8 8 8 1 - . .
      kick: x x x x
      snare:
        - . | . | . o . o | . o . o | o o o o | o o o o o o o o
        - x o o o x o o o x o x o x o x o | x x x x x x x x X . . . . . . .
      low-tom: *low-fill
      riser: . | . | . | . | . | . | x | .

  # The ship fights back: the true theme, until E flat drags it under again.
  defiance:
    chords: Dm Bb F C Gm Eb Edim A7
    parts:
      lead:
        - D5 - - A5 - - G5 A5 | F5 - - E5 D5 - . . | C5 - - A5 - - G5 A5 | G5 - - F5 E5 - . .
        - D5 - - Bb5 - - A5 Bb5 | Eb6 - - Bb5 - - G5 Bb5 | E6 - - Bb5 - - G5 Bb5 | C#6 - - - A5 - . .
      horn: F4 | D4 - F4 Bb4 | A4 - F4 - | E4 - G4 C5 | Bb4 - G4 - | G4 - Bb4 - | Bb4 - G4 - | E4 - G4 A4
      grind: *chug
      arp: *arp
      pad: "*"
      bass: *drive
      kick: x . x x x . x x x . x x x . x .
      snare: *backbeat
      hat: *sixteenths
      high-tom: *high-fill
      low-tom: *low-fill
      cymbal: X | . | x | .

  # Hammer blows, falling to the dominant and so to the riff.
  collapse:
    chords: Bbm Ab Eb A7
    parts:
      lead: Bb5 - . F5 - . Db5 . | Ab5 - . Eb5 - . C5 . | G5 - . Eb5 - . Bb4 . | A4 C#5 E5 G5 A5 - . .
      grind: 1+5 - . 1+5 - . 1+5 .
      pad: "*"
      bass: 1 - . 1 - . 1 1 | 1 - . 1 - . 1 1 | 1 - . 1 - . 1 1 | 1 1 8 1 7 5 3 Eb2
      kick: x . . x . . x .
      snare: x . . x . . x . | x . . x . . x . | x . . x . . x x | x o x o x x x x . . . . . . . .
      anvil: x . . x . . x . | .
      high-tom: . . x . . x . . | . . x . . x . . | . | . . . . . . . . x x x x . . . .
      low-tom: . | . | . . x . . x . . | . . . . . . . . . . . . x x X X
      cymbal: x | o

form: [alarm, twisted, barrage, pressed, colossus, lull, charge, defiance, collapse]
