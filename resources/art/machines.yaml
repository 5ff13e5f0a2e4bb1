# How the caves' machines and the crew are put together. docs/art-and-sound.md explains the fields.
# An eye shown only when angry or asleep covers the ordinary one.

sentry:
  softness: 0.25
  light: { colour: 0xffbe2e, at: [9, -3], radius: 70 }
  parts:
    - { sprite: cave-machines/jet, at: [-9, 7], sway: 10, rate: 2, when: awake }
    - { sprite: cave-machines/sentry-body }
    - { sprite: cave-machines/sentry-glare, at: [9, -3], when: angry }
    - { sprite: cave-machines/sentry-lid, at: [9, -3], when: asleep }
    - { sprite: cave-machines/sentry-brow, at: [-1, -10.5], gape: 12 }
    - { sprite: cave-machines/sentry-gun, at: [1, 11.5], aims: true }

porter:
  softness: 0.25
  load: [31, -3]
  light: { colour: 0xffd84a, at: [5, -10], radius: 60 }
  parts:
    - { sprite: cave-machines/porter-fork, at: [-4, -1.5], gape: -18, dim: true }
    - { sprite: cave-machines/porter-track }
    - { sprite: cave-machines/porter-wheel, at: [-17, 12.8], rolls: 3.5 }
    - { sprite: cave-machines/porter-wheel, at: [-8, 12.8], rolls: 3.5 }
    - { sprite: cave-machines/porter-wheel, at: [1, 12.8], rolls: 3.5 }
    - { sprite: cave-machines/porter-wheel, at: [10, 12.8], rolls: 3.5 }
    - { sprite: cave-machines/porter-body }
    - { sprite: cave-machines/porter-head, at: [0, -5.5], sway: 4, rate: 0.6 }
    - { sprite: cave-machines/porter-fork, at: [-6, 0.5], gape: -18 }

bailiff:
  scale: 1.1
  softness: 0.25
  neck: [0, -10]
  load: [36, 4]
  light: { colour: 0xffd866, at: [6, -16], radius: 110 }
  parts:
    - { sprite: cave-machines/jet, at: [0, 20], sway: 8, rate: 2, when: awake }
    - { sprite: cave-machines/bailiff-arm, at: [4, -4], sway: 8, rate: 0.7, gape: -14, dim: true }
    - { sprite: cave-machines/bailiff-body }
    - { sprite: cave-machines/bailiff-head, at: [0, -12], head: true }
    - { sprite: cave-machines/bailiff-arm, at: [-4, -2], sway: 8, rate: 0.7, phase: 0.3, gape: -8 }

snuffer:
  softness: 0.25
  light: { colour: 0x8fe6ff, at: [9, -2], radius: 70 }
  parts:
    - { sprite: cave-machines/jet, at: [0, 13], sway: 8, rate: 2, when: awake }
    - { sprite: cave-machines/snuffer-body }
    - { sprite: cave-machines/snuffer-nozzle, at: [7, 8], aims: true }

tick:
  scale: 1.45
  softness: 0.6
  stride: 20
  light: { colour: 0xff5a3c, at: [0, -2], radius: 40 }
  parts:
    - { sprite: cave-machines/tick-hind-leg, at: [-2, 2.4], phase: 0.5, dim: true, leg: { tip: [-4, 5.6] } }
    - { sprite: cave-machines/tick-leg, at: [0, 2.4], dim: true, leg: { tip: [4, 5.6] } }
    - { sprite: cave-machines/tick-leg, at: [5, 2.4], phase: 0.5, dim: true, leg: { tip: [4, 5.6] } }
    - { sprite: cave-machines/tick-body }
    - { sprite: cave-machines/tick-alarm, at: [-1.5, -2.4], when: angry }
    - { sprite: cave-machines/tick-hind-leg, at: [-6, 2.8], leg: { tip: [-4, 5.6] } }
    - { sprite: cave-machines/tick-hind-leg, at: [-0.5, 2.8], phase: 0.5, leg: { tip: [-4, 5.6] } }
    - { sprite: cave-machines/tick-leg, at: [2.5, 2.8], leg: { tip: [4, 5.6] } }

blower:
  softness: 0.25
  light: { colour: 0xffd84a, at: [6, -16], radius: 60 }
  parts:
    - { sprite: cave-machines/jet, at: [-5, 18], sway: 8, rate: 2, when: awake }
    - { sprite: cave-machines/jet, at: [5, 18], sway: 8, rate: 2, phase: 0.5, when: awake }
    - { sprite: cave-machines/blower-body }
    - { sprite: cave-machines/blower-duct, aims: true }
    - { sprite: cave-machines/blower-fan, spin: 900 }

evictor:
  softness: 0.25
  light: { colour: 0xffb03a, at: [37, -18], radius: 150 }
  parts:
    - { sprite: cave-machines/evictor-leg, at: [6, 4], phase: 0.5, dim: true, leg: { tip: [0, 44] } }
    - { sprite: cave-machines/evictor-mortar, at: [-12, -47], aims: true, raised: 15 }
    - { sprite: cave-machines/evictor-body, breathe: 0.01 }
    - { sprite: cave-machines/evictor-glare, at: [37, -19], when: angry }
    - { sprite: cave-machines/evictor-lid, at: [37, -19], when: asleep }
    - { sprite: cave-machines/evictor-leg, at: [-16, 4], leg: { tip: [0, 44] } }
    - { sprite: cave-machines/evictor-jaw, at: [17, -9], gape: 18 }
    - { sprite: cave-machines/evictor-ram, at: [1, -14], step: 8, phase: 0.5 }

landlord:
  softness: 0
  turns: false
  light: { colour: 0xffbe2e, at: [0, -9], radius: 260 }
  parts:
    - { sprite: cave-machines/landlord-case }
    - { sprite: cave-machines/landlord-tape, at: [-66, -42], sway: 4, rate: 0.4 }
    - { sprite: cave-machines/landlord-tape, at: [66, -42], sway: 4, rate: 0.4, phase: 0.4 }
    - { sprite: cave-machines/landlord-reel, at: [-55, -51], spin: 70 }
    - { sprite: cave-machines/landlord-reel, at: [55, -51], spin: 110 }
    - { sprite: cave-machines/landlord-keys, at: [-54, 33], spin: -35 }
    - { sprite: cave-machines/landlord-keys, at: [54, 33], spin: 35 }
    - { sprite: cave-machines/landlord-face }
    - { sprite: cave-machines/landlord-eye, at: [0, -9], breathe: 0.05 }
    - { sprite: cave-machines/landlord-lid, at: [0, -9] }
    - { sprite: cave-machines/landlord-glare, at: [0, -9], when: angry }
    - { sprite: cave-machines/landlord-shutter, at: [0, -9], when: asleep }
    - { sprite: cave-machines/landlord-tie, at: [0, 63] }
    - { sprite: cave-machines/landlord-jaw, at: [-30, 34], gape: 8 }
    - { sprite: cave-machines/landlord-moustache, at: [0, 19], sway: 2, rate: 0.5 }

fusebox:
  turns: false
  light: { colour: 0xffbe2e, at: [-3, -7], radius: 110 }
  parts:
    - { sprite: cave-machines/fusebox }

tuppence:
  scale: 1.2
  light: { colour: 0xfff0c0, at: [7, -10], radius: 70 }
  parts:
    - { sprite: cave-machines/tuppence-jet, at: [-1, 10], sway: 10, rate: 1.5, when: awake }
    - { sprite: cave-machines/tuppence-aerial, at: [-3.5, -9.4], sway: 16, rate: 1.2, chain: { tip: [-3, -9] } }
    - { sprite: cave-machines/tuppence-body }
    - { sprite: cave-machines/tuppence-eyes, at: [4, -0.8], breathe: 0.06 }
    - { sprite: cave-machines/tuppence-eyes-shut, at: [4, -0.8], when: asleep }
    - { sprite: cave-machines/tuppence-fin, at: [-5.5, 2.5], sway: 22, rate: 2 }

crew:
  neck: [0, -7]
  light: { colour: 0xc8f8ff, at: [8, -18], radius: 70 }
  parts:
    - { sprite: cave-machines/crew-arm, at: [4.5, -4.5], sway: 20, rate: 1.4 }
    - { sprite: cave-machines/crew-body }
    - { sprite: cave-machines/crew-head, at: [0, -7], sway: 3, rate: 0.4 }

explorer:
  scale: 1.25
  outline: true
  softness: 0.6
  stride: 52
  neck: [0, -8]
  postures:
    hurt: { lean: -14, head: -28, squash: 0.08 }
    idle: { crouch: 0.04 }
    flies: { squash: -0.04, tail: 10 }
    swims: { lean: 16, head: -14 }
    carries: { lean: -7, crouch: 0.12 }
  parts:
    - { sprite: exile/explorer-pennant, at: [-11, -11], sway: 12, rate: 1.3, chain: { tip: [-5, 0], links: 4, turn: -40, curl: -10, taper: 0.85, stiffness: 5 } }
    - { sprite: exile/explorer-pack, at: [-9, -2] }
    - { sprite: exile/explorer-thigh, at: [1, 6], phase: 0.5, dim: true, leg: { tip: [0, 7.5], lower: { sprite: exile/explorer-shin, tip: [0, 7.6] }, foot: [3, 20.6] } }
    - { sprite: exile/explorer-thigh, at: [-1, 6], leg: { tip: [0, 7.5], lower: { sprite: exile/explorer-shin, tip: [0, 7.6] }, foot: [-3, 20.6] } }
    - { sprite: exile/explorer-torso, breathe: 0.012 }
    - { sprite: exile/explorer-head, at: [0, -8], head: true }
    - { sprite: exile/explorer-arm, at: [0, -4], aims: true }

partner:
  scale: 1.25
  outline: true
  softness: 0.6
  stride: 52
  neck: [0, -8]
  postures:
    hurt: { lean: -14, head: -28, squash: 0.08 }
    idle: { crouch: 0.04 }
    flies: { squash: -0.04, tail: 10 }
    swims: { lean: 16, head: -14 }
    carries: { lean: -7, crouch: 0.12 }
  parts:
    - { sprite: exile/partner-pack, at: [-9, -2] }
    - { sprite: exile/partner-thigh, at: [1, 6], phase: 0.5, dim: true, leg: { tip: [0, 7.5], lower: { sprite: exile/partner-shin, tip: [0, 7.6] }, foot: [3, 20.6] } }
    - { sprite: exile/partner-thigh, at: [-1, 6], leg: { tip: [0, 7.5], lower: { sprite: exile/partner-shin, tip: [0, 7.6] }, foot: [-3, 20.6] } }
    - { sprite: exile/partner-torso, breathe: 0.012 }
    - { sprite: exile/partner-head, at: [0, -8], head: true }
    - { sprite: exile/partner-arm, at: [0, -4], aims: true }
