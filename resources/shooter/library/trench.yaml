# The Trench's enemies and routines. A list of four values is [easy, normal, hard, extreme].
enemies:
  # Six to a row. It stops the ship and the ship's shots, but not the shots of the guns behind it.
  wall: { body: wall, armoured: true, size: [120, 60] }

  # A wall on end, which divides the canyon into lanes.
  tower: { body: wall, armoured: true, size: [80, 160] }

  # The part of a wall that can be shot away.
  barricade: { body: wall, health: 34, size: [120, 48], score: 200 }

  # A wall of current, which lasts for as long as whatever holds it.
  barrier: { body: wall, armoured: true, size: [120, 24] }

  # Holds a barrier across a gap of two walls, 80 px behind itself.
  dynamo:
    body: ground
    health: 80
    size: [62, 62]
    score: 1000
    gems: 6
    parts: [{ enemy: barrier, at: [60, -80], mirror: both }]

  # From x 120, or mirrored, it holds a barrier across the whole canyon.
  dynamo-mains:
    look: dynamo
    body: ground
    health: 70
    size: [62, 62]
    score: 1200
    gems: 6
    parts:
      - { enemy: barrier, at: [60, -60], mirror: both }
      - { enemy: barrier, at: [180, -60] }
      - { enemy: barrier, at: [300, -60] }
      - { enemy: barrier, at: [420, -60] }
      - { enemy: barrier, at: [540, -60] }

  # Fires aimed bursts from the moment that it is seen, until it is nearly halfway down the field.
  pillbox:
    load: { is: gun }
    body: ground
    health: 18
    size: [56, 52]
    score: 300
    gems: 2
    routine: pillbox-bursts
    weapons:
      gun: { look: shard, speed: [190, 250, 280, 310], count: [1, 1, 1, 3], spread: 44, barrel: 33 }

  # Drives across the canyon, in and out of cover, and spreads slow fans as it goes.
  crawler:
    body: ground
    health: 28
    size: [84, 56]
    score: 500
    gems: 3
    routine: crawler-patrol
    weapons:
      gun: { look: bead, speed: [130, 165, 185, 200], count: [1, 3, 5, 5], spread: [0, 24, 48, 60], barrel: 37, every: [3, 2.4, 2.2, 1.7] }

  # Throws a ring that hangs in the air, and then turns on the ship. Wait for it to turn, and step aside.
  silo:
    load: { is: mine }
    body: ground
    health: 85
    size: [74, 74]
    score: 1200
    gems: 6
    routine: silo-salvos
    weapons:
      ring: { look: star, aim: 90, speed: 250, count: [6, 12, 14, 18], spread: 360, barrel: 16, reaches: { speed: 0, after: 0.8 }, split: { into: strike, after: 1.3 } }
      strike: { look: needle, speed: 90, reaches: { speed: [190, 260, 290, 320], after: 0.8 } }
      blast: { aim: 90, speed: [110, 130, 145, 160], count: [0, 0, 14, 24], spread: 360, spin: 11, barrel: 16 }

  # Stage 6's midboss. It drops a grate across the canyon, and the only way through is to shoot out the barricade in it.
  portcullis:
    patience: [7, 5, 4, 3]
    pays: 12
    midboss: The Portcullis
    health: 520
    size: [150, 150]
    score: 15000
    gems: 30
    routine: portcullis-drops
    parts: [{ enemy: portcullis-tower, at: [-110, 6], mirror: both }]
    weapons:
      grate: { look: needle, wall: here, speed: [110, 140, 155, 170], count: [24, 24, 24, 36], hole: [8, 4, 4, 6], from: [[0, 72], [0, 96], [0, 120]] }
      furnace: { look: orb, speed: [150, 200, 220, 240], count: [1, 3, 5, 7], spread: [0, 50, 70, 90], from: [[0, 6]] }
  portcullis-tower:
    load: { weight: heavy, is: gun }
    health: 170
    size: [66, 66]
    score: 2000
    gems: 6
    routine: portcullis-tower
    weapons:
      gun: { look: star, speed: [180, 240, 270, 300], rows: [2, 3, 4, 4], count: [1, 1, 1, 3], spread: 30, faster: 24, barrel: 42, every: [3.2, 2.6, 2, 1.8] }
  portcullis-plug: { look: barricade, body: wall, health: 18, size: [120, 48], score: 200, routine: portcullis-plug }

  # The last boss: a giant in livery, who wades down the canyon. It has learnt from every keeper before it: shots that split, then light, then wind, then walls.
  # The mask covers most of the head and passes on only half of the harm, until the Doorman tears it off itself.
  doorman:
    look: doorman-giant
    limit: 55
    grows: 1.2
    pays: 40
    patience: [7, 5, 4, 3]
    boss: The Doorman
    music: doorman
    health: 7400
    size: [170, 180]
    score: 60000
    gems: 90
    routine: doorman-knock
    phases:
      - { below: 0.77, routine: doorman-search, regrows: true }
      - { below: 0.55, routine: doorman-draught, regrows: true }
      - { below: 0.31, routine: doorman-doors, regrows: true }
    parts:
      - { enemy: doorman-gun, at: [-125, 0], mirror: both }
      - { enemy: doorman-mask, at: [0, 60] }
      - { enemy: doorman-hand, at: [-250, 170], mirror: both }
    spill: { enemy: doorman-eye, from: [0, 60] }
    weapons:
      parcel: { look: shell, aim: 90, speed: 230, count: [3, 3, 4, 5], spread: [110, 110, 125, 135], reaches: { speed: 30, after: 1.2 }, split: { into: petals, after: 1.3 }, from: [[0, 112]] }
      petals: { aim: along, speed: [115, 145, 160, 175], count: [9, 14, 15, 16], spread: 360, rows: [1, 2, 2, 2], faster: 14 }
      halo: { look: star, aim: 90, speed: 300, count: [8, 16, 20, 24], spread: 360, reaches: { speed: 0, after: 1 }, split: { into: strike, after: 1.3 }, from: [[0, 60]] }
      strike: { look: needle, speed: 90, reaches: { speed: [190, 260, 290, 320], after: 0.8 } }
      glare: { look: orb, speed: [160, 205, 230, 250], count: [1, 3, 5, 5], spread: 48, from: [[0, 60]] }
      rays: { aim: 90, count: [4, 6, 8, 10], spread: [100, 110, 126, 135], swing: 8, period: 4, laser: { warn: [1.3, 1.1, 1, 0.9], burn: 0.9, width: 22 }, from: [[0, -70]] }
      motes: { look: bead, aim: 90, speed: [105, 130, 145, 160], count: [14, 26, 30, 36], spread: 360, spin: 7, from: [[0, 60]], every: [1.8, 1.25, 1, 0.85] }
      gust: { look: seed, aim: 90, speed: [125, 150, 165, 180], count: [5, 10, 11, 12], spread: 160, swing: 9, period: 4, rows: [3, 4, 4, 4], faster: 10, drift: 0.8, from: [[0, 112]], every: [1.6, 1.1, 0.85, 0.7] }
      eddy: { aim: 90, speed: [120, 150, 165, 180], count: [8, 14, 20, 26], spread: 360, spin: 10, curve: 14, drift: 0.8, from: [[0, 60]], every: 1.7 }
      stamp: { look: bead, aim: 90, count: [10, 16, 20, 26], spread: 360, scatter: 10, speed: 40, reaches: { speed: [110, 140, 160, 175], after: 1 }, barrel: 90 }
      keyhole: { laser: { warn: [1.3, 1.1, 1, 0.9], burn: 0.5, width: 56 }, from: [[0, 60]] }
      ward: { look: star, aim: 90, speed: [120, 150, 165, 180], count: [4, 6, 6, 7], spread: 360, spin: 7, from: [[0, 60]], every: [0.26, 0.19, 0.17, 0.15] }
      counterward: { look: bead, aim: 90, speed: [120, 150, 165, 180], count: [3, 5, 6, 7], spread: 360, spin: -8, from: [[0, 60]], every: [0.3, 0.22, 0.2, 0.18] }
  doorman-hand:
    look: doorman-glove
    health: 230
    size: [84, 116]
    score: 4000
    gems: 8
    routine: [doorman-hand-slam, doorman-hand-frisk, doorman-hand-shoo, doorman-hand-clap]
    weapons:
      shock: { look: bead, aim: 90, speed: 50, reaches: { speed: [110, 140, 160, 175], after: 1 }, count: [6, 10, 14, 18], spread: 360, barrel: 30 }
      torch: { aim: 90, laser: { warn: 1, burn: 2.4, width: 26 } }
      chaff: { look: seed, aim: 75, speed: [140, 170, 185, 200], count: [1, 1, 2, 3], spread: 30, drift: 1, every: [0.3, 0.15, 0.15, 0.15] }
      clap: { look: bead, aim: 165, speed: [120, 150, 170, 185], count: [4, 6, 9, 12], spread: 130, rows: [1, 2, 2, 3], faster: 14 }
  doorman-gun:
    load: { weight: heavy, is: gun }
    health: 180
    size: [68, 68]
    score: 3000
    gems: 8
    routine: [doorman-gun-flak, doorman-gun-pairs, doorman-gun-slugs, doorman-gun-bursts]
    weapons:
      flak: { look: orb, speed: [160, 200, 220, 240], split: { into: splinters, after: 0.9 }, barrel: 57, every: [3.6, 2.7, 2.3, 2] }
      splinters: { look: shard, aim: along, speed: [180, 230, 260, 280], count: [3, 3, 5, 7], spread: [50, 36, 56, 70] }
      pair: { look: needle, speed: [200, 260, 290, 320], rows: [1, 3, 4, 5], faster: 24, barrel: 57, from: [[-8, 0], [8, 0]], every: [3.4, 2.8, 2.2, 1.8] }
      slug: { look: orb, speed: [170, 220, 245, 270], rows: [1, 2, 3, 3], count: [1, 1, 1, 3], spread: 40, faster: 34, barrel: 57, every: [3, 2.2, 1.9, 1.7] }
      burst: { look: shard, speed: [190, 250, 280, 310], barrel: 57 }
  doorman-mask:
    plating: [15, 55, 80, 100]
    load: { weight: heavy, is: mirror }
    health: 240
    size: [110, 90]
    score: 5000
    gems: 12
    routine: [doorman-mask-sneer, doorman-mask-stare, doorman-mask-inhale, doorman-mask-off]
    burst: shards
    weapons:
      sneer: { look: needle, speed: [190, 240, 270, 300], count: [1, 5, 7, 9], spread: 80, rows: 2, faster: 24, from: [[0, -14]], every: 3.6 }
      stare: { laser: { warn: [1.3, 1.1, 1, 0.9], burn: 0.4, width: 18 }, from: [[0, -14]] }
      shards: { look: shard, aim: 90, speed: [110, 140, 155, 170], count: [12, 24, 30, 36], spread: 360, rows: [1, 3, 3, 4], faster: 16 }

  # The dying shot. It falls within the ship's immunity after a boss, so it harms nothing but the story's engine.
  doorman-eye:
    armoured: true
    size: [60, 60]
    routine: doorman-eye
    weapons:
      spite: { damage: 0, count: 7, spread: 66, laser: { warn: 0.6, burn: 0.9, width: 90 } }

  # The mask, where it fell.
  doorman-relic: { look: doorman-mask, body: ground, armoured: true, size: [110, 90] }

routines:
  pillbox-bursts:
    - { label: hidden, wait: 0.05 }
    - { if: y < 0, goto: hidden }
    - { label: again, repeat: [2, 3, 4, 5], fire: gun, wait: 0.09 }
    - { wait: [3.4, 2.4, 2, 1.6] }
    - { if: y < 400, goto: again }

  crawler-patrol:
    - { speed: 110, auto: gun }
    - { if: x > 360, goto: left }
    - { label: right, to: [650, here], wait: arrival }
    - { if: y > 400, auto: [] }
    - { label: left, to: [70, here], wait: arrival }
    - { if: y > 400, auto: [] }
    - { wait: 0.1, goto: right }

  # In from one side, and out at the other.
  crawler-convoy:
    - { speed: 150, heading: 0, wait: 0.45 }
    - { label: again, fire: gun, wait: [3, 2.6, 2.4, 1.7] }
    - { if: y < 440, goto: again }

  silo-salvos:
    - { label: hidden, wait: 0.05 }
    - { if: y < 30, goto: hidden }
    - { label: again, fire: ring, wait: 0.7 }
    - { fire: blast, wait: [3.6, 2.4, 2.3, 2] }
    - { if: y < 460, goto: again }

  # It drops a grate and moves on, so the player chooses between following it and minding the door.
  portcullis-drops:
    - { speed: 190, to: [360, 140], wait: 2.2 }
    - { label: again, fire: grate, call: { enemy: portcullis-plug, from: [0, 96] }, wait: 0.5 }
    - { if: age > 38, goto: leave }
    - { speed: 130 }
    - { if: x < 300, to: [360, 140], goto: moving }
    - { if: x > 420, to: [360, 140], goto: moving }
    - { if: ship-x < 360, to: [540, 140], goto: moving }
    - { to: [180, 140] }
    - { label: moving, wait: 0.8 }
    - { if: parts < 2, fire: furnace }
    - { wait: 0.6 }
    - { if: parts < 1, fire: furnace }
    - { wait: [1.9, 1.1, 0.7, 0.4], goto: again }
    - { label: leave, speed: 200, heading: -90 }
  portcullis-tower:
    - { wait: 1.6 }
    - { if: x > 360, wait: 1.3 }
    - { auto: gun }
  portcullis-plug:
    - { speed: [110, 140, 155, 170], heading: 90 }

  # It whistles up a runner, which is something to throw.
  doorman-staff:
    takes: [side]
    steps:
      - { call: { enemy: dart, x: $side, count: 2, every: 0.3 } }
  doorman-stride:
    takes: [by]
    steps:
      - { speed: 170, by: $by, wait: 1 }

  # Parcels that burst into flowers, while the hands knock in turn. As parts go, it adds a silo's ring.
  doorman-knock:
    - { speed: 320, to: [360, 215], wait: 2.2 }
    - { label: again, run: doorman-staff, with: { side: ship } }
    - { fire: parcel, wait: 1.1 }
    - { if: parts < 4, fire: halo }
    - { wait: 1.1 }
    - { if: parts < 2, fire: glare }
    - { wait: [0.8, 0.2, 0.1, 0.1], goto: again }
  # Both knock as it arrives, and then each minds its own half of the field.
  doorman-hand-slam:
    - { wait: 1.7, goto: slam }
    - { label: again, wait: 0.1 }
    - { if: ship-x > 380, goto: again }
    - { speed: 420, to: [ship, 330], wait: 0.8 }
    - { label: slam, heading: 90, warn: [1.2, 0.9, 0.8, 0.7] }
    - { speed: 680, to: [here, 760], wait: 0.95 }
    - { fire: shock, wait: 0.3 }
    - { speed: 380, to: [here, 400], wait: 0.8 }
    - { to: home, wait: [3, 1.6, 1.4, 1.2], goto: again }
  doorman-gun-flak:
    - { wait: 3.6 }
    - { auto: flak }
  doorman-mask-sneer:
    - { wait: 4.6 }
    - { auto: sneer }

  # The hands close two beams on the ship, and then the badge throws a fan of them. Slow rings fall through it all.
  doorman-search:
    - { speed: 160, to: [360, 215], wait: 1.4 }
    - { label: again, auto: motes, run: doorman-staff, with: { side: 360 } }
    - { wait: 1.6 }
    - { if: parts < 4, fire: rays }
    - { wait: 1.9 }
    - { fire: rays, wait: 1.2 }
    - { if: parts < 3, fire: glare }
    - { wait: 0.9, goto: again }
  doorman-hand-frisk:
    - { repeat: 4, speed: 420, to: [40, 300], wait: 0.35 }
    - { label: again, fire: torch, wait: 1 }
    - { speed: [80, 100, 108, 112], to: [280, 300], wait: 2.5 }
    - { speed: 200, to: [40, 300], wait: 2.1, goto: again }
  doorman-gun-pairs:
    - { wait: 2 }
    - { auto: pair }
  doorman-mask-stare:
    - { wait: 2.2 }
    - { label: again, fire: stare, wait: 5.6, goto: again }

  # A gale from each side in turn bends the seeds, but not the guns' slugs. It wades down the field behind the first.
  doorman-draught:
    - { speed: 160, to: [360, 215], wait: 1.4 }
    - { label: again, auto: gust }
    - { if: parts < 4, auto: [gust, eddy] }
    - { wind: [80, 0], repeat: 3, run: doorman-stride, with: { by: [30, 100] } }
    - { wind: [0, 0], auto: [], fire: stamp, run: doorman-staff, with: { side: 90 } }
    - { speed: 170, to: [280, 215], wind: [-80, 0], wait: 1.2 }
    - { auto: gust, wait: 2.4 }
    - { wind: [0, 0], fire: glare, wait: 1, goto: again }
  doorman-hand-shoo:
    - { speed: 340, to: home, wait: 1.4 }
    - { label: again, auto: chaff, speed: 150, by: [70, 90], wait: 1 }
    - { auto: [], to: home, wait: 1, goto: again }
  doorman-gun-slugs:
    - { wait: 2.4 }
    - { auto: slug }
  doorman-mask-inhale:
    - { wait: 4.4 }
    - { label: again, pull: [50, 90, 110, 130], wait: 1 }
    - { pull: 0, wait: 3, goto: again }

  # The mask comes off, and the keyhole burns. Each clap sends a barrier down with one door in it.
  # At the last it gives up on doors, and turns the key both ways at once.
  doorman-doors:
    - { speed: 160, to: [360, 215], wind: [0, 0], wait: 3 }
    - { label: again, auto: ward, wait: 0.1 }
    - { if: ship-y > 480, call: { row: barrier barrier barrier . . barrier, y: 330, routine: doorman-door } }
    - { wait: 1.4 }
    - { if: parts < 3, fire: glare }
    - { wait: 1.5 }
    - { if: health < 0.21, goto: last }
    - { fire: keyhole, wait: 0.1 }
    - { if: ship-y > 480, call: { row: barrier . . barrier barrier barrier, y: 330, routine: doorman-door } }
    - { wait: 1.4 }
    - { if: parts < 3, fire: glare }
    - { wait: 1.5 }
    - { if: health > 0.21, goto: again }
    - { label: last, speed: 60, to: [360, 240], auto: [ward, counterward], wait: 1 }
    - { fire: keyhole, wait: 1.6 }
    - { fire: halo, wait: 1, goto: last }
  doorman-door:
    - { speed: 70, heading: 90 }
  doorman-hand-clap:
    - { repeat: 5, speed: 350, to: [60, 330], wait: 0.3 }
    - { label: again, heading: 0, warn: 0.9 }
    - { speed: 600, to: [318, here], wait: 0.7 }
    - { fire: clap, wait: 0.2 }
    - { speed: 350, to: [60, 330], wait: 1.2, goto: again }
  doorman-gun-bursts:
    - { wait: 4.2 }
    - { label: again, repeat: [2, 3, 4, 6], fire: burst, wait: 0.12 }
    - { wait: 2.6, goto: again }
  doorman-mask-off:
    - { wait: 0.6 }
    - { speed: 130, by: [0, 170], wait: 1.5 }
    - { die: true }

  doorman-eye:
    - { wait: 0.9 }
    - { fire: spite, wait: 1.6 }
    - { die: true }
