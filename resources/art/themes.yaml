# A cave's landscapes. A new one needs an entry here and its sprites, and no code.
# docs/art-and-sound.md explains the fields.
# A plant's `chance` is for each tile of floor, roof or lake bed; `lit` is how far from its root its light is.
glowcap:
  ambient: 0xa0a4c4
  deep: 0x07060f
  stone: { light: 0x705884, dark: 0x2c2848, crack: 0x0c0820, size: [1.35, 0.75], tilt: 0.25, round: 0.07 }
  rim: 0xb9b0ff
  moss: 0x2fc7a0
  grass: 0.2
  water: 0x1ea4e8
  sky: [0x30305c, 0x1c6070]
  backdrop: { style: mushrooms, seed: 21, colours: [0x4060c0, 0x58c8e8, 0x58f0e0] }
  motes: { colour: 0xa5f0e6, rise: 5 }
  pools: [0x38b898, 0x78287c, 0x288880]
  key: { colour: 0x8878b8, shaft: 0xb0ffe8, angle: -115 }
  gate: roots
  cable: 0xe0a050
  foreground: { floor: [fern-a, reed, fern-b], roof: [vine-b, vine-c] }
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
  ambient: 0xb09ca4
  deep: 0x0d0508
  stone: { light: 0x80708c, dark: 0x3c3448, crack: 0x16080c, size: [0.62, 1.6], tilt: 0, round: 0.03 }
  rim: 0xffb27a
  moss: 0xc27a44
  grass: 0
  water: 0x14c0f0
  sky: [0x120e30, 0x682820]
  backdrop: { style: basalt, seed: 141, colours: [0x501838, 0xff6828, 0xffb850] }
  motes: { colour: 0xd9925a, rise: 26 }
  pools: [0xd88830, 0x383080, 0x984020]
  key: { colour: 0xa86040, shaft: 0xffb070, angle: -70 }
  gate: furnace
  cable: 0xd8c0a0
  foreground: { floor: [ash-fern, cinder-coral-a], roof: [cave-plants/cinder-root-a, cave-plants/cinder-root-b] }
  shafts: 0.6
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
  ambient: 0xa4b0d0
  deep: 0x050912
  stone: { light: 0x6484b0, dark: 0x2c3c68, crack: 0x0e1838, size: [1.9, 0.62], tilt: 0.5, round: 0.02 }
  rim: 0xdff4ff
  moss: 0xe4f3ff
  grass: 0
  water: 0x38b0ff
  sky: [0x14143c, 0x2c5078]
  backdrop: { style: crystals, seed: 161, colours: [0x5060d0, 0x90b8ff, 0xb0ecff] }
  motes: { colour: 0xffffff, rise: -22 }
  pools: [0x38b0b0, 0x702880, 0x204888]
  key: { colour: 0x88a8d0, shaft: 0xd8f0ff, angle: -65 }
  gate: ice
  cable: 0xff9860
  foreground: { floor: [crystal-a, frost-tuft], roof: [icicle-a, icicle-b] }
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
  ambient: 0xd8c8cc
  deep: 0x24101a
  stone: { style: strata, light: 0x8c5440, dark: 0x50282c, crack: 0x301218, accent: 0x987058, size: [1.7, 0.42] }
  rim: 0xffc898
  moss: 0xc89868
  grass: 0.1
  water: 0x1890d8
  wind: 0.7
  sky: [0x1c3060, 0x94708c]
  horizon: { row: 25, glow: 0xf4c08c }
  backdrop: { style: mesas, seed: 81, colours: [0x502c50, 0x40203c, 0x28142c] }
  shafts: 0
  motes: { sprite: effects/spark, colour: 0xe0b890, rise: 8, drift: 170, size: 2.6, alpha: 0.3 }
  key: { colour: 0xb88050, shaft: 0xffd0a0, angle: -150 }
  gate: timber
  cable: 0x70d0e0
  foreground: { floor: [cave-plants/whip-grass, cave-plants/wind-scrub] }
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
  ambient: 0xb8a8b0
  deep: 0x180a12
  stone: { style: strata, light: 0x8c5440, dark: 0x50282c, crack: 0x301218, accent: 0x987058, size: [1.7, 0.42] }
  rim: 0xffc898
  moss: 0xc89868
  grass: 0.06
  water: 0x1890d8
  sky: [0x141844, 0x403058]
  backdrop: { style: arches, seed: 101, colours: [0x704080, 0xb070a0, 0x905070] }
  motes: { colour: 0xf0d0a0, rise: -6, drift: 8, alpha: 0.7 }
  pools: [0xb87830, 0x206090]
  key: { colour: 0xa87048, shaft: 0xffd098, angle: -118 }
  gate: timber
  cable: 0x70d0e0
  foreground: { floor: [cave-plants/whip-grass], roof: [cave-plants/gloam-root, cave-plants/roof-tassel] }
  floor:
    - { sprite: cave-plants/ghost-cap, chance: 0.1, light: 0xf0b060, lit: -16, halo: 0.5, tint: 0xffd8a0 }
    - { sprite: cave-plants/whip-grass, chance: 0.14 }
    - { sprite: cave-plants/barrel-spine, chance: 0.06, stiff: true }
    - { sprite: pebbles, chance: 0.1, tint: 0xffb080, stiff: true }
  roof:
    - { sprite: cave-plants/gloam-root, chance: 0.2, tint: 0xe0a070 }
    - { sprite: cave-plants/roof-tassel, chance: 0.14, tint: 0xc09880 }
  bed:
    - { sprite: cave-plants/eel-grass, chance: 0.25 }

sump:
  ambient: 0xa0b8b4
  deep: 0x030a09
  stone: { style: cobbles, light: 0x68706c, dark: 0x2c343c, crack: 0x0a1614, accent: 0x90c0b0, size: [0.9, 0.62] }
  rim: 0x94d8b4
  moss: 0x6c9c3c
  grass: 0.1
  water: 0x1890c8
  sky: [0x102440, 0x2c5c50]
  backdrop: { style: arches, seed: 41, colours: [0x104860, 0x50c0b0, 0x184c58] }
  shafts: 0.9
  motes: { sprite: effects/drop, colour: 0x9ce0d0, rise: -130, size: 1.7, alpha: 0.6 }
  pools: [0xb09838, 0x205890, 0x409070]
  key: { colour: 0x709868, shaft: 0xe0ffb8, angle: -80 }
  gate: sluice
  cable: 0xe89858
  foreground: { floor: [cave-plants/bog-rush, cave-plants/kelp], roof: [cave-plants/drip-weed, cave-plants/drip-curtain] }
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
  ambient: 0xbcb8bc
  deep: 0x140d0a
  stone: { style: beds, light: 0x80684c, dark: 0x483430, crack: 0x281810, accent: 0x683c30, size: [1, 0.24], tilt: 0.25 }
  rim: 0xfff0c4
  moss: 0xc8bc7c
  grass: 0.24
  water: 0x30b0c8
  wind: 1
  sky: [0x102858, 0x305c74]
  backdrop: { style: flutes, seed: 1, colours: [0x5078c0, 0x80b0e0, 0x80a8c0] }
  motes: { sprite: effects/spark, colour: 0xe8dcb0, rise: 45, drift: 110, size: 1.5, alpha: 0.5 }
  pools: [0xd88830, 0x2080a0, 0x783858]
  key: { colour: 0xb09860, shaft: 0xfff0c0, angle: -125 }
  gate: shutter
  cable: 0x58c8d0
  foreground: { floor: [cave-plants/plume-reed, cave-plants/stream-grass], roof: [cave-plants/roof-ribbon, cave-plants/roof-tassel] }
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
  ambient: 0x2c2a44
  deep: 0x030208
  stone: { style: glass, light: 0x8870c8, dark: 0x20183c, crack: 0x0c0818, accent: 0xe0d4ff, size: [0.7, 0.9], tilt: 0.3 }
  rim: 0xe0d8ff
  moss: 0xb0a8cc
  grass: 0
  water: 0x3870c8
  sky: [0x504890, 0x6860b0]
  backdrop: { style: roots, seed: 121, colours: [0x302860, 0x5850a0, 0x403880] }
  shafts: 0
  motes: { colour: 0xc8d8f0, rise: -5, drift: 3 }
  key: { colour: 0x34305c, shaft: 0xc0c8ff, angle: -90 }
  gate: bone
  cable: 0xc8c0e0
  foreground: { floor: [cave-plants/dead-fingers], roof: [cave-plants/gloam-root] }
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
  ambient: 0x9ca4b8
  deep: 0x07080c
  stone: { style: panels, light: 0x505468, dark: 0x242838, crack: 0x10121a, accent: 0x702c30, size: [1.33, 1] }
  rough: 0
  rim: 0xb4c0d0
  moss: 0x8c3c3c
  grass: 0
  water: 0x3098a8
  sky: [0x121c40, 0x204c60]
  backdrop: { style: girders, seed: 181, colours: [0x284888, 0x4088b8, 0x4878a0] }
  shafts: 0.8
  motes: { sprite: effects/smoke, colour: 0x90a0b8, rise: 18, size: 4, alpha: 0.09 }
  pools: [0xd07820, 0x208890, 0xa82038]
  key: { colour: 0x7890a8, shaft: 0xffe0a8, angle: -90 }
  gate: steel
  cable: 0xf0b030
  foreground: { floor: [cave-plants/hand-rail, cave-plants/gauge-stand], roof: [cave-plants/loose-cables] }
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

cradle:
  ambient: 0x9cb4ac
  deep: 0x061210
  stone: { style: glass, light: 0x70b89c, dark: 0x24504c, crack: 0xc8a848, size: [1.6, 1.3] }
  rough: 0.3
  rim: 0xfff0b0
  moss: 0xf0d878
  grass: 0.3
  water: 0x78f0d0
  sky: [0x341c48, 0x0c4048]
  backdrop: { style: arches, seed: 61, colours: [0x287880, 0x58b098, 0xd8c070] }
  motes: { colour: 0xf0ffb0, rise: 22 }
  pools: [0x987020, 0x783060, 0x208868]
  key: { colour: 0xb8a070, shaft: 0xfff8d0, angle: -90 }
  gate: bone
  cable: 0xf0d878
  foreground: { floor: [reed], roof: [vine-a] }
  floor:
    - { sprite: reed, chance: 0.3 }
    - { sprite: rime-lantern, chance: 0.08, light: 0xa8ffd8, lit: -20 }
  roof:
    - { sprite: vine-c, chance: 0.25, light: 0xf0ffb0, lit: 97 }
  bed:
    - { sprite: reed, chance: 0.5 }
