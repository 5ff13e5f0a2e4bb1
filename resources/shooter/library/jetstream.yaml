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
    health: 45
    size: [34, 42]
    score: 600
    gems: 3
    routine: blimp-gondola
    weapons:
      gun: { look: bead, speed: [170, 190, 245, 280], rows: [1, 2, 3, 4], faster: 18, barrel: 27, every: [2.6, 2, 1.6, 1.3] }

  # Stage 4's midboss. It boxes the compass, and its rings go round with the wind. Its arrow flies as each crosswind drops.
  weathercock:
    midboss: The Weathercock
    health: 860
    size: [130, 150]
    score: 14000
    gems: 30
    routine: weathercock-compass
    parts: [{ enemy: weathercock-cups, at: [-102, 36], mirror: both }]
    weapons:
      rose: { look: seed, drift: 1, aim: 90, speed: [125, 140, 170, 190], count: [12, 18, 22, 30], spread: 360, spin: [15, 10, 8, 6], rows: [2, 3, 3, 4], faster: 6, from: [[-8, 6]], barrel: 50, every: [1.2, 0.95, 0.75, 0.65] }
      arrow: { look: needle, speed: [200, 240, 290, 330], rows: [3, 5, 6, 7], faster: 12, count: [1, 1, 3, 3], spread: 44, from: [[0, 110]] }
      crow: { look: shell, speed: [150, 180, 200, 220], count: [1, 1, 3, 5], spread: [0, 0, 50, 80], from: [[-74, -50]] }
  weathercock-cups:
    health: 160
    size: [56, 56]
    score: 1800
    gems: 6
    routine: weathercock-cups
    weapons:
      cup: { look: bead, aim: 90, speed: [150, 185, 205, 225], count: [1, 1, 2, 2], spread: 24, swing: 32, period: 12, barrel: 27, every: [0.8, 0.45, 0.4, 0.28] }

  # Stage 4's boss, which makes the wind. It winnows from side to side, turns its sails, and at last breathes in and out.
  miller:
    boss: The Miller
    health: 2300
    size: [96, 220]
    score: 42000
    gems: 60
    routine: miller-winnow
    phases:
      - { below: 0.63, routine: miller-sails, regrows: true }
      - { below: 0.33, routine: miller-breath, regrows: true }
    parts:
      - { enemy: miller-rotor, at: [-152, -6], mirror: both }
      - { enemy: miller-chute, at: [-70, 72], mirror: both }
    weapons:
      grain: { look: seed, drift: 1, aim: 90, speed: [145, 165, 205, 230], count: [3, 5, 5, 7], spread: [100, 136, 116, 120], from: [[0, 134]], every: [0.16, 0.1, 0.09, 0.09] }
      coal: { look: shell, speed: [150, 175, 220, 250], count: [1, 1, 3, 3], spread: 40, from: [[0, 134]] }
      husks: { look: star, drift: 1, aim: 90, speed: [140, 165, 185, 200], count: [3, 7, 9, 13], spread: 130, rows: [2, 3, 3, 3], faster: 7, from: [[0, 134]] }
      ember: { look: needle, speed: [200, 240, 280, 310], rows: [2, 4, 5, 6], faster: 12, count: [1, 1, 1, 3], spread: 36, from: [[0, -14]] }
      flour: { look: seed, drift: 1, aim: 90, speed: 330, reaches: { speed: 130, after: 1.6 }, count: [18, 28, 32, 40], spread: 360, spin: [4, 2, 2, 1.5], rows: [2, 3, 4, 4], faster: 14, from: [[0, -14]], barrel: 50 }
      stones: { look: shell, speed: [140, 165, 185, 200], count: [2, 4, 5, 7], spread: [40, 75, 90, 110], from: [[0, -14]] }
  miller-rotor:
    health: 200
    size: [116, 116]
    score: 2600
    gems: 8
    routine: [miller-rotor-flail, miller-rotor-sails, miller-rotor-grind]
    weapons:
      flail: { look: bead, speed: [155, 175, 220, 245], count: [1, 1, 3, 3], spread: 44, rows: [2, 3, 3, 4], faster: 14, barrel: 76 }
      sails: { aim: 112, count: [4, 4, 4, 6], spread: 360, laser: { warn: 1.1, burn: 3.2, width: 22, length: [160, 220, 250, 260], sweep: [-40, -55, -62, -66] } }
      grit: { look: bead, aim: 118, speed: [140, 175, 195, 215], count: [1, 2, 2, 3], spread: [0, 26, 26, 44], bounces: true, barrel: 76 }
  miller-chute:
    health: 200
    size: [46, 76]
    score: 2600
    gems: 8
    routine: [miller-chute-pour, miller-chute-sacks, miller-chute-dust]
    weapons:
      pour: { look: star, drift: 1, aim: 108, speed: [145, 165, 205, 230], count: [1, 1, 2, 3], spread: [0, 0, 28, 44], from: [[0, 48]], every: [0.24, 0.15, 0.14, 0.14] }
      sack: { look: shell, aim: 100, speed: 170, swing: 16, period: 3, split: { into: spill, after: 0.9 }, from: [[0, 48]] }
      spill: { look: seed, drift: 1, aim: 90, speed: [35, 45, 60, 70], count: [5, 10, 12, 16], spread: 360, fall: [70, 85, 85, 85] }
      dust: { look: star, drift: 1, speed: [150, 170, 220, 250], count: [1, 1, 3, 5], spread: [0, 0, 24, 44], rows: [1, 2, 2, 2], faster: 10, from: [[0, 48]] }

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

  # Ribbons of grain snake in a wind that swings like a pendulum. Ride between two, and step round the flails, which do not swing.
  miller-winnow:
    - { speed: 200, to: [360, 170], wait: 1.9 }
    - { wind: [45, 0], wait: 0.3 }
    - { label: gust, wind: [90, 0], wait: 1.1 }
    - { auto: grain, wait: 0.3 }
    - { wind: [45, 0], wait: 0.3 }
    - { wind: [0, 0], wait: 0.3 }
    - { wind: [-45, 0], wait: 0.3 }
    - { if: parts < 4, fire: coal }
    - { auto: [], wind: [-90, 0], wait: 1.1 }
    - { auto: grain, wait: 0.3 }
    - { wind: [-45, 0], wait: 0.3 }
    - { wind: [0, 0], wait: 0.3 }
    - { wind: [45, 0], fire: ember }
    - { if: parts < 2, fire: coal }
    - { wait: 0.3 }
    - { auto: [], goto: gust }
  miller-rotor-flail:
    - { wait: 3 }
    - { label: again, fire: flail, wait: 4.6, goto: again }
  miller-chute-pour:
    - { wait: 1.9 }
    - { label: again, auto: pour, wait: 0.7 }
    - { auto: [], wait: 1.6, goto: again }

  # Each rotor in turn spreads short sails of light, comes off its axle and cartwheels down the field.
  miller-sails:
    - { wind: [0, 0], speed: 160, to: [310, 190], wait: 1.4 }
    - { label: again, fire: ember, wait: 0.8 }
    - { wind: [55, 0], wait: 0.3 }
    - { wind: [110, 0], speed: 45, to: [410, 190], fire: husks, wait: 1.1 }
    - { if: parts < 3, fire: husks }
    - { if: parts < 4, fire: coal }
    - { wait: 1.1 }
    - { wind: [0, 0], wait: 0.3 }
    - { if: difficulty > 2, fire: ember }
    - { wait: 0.8 }
    - { wind: [-55, 0], wait: 0.3 }
    - { wind: [-110, 0], to: [310, 190], fire: husks, wait: 1.1 }
    - { if: parts < 3, fire: husks }
    - { if: parts < 4, fire: coal }
    - { wait: 1.1 }
    - { wind: [0, 0], wait: 0.3, goto: again }
  # Each rotor sees a mirrored field. The hull starts left of centre, so it is the right one that waits its turn.
  miller-rotor-sails:
    - { wait: 1.4 }
    - { if: x > 208, wait: 3.6 }
    - { label: again, fire: sails, wait: 1.1 }
    - { speed: 165, by: [280, 440], wait: 3.2 }
    - { speed: 260, to: home, wait: 2.9, goto: again }
  miller-chute-sacks:
    - { wait: 2.8 }
    - { label: again, fire: sack, wait: 3.6, goto: again }

  # It breathes in, and the flour hangs still while heavy shots roll through. It breathes out, and the whole cloud falls.
  miller-breath:
    - { wind: [0, 0], speed: 160, to: [360, 170], wait: 1.4 }
    - { label: again, fire: flour, wait: 0.5 }
    - { fire: flour, wait: 0.5 }
    - { fire: flour, wind: [0, -60], wait: 0.5 }
    - { fire: flour, wind: [0, -130], wait: 0.6 }
    - { if: parts < 4, fire: stones }
    - { fire: ember, wait: 1 }
    - { if: parts < 2, fire: stones }
    - { wait: 0.6 }
    - { wind: [0, -50], wait: 0.3 }
    - { wind: [0, 30], wait: 0.3 }
    - { if: difficulty > 2, fire: coal }
    - { wind: [0, 70], wait: 1, goto: again }
  miller-rotor-grind:
    - { wait: 2.4 }
    - { label: again, repeat: 5, fire: grit, wait: 0.2 }
    - { wait: 4.3, goto: again }
  miller-chute-dust:
    - { wait: 5.6 }
    - { label: again, repeat: 2, fire: dust, wait: 0.4 }
    - { wait: 4.5, goto: again }
