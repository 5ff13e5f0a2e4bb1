# The Outer Picket: the blockade's station in deep space.
sky:
  - { tile: tiles/nebula, scale: 1.5, speed: 0.1 }
  - { tile: tiles/stars, scale: 1, speed: 0.2 }
  - { tile: tiles/stars, scale: 1.7, speed: 0.42 }
vista: { sprite: scenery/planet, at: [590, -130], scale: 1.1, speed: 0.045 }

# Panels scroll past in any order, so every prop lies wholly within y 0 to 960. The field is x 0 to 720;
# wide screens show x -500 to 1220. Far props are drawn darker and behind the rest.
panels:
  trusses:
    # a distant gantry
    - { sprite: scenery/truss, at: [260, 300], scale: 0.55, far: true }
    - { sprite: scenery/truss, at: [470, 300], scale: 0.55, far: true }
    - { sprite: scenery/solar-wing, at: [365, 320], turn: 90, scale: 0.5, far: true }
    - { sprite: scenery/node, at: [365, 300], scale: 0.6, far: true }
    # left spine
    - { sprite: scenery/truss, at: [40, 290], turn: 90 }
    - { sprite: scenery/truss, at: [40, 690], turn: 90 }
    - { sprite: scenery/truss, at: [-170, 490] }
    - { sprite: scenery/solar-wing, at: [-10, 100], turn: 180 }
    - { sprite: scenery/module, at: [-150, 850] }
    - { sprite: scenery/deck, at: [-350, 490], scale: 0.9 }
    - { sprite: scenery/node, at: [40, 490] }
    - { sprite: scenery/node, at: [40, 100] }
    - { sprite: scenery/node, at: [40, 860] }
    # right spine
    - { sprite: scenery/truss, at: [690, 250], turn: 90 }
    - { sprite: scenery/truss, at: [690, 630], turn: 90 }
    - { sprite: scenery/truss, at: [890, 440] }
    - { sprite: scenery/tank-rack, at: [880, 830] }
    - { sprite: scenery/module, at: [1090, 440], turn: 90 }
    - { sprite: scenery/node, at: [690, 440] }
    - { sprite: scenery/module, at: [690, 800], turn: 90 }
  solar-farm:
    # a distant array
    - { sprite: scenery/truss, at: [360, 560], turn: 90, scale: 0.6, far: true }
    - { sprite: scenery/solar-wing, at: [360, 460], scale: 0.4, far: true }
    - { sprite: scenery/solar-wing, at: [360, 460], turn: 180, scale: 0.4, far: true }
    - { sprite: scenery/solar-wing, at: [360, 660], scale: 0.4, far: true }
    - { sprite: scenery/solar-wing, at: [360, 660], turn: 180, scale: 0.4, far: true }
    # left bank
    - { sprite: scenery/truss, at: [-160, 290], turn: 90 }
    - { sprite: scenery/truss, at: [-160, 670], turn: 90 }
    - { sprite: scenery/solar-wing, at: [-180, 150], turn: 180, scale: 0.78 }
    - { sprite: scenery/solar-wing, at: [-140, 150], scale: 0.78 }
    - { sprite: scenery/solar-wing, at: [-140, 300], scale: 0.78 }
    - { sprite: scenery/solar-wing, at: [-180, 660], turn: 180, scale: 0.78 }
    - { sprite: scenery/solar-wing, at: [-140, 660], scale: 0.78 }
    - { sprite: scenery/solar-wing, at: [-140, 810], scale: 0.78 }
    - { sprite: scenery/module, at: [-160, 480], turn: 90 }
    # right bank
    - { sprite: scenery/truss, at: [890, 430], turn: 90 }
    - { sprite: scenery/solar-wing, at: [870, 300], turn: 180, scale: 0.78 }
    - { sprite: scenery/solar-wing, at: [870, 450], turn: 180, scale: 0.78 }
    - { sprite: scenery/solar-wing, at: [910, 300], scale: 0.78 }
    - { sprite: scenery/solar-wing, at: [910, 450], scale: 0.78 }
    - { sprite: scenery/deck, at: [830, 740], turn: 90, scale: 0.9 }
  docks:
    # a barge under way
    - { sprite: scenery/barge, at: [400, 250], turn: -70, scale: 0.55, far: true }
    - { sprite: scenery/barge, at: [310, 740], turn: 105, scale: 0.4, far: true }
    # left quay
    - { sprite: scenery/truss, at: [-60, 620], turn: 90 }
    - { sprite: scenery/truss, at: [-290, 270] }
    - { sprite: scenery/barge, at: [-320, 612], turn: 90 }
    - { sprite: scenery/truss, at: [-240, 840], scale: 0.9 }
    - { sprite: scenery/deck, at: [-40, 270] }
    - { sprite: scenery/node, at: [-60, 840] }
    - { sprite: scenery/barge, at: [90, 740], turn: 90 }
    - { sprite: scenery/docking-arm, at: [-60, 540], turn: 35, scale: 0.7 }
    - { sprite: scenery/sphere-tanks, at: [-370, 270] }
    # right quay
    - { sprite: scenery/truss, at: [790, 340], turn: 90 }
    - { sprite: scenery/truss, at: [1000, 130] }
    - { sprite: scenery/module, at: [1040, 700] }
    - { sprite: scenery/deck, at: [780, 700], turn: 180 }
    - { sprite: scenery/barge, at: [650, 260], turn: -90 }
    - { sprite: scenery/barge, at: [1020, 350] }
    - { sprite: scenery/node, at: [790, 130] }
    - { sprite: scenery/docking-arm, at: [1130, 130], turn: 100, scale: 0.7 }
    - { sprite: scenery/docking-arm, at: [790, 400], turn: 195, scale: 0.5 }
  tank-yard:
    # a distant depot
    - { sprite: scenery/truss, at: [370, 520], turn: 90, scale: 0.6, far: true }
    - { sprite: scenery/sphere-tanks, at: [370, 390], scale: 0.55, far: true }
    - { sprite: scenery/tank-rack, at: [370, 640], turn: 90, scale: 0.55, far: true }
    # left yard
    - { sprite: scenery/truss, at: [20, 300], turn: 90 }
    - { sprite: scenery/truss, at: [20, 660], turn: 90 }
    - { sprite: scenery/truss, at: [-190, 160] }
    - { sprite: scenery/truss, at: [-190, 780] }
    - { sprite: scenery/module, at: [-150, 470] }
    - { sprite: scenery/sphere-tanks, at: [20, 160] }
    - { sprite: scenery/tank-rack, at: [20, 470], turn: 90 }
    - { sprite: scenery/sphere-tanks, at: [20, 780] }
    - { sprite: scenery/tank-rack, at: [-320, 160] }
    - { sprite: scenery/sphere-tanks, at: [-370, 470] }
    - { sprite: scenery/tank-rack, at: [-320, 780] }
    # right yard
    - { sprite: scenery/truss, at: [710, 440], turn: 90 }
    - { sprite: scenery/truss, at: [900, 620] }
    - { sprite: scenery/radiator, at: [780, 240] }
    - { sprite: scenery/tank-rack, at: [710, 240], turn: 90 }
    - { sprite: scenery/sphere-tanks, at: [710, 620], scale: 1.1 }
    - { sprite: scenery/deck, at: [1080, 620], scale: 0.9 }
  dish:
    # a distant listening post
    - { sprite: scenery/truss, at: [300, 760], scale: 0.5, far: true }
    - { sprite: scenery/solar-wing, at: [400, 760], scale: 0.4, far: true }
    - { sprite: scenery/dish, at: [230, 760], scale: 0.4, far: true }
    # the great dish
    - { sprite: scenery/truss, at: [760, 620], turn: 90 }
    - { sprite: scenery/truss, at: [980, 280] }
    - { sprite: scenery/solar-wing, at: [800, 830] }
    - { sprite: scenery/radiator, at: [730, 830], turn: 180, scale: 0.8 }
    - { sprite: scenery/deck, at: [1090, 280], scale: 0.8 }
    - { sprite: scenery/dish, at: [740, 280] }
    - { sprite: scenery/module, at: [760, 630], turn: 90 }
    - { sprite: scenery/node, at: [760, 830] }
    # left outpost
    - { sprite: scenery/truss, at: [-20, 380], turn: 90 }
    - { sprite: scenery/truss, at: [-200, 560] }
    - { sprite: scenery/solar-wing, at: [-60, 170], turn: 180 }
    - { sprite: scenery/radiator, at: [-20, 740], turn: 90 }
    - { sprite: scenery/module, at: [0, 170], scale: 0.9 }
    - { sprite: scenery/deck, at: [-30, 560], scale: 0.85 }
    - { sprite: scenery/dish, at: [-340, 560], scale: 0.7 }
  wreck:
    # drifting remains
    - { sprite: scenery/debris, at: [380, 200], turn: 40, scale: 0.7, far: true }
    - { sprite: scenery/debris, at: [430, 640], turn: 160, scale: 0.55, far: true }
    - { sprite: scenery/boulder, at: [300, 850], scale: 0.5, far: true }
    - { sprite: scenery/barge, at: [960, 170], turn: 35, scale: 0.6, far: true }
    - { sprite: scenery/asteroid, at: [-340, 800], scale: 0.7, far: true }
    # the survey ship
    - { sprite: scenery/wreck, at: [60, 470], turn: -70, scale: 1.1 }
    - { sprite: scenery/debris, at: [-250, 300], turn: 80 }
    - { sprite: scenery/debris, at: [170, 820], turn: 200, scale: 0.8 }
    - { sprite: scenery/boulder, at: [-400, 140] }
    # the salvage rig
    - { sprite: scenery/truss, at: [760, 500], turn: 90 }
    - { sprite: scenery/truss, at: [950, 700] }
    - { sprite: scenery/radiator, at: [800, 300] }
    - { sprite: scenery/deck, at: [770, 700], scale: 0.9 }
    - { sprite: scenery/module, at: [760, 310], turn: 90 }
    - { sprite: scenery/docking-arm, at: [750, 470], turn: 215, scale: 0.8 }
    - { sprite: scenery/tank-rack, at: [1120, 700], turn: 90 }
    - { sprite: scenery/debris, at: [610, 130], turn: -30, scale: 0.8 }
  rubble:
    # distant rocks
    - { sprite: scenery/asteroid, at: [420, 300], scale: 0.5, far: true }
    - { sprite: scenery/boulder, at: [290, 560], turn: 30, scale: 0.6, far: true }
    - { sprite: scenery/boulder, at: [470, 780], turn: -40, scale: 0.7, far: true }
    - { sprite: scenery/boulder, at: [250, 120], turn: 70, scale: 0.4, far: true }
    - { sprite: scenery/asteroid, at: [1050, 150], turn: 40, scale: 0.6, far: true }
    - { sprite: scenery/asteroid, at: [-200, 520], turn: -50, scale: 0.55, far: true }
    # a mine
    - { sprite: scenery/asteroid, at: [-30, 250], scale: 1.3 }
    - { sprite: scenery/asteroid, at: [-340, 705], turn: 30, scale: 1.1 }
    - { sprite: scenery/truss, at: [-190, 250], scale: 0.8 }
    - { sprite: scenery/solar-wing, at: [-350, 250], turn: 90, scale: 0.6 }
    - { sprite: scenery/node, at: [-350, 250], scale: 0.8 }
    - { sprite: scenery/module, at: [-20, 250], scale: 0.7 }
    - { sprite: scenery/docking-arm, at: [50, 250], turn: 70, scale: 0.6 }
    # loose rocks
    - { sprite: scenery/boulder, at: [60, 700], scale: 1.1 }
    - { sprite: scenery/boulder, at: [-50, 860], turn: -50, scale: 0.7 }
    - { sprite: scenery/asteroid, at: [750, 690], turn: -35, scale: 1.1 }
    - { sprite: scenery/boulder, at: [670, 200], turn: 20, scale: 1.2 }
    - { sprite: scenery/boulder, at: [820, 370], turn: -60, scale: 0.8 }
    - { sprite: scenery/asteroid, at: [1070, 440], turn: 50, scale: 0.9 }
    - { sprite: scenery/debris, at: [1040, 820] }
  relay:
    # a distant relay
    - { sprite: scenery/relay-ring, at: [300, 220], turn: 15, scale: 0.5, far: true }
    - { sprite: scenery/module, at: [300, 220], scale: 0.4, far: true }
    # the ring and its power
    - { sprite: scenery/truss, at: [1060, 500], scale: 0.8 }
    - { sprite: scenery/relay-ring, at: [850, 500] }
    - { sprite: scenery/solar-wing, at: [1170, 470], turn: -90, scale: 0.9 }
    - { sprite: scenery/solar-wing, at: [1170, 530], turn: 90, scale: 0.9 }
    - { sprite: scenery/node, at: [1170, 500] }
    # control station
    - { sprite: scenery/truss, at: [-10, 480], turn: 90 }
    - { sprite: scenery/truss, at: [-220, 730] }
    - { sprite: scenery/solar-wing, at: [-50, 290], turn: 180 }
    - { sprite: scenery/radiator, at: [-10, 250], turn: -90 }
    - { sprite: scenery/radiator, at: [-30, 450], turn: 180 }
    - { sprite: scenery/deck, at: [-20, 730], scale: 0.9 }
    - { sprite: scenery/node, at: [-10, 290] }
    - { sprite: scenery/dish, at: [-350, 730], scale: 0.6 }

landmarks:
  toll-gate:
    - { sprite: scenery/truss, at: [-310, 480] }
    - { sprite: scenery/truss, at: [1030, 480] }
    - { sprite: picket/gate-rotor, at: [360, 480], spin: 6 }
    - { sprite: picket/gate-lane, at: [360, 480] }
    - { sprite: picket/gate, at: [360, 480] }
  tender:
    - { sprite: scenery/truss, at: [-210, 480] }
    - { sprite: scenery/truss, at: [930, 480] }
    - { sprite: scenery/node, at: [-420, 480] }
    - { sprite: scenery/node, at: [1140, 480] }
    - { sprite: picket/dock, at: [360, 480] }
    - { sprite: picket/tender, at: [360, 480], turn: 7 }
    - { sprite: picket/clamp, at: [22, 250], turn: 7, scale: 0.92 }
    - { sprite: picket/clamp, at: [700, 300], turn: -1, scale: 0.8, flip: true }
    - { sprite: picket/clamp, at: [20, 590], turn: -7, scale: 0.8 }
    - { sprite: picket/clamp, at: [700, 610], turn: 11, scale: 0.86, flip: true }

looks:
  # Size [230, 190], under a shackle that rises to y -210; muzzles at [-48, -30] and [48, -30] (eyes), and [0, 40] (keyhole).
  lockmaster-padlock:
    hangs: { sprite: lockmaster-fleet/chain, pitch: 44, from: [0, -195], to: [360, -900] }
    faces: fixed
    parts:
      - { sprite: lockmaster-fleet/gear, at: [-102, -32], spin: -50 }
      - { sprite: lockmaster-fleet/gear, at: [102, -32], spin: 50 }
      - { sprite: lockmaster-fleet/shackle }
      - { sprite: lockmaster-fleet/body }
      - { sprite: lockmaster-fleet/dial, at: [0, -68], spin: 70 }
    engines: []
  # Size [62, 62], at [-128, 40] on the padlock; muzzle 38 from its centre, along its aim.
  lockmaster-tumbler:
    faces: fixed
    parts:
      - { sprite: lockmaster-fleet/tumbler }
      - { sprite: lockmaster-fleet/tumbler-barrel, aims: true }
    engines: []
  # 112 long, turning about its middle; no muzzle.
  lockmaster-key:
    link: { sprite: lockmaster-fleet/fob, pitch: 20, from: [0, 0] }
    faces: fixed
    parts:
      - { sprite: lockmaster-fleet/key, spin: 260 }
    engines: []
