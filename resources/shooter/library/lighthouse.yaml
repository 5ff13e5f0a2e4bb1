# The Lighthouse's enemies and routines. A list of four values is [easy, normal, hard, extreme].
enemies:
  # Draws a line on the ship, and then burns it. Its sparks fall to either side, so the step off the line must be measured.
  marksman:
    load: { weight: light, is: mirror }
    health: 34
    size: [50, 70]
    score: 400
    gems: 2
    routine: marksman-post
    weapons:
      sight: { count: [1, 1, 1, 3], spread: 44, from: [[0, 14]], laser: { warn: [1, 0.8, 0.75, 0.7], burn: 0.45, width: 20 } }
      plumb: { aim: 90, from: [[0, 52]], laser: { warn: [1.3, 1, 0.9, 0.8], burn: 0.8, width: [20, 28, 34, 40] } }
      slant: { aim: 62, from: [[24, 46]], laser: { warn: [1.4, 1.1, 1, 0.9], burn: 0.6, width: [16, 20, 24, 26] } }
      sparks: { look: shard, speed: [190, 230, 245, 275], count: [2, 2, 4, 4], spread: [28, 22, 60, 54], rows: [2, 3, 3, 4], faster: 20, barrel: 50 }
      spark: { look: shard, speed: [200, 240, 255, 285], rows: [3, 4, 4, 5], faster: 22, barrel: 50 }

  # Sweeps a beam like a clock's hand. The hand falls short of the bottom of the field, and the searchlight covers only a wedge.
  beacon:
    load: { is: mirror }
    health: 140
    size: [72, 72]
    score: 1400
    gems: 7
    routine: beacon-clock
    weapons:
      hand: { aim: 20, count: [1, 1, 2, 2], spread: 360, laser: { warn: 0.9, burn: 6, width: 20, length: [400, 430, 450, 500], sweep: [40, 43, 52, 56] } }
      search: { aim: 112, laser: { warn: [1.3, 1, 0.9, 0.9], burn: [1.6, 1.6, 2, 2], width: 26, sweep: [-13, -15, -21, -24] } }
      hours: { look: bead, aim: 90, speed: [110, 125, 135, 165], count: [10, 13, 18, 24], spread: 360, rows: [1, 1, 1, 3], faster: 14, spin: 10, barrel: 36, every: [1.5, 1.3, 1.2, 1] }

  # Carries a fence of light down the field. Go round the end, or shoot the pylon and put it out.
  pylon:
    health: 64
    size: [40, 60]
    score: 600
    gems: 3
    routine: pylon-fence
    weapons:
      fence: { aim: 0, from: [[26, 0]], laser: { warn: 0.8, burn: 14, width: 16, length: [300, 325, 360, 440] } }
      rail: { aim: 90, count: 2, spread: 360, laser: { warn: 0.8, burn: 14, width: 16, length: [46, 52, 62, 88] } }
      stile: { aim: 90, count: [2, 2, 2, 3], spread: 360, laser: { warn: 0.8, burn: 14, width: 16, length: [80, 90, 102, 130], sweep: [40, 45, 50, 55] } }
      gun: { speed: [160, 200, 215, 250], count: [1, 1, 3, 5], spread: [0, 0, 30, 56], rows: [2, 3, 2, 2], faster: 24, barrel: 26 }

  # Hides behind a shield. Shoot it from the side, or stand in front of its gun while the shield is swung away.
  aegis:
    load: { is: mirror }
    health: 84
    size: [72, 54]
    score: 1200
    gems: 6
    routine: aegis-advance
    parts: [{ enemy: aegis-shield, at: [0, 50] }]
    weapons:
      fan: { look: star, speed: [150, 185, 200, 230], count: [4, 4, 6, 8], spread: [54, 45, 70, 84], rows: [1, 2, 2, 3], faster: 22, barrel: 28 }
      bolt: { look: needle, speed: [210, 250, 270, 320], rows: [2, 4, 5, 6], faster: 18, barrel: 28 }
  aegis-shield: { armoured: true, size: [104, 26], score: 0, gems: 0, routine: aegis-swing }

  # Stage 3's midboss. It signals: two short flashes from its shutters, then a long one from its eye, among rings of dots and dashes.
  heliograph:
    patience: [7, 5, 4, 3]
    pays: 12
    midboss: The Heliograph
    health: 850
    size: [116, 120]
    score: 14000
    gems: 34
    routine: heliograph-signal
    parts: [{ enemy: heliograph-shutter, at: [-92, 32], mirror: both }]
    weapons:
      glare: { from: [[0, -4]], laser: { warn: [1.4, 1.1, 1, 0.9], burn: 0.8, width: [40, 48, 64, 72] } }
      rays: { aim: 90, count: [4, 6, 8, 10], spread: 100, swing: 6, period: 4, from: [[0, -4]], laser: { warn: [1.3, 1, 0.9, 0.8], burn: 0.35, width: 16 } }
      dot: { look: bead, aim: 90, speed: [120, 150, 160, 185], count: [14, 19, 24, 36], spread: 360, spin: 7.5, barrel: 60 }
      stop: { look: star, speed: [190, 230, 245, 280], count: [3, 5, 5, 7], spread: [30, 44, 40, 60], rows: [2, 2, 3, 3], faster: 20, from: [[0, 78]] }
      dash: { look: needle, aim: 90, speed: [120, 150, 160, 185], count: [10, 15, 20, 32], spread: 360, rows: [3, 4, 4, 5], faster: 9, spin: 9, barrel: 60 }
  heliograph-shutter:
    load: { weight: heavy, is: mirror }
    health: 180
    size: [56, 60]
    score: 2000
    gems: 8
    routine: heliograph-flash
    weapons:
      flash: { aim: 82, count: [3, 4, 5, 6], spread: [52, 60, 72, 80], swing: 7, period: 3, laser: { warn: [1.1, 0.85, 0.8, 0.75], burn: 0.35, width: 16 } }

  # Stage 3's boss: a jellyfish of a chandelier, which swims in pulses, and sinks out of reach to rise somewhere else.
  # Any of its prisms, held on the nose, turns its own light on it.
  lamplighter:
    boss: The Lamplighter
    look: lamplighter-bell
    health: 4200
    plating: [15, 55, 80, 100]
    size: [220, 170]
    score: 40000
    gems: 70
    limit: 55
    grows: 1.2
    patience: [7, 5, 4, 3]
    pays: 40
    routine: lamplighter-lamps
    phases:
      - { below: 0.66, routine: lamplighter-lighthouse, regrows: true }
      - { below: 0.33, routine: lamplighter-glass, regrows: true }
    parts:
      - { enemy: lamplighter-prism, at: [0, 220], orbit: 24 }
      - { enemy: lamplighter-prism, at: [0, -220], orbit: 24 }
      - { enemy: lamplighter-prism, at: [190, 110], mirror: both, orbit: 24 }
      - { enemy: lamplighter-prism, at: [190, -110], mirror: both, orbit: 24 }
      - { enemy: lamplighter-lantern, at: [-112, 135], mirror: both }
    weapons:
      lamp: { look: shell, aim: 90, speed: 260..340, reaches: { speed: 20, after: 1.4 }, count: [2, 2, 3, 3], spread: 130, scatter: 14, barrel: 40, split: { into: halo, after: 1.4 } }
      halo: { aim: along, speed: [110, 130, 140, 160], count: [8, 13, 15, 22], spread: 360, rows: [1, 2, 2, 2], faster: 10 }
      wick: { count: [1, 3, 3, 5], spread: [0, 50, 44, 72], laser: { warn: [1.3, 1, 0.9, 0.8], burn: 0.8, width: 22 } }
      sunwise: { aim: 112, count: [4, 5, 6, 8], spread: 360, laser: { warn: [1.6, 1.3, 1.1, 1], burn: 2.8, width: 30, sweep: [8, 11, 13, 14] } }
      widdershins: { aim: 68, count: [4, 5, 6, 8], spread: 360, laser: { warn: [1.6, 1.3, 1.1, 1], burn: 2.8, width: 30, sweep: [-8, -11, -13, -14] } }
      ripple: { look: bead, aim: 90, speed: [100, 115, 130, 160], count: [12, 20, 26, 40], spread: 360, spin: 6, barrel: 70, every: [2, 1.5, 1.3, 0.9] }
      blaze: { laser: { warn: [1.6, 1.2, 1.1, 1], burn: 1.2, width: [56, 70, 90, 104] } }
      # Candles pass to each side of the ship, and drip as they go.
      candle: { look: shell, count: 2, spread: 64, speed: 170, barrel: 60, sheds: { fire: drip, every: [0.7, 0.34, 0.28, 0.2] } }
      drip: { look: seed, aim: along, count: 2, spread: 180, speed: 20, reaches: { speed: [80, 105, 120, 150], after: 1.5 } }
      petal: { look: shard, aim: held, speed: [115, 135, 145, 175], count: [6, 9, 13, 16], spread: 360, barrel: 50, turns: [{ after: 0.5, over: 0.7, by: 50 }, { after: 1.4, over: 0.7, by: -50 }] }
  lamplighter-prism:
    health: 70
    size: [64, 64]
    load: { weight: medium, is: mirror }
    score: 1500
    gems: 5
    routine: [lamplighter-pillars, lamplighter-glints, lamplighter-pillars]
    weapons:
      pillar: { aim: 90, from: [[0, 28]], laser: { warn: [1.5, 1.1, 1, 1], burn: [0.5, 0.7, 1, 1.2], width: 20 } }
      glint: { look: shard, speed: [170, 210, 240, 270], rows: [1, 2, 3, 4], faster: 18, barrel: 28, every: [6..8, 4..6, 3..5, 2..3] }
  lamplighter-lantern:
    health: 130
    size: [56, 70]
    load: { weight: heavy, is: gun }
    score: 2500
    gems: 8
    routine: lamplighter-lantern
    weapons:
      taper: { look: needle, aim: held, speed: [200, 240, 260, 310], from: [[0, 34]] }

routines:
  marksman-post:
    - { speed: 460, by: [0, 180], wait: 0.6 }
    - repeat: 3
      steps:
        - { fire: [sight, sparks], wait: [1.6, 1.3, 1.25, 1.2] }
        - { if: x < 360, speed: 300, by: [60, 30] }
        - { if: x > 359, speed: 300, by: [-60, 30] }
        - { wait: 0.6 }
    - { speed: 300, heading: -90 }

  # One shot at the ship, and away. A rank of them chases it across the field.
  marksman-volley:
    - { speed: 460, by: [0, 160], wait: 0.55 }
    - { fire: sight, wait: [1.5, 1.3, 1.25, 1.2] }
    - { fire: spark, speed: 200, heading: -90 }

  # Straight down, twice. A rank of them is a blind, with room between its slats.
  marksman-slat:
    - { speed: 460, by: [0, 150], wait: 0.3 }
    - { fire: plumb, wait: [2.1, 1.8, 1.75, 1.6] }
    - { fire: spark, wait: 1.2 }
    - { fire: plumb, wait: [2.1, 1.8, 1.75, 1.6] }
    - { speed: 260, heading: -90 }

  # Across the field, twice. A rank from each side makes a trellis.
  marksman-trellis:
    - { speed: 460, by: [0, 140], wait: 0.55 }
    - { fire: [slant, spark], wait: 2.1 }
    - { speed: 300, by: [20, 70], wait: 0.5 }
    - { fire: slant, wait: 0.5 }
    - { if: difficulty > 1, fire: spark }
    - { wait: 1.6 }
    - { speed: 260, heading: -90 }

  beacon-clock:
    - { speed: 420, to: [here, 350], wait: 0.5 }
    - { fire: hand, auto: hours, wait: 6.9 }
    - { auto: [], speed: 220, heading: -90 }

  # From the top, a searchlight that swings in from the near side. Mirrored pairs take turns, like wipers.
  beacon-search:
    - { speed: 380, to: [here, 150], wait: 0.5 }
    - { auto: hours }
    - { fire: search, wait: 5 }
    - { auto: [], fire: search, wait: 3.4 }
    - { speed: 200, heading: -90 }

  # The fence runs to the right, or if mirrored, to the left.
  pylon-fence:
    - { speed: [130, 145, 170, 180], heading: 90, wait: 0.45 }
    - { fire: fence, wait: 0.3 }
    - { repeat: 2, fire: gun, wait: 1.3 }

  # A short rail to each side. Ranks of them make hurdles.
  pylon-hurdle:
    - { speed: [125, 140, 160, 170], heading: 90, wait: 0.45 }
    - { fire: rail, wait: 0.6 }
    - { fire: gun }

  pylon-turnstile:
    - { speed: [115, 135, 145, 155], heading: 90, wait: 0.5 }
    - { fire: stile, wait: 0.6 }
    - { fire: gun }

  # The aegis and its shield keep the same time: the gun is bare for about half of every 3 s.
  aegis-advance:
    - { speed: 360, by: [0, 270], wait: 1 }
    - repeat: 3
      steps:
        - { fire: fan, wait: 0.6 }
        - { fire: bolt, wait: 0.6 }
        - { if: difficulty > 2, fire: fan }
        - { wait: 0.4 }
        - { speed: 50, by: [0, 40], wait: 1.4 }
    - { speed: 220, heading: -90 }
  aegis-swing:
    - { wait: 0.75 }
    - repeat: 3
      steps:
        - { speed: 380, by: [-98, -26], wait: 1.85 }
        - { to: home, wait: 1.15 }

  # Short, short, long, in 4.8 s. With one shutter gone it adds a full stop, and with both, the eye flashes for them.
  heliograph-signal:
    - { speed: 220, to: [360, 180], wait: 1.6 }
    - { label: again, fire: dot, wait: 0.8 }
    - { fire: dot, wait: 0.4 }
    - { if: parts < 1, fire: rays }
    - { wait: 1.2 }
    - { fire: [glare, dash], wait: 0.8 }
    - { if: difficulty > 1, fire: dash }
    - { wait: 1.2 }
    - { if: parts < 2, fire: stop }
    - { wait: 0.4 }
    - { if: age > 38, goto: leave }
    - { goto: again }
    - { label: leave, speed: 200, heading: -90 }
  heliograph-flash:
    - { wait: 1.6 }
    - { label: again, fire: flash, wait: 1.5 }
    - { fire: flash, wait: 3.3, goto: again }

  # A kick, and a long glide.
  lamplighter-pulse:
    takes: [to, shot]
    steps:
      - { speed: 300, to: $to, wait: 0.5 }
      - { speed: 35, fire: $shot, wait: 1.9 }
  # It fades out, and rises again elsewhere.
  lamplighter-sound:
    takes: [to]
    steps:
      - { auto: [], dive: true, call: { enemy: marksman, routine: marksman-volley, x: 90, mirror: both }, wait: 0.7 }
      - { speed: 420, to: $to, wait: arrival }
      - { dive: false, wait: 1 }

  # The prisms let down pillars of light, and the flame hangs lamps that open into haloes.
  lamplighter-lamps:
    - { speed: 260, to: [360, 240], wait: 2 }
    - { label: again, run: lamplighter-pulse, with: { to: [220, 200], shot: lamp } }
    - { run: lamplighter-pulse, with: { to: [360, 320], shot: wick } }
    - { run: lamplighter-pulse, with: { to: [500, 200], shot: lamp } }
    - { call: { enemy: sweeper, routine: glide, x: 100, count: 4, every: 0.3 }, run: lamplighter-pulse, with: { to: [360, 320], shot: [wick, candle] }, goto: again }
  # It rises in the middle of the field. Walk round with a wedge of the dark, one way and then back.
  lamplighter-lighthouse:
    - { dark: 0.55 }
    - { label: again, run: lamplighter-sound, with: { to: [360, 500] } }
    - { auto: ripple, fire: sunwise, wait: 4.6 }
    - { fire: widdershins, wait: 4.6 }
    - { run: lamplighter-sound, with: { to: [random, 230] } }
    - { repeat: 2, fire: [lamp, wick], wait: 2.4 }
    - { goto: again }
  # The burning glass: one great beam, between candles, and a flower of fire that opens round it.
  lamplighter-glass:
    - { dark: 0, dive: false, speed: 200, to: [360, 240], wait: 1.4 }
    - { label: again, fire: candle, wait: 0.8 }
    - { fire: blaze, speed: 0, wait: 2.4 }
    - { aim: 0..360 }
    - { repeat: [3, 5, 6, 6], fire: petal, wait: 0.1 }
    - { run: lamplighter-pulse, with: { to: [ship, random], shot: lamp } }
    - { if: random < 0.5, call: { enemy: marksman, routine: marksman-volley } }
    - { goto: again }
  lamplighter-pillars:
    - { label: again, wait: [5..11, 3..8, 3..6, 2..5] }
    - { fire: pillar, goto: again }
  lamplighter-glints:
    - { wait: 3..6 }
    - { auto: glint }
  lamplighter-lantern:
    - { label: again, wait: [4..5, 3..4, 2.4..3.2, 1.6..2.4] }
    - { run: burst, with: { weapon: taper, shots: [2, 4, 5, 6] }, goto: again }
