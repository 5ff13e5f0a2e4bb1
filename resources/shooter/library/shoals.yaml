# The Shoals' enemies and routines. A list of four values is [easy, normal, hard, extreme].
enemies:
  # Ice that shelters whatever is behind it. Broken far off, its floes spread thin; broken close, they come as a clump.
  # From Hard up, splinters fly between them.
  berg:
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
    health: 34
    size: [92, 92]
    score: 500
    gems: 3
    routine: berg-drift
    spill: { enemy: urchin, routine: urchin-thrown, from: [0, 0], count: 3, heading: 30, fan: 120 }

  # What is left of a berg. On Extreme, it splinters in its turn.
  floe:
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
    health: 4
    size: [36, 36]
    score: 120
    routine: urchin-drift
    burst: ring
    weapons:
      ring: { look: seed, aim: 90, speed: [130, 155, 165, 185], count: [6, 8, 10, 16], spread: 360, rows: 2, faster: 10 }

  # Crosses the field and lays a row of urchins. Shooting it ends the row, but drops the two on its latches.
  sower:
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
    health: 135
    size: [56, 76]
    score: 1800
    gems: 6
    routine: dredger-scoop

  # Stage 2's boss, which works the ring like a field: it ploughs, it reaps, and then comes the frost.
  harrow:
    boss: The Harrow
    health: 2350
    size: [104, 230]
    score: 36000
    gems: 60
    routine: harrow-plough
    phases:
      - { below: 0.66, routine: harrow-reap, regrows: true }
      - { below: 0.34, routine: harrow-frost, regrows: true }
    parts:
      - { enemy: harrow-drum, at: [-172, 52], mirror: both }
      - { enemy: harrow-hopper, at: [-84, 58], mirror: both }
    weapons:
      eye: { look: needle, speed: [200, 250, 270, 310], rows: [2, 3, 4, 5], faster: 24, from: [[0, 6]] }
      # A row of clods, each of which is drawn out into a furrow, or broken into a fork.
      tines: { look: orb, wall: here, count: [4, 6, 7, 10], speed: 70, split: { into: furrow, after: 1.1 }, from: [[0, 130]] }
      furrow: { aim: 90, speed: [120, 150, 160, 185], rows: [4, 7, 8, 9], faster: 15 }
      forks: { look: shell, wall: here, count: [2, 3, 4, 6], speed: 70, split: { into: fork, after: 1.1 }, from: [[0, 130]] }
      fork: { look: shard, aim: 90, speed: [120, 150, 160, 185], count: 2, spread: 44, rows: [2, 4, 5, 5], faster: 15 }
      # A blade that is swung out to one side, and hooks down across the field.
      scythe: { look: shard, aim: 25, count: [4, 6, 8, 10], spread: [12, 16, 24, 30], speed: [130, 160, 170, 195], curve: 28, rows: [1, 2, 2, 3], faster: 7, from: [[40, 60]] }
      backswing: { look: shard, aim: 155, count: [4, 6, 8, 10], spread: [12, 16, 24, 30], speed: [130, 160, 170, 195], curve: -28, rows: [1, 2, 2, 3], faster: 7, from: [[-40, 60]] }
      # Chaff, for the parts that it has lost.
      chaff: { look: shard, aim: 90, speed: [120, 150, 160, 185], count: [9, 13, 17, 21], spread: 360, spin: 7, curve: 14, rows: [2, 3, 3, 3], faster: 10, from: [[0, 6]] }
      # A snowflake: one shell, then six arms, then a spray from the tip of each.
      flake: { look: shell, aim: 90, swing: 42, period: 3, speed: 290, reaches: { speed: 10, after: 0.9 }, split: { into: arms, after: 0.9 }, from: [[0, 130]] }
      arms: { look: orb, aim: along, count: 6, spread: 360, speed: 210, reaches: { speed: 10, after: 0.8 }, split: { into: rime, after: 0.9 } }
      rime: { look: shard, aim: along, speed: [105, 120, 130, 160], count: [3, 3, 4, 7], spread: [120, 120, 140, 200], rows: [3, 4, 4, 4], faster: 11 }
      hail: { look: shell, speed: 280, reaches: { speed: 40, after: 1 }, split: { into: hailstones, after: 1 }, from: [[0, 6]] }
      hailstones: { look: bead, aim: along, speed: [150, 185, 200, 230], count: [3, 3, 5, 7], spread: [60, 56, 76, 96] }
  harrow-drum:
    health: 190
    size: [96, 96]
    score: 2400
    gems: 8
    routine: [harrow-drum-grind, harrow-drum-bowl, harrow-drum-skate]
    weapons:
      grit: { look: star, speed: [170, 215, 230, 265], count: [1, 1, 1, 3], spread: 36, barrel: 54 }
      swath: { look: bead, aim: along, count: 2, spread: 180, speed: 20, reaches: { speed: [100, 130, 140, 165], after: 1.6 }, barrel: 40, every: [0.3, 0.19, 0.18, 0.14] }
      sparks: { look: star, aim: 128, speed: [160, 200, 215, 245], bounces: true, swing: 10, period: 50, barrel: 54 }
  harrow-hopper:
    health: 160
    size: [62, 80]
    score: 2400
    gems: 8
    routine: [harrow-hopper-ice, harrow-hopper-mines, harrow-hopper-slush]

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
  # Thrown by a hopper, on a short fuse.
  urchin-sown:
    - { speed: 220, wait: 0.9 }
    - { speed: 20, wait: 1 }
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

  # Ploughing. Furrows to stand between, bergs that come down them, and grit to make the player change furrow.
  # As its parts go, it ploughs across as well.
  harrow-plough:
    - { speed: 170, to: [360, 170], wait: arrival }
    - { label: again, speed: 30, to: [320, 170], fire: tines, wait: 1.3 }
    - { if: parts < 3, fire: forks }
    - { wait: 1, fire: eye }
    - { to: [400, 170], fire: tines, wait: 1.3 }
    - { if: parts < 2, fire: forks }
    - { wait: 1, goto: again }
  harrow-drum-grind:
    - { wait: 3.6 }
    - { label: again, repeat: [2, 3, 4, 4], fire: grit, wait: 0.14 }
    - { wait: 1.9, goto: again }
  harrow-hopper-ice:
    - { wait: 3 }
    - { label: again, call: { enemy: berg, from: [0, 80] }, wait: [6.9, 6.9, 6.9, 4.6], goto: again }

  # Reaping. The drums come off and mow two swaths that cross at the ship, among the mines that the hoppers sow.
  # The hull swings a scythe. As its parts go, it adds a backswing, and then chaff.
  harrow-reap:
    - { speed: 120, to: [360, 165], wait: 2 }
    - { label: again, fire: eye, wait: 0.7 }
    - { fire: scythe, wait: 0.8 }
    - { if: parts < 3, fire: chaff }
    - { wait: 0.8 }
    - { if: parts < 4, fire: backswing }
    - { wait: 0.8, goto: again }
  harrow-drum-bowl:
    - { wait: 1.4 }
    - { label: again, heading: ship, warn: [1.3, 1, 0.9, 0.8] }
    - { speed: [300, 380, 400, 420], auto: swath, wait: 1.3 }
    - { auto: [], speed: 340, to: home, wait: arrival }
    - { wait: 2.4, goto: again }
  harrow-hopper-mines:
    - { wait: 2.4 }
    - { label: again, call: { enemy: urchin, routine: urchin-sown, from: [0, 46], count: [1, 2, 2, 2], heading: 150, fan: -55, every: 0.3 }, wait: 3.1, goto: again }

  # Frost. Snowflakes open left, right and centre; the drums skate sparks off the sides, and the hoppers pour floes.
  # With two parts gone it hails too.
  harrow-frost:
    - { speed: 120, to: [360, 165], wait: 1.4 }
    - { label: again, fire: flake, wait: [1.1, 1, 0.9, 0.7] }
    - { if: parts < 3, fire: hail }
    - { wait: [1.1, 1, 0.9, 0.7] }
    - { fire: flake, wait: [1.1, 1, 0.9, 0.7] }
    - { fire: eye, wait: [1.1, 1, 0.9, 0.7], goto: again }
  harrow-drum-skate:
    - { speed: 400, to: home, wait: 2.4 }
    - { label: again, repeat: [4, 6, 8, 10], fire: sparks, wait: 0.09 }
    - { wait: [3.6, 3.4, 2.95, 1.9], goto: again }
  harrow-hopper-slush:
    - { wait: 2 }
    - { label: again, call: { enemy: floe, routine: floe-stream, from: [0, 46], count: [3, 4, 4, 5], heading: 100, every: 0.18 }, wait: [4, 4, 3.65, 2.8], goto: again }
