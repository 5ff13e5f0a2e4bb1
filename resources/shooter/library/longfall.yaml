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
    health: 200
    size: [56, 84]
    score: 2000
    gems: 8
    routine: bailiff-claw-seize

  # Stage 5's boss. Its winches close off water and its bays hunt the ship.
  undertow:
    boss: The Undertow
    health: 2200
    size: [120, 200]
    score: 45000
    gems: 70
    routine: undertow-moorings
    phases:
      - { below: 0.66, routine: undertow-whirlpool, regrows: true }
      - { below: 0.35, routine: undertow-riptide, regrows: true }
    parts:
      - { enemy: undertow-winch, at: [-174, 30], mirror: both }
      - { enemy: undertow-bay, at: [-90, 60], mirror: both }
    weapons:
      bubble: { aim: 90, count: [10, 20, 22, 26], spread: 360, speed: [2, 10, 13, 16], barrel: 26, fall: [26, 46, 52, 58], from: [[0, 36]] }
      glare: { look: orb, speed: [115, 160, 175, 190], rows: [1, 3, 4, 5], faster: 10, from: [[0, 36]], barrel: 40 }
      swell: { look: bead, aim: 90, speed: [115, 140, 155, 170], count: [3, 11, 17, 21], spread: [5, 24, 42, 54], swing: 26, period: 4, from: [[0, 36]], barrel: 50 }
      whirl: { look: bead, aim: 90, speed: [120, 145, 155, 165], count: [3, 5, 7, 8], spread: 360, spin: -2.6, curve: 26, from: [[0, 36]], barrel: 40 }
      race: { look: bead, wall: [360, 240, 360, 480, 360, 480, 360, 240], count: 30, hole: [14, 8, 6, 5], speed: [190, 240, 260, 280], from: [[0, 100]] }
      spray: { look: needle, speed: [200, 260, 290, 310], count: [3, 3, 5, 7], spread: [70, 50, 70, 80], rows: [1, 3, 3, 4], faster: 22, from: [[0, 36]], barrel: 40 }
  undertow-winch:
    health: 200
    size: [64, 70]
    score: 2500
    gems: 8
    routine: [undertow-winch-anchors, undertow-winch-haul, undertow-winch-lash]
    weapons:
      # The muzzles draw an anchor, and the chain pays out behind it.
      anchor: { look: bead, aim: 90, speed: [125, 150, 165, 180], from: [[0, 40], [0, 58], [0, 76], [0, 94], [-18, 90], [18, 90], [-33, 79], [33, 79], [-42, 62], [42, 62]] }
      chain: { aim: 90, speed: [125, 150, 165, 180], from: [[0, 40]] }
      eddy: { look: orb, aim: 125, speed: [100, 120, 135, 150], rows: [1, 3, 4, 5], faster: 7, count: [1, 1, 1, 2], spread: 40, curve: -14, from: [[0, 40]] }
      lash: { look: star, aim: 98, speed: [170, 220, 240, 260], count: [1, 1, 2, 3], spread: 44, swing: 12, period: 12, from: [[0, 40]] }
  undertow-bay:
    health: 180
    size: [58, 72]
    score: 2500
    gems: 8
    routine: [undertow-bay-salvo, undertow-bay-stalk, undertow-bay-brood]
    weapons:
      salvo: { look: torpedo, aim: 125, speed: [125, 150, 165, 180], rows: [1, 3, 5, 6], faster: 9, homing: [18, 40, 44, 52], from: [[0, 45]] }
      pack: { look: torpedo, aim: 150, speed: [120, 140, 155, 170], rows: [1, 1, 2, 3], faster: 16, homing: [30, 46, 56, 65], from: [[-15, 41], [0, 45], [15, 41]] }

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

  # Anchors on their chains divide the sea into lanes, and a bubble sinks down the middle one. Lost parts bring a swell.
  undertow-moorings:
    - { speed: 190, to: [360, 170], wait: 2.4 }
    - { label: again, fire: [bubble, glare], wait: 1.8 }
    - { if: x < 330, speed: 130, to: [440, 170] }
    - { if: x > 330, speed: 130, to: [280, 170] }
    - { wait: 0.6 }
    - { if: parts < 3, fire: swell }
    - { wait: 1.2, goto: again }
  undertow-winch-anchors:
    - { wait: 2.4 }
    - { label: again, fire: anchor, wait: 0.13 }
    - { repeat: 10, fire: chain, wait: 0.1 }
    - { wait: [6.07, 2.47, 2.47, 2.47], goto: again }
  undertow-bay-salvo:
    - { wait: 4.2 }
    - { label: again, fire: salvo, wait: [7.2, 7.2, 3.6, 3.6], goto: again }

  # The maw draws the ship in while curved arms wheel out of it, and then lets go. Lost parts make it draw harder.
  undertow-whirlpool:
    - { speed: 130, to: [360, 270], wait: 1.4 }
    - { label: again, pull: [30, 75, 90, 105] }
    - { if: parts < 3, pull: [45, 110, 125, 140] }
    - repeat: 3
      steps:
        - { repeat: [5, 9, 9, 9], fire: whirl, wait: 0.09 }
        - { wait: [1.5, 0.85, 0.65, 0.5] }
        - { if: parts < 2, fire: glare }
    - { pull: 0, fire: glare, wait: 1, goto: again }
  undertow-winch-haul:
    - { wait: 2.5 }
    - { label: again, fire: eddy, wait: [5.5, 3.6, 2.75, 2.75], goto: again }
  undertow-bay-stalk:
    - { wait: 3.5 }
    - { label: again, fire: pack, wait: 5.5, goto: again }

  # A race of nets that winds faster than a heavy ship could follow, then open water full of mites.
  # The stage gives the stabilisers back when the boss is 45 s old; until then, it blows bubbles. Both last 7.2 s, as do the parts' rounds.
  undertow-riptide:
    - { speed: 130, to: [360, 160], wait: 1.4 }
    - { label: early, if: age > 45, goto: again }
    - { repeat: 3, fire: [bubble, glare], wait: 2.4 }
    - { goto: early }
    - { label: again, repeat: 4, fire: race, wait: 0.6 }
    - { wait: 1.2 }
    - { fire: spray, wait: 0.8 }
    - { if: parts < 3, fire: spray }
    - { wait: 0.8 }
    - { fire: spray, wait: 2, goto: again }
  undertow-winch-lash:
    - { wait: 1.4 }
    - { label: again, wait: 3.2 }
    - { repeat: 24, fire: lash, wait: 0.1 }
    - { wait: 1.6, goto: again }
  undertow-bay-brood:
    - { wait: 1.4 }
    - { label: again, wait: 3.2 }
    - { call: { enemy: mite, from: [0, 45], count: [4, 10, 12, 14], every: 0.2, heading: 160 }, wait: 4, goto: again }
