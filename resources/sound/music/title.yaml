title: Farfall
tempo: 92
room: 3.2
instruments:
  lead: { wave: saw, voices: 2, cutoff: 1900, sweep: 1500, attack: 0.03, vibrato: 14, release: 0.3, gain: 0.4, echo: 0.3, reverb: 0.3 }
  pad: { wave: saw, voices: 3, detune: 11, cutoff: 1100, thin: 200, attack: 0.7, sustain: 1, release: 1.2, gain: 0.22, reverb: 0.5 }
  bass: { wave: triangle, octave: 2, gain: 0.5, reverb: 0 }
  kick: { gain: 0.6, drum: [{ wave: sine, pitch: [140, 44], length: 0.28 }] }
sections:
  theme:
    chords: Dm Bb F C
    parts:
      lead: [A5 - - D5 - - E5 F5, "D5 - - - . . F5 G5", A5 - - C6 - - A5 F5, "G5 - - - - - . ."]
      pad: "*"
      bass: 1 - - 1 - - 5, -
      kick: x . . . . . x .
form: [theme]
