sky:
  - { tile: tiles/jetstream-deck, scale: 1.15, speed: 0.22 }
  - { tile: tiles/jetstream-cumulus, scale: 1.3, speed: 0.4 }
  - { tile: tiles/jetstream-wind, scale: 1.3, speed: 0.5 }
panels:
  chasm:
    - { sprite: jetstream/thunderhead, at: [-360, 290] }
    - { sprite: jetstream/cloud-bank, at: [-290, 750], scale: 1.1 }
    - { sprite: jetstream/cloud-ridge, at: [-10, 480], scale: 1.35 }
    - { sprite: jetstream/cloud-bank, at: [1020, 200] }
    - { sprite: jetstream/thunderhead, at: [1080, 660], scale: 1.05 }
    - { sprite: jetstream/cloud-ridge, at: [750, 420], scale: 1.2 }
    - { sprite: jetstream/cloudlet, at: [690, 840] }
    - { sprite: jetstream/balloon, at: [-190, 520], scale: 0.8 }
  wind-farm:
    - { sprite: jetstream/turbine, at: [300, 560], scale: 0.4, far: true }
    - { sprite: jetstream/turbine-blades, at: [300, 560], scale: 0.4, spin: 70, far: true }
    - { sprite: jetstream/turbine, at: [440, 330], scale: 0.32, far: true }
    - { sprite: jetstream/turbine-blades, at: [440, 330], scale: 0.32, spin: 70, far: true }
    - { sprite: jetstream/cloud-bank, at: [-230, 200] }
    - { sprite: jetstream/thunderhead, at: [-170, 650], scale: 1.1 }
    - { sprite: jetstream/cloudlet, at: [-450, 440] }
    - { sprite: jetstream/thunderhead, at: [960, 310], scale: 1.1 }
    - { sprite: jetstream/cloud-bank, at: [900, 770] }
    - { sprite: jetstream/turbine, at: [40, 170] }
    - { sprite: jetstream/turbine-blades, at: [40, 170], spin: 70 }
    - { sprite: jetstream/turbine, at: [70, 600], scale: 0.8 }
    - { sprite: jetstream/turbine-blades, at: [70, 600], scale: 0.8, spin: 85 }
    - { sprite: jetstream/turbine, at: [-270, 400], scale: 0.9 }
    - { sprite: jetstream/turbine-blades, at: [-270, 400], scale: 0.9, spin: 60 }
    - { sprite: jetstream/turbine, at: [680, 400] }
    - { sprite: jetstream/turbine-blades, at: [680, 400], spin: 64 }
    - { sprite: jetstream/turbine, at: [990, 600], scale: 0.85 }
    - { sprite: jetstream/turbine-blades, at: [990, 600], scale: 0.85, spin: 80 }
  thunderheads:
    - { sprite: jetstream/cloud-bank, at: [-330, 770] }
    - { sprite: jetstream/thunderhead, at: [-100, 370], scale: 1.3 }
    - { sprite: jetstream/cloudlet, at: [40, 820], scale: 1.1 }
    - { sprite: jetstream/cloud-bank, at: [850, 190], scale: 0.95 }
    - { sprite: jetstream/cloud-ridge, at: [1130, 480], scale: 1.1 }
    - { sprite: jetstream/thunderhead, at: [800, 640], scale: 1.12 }
    - { sprite: jetstream/windsock, at: [610, 300], scale: 0.8 }
  sondes:
    - { sprite: jetstream/balloon, at: [420, 620], scale: 0.45, far: true }
    - { sprite: jetstream/balloon-cluster, at: [290, 280], scale: 0.45, far: true }
    - { sprite: jetstream/cloud-ridge, at: [-380, 560], scale: 1.1 }
    - { sprite: jetstream/cloud-bank, at: [-140, 220], scale: 1.1 }
    - { sprite: jetstream/thunderhead, at: [-80, 700], scale: 0.85 }
    - { sprite: jetstream/cloud-ridge, at: [830, 400], scale: 1.1 }
    - { sprite: jetstream/thunderhead, at: [1100, 680] }
    - { sprite: jetstream/cloudlet, at: [700, 810], scale: 1.2 }
    - { sprite: jetstream/balloon-cluster, at: [50, 430] }
    - { sprite: jetstream/balloon, at: [660, 170] }
    - { sprite: jetstream/balloon, at: [690, 560], scale: 0.75 }
    - { sprite: jetstream/balloon-cluster, at: [1020, 220], scale: 0.9 }
    - { sprite: jetstream/balloon, at: [-260, 480], scale: 0.9 }
  squall-line:
    - { sprite: jetstream/thunderhead, at: [-370, 300] }
    - { sprite: jetstream/cloud-bank, at: [-110, 560], scale: 1.1 }
    - { sprite: jetstream/cloud-bank, at: [-270, 790], scale: 0.85 }
    - { sprite: jetstream/cloudlet, at: [30, 170], scale: 1.3 }
    - { sprite: jetstream/cloud-bank, at: [830, 220], scale: 1.15 }
    - { sprite: jetstream/thunderhead, at: [1070, 670] }
    - { sprite: jetstream/cloud-ridge, at: [740, 660], scale: 0.8 }
    - { sprite: jetstream/streamers, at: [-30, 340], scale: 0.9 }
    - { sprite: jetstream/streamers, at: [900, 470] }
  moorings:
    - { sprite: jetstream/aerostat, at: [330, 640], scale: 0.45, turn: -15, far: true }
    - { sprite: jetstream/cloud-ridge, at: [-70, 590], scale: 1.05 }
    - { sprite: jetstream/thunderhead, at: [-340, 290] }
    - { sprite: jetstream/cloud-bank, at: [-380, 780], scale: 0.9 }
    - { sprite: jetstream/cloudlet, at: [0, 140], scale: 1.1 }
    - { sprite: jetstream/thunderhead, at: [860, 280] }
    - { sprite: jetstream/cloud-bank, at: [1010, 740], scale: 1.1 }
    - { sprite: jetstream/cloudlet, at: [680, 760], scale: 1.2 }
    - { sprite: jetstream/aerostat, at: [60, 330] }
    - { sprite: jetstream/aerostat, at: [-230, 560], scale: 0.85 }
    - { sprite: jetstream/windsock, at: [620, 560] }
    - { sprite: jetstream/turbine, at: [1120, 330], scale: 0.9 }
    - { sprite: jetstream/turbine-blades, at: [1120, 330], scale: 0.9, spin: 70 }
  rift:
    - { sprite: jetstream/cloud-bank, at: [-300, 190] }
    - { sprite: jetstream/cloud-ridge, at: [-420, 600] }
    - { sprite: jetstream/thunderhead, at: [-60, 690], scale: 0.95 }
    - { sprite: jetstream/cloud-ridge, at: [10, 290], scale: 0.8 }
    - { sprite: jetstream/thunderhead, at: [1090, 290] }
    - { sprite: jetstream/cloud-bank, at: [810, 750], scale: 1.1 }
    - { sprite: jetstream/cloudlet, at: [730, 200], scale: 1.3 }
    - { sprite: jetstream/turbine, at: [690, 440], scale: 0.7 }
    - { sprite: jetstream/turbine-blades, at: [690, 440], scale: 0.7, spin: 90 }
    - { sprite: jetstream/streamers, at: [-230, 400], scale: 0.8 }
landmarks:
  storm-eye:
    - { sprite: jetstream/storm-funnel, at: [360, 480], scale: 1.25, spin: -9 }
    - { sprite: jetstream/storm-eye, at: [360, 480], scale: 1.25 }
  weather-station:
    - { sprite: jetstream/weather-station, at: [360, 480] }
    - { sprite: jetstream/radar, at: [360, 480], scale: 0.95, spin: 30 }
    - { sprite: jetstream/turbine-blades, at: [25, 480], scale: 0.9, spin: 110 }
    - { sprite: jetstream/turbine-blades, at: [695, 480], scale: 0.9, spin: -110 }
looks:
  # Size [48, 48]; muzzle at [0, 28].
  kite:
    faces: down
    parts:
      - { sprite: jetstream-fleet/kite-tail, at: [0, -24], sway: 20 }
      - { sprite: jetstream-fleet/kite-ribbon, at: [-26, -7], sway: 16, flip: true }
      - { sprite: jetstream-fleet/kite-ribbon, at: [26, -7], sway: 16 }
      - { sprite: jetstream-fleet/kite }
    engines: []
  # Size [58, 58]; muzzle at [0, 24], or seeds from the crown, 32 from the centre.
  thistle:
    faces: down
    parts:
      - { sprite: jetstream-fleet/thistle-crown, spin: 50 }
      - { sprite: jetstream-fleet/thistle }
    engines: []
  # Size [46, 54]; muzzle at [0, 34].
  skua:
    faces: heading
    parts:
      - { sprite: jetstream-fleet/skua-wing, at: [-5, 0], sway: 5, flip: true }
      - { sprite: jetstream-fleet/skua-wing, at: [5, 0], sway: 5 }
      - { sprite: jetstream-fleet/skua }
    engines: [[0, -26]]
  # Size [74, 160]; muzzle at [0, 88].
  blimp:
    faces: fixed
    parts:
      - { sprite: jetstream-fleet/blimp }
      - { sprite: jetstream-fleet/blimp-rudder, at: [0, -66], sway: 12 }
      - { sprite: jetstream-fleet/propeller, at: [-49, -34], spin: -700, flip: true }
      - { sprite: jetstream-fleet/propeller, at: [49, -34], spin: 700 }
    engines: []
  # Size [34, 42], at [-55, 22] on the hull; muzzle 27 from its centre, along its aim.
  blimp-gondola:
    faces: fixed
    parts:
      - { sprite: jetstream-fleet/blimp-gondola }
      - { sprite: jetstream-fleet/blimp-gun, aims: true }
    engines: []
  # Size [130, 150]; muzzles at [0, 110] (the arrowhead), [-74, -50] (the beak) and [-8, 6] (the heart).
  weathercock:
    faces: fixed
    parts:
      - { sprite: jetstream-fleet/weathercock }
      - { sprite: jetstream-fleet/weathercock-tail, at: [32, -16], sway: 6 }
      - { sprite: jetstream-fleet/weathercock-bird, at: [0, 4], sway: 2 }
      - { sprite: jetstream-fleet/weathercock-wing, at: [-8, 6], sway: 9 }
    engines: []
  # Size [56, 56], at [-102, 36] on the hull; muzzle 27 from its centre, along its aim, or the cups, 22 from it.
  weathercock-cups:
    faces: fixed
    parts:
      - { sprite: jetstream-fleet/weathercock-cups, spin: 260 }
      - { sprite: jetstream-fleet/blimp-gun, aims: true }
    engines: []
  # Size [96, 220]; muzzles at [0, 134] (the furnace) and [0, -14] (the millstone).
  miller:
    faces: fixed
    parts:
      - { sprite: jetstream-fleet/miller }
      - { sprite: jetstream-fleet/miller-fantail, at: [0, -108], spin: 240 }
      - { sprite: jetstream-fleet/miller-stone, at: [0, -14], spin: -40 }
      - { sprite: jetstream-fleet/miller-eye, at: [0, -14] }
    engines: [[-38, -115], [38, -115]]
  # Size [116, 116], at [-152, -6] on the hull; muzzles at [0, 0], or the sails' tips, 76 from it.
  miller-rotor:
    faces: fixed
    parts:
      - { sprite: jetstream-fleet/miller-rotor, spin: -60 }
      - { sprite: jetstream-fleet/miller-hub }
    engines: []
  # Size [46, 76], at [-70, 72] on the hull; muzzle at [0, 48].
  miller-chute:
    faces: fixed
    parts:
      - { sprite: jetstream-fleet/miller-spout, at: [0, 20], sway: 10 }
      - { sprite: jetstream-fleet/miller-chute }
    engines: []
  # Size [170, 200]; mouth at [0, 80].
  miller-head:
    faces: heading
    parts:
      - { sprite: miller-fleet/frill, at: [-34, -36], sway: 5, flip: true }
      - { sprite: miller-fleet/frill, at: [34, -36], sway: 5 }
      - { sprite: miller-fleet/mandible, at: [-51, 14], sway: 8, flip: true }
      - { sprite: miller-fleet/mandible, at: [51, 14], sway: 8 }
      - { sprite: miller-fleet/head }
    engines: []
  # Size [96, 84]; 54 from the next, with the one nearer the head on top.
  miller-coil:
    faces: heading
    parts:
      - { sprite: miller-fleet/fin, at: [-42, 2], sway: 9, flip: true }
      - { sprite: miller-fleet/fin, at: [42, 2], sway: 9 }
      - { sprite: miller-fleet/coil }
    engines: []
  # Size [80, 160], from 44 ahead of its pivot to 124 behind.
  miller-tail:
    faces: heading
    parts:
      - { sprite: miller-fleet/vane, at: [0, -52], sway: 12 }
      - { sprite: miller-fleet/tail }
    engines: []
  # Size [60, 60]; muzzle 36 from its centre, along its aim.
  miller-turret:
    faces: fixed
    parts:
      - { sprite: miller-fleet/turret }
      - { sprite: miller-fleet/barrel, aims: true }
    engines: []
  # Size [110, 110]; muzzles at [0, 0], or the sails' tips, 55 from it.
  miller-sail:
    faces: fixed
    parts:
      - { sprite: miller-fleet/sail, spin: -120 }
      - { sprite: miller-fleet/hub }
    engines: []
