# How the giant machines and their limbs are put together. docs/art-and-sound.md explains the fields.

proprietor:
  softness: 0.15
  turns: false
  light: { colour: 0xffbe2e, at: [0, -62], radius: 320 }
  parts:
    - { sprite: cave-bosses/proprietor-cable, at: [-24, 142], sway: 9, rate: 0.35, chain: { tip: [0, 14], links: 4, turn: 34, curl: -17, stiffness: 6, end: cave-bosses/proprietor-cable-end } }
    - { sprite: cave-bosses/proprietor-wire, at: [-12, 144], sway: 14, rate: 0.5, phase: 0.3, chain: { tip: [0, 13], links: 3, turn: -12, curl: 20, stiffness: 5, end: cave-bosses/proprietor-cable-end } }
    - { sprite: cave-bosses/proprietor-cable, at: [2, 142], sway: 8, rate: 0.3, phase: 0.6, chain: { tip: [0, 14], links: 4, turn: 12, curl: -13, stiffness: 6, end: cave-bosses/proprietor-cable-end } }
    - { sprite: cave-bosses/proprietor-wire, at: [14, 144], sway: 12, rate: 0.45, phase: 0.8, chain: { tip: [0, 13], links: 4, turn: -38, curl: 16, stiffness: 5, end: cave-bosses/proprietor-cable-end } }
    - { sprite: cave-bosses/proprietor-cable, at: [25, 140], sway: 10, rate: 0.4, phase: 0.15, chain: { tip: [0, 14], links: 3, turn: -20, curl: -16, stiffness: 6, end: cave-bosses/proprietor-cable-end } }
    - { sprite: cave-bosses/proprietor-body }
    - { sprite: cave-bosses/proprietor-furnace, at: [0, 90], glows: true }
    - { sprite: cave-bosses/proprietor-keys, at: [86, 92], sway: 14, rate: 0.5 }
    - { sprite: cave-bosses/proprietor-reel, at: [-88, -106], spin: 70 }
    - { sprite: cave-bosses/proprietor-reel, at: [88, -106], spin: 110 }
    - { sprite: cave-bosses/proprietor-throat, at: [0, 14], when: awake }
    - { sprite: cave-bosses/proprietor-tie, at: [0, 54], sway: 2, rate: 0.4 }
    # Hinged far to one side, so that it drops.
    - { sprite: cave-bosses/proprietor-jaw, at: [-220, 0], gape: 4.5 }
    - { sprite: cave-bosses/proprietor-head, at: [0, -62] }
    - { sprite: cave-bosses/proprietor-eye, at: [0, -62] }
    - { sprite: cave-bosses/proprietor-keyhole, at: [0, -62], glows: true, when: awake }
    - { sprite: cave-bosses/proprietor-hat, at: [0, -104] }
    - { sprite: cave-bosses/proprietor-window, at: [0, -104], glows: true, when: awake }
    - { sprite: cave-bosses/proprietor-glare, at: [0, -62], when: angry }
    - { sprite: cave-bosses/proprietor-blaze, at: [0, -62], glows: true, when: angry }
    - { sprite: cave-bosses/proprietor-lid, at: [0, -62], when: asleep }
    - { sprite: cave-bosses/proprietor-moustache, at: [0, -21], sway: 2, rate: 0.5 }

hand:
  softness: 0.15
  link: { style: arm, upper: cave-bosses/proprietor-upper-arm, lower: cave-bosses/proprietor-forearm, elbow: cave-bosses/proprietor-elbow, rod: cave-bosses/proprietor-rod, length: 130 }
  parts:
    - { sprite: cave-bosses/proprietor-finger, at: [-10, -16], gape: -42, sway: 3, rate: 0.6, dim: true }
    - { sprite: cave-bosses/proprietor-thumb, at: [-10, 14], gape: 30, sway: 2, rate: 0.6, phase: 0.5 }
    - { sprite: cave-bosses/proprietor-palm }
    - { sprite: cave-bosses/proprietor-finger, at: [-2, -9], gape: -28, sway: 3, rate: 0.6, phase: 0.15 }
    - { sprite: cave-bosses/proprietor-finger-short, at: [-1, 1], gape: -16, sway: 3, rate: 0.6, phase: 0.3 }

chimney:
  softness: 0.15
  parts:
    - { sprite: cave-bosses/proprietor-chimney }
    - { sprite: cave-bosses/proprietor-chimney-mouth, at: [36, 0], glows: true, breathe: 0.06, when: awake }

wrecker:
  outline: true
  softness: 0.15
  stride: 72
  neck: [62, -28]
  light: { colour: 0xffb03a, at: [104, -40], radius: 260 }
  parts:
    - { sprite: cave-bosses/wrecker-thigh, at: [-40, 14], phase: 0.5, dim: true, leg: { tip: [0, 42], lower: { sprite: cave-bosses/wrecker-shin, tip: [0, 50] }, foot: [-46, 96], knee: forward } }
    - { sprite: cave-bosses/wrecker-arm, at: [66, -24], phase: 0.75, dim: true, leg: { tip: [0, 58], lower: { sprite: cave-bosses/wrecker-forearm, tip: [0, 70] }, foot: [88, 96], knee: back } }
    - { sprite: cave-bosses/wrecker-body }
    - { sprite: cave-bosses/wrecker-firebox, at: [-7, -5], glows: true, when: awake }
    - { sprite: cave-bosses/wrecker-flywheel, at: [-58, -30], spin: 160 }
    - { sprite: cave-bosses/wrecker-thigh, at: [-88, 14], leg: { tip: [0, 42], lower: { sprite: cave-bosses/wrecker-shin, tip: [0, 50] }, foot: [-94, 96], knee: forward } }
    - { sprite: cave-bosses/wrecker-arm, at: [30, -24], phase: 0.25, leg: { tip: [0, 58], lower: { sprite: cave-bosses/wrecker-forearm, tip: [0, 70] }, foot: [52, 96], knee: back } }
    - { sprite: cave-bosses/wrecker-cab, at: [62, -28], head: true }
    - { sprite: cave-bosses/wrecker-visor, at: [62, -28], head: true, glows: true, when: awake }
    - { sprite: cave-bosses/wrecker-glare, at: [62, -28], head: true, glows: true, when: angry }
    - { sprite: cave-bosses/wrecker-lid, at: [62, -28], head: true, when: asleep }
    - { sprite: cave-bosses/wrecker-jaw, at: [62, -20], head: true, gape: 24 }

ball:
  softness: 0.15
  link: { style: chain, sprite: cave-bosses/wrecker-link, length: 22 }
  parts:
    - { sprite: cave-bosses/wrecker-ball }
    - { sprite: cave-bosses/wrecker-ball-seam, glows: true }

mortar:
  softness: 0.15
  parts:
    - { sprite: cave-bosses/wrecker-mortar }
    - { sprite: cave-bosses/wrecker-mortar-mouth, at: [43, 0], glows: true, when: awake }

plough:
  softness: 0.15
  link: { style: chain, sprite: cave-bosses/wrecker-ram, length: 24 }
  parts:
    - { sprite: cave-bosses/wrecker-plough }
