# A cave's landscapes. A new one needs an entry here and its sprites, and no code.
# docs/art-and-sound.md explains the fields.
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
    - { sprite: cave-plants/cinder-root-a, chance: 0.14, light: 0xb8401c, lit: 25, halo: 0 }
    - { sprite: cave-plants/cinder-root-b, chance: 0.1, light: 0xb8401c, lit: 40, halo: 0 }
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

surface:
  ambient: 0xf4e4e0
  deep: 0x24101a
  stone: { style: strata, light: 0xc86c44, dark: 0x843a30, crack: 0x401a1e, accent: 0xd8a074, size: [1.3, 0.3] }
  rim: 0xffc898
  moss: 0xc89868
  grass: 0.1
  water: 0x1890d8
  wind: 0.7
  sky: [0x1c3060, 0x94708c]
  horizon: { row: 25, glow: 0xf4c08c }
  backdrop: { style: mesas, colour: 0x381c34 }
  shafts: 0
  motes: { sprite: effects/spark, colour: 0xe0b890, rise: 8, drift: 170, size: 2.6, alpha: 0.3 }
  floor:
    - { sprite: cave-plants/wind-tree, chance: 0.1 }
    - { sprite: cave-plants/wind-scrub, chance: 0.2 }
    - { sprite: cave-plants/sail-plant, chance: 0.12 }
    - { sprite: cave-plants/whip-grass, chance: 0.26 }
    - { sprite: cave-plants/barrel-spine, chance: 0.09, stiff: true }
    - { sprite: cave-plants/hoodoo, chance: 0.05, stiff: true, level: true }
    - { sprite: cave-plants/sun-bones, chance: 0.04, stiff: true, level: true }
  roof:
    - { sprite: cave-plants/roof-tassel, chance: 0.12, tint: 0xc09880 }
  bed:
    - { sprite: cave-plants/eel-grass, chance: 0.25 }

cellar:
  ambient: 0xd8c4c0
  deep: 0x180a12
  stone: { style: strata, light: 0xc86c44, dark: 0x843a30, crack: 0x401a1e, accent: 0xd8a074, size: [1.3, 0.3] }
  rim: 0xffc898
  moss: 0xc89868
  grass: 0.06
  water: 0x1890d8
  sky: [0x3c2c54, 0x7c5468]
  backdrop: { style: arches, colour: 0x201024 }
  motes: { colour: 0xf0d0a0, rise: -6, drift: 8, alpha: 0.7 }
  floor:
    - { sprite: cave-plants/ghost-cap, chance: 0.1, light: 0xf0b060, lit: -16, halo: 0.5, tint: 0xffd8a0 }
    - { sprite: cave-plants/whip-grass, chance: 0.14 }
    - { sprite: cave-plants/barrel-spine, chance: 0.06, stiff: true }
    - { sprite: pebbles, chance: 0.1, tint: 0xffb080, stiff: true }
  roof:
    - { sprite: cave-plants/gloam-root, chance: 0.2, tint: 0xe0a070 }
    - { sprite: cave-plants/roof-tassel, chance: 0.14, tint: 0xc09880 }
    - { sprite: cave-plants/glow-thread, chance: 0.08, light: 0xf0b060, lit: 46, halo: 0.4, tint: 0xffc880 }
  bed:
    - { sprite: cave-plants/eel-grass, chance: 0.25 }

sump:
  ambient: 0xa4bcb8
  deep: 0x030a09
  stone: { style: cobbles, light: 0x6c9478, dark: 0x2c4a40, crack: 0x0a1614, accent: 0xd8fff0, size: [0.5, 0.4] }
  rim: 0x94d8b4
  moss: 0x6c9c3c
  grass: 0.1
  water: 0x14a8c0
  sky: [0x123c44, 0x2c7468]
  backdrop: { style: arches, colour: 0x06181a }
  shafts: 0.7
  motes: { sprite: effects/drop, colour: 0x9ce0d0, rise: -130, size: 1.7, alpha: 0.6 }
  floor:
    - { sprite: cave-plants/marsh-cup, chance: 0.16, light: 0x98e060, lit: -22, halo: 0.7 }
    - { sprite: cave-plants/bog-rush, chance: 0.26 }
    - { sprite: cave-plants/rusty-spout, chance: 0.1, stiff: true }
  roof:
    - { sprite: cave-plants/drip-weed, chance: 0.34 }
    - { sprite: cave-plants/drip-curtain, chance: 0.2 }
    - { sprite: cave-plants/rusty-loop, chance: 0.14, stiff: true, level: true }
  bed:
    - { sprite: cave-plants/kelp, chance: 0.28 }
    - { sprite: cave-plants/eel-grass, chance: 0.3 }
    - { sprite: cave-plants/sea-fan, chance: 0.18 }
    - { sprite: cave-plants/tube-sponge, chance: 0.2, light: 0x50e0b8, lit: -28, halo: 0.6, stiff: true }

flue:
  ambient: 0xdcd8d4
  deep: 0x140d0a
  stone: { style: beds, light: 0xf0d8a0, dark: 0xb8905c, crack: 0x543820, accent: 0xb87c50, size: [1, 0.14], tilt: 0.25 }
  rim: 0xfff0c4
  moss: 0xc8bc7c
  grass: 0.24
  water: 0x30b0c8
  wind: 1
  sky: [0x243c5c, 0x5c8494]
  backdrop: { style: flutes, colour: 0x584430 }
  motes: { sprite: effects/spark, colour: 0xe8dcb0, rise: 45, drift: 110, size: 1.5, alpha: 0.5 }
  floor:
    - { sprite: cave-plants/stream-grass, chance: 0.28 }
    - { sprite: cave-plants/plume-reed, chance: 0.14 }
    - { sprite: cave-plants/pennant-stalk, chance: 0.12 }
    - { sprite: cave-plants/whistle-stone, chance: 0.09, stiff: true, level: true }
  roof:
    - { sprite: cave-plants/roof-ribbon, chance: 0.18 }
    - { sprite: cave-plants/roof-tassel, chance: 0.2 }
    - { sprite: cave-plants/wind-fin, chance: 0.16, stiff: true, level: true }
  bed:
    - { sprite: cave-plants/eel-grass, chance: 0.3, tint: 0xe0d0a0 }

gloam:
  ambient: 0x444260
  deep: 0x030208
  stone: { style: glass, light: 0x8870c8, dark: 0x20183c, crack: 0x0c0818, accent: 0xe0d4ff, size: [0.7, 0.9], tilt: 0.3 }
  rim: 0xe0d8ff
  moss: 0xb0a8cc
  grass: 0
  water: 0x3870c8
  sky: [0x24204c, 0x40407c]
  backdrop: { style: roots, colour: 0x100c24 }
  shafts: 0
  motes: { colour: 0xc8d8f0, rise: -5, drift: 3 }
  floor:
    - { sprite: cave-plants/corpse-candle, chance: 0.06, light: 0x68b8d8, lit: -28, halo: 0.7 }
    - { sprite: cave-plants/ghost-cap, chance: 0.18 }
    - { sprite: cave-plants/dead-fingers, chance: 0.14 }
    - { sprite: cave-plants/shelf-fungus, chance: 0.1, stiff: true }
    - { sprite: cave-plants/glass-spar, chance: 0.1, stiff: true }
  roof:
    - { sprite: cave-plants/glow-thread, chance: 0.06, light: 0x88d0f0, lit: 46, halo: 0.3 }
    - { sprite: cave-plants/gloam-root, chance: 0.3 }
    - { sprite: cave-plants/spore-veil, chance: 0.16, level: true }
  bed:
    - { sprite: cave-plants/dead-fingers, chance: 0.25 }
    - { sprite: cave-plants/glass-spar, chance: 0.15, stiff: true }

works:
  ambient: 0xa8acbc
  deep: 0x07080c
  stone: { style: panels, light: 0x8490a4, dark: 0x505a6c, crack: 0x14161e, accent: 0x8c4040, size: [1.33, 1] }
  rough: 0
  rim: 0xb4c0d0
  moss: 0x8c3c3c
  grass: 0
  water: 0x3098a8
  sky: [0x1c2c44, 0x506070]
  backdrop: { style: girders, colour: 0x10141e }
  shafts: 0.4
  motes: { sprite: effects/smoke, colour: 0x90a0b8, rise: 18, size: 4, alpha: 0.09 }
  floor:
    - { sprite: cave-plants/hand-rail, chance: 0.18, stiff: true, level: true }
    - { sprite: cave-plants/gauge-stand, chance: 0.12, stiff: true, level: true }
    - { sprite: cave-plants/floor-duct, chance: 0.09, stiff: true, level: true }
    - { sprite: cave-plants/relay-cabinet, chance: 0.1, light: 0x389888, lit: -28, halo: 0.5, stiff: true, level: true }
  roof:
    - { sprite: cave-plants/strip-lamp, chance: 0.16, light: 0xd0ecff, lit: 24, halo: 0.4, stiff: true, level: true }
    - { sprite: cave-plants/cable-swag, chance: 0.2, stiff: true, level: true }
    - { sprite: cave-plants/loose-cables, chance: 0.14 }
    - { sprite: cave-plants/roof-duct, chance: 0.1, stiff: true, level: true }
  bed:
    - { sprite: cave-plants/floor-duct, chance: 0.15, stiff: true, level: true }
