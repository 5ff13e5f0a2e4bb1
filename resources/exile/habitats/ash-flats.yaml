# The Ash Flats, Ember Deep's habitat. Moths fly into the vents, and come out as sparks. The ground is not safe to walk on.
at: [300, 206]

carve:
  - { tunnel: [[45, 3], [44, 18], [42, 30], [40, 40]], radius: 2, rough: 0.4 }
  - { cavern: [40, 56], size: [72, 42] }
  # Buttes that hang from the roof, and fallen bridges.
  - { rock: [25, 37], size: [8, 24], rough: 0.6 }
  - { rock: [56, 38], size: [7, 26], rough: 0.6 }
  - { rock: [41, 50], size: [15, 4], rough: 0.6 }
  - { rock: [8, 55], size: [18, 4], rough: 0.6 }
  - { rock: [72, 58], size: [18, 4], rough: 0.6 }
  - { rock: [27, 58], size: [12, 4], rough: 0.6 }
  - { rock: [54, 60], size: [11, 4], rough: 0.6 }
  - { rock: [41, 62], size: [7, 3], rough: 0.6 }
  - { rock: [15, 46], size: [9, 3], rough: 0.6 }
  - { rock: [66, 48], size: [8, 3], rough: 0.6 }

things:
  # The vents light the moths, and the moths light whatever they meet.
  - { type: landmark, id: ash-flats-landmark-1, at: [40, 71], look: ribs }
  - { type: furnace, id: ash-flats-furnace-1, at: [31.5, 69.2], size: [1, 1.6] }
  - { type: furnace, id: ash-flats-furnace-2, at: [51.5, 69.2], size: [1, 1.6] }
  - { type: furnace, id: ash-flats-furnace-3, at: [41.5, 48.2], size: [1, 1.6] }
  - { type: brazier, id: ash-flats-brazier-1, at: [33.6, 70.65], burning: true }
  - { type: tinder, id: ash-flats-tinder-1, at: [27.5, 64.4], roams: 6, returns: true }
  - { type: tinder, id: ash-flats-tinder-2, at: [28.5, 65], roams: 6, returns: true }
  - { type: tinder, id: ash-flats-tinder-3, at: [29.5, 65.6], roams: 6, returns: true }
  - { type: tinder, id: ash-flats-tinder-4, at: [30.5, 64.4], roams: 6, returns: true }
  - { type: brazier, id: ash-flats-brazier-2, at: [54.6, 70.65], burning: true }
  - { type: tinder, id: ash-flats-tinder-5, at: [48.5, 64.4], roams: 6, returns: true }
  - { type: tinder, id: ash-flats-tinder-6, at: [49.5, 65], roams: 6, returns: true }
  - { type: tinder, id: ash-flats-tinder-7, at: [50.5, 65.6], roams: 6, returns: true }
  - { type: tinder, id: ash-flats-tinder-8, at: [51.5, 64.4], roams: 6, returns: true }
  - { type: brazier, id: ash-flats-brazier-3, at: [43.6, 48.65], burning: true }
  - { type: tinder, id: ash-flats-tinder-9, at: [37.5, 44.4], roams: 6, returns: true }
  - { type: tinder, id: ash-flats-tinder-10, at: [38.5, 45], roams: 6, returns: true }
  - { type: tinder, id: ash-flats-tinder-11, at: [39.5, 45.6], roams: 6, returns: true }
  - { type: tinder, id: ash-flats-tinder-12, at: [40.5, 44.4], roams: 6, returns: true }

  # Two delvers live on cinders and tuffets, under the east end, where the floor is too thick to fall through.
  - { type: delver, id: ash-flats-delver-1, at: [66, 75], nest: ash-flats-east-burrow, home: [65, 73], roams: 4 }
  - { type: delver, id: ash-flats-delver-2, at: [58, 74], nest: ash-flats-east-burrow, home: [59, 73], roams: 4 }
  - { type: cinder, id: ash-flats-cinder-1, at: [25, 70.75], roams: 5, returns: true }
  - { type: cinder, id: ash-flats-cinder-2, at: [27, 70.75], roams: 5, returns: true }
  - { type: cinder, id: ash-flats-cinder-3, at: [56, 70.75], roams: 5, returns: true }
  - { type: cinder, id: ash-flats-cinder-4, at: [58, 70.75], roams: 5, returns: true }
  - { type: nest, id: ash-flats-west-burrow, at: [16, 70.5] }
  - { type: nest, id: ash-flats-east-burrow, at: [64, 70.5] }
  - { type: tuffet, id: ash-flats-tuffet-1, at: [17.7, 70.7], nest: [ash-flats-west-burrow, ash-flats-east-burrow], home: [20, 70] }
  - { type: tuffet, id: ash-flats-tuffet-2, at: [19, 70.7], nest: [ash-flats-west-burrow, ash-flats-east-burrow], home: [20, 70] }
  - { type: tuffet, id: ash-flats-tuffet-3, at: [20.3, 70.7], nest: [ash-flats-west-burrow, ash-flats-east-burrow], home: [20, 70] }
  - { type: tuffet, id: ash-flats-tuffet-4, at: [60.7, 70.7], nest: [ash-flats-east-burrow, ash-flats-west-burrow], home: [61, 70] }
  - { type: tuffet, id: ash-flats-tuffet-5, at: [62, 70.7], nest: [ash-flats-east-burrow, ash-flats-west-burrow], home: [61, 70] }
  - { type: tuffet, id: ash-flats-tuffet-6, at: [63.3, 70.7], nest: [ash-flats-east-burrow, ash-flats-west-burrow], home: [61, 70] }
  - { type: scenery, look: bush, at: [21, 70.5] }
  - { type: fruit, id: ash-flats-fruit-1, at: [20.7, 70.8] }
  - { type: scenery, look: bush, at: [60, 70.5] }
  - { type: fruit, id: ash-flats-fruit-2, at: [59.7, 70.8] }
  - { type: scenery, look: bush, at: [27, 56.5] }
  - { type: fruit, id: ash-flats-fruit-3, at: [26.7, 56.8] }
  - { type: snuffer, id: ash-flats-snuffer-1, at: [42, 57], roams: 8, until: rime-mains }
  - { type: nest, id: ash-flats-roost, at: [46, 35.5], look: roost }
  - { type: flitter, id: ash-flats-flitter-1, at: [43.05, 40.4], nest: ash-flats-roost, home: [41, 54], roams: 12 }
  - { type: flitter, id: ash-flats-flitter-2, at: [44.35, 41], nest: ash-flats-roost, home: [41, 54], roams: 12 }
  - { type: flitter, id: ash-flats-flitter-3, at: [45.65, 41.6], nest: ash-flats-roost, home: [41, 54], roams: 12 }
  - { type: flitter, id: ash-flats-flitter-4, at: [46.95, 40.4], nest: ash-flats-roost, home: [41, 54], roams: 12 }
  - { type: sidler, id: ash-flats-sidler-1, at: [49, 42], nest: ash-flats-roost }
  - { type: sidler, id: ash-flats-sidler-2, at: [18, 50], returns: true }
  - { type: nest, id: ash-flats-lair, at: [70, 56.5], look: lair }
  - { type: find, id: ash-flats-plating, at: [41, 70.2], gives: plating }
  - type: log
    id: ash-flats-okoro-floor
    at: [37, 48.4]
    title: "Okoro: the floor"
    text: >-
      Dropped my sandwich from this ledge. The floor ate it. I should like that read into the record exactly as written.

rooms:
  - at: [43, 3]
    map: |
      ....
      ....
      ....
      ....

  - at: [11, 69]
    map: |
      \......................................................../
      #\................./#\................./#\............../#
      ##########################################################
      ##########################################################
      ##########################################################
      ##########################################################
      ##########################################################
      ##########################################################
      ##########################################################
      ##########################################################
      ##########################################################
