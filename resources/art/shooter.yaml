# How the shooter's sprites fit together. Lengths are game pixels, y down; angles are degrees, clockwise.

# Each place has a file in places/, and a track of the same name. These are the other tracks that a stage may ask for.
places: [picket, shoals, lighthouse, jetstream, longfall, trench]
tracks: [boss, doorman, title, cave]

# What each of the hangar's fittings adds to a ship, from the back.
fittings:
  cage: { sprite: shooter/fitting-cage }
  skipper: { sprite: shooter/fitting-skipper }
  rail-pods: { sprite: shooter/fitting-rail-pods }
  charges: { sprite: shooter/fitting-charges }
  heavy-winch: { sprite: shooter/fitting-heavy-winch }
  tail-gun: { sprite: shooter/fitting-tail-gun }
  long-line: { sprite: shooter/fitting-long-line }
  vanes: { sprite: shooter/fitting-vanes }
  mirror-finish: { sprite: shooter/fitting-mirror-finish }
  jolt-coil: { sprite: shooter/fitting-jolt-coil }
  flak-nose: { sprite: shooter/fitting-flak-nose }
  return-reel: { sprite: shooter/fitting-return-reel }
  scrap-press: { sprite: shooter/fitting-scrap-press }
  drone: { sprite: shooter/fitting-drone, at: [-72, 10], sway: 8 }

# Parts are drawn back to front. A part that aims is drawn pointing down.
looks:
  # Muzzles at [0, -40], [-19, -13] and [19, -13].
  kestrel:
    faces: up
    parts:
      - { sprite: shooter/kestrel }
    engines: [[-10, 33], [10, 33]]
  # Muzzle of the rail gun at [0, -50]; wing tips at [-29, -22] and [29, -22].
  shrike:
    faces: up
    parts:
      - { sprite: shooter/shrike }
    engines: [[0, 35]]
  # Muzzles at [-23, -37] and [23, -37]; the torpedo leaves from [0, -30].
  petrel:
    faces: up
    parts:
      - { sprite: shooter/petrel }
    engines: [[-23, 36], [23, 36]]
  # Size [54, 42]; muzzle at [0, 18].
  sweeper:
    faces: down
    parts:
      - { sprite: shooter/sweeper-wing, at: [-6, 0], sway: 6, flip: true }
      - { sprite: shooter/sweeper-wing, at: [6, 0], sway: 6 }
      - { sprite: shooter/sweeper }
    engines: [[0, -22]]
  # Size [36, 48]; fires from its centre.
  dart:
    faces: heading
    parts:
      - { sprite: shooter/dart-fin, at: [-4, -8], sway: 5, flip: true }
      - { sprite: shooter/dart-fin, at: [4, -8], sway: 5 }
      - { sprite: shooter/dart }
    engines: [[0, -24]]
  # Size [54, 76]; muzzle at [0, 30].
  lancer:
    faces: down
    parts:
      - { sprite: shooter/lancer }
      - { sprite: shooter/lancer-shield, at: [-17, -9], sway: 4, flip: true }
      - { sprite: shooter/lancer-shield, at: [17, -9], sway: 4 }
      - { sprite: shooter/lancer-barrel, at: [0, 4], aims: true }
    engines: [[-10, -36], [10, -36]]
  # Size [78, 78]; fires from its centre.
  carousel:
    faces: down
    parts:
      - { sprite: shooter/carousel-ring, spin: 70 }
      - { sprite: shooter/carousel }
    engines: []
  # Size [140, 96]; muzzles at [0, 44], [-44, 16] and [44, 16].
  gunship:
    faces: down
    parts:
      - { sprite: shooter/gunship }
      - { sprite: shooter/gunship-fan, at: [-44, -22], spin: -400 }
      - { sprite: shooter/gunship-fan, at: [44, -22], spin: 400 }
      - { sprite: shooter/gunship-turret, at: [-44, 14], aims: true }
      - { sprite: shooter/gunship-turret, at: [44, 14], aims: true }
    engines: [[-44, -51], [-11, -54], [11, -54], [44, -51]]
  # Size [74, 50] as it flies sideways; unarmed.
  mule:
    faces: heading
    parts:
      - { sprite: shooter/mule-ear, at: [-10, 26], sway: 14, flip: true }
      - { sprite: shooter/mule-ear, at: [10, 26], sway: 14 }
      - { sprite: shooter/mule }
    engines: [[-10, -37], [10, -37]]
  # Size [210, 140], which is the bow; muzzles at [0, 0] (the keyhole), [0, 168] (the shank), [-84, 56] and [84, 56].
  turnkey:
    faces: fixed
    parts:
      - { sprite: shooter/turnkey }
      - { sprite: shooter/turnkey-wards, spin: 50 }
    engines: [[-85, -51], [-16, -100], [16, -100], [85, -51]]
  # Size [62, 60], at [-45, 123] on the hull; muzzles at [-23, 38] and [7, 38].
  turnkey-bit:
    faces: fixed
    parts:
      - { sprite: shooter/turnkey-bit }
    engines: []
  # Size [330, 140], or [210, 140] without the wings; muzzles at [0, 10] (the eye) and [0, 100] (the jaws).
  lockmaster:
    faces: fixed
    parts:
      - { sprite: shooter/lockmaster-wing, at: [-94, -24], sway: 3, flip: true }
      - { sprite: shooter/lockmaster-wing, at: [94, -24], sway: 3 }
      - { sprite: shooter/lockmaster }
      - { sprite: shooter/lockmaster-iris, at: [0, 10], spin: 45 }
      - { sprite: shooter/lockmaster-eye, at: [0, 10] }
    engines: [[-62, -91], [-25, -103], [25, -103], [62, -91]]
  # Size [62, 62], at [-165, 50] on the hull; muzzle at [0, 36] when it aims straight down.
  lockmaster-battery:
    faces: fixed
    parts:
      - { sprite: shooter/lockmaster-battery-base }
      - { sprite: shooter/lockmaster-battery, aims: true }
    engines: []
  # Size [60, 66], at [-70, 40] on the hull; muzzle at [0, 42] when it aims straight down.
  lockmaster-cannon:
    faces: fixed
    parts:
      - { sprite: shooter/lockmaster-cannon-base }
      - { sprite: shooter/lockmaster-cannon, aims: true }
    engines: []
