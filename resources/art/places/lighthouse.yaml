# Low orbit: an array of tarnished mirrors and lenses, over a planet that the dawn has just reached.
sky:
  - { tile: tiles/lighthouse-ground, scale: 1, speed: 0.12 }
  - { tile: tiles/lighthouse-cloud, scale: 1.5, speed: 0.2 }
vista: { sprite: lighthouse/dawn, at: [60, -260], scale: 3.4, speed: 0.045 }
panels:
  honeycombs:
    - { sprite: lighthouse/spar, at: [460, 760], turn: 90, scale: 0.4, far: true }
    - { sprite: lighthouse/honeycomb, at: [460, 690], scale: 0.32, far: true }
    - { sprite: lighthouse/rosette, at: [460, 850], scale: 0.3, far: true }
    - { sprite: lighthouse/spar, at: [-90, 700], turn: 90 }
    - { sprite: lighthouse/spar, at: [-290, 800] }
    - { sprite: lighthouse/honeycomb, at: [-90, 300] }
    - { sprite: lighthouse/trough, at: [-270, 660], scale: 0.9 }
    - { sprite: lighthouse/hub, at: [-90, 800] }
    - { sprite: lighthouse/lens-tower, at: [-400, 830], scale: 0.7 }
    - { sprite: lighthouse/rosette, at: [50, 800], scale: 0.6 }
    - { sprite: lighthouse/spar, at: [790, 290], turn: 90 }
    - { sprite: lighthouse/spar, at: [990, 170] }
    - { sprite: lighthouse/honeycomb, at: [810, 670] }
    - { sprite: lighthouse/lens-tower, at: [760, 170] }
    - { sprite: lighthouse/bank, at: [1110, 430], turn: 90, scale: 0.8 }
    - { sprite: lighthouse/hub, at: [1110, 170] }
  towers:
    - { sprite: lighthouse/spar, at: [250, 250], turn: 30, scale: 0.45, far: true }
    - { sprite: lighthouse/lens-tower, at: [175, 205], scale: 0.36, far: true }
    - { sprite: lighthouse/rosette, at: [330, 296], scale: 0.34, far: true }
    - { sprite: lighthouse/spar, at: [20, 290], turn: 90 }
    - { sprite: lighthouse/spar, at: [20, 670], turn: 90 }
    - { sprite: lighthouse/spar, at: [-180, 480] }
    - { sprite: lighthouse/bank, at: [-260, 150], scale: 0.9 }
    - { sprite: lighthouse/bank, at: [-260, 810], scale: 0.9 }
    - { sprite: lighthouse/lens-tower, at: [20, 150], scale: 0.9 }
    - { sprite: lighthouse/mirror, at: [20, 480], scale: 0.85 }
    - { sprite: lighthouse/lens-tower, at: [20, 810], scale: 0.9 }
    - { sprite: lighthouse/wheel, at: [-370, 480], spin: 8 }
    - { sprite: lighthouse/spar, at: [720, 480], turn: 90 }
    - { sprite: lighthouse/spar, at: [920, 300] }
    - { sprite: lighthouse/spar, at: [920, 670] }
    - { sprite: lighthouse/lens-tower, at: [720, 300], scale: 1.1 }
    - { sprite: lighthouse/wheel, at: [720, 670], scale: 0.9, spin: -10 }
    - { sprite: lighthouse/honeycomb, at: [1040, 260], scale: 0.7 }
    - { sprite: lighthouse/mirror, at: [1090, 670] }
  troughs:
    - { sprite: lighthouse/spar, at: [470, 480], turn: 90, scale: 0.5, far: true }
    - { sprite: lighthouse/trough, at: [470, 420], scale: 0.36, far: true }
    - { sprite: lighthouse/trough, at: [470, 480], scale: 0.36, far: true }
    - { sprite: lighthouse/trough, at: [470, 540], scale: 0.36, far: true }
    - { sprite: lighthouse/spar, at: [-130, 280], turn: 90 }
    - { sprite: lighthouse/spar, at: [-130, 680], turn: 90 }
    - { sprite: lighthouse/trough, at: [-70, 140] }
    - { sprite: lighthouse/trough, at: [-70, 300] }
    - { sprite: lighthouse/trough, at: [-70, 660] }
    - { sprite: lighthouse/trough, at: [-70, 820] }
    - { sprite: lighthouse/lodge, at: [-130, 480], scale: 0.9 }
    - { sprite: lighthouse/bank, at: [-390, 480], turn: 90, scale: 0.9 }
    - { sprite: lighthouse/spar, at: [900, 560] }
    - { sprite: lighthouse/spar, at: [1100, 500], turn: 90, scale: 0.5 }
    - { sprite: lighthouse/spar, at: [700, 700], turn: 90 }
    - { sprite: lighthouse/bank, at: [700, 290], turn: 90 }
    - { sprite: lighthouse/hub, at: [700, 560] }
    - { sprite: lighthouse/rosette, at: [700, 820], scale: 0.8 }
    - { sprite: lighthouse/trough, at: [960, 300], turn: 90 }
    - { sprite: lighthouse/trough, at: [1100, 300], turn: 90 }
    - { sprite: lighthouse/armillary, at: [1100, 680], spin: 5 }
  fans:
    - { sprite: lighthouse/fan, at: [250, 700], turn: -90, scale: 0.3, far: true }
    - { sprite: lighthouse/fan, at: [250, 700], turn: 90, scale: 0.3, far: true }
    - { sprite: lighthouse/hub, at: [250, 700], scale: 0.35, far: true }
    - { sprite: lighthouse/spar, at: [-110, 490], turn: 90 }
    - { sprite: lighthouse/spar, at: [-300, 760] }
    - { sprite: lighthouse/fan, at: [-110, 260] }
    - { sprite: lighthouse/fan, at: [-110, 260], turn: 180 }
    - { sprite: lighthouse/hub, at: [-110, 260] }
    - { sprite: lighthouse/rosette, at: [-20, 740] }
    - { sprite: lighthouse/lens-tower, at: [-380, 760], scale: 0.85 }
    - { sprite: lighthouse/spar, at: [830, 410], turn: 90 }
    - { sprite: lighthouse/spar, at: [900, 200] }
    - { sprite: lighthouse/fan, at: [830, 700], turn: 180 }
    - { sprite: lighthouse/fan, at: [830, 700] }
    - { sprite: lighthouse/hub, at: [830, 700] }
    - { sprite: lighthouse/mirror, at: [720, 200] }
    - { sprite: lighthouse/armillary, at: [1060, 200], scale: 0.9, spin: -6 }
  observatory:
    - { sprite: lighthouse/spar, at: [440, 200], turn: -30, scale: 0.45, far: true }
    - { sprite: lighthouse/honeycomb, at: [520, 154], scale: 0.26, far: true }
    - { sprite: lighthouse/armillary, at: [360, 246], scale: 0.32, far: true, spin: 8 }
    - { sprite: lighthouse/spar, at: [0, 440], turn: 90 }
    - { sprite: lighthouse/spar, at: [-200, 230] }
    - { sprite: lighthouse/spar, at: [-200, 680] }
    - { sprite: lighthouse/lodge, at: [0, 230] }
    - { sprite: lighthouse/telescope, at: [-10, 680], turn: -55 }
    - { sprite: lighthouse/honeycomb, at: [-330, 260], scale: 0.65 }
    - { sprite: lighthouse/mirror, at: [-370, 680], scale: 0.9 }
    - { sprite: lighthouse/spar, at: [740, 560], turn: 90 }
    - { sprite: lighthouse/spar, at: [940, 780] }
    - { sprite: lighthouse/armillary, at: [720, 290], scale: 1.1, spin: 6 }
    - { sprite: lighthouse/bank, at: [1020, 300], turn: 90 }
    - { sprite: lighthouse/lodge, at: [760, 780], turn: 180 }
    - { sprite: lighthouse/telescope, at: [1080, 780], turn: -120, scale: 0.8 }
  ruin:
    - { sprite: lighthouse/stripped, at: [270, 260], turn: 20, scale: 0.4, far: true }
    - { sprite: lighthouse/shards, at: [460, 640], scale: 0.5, far: true, spin: 4 }
    - { sprite: lighthouse/shards, at: [350, 380], scale: 0.35, far: true, spin: -6 }
    - { sprite: lighthouse/mirror, at: [1000, 860], turn: 15, scale: 0.5, far: true }
    - { sprite: lighthouse/spar, at: [-120, 470], turn: 70 }
    - { sprite: lighthouse/stripped, at: [-20, 250], turn: -12 }
    - { sprite: lighthouse/shards, at: [70, 560], spin: 5 }
    - { sprite: lighthouse/honeycomb, at: [-290, 690], turn: 10, scale: 0.8 }
    - { sprite: lighthouse/mirror, at: [10, 800], turn: 22, scale: 0.65 }
    - { sprite: lighthouse/shards, at: [-350, 220], scale: 1.2, spin: -3 }
    - { sprite: lighthouse/spar, at: [830, 420], turn: 110 }
    - { sprite: lighthouse/stripped, at: [750, 690], turn: 40, scale: 1.1 }
    - { sprite: lighthouse/rosette, at: [880, 200], turn: 14 }
    - { sprite: lighthouse/shards, at: [660, 260], scale: 0.8, spin: -7 }
    - { sprite: lighthouse/fan, at: [1000, 560], turn: 10, scale: 0.8 }
  clockwork:
    - { sprite: lighthouse/spar, at: [250, 520], turn: 90, scale: 0.45, far: true }
    - { sprite: lighthouse/wheel, at: [250, 440], scale: 0.36, far: true, spin: 12 }
    - { sprite: lighthouse/honeycomb, at: [250, 620], scale: 0.26, far: true }
    - { sprite: lighthouse/spar, at: [-30, 620], turn: 90 }
    - { sprite: lighthouse/spar, at: [-230, 300] }
    - { sprite: lighthouse/wheel, at: [-10, 300], scale: 1.2, spin: 8 }
    - { sprite: lighthouse/wheel, at: [55, 492], scale: 0.6, spin: -16 }
    - { sprite: lighthouse/rosette, at: [-30, 790] }
    - { sprite: lighthouse/bank, at: [-370, 400], turn: 90 }
    - { sprite: lighthouse/spar, at: [740, 340], turn: 90 }
    - { sprite: lighthouse/spar, at: [940, 140] }
    - { sprite: lighthouse/hub, at: [1120, 140], scale: 0.9 }
    - { sprite: lighthouse/mirror, at: [720, 140], scale: 0.9 }
    - { sprite: lighthouse/wheel, at: [730, 580], spin: -9 }
    - { sprite: lighthouse/wheel, at: [862, 762], spin: 9 }
    - { sprite: lighthouse/honeycomb, at: [1030, 410], scale: 0.75 }
    - { sprite: lighthouse/lens-tower, at: [1100, 800], scale: 0.8 }
landmarks:
  great-lens:
    - { sprite: lighthouse/spar, at: [-230, 480] }
    - { sprite: lighthouse/spar, at: [950, 480] }
    - { sprite: lighthouse/spar, at: [60, 170], turn: 45, scale: 0.9 }
    - { sprite: lighthouse/spar, at: [660, 170], turn: -45, scale: 0.9 }
    - { sprite: lighthouse/spar, at: [60, 790], turn: -45, scale: 0.9 }
    - { sprite: lighthouse/spar, at: [660, 790], turn: 45, scale: 0.9 }
    - { sprite: lighthouse/wheel, at: [-145, 480], spin: -10.6 }
    - { sprite: lighthouse/wheel, at: [865, 480], spin: -10.6 }
    - { sprite: lighthouse/great-lens, at: [360, 480], spin: 3 }
    - { sprite: lighthouse/lens-tower, at: [-50, 100], scale: 0.75 }
    - { sprite: lighthouse/lens-tower, at: [770, 100], scale: 0.75 }
    - { sprite: lighthouse/lens-tower, at: [-50, 860], scale: 0.75 }
    - { sprite: lighthouse/lens-tower, at: [770, 860], scale: 0.75 }
    - { sprite: lighthouse/lens-tower, at: [-400, 480], scale: 0.8 }
    - { sprite: lighthouse/lens-tower, at: [1120, 480], scale: 0.8 }
  cracked-mirror:
    - { sprite: lighthouse/spar, at: [-240, 480] }
    - { sprite: lighthouse/spar, at: [960, 480] }
    - { sprite: lighthouse/rosette, at: [-350, 480] }
    - { sprite: lighthouse/stripped, at: [1060, 480], scale: 0.9 }
    - { sprite: lighthouse/cracked-mirror, at: [360, 480] }
    - { sprite: lighthouse/shards, at: [710, 210], spin: 4 }
    - { sprite: lighthouse/shards, at: [840, 130], scale: 0.7, spin: -7 }
looks:
  # Size [50, 70]; muzzle 52 from the centre along the beam, so [0, 52] at rest.
  marksman:
    faces: down
    parts:
      - { sprite: lighthouse-fleet/marksman }
      - { sprite: lighthouse-fleet/marksman-scope, points: true }
    engines: [[-12, -40], [12, -40]]
  # Size [72, 72]; muzzle 40 from the centre along the beam, so [0, 40] at rest.
  beacon:
    faces: fixed
    parts:
      - { sprite: lighthouse-fleet/beacon }
      - { sprite: lighthouse-fleet/beacon-lamp, spin: 90 }
      - { sprite: lighthouse-fleet/beacon-hood, points: true }
    engines: []
  # Size [40, 60]; muzzle 26 from the centre along the beam, so [0, 26] at rest.
  pylon:
    faces: fixed
    parts:
      - { sprite: lighthouse-fleet/pylon }
      - { sprite: lighthouse-fleet/pylon-emitter, points: true }
    engines: [[0, -33]]
  # Size [72, 54]; muzzle at [0, 28].
  aegis:
    faces: down
    parts:
      - { sprite: lighthouse-fleet/aegis }
      - { sprite: lighthouse-fleet/aegis-gun, at: [0, 2], aims: true }
    engines: [[-19, -34], [19, -34]]
  # Size [104, 26], at [0, 50] from the aegis; no muzzle.
  aegis-shield:
    faces: fixed
    parts:
      - { sprite: lighthouse-fleet/aegis-shield, sway: 1.5 }
    engines: []
  # Size [116, 120] for the core, of a span of 250; muzzles at [0, -4] (the eye) and [0, 78].
  heliograph:
    faces: fixed
    parts:
      - { sprite: lighthouse-fleet/heliograph-flag, at: [-92, -32], sway: 22, flip: true }
      - { sprite: lighthouse-fleet/heliograph-flag, at: [92, -32], sway: 22 }
      - { sprite: lighthouse-fleet/heliograph }
      - { sprite: lighthouse-fleet/heliograph-rays, at: [0, -4], spin: 25 }
      - { sprite: lighthouse-fleet/heliograph-mirror, at: [0, -4], sway: 5 }
    engines: [[-50, -66], [-20, -81], [20, -81], [50, -66]]
  # Size [56, 60], at [-92, 32] on the hull; muzzle 33 from its centre along the beam, so [0, 33] at rest.
  heliograph-shutter:
    faces: fixed
    parts:
      - { sprite: lighthouse-fleet/heliograph-shutter, points: true }
    engines: []
  # Size [240, 250], and 272 across with spikes to a radius of 158; muzzles at [0, 0] (the flame) and [0, 150].
  lamplighter:
    faces: fixed
    parts:
      - { sprite: lighthouse-fleet/lamplighter }
      - { sprite: lighthouse-fleet/lamplighter-lenses, spin: 16 }
      - { sprite: lighthouse-fleet/lamplighter-prisms, spin: -40 }
      - { sprite: lighthouse-fleet/lamplighter-cage }
      - { sprite: lighthouse-fleet/lamplighter-flame, sway: 5 }
    engines: [[-44, -143], [44, -143]]
  # Size [64, 60], orbiting the hull's centre at a radius of 200; muzzle 28 from its centre along the beam, so [0, 28] at rest.
  lamplighter-mirror:
    faces: fixed
    parts:
      - { sprite: lighthouse-fleet/lamplighter-mirror-rotor, spin: 140 }
      - { sprite: lighthouse-fleet/lamplighter-mirror, points: true }
    engines: []
