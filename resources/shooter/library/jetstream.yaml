# The Jet Stream's enemies and routines. A list of four values is [easy, normal, hard, extreme].
# One rule holds throughout: seeds and stars of thistledown drift exactly as the ship does, and no other shot drifts at all.
enemies:
  # Rides the wind, and drops a curtain that drifts.
  kite:
    health: 9
    size: [48, 48]
    score: 150
    drift: 0.6
    routine: kite-soar
    weapons:
      thread: { look: seed, drift: 1, aim: 90, speed: [140, 160, 195, 220], count: [1, 1, 1, 3], spread: 32, from: [[0, 28]], every: [0.18, 0.12, 0.1, 0.14] }
      tassel: { look: seed, drift: 1, aim: 90, speed: [125, 140, 170, 190], count: [1, 1, 1, 2], spread: 20, rows: [2, 4, 5, 6], faster: 6, from: [[0, 28]] }
      barb: { look: shard, speed: [180, 200, 260, 300], rows: [1, 2, 3, 3], count: [1, 1, 1, 3], spread: 30, faster: 12, from: [[0, 28]] }

  # A balloon that sheds tufts of down, which settle downwind. The safe side is the windward one.
  thistle:
    load: { is: mine }
    health: 48
    size: [58, 58]
    score: 700
    gems: 4
    drift: 0.25
    routine: thistle-sink
    burst: puff
    weapons:
      down: { look: star, drift: 1, aim: 90, speed: [100, 115, 125, 135], count: [4, 5, 6, 9], spread: [150, 150, 170, 190], rows: [2, 3, 3, 4], faster: 5, fall: [10, 16, 20, 24], barrel: 32 }
      puff: { look: seed, drift: 1, aim: 90, speed: 150, count: [0, 7, 10, 18], spread: 360, barrel: 20 }

  # Announces a charge, and crosses the whole field, shedding feathers to each side as it sets off.
  skua:
    health: 22
    size: [46, 54]
    score: 250
    gems: 2
    routine: skua-stoop
    weapons:
      feathers: { look: shard, aim: along, speed: [170, 185, 240, 270], count: [0, 2, 2, 4], spread: [0, 50, 32, 60], rows: [1, 3, 3, 3], faster: 14 }

  # A slow fortress. It dumps ballast that drifts, and its gondolas' fire does not. Without them, it fires from the bow.
  blimp:
    health: 260
    size: [74, 160]
    score: 3600
    gems: 14
    drift: 0.1
    routine: blimp-cruise
    parts: [{ enemy: blimp-gondola, at: [-55, 22], mirror: both }]
    weapons:
      ballast: { look: seed, drift: 1, aim: 90, speed: [130, 150, 185, 205], count: [3, 5, 6, 9], spread: [80, 110, 120, 130], from: [[0, 88]] }
      bow: { look: shell, speed: [150, 185, 210, 230], count: [1, 1, 3, 5], spread: 50, from: [[0, 88]] }
  blimp-gondola:
    load: { weight: medium, is: gun }
    health: 45
    size: [34, 42]
    score: 600
    gems: 3
    routine: blimp-gondola
    weapons:
      gun: { look: bead, speed: [170, 190, 245, 280], rows: [1, 2, 3, 4], faster: 18, barrel: 27, every: [2.6, 2, 1.6, 1.3] }

  # Stage 4's midboss. It boxes the compass, and its rings go round with the wind. Its arrow flies as each crosswind drops.
  weathercock:
    patience: [7, 5, 4, 3]
    pays: 12
    midboss: The Weathercock
    health: 860
    size: [130, 150]
    score: 14000
    gems: 30
    routine: weathercock-compass
    parts: [{ enemy: weathercock-cups, at: [-102, 36], mirror: both }]
    weapons:
      rose: { look: seed, drift: 1, aim: 90, speed: [125, 140, 170, 190], count: [12, 18, 22, 30], spread: 360, spin: [11, 10, 8, 6], rows: [2, 3, 3, 4], faster: 6, from: [[-8, 6]], barrel: 50, every: [1.2, 0.95, 0.75, 0.65] }
      arrow: { look: needle, speed: [200, 240, 290, 330], rows: [3, 5, 6, 7], faster: 12, count: [1, 1, 3, 3], spread: 44, from: [[0, 110]] }
      crow: { look: shell, speed: [150, 180, 200, 220], count: [1, 1, 3, 5], spread: [0, 0, 50, 80], from: [[-74, -50]] }
  weathercock-cups:
    load: { weight: heavy, is: gun }
    health: 160
    size: [56, 56]
    score: 1800
    gems: 6
    routine: weathercock-cups
    weapons:
      cup: { look: bead, aim: 90, speed: [150, 185, 205, 225], count: [1, 1, 2, 2], spread: 24, swing: 32, period: 12, barrel: 27, every: [0.8, 0.45, 0.4, 0.28] }

  # Stage 4's boss: a serpent, which makes the wind. Shots pass over its coils, so hit its head, or what rides on its back.
  # Where it has dived into the cloud, its body can be crossed.
  miller:
    boss: The Miller
    look: miller-head
    turns: 200
    health: 5200
    plating: [15, 55, 80, 100]
    size: [140, 140]
    score: 42000
    gems: 60
    limit: 55
    grows: 1.2
    patience: [7, 5, 4, 3]
    pays: 40
    routine: miller-weave
    phases:
      - { below: 0.66, routine: miller-encircle, regrows: true }
      - { below: 0.33, routine: miller-strike, regrows: true }
    parts:
      - { enemy: miller-coil, behind: 72, count: 24, gap: 54 }
      - { enemy: miller-tail, behind: 1368 }
      - { enemy: miller-turret, behind: 234, count: 4, gap: 324 }
      - { enemy: miller-sail, behind: 396, count: 3, gap: 324 }
    weapons:
      grain: { look: seed, drift: 1, aim: along, speed: [145, 170, 205, 230], count: [3, 5, 5, 7], spread: [100, 120, 116, 120], from: [[0, 80]], every: [0.24, 0.14, 0.11, 0.09] }
      arc: { look: bead, speed: [140, 170, 190, 220], count: [7, 17, 19, 23], spread: 110, hole: [3, 3, 3, 3], from: [[0, 80]] }
      # Sacks roll wide of the ship, and leak flour into the wind.
      sack: { look: shell, offset: 32, speed: 150..190, from: [[0, 80]], sheds: { fire: flour, every: [0.5, 0.26, 0.2, 0.15] } }
      sack-left: { look: shell, offset: -32, speed: 150..190, from: [[0, 80]], sheds: { fire: flour, every: [0.5, 0.26, 0.2, 0.15] } }
      flour: { look: seed, drift: 1, aim: 90, jitter: 60, speed: 20..50, fall: 55 }
      breath: { laser: { warn: [1.5, 1.2, 1.1, 1], burn: 0.7, width: 54 }, from: [[0, 80]] }
  miller-coil: { low: true, size: [80, 80], score: 0 }
  miller-tail: { low: true, size: [60, 60], score: 0 }
  miller-turret:
    health: 90
    shares: 1
    size: [64, 64]
    load: { weight: heavy, is: gun }
    score: 2000
    gems: 6
    routine: miller-gunner
    weapons:
      gun: { look: bead, speed: [155, 185, 220, 245], rows: [1, 3, 3, 4], count: [1, 1, 1, 3], spread: 40, faster: 14, barrel: 36, every: [3.5..5, 1.6..2.4, 1.4..2.2, 1.2..1.8] }
  miller-sail:
    health: 110
    shares: 1
    size: [90, 90]
    load: { weight: heavy }
    score: 2400
    gems: 8
    routine: miller-gunner
    weapons:
      gun: { look: star, drift: 1, aim: 90, speed: [100, 120, 140, 160], count: [4, 4, 8, 12], spread: 360, spin: 14, barrel: 50, every: [1.2, 0.5, 0.6, 0.6] }

routines:
  # Hangs on its string, and lets down lengths of thread that lean with the wind.
  kite-soar:
    - { speed: 260, by: [0, 150], wait: 0.3 }
    - repeat: 3
      steps:
        - { auto: thread, wait: [0.7, 0.8, 0.9, 1] }
        - { auto: [], wait: [1.2, 1, 0.9, 0.8] }
    - { if: difficulty > 2, fire: barb }
    - { speed: 220, heading: -70 }

  # Across the top from the side, hanging tassels as it goes.
  kite-cross:
    - { speed: 170, heading: 4, wait: 0.4 }
    - { repeat: 5, fire: tassel, wait: [1.8, 1.25, 0.9, 0.9] }

  # Tacks down the field.
  kite-tack:
    - { speed: 190, heading: 60, wait: 0.4 }
    - { fire: tassel, wait: 0.5 }
    - { heading: 130, wait: 0.4 }
    - { fire: barb, wait: 0.5 }
    - { heading: 50 }
    - { if: difficulty > 2, fire: tassel }
    - { wait: 0.9 }
    - { speed: 260, turn: -90, wait: 1.2 }
    - { turn: 0 }

  # Dips in from the top, drops its load, and is snatched back.
  kite-dip:
    - { speed: 280, heading: 80, wait: 0.35 }
    - { fire: tassel, turn: -75, wait: 0.6 }
    - { if: difficulty > 2, fire: barb }
    - { wait: 0.6 }
    - { if: difficulty > 1, fire: tassel }
    - { wait: 0.6 }
    - { turn: 0 }

  # With no wind to fly on, it circles down the eye, unarmed.
  kite-becalmed:
    - { speed: 200, heading: 90, wait: 1.8 }
    - { turn: -55, wait: 5.5 }
    - { turn: 0, heading: -90 }

  thistle-sink:
    - { speed: 220, heading: 90, wait: 0.5 }
    - { fire: down, wait: 0.2 }
    - { speed: 34, wait: 1.1 }
    - { repeat: 3, fire: down, wait: [1.6, 1.35, 1.2, 1.1] }
    - { speed: 170, heading: -90 }

  # At the ship.
  skua-stoop:
    - { speed: 300, heading: 90, wait: 0.35 }
    - { heading: ship, warn: [1.4, 1.2, 0.9, 0.8] }
    - { fire: feathers, speed: [480, 600, 660, 720] }

  # Straight down, so that a row of them is a rake.
  skua-rake:
    - { speed: 300, heading: 90, wait: 0.3 }
    - { warn: [1.5, 1.3, 1, 0.9] }
    - { if: difficulty > 2, fire: feathers }
    - { speed: [480, 600, 660, 720] }

  # From one corner towards the other.
  skua-slash:
    - { speed: 300, heading: 90, wait: 0.3 }
    - { heading: 60, warn: [1.5, 1.3, 1, 0.9] }
    - { fire: feathers, speed: [480, 600, 660, 720] }

  blimp-cruise:
    - { speed: 190, heading: 90, wait: 1.1 }
    - { speed: 16 }
    - repeat: 4
      steps:
        - { repeat: [3, 4, 6, 6], fire: ballast, wait: 0.11 }
        - { wait: 0.7 }
        - { if: parts < 2, fire: bow }
        - { wait: [1.4, 1.1, 0.7, 0.5] }
    - { speed: 130, heading: -90 }
  blimp-gondola:
    - { wait: 1.2 }
    - { auto: gun }

  # Right, up, left, down. It stands to windward of each crosswind, so its place foretells the next.
  weathercock-compass:
    - { speed: 220, to: [260, 170], wait: 1.1 }
    - { label: again, auto: rose, wind: [60, 0], wait: 0.3 }
    - { wind: [120, 0], wait: 1.8 }
    - { wind: [60, -50], fire: arrow, speed: 130, to: [460, 170], wait: 0.3 }
    - { wind: [0, -90], wait: 1.2 }
    - { if: parts < 2, fire: crow }
    - { wind: [-60, -50], wait: 0.3 }
    - { wind: [-120, 0], wait: 1.8 }
    - { wind: [-60, 40], fire: arrow, to: [260, 170], wait: 0.3 }
    - { wind: [0, 60], wait: 1.2 }
    - { if: parts < 2, fire: crow }
    - { if: age < 34, goto: again }
    - { wind: [0, 0], auto: [], speed: 200, heading: -90 }
  weathercock-cups:
    - { wait: 1.6 }
    - { auto: cup }

  # It rears at the top of the field, and breathes into a wind. This is when its head holds still.
  miller-rear:
    takes: [at, wind, shot]
    steps:
      - { speed: 260, to: $at, wait: arrival }
      - { wind: $wind, heading: 90, speed: 12, fire: $shot, wait: 0.8 }
      - { auto: grain, wait: 1.2 }
      - { auto: [], fire: arc, wait: 1.1 }
      - { wind: [0, 0], fire: arc, call: { enemy: kite, routine: kite-tack, count: 3, every: 0.3 }, wait: 0.6 }

  # Figures of eight, out under both edges of the field.
  miller-weave:
    - { speed: 330, path: [[420, 120], [620, 300], [820, 260], [840, 60], [600, -20], [400, 60]], wait: arrival }
    - { label: again, run: miller-rear, with: { at: [300, 220], wind: [80, 0], shot: arc } }
    - { speed: 320, path: [[220, 380], [40, 430], [-130, 320], [-100, 110], [120, 20], [330, 60]], wait: arrival }
    - { run: miller-rear, with: { at: [430, 220], wind: [-80, 0], shot: arc } }
    - { speed: 320, path: [[500, 380], [680, 430], [850, 320], [820, 110], [600, 20], [400, 60]], wait: arrival, goto: again }

  # Down one side, under the ship through the cloud, and up the other.
  miller-lap:
    takes: [down, under, up]
    steps:
      - { speed: [260, 320, 340, 360], path: $down, wait: arrival }
      - { dive: true, path: $under, wait: arrival }
      - { dive: false, path: $up, wait: arrival }
  miller-encircle:
    - { dive: false, wind: [0, 0], speed: 280, to: [360, 200], wait: arrival }
    - { label: again, fire: [sack, sack-left], run: miller-lap, with: { down: [[170, 280], [60, 440], [50, 620]], under: [[130, 800], [360, 880], [590, 800]], up: [[675, 600], [670, 300], [580, 90], [430, 60]] } }
    - { run: miller-rear, with: { at: [340, 210], wind: [70, 0], shot: [sack, sack-left] } }
    - { run: miller-lap, with: { down: [[550, 300], [660, 440], [670, 620]], under: [[590, 800], [360, 880], [130, 800]], up: [[45, 600], [50, 300], [140, 90], [290, 60]] } }
    - { run: miller-rear, with: { at: [380, 210], wind: [-70, 0], shot: [sack, sack-left] }, goto: again }

  # It breathes a beam, strikes at the ship, and sounds.
  miller-strike:
    - { dive: false, wind: [0, 0] }
    - { label: again, run: miller-rear, with: { at: [360, 220], wind: [0, -70], shot: [breath, sack, sack-left] } }
    - { heading: ship, warn: [1.6, 1.2, 1.1, 1] }
    - { speed: [420, 500, 500, 500], wait: 0.8 }
    - { dive: true, wait: 0.4 }
    - { if: x < 360, turn: 130 }
    - { if: x > 359, turn: -130 }
    - { speed: 430, wait: 1.3 }
    - { turn: 0, dive: false, speed: 340 }
    - { if: x < 360, path: [[40, 330], [90, 110], [260, 40]] }
    - { if: x > 359, path: [[680, 330], [630, 110], [460, 40]] }
    - { fire: arc, wait: arrival, goto: again }
  miller-gunner:
    - { wait: 2..4 }
    - { auto: gun }
