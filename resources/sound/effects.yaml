# Every sound effect, as layers: an attack, a body and a tail. docs/art-and-sound.md describes the fields.

ship-shot:
  level: 0.07
  priority: 1
  layers:
    - { wave: pulse, pitch: [1400, 420], length: 0.07, low: [5000, 1200] }
    - { wave: noise, length: 0.02, band: 3500, gain: 0.5 }

explosion-small:
  level: 0.36
  priority: 4
  vary: 0.14
  reverb: 0.2
  layers:
    - { wave: noise, length: 0.04, high: 1800, gain: 0.5 }
    - { wave: sine, pitch: [170, 45], length: 0.25, drive: 1.5, gain: 0.8 }
    - { wave: noise, length: 0.55, low: [4200, 220], gain: 1.5 }

jet:
  level: 0.2
  loop: true
  layers:
    - { wave: noise, length: 2.25, decay: 0, band: 620, resonance: 1.1 }
    - { wave: noise, length: 2.25, decay: 0, low: 160, gain: 1.6 }
    - { wave: saw, pitch: 92, length: 2.25, decay: 0, low: 420, gain: 0.07, tremolo: [24, 0.4] }
