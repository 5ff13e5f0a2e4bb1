# The Shoals: low over the planet's ring, among streams of ice and the mines that work them.
sky:
  - { tile: tiles/shoals-ring, scale: 1, speed: 0.25 }
  - { tile: tiles/shoals-gravel, scale: 1.25, speed: 0.42 }

panels:
  open-cast:
    - { sprite: shoals/drift, at: [430, 250], scale: 0.8, far: true }
    - { sprite: shoals/massif, at: [260, 720], spin: 4, scale: 0.45, far: true }
    - { sprite: shoals/shelf, at: [1000, 740], scale: 0.6, far: true }
    - { sprite: shoals/quarry, at: [-50, 270] }
    - { sprite: shoals/shelf, at: [-310, 690], scale: 0.8 }
    - { sprite: shoals/conveyor, at: [-235, 535], turn: 120, scale: 0.84 }
    - { sprite: shoals/refinery, at: [-320, 720], scale: 0.8 }
    - { sprite: shoals/lump, at: [60, 730], spin: 9 }
    - { sprite: shoals/drift, at: [-40, 730] }
    - { sprite: shoals/massif, at: [760, 620], spin: -3 }
    - { sprite: shoals/spire, at: [690, 200], scale: 0.8, spin: 5 }
    - { sprite: shoals/drift, at: [900, 260] }
    - { sprite: shoals/massif, at: [1100, 230], scale: 0.8 }
    - { sprite: shoals/drill, at: [1090, 220], scale: 0.6 }
  refinery:
    - { sprite: shoals/spire, at: [300, 260], spin: -6, scale: 0.5, far: true }
    - { sprite: shoals/drift, at: [450, 690], scale: 0.9, far: true }
    - { sprite: shoals/massif, at: [-330, 200], scale: 0.7, far: true }
    - { sprite: shoals/shelf, at: [770, 330] }
    - { sprite: shoals/massif, at: [1070, 740], scale: 1.1 }
    - { sprite: shoals/conveyor, at: [940, 575], turn: 52, scale: 0.98 }
    - { sprite: shoals/refinery, at: [740, 300], turn: 90 }
    - { sprite: shoals/cisterns, at: [720, 510], scale: 0.8 }
    - { sprite: shoals/drill, at: [1070, 740], scale: 0.8 }
    - { sprite: shoals/lump, at: [680, 820], scale: 0.8, spin: -11 }
    - { sprite: shoals/massif, at: [-20, 640], turn: -55, scale: 1.1 }
    - { sprite: shoals/drill, at: [0, 630], scale: 0.8 }
    - { sprite: shoals/drift, at: [50, 235] }
    - { sprite: shoals/spire, at: [-170, 250], spin: 4 }
    - { sprite: shoals/lump, at: [-380, 760], spin: 6 }
  tumble:
    - { sprite: shoals/massif, at: [440, 200], spin: -5, scale: 0.55, far: true }
    - { sprite: shoals/lump, at: [270, 520], spin: 12, scale: 0.6, far: true }
    - { sprite: shoals/spire, at: [460, 780], spin: 8, scale: 0.5, far: true }
    - { sprite: shoals/drift, at: [210, 730], scale: 0.8, far: true }
    - { sprite: shoals/drift, at: [1000, 300], scale: 1.2, far: true }
    - { sprite: shoals/drift, at: [90, 560] }
    - { sprite: shoals/drift, at: [660, 260], turn: 180 }
    - { sprite: shoals/massif, at: [-10, 250], turn: 140, spin: 4 }
    - { sprite: shoals/spire, at: [-30, 740], spin: -6 }
    - { sprite: shoals/massif, at: [-330, 600], turn: 250, scale: 1.2, spin: -2 }
    - { sprite: shoals/lump, at: [-290, 160], spin: 8 }
    - { sprite: shoals/massif, at: [770, 680], scale: 1.15, spin: 3 }
    - { sprite: shoals/lump, at: [770, 190], scale: 1.1, spin: -9 }
    - { sprite: shoals/spire, at: [1050, 280], scale: 1.2, spin: 3 }
    - { sprite: shoals/lump, at: [1100, 800], spin: 7 }
  west-siding:
    - { sprite: shoals/drift, at: [400, 480], scale: 1, far: true }
    - { sprite: shoals/lump, at: [500, 160], spin: 10, scale: 0.5, far: true }
    - { sprite: shoals/quarry, at: [960, 720], scale: 0.6, far: true }
    - { sprite: shoals/shelf, at: [-230, 480], scale: 1.1 }
    - { sprite: shoals/track, at: [60, 250], turn: 90, scale: 0.5 }
    - { sprite: shoals/track, at: [60, 480], turn: 90, scale: 0.5 }
    - { sprite: shoals/track, at: [60, 710], turn: 90, scale: 0.5 }
    - { sprite: shoals/locomotive, at: [60, 340], turn: 90, scale: 0.5 }
    - { sprite: shoals/wagon, at: [60, 485], turn: 90, scale: 0.5 }
    - { sprite: shoals/wagon, at: [60, 595], turn: 90, scale: 0.5 }
    - { sprite: shoals/tank-wagon, at: [60, 705], turn: 90, scale: 0.5 }
    - { sprite: shoals/massif, at: [40, 120], scale: 0.72 }
    - { sprite: shoals/massif, at: [50, 835], scale: 0.72, turn: 20 }
    - { sprite: shoals/cisterns, at: [50, 130], scale: 0.7 }
    - { sprite: shoals/drill, at: [50, 830], scale: 0.55 }
    - { sprite: shoals/conveyor, at: [-100, 490], turn: 0, scale: 0.65 }
    - { sprite: shoals/refinery, at: [-250, 480] }
    - { sprite: shoals/drift, at: [690, 700] }
    - { sprite: shoals/spire, at: [740, 280], spin: -4 }
    - { sprite: shoals/massif, at: [1060, 300], turn: 70, spin: 3 }
    - { sprite: shoals/lump, at: [820, 600], spin: 10 }
  diggers:
    - { sprite: shoals/shelf, at: [380, 330], scale: 0.42, far: true }
    - { sprite: shoals/refinery, at: [380, 330], scale: 0.35, far: true }
    - { sprite: shoals/drift, at: [300, 720], scale: 0.8, far: true }
    - { sprite: shoals/shelf, at: [-90, 620] }
    - { sprite: shoals/bucket-wheel, at: [70, 400], scale: 0.8, spin: 24 }
    - { sprite: shoals/boom, at: [-90, 560], turn: -45 }
    - { sprite: shoals/cisterns, at: [-90, 730] }
    - { sprite: shoals/massif, at: [-350, 210], spin: 3 }
    - { sprite: shoals/lump, at: [20, 130], scale: 0.9, spin: -8 }
    - { sprite: shoals/shelf, at: [850, 290], scale: 0.88 }
    - { sprite: shoals/bucket-wheel, at: [665, 440], scale: 0.8, spin: -24 }
    - { sprite: shoals/boom, at: [825, 280], turn: 135 }
    - { sprite: shoals/conveyor, at: [1005, 345], turn: 31, scale: 0.73 }
    - { sprite: shoals/cisterns, at: [1130, 430], turn: 90 }
    - { sprite: shoals/drift, at: [720, 730] }
    - { sprite: shoals/spire, at: [960, 760], scale: 0.9, spin: 5 }
  narrows:
    - { sprite: shoals/drift, at: [290, 250], scale: 0.9, far: true }
    - { sprite: shoals/drift, at: [470, 700], turn: 180, scale: 1, far: true }
    - { sprite: shoals/spire, at: [-300, 740], spin: 4, scale: 0.8, far: true }
    - { sprite: shoals/drift, at: [110, 700] }
    - { sprite: shoals/shelf, at: [-110, 320] }
    - { sprite: shoals/spire, at: [50, 420], turn: 25, scale: 0.9 }
    - { sprite: shoals/spire, at: [-20, 790], scale: 0.7, spin: 7 }
    - { sprite: shoals/lump, at: [-420, 400], spin: -7 }
    - { sprite: shoals/drift, at: [-280, 730] }
    - { sprite: shoals/shelf, at: [850, 640], turn: -40 }
    - { sprite: shoals/spire, at: [680, 560], turn: -30, scale: 0.8 }
    - { sprite: shoals/drill, at: [800, 720], scale: 0.8 }
    - { sprite: shoals/lump, at: [690, 160], spin: 10 }
    - { sprite: shoals/drift, at: [860, 230] }
    - { sprite: shoals/massif, at: [1090, 190], scale: 0.8, spin: -4 }
  east-siding:
    - { sprite: shoals/quarry, at: [330, 640], scale: 0.42, far: true }
    - { sprite: shoals/lump, at: [450, 200], spin: -9, scale: 0.55, far: true }
    - { sprite: shoals/drift, at: [230, 240], scale: 0.8, far: true }
    - { sprite: shoals/quarry, at: [990, 470] }
    - { sprite: shoals/track, at: [665, 250], turn: 90, scale: 0.5 }
    - { sprite: shoals/track, at: [665, 480], turn: 90, scale: 0.5 }
    - { sprite: shoals/track, at: [665, 710], turn: 90, scale: 0.5 }
    - { sprite: shoals/locomotive, at: [665, 340], turn: 90, scale: 0.5 }
    - { sprite: shoals/tank-wagon, at: [665, 485], turn: 90, scale: 0.5 }
    - { sprite: shoals/wagon, at: [665, 595], turn: 90, scale: 0.5 }
    - { sprite: shoals/wagon, at: [665, 705], turn: 90, scale: 0.5 }
    - { sprite: shoals/massif, at: [690, 120], scale: 0.72 }
    - { sprite: shoals/massif, at: [680, 835], scale: 0.72, turn: -20 }
    - { sprite: shoals/refinery, at: [690, 125], scale: 0.55 }
    - { sprite: shoals/cisterns, at: [680, 820], scale: 0.7 }
    - { sprite: shoals/conveyor, at: [795, 600], turn: 0, scale: 0.53 }
    - { sprite: shoals/drift, at: [40, 300] }
    - { sprite: shoals/massif, at: [-50, 700], turn: 60, spin: -3 }
    - { sprite: shoals/lump, at: [-120, 220], spin: 8 }
    - { sprite: shoals/spire, at: [-350, 380], scale: 1.2, spin: 3 }

landmarks:
  split-moonlet:
    - { sprite: shoals/moonlet, at: [360, 480] }
    - { sprite: shoals/drill, at: [70, 370], scale: 0.6 }
    - { sprite: shoals/refinery, at: [690, 420], scale: 0.5, turn: 12 }
    - { sprite: shoals/cisterns, at: [640, 270], scale: 0.55, turn: 12 }
    - { sprite: shoals/lump, at: [-230, 220], spin: 8 }
    - { sprite: shoals/spire, at: [960, 720], scale: 0.8, spin: -5 }
  ore-train:
    - { sprite: shoals/shelf, at: [470, 225], turn: 80, scale: 0.72 }
    - { sprite: shoals/shelf, at: [610, 715], turn: 100, scale: 0.76 }
    - { sprite: shoals/refinery, at: [330, 190], turn: -17, scale: 0.75 }
    - { sprite: shoals/cisterns, at: [770, 690], turn: -17 }
    - { sprite: shoals/track, at: [-325, 595], turn: -17 }
    - { sprite: shoals/track, at: [114, 461], turn: -17 }
    - { sprite: shoals/track, at: [553, 327], turn: -17 }
    - { sprite: shoals/track, at: [992, 193], turn: -17 }
    - { sprite: shoals/track, at: [-272, 767], turn: -17 }
    - { sprite: shoals/track, at: [167, 633], turn: -17 }
    - { sprite: shoals/track, at: [606, 499], turn: -17 }
    - { sprite: shoals/track, at: [1045, 365], turn: -17 }
    - { sprite: shoals/locomotive, at: [205, 622], turn: -17 }
    - { sprite: shoals/wagon, at: [482, 537], turn: -17 }
    - { sprite: shoals/wagon, at: [692, 473], turn: -17 }
    - { sprite: shoals/wagon, at: [903, 408], turn: -17 }
    - { sprite: shoals/tank-wagon, at: [1113, 344], turn: -17 }
    - { sprite: shoals/wagon, at: [-412, 622], turn: -17 }
    - { sprite: shoals/tank-wagon, at: [-202, 558], turn: -17 }
    - { sprite: shoals/wagon, at: [9, 493], turn: -17 }
    - { sprite: shoals/wagon, at: [219, 429], turn: -17 }
    - { sprite: shoals/tank-wagon, at: [429, 365], turn: -17 }
    - { sprite: shoals/wagon, at: [640, 300], turn: -17 }
    - { sprite: shoals/locomotive, at: [917, 216], turn: 163 }
    - { sprite: shoals/loader, at: [561, 419], turn: -17 }

looks:
  # Size [92, 92]; no muzzle.
  berg:
    faces: fixed
    parts:
      - { sprite: shoals-fleet/berg, spin: 14 }
      - { sprite: shoals-fleet/berg-vane, spin: -110 }
    engines: []
  # Size [92, 92]; its urchins come away from [0, 0].
  berg-mined:
    faces: fixed
    parts:
      - { sprite: shoals-fleet/berg, spin: -14 }
      - { sprite: shoals-fleet/urchin-spines, at: [0, -21], spin: 40 }
      - { sprite: shoals-fleet/urchin-spines, at: [-19, 12], spin: 40 }
      - { sprite: shoals-fleet/urchin-spines, at: [19, 12], spin: 40 }
      - { sprite: shoals-fleet/urchin, at: [0, -21] }
      - { sprite: shoals-fleet/urchin, at: [-19, 12] }
      - { sprite: shoals-fleet/urchin, at: [19, 12] }
    engines: []
  # Size [34, 34]; no muzzle.
  floe:
    faces: fixed
    parts:
      - { sprite: shoals-fleet/floe, spin: -55 }
    engines: []
  # Size [36, 36]; bursts from [0, 0].
  urchin:
    faces: fixed
    parts:
      - { sprite: shoals-fleet/urchin-spines, spin: 40 }
      - { sprite: shoals-fleet/urchin }
    engines: []
  # Size [90, 52]; lays from [0, 34].
  sower:
    faces: down
    parts:
      - { sprite: shoals-fleet/sower-latch, at: [-11, 28], sway: 14, flip: true }
      - { sprite: shoals-fleet/sower-latch, at: [11, 28], sway: 14 }
      - { sprite: shoals-fleet/sower }
      - { sprite: shoals-fleet/sower-feed, at: [0, -13], spin: 160 }
    engines: [[-20, -29], [20, -29]]
  # Size [72, 68]; muzzle 17 from the centre along its aim, so [0, 17] when it aims down.
  mortar:
    faces: down
    parts:
      - { sprite: shoals-fleet/mortar }
      - { sprite: shoals-fleet/mortar-bore, aims: true }
    engines: [[-11, -37], [11, -37]]
  # Size [130, 170]; muzzles at [0, -5] (the furnace) and [0, 100] (the buckets).
  dredger:
    faces: fixed
    parts:
      - { sprite: shoals-fleet/dredger }
      - { sprite: shoals-fleet/dredger-tumbler, at: [0, 66], spin: 90 }
      - { sprite: shoals-fleet/dredger-cab }
    engines: [[-64, -80], [-36, -92], [36, -92], [64, -80]]
  # Size [56, 76], at [-92, 44] on the hull; muzzle at [0, 24].
  dredger-scoop:
    faces: fixed
    parts:
      - { sprite: shoals-fleet/dredger-jaw, at: [-7, 2], sway: 11, flip: true }
      - { sprite: shoals-fleet/dredger-jaw, at: [7, 2], sway: 11 }
      - { sprite: shoals-fleet/dredger-scoop }
    engines: []
  # Size [104, 230] for the core (the frame is 460 wide); muzzles at [0, 6] (the furnace) and [0, 130] (the plough).
  harrow:
    faces: fixed
    parts:
      - { sprite: shoals-fleet/harrow }
      - { sprite: shoals-fleet/harrow-auger, at: [-84, -8], spin: 220 }
      - { sprite: shoals-fleet/harrow-auger, at: [84, -8], spin: -220 }
      - { sprite: shoals-fleet/harrow-crusher, at: [0, 6], spin: -50 }
      - { sprite: shoals-fleet/harrow-eye, at: [0, 6] }
    engines: [[-150, -92], [-70, -124], [-26, -136], [26, -136], [70, -124], [150, -92]]
  # Size [96, 96], at [-172, 52] on the hull; muzzle at [0, 0], or anywhere on its rim, 54 out.
  harrow-drum:
    faces: fixed
    parts:
      - { sprite: shoals-fleet/harrow-drum, spin: 200 }
      - { sprite: shoals-fleet/harrow-drum-picks, spin: -140 }
      - { sprite: shoals-fleet/harrow-drum-hub }
    engines: []
  # Size [62, 80], at [-84, 58] on the hull; muzzle at [0, 46].
  harrow-hopper:
    faces: fixed
    parts:
      - { sprite: shoals-fleet/harrow-hopper }
      - { sprite: shoals-fleet/harrow-gate, at: [-14, 32], sway: 16, flip: true }
      - { sprite: shoals-fleet/harrow-gate, at: [14, 32], sway: 16 }
    engines: []
  # Size [170, 230], and 370 across the legs; muzzle at [0, 100] (gullet).
  harrow-beetle:
    faces: heading
    parts:
      - { sprite: harrow-fleet/leg-hind, at: [-56, -26], sway: 7, flip: true }
      - { sprite: harrow-fleet/leg-hind, at: [56, -26], sway: -7 }
      - { sprite: harrow-fleet/leg-middle, at: [-52, -2], sway: -10, flip: true }
      - { sprite: harrow-fleet/leg-middle, at: [52, -2], sway: 10 }
      - { sprite: harrow-fleet/leg-fore, at: [-44, 32], sway: 11, flip: true }
      - { sprite: harrow-fleet/leg-fore, at: [44, 32], sway: -11 }
      - { sprite: harrow-fleet/abdomen }
      - { sprite: harrow-fleet/mandible, at: [-39, 86], sway: 13, flip: true }
      - { sprite: harrow-fleet/mandible, at: [39, 86], sway: 13 }
      - { sprite: harrow-fleet/thorax }
    engines: [[-27, -122], [27, -122]]
  # Size [110, 110], at [-135, 90] from the beetle; no muzzle.
  harrow-saw:
    link: { sprite: harrow-fleet/strut, pitch: 26, from: [-50, 30] }
    faces: fixed
    parts:
      - { sprite: harrow-fleet/saw-blade, spin: -520 }
      - { sprite: harrow-fleet/saw-hub }
    engines: []
  # Size [60, 76], at [-92, -70] on the beetle; muzzle at [0, 38] (chute).
  harrow-pod:
    faces: heading
    parts:
      - { sprite: harrow-fleet/pod }
    engines: []
