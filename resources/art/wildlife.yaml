# How the wild species are put together. docs/art-and-sound.md explains the fields.

tuffet:
  scale: 1.15
  stride: 20
  neck: [8, -1]
  light: { colour: 0xffd8b0, at: [0, 0], radius: 45 }
  parts:
    - { sprite: cave-life/tuffet-leg, at: [-3, 6], phase: 0.5, dim: true, leg: { tip: [0, 6] } }
    - { sprite: cave-life/tuffet-leg, at: [7, 6], dim: true, leg: { tip: [0, 6] } }
    - { sprite: cave-life/tuffet-leg, at: [-7, 6], leg: { tip: [0, 6] } }
    - { sprite: cave-life/tuffet-leg, at: [4, 6], phase: 0.5, leg: { tip: [0, 6] } }
    - { sprite: cave-life/tuffet-body, breathe: 0.04 }
    - { sprite: cave-life/tuffet-ear, at: [12, -6], sway: 9, rate: 0.8, dim: true, head: true }
    - { sprite: cave-life/tuffet-ear, at: [9, -6], sway: 6, rate: 0.6, chain: { tip: [0, -13], turn: -28, stiffness: 10 } }
    - { sprite: cave-life/tuffet-head, at: [11, -2], head: true }
    - { sprite: cave-life/tuffet-eye, at: [13, -3], head: true }

tyke:
  scale: 1.15
  stride: 44
  neck: [14, -5]
  load: [34, 2]
  light: { colour: 0xffc890, at: [22, -10], radius: 50 }
  postures: { asleep: { crouch: 0.55, head: 26, tail: -40 } }
  parts:
    - { sprite: cave-life/tyke-thigh, at: [-12, -1], phase: 0.5, dim: true, leg: { tip: [0, 9], lower: { sprite: cave-life/tyke-shin, tip: [0, 10] }, foot: [-12, 16], knee: forward } }
    - { sprite: cave-life/tyke-thigh, at: [14, -1], phase: 0.15, dim: true, leg: { tip: [0, 9], lower: { sprite: cave-life/tyke-shin, tip: [0, 10] }, foot: [14, 16], knee: back } }
    - { sprite: cave-life/tyke-tail, at: [-20, -6], sway: 16, rate: 1.8, chain: { tip: [-8, 0], links: 3, turn: 10, curl: 14, taper: 0.9, stiffness: 10 } }
    - { sprite: cave-life/tyke-body, at: [0, -3], breathe: 0.025 }
    - { sprite: cave-life/tyke-thigh, at: [-16, -1], phase: 0, leg: { tip: [0, 9], lower: { sprite: cave-life/tyke-shin, tip: [0, 10] }, foot: [-16, 16], knee: forward } }
    - { sprite: cave-life/tyke-thigh, at: [10, -1], phase: 0.65, leg: { tip: [0, 9], lower: { sprite: cave-life/tyke-shin, tip: [0, 10] }, foot: [10, 16], knee: back } }
    - { sprite: cave-life/tyke-jaw, at: [24, -6], gape: 30, head: true }
    - { sprite: cave-life/tyke-head, at: [19, -9], head: true }
    - { sprite: cave-life/tyke-eye, at: [25.5, -12], when: awake, glows: true, head: true }

flitter:
  scale: 1.1
  light: { colour: 0xf0a0ff, at: [0, 0], radius: 40 }
  parts:
    - { sprite: cave-life/flitter-wing, at: [3, -1], flaps: 4.5, phase: 0.08, dim: true }
    - { sprite: cave-life/flitter-body }
    - { sprite: cave-life/flitter-wing, at: [-1, 0], flaps: 4.5 }

tinder:
  light: { colour: 0xffe8b0, at: [0, -4], radius: 40 }
  parts:
    - { sprite: cave-life/tinder-wing, at: [4, -1], flaps: 3.2, phase: 0.1, dim: true }
    - { sprite: cave-life/tinder-body }
    - { sprite: cave-life/tinder-wing, at: [0, 0], flaps: 3.2 }

sidler:
  softness: 0.5
  neck: [22, 2]
  load: [44, 0]
  light: { colour: 0xc8ff90, at: [20, 0], radius: 80 }
  parts:
    - { sprite: cave-life/sidler-thigh, at: [-13, 6], phase: 0.5, dim: true, leg: { tip: [0, 14], lower: { sprite: cave-life/sidler-shin, tip: [0, 15] }, foot: [-22, 28], knee: forward, grips: true } }
    - { sprite: cave-life/sidler-thigh, at: [17, 6], phase: 0, dim: true, leg: { tip: [0, 14], lower: { sprite: cave-life/sidler-shin, tip: [0, 15] }, foot: [30, 28], knee: back, grips: true } }
    - { sprite: cave-life/sidler-tail, at: [-26, 6], sway: 7, rate: 0.5, chain: { tip: [-15, 0], links: 9, turn: -6, curl: 4, taper: 0.87, stiffness: 6 } }
    - { sprite: cave-life/sidler-body, at: [0, 4], breathe: 0.03 }
    - { sprite: cave-life/sidler-jaw, at: [29, 6], gape: 32, head: true }
    - { sprite: cave-life/sidler-head, at: [25, 3], head: true }
    - { sprite: cave-life/sidler-thigh, at: [-18, 6], phase: 0, leg: { tip: [0, 14], lower: { sprite: cave-life/sidler-shin, tip: [0, 15] }, foot: [-30, 28], knee: forward, grips: true } }
    - { sprite: cave-life/sidler-thigh, at: [12, 6], phase: 0.5, leg: { tip: [0, 14], lower: { sprite: cave-life/sidler-shin, tip: [0, 15] }, foot: [22, 28], knee: back, grips: true } }

delver:
  turns: false
  softness: 0
  parts:
    - { sprite: cave-life/delver-ring, at: [-6, 0], chain: { tip: [-21, 0], links: 13, taper: 0.945, stiffness: 0.6 } }
    - { sprite: cave-life/delver-mandible-upper, at: [14, -19], gape: -42 }
    - { sprite: cave-life/delver-mandible-lower, at: [14, 19], gape: 42 }
    - { sprite: cave-life/delver-head }

dowager:
  softness: 0.2
  light: { colour: 0xa0f0ff, at: [24, -6], radius: 260 }
  parts:
    - { sprite: cave-life/dowager-fin, at: [26, 16], sway: 12, rate: 0.4, phase: 0.15, dim: true }
    - { sprite: cave-life/dowager-tail, at: [-60, 1], sway: 9, rate: 0.45, chain: { tip: [-30, 0], links: 3, taper: 0.72, stiffness: 6, end: cave-life/dowager-fluke } }
    - { sprite: cave-life/dowager-jaw, at: [38, 14], gape: 20 }
    - { sprite: cave-life/dowager-body, breathe: 0.01 }
    - { sprite: cave-life/dowager-pearls, glows: true }
    - { sprite: cave-life/dowager-fin, at: [4, 14], sway: 14, rate: 0.4 }

dray:
  softness: 0.3
  neck: [46, -2]
  light: { colour: 0xffe8c0, at: [0, 0], radius: 170 }
  parts:
    - { sprite: cave-life/dray-wing, at: [14, -6], flaps: 0.7, phase: 0.04, dim: true }
    - { sprite: cave-life/dray-tail, at: [-63, 2], sway: 8, rate: 0.7, chain: { tip: [-17, 0], links: 6, taper: 0.92, stiffness: 5, end: cave-life/dray-vane } }
    - { sprite: cave-life/dray-body, breathe: 0.015 }
    - { sprite: cave-life/dray-head, at: [52, -2], head: true }
    - { sprite: cave-life/dray-wing, at: [0, 2], flaps: 0.7 }

stalker:
  softness: 0.35
  neck: [44, 0]
  load: [96, 22]
  light: { colour: 0xff5838, at: [84, -4], radius: 150 }
  postures:
    idle: { head: 10 }
    curious: { head: -10, tail: 20 }
    hunts: { head: 6, tail: 40 }
    crouches: { lean: -12, squash: -0.2, head: -18, tail: 110 }
  parts:
    - { sprite: cave-life/stalker-thigh, at: [-30, -8], phase: 0.1, dim: true, leg: { tip: [0, 88], lower: { sprite: cave-life/stalker-shin, tip: [0, 102] }, foot: [-96, -120], knee: back, grips: true } }
    - { sprite: cave-life/stalker-thigh, at: [20, -8], phase: 0.6, dim: true, leg: { tip: [0, 88], lower: { sprite: cave-life/stalker-shin, tip: [0, 102] }, foot: [60, -130], knee: forward, grips: true } }
    - { sprite: cave-life/stalker-thigh, at: [-24, 10], phase: 0.35, dim: true, leg: { tip: [0, 88], lower: { sprite: cave-life/stalker-shin, tip: [0, 102] }, foot: [-70, 160], knee: back, grips: true } }
    - { sprite: cave-life/stalker-thigh, at: [30, 8], phase: 0.85, dim: true, leg: { tip: [0, 88], lower: { sprite: cave-life/stalker-shin, tip: [0, 102] }, foot: [170, 100], knee: forward, grips: true } }
    - { sprite: cave-life/stalker-tail, at: [-58, 0], sway: 9, rate: 0.3, chain: { tip: [-21, 0], links: 17, turn: 8, curl: -9, taper: 0.925, stiffness: 5 } }
    - { sprite: cave-life/stalker-tail-ember, at: [-58, 0], sway: 9, rate: 0.3, glows: true, chain: { tip: [-21, 0], links: 17, turn: 8, curl: -9, taper: 0.925, stiffness: 5 } }
    - { sprite: cave-life/stalker-body, breathe: 0.02 }
    - { sprite: cave-life/stalker-embers, glows: true }
    - { sprite: cave-life/stalker-thigh, at: [-40, -12], phase: 0.5, leg: { tip: [0, 88], lower: { sprite: cave-life/stalker-shin, tip: [0, 102] }, foot: [-160, -50], knee: forward, grips: true } }
    - { sprite: cave-life/stalker-thigh, at: [8, -14], phase: 0, leg: { tip: [0, 88], lower: { sprite: cave-life/stalker-shin, tip: [0, 102] }, foot: [120, -90], knee: forward, grips: true } }
    - { sprite: cave-life/stalker-thigh, at: [-38, 14], phase: 0.75, leg: { tip: [0, 88], lower: { sprite: cave-life/stalker-shin, tip: [0, 102] }, foot: [-150, 130], knee: back, grips: true } }
    - { sprite: cave-life/stalker-thigh, at: [22, 14], phase: 0.25, leg: { tip: [0, 88], lower: { sprite: cave-life/stalker-shin, tip: [0, 102] }, foot: [100, 160], knee: forward, grips: true } }
    - { sprite: cave-life/stalker-jaw, at: [62, 12], gape: 36, head: true }
    - { sprite: cave-life/stalker-head, at: [54, 0], head: true }
    - { sprite: cave-life/stalker-eyes, at: [54, 0], when: awake, glows: true, head: true }
