# Every sound effect, as layers: an attack, a body and a tail. docs/art-and-sound.md describes the fields.
#
# `level` is the mix: rapid fire 0.04 to 0.1, ordinary events 0.12 to 0.3, big blasts up to 0.55.
# Filtering takes most of the power out of noise, so a dark noise layer needs a high `gain`.
# Tuned sounds have `vary: 0` and are in D minor, as the music is. In hertz:
# D5 587.3, E5 659.3, F5 698.5, G5 784, A5 880, Bb5 932.3, C6 1046.5, D6 1174.7.

# ---- The shooter

ship-shot:
  level: 0.09
  priority: 1
  layers:
    - { wave: noise, length: 0.015, band: 3200, gain: 0.6 }
    - { wave: pulse, pitch: [1400, 420], length: 0.08, decay: 2, low: [3800, 1000], gain: 0.7 }
    - { wave: sine, pitch: [520, 240], length: 0.09, gain: 0.5 }

missiles:
  level: 0.1
  priority: 2
  vary: 0.08
  layers:
    - { wave: sine, pitch: [260, 110], length: 0.06, at: [0, 0.05], gain: 0.6 }
    - { wave: noise, attack: 0.04, length: 0.38, decay: 2, band: [700, 2600], resonance: 1.8, gain: 3 }
    - { wave: saw, pitch: [180, 460], attack: 0.05, length: 0.3, low: 900, gain: 0.2 }

bomb:
  level: 0.55
  priority: 8
  vary: 0.02
  reverb: 0.35
  layers:
    - { wave: noise, length: 0.07, high: 1500, gain: 0.6 }
    - { wave: saw, pitch: [2400, 70], length: 0.7, decay: 2, low: [6000, 300], resonance: 3, gain: 0.35 }
    - { wave: sine, pitch: [130, 32], length: 1.3, decay: 2, drive: 2, gain: 0.8 }
    - { wave: noise, attack: 0.03, length: 1.9, decay: 2, low: [4500, 110], gain: 2.2 }
    - { wave: noise, at: 0.15, attack: 0.4, length: 1.5, band: [500, 5000], resonance: 4, gain: 2 }

tow-catch:
  level: 0.2
  priority: 5
  layers:
    - { wave: noise, length: 0.07, band: [1500, 5000], resonance: 3, gain: 2 }
    - { wave: square, pitch: [330, 220], at: [0.05, 0.09], length: 0.04, low: 2400, gain: 0.6 }
    - { wave: sine, pitch: [147, 220], at: 0.08, length: 0.3, decay: 2, fm: [2, 1.5], tremolo: [26, 0.4], gain: 0.7 }

tow-throw:
  level: 0.2
  priority: 5
  layers:
    - { wave: noise, length: 0.02, high: 3000 }
    - { wave: noise, attack: 0.02, length: 0.32, decay: 2, band: [3200, 500], resonance: 3, gain: 3 }
    - { wave: saw, pitch: [440, 110], length: 0.2, low: 1400, gain: 0.35 }

tow-bat:
  level: 0.08
  priority: 2
  vary: 0.15
  layers:
    - { wave: sine, pitch: [1760, 2350], length: 0.07, decay: 2, fm: [1.41, 1.2] }
    - { wave: noise, length: 0.012, high: 4000, gain: 0.5 }

tow-strike:
  level: 0.26
  priority: 5
  vary: 0.1
  layers:
    - { wave: noise, length: 0.04, band: 2200, gain: 1.5 }
    - { wave: sine, pitch: 311, length: 0.3, decay: 3, fm: [2.76, 3], gain: 0.6 }
    - { wave: sine, pitch: [160, 60], length: 0.14, drive: 2 }

tow-smash:
  level: 0.42
  priority: 7
  vary: 0.08
  reverb: 0.2
  layers:
    - { wave: noise, length: 0.05, high: 1800, gain: 0.9 }
    - { wave: sine, pitch: 196, length: 0.7, decay: 3, fm: [2.76, 4], gain: 0.5 }
    - { wave: sine, pitch: [140, 38], length: 0.45, decay: 2, drive: 3 }
    - { wave: noise, attack: 0.01, length: 0.5, decay: 2, low: [3500, 200], gain: 2 }

tow-hot:
  level: 0.18
  priority: 5
  vary: 0
  layers:
    - { wave: saw, pitch: [293.7, 1174.7], attack: 0.05, length: 0.3, low: [900, 6000], resonance: 3, gain: 0.5 }
    - { wave: triangle, pitch: 1760, at: [0.2, 0.29], length: 0.2, decay: 2 }

armour-crack:
  level: 0.36
  priority: 7
  reverb: 0.25
  layers:
    - { wave: noise, at: [0, 0.04, 0.11], length: 0.05, high: 2500 }
    - { wave: sine, pitch: 587.3, length: 0.9, decay: 3, fm: [3.4, 2.5], gain: 0.5 }
    - { wave: sine, pitch: 830, at: [0.16, 0.3, 0.39], length: 0.2, decay: 3, fm: [2.3, 2], gain: 0.25 }

stun:
  level: 0.12
  priority: 4
  layers:
    - { wave: saw, pitch: [900, 140], length: 0.4, band: 1800, tremolo: [45, 0.9] }
    - { wave: noise, length: 0.25, high: 5000, tremolo: [31, 0.9], gain: 0.4 }

airburst-warn:
  level: 0.13
  priority: 7
  vary: 0
  layers:
    - { wave: sine, pitch: [2400, 800], attack: 0.5, length: 1.4, decay: 0.3 }
    - { wave: noise, attack: 0.7, length: 1.4, decay: 0.3, band: [2400, 800], resonance: 8, gain: 1.5 }

dive:
  level: 0.22
  priority: 5
  layers:
    - { wave: noise, attack: 0.15, length: 1.1, low: [2400, 160], gain: 2.5 }
    - { wave: sine, pitch: [110, 45], attack: 0.1, length: 1, gain: 0.5 }

surface:
  level: 0.3
  priority: 7
  reverb: 0.25
  layers:
    - { wave: noise, attack: 0.6, length: 1.3, low: [200, 3200], gain: 2.5 }
    - { wave: saw, pitch: [55, 98], attack: 0.4, length: 1.2, low: 500, tremolo: [17, 0.5], gain: 0.6 }

enemy-shot:
  level: 0.09
  priority: 2
  vary: 0.08
  layers:
    - { wave: noise, length: 0.02, band: 1400 }
    - { wave: square, pitch: [520, 190], length: 0.11, low: [2000, 500], resonance: 2, gain: 0.6 }
    - { wave: sine, pitch: [260, 130], length: 0.14, gain: 0.4 }

enemy-orb:
  level: 0.09
  priority: 2
  layers:
    - { wave: sine, pitch: [700, 300], length: 0.03, gain: 0.4 }
    - { wave: sine, pitch: [190, 430], attack: 0.015, length: 0.24, decay: 2, fm: [0.5, 2.5], tremolo: [28, 0.5] }
    - { wave: noise, attack: 0.03, length: 0.26, band: [500, 1100], resonance: 5, gain: 2 }

enemy-needle:
  level: 0.08
  priority: 2
  layers:
    - { wave: noise, length: 0.012, high: 5000, gain: 0.4 }
    - { wave: sine, pitch: [3000, 1500], length: 0.07, fm: [1.41, 0.8] }
    - { wave: noise, length: 0.12, band: [5500, 3000], resonance: 6, gain: 1.4 }

hit:
  level: 0.1
  priority: 1
  vary: 0.15
  layers:
    - { wave: noise, length: 0.02, band: 2400, resonance: 1.5, gain: 2 }
    - { wave: triangle, pitch: [380, 190], length: 0.045, gain: 0.8 }
    - { wave: sine, pitch: 1130, length: 0.07, decay: 5, fm: [1.73, 1], gain: 0.25 }

explosion-small:
  level: 0.3
  priority: 4
  vary: 0.14
  reverb: 0.2
  layers:
    - { wave: noise, length: 0.04, high: 1800, gain: 0.5 }
    - { wave: sine, pitch: [170, 45], length: 0.25, drive: 1.5, gain: 0.8 }
    - { wave: noise, length: 0.55, low: [4200, 220], gain: 1.8 }
    - { wave: noise, at: [0.11, 0.17, 0.26], length: 0.03, band: 2100, gain: 0.35 }

explosion-large:
  level: 0.44
  priority: 6
  vary: 0.1
  reverb: 0.3
  layers:
    - { wave: noise, length: 0.06, high: 1200, gain: 0.6 }
    - { wave: sine, pitch: [135, 36], length: 0.6, drive: 2.5, gain: 0.8 }
    - { wave: noise, length: 1, low: [3600, 140], drive: 1, gain: 1.7 }
    - { wave: noise, at: 0.1, attack: 0.05, length: 1.3, decay: 2, low: [420, 90], tremolo: [13, 0.5], gain: 4 }
    - { wave: noise, at: [0.19, 0.3, 0.37, 0.55], length: 0.05, band: [2200, 1200], gain: 0.5 }

explosion-huge:
  level: 0.55
  priority: 8
  vary: 0.04
  reverb: 0.4
  layers:
    - { wave: noise, at: [0, 0.21], length: 0.08, high: 1000, gain: 0.55 }
    - { wave: sine, pitch: [115, 30], at: [0, 0.21], length: 1.2, drive: 3, gain: 0.55 }
    - { wave: noise, length: 2.2, low: [4500, 100], drive: 1.5, gain: 1.4 }
    - { wave: noise, at: [0.21, 0.56, 0.93], length: 0.6, low: [2200, 180], gain: 1.6 }
    - { wave: sine, pitch: [310, 90], at: 0.3, attack: 0.2, length: 1.8, fm: [1.41, 3], gain: 0.14 }
    - { wave: noise, attack: 0.4, length: 3.2, decay: 1.8, low: [300, 60], tremolo: [9, 0.5], gain: 6 }
    - { wave: noise, at: [0.8, 1.07, 1.2, 1.51, 1.86], length: 0.06, band: 1700, gain: 0.3 }

hurt:
  level: 0.36
  priority: 8
  reverb: 0.1
  layers:
    - { wave: noise, length: 0.06, band: 2800, gain: 1.8 }
    - { wave: saw, pitch: [720, 130], length: 0.32, decay: 2, drive: 3, low: [4200, 700], tremolo: [42, 0.7], gain: 0.7 }
    - { wave: sine, pitch: [150, 55], length: 0.2, gain: 0.8 }
    - { wave: noise, at: 0.08, length: 0.3, band: [3200, 1600], resonance: 3, tremolo: [31, 0.9] }

# A klaxon: three calls, each a tritone.
warning:
  level: 0.45
  priority: 9
  vary: 0
  reverb: 0.25
  layers:
    - { wave: noise, at: [0, 0.7, 1.4], length: 0.03, band: 3000, gain: 0.8 }
    - { wave: saw, pitch: [520, 587.3], at: [0, 0.7, 1.4], attack: 0.02, length: 0.5, decay: 0.4, low: 3000, resonance: 2.5, gain: 0.6 }
    - { wave: square, pitch: [735, 830.6], at: [0, 0.7, 1.4], attack: 0.02, length: 0.5, decay: 0.4, low: 3400, gain: 0.35 }
    - { wave: saw, pitch: 146.8, at: [0, 0.7, 1.4], attack: 0.02, length: 0.6, decay: 1, low: 700, gain: 0.4 }

radio:
  level: 0.16
  priority: 7
  vary: 0
  layers:
    - { wave: noise, length: 0.07, decay: 0.5, band: 2200, resonance: 2, tremolo: [70, 0.6], gain: 1.6 }
    - { wave: square, pitch: 1174.7, at: 0.07, length: 0.05, decay: 0.5, band: 1800, gain: 0.5 }
    - { wave: square, pitch: 1760, at: 0.13, length: 0.07, decay: 1, band: 1800, gain: 0.4 }
    - { wave: noise, at: 0.19, length: 0.2, band: 2600, resonance: 2, tremolo: [47, 0.8], gain: 0.7 }

# Gems come in showers, so this is mixed as rapid fire.
gem:
  level: 0.09
  priority: 2
  vary: 0
  reverb: 0.15
  layers:
    - { wave: sine, pitch: 1760, length: 0.06, fm: [2, 0.6], gain: 0.8 }
    - { wave: sine, pitch: 2349.3, at: 0.04, length: 0.2, decay: 4 }
    - { wave: sine, pitch: 4698.6, at: 0.04, length: 0.08, gain: 0.15 }

power-up:
  level: 0.26
  priority: 7
  vary: 0
  reverb: 0.3
  layers:
    - { wave: pulse, pitch: 587.3, length: 0.14, decay: 2, low: 3200, gain: 0.6 }
    - { wave: pulse, pitch: 698.5, at: 0.06, length: 0.14, decay: 2, low: 3500, gain: 0.6 }
    - { wave: pulse, pitch: 880, at: 0.12, length: 0.14, decay: 2, low: 3800, gain: 0.6 }
    - { wave: pulse, pitch: 1174.7, at: 0.18, length: 0.45, low: [5000, 2000], gain: 0.7 }
    - { wave: sine, pitch: 1760, at: 0.24, length: 0.5, tremolo: [16, 0.6], gain: 0.35 }
    - { wave: triangle, pitch: [146.8, 293.7], length: 0.3, decay: 1.5, gain: 0.5 }

supply:
  level: 0.19
  priority: 6
  vary: 0
  reverb: 0.2
  layers:
    - { wave: noise, at: [0, 0.05], length: 0.025, band: 1900, resonance: 2, gain: 2 }
    - { wave: sine, pitch: [220, 120], length: 0.08, gain: 0.7 }
    - { wave: sine, pitch: 440, at: 0.06, length: 0.2, fm: [2, 1.5], gain: 0.7 }
    - { wave: sine, pitch: 587.3, at: 0.15, length: 0.42, fm: [2, 1.5], gain: 0.8 }
    - { wave: sine, pitch: 880, at: 0.15, length: 0.42, gain: 0.35 }

dry:
  level: 0.18
  priority: 5
  vary: 0.03
  layers:
    - { wave: noise, at: [0, 0.055], length: 0.014, band: 2300, resonance: 3, gain: 3 }
    - { wave: triangle, pitch: [320, 210], length: 0.04, gain: 0.6 }
    - { wave: noise, at: 0.06, length: 0.1, band: [1100, 600], resonance: 2, gain: 0.8 }

# The theme's first notes, climbing through B flat and C to D major.
victory:
  level: 0.36
  priority: 9
  vary: 0
  reverb: 0.45
  layers:
    - { wave: saw, pitch: 587.3, attack: 0.01, length: 0.4, decay: 0.8, low: [3600, 1800] }
    - { wave: saw, pitch: 880, at: 0.4, attack: 0.01, length: 0.4, decay: 0.8, low: [3800, 1900] }
    - { wave: saw, pitch: 784, at: 0.8, attack: 0.01, length: 0.2, decay: 0.6, low: [3800, 2200] }
    - { wave: saw, pitch: 1046.5, at: 1, attack: 0.01, length: 0.2, decay: 0.6, low: [4200, 2400] }
    - { wave: saw, pitch: 1174.7, at: 1.2, attack: 0.01, length: 1.7, decay: 1.6, low: [5000, 1400] }
    - { wave: saw, pitch: 116.5, length: 0.8, decay: 0.7, low: 700, gain: 0.7 }
    - { wave: saw, pitch: 349.2, attack: 0.03, length: 0.8, decay: 0.7, low: 1500, gain: 0.45 }
    - { wave: saw, pitch: 130.8, at: 0.8, length: 0.4, decay: 0.7, low: 700, gain: 0.7 }
    - { wave: saw, pitch: 329.6, at: 0.8, attack: 0.03, length: 0.4, decay: 0.7, low: 1500, gain: 0.45 }
    - { wave: saw, pitch: 146.8, at: 1.2, length: 1.7, decay: 1.6, low: 700, gain: 0.7 }
    - { wave: saw, pitch: 370, at: 1.2, attack: 0.03, length: 1.7, decay: 1.6, low: 1600, gain: 0.45 }
    - { wave: saw, pitch: 440, at: 1.2, attack: 0.03, length: 1.7, decay: 1.6, low: 1600, gain: 0.4 }
    - { wave: sine, pitch: [130, 55], at: [0, 0.8, 1.2], length: 0.25, gain: 0.7 }
    - { wave: noise, at: 1.2, length: 1.4, high: 6000, gain: 0.3 }

# A, F, E, D, falling as the power drains.
defeat:
  level: 0.3
  priority: 9
  vary: 0
  reverb: 0.5
  layers:
    - { wave: sine, pitch: [110, 36.7], length: 0.9, gain: 0.8 }
    - { wave: saw, pitch: 440, attack: 0.02, length: 0.5, decay: 1, low: [2200, 1100] }
    - { wave: saw, pitch: 349.2, at: 0.42, attack: 0.02, length: 0.5, decay: 1, low: [1900, 900] }
    - { wave: saw, pitch: 329.6, at: 0.84, attack: 0.02, length: 0.55, decay: 1, low: [1600, 800] }
    - { wave: saw, pitch: 293.7, at: 1.34, attack: 0.03, length: 1.6, decay: 1.6, low: [1400, 300] }
    - { wave: triangle, pitch: 116.5, attack: 0.1, length: 0.9, decay: 0.7, gain: 0.5 }
    - { wave: triangle, pitch: 110, at: 0.84, attack: 0.05, length: 0.55, decay: 0.7, gain: 0.5 }
    - { wave: saw, pitch: 73.4, at: 1.34, attack: 0.03, length: 1.7, decay: 1.6, low: [600, 150], gain: 0.8 }
    - { wave: triangle, pitch: 174.6, at: 1.34, attack: 0.1, length: 1.6, decay: 1.6, gain: 0.35 }

shot-shrike:
  level: 0.072
  priority: 1
  layers:
    - { wave: noise, length: 0.01, band: 4500, gain: 0.5 }
    - { wave: pulse, pitch: [2000, 820], length: 0.06, decay: 2, low: [4400, 1700], high: 700, gain: 0.7 }
    - { wave: sine, pitch: [950, 520], length: 0.06, gain: 0.3 }

shot-petrel:
  level: 0.085
  priority: 1
  layers:
    - { wave: noise, length: 0.015, band: 1600, gain: 0.5 }
    - { wave: sine, pitch: [820, 290], attack: 0.004, length: 0.09, fm: [1, 0.9], gain: 0.8 }
    - { wave: sine, pitch: [330, 165], attack: 0.004, length: 0.11, gain: 0.55 }

rail:
  level: 0.26
  priority: 4
  vary: 0.03
  reverb: 0.25
  layers:
    - { wave: noise, attack: 0.001, length: 0.03, high: 2200, low: 11000, gain: 1.2 }
    - { wave: saw, pitch: [4200, 260], length: 0.07, decay: 2, low: 7000, gain: 0.6 }
    - { wave: sine, pitch: [220, 65], length: 0.12, drive: 2, gain: 0.55 }
    - { wave: sine, pitch: [2500, 2100], length: 0.35, decay: 4, fm: [1.41, 1], gain: 0.2 }
    - { wave: noise, at: 0.02, length: 0.3, band: [6000, 2000], resonance: 3, tremolo: [60, 0.7], gain: 0.9 }

torpedo:
  level: 0.26
  priority: 4
  reverb: 0.15
  layers:
    - { wave: noise, length: 0.03, band: 800, gain: 2.5 }
    - { wave: sine, pitch: [135, 42], length: 0.32, drive: 2 }
    - { wave: noise, length: 0.25, band: [240, 430], resonance: 6, gain: 7 }
    - { wave: noise, at: 0.05, attack: 0.08, length: 0.55, decay: 2, band: [450, 1400], resonance: 1.5, tremolo: [24, 0.5], gain: 1.8 }

sunbeam:
  level: 0.45
  priority: 8
  vary: 0
  reverb: 0.3
  layers:
    - { wave: noise, length: 0.08, high: 1500, gain: 0.6 }
    - { wave: sine, pitch: [160, 40], length: 0.45, drive: 2, gain: 0.7 }
    - { wave: saw, pitch: 73.4, attack: 0.05, length: 2, decay: 0.5, drive: 2, low: [1800, 500], tremolo: [17, 0.3], gain: 0.45 }
    - { wave: saw, pitch: [218, 222], attack: 0.08, length: 2, decay: 0.6, low: [3500, 1200], resonance: 2, gain: 0.25 }
    - { wave: noise, attack: 0.08, length: 2, decay: 0.6, low: [3800, 900], tremolo: [11, 0.3], gain: 1.7 }
    - { wave: sine, pitch: 1174.7, attack: 0.25, length: 1.9, decay: 1, fm: [1.5, 1.2], tremolo: [23, 0.6], gain: 0.16 }

shield:
  level: 0.26
  priority: 7
  vary: 0
  reverb: 0.3
  layers:
    - { wave: sine, pitch: [110, 220], length: 0.16, gain: 0.6 }
    - { wave: sine, pitch: [146.8, 587.3], attack: 0.12, length: 0.9, decay: 1, fm: [2, 1.2], tremolo: [14, 0.5], gain: 0.7 }
    - { wave: noise, attack: 0.3, length: 0.8, decay: 1.2, band: [400, 3800], resonance: 6, gain: 2.5 }
    - { wave: sine, pitch: 880, at: 0.5, attack: 0.08, length: 0.5, decay: 2, gain: 0.35 }
    - { wave: sine, pitch: 1174.7, at: 0.58, attack: 0.05, length: 0.42, decay: 2, gain: 0.3 }

# Ten of these may sound in a second.
graze:
  level: 0.045
  priority: 1
  vary: 0.08
  layers:
    - { wave: noise, length: 0.008, high: 6500, low: 12000, gain: 0.5 }
    - { wave: sine, pitch: [3900, 4700], length: 0.035, fm: [1.5, 0.4] }

nerve-up:
  level: 0.16
  priority: 5
  vary: 0
  reverb: 0.2
  layers:
    - { wave: sine, pitch: 880, length: 0.1, fm: [3, 0.8], gain: 0.7 }
    - { wave: sine, pitch: 1174.7, at: 0.05, length: 0.12, fm: [3, 0.7], gain: 0.8 }
    - { wave: sine, pitch: 1760, at: 0.1, length: 0.28, fm: [2, 0.6] }
    - { wave: noise, at: 0.1, length: 0.12, band: [6000, 9000], resonance: 4, gain: 0.4 }

nerve-lost:
  level: 0.16
  priority: 5
  vary: 0
  reverb: 0.12
  layers:
    - { wave: sine, pitch: 880, length: 0.09, decay: 2, fm: [3, 0.7], gain: 0.7 }
    - { wave: pulse, pitch: [698.5, 293.7], at: 0.07, length: 0.3, decay: 2, low: [2400, 500], gain: 0.6 }
    - { wave: sine, pitch: [349.2, 146.8], at: 0.07, length: 0.3, decay: 2, gain: 0.5 }

# It swells for all of its 0.7 seconds, above the music's tunes.
laser-warn:
  level: 0.22
  priority: 8
  vary: 0
  layers:
    - { wave: noise, length: 0.015, band: 3500, gain: 1.2 }
    - { wave: sine, pitch: [1100, 3100], attack: 0.03, length: 0.7, decay: 0.1, fm: [0.5, 0.7], gain: 0.4 }
    - { wave: saw, pitch: [550, 1550], attack: 0.6, length: 0.7, decay: 0.1, band: [1500, 3400], resonance: 2, tremolo: [26, 0.6], gain: 1.2 }
    - { wave: noise, attack: 0.6, length: 0.7, decay: 0.1, band: [2000, 6000], resonance: 8, gain: 1.2 }

laser-fire:
  level: 0.26
  priority: 6
  vary: 0.03
  reverb: 0.12
  layers:
    - { wave: noise, length: 0.04, high: 2500, gain: 0.7 }
    - { wave: saw, pitch: [3100, 400], length: 0.08, decay: 2, low: 6000, gain: 0.4 }
    - { wave: saw, pitch: [116, 108], length: 0.8, decay: 0.6, drive: 3, high: 250, low: [4500, 2200], resonance: 2, gain: 0.4 }
    - { wave: sine, pitch: [1560, 1400], length: 0.8, decay: 0.8, fm: [0.51, 2.5], tremolo: [55, 0.6], gain: 0.3 }
    - { wave: noise, attack: 0.02, length: 0.8, decay: 0.8, band: [6000, 3800], resonance: 2, tremolo: [110, 0.7], gain: 1.1 }

charge-warn:
  level: 0.24
  priority: 8
  vary: 0
  reverb: 0.12
  layers:
    - { wave: noise, at: [0, 0.13], length: 0.015, band: 3000, gain: 0.8 }
    - { wave: square, pitch: [830, 880], attack: 0.005, length: 0.1, decay: 0.4, low: 3400, resonance: 2, gain: 0.55 }
    - { wave: square, pitch: [1170, 1244.5], at: 0.13, attack: 0.005, length: 0.17, decay: 0.6, low: 4000, resonance: 2, gain: 0.55 }
    - { wave: saw, pitch: 293.7, at: [0, 0.13], length: 0.11, decay: 1, low: 1400, gain: 0.3 }

clang:
  level: 0.07
  priority: 1
  vary: 0.12
  layers:
    - { wave: noise, length: 0.008, band: 4200, gain: 1.2 }
    - { wave: sine, pitch: [1650, 1560], length: 0.11, decay: 4, fm: [1.41, 1.6] }
    - { wave: sine, pitch: 640, length: 0.05, fm: [2.76, 0.8], gain: 0.4 }

split:
  level: 0.16
  priority: 3
  vary: 0.1
  reverb: 0.12
  layers:
    - { wave: noise, length: 0.015, band: 2000, gain: 1.6 }
    - { wave: sine, pitch: [230, 680], length: 0.07, decay: 2, drive: 0.6 }
    - { wave: noise, at: 0.02, length: 0.18, band: [1200, 3400], resonance: 2, gain: 1.2 }
    - { wave: triangle, pitch: [950, 600], at: [0.06, 0.095, 0.14], length: 0.035, gain: 0.3 }

part-lost:
  level: 0.42
  priority: 7
  vary: 0.08
  reverb: 0.3
  layers:
    - { wave: noise, length: 0.05, band: 2000, gain: 1.8 }
    - { wave: sine, pitch: [140, 42], at: [0, 0.42], length: 0.3, drive: 2, gain: 0.6 }
    - { wave: sine, pitch: [720, 230], attack: 0.04, length: 0.65, decay: 1, fm: [1.41, 5], tremolo: [33, 0.7], gain: 0.5 }
    - { wave: noise, attack: 0.05, length: 0.5, decay: 0.8, band: [3400, 900], resonance: 5, tremolo: [47, 0.9], gain: 3.5 }
    - { wave: sine, pitch: 330, at: 0.42, length: 0.7, decay: 4, fm: [2.76, 2], gain: 0.4 }
    - { wave: sine, pitch: 1270, at: [0.58, 0.71, 0.9], length: 0.09, fm: [1.73, 1.4], gain: 0.14 }

# A stage is cleared: three pips and the theme's leap, through C to D major.
tally:
  level: 0.32
  priority: 9
  vary: 0
  reverb: 0.35
  layers:
    - { wave: pulse, pitch: 587.3, at: [0, 0.1, 0.2], attack: 0.005, length: 0.09, decay: 0.8, low: 3200, gain: 0.7 }
    - { wave: pulse, pitch: 880, at: 0.3, attack: 0.005, length: 0.3, decay: 0.8, low: [4000, 2400], gain: 0.7 }
    - { wave: pulse, pitch: 784, at: 0.6, attack: 0.005, length: 0.15, decay: 0.6, low: 3600, gain: 0.7 }
    - { wave: pulse, pitch: 1046.5, at: 0.75, attack: 0.005, length: 0.15, decay: 0.6, low: 4000, gain: 0.7 }
    - { wave: pulse, pitch: 1174.7, at: 0.9, attack: 0.005, length: 1.1, decay: 1.6, low: [5000, 1600], gain: 0.7 }
    - { wave: saw, pitch: 146.8, length: 0.55, decay: 1, low: 700, gain: 0.6 }
    - { wave: saw, pitch: 130.8, at: 0.6, length: 0.3, decay: 0.7, low: 700, gain: 0.6 }
    - { wave: saw, pitch: 329.6, at: 0.6, attack: 0.02, length: 0.3, decay: 0.7, low: 1500, gain: 0.4 }
    - { wave: saw, pitch: 146.8, at: 0.9, length: 1.1, decay: 1.6, low: 700, gain: 0.6 }
    - { wave: saw, pitch: 370, at: 0.9, attack: 0.02, length: 1.1, decay: 1.6, low: 1700, gain: 0.4 }
    - { wave: saw, pitch: 440, at: 0.9, attack: 0.02, length: 1.1, decay: 1.6, low: 1700, gain: 0.35 }
    - { wave: sine, pitch: [130, 55], at: [0.3, 0.9], length: 0.2, gain: 0.6 }
    - { wave: noise, at: 0.9, length: 0.9, high: 6000, gain: 0.25 }

count:
  level: 0.06
  priority: 2
  vary: 0
  layers:
    - { wave: noise, length: 0.006, band: 2800, gain: 0.6 }
    - { wave: sine, pitch: 1174.7, length: 0.035, fm: [2, 0.5] }

# ---- The caves: weapons

fire-blaster:
  level: 0.1
  priority: 3
  reverb: 0.12
  layers:
    - { wave: noise, length: 0.018, band: 2800 }
    - { wave: sine, pitch: [1250, 280], length: 0.13, fm: [0.5, 2.2] }
    - { wave: triangle, pitch: [240, 110], length: 0.12, gain: 0.6 }

fire-flak:
  level: 0.24
  priority: 4
  vary: 0.07
  reverb: 0.2
  layers:
    - { wave: noise, at: [0, 0.012, 0.027], length: 0.025, band: 2600, gain: 1.3 }
    - { wave: sine, pitch: [210, 70], length: 0.12, drive: 2, gain: 0.7 }
    - { wave: noise, length: 0.26, low: [5200, 600], gain: 1.3 }
    - { wave: noise, at: [0.24, 0.31], length: 0.025, band: 1500, resonance: 4, gain: 1.2 }

fire-grenade:
  level: 0.22
  priority: 4
  reverb: 0.12
  layers:
    - { wave: noise, length: 0.015, band: 1500, gain: 1.5 }
    - { wave: sine, pitch: [130, 290], length: 0.14, drive: 0.6 }
    - { wave: noise, length: 0.24, band: [330, 620], resonance: 8, gain: 8 }

fire-rocket:
  level: 0.27
  priority: 4
  reverb: 0.2
  layers:
    - { wave: sine, pitch: [160, 55], length: 0.14, drive: 1, gain: 0.7 }
    - { wave: noise, length: 0.04, high: 2000, gain: 0.4 }
    - { wave: noise, attack: 0.05, length: 0.75, decay: 2, band: [450, 2200], resonance: 1.3, tremolo: [48, 0.35], gain: 3.5 }
    - { wave: saw, pitch: [70, 150], attack: 0.04, length: 0.55, low: 600, gain: 0.4 }

fire-shell:
  level: 0.34
  priority: 5
  reverb: 0.3
  layers:
    - { wave: noise, length: 0.03, band: 1900, gain: 2 }
    - { wave: sine, pitch: [150, 42], length: 0.32, drive: 3, gain: 0.8 }
    - { wave: noise, length: 0.45, low: [1900, 160], gain: 2.4 }
    - { wave: sine, pitch: 410, at: 0.02, length: 0.35, decay: 4, fm: [2.76, 1.2], gain: 0.18 }

fire-seeker:
  level: 0.18
  priority: 4
  reverb: 0.15
  layers:
    - { wave: sine, pitch: [280, 100], length: 0.07, gain: 0.8 }
    - { wave: noise, attack: 0.04, length: 0.4, band: [1000, 3200], resonance: 2.5, gain: 2.5 }
    - { wave: sine, pitch: [520, 1500], attack: 0.05, length: 0.5, decay: 1.6, fm: [2, 0.7], tremolo: [19, 0.9], gain: 0.5 }

fire-mine:
  level: 0.17
  priority: 4
  vary: 0.02
  layers:
    - { wave: noise, length: 0.02, band: 1200, resonance: 2, gain: 2.5 }
    - { wave: sine, pitch: [230, 150], length: 0.12, fm: [1.41, 2] }
    - { wave: triangle, pitch: 1396.9, at: [0.16, 0.26], length: 0.05, decay: 1, gain: 0.4 }

# Twenty of these a second overlap into one roar, so it has no sharp edge.
fire-flame:
  level: 0.07
  priority: 1
  vary: 0.2
  layers:
    - { wave: noise, attack: 0.03, length: 0.17, decay: 1.4, band: [950, 480], gain: 1.5 }
    - { wave: noise, attack: 0.03, length: 0.2, decay: 1.4, low: 260, gain: 3 }
    - { wave: noise, attack: 0.02, length: 0.09, band: 3600, gain: 0.25 }

fire-frost:
  level: 0.09
  priority: 2
  vary: 0.08
  reverb: 0.15
  layers:
    - { wave: sine, pitch: [2900, 2300], length: 0.05, gain: 0.4 }
    - { wave: noise, attack: 0.015, length: 0.22, decay: 2, band: [6500, 3600], resonance: 2.5, gain: 1.6 }
    - { wave: sine, pitch: [1500, 1900], at: 0.02, length: 0.22, fm: [2.4, 0.8], tremolo: [40, 0.7], gain: 0.4 }

fire-slug:
  level: 0.3
  priority: 5
  vary: 0.03
  reverb: 0.3
  layers:
    - { wave: noise, length: 0.025, high: 2500, gain: 0.8 }
    - { wave: saw, pitch: [3400, 130], length: 0.12, decay: 2, low: 5500, gain: 0.7 }
    - { wave: sine, pitch: [190, 52], length: 0.18, drive: 2, gain: 0.7 }
    - { wave: sine, pitch: [1750, 1400], length: 0.55, decay: 4, fm: [1.5, 1], gain: 0.25 }

fire-tether:
  level: 0.17
  priority: 4
  layers:
    - { wave: noise, length: 0.02, band: 2400, resonance: 2, gain: 2 }
    - { wave: saw, pitch: [150, 215], length: 0.22, low: [2600, 400], resonance: 4, gain: 0.5 }
    - { wave: noise, at: 0.03, attack: 0.02, length: 0.32, decay: 1.5, band: [1700, 3400], resonance: 5, tremolo: [62, 1], gain: 2.4 }

fire-pusher:
  level: 0.24
  priority: 4
  reverb: 0.2
  layers:
    - { wave: sine, pitch: [420, 120], length: 0.04, gain: 0.5 }
    - { wave: sine, pitch: [210, 58], attack: 0.015, length: 0.34, decay: 2, fm: [0.5, 3], tremolo: [26, 0.5] }
    - { wave: noise, attack: 0.03, length: 0.4, band: [1500, 240], resonance: 2, gain: 4 }

# ---- The caves: things that strike and break

clink:
  level: 0.12
  priority: 2
  vary: 0.12
  reverb: 0.12
  layers:
    - { wave: noise, length: 0.008, high: 3500, gain: 0.6 }
    - { wave: sine, pitch: 2150, length: 0.11, decay: 5, fm: [1.47, 0.9] }
    - { wave: sine, pitch: 3370, length: 0.2, decay: 5, gain: 0.3 }

ricochet:
  level: 0.13
  priority: 2
  vary: 0.2
  reverb: 0.25
  layers:
    - { wave: noise, length: 0.015, band: 3400, gain: 2 }
    - { wave: sine, pitch: [3300, 1150], attack: 0.01, length: 0.3, decay: 2, tremolo: [85, 0.5], gain: 0.6 }
    - { wave: noise, length: 0.3, band: [3600, 1300], resonance: 12, gain: 3 }

bump-suit:
  level: 0.17
  priority: 3
  vary: 0.1
  layers:
    - { wave: noise, length: 0.025, band: 900, gain: 1.6 }
    - { wave: sine, pitch: [150, 68], length: 0.13, drive: 0.7 }
    - { wave: noise, at: 0.02, attack: 0.01, length: 0.13, band: [1500, 700], gain: 0.6 }

bump-flesh:
  level: 0.14
  priority: 2
  vary: 0.16
  layers:
    - { wave: noise, attack: 0.004, length: 0.04, band: [1100, 500], resonance: 2, gain: 2 }
    - { wave: sine, pitch: [190, 85], attack: 0.005, length: 0.13 }
    - { wave: sine, pitch: [260, 380], at: 0.04, attack: 0.01, length: 0.1, tremolo: [32, 0.7], gain: 0.25 }

bump-wood:
  level: 0.17
  priority: 2
  vary: 0.12
  layers:
    - { wave: noise, length: 0.015, band: 1500, resonance: 2, gain: 2.5 }
    - { wave: sine, pitch: [245, 205], length: 0.1, decay: 4 }
    - { wave: sine, pitch: 560, length: 0.06, decay: 4, gain: 0.5 }
    - { wave: noise, length: 0.15, band: 410, resonance: 7, gain: 4 }

bump-metal:
  level: 0.17
  priority: 2
  vary: 0.1
  reverb: 0.15
  layers:
    - { wave: noise, length: 0.012, band: 3000, gain: 1.5 }
    - { wave: sine, pitch: [170, 110], length: 0.07, gain: 0.6 }
    - { wave: sine, pitch: 327, length: 0.36, decay: 5, fm: [2.76, 1.8], gain: 0.7 }
    - { wave: sine, pitch: 1263, length: 0.45, decay: 5, tremolo: [11, 0.4], gain: 0.22 }

bump-stone:
  level: 0.18
  priority: 2
  vary: 0.12
  layers:
    - { wave: noise, length: 0.018, band: 2100, gain: 1.6 }
    - { wave: sine, pitch: [125, 66], length: 0.08, drive: 1, gain: 0.7 }
    - { wave: noise, length: 0.13, low: [1400, 280], gain: 2.6 }
    - { wave: noise, at: [0.06, 0.1], length: 0.015, band: 2700, gain: 0.3 }

bump-ice:
  level: 0.14
  priority: 2
  vary: 0.12
  reverb: 0.15
  layers:
    - { wave: noise, length: 0.012, high: 4200, gain: 0.6 }
    - { wave: sine, pitch: [920, 840], length: 0.07, decay: 4, fm: [2.32, 1] }
    - { wave: sine, pitch: [220, 150], length: 0.05, gain: 0.5 }
    - { wave: sine, pitch: 2790, length: 0.16, decay: 5, gain: 0.3 }

break-flesh:
  level: 0.22
  priority: 4
  vary: 0.14
  reverb: 0.15
  layers:
    - { wave: sine, pitch: [520, 110], length: 0.07, drive: 1, gain: 0.8 }
    - { wave: noise, attack: 0.006, length: 0.26, band: [1900, 420], resonance: 3, tremolo: [38, 0.7], gain: 4 }
    - { wave: sine, pitch: [340, 760], at: [0.13, 0.22, 0.34], length: 0.04, decay: 2, gain: 0.18 }

break-wood:
  level: 0.28
  priority: 4
  vary: 0.1
  reverb: 0.15
  layers:
    - { wave: noise, at: [0, 0.022, 0.05], length: 0.03, band: 1800, resonance: 1.5, gain: 2.6 }
    - { wave: triangle, pitch: [220, 100], length: 0.14, gain: 0.8 }
    - { wave: noise, length: 0.3, band: [1100, 450], resonance: 2, tremolo: [55, 0.8], gain: 3 }
    - { wave: sine, pitch: [470, 410], at: [0.15, 0.29], length: 0.05, gain: 0.3 }
    - { wave: sine, pitch: [660, 590], at: [0.21, 0.38], length: 0.04, gain: 0.18 }

break-metal:
  level: 0.3
  priority: 4
  vary: 0.08
  reverb: 0.25
  layers:
    - { wave: noise, length: 0.05, high: 2000, gain: 0.7 }
    - { wave: sine, pitch: [150, 60], length: 0.15, drive: 1.5, gain: 0.6 }
    - { wave: sine, pitch: [390, 290], length: 0.55, fm: [1.41, 5], gain: 0.55 }
    - { wave: noise, length: 0.4, band: [3000, 1400], resonance: 5, tremolo: [37, 0.7], gain: 2.2 }
    - { wave: sine, pitch: 1490, at: [0.2, 0.34, 0.43], length: 0.14, decay: 5, fm: [1.73, 1], gain: 0.14 }

break-stone:
  level: 0.3
  priority: 4
  vary: 0.1
  reverb: 0.2
  layers:
    - { wave: noise, length: 0.035, band: 2200, gain: 1.8 }
    - { wave: sine, pitch: [115, 44], length: 0.22, drive: 1.5, gain: 0.7 }
    - { wave: noise, length: 0.65, decay: 2.5, low: [1800, 220], tremolo: [23, 0.6], gain: 3 }
    - { wave: noise, at: [0.13, 0.22, 0.28, 0.41, 0.53], length: 0.035, band: 1000, resonance: 2, gain: 1.3 }

break-ice:
  level: 0.25
  priority: 4
  vary: 0.1
  reverb: 0.3
  layers:
    - { wave: noise, at: [0, 0.03], length: 0.035, high: 2800, gain: 0.8 }
    - { wave: sine, pitch: [720, 330], length: 0.07, fm: [2.32, 2], gain: 0.6 }
    - { wave: noise, length: 0.42, band: [6500, 4200], resonance: 2, tremolo: [44, 0.8], gain: 1.2 }
    - { wave: sine, pitch: 2640, at: [0.05, 0.19, 0.37], length: 0.12, decay: 5, gain: 0.25 }
    - { wave: sine, pitch: 3910, at: [0.09, 0.25, 0.31], length: 0.1, decay: 5, gain: 0.2 }
    - { wave: sine, pitch: 5230, at: [0.13, 0.44], length: 0.08, decay: 5, gain: 0.14 }

step:
  level: 0.06
  priority: 0
  vary: 0.18
  layers:
    - { wave: sine, pitch: [135, 80], length: 0.05, gain: 0.6 }
    - { wave: noise, length: 0.06, low: [1300, 400], gain: 2 }
    - { wave: noise, at: 0.03, attack: 0.008, length: 0.05, band: 2300, gain: 0.35 }

splash:
  level: 0.22
  priority: 3
  vary: 0.14
  reverb: 0.25
  layers:
    - { wave: sine, pitch: [260, 90], length: 0.09, gain: 0.5 }
    - { wave: noise, attack: 0.012, length: 0.22, band: [900, 2600], gain: 2.2 }
    - { wave: noise, at: 0.07, attack: 0.06, length: 0.55, band: [3600, 1800], tremolo: [21, 0.5], gain: 1 }
    - { wave: sine, pitch: [380, 850], at: [0.09, 0.26], length: 0.06, decay: 2, gain: 0.28 }
    - { wave: sine, pitch: [700, 1450], at: [0.18, 0.35, 0.47], length: 0.04, decay: 2, gain: 0.15 }

ignite:
  level: 0.2
  priority: 3
  vary: 0.1
  layers:
    - { wave: noise, length: 0.015, band: 3500, gain: 0.8 }
    - { wave: noise, attack: 0.09, length: 0.55, decay: 2, low: [260, 1900], resonance: 1.5, gain: 3 }
    - { wave: sine, pitch: [60, 105], attack: 0.05, length: 0.3, gain: 0.5 }
    - { wave: noise, at: [0.2, 0.29, 0.43, 0.48], length: 0.012, band: 2800, gain: 0.7 }

douse:
  level: 0.15
  priority: 3
  vary: 0.1
  layers:
    - { wave: sine, pitch: [330, 120], length: 0.06, gain: 0.5 }
    - { wave: noise, attack: 0.015, length: 0.3, band: [3200, 5200], tremolo: [58, 0.4], gain: 1.5 }
    - { wave: noise, attack: 0.1, length: 0.8, decay: 2, band: [7000, 3800], resonance: 1.5 }

freeze:
  level: 0.19
  priority: 4
  reverb: 0.35
  layers:
    - { wave: noise, at: [0, 0.09, 0.16, 0.21, 0.25, 0.28], length: 0.014, band: 4200, resonance: 2, gain: 1.6 }
    - { wave: noise, attack: 0.12, length: 0.45, decay: 1.5, band: [1800, 7000], resonance: 5, gain: 2 }
    - { wave: sine, pitch: [900, 2100], attack: 0.05, length: 0.32, decay: 1, fm: [2.32, 0.7], tremolo: [34, 0.7], gain: 0.3 }
    - { wave: sine, pitch: 2793.8, at: 0.3, length: 0.4, decay: 4, gain: 0.5 }

# ---- The caves: machines

switch-on:
  level: 0.19
  priority: 5
  vary: 0
  reverb: 0.15
  layers:
    - { wave: noise, length: 0.015, band: 2600, resonance: 2, gain: 2.5 }
    - { wave: sine, pitch: [210, 120], length: 0.05, gain: 0.7 }
    - { wave: square, pitch: 587.3, at: 0.03, length: 0.07, decay: 1, low: 1900, gain: 0.4 }
    - { wave: square, pitch: 880, at: 0.1, length: 0.18, low: 2400, gain: 0.45 }

switch-off:
  level: 0.17
  priority: 5
  vary: 0
  reverb: 0.15
  layers:
    - { wave: noise, length: 0.015, band: 1700, resonance: 2, gain: 2.5 }
    - { wave: sine, pitch: [170, 90], length: 0.05, gain: 0.7 }
    - { wave: square, pitch: 440, at: 0.03, length: 0.07, decay: 1, low: 1400, gain: 0.4 }
    - { wave: square, pitch: 293.7, at: 0.1, length: 0.18, low: [1300, 500], gain: 0.45 }

tick:
  level: 0.17
  priority: 5
  vary: 0
  layers:
    - { wave: noise, length: 0.008, band: 3600, resonance: 2, gain: 2 }
    - { wave: sine, pitch: 1760, length: 0.03, decay: 4, gain: 0.8 }
    - { wave: sine, pitch: 880, length: 0.06, decay: 4, gain: 0.4 }

door:
  level: 0.22
  priority: 4
  vary: 0.03
  reverb: 0.2
  layers:
    - { wave: noise, length: 0.12, band: [4200, 2600], gain: 0.9 }
    - { wave: saw, pitch: [75, 120], attack: 0.05, length: 0.48, decay: 0.3, low: 650, resonance: 2, tremolo: [32, 0.3], gain: 0.3 }
    - { wave: noise, attack: 0.08, length: 0.48, decay: 0.4, band: [550, 1000], resonance: 2, gain: 1.5 }
    - { wave: sine, pitch: [140, 62], at: 0.46, length: 0.15, fm: [2.76, 1.2], gain: 0.9 }
    - { wave: noise, at: 0.46, length: 0.03, band: 1400, gain: 1.4 }

alert:
  level: 0.28
  priority: 7
  vary: 0
  reverb: 0.2
  layers:
    - { wave: noise, length: 0.02, band: 2400, resonance: 2, gain: 1.5 }
    - { wave: saw, pitch: [140, 380], length: 0.14, decay: 1, low: 1200, gain: 0.35 }
    - { wave: pulse, pitch: 1174.7, at: 0.04, length: 0.07, decay: 0.5, low: 3800, gain: 0.5 }
    - { wave: pulse, pitch: 1661.2, at: [0.13, 0.23], length: 0.08, decay: 0.8, low: 4200, gain: 0.55 }

# It swells for all of its 0.7 seconds, and the pips close up.
readying:
  level: 0.25
  priority: 7
  vary: 0
  layers:
    - { wave: noise, length: 0.02, band: 1800, resonance: 2, gain: 1.5 }
    - { wave: saw, pitch: [160, 880], attack: 0.5, length: 0.7, decay: 0.1, low: [700, 3600], resonance: 3, tremolo: [26, 0.45], gain: 0.5 }
    - { wave: sine, pitch: [900, 2349.3], at: 0.3, attack: 0.3, length: 0.4, decay: 0.1, gain: 0.3 }
    - { wave: sine, pitch: 1760, at: [0, 0.2, 0.35, 0.46, 0.55, 0.61, 0.66], length: 0.03, decay: 1, gain: 0.25 }

# ---- The caves: the explorer

grab:
  level: 0.14
  priority: 4
  layers:
    - { wave: noise, length: 0.03, band: 1200, gain: 1.5 }
    - { wave: triangle, pitch: [190, 400], length: 0.08, decay: 1.5 }
    - { wave: noise, at: 0.065, length: 0.02, band: 2700, resonance: 3, gain: 2.4 }

release:
  level: 0.12
  priority: 4
  layers:
    - { wave: noise, length: 0.015, band: 2200, resonance: 3, gain: 2.2 }
    - { wave: triangle, pitch: [360, 170], length: 0.1, decay: 2 }
    - { wave: noise, at: 0.02, attack: 0.015, length: 0.12, band: [2400, 1300], gain: 0.5 }

throw:
  level: 0.16
  priority: 4
  vary: 0.1
  layers:
    - { wave: triangle, pitch: [160, 260], length: 0.06, gain: 0.35 }
    - { wave: noise, attack: 0.06, length: 0.16, decay: 1, band: [450, 1900], resonance: 2.5, gain: 3 }
    - { wave: noise, at: 0.09, attack: 0.03, length: 0.2, band: [1900, 700], resonance: 2.5, gain: 2.4 }

pocket:
  level: 0.16
  priority: 5
  vary: 0
  layers:
    - { wave: noise, attack: 0.01, length: 0.09, decay: 1, band: [1300, 3200], resonance: 2, tremolo: [90, 0.9], gain: 1.6 }
    - { wave: sine, pitch: [240, 150], at: 0.08, length: 0.06, gain: 0.6 }
    - { wave: triangle, pitch: 698.5, at: 0.08, length: 0.08, gain: 0.6 }
    - { wave: triangle, pitch: 1046.5, at: 0.14, length: 0.18, gain: 0.6 }

select:
  level: 0.12
  priority: 5
  vary: 0
  layers:
    - { wave: noise, at: [0, 0.04], length: 0.012, band: 2900, resonance: 3, gain: 2.4 }
    - { wave: triangle, pitch: [300, 220], length: 0.03, gain: 0.5 }
    - { wave: sine, pitch: 784, at: 0.04, length: 0.09, fm: [2, 1], gain: 0.7 }

refused:
  level: 0.16
  priority: 6
  vary: 0
  layers:
    - { wave: noise, length: 0.012, band: 1300 }
    - { wave: square, pitch: 146.8, at: [0, 0.12], length: 0.09, decay: 0.6, low: 1300, gain: 0.6 }
    - { wave: saw, pitch: 155.6, at: [0, 0.12], length: 0.11, decay: 1, low: 1500, gain: 0.5 }

mark:
  level: 0.19
  priority: 6
  vary: 0
  reverb: 0.45
  layers:
    - { wave: sine, pitch: [440, 1174.7], length: 0.05, decay: 1, gain: 0.5 }
    - { wave: sine, pitch: 1174.7, at: 0.04, length: 0.55, decay: 4, fm: [3, 0.6] }
    - { wave: sine, pitch: 1760, at: 0.16, length: 0.55, tremolo: [12, 0.6], gain: 0.4 }
    - { wave: sine, pitch: 293.7, attack: 0.02, length: 0.4, gain: 0.35 }

teleport:
  level: 0.28
  priority: 8
  vary: 0
  reverb: 0.5
  layers:
    - { wave: sine, pitch: [220, 55], length: 0.16, gain: 0.7 }
    - { wave: sine, pitch: [220, 1760], attack: 0.05, length: 0.45, decay: 1, fm: [1.5, 1.6], tremolo: [30, 0.6], gain: 0.6 }
    - { wave: noise, attack: 0.15, length: 0.55, decay: 1.5, band: [600, 6500], resonance: 5, gain: 3 }
    - { wave: sine, pitch: 1174.7, at: 0.3, length: 0.6, tremolo: [15, 0.6], gain: 0.4 }
    - { wave: sine, pitch: 1760, at: 0.36, length: 0.55, tremolo: [18, 0.6], gain: 0.3 }
    - { wave: sine, pitch: 2637, at: 0.42, length: 0.5, tremolo: [21, 0.6], gain: 0.2 }

# The theme's opening on bells, turned upwards, over F major.
rescue:
  level: 0.3
  priority: 9
  vary: 0
  reverb: 0.5
  layers:
    - { wave: sine, pitch: 587.3, length: 0.5, fm: [2, 1.4] }
    - { wave: sine, pitch: 880, at: 0.18, length: 0.6, fm: [2, 1.3] }
    - { wave: sine, pitch: 784, at: 0.45, length: 0.3, fm: [2, 1.2], gain: 0.8 }
    - { wave: sine, pitch: 880, at: 0.57, length: 0.3, fm: [2, 1.2], gain: 0.8 }
    - { wave: sine, pitch: 1046.5, at: 0.7, length: 0.5, fm: [2, 1.1], gain: 0.9 }
    - { wave: sine, pitch: 1396.9, at: 0.88, length: 1.1, fm: [2, 0.9] }
    - { wave: triangle, pitch: 233.1, attack: 0.05, length: 0.85, decay: 1, gain: 0.45 }
    - { wave: triangle, pitch: 174.6, at: 0.7, attack: 0.08, length: 1.3, decay: 1.5, gain: 0.5 }
    - { wave: triangle, pitch: 440, at: 0.7, attack: 0.15, length: 1.3, decay: 1.5, gain: 0.3 }

# Two beeps over a heartbeat.
low-health:
  level: 0.28
  priority: 9
  vary: 0
  layers:
    - { wave: square, pitch: 932.3, attack: 0.004, length: 0.1, decay: 0.6, low: 3200, gain: 0.5 }
    - { wave: square, pitch: 880, at: 0.17, attack: 0.004, length: 0.17, decay: 1.2, low: 3000, gain: 0.5 }
    - { wave: sine, pitch: [95, 48], at: [0, 0.17], attack: 0.008, length: 0.16, drive: 1, gain: 0.6 }

# The suit whistles up to send Tuppence, and it chirps back.
call-go:
  level: 0.16
  priority: 6
  vary: 0
  reverb: 0.2
  layers:
    - { wave: noise, length: 0.012, band: 2600, resonance: 2 }
    - { wave: sine, pitch: [880, 1760], attack: 0.015, length: 0.17, decay: 0.6 }
    - { wave: pulse, pitch: 2349.3, at: [0.24, 0.31], length: 0.045, decay: 1, low: 4500, gain: 0.3 }

# Two notes down, as one calls a dog.
call-come:
  level: 0.16
  priority: 6
  vary: 0
  reverb: 0.2
  layers:
    - { wave: noise, length: 0.012, band: 2600, resonance: 2 }
    - { wave: sine, pitch: [1320, 1396.9], attack: 0.012, length: 0.12, decay: 0.6 }
    - { wave: sine, pitch: [1174.7, 1150], at: 0.14, attack: 0.012, length: 0.2, decay: 1 }
    - { wave: pulse, pitch: [1174.7, 1760], at: 0.39, length: 0.09, decay: 1, low: 4000, tremolo: [40, 0.7], gain: 0.35 }

read:
  level: 0.15
  priority: 6
  vary: 0
  reverb: 0.2
  layers:
    - { wave: noise, length: 0.02, band: 1700, resonance: 2, gain: 2 }
    - { wave: square, pitch: 1760, at: [0.03, 0.07, 0.13, 0.16], length: 0.02, decay: 1, band: 2200, gain: 0.3 }
    - { wave: sine, pitch: 440, at: 0.18, attack: 0.01, length: 0.4, fm: [1, 0.8], gain: 0.6 }
    - { wave: sine, pitch: 659.3, at: 0.26, attack: 0.01, length: 0.5, fm: [1, 0.6], gain: 0.7 }

# The theme's leap and turn, which for once go on up to the octave. With no third, it sits on any track.
solved:
  level: 0.3
  priority: 9
  vary: 0
  reverb: 0.5
  layers:
    - { wave: sine, pitch: 587.3, length: 0.45, fm: [3, 1.1] }
    - { wave: sine, pitch: 880, at: [0.15, 0.42], length: 0.35, fm: [3, 1], gain: 0.9 }
    - { wave: sine, pitch: 784, at: 0.33, length: 0.2, fm: [3, 0.9], gain: 0.75 }
    - { wave: sine, pitch: 1174.7, at: 0.55, length: 1.2, fm: [2, 0.9] }
    - { wave: sine, pitch: 2349.3, at: 0.62, attack: 0.04, length: 0.9, tremolo: [13, 0.6], gain: 0.18 }
    - { wave: triangle, pitch: 146.8, at: 0.55, attack: 0.02, length: 1.2, decay: 2, gain: 0.5 }
    - { wave: triangle, pitch: 440, at: 0.55, attack: 0.06, length: 1.2, decay: 2, gain: 0.3 }

# A desk bell, two strokes of a broom, and things set down in their places.
tidy:
  level: 0.24
  priority: 8
  vary: 0
  reverb: 0.3
  layers:
    - { wave: sine, pitch: 1760, length: 1, decay: 4, fm: [2.76, 0.5], tremolo: [7, 0.3], gain: 0.8 }
    - { wave: noise, at: [0.25, 0.5], attack: 0.13, length: 0.24, decay: 0.8, band: [900, 4200], resonance: 1.6, gain: 1.8 }
    - { wave: sine, pitch: [300, 220], at: [0.78, 0.86, 0.94], length: 0.06, fm: [2.3, 0.8], gain: 0.5 }
    - { wave: sine, pitch: 698.5, at: 1.04, length: 0.4, fm: [4, 0.6], gain: 0.5 }

# ---- The caves: creatures

bite:
  level: 0.22
  priority: 5
  vary: 0.12
  reverb: 0.1
  layers:
    - { wave: noise, attack: 0.035, length: 0.05, decay: 0.5, band: [900, 2800], resonance: 2, gain: 1.2 }
    - { wave: noise, at: [0.05, 0.064], length: 0.018, band: 3100, resonance: 3, gain: 4 }
    - { wave: triangle, pitch: [430, 130], at: 0.05, length: 0.08, drive: 1.5, gain: 0.7 }
    - { wave: noise, at: 0.07, length: 0.14, band: [1500, 600], resonance: 2, tremolo: [60, 0.8], gain: 1.4 }

# Three chews and a gulp.
eat:
  level: 0.16
  priority: 3
  vary: 0.14
  layers:
    - { wave: noise, at: [0, 0.14, 0.27], attack: 0.008, length: 0.09, band: [1700, 700], resonance: 2.5, tremolo: [75, 0.7], gain: 3.5 }
    - { wave: sine, pitch: [170, 110], at: [0, 0.14, 0.27], length: 0.06, gain: 0.4 }
    - { wave: sine, pitch: [380, 130], at: 0.43, attack: 0.01, length: 0.09, decay: 1.5, gain: 0.8 }
    - { wave: sine, pitch: [180, 420], at: 0.52, attack: 0.01, length: 0.07, decay: 2, gain: 0.5 }

# A snatch, and a snigger that runs away.
steal:
  level: 0.24
  priority: 7
  vary: 0.04
  reverb: 0.2
  layers:
    - { wave: noise, attack: 0.03, length: 0.1, decay: 1, band: [1200, 5200], resonance: 3, gain: 2.5 }
    - { wave: sine, pitch: [520, 2100], at: 0.02, length: 0.11, decay: 0.8, gain: 0.6 }
    - { wave: pulse, pitch: [1900, 1500], at: [0.18, 0.26], attack: 0.006, length: 0.06, decay: 1, band: 2400, resonance: 2, gain: 0.8 }
    - { wave: pulse, pitch: [1650, 1250], at: [0.34, 0.42, 0.5], attack: 0.006, length: 0.055, decay: 1, band: 2100, resonance: 2, gain: 0.45 }

squeak:
  level: 0.16
  priority: 3
  vary: 0.2
  reverb: 0.2
  layers:
    - { wave: triangle, pitch: [1500, 2500], at: [0, 0.11], attack: 0.008, length: 0.08, decay: 1, fm: [2, 0.3] }

yelp:
  level: 0.2
  priority: 4
  vary: 0.12
  reverb: 0.25
  layers:
    - { wave: saw, pitch: [820, 430], attack: 0.015, length: 0.2, decay: 1, band: [1800, 1000], resonance: 3, gain: 2 }

snarl:
  level: 0.24
  priority: 7
  vary: 0.12
  reverb: 0.2
  layers:
    - { wave: saw, pitch: [150, 210], attack: 0.06, length: 0.5, decay: 0.7, drive: 2, band: [700, 1400], resonance: 3, tremolo: [34, 0.8], gain: 2 }
    - { wave: noise, attack: 0.1, length: 0.5, decay: 1, band: 3000, resonance: 2, tremolo: [34, 0.6], gain: 1 }

bellow:
  level: 0.24
  priority: 4
  vary: 0.12
  reverb: 0.4
  layers:
    - { wave: saw, pitch: [190, 120], attack: 0.08, length: 0.8, decay: 0.9, band: [620, 380], resonance: 3, tremolo: [7, 0.25], gain: 2 }

roar:
  level: 0.4
  priority: 9
  vary: 0.06
  reverb: 0.35
  layers:
    - { wave: saw, pitch: [70, 128], attack: 0.12, length: 0.75, decay: 0.4, drive: 3, band: [420, 1100], resonance: 2, tremolo: [29, 0.7], gain: 3 }
    - { wave: noise, attack: 0.3, length: 0.75, decay: 0.4, band: [1400, 3600], resonance: 2, tremolo: [41, 0.6], gain: 1.6 }

# Two voices a tritone apart, which rise and then sag.
howl:
  level: 0.42
  priority: 9
  vary: 0.04
  reverb: 0.7
  layers:
    - { wave: saw, pitch: [150, 415], attack: 0.45, length: 0.8, decay: 0, drive: 1.5, band: [500, 1300], resonance: 4, tremolo: [9, 0.2], gain: 2 }
    - { wave: saw, pitch: [415, 196], at: 0.75, attack: 0.04, length: 1.5, decay: 1, drive: 1.5, band: [1300, 500], resonance: 4, tremolo: [6, 0.3], gain: 2 }
    - { wave: triangle, pitch: [587, 277], at: 0.7, attack: 0.2, length: 1.5, decay: 1.2, fm: [1.41, 0.6], gain: 0.35 }
    - { wave: sine, pitch: [52, 41], attack: 0.4, length: 2.2, decay: 1, tremolo: [17, 0.5], gain: 0.5 }

# Claws on rock, over a pulse.
prowl:
  level: 0.3
  vary: 0
  loop: true
  layers:
    - { wave: sine, pitch: [74, 46], at: [0.25, 0.47, 1.25, 1.47, 2.25, 2.47], length: 0.17, drive: 1.5, gain: 1 }
    - { wave: noise, at: [0.3, 0.37, 0.58, 0.66, 0.72, 1.02, 1.1, 1.38, 1.62, 1.69, 1.76, 2.04, 2.12, 2.6, 2.66, 2.9], length: 0.016, band: 2300, resonance: 4, gain: 2.6 }
    - { wave: noise, length: 3.25, decay: 0, band: 420, resonance: 3, tremolo: [1, 0.9], gain: 0.35 }

pounce:
  level: 0.22
  priority: 6
  vary: 0.12
  layers:
    - { wave: noise, attack: 0.05, length: 0.3, decay: 1.2, band: [500, 1900], resonance: 1.5, gain: 2 }
    - { wave: sine, pitch: [130, 60], length: 0.1, gain: 0.6 }

purr:
  level: 0.2
  priority: 6
  vary: 0.08
  reverb: 0.3
  layers:
    - { wave: triangle, pitch: [330, 440], at: 0.25, attack: 0.06, length: 0.3, decay: 0.8, tremolo: [24, 0.7], gain: 0.8 }
    - { wave: triangle, pitch: [440, 659], at: 0.55, attack: 0.06, length: 0.5, decay: 1.2, tremolo: [24, 0.7], gain: 0.8 }

knock:
  level: 0.36
  priority: 8
  vary: 0
  reverb: 0.3
  layers:
    - { wave: sine, pitch: [240, 130], at: [0.3, 0.52, 0.74], length: 0.08, drive: 1.5 }
    - { wave: noise, at: [0.3, 0.52, 0.74], length: 0.03, band: 900, resonance: 3, gain: 2.5 }

# A snort, a bellow and hooves. The bellow is filtered to the middle, where small speakers can give the warning.
charge:
  level: 0.32
  priority: 8
  vary: 0.06
  reverb: 0.2
  layers:
    - { wave: noise, attack: 0.01, length: 0.13, decay: 1.5, band: [2200, 900], resonance: 2, tremolo: [55, 0.6], gain: 2.6 }
    - { wave: saw, pitch: [98, 165], at: 0.04, attack: 0.05, length: 0.55, decay: 0.9, drive: 2, band: [480, 1150], resonance: 3, tremolo: [27, 0.5], gain: 3.4 }
    - { wave: sine, pitch: [125, 58], at: [0.1, 0.19, 0.36, 0.45, 0.6, 0.68], length: 0.08, drive: 1, gain: 0.45 }
    - { wave: noise, at: [0.1, 0.19, 0.36, 0.45, 0.6, 0.68], length: 0.025, band: 1100, gain: 0.9 }

# ---- Loops. The last quarter of a second is faded into the start, and each tremolo fits what is left.

jet:
  level: 0.18
  priority: 6
  vary: 0
  loop: true
  layers:
    - { wave: noise, length: 3.25, decay: 0, band: 620, resonance: 1.1 }
    - { wave: noise, length: 3.25, decay: 0, low: 160, gain: 1.8 }
    - { wave: noise, length: 3.25, decay: 0, band: 1900, resonance: 5, low: 4000, gain: 0.35 }
    - { wave: saw, pitch: 92, length: 3.25, decay: 0, low: 420, gain: 0.06, tremolo: [24, 0.4] }

torrent:
  level: 0.2
  vary: 0
  loop: true
  layers:
    - { wave: noise, length: 6.25, decay: 0, low: 300, gain: 1.6 }
    - { wave: noise, length: 6.25, decay: 0, band: 1400, resonance: 0.8, tremolo: [7, 0.25], gain: 1 }
    - { wave: noise, length: 6.25, decay: 0, band: 3600, resonance: 2, low: 6000, tremolo: [13, 0.5], gain: 0.3 }

wind:
  level: 0.17
  vary: 0
  loop: true
  layers:
    - { wave: noise, length: 8.25, decay: 0, low: 240, tremolo: [0.25, 0.3], gain: 1.2 }
    - { wave: noise, length: 8.25, decay: 0, band: 520, resonance: 4, low: 1800, tremolo: [0.375, 0.7], gain: 1.6 }
    - { wave: noise, at: 0.6, attack: 2, length: 4, decay: 1.2, band: [620, 1150], resonance: 10, low: 2500, gain: 4 }
    - { wave: noise, at: 4.2, attack: 1.7, length: 3.6, decay: 1.2, band: [1250, 700], resonance: 12, low: 2500, gain: 4 }
    - { wave: noise, length: 8.25, decay: 0, band: 2400, tremolo: [0.625, 0.6], gain: 0.1 }

fire:
  level: 0.18
  vary: 0
  loop: true
  layers:
    - { wave: noise, length: 5.25, decay: 0, low: 230, tremolo: [3.4, 0.35], gain: 2.4 }
    - { wave: noise, length: 5.25, decay: 0, band: 850, tremolo: [7.8, 0.5], gain: 0.4 }
    - { wave: noise, at: [0.31, 0.38, 0.9, 1.43, 1.49, 2.2, 2.74, 3.31, 3.37, 3.98, 4.61], length: 0.014, band: 2700, gain: 1.3 }
    - { wave: noise, at: [0.12, 0.63, 1.11, 1.18, 1.77, 2.41, 2.5, 3.02, 3.66, 4.2, 4.33, 4.86], length: 0.008, high: 4200, gain: 0.3 }
    - { wave: noise, at: [0.74, 1.96, 2.88, 4.09], length: 0.035, band: 1100, resonance: 3, gain: 3 }

# ---- The air of each landscape, which is a loop too.

# A hollow rumble, and drips.
air-glowcap:
  level: 0.1
  vary: 0
  loop: true
  reverb: 0.9
  layers:
    - { wave: noise, length: 14.25, decay: 0, low: 85, resonance: 1.2, tremolo: [0.143, 0.35], gain: 3 }
    - { wave: noise, length: 14.25, decay: 0, band: 310, resonance: 3, low: 900, tremolo: [0.214, 0.6], gain: 0.35 }
    - { wave: noise, at: 6.5, attack: 1.5, length: 4, decay: 1.5, low: [190, 80], tremolo: [6, 0.4], gain: 3 }
    - { wave: sine, pitch: [850, 1600], at: [1.3, 5.9, 10.4], length: 0.055, gain: 0.4 }
    - { wave: sine, pitch: [850, 1600], at: [1.61, 6.21, 10.71], length: 0.055, gain: 0.1 }
    - { wave: sine, pitch: [1400, 2400], at: [3.4, 8.8, 9.25], length: 0.04, gain: 0.2 }
    - { wave: sine, pitch: [520, 980], at: [4.5, 12.3], length: 0.08, gain: 0.25 }

# Lava: a slow roar, thick bubbles and a vent.
air-ember:
  level: 0.1
  vary: 0
  loop: true
  reverb: 0.5
  layers:
    - { wave: noise, length: 12.25, decay: 0, low: 130, tremolo: [0.25, 0.4], gain: 3 }
    - { wave: noise, length: 12.25, decay: 0, band: 420, low: 1200, tremolo: [5.5, 0.35], gain: 0.25 }
    - { wave: sine, pitch: [70, 190], at: [0.9, 3.7, 4.1, 7.3, 10.2], attack: 0.08, length: 0.22, decay: 1, gain: 0.3 }
    - { wave: noise, at: [1.11, 3.91, 4.31, 7.51, 10.41], length: 0.05, band: 750, resonance: 3, gain: 1.4 }
    - { wave: noise, at: 5.2, attack: 0.5, length: 2.6, decay: 2, band: [4200, 2400], resonance: 1.5, gain: 0.25 }
    - { wave: noise, at: [0.5, 2.3, 2.42, 6.1, 8.6, 8.67, 9.4, 11.3], length: 0.012, band: 2900, gain: 0.4 }

# Thin, still air. The ice creaks and rings.
air-rime:
  level: 0.08
  vary: 0
  loop: true
  reverb: 0.9
  layers:
    - { wave: noise, length: 16.25, decay: 0, low: 110, gain: 1.3 }
    - { wave: noise, length: 16.25, decay: 0, band: 1174.7, resonance: 25, tremolo: [0.125, 0.8], gain: 1.1 }
    - { wave: noise, length: 16.25, decay: 0, band: 5200, resonance: 3, tremolo: [0.1875, 0.7], gain: 0.07 }
    - { wave: saw, pitch: [21, 44], at: [2.2, 11.6], attack: 0.3, length: 0.9, decay: 0.8, band: [620, 900], resonance: 9, gain: 1.3 }
    - { wave: sine, pitch: [2600, 330], at: [6.4, 13.9], length: 0.4, decay: 4, gain: 0.2 }
    - { wave: sine, pitch: 3520, at: [4.3, 9.1, 9.32], length: 0.3, decay: 5, gain: 0.1 }
    - { wave: sine, pitch: 2637, at: [4.45, 9.2], length: 0.35, decay: 5, gain: 0.1 }

# Open wind with grit in it, and no walls to ring.
air-surface:
  level: 0.1
  vary: 0
  loop: true
  layers:
    - { wave: noise, length: 16.25, decay: 0, low: 300, tremolo: [0.125, 0.5], gain: 1.2 }
    - { wave: noise, length: 16.25, decay: 0, band: 900, low: 2500, tremolo: [0.1875, 0.7], gain: 0.35 }
    - { wave: noise, at: 1.5, attack: 2.5, length: 6, decay: 1.2, band: [480, 880], resonance: 9, gain: 3.6 }
    - { wave: noise, at: 9, attack: 2, length: 6, decay: 1.2, band: [990, 520], resonance: 11, gain: 3.6 }
    - { wave: noise, at: [3, 10.4], attack: 1.2, length: 3.4, decay: 1.2, band: 5500, resonance: 1.5, tremolo: [17, 0.5], gain: 0.16 }

# Water laps, trickles and gurgles.
air-sump:
  level: 0.1
  vary: 0
  loop: true
  reverb: 0.8
  layers:
    - { wave: noise, length: 12.25, decay: 0, low: 150, tremolo: [0.25, 0.5], gain: 2 }
    - { wave: noise, length: 12.25, decay: 0, band: 2300, resonance: 3, low: 4500, tremolo: [11.25, 0.6], gain: 0.16 }
    - { wave: noise, at: [0.4, 3.1, 6.3, 9.2], attack: 0.8, length: 2.4, decay: 1.5, band: [320, 1000], resonance: 1.8, low: 2200, tremolo: [7, 0.4], gain: 1.4 }
    - { wave: sine, pitch: [260, 560], at: [1.9, 2.03, 2.21, 7.7, 7.81, 8.02, 8.1], length: 0.07, decay: 2, gain: 0.18 }
    - { wave: sine, pitch: [700, 1500], at: [0.8, 2.7, 4.4, 5.1, 6.9, 9.7, 10.9], length: 0.045, gain: 0.22 }

# Air blown across stone pipes, which sound D, A and E in turn.
air-flue:
  level: 0.1
  vary: 0
  loop: true
  reverb: 0.6
  layers:
    - { wave: noise, length: 12.25, decay: 0, low: 200, tremolo: [0.4167, 0.45], gain: 1.3 }
    - { wave: noise, length: 12.25, decay: 0, band: 146.8, resonance: 28, low: 293.7, tremolo: [0.1667, 0.7], gain: 7 }
    - { wave: noise, at: 0.8, attack: 1.6, length: 5, decay: 1, band: 440, resonance: 30, low: 880, gain: 7 }
    - { wave: noise, at: 6.3, attack: 1.8, length: 5, decay: 1, band: 659.3, resonance: 30, low: 1318.5, gain: 5.5 }
    - { wave: noise, at: [3.6, 9.1], attack: 0.9, length: 2.2, decay: 1, band: [700, 2400], resonance: 2, tremolo: [9, 0.4], gain: 0.45 }

# Almost nothing, so that the breathing and the small feet are heard.
air-gloam:
  level: 0.06
  vary: 0
  loop: true
  reverb: 1
  layers:
    - { wave: noise, length: 18.25, decay: 0, low: 62, resonance: 2, tremolo: [0.1111, 0.4], gain: 2.6 }
    - { wave: noise, at: [2, 11.5], attack: 1.3, length: 2, decay: 0.8, band: [520, 900], resonance: 3, low: 2000, gain: 0.7 }
    - { wave: noise, at: [4.1, 13.6], attack: 0.4, length: 2.6, decay: 1.6, band: [760, 340], resonance: 3, low: 1600, gain: 0.6 }
    - { wave: noise, at: [8.1, 8.18, 8.23, 8.34, 8.39, 16.5, 16.57, 16.69], length: 0.012, band: 3100, resonance: 4, gain: 1.2 }
    - { wave: sine, pitch: [247, 233], at: 6, attack: 1.8, length: 4.5, decay: 1.2, tremolo: [4.5, 0.5], gain: 0.05 }

# Fans, a transformer, a piston that keeps time, and relays that do not.
air-works:
  level: 0.08
  vary: 0
  loop: true
  reverb: 0.35
  layers:
    - { wave: noise, length: 12.25, decay: 0, low: 420, tremolo: [11, 0.3], gain: 0.7 }
    - { wave: saw, pitch: 87.27, length: 12.25, decay: 0, low: 480, gain: 0.07 }
    - { wave: noise, length: 12.25, decay: 0, band: 2793.8, resonance: 30, gain: 0.3 }
    - { wave: sine, pitch: [100, 58], at: [0.5, 2.5, 4.5, 6.5, 8.5, 10.5], attack: 0.01, length: 0.25, gain: 0.25 }
    - { wave: noise, at: [1.3, 3.3, 5.3, 7.3, 9.3, 11.3], attack: 0.06, length: 0.4, band: [5000, 3400], gain: 0.14 }
    - { wave: noise, at: [1.9, 1.98, 5.7, 5.76, 5.9, 9.8], length: 0.012, band: 2200, resonance: 4, gain: 1.3 }
    - { wave: sine, pitch: 1396.9, at: [7.7, 7.86], length: 0.07, decay: 0.6, gain: 0.035 }

# The wind, heard through a floor, and a clock that somebody keeps wound.
air-cellar:
  level: 0.07
  vary: 0
  loop: true
  reverb: 0.5
  layers:
    - { wave: noise, length: 12.25, decay: 0, low: 170, tremolo: [0.1667, 0.6], gain: 2 }
    - { wave: noise, at: [0.5, 2.5, 4.5, 6.5, 8.5, 10.5], length: 0.03, band: 1250, resonance: 7, gain: 1.3 }
    - { wave: noise, at: [1.5, 3.5, 5.5, 7.5, 9.5, 11.5], length: 0.035, band: 880, resonance: 7, gain: 1.3 }

# ---- Menus

menu-move:
  level: 0.1
  priority: 6
  vary: 0
  layers:
    - { wave: noise, length: 0.008, band: 3200, gain: 0.6 }
    - { wave: sine, pitch: 880, length: 0.06, fm: [2, 0.7] }
    - { wave: sine, pitch: 1760, length: 0.11, decay: 4, gain: 0.15 }

menu-accept:
  level: 0.16
  priority: 7
  vary: 0
  reverb: 0.25
  layers:
    - { wave: noise, length: 0.01, band: 3200, gain: 0.6 }
    - { wave: sine, pitch: 880, length: 0.1, fm: [2, 1.2], gain: 0.8 }
    - { wave: sine, pitch: 1174.7, at: 0.065, length: 0.3, fm: [2, 1.2] }
    - { wave: triangle, pitch: 293.7, length: 0.22, gain: 0.5 }

menu-back:
  level: 0.14
  priority: 7
  vary: 0
  reverb: 0.15
  layers:
    - { wave: noise, length: 0.01, band: 1900, gain: 0.6 }
    - { wave: sine, pitch: 587.3, length: 0.09, fm: [2, 0.9], gain: 0.8 }
    - { wave: sine, pitch: 440, at: 0.065, length: 0.2, fm: [2, 0.7] }
    - { wave: triangle, pitch: 220, at: 0.065, length: 0.15, gain: 0.35 }

saved:
  level: 0.13
  priority: 7
  vary: 0
  reverb: 0.25
  layers:
    - { wave: sine, pitch: 698.5, attack: 0.008, length: 0.22, fm: [1, 0.6], gain: 0.8 }
    - { wave: sine, pitch: 1046.5, at: 0.13, attack: 0.008, length: 0.45, fm: [1, 0.5] }
    - { wave: triangle, pitch: 349.2, at: 0.13, attack: 0.02, length: 0.4, gain: 0.3 }

# ---- Voices. Each is one syllable, which repeats about nine times a second. Two band filters make its vowel.

# A low, level alto: "oh".
voice-okoro:
  level: 0.1
  priority: 1
  vary: 0.1
  layers:
    - { wave: saw, pitch: [198, 194], attack: 0.014, length: 0.105, decay: 0.7, band: 480, resonance: 4, low: 1800 }
    - { wave: saw, pitch: [198, 194], attack: 0.014, length: 0.105, decay: 0.7, band: 900, resonance: 5, low: 2200, gain: 0.6 }
    - { wave: sine, pitch: [198, 194], attack: 0.014, length: 0.105, decay: 0.7, gain: 0.2 }

# Gruff: "ah", with gravel in it.
voice-lindqvist:
  level: 0.11
  priority: 1
  vary: 0.12
  layers:
    - { wave: saw, pitch: [128, 108], attack: 0.005, length: 0.09, decay: 0.9, drive: 4, band: 700, resonance: 3, tremolo: [46, 0.6] }
    - { wave: pulse, pitch: [128, 108], attack: 0.005, length: 0.09, decay: 0.9, band: 1200, resonance: 4, gain: 0.8 }
    - { wave: noise, attack: 0.004, length: 0.07, decay: 1.2, band: 1700, resonance: 2, tremolo: [46, 0.8], gain: 0.6 }

# A bass that droops: "oo".
voice-marsh:
  level: 0.11
  priority: 1
  vary: 0.1
  layers:
    - { wave: saw, pitch: [104, 74], attack: 0.022, length: 0.13, decay: 0.7, band: [400, 280], resonance: 3.5, low: 1200 }
    - { wave: saw, pitch: [104, 74], attack: 0.022, length: 0.13, decay: 0.9, band: [850, 620], resonance: 5, low: 1500, gain: 0.5 }

# Quick and bright: "ti".
voice-quiroga:
  level: 0.09
  priority: 1
  vary: 0.14
  layers:
    - { wave: noise, length: 0.012, band: 5000, resonance: 2, gain: 0.4 }
    - { wave: pulse, pitch: [350, 325], attack: 0.005, length: 0.07, decay: 1, band: 2600, resonance: 5, gain: 1.6 }
    - { wave: triangle, pitch: [350, 325], attack: 0.005, length: 0.07, decay: 1, gain: 0.4 }

# An eager tenor, always asking: "eh?"
voice-pell:
  level: 0.1
  priority: 1
  vary: 0.13
  layers:
    - { wave: saw, pitch: [175, 262], attack: 0.012, length: 0.095, decay: 0.5, band: [520, 640], resonance: 4, gain: 0.7 }
    - { wave: saw, pitch: [175, 262], attack: 0.012, length: 0.095, decay: 0.5, band: [1600, 2000], resonance: 6, gain: 1.5 }

# Two chirps, up and down.
voice-tuppence:
  level: 0.07
  priority: 1
  vary: 0.16
  layers:
    - { wave: sine, pitch: [1100, 2100], attack: 0.004, length: 0.04, decay: 0.6, fm: [2, 0.4] }
    - { wave: sine, pitch: [2300, 1700], at: 0.042, attack: 0.004, length: 0.035, decay: 1, gain: 0.7 }

# A plummy machine, through a horn: "aw".
voice-landlord:
  level: 0.1
  priority: 1
  vary: 0.1
  layers:
    - { wave: square, pitch: 146.8, attack: 0.012, length: 0.12, decay: 0.4, band: [450, 760], resonance: 6, high: 300 }
    - { wave: square, pitch: 146.8, attack: 0.012, length: 0.12, decay: 0.4, band: 1030, resonance: 10, gain: 0.9 }
    - { wave: sine, pitch: 587.3, attack: 0.012, length: 0.11, decay: 0.6, fm: [0.37, 2], tremolo: [60, 0.6], gain: 0.14 }

# A glass chime.
voice-glimmer:
  level: 0.08
  priority: 1
  vary: 0.12
  layers:
    - { wave: sine, pitch: 1396.9, length: 0.13, decay: 1.6, fm: [2.76, 0.5] }
    - { wave: sine, pitch: 2093, at: 0.015, length: 0.115, decay: 2, gain: 0.45 }
    - { wave: sine, pitch: 5588, length: 0.05, gain: 0.15 }

# ---- Bosses: their cries

# A huge, buzzing shriek.
roar-queen:
  level: 0.44
  priority: 9
  vary: 0.04
  reverb: 0.4
  layers:
    - { wave: saw, pitch: [520, 1250], attack: 0.1, length: 0.6, decay: 0.2, drive: 3, band: [1400, 3000], resonance: 2.5, tremolo: [64, 0.7], gain: 1.2 }
    - { wave: saw, pitch: [1250, 640], at: 0.52, attack: 0.06, length: 0.98, decay: 0.9, drive: 3, band: [3000, 1400], resonance: 2.5, tremolo: [58, 0.7], gain: 1.2 }
    - { wave: saw, pitch: [130, 178], attack: 0.12, length: 1.5, decay: 0.7, drive: 2, low: 1900, tremolo: [43, 0.7], gain: 0.5 }
    - { wave: saw, pitch: [137, 189], attack: 0.12, length: 1.5, decay: 0.7, low: 2400, tremolo: [51, 0.7], gain: 0.45 }
    - { wave: noise, attack: 0.3, length: 1.4, decay: 1, band: [3000, 5500], resonance: 2, tremolo: [64, 0.8], gain: 1.1 }

# A steam whistle, over grinding gears.
roar-wrecker:
  level: 0.44
  priority: 9
  vary: 0.03
  reverb: 0.35
  layers:
    - { wave: triangle, pitch: [620, 698.5], attack: 0.08, length: 1.3, decay: 0.5, drive: 1, gain: 0.4 }
    - { wave: triangle, pitch: [740, 830.6], attack: 0.1, length: 1.3, decay: 0.5, gain: 0.4 }
    - { wave: triangle, pitch: [880, 987.8], attack: 0.12, length: 1.3, decay: 0.5, gain: 0.35 }
    - { wave: noise, attack: 0.04, length: 1.5, decay: 0.9, band: [3000, 5200], resonance: 1.5, gain: 1.1 }
    - { wave: saw, pitch: [62, 41], attack: 0.15, length: 1.5, decay: 0.5, drive: 6, low: [1600, 600], resonance: 3, tremolo: [19, 0.8], gain: 0.55 }
    - { wave: sine, pitch: [310, 250], at: [0.05, 0.33, 0.56, 0.84, 1.15], length: 0.16, fm: [2.41, 5], gain: 0.45 }

# A bellow from under the water, and its bubbles.
roar-eel:
  level: 0.46
  priority: 9
  vary: 0.04
  reverb: 0.6
  layers:
    - { wave: saw, pitch: [66, 112], attack: 0.2, length: 0.65, decay: 0.2, drive: 3, band: [260, 680], resonance: 4, low: 1200, tremolo: [11, 0.5], gain: 2.4 }
    - { wave: saw, pitch: [112, 52], at: 0.55, attack: 0.08, length: 1, decay: 0.8, drive: 3, band: [680, 240], resonance: 4, low: 1200, tremolo: [8, 0.6], gain: 2.4 }
    - { wave: sine, pitch: [58, 38], attack: 0.2, length: 1.5, decay: 0.9, gain: 0.5 }
    - { wave: noise, attack: 0.3, length: 1.5, decay: 1, low: [700, 220], resonance: 4, tremolo: [15, 0.8], gain: 2 }
    - { wave: sine, pitch: [240, 620], at: [0.3, 0.52, 0.61, 0.85, 1.02, 1.2], length: 0.08, decay: 1.5, gain: 0.45 }
    - { wave: sine, pitch: [480, 1150], at: [0.72, 0.95, 1.11, 1.31, 1.42], length: 0.05, gain: 0.3 }

# An F minor chord on the organ, whose pipes slide apart.
roar-proprietor:
  level: 0.46
  priority: 9
  vary: 0
  reverb: 0.55
  layers:
    - { wave: saw, pitch: [87.3, 82.4], attack: 0.03, length: 1.5, decay: 0.5, drive: 2, low: 700, gain: 0.7 }
    - { wave: square, pitch: 349.2, attack: 0.03, length: 0.55, decay: 0.1, low: 2800, gain: 0.4 }
    - { wave: square, pitch: 415.3, attack: 0.03, length: 0.55, decay: 0.1, low: 2800, gain: 0.4 }
    - { wave: square, pitch: 523.3, attack: 0.03, length: 0.55, decay: 0.1, low: 2800, gain: 0.4 }
    - { wave: square, pitch: [349.2, 277], at: 0.5, attack: 0.04, length: 1, decay: 0.6, low: [2800, 1200], tremolo: [7, 0.4], gain: 0.45 }
    - { wave: square, pitch: [415.3, 392], at: 0.5, attack: 0.04, length: 1, decay: 0.6, low: [2800, 1200], tremolo: [9, 0.4], gain: 0.45 }
    - { wave: square, pitch: [523.3, 571], at: 0.5, attack: 0.04, length: 1, decay: 0.6, low: [3400, 1600], tremolo: [11, 0.5], gain: 0.45 }
    - { wave: sine, pitch: [1396.9, 1480], at: 0.35, attack: 0.3, length: 1.1, decay: 0.8, fm: [1.41, 1.5], gain: 0.25 }
    - { wave: noise, attack: 0.5, length: 1.5, decay: 1, band: [2400, 1200], gain: 0.6 }

# ---- Bosses: their warnings. Each has a rhythm and a register of its own.

# One growl, which rises.
warn-lunge:
  level: 0.3
  priority: 8
  vary: 0
  reverb: 0.12
  layers:
    - { wave: saw, pitch: [85, 260], attack: 0.2, length: 0.7, decay: 0.1, drive: 4, band: [400, 1500], resonance: 2.5, tremolo: [30, 0.6], gain: 2 }
    - { wave: sine, pitch: [60, 130], attack: 0.05, length: 0.7, decay: 0.3, gain: 0.35 }
    - { wave: noise, length: 0.03, band: 900, gain: 2 }

# A blade, whetted twice.
warn-swipe:
  level: 0.28
  priority: 8
  vary: 0
  reverb: 0.15
  layers:
    - { wave: noise, at: [0, 0.36], attack: 0.08, length: 0.22, decay: 0.6, band: [2400, 7000], resonance: 5, gain: 3 }
    - { wave: sine, pitch: [2500, 2900], at: [0.06, 0.42], attack: 0.04, length: 0.26, decay: 2, fm: [1.41, 1.2], gain: 0.7 }

# Shots are loaded, faster and faster.
warn-volley:
  level: 0.3
  priority: 8
  vary: 0
  reverb: 0.1
  layers:
    - { wave: noise, at: [0, 0.17, 0.31, 0.42, 0.51, 0.58, 0.64], length: 0.02, band: 2600, resonance: 2, gain: 1.6 }
    - { wave: square, pitch: 880, at: [0, 0.17, 0.31], length: 0.06, decay: 0.8, low: 3200, gain: 0.6 }
    - { wave: square, pitch: 1174.7, at: [0.42, 0.51, 0.58, 0.64], length: 0.045, decay: 0.8, low: 3800, gain: 0.65 }

# A pure whine, which climbs and holds.
warn-beam:
  level: 0.22
  priority: 8
  vary: 0
  layers:
    - { wave: sine, pitch: [900, 2349.3], attack: 0.04, length: 0.7, decay: 0.1, fm: [2, 0.3] }
    - { wave: sine, pitch: [905, 2372], attack: 0.5, length: 0.7, decay: 0.1, gain: 0.5 }
    - { wave: saw, pitch: 117, attack: 0.5, length: 0.7, decay: 0.1, band: 2400, resonance: 3, gain: 0.7 }

# One long, hoarse breath in.
warn-inhale:
  level: 0.32
  priority: 8
  vary: 0
  reverb: 0.1
  layers:
    - { wave: noise, attack: 0.25, length: 0.7, decay: 0.15, band: [450, 1200], resonance: 5, low: 3000, gain: 3 }
    - { wave: noise, attack: 0.45, length: 0.7, decay: 0.15, band: [1300, 2700], resonance: 6, low: 5000, gain: 1.8 }
    - { wave: noise, attack: 0.1, length: 0.7, decay: 0.4, low: 260, tremolo: [22, 0.7], gain: 1.6 }

# Rock cracks loose, and is heaved up in three jerks.
warn-hurl:
  level: 0.4
  priority: 8
  vary: 0
  reverb: 0.15
  layers:
    - { wave: noise, at: [0, 0.04], length: 0.05, band: 1500, gain: 1.6 }
    - { wave: sine, pitch: [190, 80], at: [0, 0.25, 0.5], length: 0.13, drive: 2, gain: 0.6 }
    - { wave: saw, pitch: [32, 48], length: 0.17, decay: 0.5, band: 520, resonance: 7, gain: 5 }
    - { wave: saw, pitch: [40, 60], at: 0.25, length: 0.17, decay: 0.5, band: 700, resonance: 7, gain: 5 }
    - { wave: saw, pitch: [50, 78], at: 0.5, length: 0.2, decay: 0.5, band: 940, resonance: 7, gain: 5.5 }

# A slow warble, and the only warning that falls.
warn-pull:
  level: 0.27
  priority: 8
  vary: 0
  reverb: 0.2
  layers:
    - { wave: sine, pitch: [1300, 330], attack: 0.02, length: 0.7, decay: 0.15, fm: [0.5, 1.8], tremolo: [10, 0.85] }
    - { wave: triangle, pitch: [650, 160], attack: 0.1, length: 0.7, decay: 0.15, tremolo: [10, 0.6], gain: 0.5 }

# ---- Bosses: blows given and taken

boss-rush:
  level: 0.38
  priority: 7
  vary: 0.08
  reverb: 0.2
  layers:
    - { wave: noise, attack: 0.16, length: 0.35, decay: 0.5, band: [350, 2200], resonance: 1.6, gain: 2.2 }
    - { wave: noise, at: 0.18, attack: 0.08, length: 0.75, decay: 1.6, band: [2000, 260], resonance: 1.6, gain: 3 }
    - { wave: noise, attack: 0.15, length: 0.9, decay: 1.3, low: [380, 110], gain: 5 }
    - { wave: saw, pitch: [125, 52], attack: 0.15, length: 0.8, decay: 1.4, low: 420, gain: 0.5 }

boss-slam:
  level: 0.52
  priority: 8
  vary: 0.07
  reverb: 0.35
  layers:
    - { wave: noise, length: 0.06, band: 1600, drive: 2, gain: 1.2 }
    - { wave: sine, pitch: [120, 31], length: 0.8, drive: 3, gain: 0.85 }
    - { wave: triangle, pitch: [260, 95], length: 0.16, drive: 2, gain: 0.5 }
    - { wave: noise, length: 0.6, low: [2400, 150], drive: 1.5, gain: 1.6 }
    - { wave: noise, at: 0.06, attack: 0.08, length: 1.3, decay: 2, low: [320, 70], tremolo: [12, 0.5], gain: 5 }
    - { wave: noise, at: [0.18, 0.27, 0.41, 0.48, 0.66, 0.87], length: 0.04, band: [1500, 800], resonance: 3, gain: 1.1 }

boss-beam:
  level: 0.32
  priority: 7
  vary: 0.02
  reverb: 0.15
  layers:
    - { wave: noise, length: 0.05, high: 2200, gain: 0.7 }
    - { wave: saw, pitch: 73.4, attack: 0.02, length: 1, decay: 0.3, drive: 4, low: [2600, 1400], resonance: 2, gain: 0.5 }
    - { wave: saw, pitch: [222, 217], attack: 0.02, length: 1, decay: 0.3, drive: 2, band: 1900, resonance: 2, gain: 0.6 }
    - { wave: sine, pitch: [2349.3, 2250], length: 1, decay: 0.4, fm: [0.51, 2], tremolo: [47, 0.6], gain: 0.22 }
    - { wave: noise, attack: 0.03, length: 1, decay: 0.4, band: [6000, 4400], resonance: 2, tremolo: [95, 0.7], gain: 1.1 }

boss-gale:
  level: 0.34
  priority: 7
  reverb: 0.2
  layers:
    - { wave: noise, attack: 0.3, length: 1.5, decay: 0.4, low: [220, 520], tremolo: [7, 0.35], gain: 3.2 }
    - { wave: noise, attack: 0.4, length: 1.5, decay: 0.4, band: [380, 1300], resonance: 8, low: 3000, gain: 4.5 }
    - { wave: noise, attack: 0.8, length: 1.5, decay: 0.4, band: [900, 2500], resonance: 12, low: 5000, gain: 3 }
    - { wave: noise, attack: 0.6, length: 1.5, decay: 0.6, band: [2200, 4800], tremolo: [15, 0.5], gain: 0.5 }

# A crack, a thump, a crunch, and a ring on D and A.
boss-blow:
  level: 0.48
  priority: 8
  vary: 0.04
  reverb: 0.3
  layers:
    - { wave: noise, length: 0.03, high: 2000, gain: 0.8 }
    - { wave: sine, pitch: [200, 42], length: 0.42, decay: 2.2, drive: 3 }
    - { wave: square, pitch: [420, 90], length: 0.12, decay: 2, low: [3200, 500], gain: 0.5 }
    - { wave: noise, at: [0.02, 0.07], length: 0.16, band: [1800, 500], drive: 2, tremolo: [70, 0.6], gain: 1.3 }
    - { wave: sine, pitch: 587.3, at: 0.04, length: 0.7, fm: [2, 1.6], gain: 0.35 }
    - { wave: sine, pitch: 880, at: 0.09, length: 0.7, fm: [3, 0.9], gain: 0.28 }

# It stretches, rips and snaps.
boss-tear:
  level: 0.46
  priority: 8
  vary: 0.07
  reverb: 0.25
  layers:
    - { wave: saw, pitch: [35, 120], attack: 0.02, length: 0.3, decay: 0.2, band: [500, 1500], resonance: 5, gain: 3 }
    - { wave: noise, attack: 0.1, length: 0.34, decay: 0.3, band: [900, 3600], resonance: 1.5, drive: 3, tremolo: [52, 0.9], gain: 1.2 }
    - { wave: noise, at: 0.29, length: 0.04, high: 1400, gain: 1 }
    - { wave: sine, pitch: [180, 44], at: 0.29, length: 0.4, drive: 2.5, gain: 0.9 }
    - { wave: saw, pitch: [880, 260], at: 0.31, attack: 0.03, length: 0.55, decay: 1.6, band: [2000, 700], resonance: 3, tremolo: [33, 0.6], gain: 1 }
    - { wave: noise, at: [0.44, 0.53, 0.68, 0.8], length: 0.07, band: [1200, 450], resonance: 4, gain: 2 }

# A last cry through a string of blasts, and then the fall.
boss-death:
  level: 0.55
  priority: 9
  vary: 0
  reverb: 0.45
  layers:
    - { wave: saw, pitch: [520, 65], attack: 0.05, length: 1.8, decay: 0.6, drive: 3, band: [1900, 320], resonance: 3, tremolo: [21, 0.6], gain: 1.3 }
    - { wave: sine, pitch: [160, 45], at: [0, 0.38, 0.68, 0.92, 1.1], length: 0.26, drive: 2, gain: 0.55 }
    - { wave: noise, at: [0, 0.38, 0.68, 0.92, 1.1], length: 0.32, low: [4200, 300], gain: 1.2 }
    - { wave: noise, at: 0.9, attack: 0.5, length: 0.55, decay: 0.1, band: [600, 5000], resonance: 3, gain: 1.2 }
    - { wave: sine, pitch: [120, 28], at: 1.45, length: 1.4, decay: 2.2, drive: 3, gain: 0.9 }
    - { wave: noise, at: 1.45, length: 1.5, decay: 2.2, low: [5000, 110], drive: 1.5, gain: 1.6 }
    - { wave: noise, at: 1.5, attack: 0.2, length: 1.5, decay: 1.3, low: [280, 60], tremolo: [9, 0.5], gain: 5 }
    - { wave: noise, at: [1.9, 2.08, 2.19, 2.45, 2.7], length: 0.05, band: 1600, gain: 0.4 }

# ---- The planet, the ship and the first people

rumble:
  level: 0.36
  priority: 6
  vary: 0.1
  reverb: 0.3
  layers:
    - { wave: noise, attack: 0.35, length: 2, decay: 0.8, low: [130, 70], resonance: 1.5, tremolo: [8, 0.5], gain: 8 }
    - { wave: sine, pitch: [46, 34], attack: 0.3, length: 2, decay: 0.9, drive: 1, tremolo: [5.5, 0.6], gain: 0.35 }
    - { wave: noise, attack: 0.5, length: 1.9, decay: 1, band: [420, 240], resonance: 1.5, tremolo: [13, 0.7], gain: 2.6 }
    - { wave: noise, at: [0.4, 0.62, 0.7, 1.05, 1.31, 1.4, 1.7], length: 0.035, band: 1300, resonance: 3, gain: 0.8 }

# It screams closer, drops in pitch overhead, and crackles away.
ship-pass:
  level: 0.46
  priority: 8
  vary: 0
  reverb: 0.25
  layers:
    - { wave: saw, pitch: [1320, 1200], attack: 1, length: 1.1, decay: 0.05, band: [1500, 2600], resonance: 2, tremolo: [37, 0.4], gain: 0.9 }
    - { wave: saw, pitch: [1200, 380], at: 1.05, attack: 0.04, length: 1.45, decay: 1.5, band: [2600, 600], resonance: 2, tremolo: [29, 0.4], gain: 1 }
    - { wave: noise, attack: 1.1, length: 1.25, decay: 0.2, band: [700, 2600], gain: 2 }
    - { wave: noise, at: 0.95, attack: 0.15, length: 1.55, decay: 1.5, low: [4200, 220], drive: 1.5, gain: 1.6 }
    - { wave: noise, at: 0.4, attack: 0.8, length: 2.1, decay: 1.1, low: [300, 90], tremolo: [14, 0.5], gain: 7 }
    - { wave: noise, at: [0.7, 0.93, 1.12, 1.2, 1.38, 1.57, 1.66, 1.95], length: 0.02, band: 2600, gain: 0.9 }

# The engines catch, and wind up two octaves.
ship-lift:
  level: 0.46
  priority: 8
  vary: 0
  reverb: 0.3
  layers:
    - { wave: sine, pitch: [110, 40], at: [0, 0.28], length: 0.35, drive: 2, gain: 0.45 }
    - { wave: noise, at: [0, 0.28], length: 0.25, low: [1800, 250], gain: 0.9 }
    - { wave: saw, pitch: [36.7, 146.8], at: 0.2, attack: 1.6, length: 3.8, decay: 0.6, drive: 2, low: [250, 1500], tremolo: [21, 0.3], gain: 0.6 }
    - { wave: saw, pitch: [55, 220], at: 0.2, attack: 2.2, length: 3.8, decay: 0.6, low: [400, 2200], gain: 0.4 }
    - { wave: sine, pitch: [293.7, 2349.3], at: 0.3, attack: 2.4, length: 3.7, decay: 0.7, fm: [1.5, 0.5], gain: 0.22 }
    - { wave: noise, attack: 2.4, length: 4, decay: 0.7, low: [300, 3400], gain: 2.4 }
    - { wave: noise, attack: 0.8, length: 4, decay: 0.8, low: 150, tremolo: [12, 0.4], gain: 5 }

# The theme's D, A, G, A, on bells that are not quite in tune with themselves.
relic:
  level: 0.22
  priority: 7
  vary: 0
  reverb: 0.7
  layers:
    - { wave: sine, pitch: 1174.7, length: 0.7, fm: [2.76, 0.8] }
    - { wave: sine, pitch: 1760, at: 0.24, length: 0.6, fm: [2.76, 0.7], gain: 0.85 }
    - { wave: sine, pitch: 1568, at: 0.48, length: 0.25, fm: [2.76, 0.6], gain: 0.7 }
    - { wave: sine, pitch: 1760, at: 0.58, length: 1, fm: [1.41, 0.7], gain: 0.8 }
    - { wave: sine, pitch: 1771, at: 0.58, attack: 0.1, length: 1, decay: 2, gain: 0.3 }
    - { wave: triangle, pitch: [287, 293.7], attack: 0.3, length: 1.5, decay: 1.5, tremolo: [6, 0.5], gain: 0.3 }

# A warm hush, in which glass sings F, C and B, and small things chime.
air-cradle:
  level: 0.07
  vary: 0
  loop: true
  reverb: 1
  layers:
    - { wave: noise, length: 12.25, decay: 0, low: 140, tremolo: [0.1667, 0.4], gain: 1.4 }
    - { wave: noise, length: 12.25, decay: 0, band: 698.5, resonance: 30, low: 1400, tremolo: [0.25, 0.7], gain: 1.8 }
    - { wave: sine, pitch: 1046.5, at: 0.8, attack: 2, length: 5, decay: 1.2, tremolo: [3, 0.4], gain: 0.07 }
    - { wave: sine, pitch: 987.8, at: 6.6, attack: 2, length: 5, decay: 1.2, tremolo: [2.5, 0.4], gain: 0.06 }
    - { wave: sine, pitch: 2793.8, at: [2.1, 7.4, 10.3], length: 0.6, decay: 4, fm: [2.76, 0.3], gain: 0.07 }
    - { wave: sine, pitch: 3520, at: [2.28, 5.2, 10.55], length: 0.5, decay: 4, gain: 0.06 }
    - { wave: sine, pitch: 2093, at: [4.95, 8.7], length: 0.7, decay: 4, fm: [2.76, 0.3], gain: 0.07 }
