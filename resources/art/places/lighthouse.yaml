# Low orbit at full morning: an array of gold mirrors and lenses, over turquoise shallows and green deltas.
sky:
  - { tile: tiles/lighthouse-ground, scale: 1.15, speed: 0.12 }
  - { tile: tiles/lighthouse-cloud, scale: 1.6, speed: 0.2 }
vista: { sprite: lighthouse/sunshine, at: [-40, -160], scale: 5.5, speed: 0.03 }
panels:
  honeycombs:
    - { sprite: lighthouse/far-wings, at: [480, 760], turn: 70, far: true }
    - { sprite: lighthouse/spar, at: [-150, 700], turn: 90 }
    - { sprite: lighthouse/spar, at: [-350, 800] }
    - { sprite: lighthouse/honeycomb, at: [-150, 300] }
    - { sprite: lighthouse/trough, at: [-330, 660], scale: 0.9 }
    - { sprite: lighthouse/hub, at: [-150, 800] }
    - { sprite: lighthouse/lens-tower, at: [-460, 830], scale: 0.7 }
    - { sprite: lighthouse/rosette, at: [-10, 800], scale: 0.6 }
    - { sprite: lighthouse/spar, at: [850, 290], turn: 90 }
    - { sprite: lighthouse/spar, at: [1050, 170] }
    - { sprite: lighthouse/honeycomb, at: [870, 670] }
    - { sprite: lighthouse/lens-tower, at: [820, 170] }
    - { sprite: lighthouse/bank, at: [1170, 430], turn: 90, scale: 0.8 }
    - { sprite: lighthouse/hub, at: [1170, 170] }
  towers:
    - { sprite: lighthouse/far-dish, at: [230, 250], turn: 12, far: true }
    - { sprite: lighthouse/spar, at: [-40, 290], turn: 90 }
    - { sprite: lighthouse/spar, at: [-40, 670], turn: 90 }
    - { sprite: lighthouse/spar, at: [-240, 480] }
    - { sprite: lighthouse/bank, at: [-320, 150], scale: 0.9 }
    - { sprite: lighthouse/bank, at: [-320, 810], scale: 0.9 }
    - { sprite: lighthouse/lens-tower, at: [-40, 150], scale: 0.9 }
    - { sprite: lighthouse/mirror, at: [-40, 480], scale: 0.85 }
    - { sprite: lighthouse/lens-tower, at: [-40, 810], scale: 0.9 }
    - { sprite: lighthouse/wheel, at: [-430, 480], spin: 8 }
    - { sprite: lighthouse/spar, at: [780, 480], turn: 90 }
    - { sprite: lighthouse/spar, at: [980, 300] }
    - { sprite: lighthouse/spar, at: [980, 670] }
    - { sprite: lighthouse/lens-tower, at: [780, 300], scale: 1.1 }
    - { sprite: lighthouse/wheel, at: [780, 670], scale: 0.9, spin: -10 }
    - { sprite: lighthouse/honeycomb, at: [1100, 260], scale: 0.7 }
    - { sprite: lighthouse/mirror, at: [1150, 670] }
  troughs:
    - { sprite: lighthouse/far-wings, at: [500, 480], turn: -25, far: true }
    - { sprite: lighthouse/spar, at: [-190, 280], turn: 90 }
    - { sprite: lighthouse/spar, at: [-190, 680], turn: 90 }
    - { sprite: lighthouse/trough, at: [-130, 140] }
    - { sprite: lighthouse/trough, at: [-130, 300] }
    - { sprite: lighthouse/trough, at: [-130, 660] }
    - { sprite: lighthouse/trough, at: [-130, 820] }
    - { sprite: lighthouse/lodge, at: [-190, 480], scale: 0.9 }
    - { sprite: lighthouse/bank, at: [-450, 480], turn: 90, scale: 0.9 }
    - { sprite: lighthouse/spar, at: [960, 560] }
    - { sprite: lighthouse/spar, at: [1160, 500], turn: 90, scale: 0.5 }
    - { sprite: lighthouse/spar, at: [760, 700], turn: 90 }
    - { sprite: lighthouse/bank, at: [760, 290], turn: 90 }
    - { sprite: lighthouse/hub, at: [760, 560] }
    - { sprite: lighthouse/rosette, at: [760, 820], scale: 0.8 }
    - { sprite: lighthouse/trough, at: [1020, 300], turn: 90 }
    - { sprite: lighthouse/trough, at: [1160, 300], turn: 90 }
    - { sprite: lighthouse/armillary, at: [1160, 680], spin: 5 }
  fans:
    - { sprite: lighthouse/far-dish, at: [220, 700], scale: 0.8, far: true }
    - { sprite: lighthouse/spar, at: [-170, 490], turn: 90 }
    - { sprite: lighthouse/spar, at: [-360, 760] }
    - { sprite: lighthouse/fan, at: [-170, 260] }
    - { sprite: lighthouse/fan, at: [-170, 260], turn: 180 }
    - { sprite: lighthouse/hub, at: [-170, 260] }
    - { sprite: lighthouse/rosette, at: [-80, 740] }
    - { sprite: lighthouse/lens-tower, at: [-440, 760], scale: 0.85 }
    - { sprite: lighthouse/spar, at: [890, 440], turn: 90, scale: 1.2 }
    - { sprite: lighthouse/spar, at: [960, 200] }
    - { sprite: lighthouse/fan, at: [890, 700], turn: 180 }
    - { sprite: lighthouse/fan, at: [890, 700] }
    - { sprite: lighthouse/hub, at: [890, 700] }
    - { sprite: lighthouse/mirror, at: [780, 200] }
    - { sprite: lighthouse/armillary, at: [1120, 200], scale: 0.9, spin: -6 }
  observatory:
    - { sprite: lighthouse/far-wings, at: [470, 200], turn: -30, scale: 0.85, far: true }
    - { sprite: lighthouse/spar, at: [-60, 440], turn: 90 }
    - { sprite: lighthouse/spar, at: [-260, 230] }
    - { sprite: lighthouse/spar, at: [-260, 680] }
    - { sprite: lighthouse/lodge, at: [-60, 230] }
    - { sprite: lighthouse/telescope, at: [-70, 680], turn: -55 }
    - { sprite: lighthouse/honeycomb, at: [-390, 260], scale: 0.65 }
    - { sprite: lighthouse/mirror, at: [-430, 680], scale: 0.9 }
    - { sprite: lighthouse/spar, at: [800, 560], turn: 90 }
    - { sprite: lighthouse/spar, at: [1000, 780] }
    - { sprite: lighthouse/armillary, at: [780, 290], scale: 1.1, spin: 6 }
    - { sprite: lighthouse/bank, at: [1080, 300], turn: 90 }
    - { sprite: lighthouse/lodge, at: [820, 780], turn: 180 }
    - { sprite: lighthouse/telescope, at: [1140, 780], turn: -120, scale: 0.8 }
  ruin:
    - { sprite: lighthouse/far-wings, at: [250, 260], spin: 4, scale: 0.8, far: true }
    - { sprite: lighthouse/spar, at: [-180, 470], turn: 70 }
    - { sprite: lighthouse/stripped, at: [-80, 250], turn: -12 }
    - { sprite: lighthouse/shards, at: [-90, 560], spin: 5 }
    - { sprite: lighthouse/honeycomb, at: [-350, 690], turn: 10, scale: 0.8 }
    - { sprite: lighthouse/mirror, at: [-50, 800], turn: 22, scale: 0.65 }
    - { sprite: lighthouse/shards, at: [-410, 220], scale: 1.2, spin: -3 }
    - { sprite: lighthouse/spar, at: [890, 420], turn: 110 }
    - { sprite: lighthouse/stripped, at: [810, 690], turn: 40, scale: 1.1 }
    - { sprite: lighthouse/rosette, at: [940, 200], turn: 14 }
    - { sprite: lighthouse/shards, at: [810, 380], scale: 0.8, spin: -7 }
    - { sprite: lighthouse/fan, at: [1060, 560], turn: 10, scale: 0.8 }
  clockwork:
    - { sprite: lighthouse/far-dish, at: [250, 520], spin: 3, far: true }
    - { sprite: lighthouse/spar, at: [-90, 620], turn: 90 }
    - { sprite: lighthouse/spar, at: [-290, 300] }
    - { sprite: lighthouse/wheel, at: [-70, 300], scale: 1.2, spin: 8 }
    - { sprite: lighthouse/wheel, at: [-5, 492], scale: 0.6, spin: -16 }
    - { sprite: lighthouse/rosette, at: [-90, 790] }
    - { sprite: lighthouse/bank, at: [-430, 400], turn: 90 }
    - { sprite: lighthouse/spar, at: [800, 340], turn: 90 }
    - { sprite: lighthouse/spar, at: [1000, 140] }
    - { sprite: lighthouse/hub, at: [1180, 140], scale: 0.9 }
    - { sprite: lighthouse/mirror, at: [780, 140], scale: 0.9 }
    - { sprite: lighthouse/wheel, at: [790, 580], spin: -9 }
    - { sprite: lighthouse/wheel, at: [922, 762], spin: 9 }
    - { sprite: lighthouse/honeycomb, at: [1090, 410], scale: 0.75 }
    - { sprite: lighthouse/lens-tower, at: [1160, 800], scale: 0.8 }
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
    - { sprite: lighthouse/shards, at: [790, 230], spin: 4 }
    - { sprite: lighthouse/shards, at: [920, 130], scale: 0.7, spin: -7 }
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
  # Size [260, 200], from y = -130 to 70, with tendrils to 235; muzzle at [0, 0] (the flame). Chains can hang from [-112, 40] and [112, 40].
  lamplighter-bell:
    faces: fixed
    parts:
      - { sprite: lamplighter-fleet/corona, at: [0, -58], spin: 9 }
      - { sprite: lamplighter-fleet/tendril-short, at: [-98, 36], sway: 7 }
      - { sprite: lamplighter-fleet/tendril-short, at: [98, 36], sway: 7, flip: true }
      - { sprite: lamplighter-fleet/tendril-long, at: [-64, 42], sway: 5 }
      - { sprite: lamplighter-fleet/tendril-long, at: [64, 42], sway: 5, flip: true }
      - { sprite: lamplighter-fleet/tendril-frill, at: [-24, 46], sway: 3, flip: true }
      - { sprite: lamplighter-fleet/tendril-frill, at: [24, 46], sway: 3 }
      - { sprite: lamplighter-fleet/arm, at: [-100, 14], sway: 5, flip: true }
      - { sprite: lamplighter-fleet/arm, at: [100, 14], sway: 5 }
      - { sprite: lamplighter-fleet/bell }
      - { sprite: lamplighter-fleet/flame, at: [0, 20], sway: 6 }
      - { sprite: lamplighter-fleet/cage }
    engines: []
  # Size [72, 72]; no muzzle.
  lamplighter-prism:
    faces: fixed
    parts:
      - { sprite: lamplighter-fleet/prism }
    engines: []
  # Size [56, 70]; muzzle at [0, 34], and a ring for its chain at [0, -32].
  lamplighter-lantern:
    link: { sprite: lamplighter-fleet/drop, pitch: 22, from: [-112, 40] }
    faces: fixed
    parts:
      - { sprite: lamplighter-fleet/lantern }
    engines: []
