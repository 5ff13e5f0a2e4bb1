# A cave's landscapes. A new one needs an entry here and its sprites, and no code.
# A `tint` dulls a plant that could be taken for a shot.
# A plant's `chance` is for each tile of floor, roof or lake bed; `lit` is how far from its root its light is.
glowcap:
  ambient: 0x8c92c0
  deep: 0x07060f
  stone: { light: 0x8a7cc0, dark: 0x4d4380, crack: 0x211a3d, size: [0.62, 0.48], tilt: 0, round: 0.1 }
  rim: 0xb9b0ff
  moss: 0x2fc7a0
  grass: 0.2
  water: 0x1ea4e8
  sky: [0x123262, 0x1a6a88]
  backdrop: { colour: 0x0b1c3c, spikes: 0.5 }
  motes: { colour: 0xa5f0e6, rise: 5 }
  floor:
    - { sprite: glowcap-a, chance: 0.06, light: 0xd05cff, lit: -24 }
    - { sprite: glowcap-b, chance: 0.07, light: 0xb05cff, lit: -20 }
    - { sprite: glowcap-c, chance: 0.08, light: 0xd05cff, lit: -14 }
    - { sprite: fern-a, chance: 0.14 }
    - { sprite: fern-b, chance: 0.14 }
    - { sprite: pebbles, chance: 0.08, stiff: true }
  roof:
    - { sprite: vine-a, chance: 0.18, light: 0x3fe8c4, lit: 37 }
    - { sprite: vine-b, chance: 0.14, light: 0x3fe8c4, lit: 67 }
    - { sprite: vine-c, chance: 0.08, light: 0x3fe8c4, lit: 97 }
    - { sprite: stalactite-a, chance: 0.14, stiff: true }
    - { sprite: stalactite-b, chance: 0.1, stiff: true }
  bed:
    - { sprite: reed, chance: 0.55 }

ember:
  ambient: 0xbca0a4
  deep: 0x0d0508
  stone: { light: 0xc08c72, dark: 0x74494a, crack: 0x3a1512, size: [0.42, 1.1], tilt: 0, round: 0.03 }
  rim: 0xffb27a
  moss: 0xc27a44
  grass: 0
  water: 0x14c0f0
  sky: [0x1f0f2a, 0x4e2230]
  backdrop: { colour: 0x140816, spikes: 0.15 }
  motes: { colour: 0xd9925a, rise: 26 }
  floor:
    - { sprite: cinder-coral-a, chance: 0.09, light: 0xff9440, lit: -26 }
    - { sprite: cinder-coral-b, chance: 0.1, light: 0xff7a38, lit: -20 }
    - { sprite: fumarole, chance: 0.08, light: 0xff6a2c, lit: -18, stiff: true }
    - { sprite: ash-fern, chance: 0.2 }
  roof:
    - { sprite: ember-root-a, chance: 0.14, light: 0xb8401c, lit: 45, tint: 0xb0705c }
    - { sprite: ember-root-b, chance: 0.1, light: 0xb8401c, lit: 80, tint: 0xb0705c }
  bed:
    - { sprite: reed, chance: 0.2 }

rime:
  ambient: 0x97a9cc
  deep: 0x050912
  stone: { light: 0xa4c6e8, dark: 0x5a7cab, crack: 0x1b2c4e, size: [1.25, 0.42], tilt: 0.5, round: 0.02 }
  rim: 0xdff4ff
  moss: 0xe4f3ff
  grass: 0
  water: 0x38b0ff
  sky: [0x141f48, 0x28497c]
  backdrop: { colour: 0x0b1332, spikes: 1 }
  motes: { colour: 0xffffff, rise: -22 }
  floor:
    - { sprite: crystal-a, chance: 0.07, light: 0x74ccff, lit: -22, stiff: true }
    - { sprite: crystal-b, chance: 0.07, light: 0x8fb4ff, lit: -18, stiff: true }
    - { sprite: crystal-c, chance: 0.08, light: 0x74e6ff, lit: -14, stiff: true }
    - { sprite: frost-tuft, chance: 0.22 }
  roof:
    - { sprite: icicle-a, chance: 0.32, stiff: true }
    - { sprite: icicle-b, chance: 0.2, stiff: true }
    - { sprite: rime-lantern, chance: 0.12, light: 0xa8e0ff, lit: 63 }
  bed:
    - { sprite: crystal-c, chance: 0.15, light: 0x74e6ff, lit: -14, stiff: true }
