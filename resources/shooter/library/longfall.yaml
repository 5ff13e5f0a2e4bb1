# The Long Fall's enemies and routines. A list of four values is [easy, normal, hard, extreme].
# The ship is heavy here, so shots are slow, and come in large shapes with wide water between them.
enemies:
  # Casts a net across the whole field. The gap is under its bow, so to line up on it is to line up on the way through.
  netter:
    health: 42
    size: [92, 64]
    score: 800
    gems: 5
    routine: netter-trawl
    weapons:
      net: { look: bead, wall: here, count: 30, hole: [15, 7, 6, 5], speed: [135, 160, 170, 180], from: [[0, 38]] }
      # A finer mesh runs ahead with a wider mouth, which makes a funnel that leads the eye to the gap.
      mesh: { look: pellet, wall: here, count: 30, hole: [19, 11, 10, 9], speed: [143, 169, 179, 190], from: [[0, 38]] }
      floats: { look: orb, speed: [120, 150, 165, 180], count: [0, 1, 3, 3], spread: 44, rows: [1, 2, 2, 3], faster: 10, from: [[0, 38]] }

  # Lies in the water, and sends strings of torpedoes. They follow for two seconds: wait until they straighten, then move.
  angler:
    load: { is: mine }
    body: ground
    health: 30
    size: [52, 84]
    score: 700
    gems: 4
    routine: angler-lurk
    weapons:
      torpedoes: { look: torpedo, aim: 90, speed: [125, 150, 165, 180], count: [1, 2, 2, 3], spread: 70, rows: [1, 3, 4, 4], faster: 7, homing: [20, 45, 48, 54], from: [[0, 28]] }

  # Pulls the ship towards itself, and into the bubbles that it blows. A bubble is a ring that swells as it sinks.
  tug:
    load: { is: gun }
    health: 70
    size: [76, 70]
    score: 1200
    gems: 7
    routine: tug-tow
    weapons:
      bubble: { aim: 90, count: [10, 16, 18, 22], spread: 360, speed: [3, 11, 14, 17], barrel: 16, fall: [24, 42, 48, 54], from: [[0, 40]] }
      froth: { look: seed, aim: 90, count: [0, 7, 8, 9], spread: 360, speed: 4, barrel: 10, fall: [24, 42, 48, 54], from: [[0, 40]] }
      poles: { look: star, speed: [130, 160, 175, 190], count: [0, 0, 1, 2], spread: 50, rows: 3, faster: 10, from: [[-24, 38], [24, 38]] }

  # Launches mites until it is sunk, between spokes of orbs. The last of its brood leave with the wreck.
  hive:
    health: 180
    size: [124, 108]
    score: 3500
    gems: 14
    routine: hive-brood
    spill: { enemy: mite, from: [0, 58], count: [0, 2, 3, 4], heading: 165, fan: -22, mirror: both }
    weapons:
      spokes: { look: orb, aim: 90, speed: [110, 130, 145, 160], count: [2, 4, 5, 7], spread: [50, 100, 110, 130], rows: [1, 3, 4, 5], faster: 9, from: [[0, 50]] }

  # Swarms after the ship, and then gives up.
  mite:
    health: 4
    size: [24, 24]
    score: 70
    routine: mite-swarm
    weapons:
      sting: { look: seed, speed: [140, 250, 280, 300], rows: [1, 2, 3, 3], count: [1, 1, 1, 2], spread: 14, faster: 22 }

  # Stage 5's midboss. The gap in its net is between its claws, and they strike at a ship that stops short or slides past.
  bailiff:
    patience: [7, 5, 4, 3]
    pays: 12
    midboss: The Bailiff
    health: 900
    size: [112, 180]
    score: 14000
    gems: 34
    routine: bailiff-rounds
    parts: [{ enemy: bailiff-claw, at: [-98, 38], mirror: both }]
    weapons:
      net: { look: bead, wall: here, count: 30, hole: [14, 6, 5, 5], speed: [165, 185, 195, 205], from: [[0, 85]] }
      writ: { look: shell, speed: [115, 165, 180, 195], count: [1, 3, 3, 5], spread: [0, 70, 50, 90], rows: [1, 2, 3, 3], faster: 12, from: [[0, 54]], barrel: 31 }
      costs: { look: star, aim: 90, speed: [120, 145, 160, 175], count: [2, 2, 4, 6], spread: [50, 36, 84, 110], rows: [1, 4, 5, 6], faster: 8, from: [[0, 54]], barrel: 31 }
  bailiff-claw:
    load: { weight: heavy }
    health: 200
    size: [56, 84]
    score: 2000
    gems: 8
    routine: bailiff-claw-seize

  # Stage 5's boss: a submarine longer than two screens, which is flown over from tail to head.
  # Only what stands on its deck can be hit, and each phase has one plated weak point.
  undertow:
    boss: The Undertow
    look: undertow-hull
    body: deck
    health: 6000
    size: [560, 2000]
    score: 45000
    gems: 70
    limit: 55
    patience: [7, 5, 4, 3]
    pays: 40
    routine: undertow-tail
    phases:
      - { below: 0.67, routine: undertow-midships }
      - { below: 0.34, routine: undertow-head }
    parts:
      - { enemy: undertow-screw, at: [0, 700] }
      - { enemy: undertow-gun, at: [-90, 820], mirror: both }
      - { enemy: undertow-rack, at: [-150, 640], mirror: both }
      - { enemy: undertow-tower, at: [0, 0] }
      - { enemy: undertow-capstan, at: [-200, 130], mirror: both }
      - { enemy: undertow-gun, at: [-200, -90], mirror: both }
      - { enemy: undertow-gun, at: [-170, -560], mirror: both }
      - { enemy: undertow-rack, at: [-110, -720], mirror: both }
      - { enemy: undertow-eye, at: [0, -800] }
  undertow-screw:
    body: ground
    health: 1400
    plating: [15, 55, 80, 100]
    shares: 1
    size: [124, 124]
    score: 6000
    gems: 16
    routine: [undertow-screw, undertow-still]
    weapons:
      whirl: { look: bead, aim: 90, speed: [120, 145, 155, 165], count: [3, 6, 7, 9], spread: 360, spin: -2.6, curve: 26, barrel: 50 }
      bubble: { aim: 90, count: [10, 20, 22, 26], spread: 360, speed: [2, 10, 13, 16], barrel: 26, fall: [26, 46, 52, 58], from: [[0, 60]] }
  undertow-tower:
    body: ground
    health: 1400
    plating: [15, 55, 80, 100]
    shares: 1
    size: [124, 124]
    score: 6000
    gems: 16
    routine: [undertow-still, undertow-tower, undertow-still]
    weapons:
      race: { look: bead, wall: [360, 240, 360, 480, 360, 480, 360, 240], count: 30, hole: [14, 8, 6, 5], speed: [170, 220, 250, 280], from: [[0, 60]] }
      # Torpedoes run out abeam, and then turn on the ship.
      salvo: { look: torpedo, aim: 90, count: [2, 4, 6, 8], spread: 200, speed: [140, 180, 200, 220], rows: [1, 2, 3, 3], faster: 10, barrel: 60, turns: [{ after: 0.8, over: 0.5, to: ship }] }
  undertow-eye:
    body: ground
    health: 1400
    plating: [15, 55, 80, 100]
    shares: 1
    size: [124, 124]
    score: 6000
    gems: 16
    routine: [undertow-still, undertow-still, undertow-eye]
    weapons:
      search: { offset: -26, laser: { warn: [1.5, 1.2, 1.1, 1], burn: 1.6, width: 34, sweep: [10, 18, 20, 22] } }
      spout: { look: orb, aim: -90, count: [3, 7, 9, 13], spread: 130, jitter: 8, speed: 120..190, fall: [70, 100, 110, 120], barrel: 40 }
      tears: { look: shell, count: [1, 3, 3, 5], spread: 80, speed: 200, reaches: { speed: 30, after: 1.1 }, split: { into: [brine, sting], after: 1.1 }, barrel: 60 }
      brine: { aim: along, count: [6, 10, 12, 14], spread: 360, speed: [100, 125, 140, 160] }
      sting: { look: needle, speed: [170, 220, 250, 290], rows: [1, 2, 3, 4], faster: 20 }
  undertow-gun:
    body: ground
    health: 120
    size: [66, 66]
    load: { weight: heavy, is: gun }
    score: 2500
    gems: 8
    routine: undertow-gun
    weapons:
      gun: { look: needle, aim: held, speed: [190, 240, 270, 300], count: [1, 3, 3, 5], spread: 40, barrel: 40 }
  undertow-rack:
    body: ground
    health: 110
    size: [66, 72]
    load: { weight: heavy, is: mine }
    score: 2500
    gems: 8
    routine: undertow-rack
  undertow-capstan:
    body: ground
    health: 130
    size: [72, 72]
    load: { weight: heavy }
    score: 2500
    gems: 8
    routine: [undertow-still, undertow-capstan, undertow-still]
    weapons:
      # The muzzles draw an anchor, and the chain pays out behind it.
      anchor: { look: bead, aim: 90, speed: [125, 150, 165, 180], from: [[0, 40], [0, 58], [0, 76], [0, 94], [-18, 90], [18, 90], [-33, 79], [33, 79], [-42, 62], [42, 62]] }
      chain: { aim: 90, speed: [125, 150, 165, 180], from: [[0, 40]] }

routines:
  # Net after net, each a step nearer to the ship.
  netter-trawl:
    - { speed: 260, by: [0, 130], wait: 0.3 }
    - repeat: 3
      steps:
        - { fire: [net, mesh], wait: 1.3 }
        - { fire: floats }
        - { if: x < ship-x, speed: 90, by: [90, 0] }
        - { if: x > ship-x, speed: 90, by: [-90, 0] }
        - { wait: 1.5 }
    - { speed: 160, heading: -90 }

  # One net only, so that a string of netters makes a slalom that can always be flown.
  netter-gate:
    - { speed: 260, by: [0, 170], wait: 0.3 }
    - { fire: [net, mesh], wait: 1.6 }
    - { repeat: [1, 1, 2, 2], fire: floats, wait: 2 }
    - { speed: 160, heading: -90 }

  # For a gunship: its bow alone, since its turrets are too quick for a heavy ship.
  netter-escort:
    - { speed: 170, by: [0, 200], wait: 1 }
    - { repeat: 3, fire: bow, wait: 3.5 }
    - { speed: 120, heading: -90 }

  angler-lurk:
    - { speed: 220, heading: 90, wait: 0.45 }
    - { speed: 20, fire: torpedoes, wait: 1 }
    - { speed: 70, heading: -90, wait: 1.4 }
    - { repeat: [1, 1, 2, 3], fire: torpedoes, wait: [2.8, 2.6, 2, 1.6] }
    - { speed: 280 }

  tug-tow:
    - { speed: 260, by: [0, 210], wait: 0.5 }
    - { pull: [25, 85, 100, 115] }
    - repeat: 4
      steps:
        - { fire: bubble, wait: 0.4 }
        - { fire: froth, wait: 0.4 }
        - { if: x < ship-x, speed: 70, by: [70, 0] }
        - { if: x > ship-x, speed: 70, by: [-70, 0] }
        - { fire: poles, wait: 1.2 }
    - { pull: 0, speed: 180, heading: -90 }

  # For a carousel: short curls with long pauses.
  tug-capstan:
    - { speed: 240, by: [0, 280], wait: 0.6 }
    - repeat: 4
      steps:
        - { repeat: [2, 4, 4, 4], fire: gun, wait: 0.1 }
        - { wait: [2, 1.3, 1.3, 1.3] }
    - { speed: 180, heading: -90 }

  hive-brood:
    - { speed: 200, by: [0, 220], wait: 0.7 }
    - repeat: 4
      steps:
        - { fire: spokes, wait: 0.4 }
        - { call: { enemy: mite, from: [0, 58], count: [1, 3, 4, 5], every: 0.18, heading: 160, mirror: both }, wait: 2 }
    - { speed: 160, heading: -90 }

  mite-swarm:
    - { speed: [140, 170, 190, 205], wait: 0.6 }
    - { chase: [35, 75, 85, 95], wait: 2 }
    - { chase: 0, speed: [170, 210, 230, 250] }

  # A harmless ribbon across the top of the field.
  mite-ribbon:
    - { speed: 250, path: [[130, 260], [290, 340], [430, 180], [590, 240], [780, 120]] }

  # The rest are for a ship with its stabilisers. Down one side, and a hook at the ship.
  mite-hook:
    - { speed: 340, heading: 90, wait: 0.45 }
    - { fire: sting, wait: 0.5 }
    - { speed: [190, 290, 320, 340], chase: [40, 110, 125, 140], wait: 1 }
    - { chase: 0 }

  # In from the side, once round a great wheel, and out at the ship.
  mite-wheel:
    - { speed: 340, heading: 0, wait: 0.6 }
    - { fire: sting, wait: 0.55 }
    - { turn: 125, wait: 2.2 }
    - { if: difficulty > 1, fire: sting }
    - { wait: 0.9 }
    - { turn: 0, chase: [40, 110, 110, 110], wait: 0.8 }
    - { chase: 0 }

  # A rank that halts, stings, and drops.
  mite-rank:
    - { speed: 330, heading: 90, wait: 0.35 }
    - { speed: 40, fire: sting, wait: 0.6 }
    - { speed: [220, 290, 320, 350], chase: 25, wait: 1 }
    - { chase: 0 }

  # Each round takes 4.4 s, as does each of the claws' lunges, so the hull lies still while they strike.
  bailiff-rounds:
    - { speed: 240, to: [360, 175], wait: 1.8 }
    - { label: again, fire: net, wait: 1.3 }
    - { if: parts < 2, fire: costs }
    - { wait: 0.9 }
    - { fire: writ, wait: 0.9 }
    - { if: x < 300, to: [480, 175] }
    - { if: x > 300, to: [240, 175] }
    - { wait: 1.3 }
    - { if: age < 36, goto: again }
    - { speed: 200, heading: -90 }
  bailiff-claw-seize:
    - { wait: 2.2 }
    - { label: again, heading: 90, warn: 1.1 }
    - { speed: 560, by: [0, 650], wait: 1.4 }
    - { to: home, wait: [6.3, 1.9, 1.9, 1.9], goto: again }

  # It sounds, slides back under the ship, and surfaces with its next section in view.
  undertow-surface:
    takes: [at]
    steps:
      - { dive: true, speed: 330, to: $at, wait: arrival }
      - { dive: false, wait: 1 }
  # It rolls from side to side, and its hatches let out mites.
  undertow-wallow:
    takes: [left, right]
    steps:
      - { speed: 45, to: $left, call: { enemy: mite, routine: mite-hook, x: 90, count: [3, 6, 8, 10], every: 0.14 }, wait: 4 }
      - { to: $right, call: { enemy: mite, routine: mite-hook, x: 90, count: [3, 6, 8, 10], every: 0.14, mirror: true }, wait: 4 }
  undertow-tail:
    - { run: undertow-surface, with: { at: [360, -490] } }
    - { label: again, run: undertow-wallow, with: { left: [280, -470], right: [440, -510] }, goto: again }
  undertow-midships:
    - { run: undertow-surface, with: { at: [360, 220] } }
    - { label: again, run: undertow-wallow, with: { left: [290, 240], right: [430, 200] }, goto: again }
  undertow-head:
    - { dark: 0.6, run: undertow-surface, with: { at: [360, 1010] } }
    - { label: again, run: undertow-wallow, with: { left: [270, 1060], right: [450, 990] }, goto: again }
  undertow-still: []
  undertow-screw:
    - { wait: 4 }
    - { label: again, repeat: [5, 9, 9, 9], fire: whirl, wait: 0.09 }
    - { fire: bubble, wait: [1.9, 1, 0.8, 0.6], goto: again }
  undertow-tower:
    - { wait: 3.6 }
    - { label: again, repeat: 4, fire: race, wait: 0.7 }
    - { wait: 0.8 }
    - { repeat: 3, fire: salvo, wait: 1.1 }
    - { goto: again }
  undertow-eye:
    - { wait: 3.8 }
    - { label: again, fire: [search, spout], wait: 1.4 }
    - { fire: spout, wait: 1.4 }
    - { fire: tears, wait: 1.6, goto: again }
  undertow-gun:
    - { label: again, wait: [3.5..5, 2.2..3.4, 2..3, 1.4..2.2] }
    - { run: burst, with: { weapon: gun, shots: [2, 4, 4, 6] }, goto: again }
  undertow-rack:
    - { label: again, wait: [6..8, 4..6, 3..5, 2..4] }
    - { if: y < 0, goto: again }
    - { if: y < 500, call: { enemy: urchin, routine: urchin-sown, from: [0, 40] } }
    - { goto: again }
  undertow-capstan:
    - { wait: 4..6 }
    - { label: again, pull: [15, 40, 55, 70], fire: anchor, wait: 0.13 }
    - { repeat: 10, fire: chain, wait: 0.1 }
    - { pull: 0, wait: [7, 4.5, 3.5, 2.5], goto: again }
