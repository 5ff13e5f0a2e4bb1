# Low over an alien sea at night, among basalt stacks, wrecks and abandoned forts.
sky:
  - { tile: tiles/longfall-sea, scale: 1.2, speed: 1 }
  - { tile: tiles/longfall-mist, scale: 1.7, speed: 1.3 }

# The sea is the ground here, so the only far props are things that swim beneath it.
panels:
  stacks:
    - { sprite: longfall/shoal, at: [400, 500], far: true }
    - { sprite: longfall/stack-great, at: [-50, 250] }
    - { sprite: longfall/skerry, at: [60, 580], scale: 0.9 }
    - { sprite: longfall/stack, at: [-330, 640] }
    - { sprite: longfall/kelp, at: [-90, 780] }
    - { sprite: longfall/skerry, at: [-400, 180] }
    - { sprite: longfall/stack, at: [720, 730] }
    - { sprite: longfall/skerry, at: [680, 180], scale: 0.8 }
    - { sprite: longfall/causeway, at: [910, 330] }
    - { sprite: longfall/stack-great, at: [1090, 720], scale: 0.85 }
  reefs:
    - { sprite: longfall/ray, at: [300, 300], turn: 20, scale: 0.7, far: true }
    - { sprite: longfall/ray, at: [430, 440], turn: 14, scale: 0.45, far: true }
    - { sprite: longfall/reef, at: [-60, 640] }
    - { sprite: longfall/skerry, at: [-20, 170] }
    - { sprite: longfall/reef, at: [-340, 260], turn: 120, scale: 0.8 }
    - { sprite: longfall/kelp, at: [-380, 760] }
    - { sprite: longfall/reef, at: [790, 280], turn: 170 }
    - { sprite: longfall/buoy, at: [650, 690] }
    - { sprite: longfall/kelp, at: [820, 760] }
    - { sprite: longfall/stack, at: [1080, 680] }
    - { sprite: longfall/skerry, at: [1130, 200] }
  kelp-beds:
    - { sprite: longfall/shoal, at: [320, 260], flip: true, far: true }
    - { sprite: longfall/kelp-raft, at: [-10, 260] }
    - { sprite: longfall/kelp, at: [40, 700], turn: 10 }
    - { sprite: longfall/kelp-raft, at: [-280, 670], turn: 150 }
    - { sprite: longfall/stack, at: [-360, 230] }
    - { sprite: longfall/buoy, at: [90, 510], scale: 0.8 }
    - { sprite: longfall/kelp-raft, at: [740, 690], flip: true }
    - { sprite: longfall/kelp, at: [690, 190], turn: -8 }
    - { sprite: longfall/wreck-ribs, at: [900, 270], turn: 25 }
    - { sprite: longfall/kelp-raft, at: [1090, 620], turn: 200 }
    - { sprite: longfall/skerry, at: [1140, 170] }
  graveyard:
    - { sprite: longfall/ray, at: [420, 700], turn: -25, scale: 0.6, far: true }
    - { sprite: longfall/wreck-freighter, at: [0, 400], turn: 12 }
    - { sprite: longfall/skerry, at: [-130, 130] }
    - { sprite: longfall/wreck-ribs, at: [-300, 660], turn: -40 }
    - { sprite: longfall/stack, at: [-360, 200] }
    - { sprite: longfall/buoy, at: [70, 840] }
    - { sprite: longfall/wreck-ribs, at: [700, 690], turn: -16 }
    - { sprite: longfall/skerry, at: [700, 250] }
    - { sprite: longfall/kelp, at: [900, 150] }
    - { sprite: longfall/wreck-freighter, at: [1030, 500], turn: -35, scale: 0.9 }
  fort:
    - { sprite: longfall/shoal, at: [380, 720], turn: 30, far: true }
    - { sprite: longfall/boom, at: [1080, 470], turn: 20, scale: 0.8 }
    - { sprite: longfall/sea-fort, at: [790, 330] }
    - { sprite: longfall/buoy, at: [660, 700] }
    - { sprite: longfall/skerry, at: [790, 820] }
    - { sprite: longfall/stack, at: [1060, 770] }
    - { sprite: longfall/causeway, at: [-10, 620] }
    - { sprite: longfall/gun-towers, at: [-300, 300] }
    - { sprite: longfall/buoy, at: [50, 170] }
    - { sprite: longfall/kelp, at: [-300, 760] }
  towers:
    - { sprite: longfall/ray, at: [330, 520], turn: 10, scale: 0.8, far: true }
    - { sprite: longfall/gun-towers, at: [10, 270] }
    - { sprite: longfall/boom, at: [-90, 610], turn: -14 }
    - { sprite: longfall/skerry, at: [30, 830], scale: 0.9 }
    - { sprite: longfall/sea-fort, at: [-380, 300], scale: 0.8 }
    - { sprite: longfall/kelp, at: [-340, 790] }
    - { sprite: longfall/stack-great, at: [790, 660] }
    - { sprite: longfall/buoy, at: [670, 160] }
    - { sprite: longfall/boom, at: [930, 210], turn: 8 }
    - { sprite: longfall/gun-towers, at: [1110, 600], scale: 0.9 }
  maelstrom:
    - { sprite: longfall/shoal, at: [420, 300], turn: -20, scale: 1.2, far: true }
    - { sprite: longfall/whirlpool, at: [10, 620], scale: 1.15, spin: -32 }
    - { sprite: longfall/stack, at: [-20, 180], scale: 0.9 }
    - { sprite: longfall/causeway, at: [-330, 440] }
    - { sprite: longfall/skerry, at: [-190, 850], scale: 0.8 }
    - { sprite: longfall/whirlpool, at: [750, 240], scale: 0.8, spin: -44 }
    - { sprite: longfall/causeway, at: [750, 680], scale: 0.9 }
    - { sprite: longfall/reef, at: [1060, 400], turn: 40 }
    - { sprite: longfall/buoy, at: [1000, 820] }
  open-water:
    - { sprite: longfall/ray, at: [260, 760], turn: -15, scale: 0.5, far: true }
    - { sprite: longfall/shoal, at: [470, 240], far: true }
    - { sprite: longfall/buoy, at: [70, 220] }
    - { sprite: longfall/buoy, at: [60, 720] }
    - { sprite: longfall/kelp, at: [-120, 470] }
    - { sprite: longfall/stack-great, at: [-360, 680] }
    - { sprite: longfall/skerry, at: [-260, 170] }
    - { sprite: longfall/buoy, at: [650, 220] }
    - { sprite: longfall/buoy, at: [660, 720] }
    - { sprite: longfall/wreck-freighter, at: [850, 520], turn: 160, scale: 0.85 }
    - { sprite: longfall/whirlpool, at: [1110, 220], spin: -30 }
    - { sprite: longfall/kelp, at: [1130, 740] }

landmarks:
  drowned-rig:
    - { sprite: longfall/drowned-rig, at: [360, 480] }
  leviathan:
    - { sprite: longfall/leviathan, at: [360, 480], scale: 0.96 }

looks:
  # Size [92, 64]; muzzles at [0, 38] (the bow) and [-45, 20], [45, 20] (the nets).
  netter:
    faces: down
    parts:
      - { sprite: longfall-fleet/netter-boom, at: [-15, -11], sway: 7, flip: true }
      - { sprite: longfall-fleet/netter-boom, at: [15, -11], sway: 7 }
      - { sprite: longfall-fleet/netter }
    engines: [[-7, -39], [7, -39]]
  # Size [52, 84]; muzzle at [0, 28] (the jaws). The lure hangs at [0, 44].
  angler:
    faces: down
    parts:
      - { sprite: longfall-fleet/angler-tail, at: [0, -31], sway: 14 }
      - { sprite: longfall-fleet/angler-fin, at: [-18, -8], sway: 12, flip: true }
      - { sprite: longfall-fleet/angler-fin, at: [18, -8], sway: 12 }
      - { sprite: longfall-fleet/angler-jaw, at: [-20, 9], sway: 10, flip: true }
      - { sprite: longfall-fleet/angler-jaw, at: [20, 9], sway: 10 }
      - { sprite: longfall-fleet/angler }
      - { sprite: longfall-fleet/angler-lure, at: [0, -5], sway: 9 }
    engines: []
  # Size [76, 70]; muzzles at [-24, 38] and [24, 38] (the poles). It pulls from [0, 26].
  tug:
    faces: down
    parts:
      - { sprite: longfall-fleet/tug-field, at: [0, 2], sway: 9 }
      - { sprite: longfall-fleet/tug }
      - { sprite: longfall-fleet/screw, at: [0, -21], spin: 420 }
    engines: [[-13, -38], [13, -38]]
  # Size [124, 108]; mites leave from [0, 58] (the ramp).
  hive:
    faces: down
    parts:
      - { sprite: longfall-fleet/hive-door, at: [-16, 48], sway: 14, flip: true }
      - { sprite: longfall-fleet/hive-door, at: [16, 48], sway: 14 }
      - { sprite: longfall-fleet/hive }
      - { sprite: longfall-fleet/radar, at: [0, -4], spin: 140 }
    engines: [[-22, -62], [22, -62]]
  # Size [24, 24]; muzzle at [0, 14].
  mite:
    faces: heading
    parts:
      - { sprite: longfall-fleet/mite-wing, at: [-3, 0], sway: 24, flip: true }
      - { sprite: longfall-fleet/mite-wing, at: [3, 0], sway: 24 }
      - { sprite: longfall-fleet/screw, at: [0, -10], spin: 1100 }
      - { sprite: longfall-fleet/mite }
    engines: []
  # Size [112, 180], without its cranes; muzzle at [0, 85] (31 along the gun, which turns about [0, 54]).
  bailiff:
    faces: fixed
    parts:
      - { sprite: longfall-fleet/bailiff }
      - { sprite: longfall-fleet/radar, at: [0, 4], spin: 110 }
      - { sprite: longfall-fleet/bailiff-gun, at: [0, 54], aims: true }
    engines: [[-28, -95], [0, -97], [28, -95]]
  # Size [56, 84], at [-98, 38] on the hull; muzzle at [0, 40].
  bailiff-claw:
    faces: fixed
    parts:
      - { sprite: longfall-fleet/bailiff-talon, at: [-16, 12], sway: 13, flip: true }
      - { sprite: longfall-fleet/bailiff-talon, at: [16, 12], sway: 13 }
      - { sprite: longfall-fleet/bailiff-claw }
      - { sprite: longfall-fleet/sheave, spin: -90 }
    engines: []
  # Size [120, 200], between the bays (the hull is 250 wide, and 435 with its arms and tentacles).
  # Muzzles at [0, 36] (the maw) and [-62, -31], [62, -31] (the eyes).
  undertow:
    faces: fixed
    parts:
      - { sprite: longfall-fleet/undertow-tentacle, at: [-108, -56], sway: 6, flip: true }
      - { sprite: longfall-fleet/undertow-tentacle, at: [108, -56], sway: 6 }
      - { sprite: longfall-fleet/undertow-trailer, at: [-130, 6], sway: -7, flip: true }
      - { sprite: longfall-fleet/undertow-trailer, at: [130, 6], sway: -7 }
      - { sprite: longfall-fleet/undertow-feeler, at: [-50, 80], sway: 9, flip: true }
      - { sprite: longfall-fleet/undertow-feeler, at: [50, 80], sway: 9 }
      - { sprite: longfall-fleet/undertow-beak, at: [-24, 86], sway: -9, flip: true }
      - { sprite: longfall-fleet/undertow-beak, at: [24, 86], sway: -9 }
      - { sprite: longfall-fleet/undertow }
      - { sprite: longfall-fleet/undertow-whirl, at: [0, 36], spin: -260 }
      - { sprite: longfall-fleet/undertow-teeth, at: [0, 36], spin: 70 }
    engines: [[-84, -83], [-58, -103], [58, -103], [84, -83]]
  # Size [64, 70], at [-174, 30] on the hull; muzzle at [0, 40].
  undertow-winch:
    faces: fixed
    parts:
      - { sprite: longfall-fleet/undertow-anchor, at: [0, 34], sway: 12 }
      - { sprite: longfall-fleet/sheave, at: [-29, -5], spin: 120 }
      - { sprite: longfall-fleet/undertow-winch }
    engines: []
  # Size [58, 72], at [-90, 60] on the hull; muzzles at [-15, 41], [0, 45] and [15, 41].
  undertow-bay:
    faces: fixed
    parts:
      - { sprite: longfall-fleet/undertow-bay }
      - { sprite: longfall-fleet/screw, at: [0, -16], spin: 300 }
    engines: []
  # 560 wide amidships (1040 over the flippers), from the bow at y = -1100 to the flukes at y = 1150.
  # Sockets of radius 44 at [90, 820], [150, 640], [200, 130], [200, -90], [170, -560] and [110, -720], each mirrored;
  # and of radius 70 at [0, 700], [0, 0] and [0, -800]. Each section laps over the one astern of it.
  undertow-hull:
    faces: fixed
    parts:
      - { sprite: undertow/wake, flip: true }
      - { sprite: undertow/wake }
      - { sprite: undertow/flukes, at: [0, 935], sway: 3 }
      - { sprite: undertow/flipper, at: [-250, -330], sway: 2.5, flip: true }
      - { sprite: undertow/flipper, at: [250, -330], sway: 2.5 }
      - { sprite: undertow/tail }
      - { sprite: undertow/midships }
      - { sprite: undertow/head }
    engines: []
  # Size [66, 66]; muzzle at [0, 40].
  undertow-gun:
    faces: fixed
    parts:
      - { sprite: undertow-fleet/undertow-gun }
      - { sprite: undertow-fleet/undertow-gun-barrel, aims: true }
    engines: []
  # Size [66, 72]; charges roll off at [-13, 36] and [13, 36].
  undertow-rack:
    faces: fixed
    parts:
      - { sprite: undertow-fleet/undertow-rack }
    engines: []
  # Size [72, 72]; muzzle at [0, 36].
  undertow-capstan:
    faces: fixed
    parts:
      - { sprite: undertow-fleet/undertow-capstan }
      - { sprite: undertow-fleet/undertow-capstan-top, spin: 90 }
    engines: []
  # Size [124, 124]; fires from its centre.
  undertow-screw:
    faces: fixed
    parts:
      - { sprite: undertow-fleet/undertow-screw }
      - { sprite: undertow-fleet/undertow-screw-blades, spin: 320 }
    engines: []
  # Size [124, 124]; fires from its centre.
  undertow-tower:
    faces: fixed
    parts:
      - { sprite: undertow-fleet/undertow-tower }
      - { sprite: undertow-fleet/undertow-tower-scanner, at: [0, 22], spin: 120 }
    engines: []
  # Size [124, 124]; fires from its centre.
  undertow-eye:
    faces: fixed
    parts:
      - { sprite: undertow-fleet/undertow-eye }
      - { sprite: undertow-fleet/undertow-eye-pupil, aims: true }
    engines: []
