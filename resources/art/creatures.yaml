# How the caves' creatures are put together. docs/art-and-sound.md explains the fields.

glimmer:
  scale: 1.45
  light: { colour: 0xc8ffb0, at: [-3, 3], radius: 110 }
  parts:
    - { sprite: cave-life/glimmer-wing, at: [2.5, 0], sway: 28, rate: 6, phase: 0.2, dim: true }
    - { sprite: cave-life/glimmer-thread, at: [-5, 4], sway: 14, rate: 0.9, chain: { tip: [-5, 0], links: 4, turn: -25, curl: -12, taper: 0.85, stiffness: 5 } }
    - { sprite: cave-life/glimmer-body }
    - { sprite: cave-life/glimmer-wing, at: [1, 0], sway: 32, rate: 6 }

lummox:
  neck: [12, 2]
  stride: 40
  postures:
    asleep: { lean: 5, crouch: 0.42, squash: 0.16, head: 34, tail: -50 }
    eats: { lean: -9, squash: 0.08, head: -20, tail: 50 }
  light: { colour: 0xffe08a, at: [29, -18], radius: 90 }
  parts:
    - { sprite: cave-life/lummox-leg, at: [-12, 10], phase: 0.5, dim: true, leg: { tip: [0, 13] } }
    - { sprite: cave-life/lummox-leg, at: [11, 10], dim: true, leg: { tip: [0, 13] } }
    - { sprite: cave-life/lummox-tail, at: [-27, 1], sway: 14, rate: 0.7, chain: { tip: [-7, 11] } }
    - { sprite: cave-life/lummox-leg, at: [-19, 10], leg: { tip: [0, 13] } }
    - { sprite: cave-life/lummox-leg, at: [4, 10], phase: 0.5, leg: { tip: [0, 13] } }
    - { sprite: cave-life/lummox-body, breathe: 0.025 }
    - { sprite: cave-life/lummox-lantern, at: [20, -8], sway: 9, rate: 0.6, head: true }
    - { sprite: cave-life/lummox-jaw, at: [17, 8], gape: 24, head: true }
    - { sprite: cave-life/lummox-head, head: true }
    - { sprite: cave-life/lummox-ear, at: [12, -6], sway: 8, rate: 0.5, head: true }
    - { sprite: cave-life/lummox-eye, at: [19.5, -2.5], when: awake, head: true }
    - { sprite: cave-life/lummox-eye-shut, at: [19.5, -2.5], when: asleep, head: true }

filch:
  scale: 1.4
  stride: 22
  load: [23, 0]
  parts:
    - { sprite: cave-life/filch-tail, at: [-4, 5], sway: 14, rate: 1.1, chain: { tip: [-9, -13] } }
    - { sprite: cave-life/filch-arm, at: [3, -0.5], step: 30, phase: 0.5, sway: 6, rate: 1.4, dim: true }
    - { sprite: cave-life/filch-leg, at: [0, 5], dim: true, leg: { tip: [0, 5.5] } }
    - { sprite: cave-life/filch-body, breathe: 0.03 }
    - { sprite: cave-life/filch-eyes, at: [5, -4.5], when: awake }
    - { sprite: cave-life/filch-eyes-shut, at: [5, -4.5], when: asleep }
    - { sprite: cave-life/filch-leg, at: [-2, 5], phase: 0.1, leg: { tip: [0, 5.5] } }
    - { sprite: cave-life/filch-arm, at: [0, 1.5], step: 30, sway: 6, rate: 1.4, phase: 0.4 }

snapjaw:
  neck: [-8, -3]
  softness: 0.4
  postures: { bites: { head: -8 }, eats: { head: -8 }, asleep: { head: 16 } }
  light: { colour: 0xd8ff70, at: [6, -14], radius: 70 }
  parts:
    - { sprite: cave-life/snapjaw-tendril, at: [5, 23], sway: 8, rate: 0.6 }
    - { sprite: cave-life/snapjaw-stalk, breathe: 0.015 }
    - { sprite: cave-life/snapjaw-throat, at: [-8, -3], sway: 5, rate: 1.2, when: awake, head: true }
    - { sprite: cave-life/snapjaw-jaw-lower, at: [-8, -3], gape: 14, when: awake, head: true }
    - { sprite: cave-life/snapjaw-jaw-upper, at: [-8, -3], gape: -14, when: awake, head: true }
    - { sprite: cave-life/snapjaw-collar, at: [-8, -3], when: awake, head: true }
    - { sprite: cave-life/snapjaw-head-shut, at: [-8, -3], breathe: 0.05, when: asleep, head: true }

bullhead:
  neck: [10, 2]
  stride: 60
  light: { colour: 0xffb060, at: [19, 0], radius: 55 }
  parts:
    - { sprite: cave-life/bullhead-leg, at: [-14, 7], phase: 0.5, dim: true, leg: { tip: [0, 13] } }
    - { sprite: cave-life/bullhead-leg, at: [10, 7], dim: true, leg: { tip: [0, 13] } }
    - { sprite: cave-life/bullhead-tail, at: [-25, -1], sway: 16, rate: 1.6, chain: { tip: [-8, -10] } }
    - { sprite: cave-life/bullhead-leg, at: [-20, 7], leg: { tip: [0, 13] } }
    - { sprite: cave-life/bullhead-leg, at: [3, 7], phase: 0.5, leg: { tip: [0, 13] } }
    - { sprite: cave-life/bullhead-body, breathe: 0.02 }
    - { sprite: cave-life/bullhead-jaw, at: [14, 9], gape: 18, head: true }
    - { sprite: cave-life/bullhead-head, head: true }
    - { sprite: cave-life/bullhead-eye, at: [18.5, 0.5], when: awake, head: true }
    - { sprite: cave-life/bullhead-eye-shut, at: [18.5, 0.5], when: asleep, head: true }
    - { sprite: cave-life/bullhead-rage, at: [18.5, 0.5], when: angry, head: true }

bloat:
  light: { colour: 0xd0ff60, at: [0, -5], radius: 100 }
  parts:
    - { sprite: cave-life/bloat-tendril-long, at: [-4, 8], sway: 13, rate: 0.6, chain: { tip: [0, 18] } }
    - { sprite: cave-life/bloat-tendril, at: [-9, 7], sway: 16, rate: 0.7, phase: 0.3, chain: { tip: [0, 13] } }
    - { sprite: cave-life/bloat-tendril, at: [1, 9], sway: 14, rate: 0.7, phase: 0.8, dim: true, chain: { tip: [0, 13] } }
    - { sprite: cave-life/bloat-tendril-long, at: [5, 7], sway: 13, rate: 0.6, phase: 0.4, chain: { tip: [0, 18] } }
    - { sprite: cave-life/bloat-tendril, at: [10, 7], sway: 16, rate: 0.7, phase: 0.6, chain: { tip: [0, 13] } }
    - { sprite: cave-life/bloat-body, breathe: 0.06 }
    - { sprite: cave-life/bloat-gas, at: [0, -6], spin: 70 }

stinger:
  scale: 1.5
  light: { colour: 0xffd060, at: [-6, 4], radius: 40 }
  parts:
    - { sprite: cave-life/stinger-wing, at: [3.5, -2], sway: 28, rate: 12, phase: 0.35, dim: true }
    - { sprite: cave-life/stinger-tail, sway: 8, rate: 2.5, gape: -50 }
    - { sprite: cave-life/stinger-leg, at: [1, 2], chain: { tip: [0, 5], links: 2, turn: 20, curl: 18, stiffness: 8 } }
    - { sprite: cave-life/stinger-leg, at: [3.5, 2], chain: { tip: [0, 5], links: 2, turn: -5, curl: 26, taper: 0.8, stiffness: 8 } }
    - { sprite: cave-life/stinger-body }
    - { sprite: cave-life/stinger-wing, at: [2, -2], sway: 30, rate: 12 }

gulper:
  neck: [2, -3]
  light: { colour: 0x9ff4ff, at: [8, -8], radius: 45 }
  parts:
    - { sprite: cave-life/gulper-wing, at: [-2, -4], sway: 26, rate: 1.6, phase: 0.08, dim: true }
    - { sprite: cave-life/gulper-tail, at: [-16, 3], sway: 12, rate: 1.6, phase: 0.3, chain: { tip: [-15, 0] } }
    - { sprite: cave-life/gulper-body, breathe: 0.03 }
    - { sprite: cave-life/gulper-pouch, at: [4, -3], gape: 34, head: true }
    - { sprite: cave-life/gulper-head, head: true }
    - { sprite: cave-life/gulper-eye, at: [6, -8], when: awake, head: true }
    - { sprite: cave-life/gulper-eye-shut, at: [6, -8], when: asleep, head: true }
    - { sprite: cave-life/gulper-wing, at: [-7, -1], sway: 34, rate: 1.6 }

darter:
  scale: 1.35
  light: { colour: 0x70f0ff, at: [0, 0], radius: 45 }
  parts:
    - { sprite: cave-life/darter-streamer, at: [-6, 0], sway: 16, rate: 3, chain: { tip: [-5.5, 0], links: 4, taper: 0.78, stiffness: 9 } }
    - { sprite: cave-life/darter-tail, at: [-5, 0], sway: 20, rate: 4 }
    - { sprite: cave-life/darter-body }
    - { sprite: cave-life/darter-fin, at: [3, 1.5], sway: 22, rate: 3 }

lamprey:
  neck: [12, 0]
  light: { colour: 0xb0ffd8, at: [14, -1], radius: 60 }
  parts:
    - { sprite: cave-life/lamprey-tail, at: [-24, 0], sway: 17, rate: 1.5, phase: 0.46 }
    - { sprite: cave-life/lamprey-hind, at: [-13, 0], sway: 14, rate: 1.5 }
    - { sprite: cave-life/lamprey-middle, at: [-1, 0], sway: 13, rate: 1.5, phase: 0.52 }
    - { sprite: cave-life/lamprey-fore, at: [10, 0], sway: 10, rate: 1.5, phase: 0.04 }
    - { sprite: cave-life/lamprey-jaw, at: [18, 2], gape: 28, head: true }
    - { sprite: cave-life/lamprey-head, head: true }
    - { sprite: cave-life/lamprey-fin, at: [12, 4], sway: 20, rate: 1.5 }

cinder:
  neck: [7, 0]
  scale: 1.15
  stride: 22
  light: { colour: 0xff8a30, at: [0, 0], radius: 130 }
  parts:
    - { sprite: cave-life/cinder-leg, at: [-4, 3], phase: 0.5, dim: true, leg: { tip: [0, 7] } }
    - { sprite: cave-life/cinder-leg, at: [7, 3], dim: true, leg: { tip: [0, 7] } }
    - { sprite: cave-life/cinder-tail, at: [-8, 1], sway: 13, rate: 1.6, chain: { tip: [-13, -9] } }
    - { sprite: cave-life/cinder-body, breathe: 0.04 }
    - { sprite: cave-life/cinder-jaw, at: [9, 1.5], gape: 26, head: true }
    - { sprite: cave-life/cinder-head, head: true }
    - { sprite: cave-life/cinder-eye, at: [12, -3], when: awake, head: true }
    - { sprite: cave-life/cinder-eye-shut, at: [12, -3], when: asleep, head: true }
    - { sprite: cave-life/cinder-leg, at: [-6, 3], leg: { tip: [0, 7] } }
    - { sprite: cave-life/cinder-leg, at: [4, 3], phase: 0.5, leg: { tip: [0, 7] } }

shade:
  light: { colour: 0xb0a8ff, at: [11, -1], radius: 70 }
  parts:
    - { sprite: cave-life/shade-tail, at: [-12, 0], sway: 12, rate: 0.8, phase: 0.3, chain: { tip: [-26, 0] } }
    - { sprite: cave-life/shade-wing-upper, at: [2, -2], sway: 12, rate: 0.8 }
    - { sprite: cave-life/shade-wing-lower, at: [2, 2], sway: 12, rate: 0.8, phase: 0.5 }
    - { sprite: cave-life/shade-horn-lower, at: [17, 4], gape: 25 }
    - { sprite: cave-life/shade-horn-upper, at: [17, -4], gape: -25 }
    - { sprite: cave-life/shade-body, breathe: 0.04 }

matriarch:
  neck: [30, -8]
  light: { colour: 0xc8ff60, at: [-28, 12], radius: 170 }
  parts:
    - { sprite: cave-life/matriarch-wing, at: [17, -19], sway: 17, rate: 9, phase: 0.3, dim: true }
    - { sprite: cave-life/matriarch-leg, at: [13, 4], sway: 7, rate: 0.9, phase: 0.5, dim: true, chain: { tip: [-3, 32] } }
    - { sprite: cave-life/matriarch-leg, at: [23, 3], sway: 7, rate: 0.9, phase: 0.8, dim: true, chain: { tip: [-3, 32] } }
    - { sprite: cave-life/matriarch-claw, at: [27, 0], sway: 6, rate: 0.7, phase: 0.4, gape: -35, dim: true }
    - { sprite: cave-life/matriarch-abdomen, at: [-2, -4], sway: 4, rate: 0.7, gape: -24 }
    - { sprite: cave-life/matriarch-thorax, breathe: 0.015 }
    - { sprite: cave-life/matriarch-leg, at: [7, 5], sway: 8, rate: 0.9, chain: { tip: [-3, 32] } }
    - { sprite: cave-life/matriarch-leg, at: [17, 6], sway: 8, rate: 0.9, phase: 0.3, chain: { tip: [-3, 32] } }
    - { sprite: cave-life/matriarch-antenna, at: [45, -20], sway: 8, rate: 1.1, head: true }
    - { sprite: cave-life/matriarch-mandible-upper, at: [48, -8], gape: -26, head: true }
    - { sprite: cave-life/matriarch-mandible-lower, at: [42, -3], gape: 26, head: true }
    - { sprite: cave-life/matriarch-head, head: true }
    - { sprite: cave-life/matriarch-eye, at: [40, -13], head: true }
    - { sprite: cave-life/matriarch-eye-angry, at: [40, -13], when: angry, head: true }
    - { sprite: cave-life/matriarch-claw, at: [23, 3], sway: 6, rate: 0.7, gape: -45 }
    - { sprite: cave-life/matriarch-wing, at: [10, -18], sway: 19, rate: 9 }

strider:
  softness: 0.3
  stride: 96
  light: { colour: 0x70f0e0, at: [0, -56], radius: 220 }
  postures:
    asleep: { crouch: 0.6, head: 40, tail: -10 }
    eats: { lean: 5, crouch: 0.15, head: 45 }
    flees: { lean: -5, crouch: -0.15, head: -20, tail: -30 }
  parts:
    - { sprite: cave-life/strider-thigh, at: [-34, -34], phase: 0.5, dim: true, leg: { tip: [0, 55], lower: { sprite: cave-life/strider-shin, tip: [0, 92] }, foot: [-40, 82], knee: back } }
    - { sprite: cave-life/strider-thigh, at: [40, -34], phase: 0.25, dim: true, leg: { tip: [0, 55], lower: { sprite: cave-life/strider-shin, tip: [0, 92] }, foot: [84, 82], knee: forward } }
    - { sprite: cave-life/strider-tail, at: [-56, -50], sway: 7, rate: 0.22, chain: { tip: [-19, 0], links: 11, turn: -14, curl: 9, taper: 0.9, stiffness: 6 } }
    - { sprite: cave-life/strider-link, at: [52, -58], sway: 3, rate: 0.3, head: true, chain: { tip: [19, 0], links: 5, turn: -58, curl: 9, taper: 0.94, stiffness: 10, end: cave-life/strider-head } }
    - { sprite: cave-life/strider-body, at: [0, -50], breathe: 0.015 }
    - { sprite: cave-life/strider-thigh, at: [-40, -34], phase: 0, leg: { tip: [0, 55], lower: { sprite: cave-life/strider-shin, tip: [0, 92] }, foot: [-78, 82], knee: back } }
    - { sprite: cave-life/strider-thigh, at: [34, -34], phase: 0.75, leg: { tip: [0, 55], lower: { sprite: cave-life/strider-shin, tip: [0, 92] }, foot: [44, 82], knee: forward } }

hive:
  light: { colour: 0xffc850, at: [5, 11], radius: 70 }
  parts:
    - { sprite: cave-life/hive-nest, at: [0, -26], sway: 1.5, rate: 0.4, breathe: 0.012 }

bush:
  light: { colour: 0xb8ffb0, at: [0, -8], radius: 55 }
  parts:
    - { sprite: cave-life/bush-trunk }
    - { sprite: cave-life/bush-crown, at: [0, 8], sway: 2, rate: 0.35 }
    - { sprite: cave-life/bush-bough-left, at: [-2, 12], sway: 3, rate: 0.4, phase: 0.3 }
    - { sprite: cave-life/bush-bough-right, at: [2, 12], sway: 3, rate: 0.45, phase: 0.7 }
