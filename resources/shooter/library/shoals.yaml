# The Shoals' enemies and routines. A list of four values is [easy, normal, hard, extreme].
enemies:
  # Ice that shelters whatever is behind it. Broken far off, its floes spread thin; broken close, they come as a clump.
  # From Hard up, splinters fly between them.
  berg:
    load: { alive: true }
    health: 34
    size: [92, 92]
    score: 300
    gems: 2
    routine: berg-drift
    spill: { enemy: floe, from: [0, 10], count: 6, heading: 25, fan: 26 }
    burst: chips
    weapons:
      chips: { look: shard, aim: 90, speed: [150, 190, 205, 235], count: [0, 0, 3, 7], spread: 104, rows: [1, 1, 1, 3], faster: 20 }

  # A berg with mines frozen into it. Left alone, it is only a berg.
  berg-mined:
    load: { alive: true, is: mine }
    health: 34
    size: [92, 92]
    score: 500
    gems: 3
    routine: berg-drift
    spill: { enemy: urchin, routine: urchin-thrown, from: [0, 0], count: 3, heading: 30, fan: 120 }

  # What is left of a berg. On Extreme, it splinters in its turn.
  floe:
    load: { alive: true }
    health: 4
    size: [34, 34]
    score: 40
    gems: 0
    routine: floe-scatter
    burst: chips
    weapons:
      chips: { look: shard, aim: 90, speed: 170, count: [0, 0, 0, 2], spread: 40 }

  # A mine. It bursts when it is shot, or a moment after a ship has come near, and its ring has a gap straight below it.
  urchin:
    load: { alive: true, is: mine }
    health: 4
    size: [36, 36]
    score: 120
    routine: urchin-drift
    burst: ring
    weapons:
      ring: { look: seed, aim: 90, speed: [130, 155, 165, 185], count: [6, 8, 10, 16], spread: 360, rows: 2, faster: 10 }

  # Crosses the field and lays a row of urchins. Shooting it ends the row, but drops the two on its latches.
  sower:
    load: { is: mine }
    health: 36
    size: [90, 52]
    score: 700
    gems: 4
    routine: sower-cross
    spill: { enemy: urchin, routine: urchin-thrown, from: [0, 20], count: 2, heading: 30, fan: 120 }
    weapons:
      gun: { look: needle, speed: [200, 250, 270, 310], rows: [1, 3, 3, 4], count: [1, 1, 1, 3], spread: 30, faster: 22, from: [[0, 20]], every: [2.4, 1.6, 1.5, 1.2] }

  # Lobs a shell that slows, hangs, and opens into a fan. It fires over ice that the ship cannot fire through.
  mortar:
    load: { is: gun }
    health: 70
    size: [72, 68]
    score: 900
    gems: 5
    routine: mortar-lob
    weapons:
      shell: { look: shell, speed: 300, reaches: { speed: 40, after: 1.1 }, split: { into: flak, after: 1.1 }, barrel: 17 }
      flak: { look: bead, aim: along, speed: [140, 165, 180, 220], count: [3, 5, 7, 9], spread: [60, 100, 114, 130], rows: [2, 2, 2, 3], faster: 14 }

  # Stage 2's midboss. Its scoops put ice between it and the ship, and its buckets sling slag that breaks in mid-air.
  dredger:
    patience: [7, 5, 4, 3]
    pays: 12
    midboss: The Dredger
    health: 640
    size: [130, 170]
    score: 12000
    gems: 30
    routine: dredger-dig
    parts: [{ enemy: dredger-scoop, at: [-92, 44], mirror: both }]
    weapons:
      bucket: { look: orb, aim: 90, swing: 62, period: 8, speed: 240, reaches: { speed: 50, after: 1 }, split: { into: slag, after: 1 }, from: [[0, 100]] }
      slag: { look: shard, aim: 90, speed: [125, 160, 170, 200], count: [2, 2, 3, 5], spread: [40, 36, 52, 76], rows: 3, faster: 12 }
      glare: { look: needle, speed: [200, 250, 270, 310], rows: [2, 4, 5, 6], faster: 22, from: [[0, -5]] }
      furnace: { look: star, speed: [150, 190, 205, 235], count: [9, 11, 15, 27], spread: 360, from: [[0, -5]] }
  dredger-scoop:
    load: { weight: heavy }
    health: 135
    size: [56, 76]
    score: 1800
    gems: 6
    routine: dredger-scoop

  # Stage 2's boss: an ice-cutting beetle that runs the ship down. It turns wide, so sidestep late, and throw at its back.
  # The mines that it lays can be caught.
  harrow:
    boss: The Harrow
    look: harrow-beetle
    turns: 90
    confined: true
    health: 3300
    plating: [15, 50, 55, 80]
    size: [170, 170]
    score: 36000
    gems: 60
    limit: 55
    grows: 1.2
    patience: [7, 5, 4, 3]
    pays: 40
    routine: harrow-stalk
    phases:
      - { below: 0.66, routine: harrow-charge, regrows: true }
      - { below: 0.34, routine: harrow-hunt, regrows: true }
    parts:
      - { enemy: harrow-saw, at: [-135, 90], mirror: both }
      - { enemy: harrow-pod, at: [-92, -70], mirror: both }
    weapons:
      # A row of clods, each of which is drawn out into a furrow.
      tines: { look: orb, wall: here, count: [3, 5, 7, 10], speed: 70, split: { into: furrow, after: 1.1 }, from: [[0, 100]] }
      furrow: { aim: 90, speed: [120, 150, 160, 185], rows: [3, 6, 8, 9], faster: 15 }
      # Chips fly from its feet to both sides as it runs.
      chips: { look: shard, aim: along, count: 2, spread: 200, jitter: 14, speed: [70..110, 90..150, 100..170, 120..200], barrel: 70, every: [0.6, 0.26, 0.2, 0.12] }
      # A snowflake: one shell, then six arms and a core, then a spray from the tip of each arm.
      flake: { look: shell, aim: 90, scatter: 35, speed: 260, reaches: { speed: 10, after: 0.9 }, split: { into: [arms, core], after: 0.9 }, from: [[0, 100]] }
      arms: { look: orb, aim: along, count: [3, 6, 6, 6], spread: 360, speed: 210, reaches: { speed: 10, after: 0.8 }, split: { into: rime, after: 0.9 } }
      core: { look: needle, speed: [170, 220, 250, 300], rows: [1, 3, 4, 5], faster: 20 }
      rime: { look: shard, aim: along, speed: [105, 120, 130, 160], count: [2, 3, 4, 7], spread: [120, 120, 140, 200], rows: [2, 3, 4, 4], faster: 11 }
      steam: { look: bead, aim: 90, speed: [100, 125, 140, 170], count: [10, 18, 24, 34], spread: 360, scatter: 10, barrel: 80 }
  harrow-saw:
    health: 150
    size: [96, 96]
    load: { weight: heavy }
    score: 2400
    gems: 8
    routine: harrow-saw
    weapons:
      sparks: { look: star, speed: [150..190, 180..240, 200..260, 230..300], count: [1, 3, 4, 6], spread: 24, jitter: 5, barrel: 54, every: [3.5..4.5, 2.6..3.4, 2.2..2.8, 1.6..2.2] }
  harrow-pod:
    health: 110
    size: [62, 70]
    load: { weight: heavy, is: mine }
    score: 2400
    gems: 8
    routine: harrow-pod

routines:
  berg-drift:
    - { speed: 95, heading: 90 }
  # In quickly, then nearly still for a while as cover for whatever follows it.
  berg-shelter:
    - { speed: 260, heading: 90, wait: 1.35 }
    - { speed: 22, wait: 5 }
    - { speed: 130 }
  # Keeps pace with a wreath of urchins.
  berg-wreathed:
    - { speed: 320, heading: 90, wait: 1.1 }
    - { speed: 100 }
  berg-slant:
    - { speed: 170, heading: 58 }
  berg-rush:
    - { speed: [170, 215, 235, 250], heading: 90 }

  floe-scatter:
    - { speed: [125, 150, 180, 200] }
  # Straight on, whichever way it was sent.
  floe-stream:
    - { speed: [170, 220, 240, 260] }

  urchin-drift:
    - { speed: 100, heading: 90 }
    - { label: listen, wait: 0.1 }
    - { if: distance > 250, goto: listen }
    - { speed: 0, wait: 0.4 }
    - { die: true }
  urchin-thrown:
    - { speed: 170, wait: 0.6 }
    - { goto: urchin-drift }
  # A blasting charge: it runs in, stops, and goes off by itself.
  urchin-charge:
    - { speed: 300, wait: 1 }
    - { speed: 0, wait: 0.9 }
    - { die: true }
  # Called above the field in a full fan, these open into a wreath before they come down.
  urchin-wreath:
    - { speed: 130, wait: 1 }
    - { speed: 320, heading: 90, wait: 1.2 }
    - { goto: urchin-drift }
  # Laid on a long fuse, which leaves time to catch it.
  urchin-sown:
    - { speed: 120, wait: 4..5 }
    - { speed: 0, wait: 0.5 }
    - { die: true }

  # Towards whichever side is further away.
  sower-cross:
    - { speed: 260, by: [0, 150], wait: 0.5 }
    - { auto: gun, speed: 190 }
    - { if: x > 360, heading: 176, goto: lay }
    - { heading: 4 }
    - { label: lay, wait: 0.2 }
    - { repeat: 8, call: { enemy: urchin, from: [0, 34] }, wait: [0.9, 0.7, 0.65, 0.5] }
  # Down the field on the slant, which leaves a steep row.
  sower-slant:
    - { speed: 220, heading: 32, wait: 0.6 }
    - { auto: gun }
    - { repeat: 6, call: { enemy: urchin, from: [0, 34] }, wait: [0.9, 0.7, 0.65, 0.5] }

  # The recoil of each shell kicks it back up the field.
  mortar-lob:
    - { speed: 320, by: [0, 170], wait: 0.55 }
    - repeat: 4
      steps:
        - { fire: shell, speed: 200, by: [0, -30], wait: 0.3 }
        - { speed: 40, by: [0, 38], wait: [1.9, 1.5, 1.4, 1.2] }
    - { speed: 200, heading: -90 }
  # Along the top of the field, firing as it goes.
  mortar-walk:
    - { speed: 150, heading: 3, wait: 0.7 }
    - { repeat: 3, fire: shell, wait: 1.6 }

  # The slag falls as a curtain that is drawn to and fro. Short of a scoop, it opens its furnace.
  dredger-dig:
    - { speed: 190, to: [360, 150], wait: arrival }
    - { label: again, speed: 30, to: [310, 150] }
    - { repeat: 4, fire: bucket, wait: [0.5, 0.42, 0.37, 0.25] }
    - { fire: glare, wait: 0.6 }
    - { if: parts < 2, fire: furnace }
    - { to: [410, 150], wait: 0.4 }
    - { repeat: 4, fire: bucket, wait: [0.5, 0.42, 0.37, 0.25] }
    - { fire: glare, wait: 0.6 }
    - { if: parts < 1, fire: furnace }
    - { wait: 0.4 }
    - { if: age < 37, goto: again }
    - { speed: 200, heading: -90 }
  # Reaches out, and brings back plain ice and mined ice by turns.
  dredger-scoop:
    - { wait: 1.6 }
    - { label: again, speed: 200, by: [-70, 50], wait: 0.5 }
    - { call: { enemy: berg, from: [0, 60] }, to: home, wait: [5, 4, 3.7, 3] }
    - { by: [-70, 50], wait: 0.5 }
    - { call: { enemy: berg-mined, from: [0, 60] }, to: home, wait: [5, 4, 3.7, 3], goto: again }

  # It comes after the ship, and then backs up the field to get its breath.
  harrow-run:
    takes: [pace, grip, seconds]
    steps:
      - { speed: $pace, heading: ship, chase: $grip, auto: chips, wait: $seconds }
      - { chase: 0, auto: [], speed: 250, to: [random, 180], wait: arrival }
      - { call: { enemy: berg, routine: berg-rush } }
  harrow-stalk:
    - { speed: 240, to: [360, 180], wait: arrival }
    - { label: again, repeat: 2, fire: tines, wait: 2 }
    - { run: harrow-run, with: { pace: [110, 150, 170, 200], grip: [20, 32, 36, 42], seconds: 4 }, goto: again }
  harrow-charge:
    - { chase: 0, speed: 250, to: [360, 180], wait: arrival }
    - { label: again, repeat: 2, fire: flake, wait: 1.5 }
    - repeat: [1, 2, 2, 3]
      steps:
        - { heading: ship, warn: [1.6, 1.2, 1, 0.9] }
        - { speed: [380, 480, 520, 560], auto: chips, wait: 1.2 }
        - { auto: [], speed: 0, wait: 0.5 }
    - { speed: 330, to: [random, 180], call: { enemy: berg, routine: berg-rush }, wait: arrival, goto: again }
  harrow-hunt:
    - { chase: 0, speed: 250, to: [360, 180], wait: arrival }
    - { label: again, fire: [steam, flake], wait: 1.6 }
    - { fire: steam, wait: 1.6 }
    - { fire: tines, run: harrow-run, with: { pace: [150, 215, 240, 270], grip: [30, 52, 58, 64], seconds: 6.5 }, goto: again }
  harrow-saw:
    - { wait: 2..3 }
    - { auto: sparks }
  harrow-pod:
    - { wait: 3..5 }
    - { label: again, if: y > 520, wait: 0.2, goto: again }
    - { if: x < 30, wait: 0.2, goto: again }
    - { if: x > 690, wait: 0.2, goto: again }
    - { call: { enemy: urchin, routine: urchin-sown, from: [0, 0] }, wait: [6..8, 4..6, 3..5, 2..4], goto: again }
