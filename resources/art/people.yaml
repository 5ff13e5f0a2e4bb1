# How the survey's five are put together. docs/art-and-sound.md explains the fields.
# The near arm holds a tool, and `gape` raises it as they speak.

okoro:
  outline: true
  stride: 30
  neck: [0.5, -9]
  scale: 1.4
  parts:
    - { sprite: cave-people/okoro-leg, at: [2.1, 7], step: 30, phase: 0.5, dim: true }
    - { sprite: cave-people/okoro-leg, at: [-2.1, 7], step: 30 }
    - { sprite: cave-people/okoro-body, breathe: 0.015 }
    - { sprite: cave-people/okoro-head, at: [0.5, -9], head: true }
    - { sprite: cave-people/okoro-arm, at: [-1.82, -4.8], gape: -100 }

lindqvist:
  outline: true
  stride: 30
  neck: [0.5, -8]
  scale: 1.4
  parts:
    - { sprite: cave-people/lindqvist-leg, at: [2.9, 9], step: 30, phase: 0.5, dim: true }
    - { sprite: cave-people/lindqvist-leg, at: [-2.9, 9], step: 30 }
    - { sprite: cave-people/lindqvist-body, breathe: 0.015 }
    - { sprite: cave-people/lindqvist-head, at: [0.5, -8], head: true }
    - { sprite: cave-people/lindqvist-arm, at: [-2.66, -3.8], gape: -100 }

marsh:
  outline: true
  stride: 30
  neck: [0.5, -7.5]
  scale: 1.4
  parts:
    - { sprite: cave-people/marsh-leg, at: [2.4, 7.5], step: 30, phase: 0.5, dim: true }
    - { sprite: cave-people/marsh-leg, at: [-2.4, 7.5], step: 30 }
    - { sprite: cave-people/marsh-body, breathe: 0.015 }
    - { sprite: cave-people/marsh-head, at: [0.5, -7.5], head: true }
    - { sprite: cave-people/marsh-arm, at: [-1.61, -3.3], gape: -75 }

quiroga:
  outline: true
  stride: 30
  neck: [0.5, -6.5]
  scale: 1.4
  parts:
    - { sprite: cave-people/quiroga-leg, at: [1.7, 8], step: 30, phase: 0.5, dim: true }
    - { sprite: cave-people/quiroga-leg, at: [-1.7, 8], step: 30 }
    - { sprite: cave-people/quiroga-body, breathe: 0.015 }
    - { sprite: cave-people/quiroga-head, at: [0.5, -6.5], head: true }
    - { sprite: cave-people/quiroga-arm, at: [-1.5, -2.3], gape: -100 }

pell:
  outline: true
  stride: 30
  neck: [0.5, -9.5]
  scale: 1.4
  parts:
    - { sprite: cave-people/pell-leg, at: [1.6, 5.5], step: 30, phase: 0.5, dim: true }
    - { sprite: cave-people/pell-leg, at: [-1.6, 5.5], step: 30 }
    - { sprite: cave-people/pell-body, breathe: 0.015 }
    - { sprite: cave-people/pell-head, at: [0.5, -9.5], head: true }
    - { sprite: cave-people/pell-arm, at: [-1.4, -5.3], gape: -100 }
