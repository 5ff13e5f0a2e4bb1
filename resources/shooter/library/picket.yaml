# The Outer Picket's enemies and routines. A list of four values is [easy, normal, hard, extreme].
enemies:
  # Crosses the field from side to side, and keeps the player from standing still.
  sweeper:
    light: true
    health: 5
    size: [54, 42]
    routine: sweep
    weapons:
      gun: { speed: [190, 230, 250, 290], scatter: 12, count: [1, 1, 2, 3], spread: [0, 0, 14, 28], from: [[0, 18]] }

  # Dives at the player in strings.
  dart:
    light: true
    health: 2
    size: [36, 48]
    score: 60
    routine: dive
    weapons:
      gun: { look: shard, speed: [220, 270, 290, 340], rows: [1, 1, 2, 3] }

  # Stands off and duels, with fast aimed lines that one sidestep avoids.
  lancer:
    load: { is: gun }
    health: 56
    size: [54, 76]
    score: 600
    gems: 4
    routine: duel
    weapons:
      gun: { look: needle, speed: [260, 330, 350, 400], rows: [3, 5, 3, 6], faster: 34, count: [1, 1, 3, 3], spread: 36, from: [[0, 30]] }

  # Closes off space with a slow spiral until it is shot down.
  carousel:
    health: 105
    size: [78, 78]
    score: 900
    gems: 6
    routine: whirl
    weapons:
      gun: { aim: 90, speed: [120, 140, 150, 170], count: [3, 5, 6, 8], spread: 360, spin: 9 }

  # Walls of orbs from its bow, and aimed pairs from its turrets between them.
  gunship:
    load: { is: gun }
    health: 300
    size: [140, 96]
    score: 3000
    gems: 14
    routine: broadside
    weapons:
      bow: { look: orb, aim: 90, speed: [130, 150, 160, 185], count: [5, 7, 9, 11], spread: 110, from: [[0, 44]] }
      turrets: { look: shard, speed: [220, 270, 290, 340], rows: [1, 2, 3, 3], from: [[-44, 16], [44, 16]] }

  # Runs across with supplies, and tempts the player out of place.
  mule: { health: 9, size: [74, 50], score: 300, gems: 3, routine: haul }

  # Stage 1's midboss. Its wards turn like a lock, leaving one way through each ring; its bits snipe at whoever waits there.
  turnkey:
    patience: [7, 5, 4, 3]
    pays: 12
    midboss: The Turnkey
    health: 680
    size: [150, 140]
    score: 10000
    gems: 30
    routine: turnkey-wards
    parts: [{ enemy: turnkey-bit, at: [-45, 123], mirror: both }]
    weapons:
      ward: { look: bead, aim: 90, speed: [110, 135, 145, 170], count: [20, 34, 44, 54], spread: 360, hole: [3, 4, 4, 4], swing: 24, period: 6, barrel: 60 }
      shank: { look: star, speed: [190, 240, 260, 300], count: [3, 5, 7, 9], spread: 70, from: [[0, 168]] }
  turnkey-bit:
    load: { weight: heavy, is: gun }
    health: 130
    size: [62, 60]
    score: 1500
    gems: 6
    routine: turnkey-bit
    weapons:
      pick: { look: needle, speed: [230, 300, 320, 370], rows: [2, 3, 4, 5], count: [1, 1, 1, 3], spread: 20, from: [[-8, 38]], every: [2.8, 2.2, 2, 1.6] }

  # Stage 1's boss: a padlock that swings on a chain, lower in each phase, and at last drops on the ship.
  # Its face is plated, and what cracks that is its own guns and keys.
  lockmaster:
    boss: The Lockmaster
    look: lockmaster-padlock
    health: 3000
    plating: [15, 50, 55, 80]
    size: [210, 170]
    score: 30000
    gems: 60
    limit: 55
    grows: 1.2
    patience: [7, 5, 4, 3]
    pays: 40
    routine: lockmaster-pendulum
    phases:
      - { below: 0.68, routine: lockmaster-wrecking-ball, regrows: true }
      - { below: 0.33, routine: lockmaster-deadbolt, regrows: true }
    parts:
      - { enemy: lockmaster-tumbler, at: [-128, 40], mirror: both }
      - { enemy: lockmaster-key, at: [0, 200], orbit: 55 }
      - { enemy: lockmaster-key, at: [0, -200], orbit: 55 }
    weapons:
      fan: { aim: 90, speed: [140, 160, 180, 220], count: [5, 7, 11, 15], spread: 130, rows: [1, 2, 2, 3], faster: 22, from: [[0, 40]] }
      # A line of wards that hangs where the lock has been, and then falls.
      wards: { look: bead, aim: 90, speed: 20, reaches: { speed: [130, 160, 180, 210], after: 1.6 }, from: [[0, 40]], every: [0.6, 0.36, 0.3, 0.2] }
      eyes: { look: needle, aim: held, speed: [220, 260, 290, 350], from: [[-48, -30], [48, -30]] }
      ring: { look: orb, aim: 90, speed: [110, 130, 145, 175], count: [9, 13, 17, 26], spread: 360, scatter: 12, from: [[0, 40]] }
      # Pins fly out, stop, and turn a corner like the wards of a key.
      pins: { look: star, aim: 90, speed: [150, 180, 195, 220], count: [2, 4, 6, 8], spread: 170, from: [[0, 40]], turns: [{ after: 0.8, to: 90 }] }
  lockmaster-tumbler:
    health: 110
    size: [62, 62]
    load: { weight: heavy, is: gun }
    score: 2000
    gems: 8
    routine: lockmaster-tumbler
    weapons:
      lance: { look: needle, speed: [210, 250, 285, 370], rows: [2, 3, 4, 6], faster: 26, barrel: 38, every: [3.6..4.4, 2.6..3.4, 2..2.8, 1.6..2] }
  lockmaster-key:
    health: 60
    size: [70, 70]
    score: 1500
    gems: 6

routines:
  haul:
    - { speed: 150, path: [[200, 260], [520, 200], [820, 260]] }

  turnkey-wards:
    - { speed: 170, to: [360, 170], wait: arrival }
    - { label: again, fire: ward, wait: [1.7, 1.35, 1.25, 1] }
    - { if: parts < 2, fire: shank }
    - { if: age > 34, goto: leave }
    - { if: x < ship-x, speed: 40, by: [30, 0] }
    - { if: x > ship-x, speed: 40, by: [-30, 0] }
    - { goto: again }
    - { label: leave, speed: 200, heading: -90 }
  turnkey-bit:
    - { wait: 2.6 }
    - { auto: pick }

  # A burst along one aim, which one sidestep avoids.
  burst:
    takes: [weapon, shots]
    steps:
      - { aim: ship }
      - { repeat: $shots, fire: $weapon, wait: 0.09 }

  # One stroke of the pendulum. It hangs for a moment at the end, which is the time to hit it.
  lockmaster-stroke:
    takes: [pace, through, end, shot]
    steps:
      - { speed: $pace, path: $through, auto: wards, wait: arrival }
      - { to: $end, auto: [], wait: arrival }
      - { fire: $shot, wait: 0.5 }
      - { run: burst, with: { weapon: eyes, shots: [2, 3, 4, 6] } }
      - { wait: 0.6 }
  lockmaster-pendulum:
    - { speed: 260, to: [360, 220], wait: arrival }
    - { fire: fan, speed: 130, to: [170, 190], wait: arrival }
    - { label: again, run: lockmaster-stroke, with: { pace: 150, through: [[270, 215], [360, 222], [450, 215]], end: [550, 190], shot: fan } }
    - { call: { enemy: sweeper, routine: glide, x: 100, count: 3, every: 0.3 } }
    - { run: lockmaster-stroke, with: { pace: 150, through: [[450, 215], [360, 222], [270, 215]], end: [170, 190], shot: fan } }
    - { call: { enemy: sweeper, routine: glide, x: 100, count: 3, every: 0.3, mirror: true }, goto: again }
  lockmaster-wrecking-ball:
    - { speed: 220, to: [110, 330], wait: arrival }
    - { label: again, run: lockmaster-stroke, with: { pace: 230, through: [[220, 460], [360, 510], [500, 460]], end: [610, 330], shot: pins } }
    - { call: { enemy: dart, x: 150, count: [2, 3, 4, 5], every: 0.3 } }
    - { run: lockmaster-stroke, with: { pace: 230, through: [[500, 460], [360, 510], [220, 460]], end: [110, 330], shot: pins } }
    - { call: { enemy: dart, x: 150, count: [2, 3, 4, 5], every: 0.3, mirror: true }, goto: again }
  lockmaster-deadbolt:
    - { speed: 220, to: [360, 170], wait: 1.6 }
    - { label: again, speed: 240, to: [ship, 170], fire: pins, wait: 1.1 }
    - { fire: fan, wait: 0.6 }
    - { heading: 90, warn: [1.5, 1.1, 1, 0.9] }
    - { speed: 640, to: [here, 620], wait: 1 }
    - { fire: ring, wait: 0.5 }
    - { speed: 260, to: [here, 170], call: { enemy: sweeper, routine: glide, x: 100, count: 2, every: 0.3, mirror: both }, wait: 1.6 }
    - { fire: ring, wait: 1.2, goto: again }
  lockmaster-tumbler:
    - { wait: 2.5..3.5 }
    - { auto: lance }

  # For a mule: it stops in plain view, and waits to be robbed.
  dawdle:
    - { speed: 260, to: [360, 300], wait: 11 }
    - { heading: -20 }

  sweep:
    - { speed: 170, by: [0, 170], wait: 0.7 }
    - { if: x < 360, goto: right }
    - { label: left, to: [60, here], wait: 0.6 }
    - { label: going-left, wait: 0.25 }
    - { if: random < 0.11, fire: gun }
    - { if: x > 76, goto: going-left }
    - { by: [0, 70], wait: 0.35 }
    - { label: right, to: [660, here], wait: 0.6 }
    - { label: going-right, wait: 0.25 }
    - { if: random < 0.11, fire: gun }
    - { if: x < 644, goto: going-right }
    - { by: [0, 70], wait: 0.35 }
    - { if: age < 14, goto: left }
    - { speed: 240, heading: -20 }

  dive:
    - { speed: 240, heading: 90, wait: 0.9 }
    - { speed: 60, heading: ship, wait: 0.45 }
    - { speed: [330, 400, 440, 480] }

  # From the top, a curve across the field and out at the far side.
  swoop:
    - { speed: 290, heading: 90, wait: 0.7 }
    - { turn: -55, wait: 0.5 }
    - { fire: gun, wait: 1.4 }
    - { turn: 0 }

  # The same curve, unarmed.
  glide:
    - { speed: 250, heading: 90, wait: 0.9 }
    - { turn: -50, wait: 2 }
    - { turn: 0 }

  # In from the side, once round a loop, and out again.
  loop:
    - { speed: 300, heading: 10, wait: 1.3 }
    - { turn: 150, wait: 0.6 }
    - { fire: gun, wait: 1.6 }
    - { turn: 0 }

  # Straight down the field, with one shot on the way.
  march:
    - { speed: 150, heading: 90, wait: 1.4 }
    - { fire: gun }

  duel:
    - { speed: 320, by: [0, 230], wait: 0.5 }
    - repeat: 4
      steps:
        - { wait: 0.4 }
        - { fire: gun, wait: 0.7 }
        - { if: x < ship-x, speed: 130, by: [70, 12] }
        - { if: x > ship-x, speed: 130, by: [-70, 12] }
        - { wait: [1, 0.6, 0.55, 0.4] }
    - { speed: 220, heading: -90 }

  whirl:
    - { speed: 240, heading: 90, wait: 0.9 }
    - { speed: 26 }
    - repeat: 4
      steps:
        - { repeat: 7, fire: gun, wait: 0.17 }
        - { wait: 0.9 }
    - { speed: 150 }

  broadside:
    - { speed: 170, heading: 90, wait: 1.3 }
    - repeat: 4
      steps:
        - { speed: 40, by: [90, 14] }
        - { repeat: 2, fire: bow, wait: 0.45 }
        - { wait: 0.5 }
        - { speed: 40, by: [-90, 14] }
        - { repeat: 3, fire: turrets, wait: 0.4 }
        - { wait: 0.7 }
    - { speed: 120, heading: -90 }
