# Stage 1. The idea: aimed fire is dodged by moving a little, fixed fire by standing in the right place.
# Each is met alone, and the boss asks for both at once.
stage: 1
name: The Outer Picket
panels: [trusses, solar-farm, docks, tank-yard, dish, wreck, rubble, relay]
scroll: 80

timeline:
  # Target practice.
  - { time: 0.5, say: "Relief one, the picket has seen you. {move} to fly, hold {fire} to shoot." }
  - { time: 2.5, call: { enemy: sweeper, routine: glide, x: 200, count: 5, every: 0.35 } }
  - { time: 5.5, call: { enemy: sweeper, routine: glide, x: 200, count: 5, every: 0.35, mirror: true, drop: power } }
  - { time: 9, call: { enemy: sweeper, x: 140, mirror: both } }
  - { time: 11, call: { enemy: dart, x: 360, count: 4, every: 0.4 } }
  - { time: 14, call: { enemy: sweeper, routine: swoop, x: 120, count: 6, every: 0.3 } }
  - { time: 17, call: { enemy: sweeper, routine: swoop, x: 120, count: 6, every: 0.3, mirror: true } }

  # Aimed fire.
  - { time: 21, say: "Lancers aim where you are. Be somewhere else." }
  - { time: 21.5, call: { enemy: lancer, x: 360 } }
  - { time: 25, call: { enemy: dart, x: 90, count: 5, every: 0.3, offset: [40, 0] } }
  - { time: 27, call: { enemy: lancer, x: 190, mirror: both, drop: ammo } }
  - { time: 31, call: { enemy: dart, x: 90, count: 5, every: 0.3, offset: [40, 0], mirror: true } }
  - { time: 34, call: { enemy: sweeper, routine: loop, x: -40, y: 150, count: 7, every: 0.28 } }
  - { time: 38, call: { enemy: sweeper, routine: loop, x: -40, y: 150, count: 7, every: 0.28, mirror: true } }

  # Fixed fire.
  - { time: 43, say: "Hold {focus} to fly slowly. Only the bright dot on your ship can be hit." }
  - { time: 44, call: { enemy: carousel, x: 360, drop: power } }
  - { time: 49, call: { enemy: sweeper, routine: march, x: 80, count: 3, every: 0.3, offset: [70, 0], mirror: both } }
  - { time: 52, call: { enemy: carousel, x: 180 } }
  - { time: 55, call: { enemy: carousel, x: 180, mirror: true } }
  - { time: 58, call: { enemy: dart, x: 300, count: [3, 6, 8, 10], every: 0.35, offset: [24, 0] } }

  # The first gunship.
  - { time: 63, say: "Gunship ahead. {special} fires missiles; {bomb} clears the sky." }
  - { time: 64, call: { enemy: gunship, x: 320, drop: repair } }
  - { time: 68, call: { enemy: dart, routine: swoop, x: 80, count: 4, every: 0.3, mirror: both } }
  - { time: 71, await: clear }

  # A rest, in a gale.
  - { time: 72, say: "A tank has burst. The gas will carry you: lean against it." }
  - { time: 73, wind: [90, 0] }
  - { time: 73, call: { enemy: sweeper, routine: glide, x: 100, count: 8, every: 0.3, drop: ammo } }
  - { time: 77, keep: [2, 3, 4, 5] }
  - { time: 80, call: { enemy: lancer, x: 170 } }
  - { time: 85, wind: [-90, 0] }
  - { time: 86, call: { enemy: lancer, x: 170, mirror: true } }
  - { time: 89, call: { enemy: dart, routine: loop, x: -40, y: 200, count: 8, every: 0.22, mirror: true, drop: power } }
  - { time: 94, wind: [0, 0], keep: 0 }

  # Both kinds of fire together.
  - { time: 96, call: { enemy: carousel, x: 360 } }
  - { time: 98, call: { enemy: lancer, x: 130, mirror: both } }
  - { time: 103, call: { enemy: dart, x: 60, count: 5, every: 0.25, offset: [50, 0], mirror: both } }
  - { time: 107, call: { enemy: gunship, x: 170, drop: bomb } }
  - { time: 110, call: { enemy: sweeper, routine: swoop, x: 100, count: 6, every: 0.3, mirror: true } }
  - { time: 113, call: { enemy: gunship, x: 170, mirror: true, drop: ammo } }
  - { time: 116, call: { enemy: sweeper, routine: swoop, x: 100, count: 6, every: 0.3 } }
  - { time: 121, call: { enemy: carousel, x: 200, mirror: both } }
  - { time: 125, call: { enemy: sweeper, routine: march, x: 360, count: 5, every: 0.25, offset: [-70, 0], mirror: both, drop: repair } }
  - { time: 128, await: clear }

  - { time: 129, say: "That is the Lockmaster. It has never let anyone through." }
  - { time: 131, call: { enemy: lockmaster, x: 360 }, await: boss }
  - { time: 134, say: "The picket is open. Take her down." }
  - { time: 137, end: true }

enemies:
  lockmaster:
    boss: The Lockmaster
    health: 2300
    size: [330, 140]
    score: 30000
    gems: 60
    routine: challenge
    phases:
      - { below: 0.68, routine: tumblers }
      - { below: 0.34, routine: deadbolt }
    weapons:
      wings: { look: needle, speed: [240, 300, 340, 370], rows: [3, 4, 5, 6], faster: 32, from: [[-165, 70], [165, 70]] }
      fan: { aim: 90, speed: [150, 180, 200, 220], count: [7, 11, 13, 17], spread: 140, rows: [1, 2, 2, 3], faster: 22, from: [[0, 30]] }
      left-wheel: { aim: 90, speed: [130, 155, 175, 190], count: [3, 4, 5, 6], spread: 360, spin: 13, from: [[-70, 50]] }
      right-wheel: { aim: 90, speed: [130, 155, 175, 190], count: [3, 4, 5, 6], spread: 360, spin: -13, from: [[70, 50]] }
      eye: { look: orb, speed: [170, 210, 240, 260], count: [1, 3, 3, 5], spread: 44, from: [[0, 10]] }
      ring: { look: orb, aim: 90, speed: [120, 145, 160, 175], count: [12, 18, 22, 26], spread: 360, spin: 10, from: [[0, 10]] }
      bars: { look: shard, aim: 90, speed: [260, 320, 350, 380], from: [[-165, 70], [165, 70]] }
      key: { look: needle, speed: [230, 290, 330, 360], count: [1, 3, 3, 5], spread: 30, rows: 3, from: [[0, 60]] }

routines:
  # Fans to stand between, then aimed lines to step away from.
  challenge:
    - { speed: 150, to: [360, 190], wait: arrival }
    - { label: again, speed: 70, to: [250, 200] }
    - { repeat: 3, fire: fan, wait: 0.75 }
    - { repeat: 3, fire: wings, wait: 0.6 }
    - { to: [470, 200], wait: 0.6 }
    - { repeat: 3, fire: fan, wait: 0.75 }
    - { repeat: 3, fire: wings, wait: 0.6 }
    - { wait: 0.6, goto: again }

  # Two wheels weave a lattice, and the eye makes the player change cell.
  tumblers:
    - { speed: 160, to: [360, 220], wait: 1.4 }
    - label: again
      repeat: 3
      steps:
        - { repeat: 9, fire: [left-wheel, right-wheel], wait: 0.16 }
        - { fire: eye }
    - { call: { enemy: dart, x: 70, count: 3, every: 0.3, mirror: both }, wait: 1.8, goto: again }

  # Bars from the wings make a moving cell, with rings and aimed keys inside it.
  deadbolt:
    - { speed: 160, to: [360, 180], wait: 1.4 }
    - { label: again, speed: 55, to: [ship, 190] }
    - { if: ship-x < 220, to: [220, 190] }
    - { if: ship-x > 500, to: [500, 190] }
    - repeat: 2
      steps:
        - { fire: ring }
        - { repeat: 5, fire: bars, wait: 0.15 }
    - { fire: key }
    - { repeat: 4, fire: bars, wait: 0.15 }
    - { goto: again }
