# How the Matriarch and the Sitting Tenant are put together. docs/art-and-sound.md explains the fields.

queen:
  softness: 0.4
  neck: [76, -16]
  light: { colour: 0xd8ff70, at: [90, -8], radius: 240 }
  parts:
    - { sprite: cave-bosses/queen-leg, at: [-54, 48], sway: 8, rate: 0.6, phase: 0.5, dim: true }
    - { sprite: cave-bosses/queen-leg, at: [-4, 54], sway: 8, rate: 0.6, phase: 0.8, dim: true }
    - { sprite: cave-bosses/queen-thorax, breathe: 0.01 }
    - { sprite: cave-bosses/queen-spiracles, breathe: 0.01, glows: true }
    - { sprite: cave-bosses/queen-leg, at: [-76, 48], sway: 9, rate: 0.6 }
    - { sprite: cave-bosses/queen-leg, at: [-28, 58], sway: 9, rate: 0.6, phase: 0.3 }
    - { sprite: cave-bosses/queen-collar }
    - { sprite: cave-bosses/queen-ruff, breathe: 0.015 }
    - { sprite: cave-bosses/queen-antenna, at: [98, -32], sway: 5, rate: 0.7, phase: 0.4, dim: true, chain: { tip: [18, 0], links: 7, turn: -48, curl: 15, taper: 0.92 } }
    - { sprite: cave-bosses/queen-antenna, at: [96, -34], sway: 5, rate: 0.7, chain: { tip: [18, 0], links: 8, turn: -66, curl: 14, taper: 0.93 } }
    - { sprite: cave-bosses/queen-mandible-lower, at: [98, 38], gape: 28, sway: 2, rate: 1.5, head: true }
    - { sprite: cave-bosses/queen-head, head: true }
    - { sprite: cave-bosses/queen-mandible-upper, at: [116, 25], gape: -28, sway: 2, rate: 1.5, phase: 0.5, head: true }
    - { sprite: cave-bosses/queen-eye, when: awake, glows: true, head: true }
    - { sprite: cave-bosses/queen-eye-angry, when: angry, glows: true, head: true }
    - { sprite: cave-bosses/queen-eye-shut, when: asleep, head: true }

wing:
  softness: 0.4
  parts:
    - { sprite: cave-bosses/queen-wing, flaps: 9, phase: 0.3, dim: true }
    - { sprite: cave-bosses/queen-wing, flaps: 9 }

scythe:
  softness: 0.4
  link: { style: arm, upper: cave-bosses/queen-upper-arm, lower: cave-bosses/queen-forearm, elbow: cave-bosses/queen-elbow, rod: cave-bosses/queen-sinew, length: 70 }
  parts:
    - { sprite: cave-bosses/queen-scythe }

sting:
  softness: 0.4
  light: { colour: 0xc8ff40, at: [-6, 22], radius: 150 }
  link: { style: chain, sprite: cave-bosses/queen-ring, length: 20 }
  parts:
    - { sprite: cave-bosses/queen-abdomen }
    - { sprite: cave-bosses/queen-sac, at: [-6, 22], breathe: 0.07, glows: true }
    - { sprite: cave-bosses/queen-drip, at: [114, 3], sway: 14, rate: 1.1, breathe: 0.2, glows: true }

eel:
  outline: true
  softness: 0.4
  light: { colour: 0xfff0b8, at: [30, -22], radius: 220 }
  parts:
    - { sprite: cave-bosses/eel-frame-far }
    - { sprite: cave-bosses/eel-barbel, at: [84, -26], sway: 9, rate: 0.6, phase: 0.4, dim: true, chain: { tip: [0, 12], links: 6, turn: -165, curl: 20, taper: 0.88, stiffness: 7 } }
    - { sprite: cave-bosses/eel-maw, at: [-20, 22], gape: 40, sway: 2, rate: 0.5 }
    - { sprite: cave-bosses/eel-head }
    - { sprite: cave-bosses/eel-jaw, at: [-20, 22], gape: 40, sway: 2, rate: 0.5 }
    - { sprite: cave-bosses/eel-flipper, at: [-70, 30], sway: 14, rate: 0.9 }
    - { sprite: cave-bosses/eel-frame }
    - { sprite: cave-bosses/eel-cap-tail, at: [-50, -97], sway: 7, rate: 0.5, chain: { tip: [-15, 0], links: 9, turn: 4, curl: -6, taper: 0.9, stiffness: 6, end: cave-bosses/eel-bobble } }
    - { sprite: cave-bosses/eel-cap }
    - { sprite: cave-bosses/eel-spots, glows: true }
    - { sprite: cave-bosses/eel-eyes, when: awake, glows: true }
    - { sprite: cave-bosses/eel-eyes-angry, when: angry, glows: true }
    - { sprite: cave-bosses/eel-eyes-shut, when: asleep }
    - { sprite: cave-bosses/eel-pince-nez }
    - { sprite: cave-bosses/eel-barbel, at: [85, -28], sway: 9, rate: 0.6, phase: 0.7, chain: { tip: [0, 12], links: 8, turn: -130, curl: 17, taper: 0.9, stiffness: 7 } }
    - { sprite: cave-bosses/eel-barbel, at: [-12, 20], sway: 9, rate: 0.6, chain: { tip: [0, 12], links: 10, turn: 0, curl: 7, taper: 0.93, stiffness: 7 } }

coil:
  softness: 0.4
  parts:
    - { sprite: cave-bosses/eel-fin, at: [0, -44], sway: 5, rate: 0.9 }
    - { sprite: cave-bosses/eel-coil }
    - { sprite: cave-bosses/eel-coil-spots, glows: true }

fluke:
  softness: 0.4
  parts:
    - { sprite: cave-bosses/eel-fluke }
    - { sprite: cave-bosses/eel-fluke-spots, glows: true }

lure:
  softness: 0.4
  light: { colour: 0xffc070, at: [0, 10], radius: 220 }
  link: { style: chain, sprite: cave-bosses/eel-stalk, length: 16 }
  parts:
    - { sprite: cave-bosses/eel-lamp }
    - { sprite: cave-bosses/eel-shade, glows: true }
