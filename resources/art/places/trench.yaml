# The floor of a rust-red canyon at first light. Whatever lies within the field is flat, so that it is never taken for a wall.
sky:
  - { tile: tiles/trench-floor, scale: 1, speed: 1 }
  - { tile: tiles/trench-dust, scale: 2.5, speed: 1.5 }

# Any cliff joins any other of its side. Turned by 180 and flipped, it runs the other way and is still lit from the left.
panels:
  supply-road:
    # on the floor
    - { sprite: trench/road, at: [90, 480] }
    - { sprite: trench/tracks, at: [590, 330], turn: 8 }
    - { sprite: trench/crater, at: [620, 760], scale: 0.8 }
    - { sprite: trench/scrub, at: [680, 140], scale: 0.6 }
    # cliffs
    - { sprite: trench/cliff-shadow, at: [0, 480], scale: 4 }
    - { sprite: trench/plateau, at: [-430, 480] }
    - { sprite: trench/plateau, at: [1150, 480], turn: 180, flip: true }
    - { sprite: trench/cliff-west-bay, at: [14, 480] }
    - { sprite: trench/cliff-east-gully, at: [706, 480] }
    # on the cliffs
    - { sprite: trench/bunker, at: [-30, 400], scale: 0.8 }
    - { sprite: trench/pipeline, at: [-410, 500] }
    - { sprite: trench/tanks, at: [-350, 720] }
    - { sprite: trench/scrub, at: [-110, 790], scale: 0.8 }
    - { sprite: trench/scrub, at: [850, 720], turn: 70, scale: 0.9 }
    - { sprite: trench/butte, at: [1120, 260] }
    - { sprite: trench/scrub, at: [1080, 620], turn: 200 }
  pumping-station:
    # on the floor
    - { sprite: trench/pool, at: [630, 560] }
    - { sprite: trench/scrub, at: [680, 440], turn: 40, scale: 0.7 }
    - { sprite: trench/scrub, at: [590, 690], scale: 0.5 }
    - { sprite: trench/tracks, at: [120, 640], turn: -6 }
    - { sprite: trench/crater, at: [150, 190], scale: 0.6 }
    # cliffs
    - { sprite: trench/cliff-shadow, at: [0, 480], scale: 4 }
    - { sprite: trench/plateau, at: [-430, 480] }
    - { sprite: trench/plateau, at: [1150, 480], turn: 180, flip: true }
    - { sprite: trench/cliff-west-gully, at: [14, 480] }
    - { sprite: trench/cliff-east-bay, at: [706, 480] }
    # on the cliffs
    - { sprite: trench/pipeline, at: [1090, 380] }
    - { sprite: trench/pipeline, at: [960, 560], turn: 90, scale: 0.85 }
    - { sprite: trench/tanks, at: [752, 550], scale: 0.75 }
    - { sprite: trench/tanks, at: [1160, 600] }
    - { sprite: trench/bunker, at: [1090, 690] }
    - { sprite: trench/butte, at: [-400, 300] }
    - { sprite: trench/scrub, at: [-100, 160], scale: 0.8 }
    - { sprite: trench/scrub, at: [-360, 720], turn: 120 }
  boneyard:
    # on the floor
    - { sprite: trench/fossil, at: [120, 380], turn: 18, scale: 1.3 }
    - { sprite: trench/fossil, at: [620, 760], turn: -140, scale: 0.75 }
    - { sprite: trench/scrub, at: [50, 720], turn: 100, scale: 0.7 }
    - { sprite: trench/scrub, at: [670, 220], scale: 0.6 }
    # cliffs
    - { sprite: trench/cliff-shadow, at: [0, 480], scale: 4, turn: 180, flip: true }
    - { sprite: trench/plateau, at: [-430, 480] }
    - { sprite: trench/plateau, at: [1150, 480], turn: 180, flip: true }
    - { sprite: trench/cliff-west-bay, at: [14, 480], turn: 180, flip: true }
    - { sprite: trench/cliff-east-bay, at: [706, 480], turn: 180, flip: true }
    # on the cliffs
    - { sprite: trench/butte, at: [-420, 660], scale: 1.1 }
    - { sprite: trench/butte, at: [1110, 760], scale: 0.8 }
    - { sprite: trench/scrub, at: [-20, 570], scale: 0.9 }
    - { sprite: trench/scrub, at: [-200, 200], turn: 60, scale: 0.8 }
    - { sprite: trench/scrub, at: [745, 410], turn: 170, scale: 0.9 }
    - { sprite: trench/scrub, at: [1090, 300], turn: 20, scale: 1.2 }
  battery:
    # on the floor
    - { sprite: trench/road, at: [630, 480], turn: 180 }
    - { sprite: trench/crater, at: [110, 280], scale: 1.2 }
    - { sprite: trench/crater, at: [210, 430], scale: 0.55 }
    - { sprite: trench/crater, at: [80, 760], scale: 0.75 }
    # cliffs
    - { sprite: trench/cliff-shadow, at: [0, 480], scale: 4, turn: 180, flip: true }
    - { sprite: trench/plateau, at: [-430, 480] }
    - { sprite: trench/plateau, at: [1150, 480], turn: 180, flip: true }
    - { sprite: trench/cliff-west-gully, at: [14, 480], turn: 180, flip: true }
    - { sprite: trench/cliff-east-gully, at: [706, 480], turn: 180, flip: true }
    # on the cliffs
    - { sprite: trench/bunker, at: [-380, 240] }
    - { sprite: trench/bunker, at: [-380, 620] }
    - { sprite: trench/radar, at: [-392, 626], spin: 40 }
    - { sprite: trench/bunker, at: [-100, 720], scale: 0.65 }
    - { sprite: trench/bunker, at: [830, 260], scale: 0.7 }
    - { sprite: trench/pipeline, at: [1100, 560] }
    - { sprite: trench/bunker, at: [1100, 280] }
    - { sprite: trench/scrub, at: [735, 620], scale: 0.7 }
  seep:
    # on the floor
    - { sprite: trench/pool, at: [90, 400], scale: 1.2, turn: 8 }
    - { sprite: trench/pool, at: [150, 620], scale: 0.55, turn: 160 }
    - { sprite: trench/scrub, at: [50, 250], scale: 0.8 }
    - { sprite: trench/scrub, at: [60, 580], turn: 130, scale: 0.7 }
    - { sprite: trench/scrub, at: [660, 800], turn: 220, scale: 0.7 }
    - { sprite: trench/tracks, at: [620, 380], flip: true }
    # cliffs
    - { sprite: trench/cliff-shadow, at: [0, 480], scale: 4 }
    - { sprite: trench/plateau, at: [-430, 480] }
    - { sprite: trench/plateau, at: [1150, 480], turn: 180, flip: true }
    - { sprite: trench/cliff-west-bay, at: [14, 480] }
    - { sprite: trench/cliff-east-gully, at: [706, 480], turn: 180, flip: true }
    # on the cliffs
    - { sprite: trench/scrub, at: [-25, 390], turn: 50, scale: 1.1 }
    - { sprite: trench/scrub, at: [-150, 480], scale: 0.9 }
    - { sprite: trench/scrub, at: [-380, 300], turn: 90, scale: 1.3 }
    - { sprite: trench/scrub, at: [-420, 760], turn: 10 }
    - { sprite: trench/scrub, at: [850, 200], scale: 0.8 }
    - { sprite: trench/butte, at: [1130, 520], scale: 1.2 }
  listening-post:
    # on the floor
    - { sprite: trench/tracks, at: [130, 300], turn: 14 }
    - { sprite: trench/tracks, at: [170, 620], turn: -10, flip: true }
    - { sprite: trench/crater, at: [600, 240] }
    - { sprite: trench/fossil, at: [630, 640], turn: 170, scale: 0.9 }
    # cliffs
    - { sprite: trench/cliff-shadow, at: [0, 480], scale: 4, turn: 180, flip: true }
    - { sprite: trench/plateau, at: [-430, 480] }
    - { sprite: trench/plateau, at: [1150, 480], turn: 180, flip: true }
    - { sprite: trench/cliff-west-gully, at: [14, 480], turn: 180, flip: true }
    - { sprite: trench/cliff-east-bay, at: [706, 480] }
    # on the cliffs
    - { sprite: trench/bunker, at: [750, 550], scale: 0.8 }
    - { sprite: trench/radar, at: [740, 555], scale: 0.8, spin: -50 }
    - { sprite: trench/pipeline, at: [-240, 330], turn: 90, scale: 0.85 }
    - { sprite: trench/tanks, at: [-470, 330] }
    - { sprite: trench/tanks, at: [1110, 240] }
    - { sprite: trench/scrub, at: [-110, 760], scale: 0.8 }
    - { sprite: trench/scrub, at: [1100, 720], turn: 80, scale: 1.1 }

landmarks:
  dam:
    - { sprite: trench/dam, at: [360, 480], scale: 1.15 }
    - { sprite: trench/bunker, at: [-340, 490], scale: 1.5 }
    - { sprite: trench/bunker, at: [1060, 490], scale: 1.5 }
  landing-field:
    - { sprite: trench/tracks, at: [360, 790], scale: 0.65 }
    - { sprite: trench/landing-pad, at: [360, 480] }
    - { sprite: trench/hut, at: [-4, 480], turn: -90, scale: 0.9 }
    - { sprite: trench/hut, at: [724, 480], turn: 90, scale: 0.9 }
    - { sprite: trench/hut, at: [8, 310], scale: 0.85 }
    - { sprite: trench/habitat, at: [0, 180], scale: 0.85 }
    - { sprite: trench/habitat, at: [720, 340], scale: 0.9 }
    - { sprite: trench/hut, at: [712, 640], scale: 0.85 }
    - { sprite: trench/hut, at: [712, 770], scale: 0.75, turn: 8 }
    - { sprite: trench/habitat, at: [4, 630], scale: 0.75 }
    - { sprite: trench/radar, at: [4, 630], scale: 0.6, spin: 25 }

looks:
  # Size [56, 52]; muzzle 33 from the centre, along its aim.
  pillbox:
    faces: fixed
    parts:
      - { sprite: trench-fleet/pillbox }
      - { sprite: trench-fleet/pillbox-gun, aims: true }
    engines: []
  # Size [84, 56]; muzzle 37 from the centre, along its aim. Both ends are alike, so it drives either way.
  crawler:
    faces: fixed
    parts:
      - { sprite: trench-fleet/crawler }
      - { sprite: trench-fleet/crawler-turret, aims: true }
    engines: []
  # Size [74, 74]; muzzle at [0, 0].
  silo:
    faces: fixed
    parts:
      - { sprite: trench-fleet/silo }
      - { sprite: trench-fleet/silo-iris, spin: 35 }
    engines: []
  # Size [62, 62]; no muzzle.
  dynamo:
    faces: fixed
    parts:
      - { sprite: trench-fleet/dynamo }
      - { sprite: trench-fleet/dynamo-rotor, spin: 320 }
    engines: []
  # Size [120, 60]; no muzzle.
  wall:
    faces: fixed
    parts:
      - { sprite: trench-fleet/wall }
    engines: []
  # Size [80, 160]; no muzzle.
  tower:
    faces: fixed
    parts:
      - { sprite: trench-fleet/tower }
    engines: []
  # Size [120, 48]; no muzzle.
  barricade:
    faces: fixed
    parts:
      - { sprite: trench-fleet/barricade }
    engines: []
  # Size [120, 24]; no muzzle.
  barrier:
    faces: fixed
    parts:
      - { sprite: trench-fleet/barrier }
      - { sprite: trench-fleet/barrier-arc, at: [-22, 0], sway: 9 }
      - { sprite: trench-fleet/barrier-arc, at: [22, 0], sway: 9, flip: true }
    engines: []
  # Size [150, 150], between its towers (296 wide in all); muzzles at [0, 6] (furnace), and at the teeth from [-72, 96] to [72, 96], 24 apart.
  portcullis:
    faces: fixed
    parts:
      - { sprite: trench-fleet/portcullis-gate, at: [0, 28], sway: 1.5 }
      - { sprite: trench-fleet/portcullis }
      - { sprite: trench-fleet/portcullis-winch, at: [-60, -1], spin: -90 }
      - { sprite: trench-fleet/portcullis-winch, at: [60, -1], spin: 90 }
    engines: [[-53, -80], [53, -80]]
  # Size [66, 66], at [-110, 6] on the hull; muzzle 42 from its centre, along its aim.
  portcullis-tower:
    faces: fixed
    parts:
      - { sprite: trench-fleet/portcullis-tower }
      - { sprite: trench-fleet/portcullis-tower-gun, aims: true }
    engines: []
  # Size [170, 180], the head, which ends behind the mask (424 by 276 in all); muzzles at [0, 60] (eye), [0, 112] (mouth) and [0, -70] (badge).
  doorman:
    faces: fixed
    parts:
      - { sprite: trench-fleet/doorman }
      - { sprite: trench-fleet/doorman-fringe, at: [-166, 45], sway: 3 }
      - { sprite: trench-fleet/doorman-fringe, at: [166, 45], sway: 3, flip: true }
      - { sprite: trench-fleet/doorman-iris, at: [0, 60], spin: 50 }
      - { sprite: trench-fleet/doorman-eye, at: [0, 60] }
    engines: [[-162, -86], [-133, -102], [-104, -116], [104, -116], [133, -102], [162, -86]]
  # Size [84, 116], at [-230, 120] from the hull, floating free; muzzle at [0, 0] (palm).
  doorman-hand:
    faces: fixed
    parts:
      - { sprite: trench-fleet/doorman-finger, at: [-28, 17], sway: 7, flip: true }
      - { sprite: trench-fleet/doorman-finger, at: [-9.5, 24], sway: 3, flip: true }
      - { sprite: trench-fleet/doorman-finger, at: [9.5, 26], sway: 3 }
      - { sprite: trench-fleet/doorman-finger, at: [28, 21], sway: 7 }
      - { sprite: trench-fleet/doorman-thumb, at: [31, -12], sway: 9 }
      - { sprite: trench-fleet/doorman-hand }
    engines: [[0, -62]]
  # Size [68, 68], at [-125, 0] on the hull; muzzles 57 from its centre along its aim, 8 to each side.
  doorman-gun:
    faces: fixed
    parts:
      - { sprite: trench-fleet/doorman-gun }
      - { sprite: trench-fleet/doorman-gun-barrels, aims: true }
    engines: []
  # Size [110, 90], at [0, 60] on the hull; muzzle at [0, -14] (slit).
  doorman-mask:
    faces: fixed
    parts:
      - { sprite: trench-fleet/doorman-mask }
    engines: []
  # Size [60, 60]; muzzle at [0, 0]. All that is left of the Doorman, for its last shot.
  doorman-eye:
    faces: fixed
    parts:
      - { sprite: trench-fleet/doorman-iris, spin: 400 }
      - { sprite: trench-fleet/doorman-eye }
    engines: []
  # Size [170, 180], the head, on shoulders 470 wide and coat tails that reach y -265; muzzles as for `doorman`.
  # The guns sit at [-125, 0] and [125, 0], and the sleeves start under the epaulettes, at [-190, 50] and [190, 50].
  doorman-giant:
    faces: fixed
    parts:
      - { sprite: doorman-fleet/skirt, at: [-90, -110], sway: 6, flip: true }
      - { sprite: doorman-fleet/skirt, at: [90, -110], sway: -6 }
      - { sprite: doorman-fleet/tail, at: [-40, -150], sway: 4, flip: true }
      - { sprite: doorman-fleet/tail, at: [40, -150], sway: -4 }
      - { sprite: doorman-fleet/shoulders }
      - { sprite: doorman-fleet/fringe, at: [-156, -16], sway: 3, flip: true }
      - { sprite: doorman-fleet/fringe, at: [156, -16], sway: -3 }
      - { sprite: doorman-fleet/epaulettes }
      - { sprite: doorman-fleet/head }
      - { sprite: trench-fleet/doorman-iris, at: [0, 60], spin: 50 }
      - { sprite: trench-fleet/doorman-eye, at: [0, 60] }
    engines: []
  # The same hand, on the end of a sleeve.
  doorman-glove:
    link: { sprite: doorman-fleet/sleeve, pitch: 34, from: [-190, 30] }
    faces: fixed
    parts:
      - { sprite: trench-fleet/doorman-finger, at: [-28, 17], sway: 7, flip: true }
      - { sprite: trench-fleet/doorman-finger, at: [-9.5, 24], sway: 3, flip: true }
      - { sprite: trench-fleet/doorman-finger, at: [9.5, 26], sway: 3 }
      - { sprite: trench-fleet/doorman-finger, at: [28, 21], sway: 7 }
      - { sprite: trench-fleet/doorman-thumb, at: [31, -12], sway: 9 }
      - { sprite: trench-fleet/doorman-hand }
