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
    health: 130
    size: [62, 60]
    score: 1500
    gems: 6
    routine: turnkey-bit
    weapons:
      pick: { look: needle, speed: [230, 300, 320, 370], rows: [2, 3, 4, 5], count: [1, 1, 1, 3], spread: 20, from: [[-8, 38]], every: [2.8, 2.2, 2, 1.6] }

  # Stage 1's boss. The batteries aim and the cannons do not, so the player chooses which kind of fire to be rid of.
  lockmaster:
    boss: The Lockmaster
    health: 2200
    size: [210, 140]
    score: 30000
    gems: 60
    routine: lockmaster-challenge
    phases:
      - { below: 0.68, routine: lockmaster-tumblers, regrows: true }
      - { below: 0.33, routine: lockmaster-deadbolt, regrows: true }
    parts:
      - { enemy: lockmaster-battery, at: [-165, 50], mirror: both }
      - { enemy: lockmaster-cannon, at: [-70, 40], mirror: both }
    weapons:
      fan: { aim: 90, speed: [150, 165, 180, 220], count: [7, 9, 11, 17], spread: 140, rows: [1, 2, 2, 3], faster: 22, from: [[0, 30]] }
      eye: { look: orb, speed: [170, 190, 210, 260], count: [1, 3, 3, 5], spread: 44, from: [[0, 10]] }
      spindle: { look: star, aim: 90, speed: [130, 160, 170, 195], count: [3, 4, 5, 8], spread: 360, spin: 17, from: [[0, 10]], every: 0.2 }
      ring: { look: orb, aim: 90, speed: [120, 135, 145, 175], count: [10, 13, 15, 26], spread: 360, spin: 10, from: [[0, 10]] }
      key: { look: needle, speed: [230, 250, 285, 360], count: [1, 1, 1, 5], spread: 30, rows: 3, from: [[0, 90]] }
  lockmaster-battery:
    health: 170
    size: [62, 62]
    score: 2000
    gems: 8
    routine: [lockmaster-lances, lockmaster-pairs, lockmaster-bars]
    weapons:
      lance: { look: needle, speed: [220, 250, 285, 370], rows: [3, 4, 5, 6], faster: [26, 26, 32, 32], barrel: 36 }
      pair: { look: shard, speed: [200, 250, 270, 310], count: [2, 2, 2, 4], spread: [26, 18, 14, 36], barrel: 36, every: [3, 2.3, 2.1, 1.6] }
      bar: { look: shard, aim: 90, speed: [260, 320, 340, 380], barrel: 36, every: [0.22, 0.15, 0.14, 0.11] }
  lockmaster-cannon:
    health: 170
    size: [60, 66]
    score: 2000
    gems: 8
    routine: [lockmaster-posts, lockmaster-wheels, lockmaster-pins]
    weapons:
      post: { look: orb, aim: 100, speed: [120, 150, 160, 185], count: [1, 1, 1, 3], spread: 30, barrel: 42, every: 2.25 }
      wheel: { aim: 90, speed: [130, 145, 160, 190], count: [2, 3, 4, 6], spread: 360, spin: 13, every: [0.22, 0.19, 0.18, 0.15] }
      pin: { aim: 90, speed: [150, 190, 200, 230], count: [0, 1, 1, 2], spread: 16, swing: 22, period: 10, barrel: 42, every: [0.7, 0.7, 0.6, 0.3] }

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

  # Fans to stand between, then aimed lines to step away from. With no parts left, the eye takes up the aiming.
  lockmaster-challenge:
    - { speed: 150, to: [360, 190], wait: arrival }
    - { label: again, speed: 70, to: [250, 200] }
    - { repeat: 3, fire: fan, wait: 0.75 }
    - { if: parts < 3, fire: eye }
    - { to: [470, 200], wait: 1.8 }
    - { repeat: 3, fire: fan, wait: 0.75 }
    - { if: parts < 3, fire: eye }
    - { wait: 1.8, goto: again }
  lockmaster-lances:
    - { wait: 4.3 }
    - { label: again, repeat: 3, fire: lance, wait: 0.6 }
    - { wait: 2.25, goto: again }
  lockmaster-posts:
    - { wait: 3.2 }
    - { auto: post }

  # Two wheels weave a lattice, and the eye makes the player change cell. Without them, the spindle turns alone.
  lockmaster-tumblers:
    - { speed: 160, to: [360, 220], wait: 1.4 }
    - label: again
      repeat: 3
      steps:
        - { if: parts < 3, auto: spindle }
        - { wait: 1.5 }
        - { fire: eye }
    - { auto: [], call: { enemy: dart, x: 70, count: [2, 3, 4, 5], every: 0.3, mirror: both }, wait: 1.8, goto: again }
  lockmaster-pairs:
    - { wait: 2.2 }
    - { auto: pair }
  lockmaster-wheels:
    - { wait: 1.4 }
    - { label: again, auto: wheel, wait: 4.5 }
    - { auto: [], wait: 1.8, goto: again }

  # Bars from the wings make a moving cell, with rings and aimed keys inside it. Break a battery, and the cell is open.
  lockmaster-deadbolt:
    - { speed: 160, to: [360, 180], wait: 1.4 }
    - { label: again, speed: 55, to: [ship, 190] }
    - { if: ship-x < 220, to: [220, 190] }
    - { if: ship-x > 500, to: [500, 190] }
    - { repeat: 2, fire: ring, wait: 0.75 }
    - { fire: key, wait: 0.3 }
    - { if: parts < 3, fire: key }
    - { wait: 0.3, goto: again }
  lockmaster-bars:
    - { wait: 1.4 }
    - { auto: bar }
  lockmaster-pins:
    - { wait: 2 }
    - { auto: pin }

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
