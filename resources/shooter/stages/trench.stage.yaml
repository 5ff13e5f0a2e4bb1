# Stage 6. The idea: walls leave one way through and stop your shots, and things on the ground must be shot to open it.
# What stands on the ground moves with it, so calls at one time with different `y` are laid out as on a map.
stage: 1
name: The Trench
scenery: trench
scroll: 120
salvage: true
tempo: [1, 1.42, 1.36, 1.3]
power: 5

timeline:
  # Three doors: one open, one barricaded, and one held by a dynamo.
  - { time: 0.5, say: "Walls stop you and your shots. Barricades break. For a barrier, hit its dynamo." }
  - { time: 1, call: { row: wall wall . . wall wall } }
  - { time: 2, call: { enemy: pillbox, x: 300, mirror: both } }
  - { time: 4.5, call: { row: . pillbox . . pillbox . } }
  - { time: 6, call: { row: wall barricade barricade barricade wall wall } }
  - { time: 6, call: { row: . pillbox pillbox pillbox . ., y: -115 } }
  - { time: 9, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 40, count: 3, every: 0.8, drop: power } }
  - { time: 11.5, call: { enemy: dynamo, x: 480, y: -40 } }
  - { time: 11.5, call: { row: wall wall wall . . wall, y: -120 } }
  - { time: 11.5, call: { row: [. pillbox . . . ., pillbox . pillbox . . ., pillbox . pillbox . . pillbox, pillbox pillbox pillbox . . pillbox], y: -185 } }
  - { time: 15, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 40, count: 3, every: 0.8, mirror: true } }
  - { time: 17, call: { enemy: silo, x: 360, plating: [10, 25, 25, 50] } }
  - { time: 18, call: { row: . pillbox . . . pillbox . } }

  # The siege, at a crawl. Two silos behind towers, then a line of barricades, then the keep's gate.
  - { time: 20, checkpoint: The siege, call: { enemy: tower, x: 170, mirror: both } }
  - { time: 20, call: { enemy: silo, x: 170, y: -225, mirror: both } }
  - { time: 21, scroll: 55, voice: The Landlord, say: "You have reached the grounds. Kindly keep to the path." }
  - { time: 21, call: { enemy: pillbox, x: 310, count: [2, 3, 3, 3], offset: [0, -70], mirror: both } }
  - { time: 24, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 250, count: [3, 4, 4, 4], every: 0.9 } }
  - { time: 27, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 40, count: 4, every: 0.9, mirror: true, drop: ammo } }
  - { time: 29.5, call: { row: barricade barricade barricade barricade barricade barricade } }
  - { time: 29.5, call: { row: [pillbox . . pillbox . . pillbox, pillbox . pillbox . pillbox . pillbox, pillbox . pillbox . pillbox . pillbox, pillbox pillbox pillbox . pillbox pillbox pillbox], y: -100 } }
  - { time: 29.5, call: { enemy: silo, x: 360, y: -170, plating: [15, 50, 50, 80] } }
  - { time: 34, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 60, count: [1, 2, 3, 3], every: 0.9, mirror: both } }
  - { time: 36.5, call: { enemy: dynamo, x: 360, y: -40 } }
  - { time: 36.5, call: { row: wall wall . . wall wall, y: -120 } }
  - { time: 36.5, call: { enemy: silo, x: 110, y: -200, mirror: both } }
  - { time: 36.5, call: { enemy: crawler, x: 200, y: -280, mirror: both } }
  - { time: 40, call: { enemy: dart, x: 320, count: [2, 4, 5, 6], every: 0.3, mirror: both } }

  # The dam, with guns along its crest. The scenery stops with the breach under the Portcullis.
  - { time: 43, landmark: dam, scroll: 120 }
  - { time: 43, call: { row: [. . silo . silo . ., . pillbox silo . silo pillbox ., . pillbox silo . silo pillbox ., pillbox pillbox silo . silo pillbox pillbox], y: -640 } }
  - { time: 44.5, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 40, count: 4, every: 0.7 } }
  - { time: 50, scroll: 0 }
  - { time: 51, say: "The dam is breached, and that is parked in the hole. Make your own door." }
  - { time: 52, call: { enemy: portcullis, x: 360, plating: [15, 80, 80, 100], drop: ammo }, await: boss }

  # Through the breach, and a breath.
  - { time: 52.5, scroll: 130 }
  - { time: 53, call: { enemy: mule, x: -50, y: 180, drop: bomb } }
  - { time: 54, call: { enemy: sweeper, routine: glide, x: 100, count: 8, every: 0.25, mirror: true, drop: ammo } }

  # The spillway: a tunnel, flat out and by headlamp. A funnel, a slalom, a forest of towers, and a last run of barricades.
  - { time: 57, checkpoint: The spillway, scroll: 330, dark: 0.8, say: "The spillway. Flat out, Relief One, and mind the furniture." }
  - { time: 59, call: { row: wall . . . . wall } }
  - { time: 60, call: { row: wall wall . . wall wall } }
  - { time: 60.4, call: { enemy: pillbox, x: 360, count: 3, offset: [0, -70] } }
  - { time: 61.5, call: { row: [. . . . wall wall, . . . wall wall wall, . . . wall wall wall, wall . . wall wall wall] } }
  - { time: 62, call: { enemy: pillbox, x: 240, count: 2, offset: [0, -70] } }
  - { time: 63, call: { row: [wall wall . . . ., wall wall wall . . ., wall wall wall . . ., wall wall wall . . wall] } }
  - { time: 63.5, call: { enemy: pillbox, x: 480, count: 2, offset: [0, -70] } }
  - { time: 64.5, call: { row: [. . . wall wall wall, . . wall wall wall wall, . . wall wall wall wall, . . wall wall wall wall] } }
  - { time: 65, call: { enemy: pillbox, x: 180, count: 2, offset: [0, -70] } }
  - { time: 66, call: { row: [wall wall wall . . ., wall wall wall . . wall, wall wall wall wall . ., wall wall wall wall . .] } }
  - { time: 66.5, call: { enemy: pillbox, x: 540, count: 2, offset: [0, -70] } }
  - { time: 67.5, call: { row: tower pillbox tower pillbox tower } }
  - { time: 69, call: { row: pillbox tower pillbox tower pillbox } }
  - { time: 70.5, call: { row: tower pillbox tower pillbox tower } }
  - { time: 72, call: { row: pillbox tower pillbox tower pillbox } }
  - { time: 74, call: { row: wall barricade barricade barricade barricade wall } }
  - { time: 75.5, call: { row: wall wall barricade barricade wall wall } }
  - { time: 77, scroll: 110, dark: 0 }

  # The picket's last ships hold the sky, over walls that shelter them.
  - { time: 78, checkpoint: The last ships, call: { enemy: gunship, x: 320, plating: [15, 50, 50, 80] } }
  - { time: 79, call: { row: wall . . barricade barricade wall } }
  - { time: 79, call: { enemy: pillbox, x: 60, y: -115, mirror: both } }
  - { time: 82, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 40, count: 4, every: 0.7, mirror: true } }
  - { time: 83, call: { enemy: carousel, x: 240 } }
  - { time: 85, call: { enemy: dynamo, x: 360, y: -40 } }
  - { time: 85, call: { row: wall wall . . wall wall, y: -120 } }
  - { time: 85, call: { enemy: silo, x: 540, y: -200 } }
  - { time: 89, call: { enemy: dart, x: 60, count: 5, every: 0.25, offset: [50, 0], mirror: both } }
  - { time: 91, call: { enemy: lancer, x: 280, mirror: both, drop: ammo } }

  # The vaults: plated doors on the short way, and an open one on the long way round.
  - { time: 92, checkpoint: The vaults, call: { row: . pillbox pillbox pillbox pillbox . } }
  - { time: 94.5, call: { row: . . wall . wall wall } }
  - { time: 94.5, call: { row: . . . barricade . ., plating: [10, 25, 25, 50] } }
  - { time: 94.5, call: { enemy: silo, x: 420, y: -160, plating: [10, 25, 25, 50] } }
  - { time: 97, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 40, count: 3, every: 0.7 } }
  - { time: 99.5, call: { row: wall wall . wall . . } }
  - { time: 99.5, call: { row: . . barricade . . ., plating: [10, 25, 25, 50] } }
  - { time: 99.5, call: { row: . pillbox silo pillbox . pillbox, y: -160 } }
  - { time: 102, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 40, count: 3, every: 0.7, mirror: true } }

  # The combination lock: four barriers, each from cliff to cliff. Left, right, left, right.
  - { time: 106, checkpoint: The combination lock, voice: The Landlord, say: "Okoro and Lindqvist are downstairs, and are not receiving visitors." }
  - { time: 107, call: { enemy: dynamo-mains, x: 120, y: -40, count: 2, offset: [0, -620] } }
  - { time: 107, call: { enemy: dynamo-mains, x: 120, y: -350, count: 2, offset: [0, -620], mirror: true } }
  - { time: 107, call: { enemy: pillbox, x: 360, y: -160, count: 4, offset: [0, -310] } }
  - { time: 107, call: { enemy: silo, x: 540, y: -180, count: 2, offset: [0, -620] } }
  - { time: 107, call: { enemy: silo, x: 180, y: -490, count: 2, offset: [0, -620] } }
  - { time: 109, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 120, count: [2, 3, 4, 4], every: 0.8, mirror: true } }
  - { time: 114, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 120, count: [2, 3, 4, 4], every: 0.8 } }
  - { time: 115, call: { enemy: dart, x: 300, count: 6, every: 0.3, offset: [24, 0] } }
  - { time: 117, call: { enemy: sweeper, routine: swoop, x: 100, count: 6, every: 0.3, mirror: true } }

  # The guard of honour, up the drive. Above Easy there is no last repair.
  - { time: 119, call: { enemy: pillbox, x: 250, count: [2, 4, 5, 5], offset: [-40, -75], mirror: both } }
  - { time: 119, call: { enemy: silo, x: 360, y: -200, plating: [15, 50, 50, 80] } }
  - { time: 120, call: { enemy: lancer, x: 360 } }
  - { time: 122, call: { enemy: crawler, routine: crawler-convoy, x: -50, y: 40, count: [1, 2, 3, 3], every: 0.7, mirror: both } }
  - { time: 124, call: { enemy: mule, x: -50, y: 180, mirror: true, count: [1, 0, 0, 0], drop: repair } }
  - { time: 124, call: { enemy: mule, x: -50, y: 180, mirror: true, count: [0, 1, 1, 1], drop: ammo } }
  - { time: 125, await: clear }

  - { time: 125.5, scroll: 60, voice: The Landlord, say: "I am afraid that you are not on the list. The Doorman will see you out." }
  - { time: 126.5, call: { enemy: doorman, x: 360 }, await: boss }

  # The dying shot, and a dead-stick glide to the survey's landing field.
  - { time: 128, wind: [0, 0], handling: heavy, scroll: 190, landmark: landing-field }
  - { time: 128, call: { enemy: doorman-relic, x: 470, y: -520 } }
  - { time: 128.2, say: "That last shot took your engine. You are going down, by the survey's landing field." }
  - { time: 133, scroll: 0 }
  - { time: 135.2, say: "The crew are underground. Take the jetpack suit, and go and find them." }
  - { time: 139, end: true }
