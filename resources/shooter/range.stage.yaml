# Where a fitting is tried before it is bought. Each wave is what some fitting is for.
stage: 1
name: Test range
scroll: 50
salvage: true

timeline:
  # Ahead: a rank to make wrecks of, and files to shoot through.
  - { time: 0.5, call: { row: sweeper sweeper sweeper sweeper sweeper, routine: range-drift } }
  - { time: 2.5, say: "Nothing here can hurt you. Hold {tow} near a wreck, and let go to throw." }
  - { time: 3, call: { enemy: sweeper, routine: range-drift, x: 300, count: 5, every: 0.5, mirror: both } }

  # From the sides, and from behind.
  - { time: 7, call: { enemy: dart, routine: range-pass, x: -30, y: 640, heading: 0, count: 4, every: 0.4, offset: [0, 50], mirror: both } }
  - { time: 10, call: { enemy: dart, routine: range-pass, x: 200, y: 990, heading: -90, count: 5, every: 0.4, offset: [80, 0] } }

  # Plating, with wrecks to throw at it, and neighbours for a throw that spreads.
  - { time: 13, call: { enemy: gunship, routine: range-stand, x: 360, plating: 28 } }
  - { time: 13.5, call: { enemy: lancer, routine: range-post, x: 190, mirror: both } }
  - { time: 14, call: { row: sweeper . sweeper . sweeper . sweeper, routine: march } }
  - { time: 17, call: { row: . sweeper . sweeper . sweeper ., routine: march } }

  # Lasers, for a load to turn.
  - { time: 20, call: { row: sweeper sweeper sweeper sweeper sweeper, routine: range-drift } }
  - { time: 21, call: { enemy: range-laser, x: 130, mirror: both } }

  # And from everywhere at once.
  - { time: 24, call: { enemy: dart, routine: range-pass, x: -30, y: 560, heading: 0, count: 4, every: 0.3, offset: [0, 70], mirror: both } }
  - { time: 25, call: { enemy: dart, routine: range-pass, x: 160, y: 990, heading: -90, count: 3, every: 0.3, offset: [80, 0], mirror: both } }
  - { time: 25.5, call: { enemy: dart, x: 360, count: 6, every: 0.25 } }
  - { time: 31, end: true }

enemies:
  range-laser:
    look: lancer
    health: 70
    size: [54, 76]
    routine: range-laser
    weapons:
      sight: { from: [[0, 30]], laser: { warn: 0.9, burn: 1.2, width: 20 } }

routines:
  range-drift:
    - { speed: 130, heading: 90 }
  range-pass:
    - { speed: 190 }
  range-stand:
    - { speed: 240, to: [here, 220], wait: arrival }
    - { repeat: 4, fire: bow, wait: 2.2 }
    - { speed: 200, heading: -90 }
  range-post:
    - { speed: 240, to: [here, 260], wait: arrival }
    - { repeat: 3, fire: gun, wait: 2.2 }
    - { speed: 200, heading: -90 }
  range-laser:
    - { speed: 300, to: [here, 160], wait: arrival }
    - { repeat: 3, fire: sight, wait: 2.6 }
    - { speed: 260, heading: -90 }
