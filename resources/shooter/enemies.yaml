# Enemies and routines that any stage may use. A list of four values is [easy, normal, hard, extreme].
enemies:
  # Crosses the field from side to side, and keeps the player from standing still.
  sweeper:
    light: true
    health: 5
    size: [54, 42]
    routine: sweep
    weapons:
      gun: { speed: [190, 230, 260, 290], scatter: 12, count: [1, 1, 2, 3], spread: [0, 0, 14, 28], from: [[0, 18]] }

  # Dives at the player in strings.
  dart:
    light: true
    health: 2
    size: [36, 48]
    score: 60
    routine: dive
    weapons:
      gun: { look: shard, speed: [220, 270, 310, 340], rows: [1, 1, 2, 3] }

  # Stands off and duels, with fast aimed lines that one sidestep avoids.
  lancer:
    health: 38
    size: [54, 76]
    score: 600
    gems: 4
    routine: duel
    weapons:
      gun: { look: needle, speed: [260, 330, 370, 400], rows: [3, 5, 5, 6], faster: 34, count: [1, 1, 3, 3], spread: 36, from: [[0, 30]] }

  # Closes off space with a slow spiral until it is shot down.
  carousel:
    health: 64
    size: [78, 78]
    score: 900
    gems: 6
    routine: whirl
    weapons:
      gun: { aim: 90, speed: [120, 140, 155, 170], count: [3, 5, 6, 8], spread: 360, spin: 9 }

  # Walls of orbs from its bow, and aimed pairs from its turrets between them.
  gunship:
    health: 210
    size: [140, 96]
    score: 3000
    gems: 14
    routine: broadside
    weapons:
      bow: { look: orb, aim: 90, speed: [130, 150, 170, 185], count: [5, 7, 9, 11], spread: 110, from: [[0, 44]] }
      turrets: { look: shard, speed: [220, 270, 310, 340], rows: [1, 2, 3, 3], from: [[-44, 16], [44, 16]] }

routines:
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
    - { speed: 260, by: [0, 250], wait: arrival }
    - repeat: 4
      steps:
        - { wait: 0.5 }
        - { fire: gun, wait: 0.7 }
        - { if: x < ship-x, speed: 130, by: [70, 12] }
        - { if: x > ship-x, speed: 130, by: [-70, 12] }
        - { wait: [1, 0.6, 0.5, 0.4] }
    - { speed: 220, heading: -90 }

  whirl:
    - { speed: 200, by: [0, 260], wait: arrival }
    - { speed: 22, heading: 90 }
    - repeat: 4
      steps:
        - { repeat: 7, fire: gun, wait: 0.17 }
        - { wait: 0.9 }
    - { speed: 150 }

  broadside:
    - { speed: 120, by: [0, 230], wait: arrival }
    - repeat: 4
      steps:
        - { speed: 40, by: [90, 14] }
        - { repeat: 2, fire: bow, wait: 0.45 }
        - { wait: 0.5 }
        - { speed: 40, by: [-90, 14] }
        - { repeat: 3, fire: turrets, wait: 0.4 }
        - { wait: 0.7 }
    - { speed: 120, heading: -90 }
