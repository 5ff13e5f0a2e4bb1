# The Thermals, the Flues' habitat, above the rookery. Drays wheel on three updraughts. A gale blows from here into the Commons.
at: [0, 26]

carve:
  - { cavern: [31, 27], size: [60, 48] }
  # Islands, and the piers between the updraughts.
  - { rock: [12, 16], size: [12, 4], rough: 0.5 }
  - { rock: [45, 13], size: [11, 4], rough: 0.5 }
  - { rock: [30, 30], size: [11, 5], rough: 0.5 }
  - { rock: [5, 29], size: [12, 4], rough: 0.5 }
  - { rock: [55, 35], size: [14, 4], rough: 0.5 }
  - { rock: [23, 9], size: [5, 18], rough: 0.5 }
  - { rock: [39, 6], size: [4, 12], rough: 0.5 }
  - { rock: [22, 24], size: [4, 10], rough: 0.5 }
  - { rock: [39, 25], size: [4, 14], rough: 0.5 }
  - { rock: [52, 25], size: [9, 3.4], rough: 0.5 }
  - { rock: [18, 37], size: [11, 4], rough: 0.5 }
  - { rock: [41, 39], size: [9, 3.4], rough: 0.5 }
  - { rock: [31, 17], size: [6, 3], rough: 0.5 }
  - { tunnel: [[16, 44], [15, 56], [20, 62], [20, 70]], radius: 2, rough: 0.4 }
  - { tunnel: [[56, 19.5], [68, 19.5]], radius: 1.6, rough: 0 }
  # The flue at the top.
  - { tunnel: [[31.5, 5], [31.5, -12]], radius: 2.1, rough: 0 }
  - { cavern: [33, -15], size: [11, 6], rough: 0.3 }

things:
  # The updraughts, and the mills that they turn.
  - { type: wind, id: thermals-wind-1, at: [28, 38], size: [4, 14], blows: [0, -9] }
  - { type: wind, id: thermals-wind-2, at: [46.5, 31], size: [4, 26], blows: [0, -9] }
  - { type: wind, id: thermals-wind-3, at: [12, 28], size: [3, 18], blows: [0, -9] }
  - { type: wheel, id: thermals-wheel-1, at: [45, 31], diameter: 3.4, kg: 60, toughness: 4 }
  - { type: hinge, id: thermals-hinge-1, at: [45, 31], holds: thermals-wheel-1, torque: 2 }
  - { type: wheel, id: thermals-wheel-2, at: [13.5, 24], diameter: 3.4, kg: 60, toughness: 4 }
  - { type: hinge, id: thermals-hinge-2, at: [13.5, 24], holds: thermals-wheel-2, torque: 2 }
  - { type: wheel, id: thermals-wheel-3, at: [29.6, 38], diameter: 3.4, kg: 60, toughness: 4 }
  - { type: hinge, id: thermals-hinge-3, at: [29.6, 38], holds: thermals-wheel-3, torque: 2 }

  # The gale into the Commons beats the jets. The one down the flue beats the boost, but not a dray.
  - { type: wind, id: thermals-wind-4, at: [61.5, 19.5], size: [7, 6], blows: [24, 0] }
  - { type: wind, id: thermals-wind-5, at: [31.5, -6], size: [5, 12], blows: [0, 31] }
  - { type: find, id: thermals-cell, at: [37, -13.8], gives: cell }

  # Drays eat fruit, stingers and flitters. Flitters eat stingers and moths, and sidlers eat flitters.
  - { type: landmark, id: thermals-landmark-1, at: [34, 47], look: organ }
  - { type: nest, id: thermals-eyrie, at: [46, 11.5] }
  - { type: dray, id: thermals-dray-1, at: [29, 23.4], nest: thermals-eyrie, home: [31, 23], roams: 6 }
  - { type: dray, id: thermals-dray-2, at: [33, 24], nest: thermals-eyrie, home: [31, 23], roams: 6 }
  - { type: dray, id: thermals-dray-3, at: [45, 19.4], nest: thermals-eyrie, home: [47, 21], roams: 7 }
  - { type: dray, id: thermals-dray-4, at: [49, 20], nest: thermals-eyrie, home: [47, 21], roams: 7 }
  - { type: dray, id: thermals-dray-5, at: [31, 42], nest: thermals-eyrie, home: [33, 42], roams: 7, young: true }
  - { type: scenery, look: bush, at: [30, 27.5] }
  - { type: fruit, id: thermals-fruit-1, at: [29.7, 27.8] }
  - { type: fruit, id: thermals-fruit-2, at: [30.4, 27.8] }
  - { type: scenery, look: bush, at: [52, 23.5] }
  - { type: fruit, id: thermals-fruit-3, at: [51.7, 23.8] }
  - { type: fruit, id: thermals-fruit-4, at: [52.4, 23.8] }
  - { type: scenery, look: bush, at: [12, 14.5] }
  - { type: fruit, id: thermals-fruit-5, at: [11.7, 14.8] }
  - { type: scenery, look: bush, at: [18, 34.5] }
  - { type: fruit, id: thermals-fruit-6, at: [17.7, 34.8] }
  - { type: scenery, look: bush, at: [42, 37.5] }
  - { type: fruit, id: thermals-fruit-7, at: [41.7, 37.8] }
  - { type: nest, id: thermals-roost, at: [13, 7.5], look: roost }
  - { type: flitter, id: thermals-flitter-1, at: [9.75, 10.9], nest: thermals-roost, home: [14, 21], roams: 9 }
  - { type: flitter, id: thermals-flitter-2, at: [11.05, 11.5], nest: thermals-roost, home: [14, 21], roams: 9 }
  - { type: flitter, id: thermals-flitter-3, at: [12.35, 12.1], nest: thermals-roost, home: [14, 21], roams: 9 }
  - { type: flitter, id: thermals-flitter-4, at: [13.65, 10.9], nest: thermals-roost, home: [14, 21], roams: 9 }
  - { type: flitter, id: thermals-flitter-5, at: [14.95, 11.5], nest: thermals-roost, home: [14, 21], roams: 9 }
  - { type: flitter, id: thermals-flitter-6, at: [16.25, 12.1], nest: thermals-roost, home: [14, 21], roams: 9 }
  - { type: sidler, id: thermals-sidler-1, at: [19, 8], nest: thermals-roost }
  - { type: nest, id: thermals-east-roost, at: [51, 26.5], look: roost }
  - { type: flitter, id: thermals-flitter-7, at: [47.05, 28.4], nest: thermals-east-roost, roams: 8 }
  - { type: flitter, id: thermals-flitter-8, at: [48.35, 29], nest: thermals-east-roost, roams: 8 }
  - { type: flitter, id: thermals-flitter-9, at: [49.65, 29.6], nest: thermals-east-roost, roams: 8 }
  - { type: flitter, id: thermals-flitter-10, at: [50.95, 28.4], nest: thermals-east-roost, roams: 8 }
  - { type: sidler, id: thermals-sidler-2, at: [42, 26], nest: thermals-east-roost }
  - { type: nest, id: thermals-comb, at: [30, 32.5], look: roost }
  - { type: stinger, id: thermals-stinger-1, at: [30.05, 34.4], nest: thermals-comb, roams: 5 }
  - { type: stinger, id: thermals-stinger-2, at: [31.35, 35], nest: thermals-comb, roams: 5 }
  - { type: stinger, id: thermals-stinger-3, at: [32.65, 35.6], nest: thermals-comb, roams: 5 }
  - { type: stinger, id: thermals-stinger-4, at: [33.95, 34.4], nest: thermals-comb, roams: 5 }
  - { type: gulper, id: thermals-gulper-1, at: [23, 40.4], roams: 8, returns: true }
  - { type: gulper, id: thermals-gulper-2, at: [25, 41], roams: 8, returns: true }
  - { type: lamp, id: thermals-lamp-1, at: [6, 26] }
  - { type: glimmer, id: thermals-glimmer-1, at: [5.5, 24.1], returns: true }
  - { type: glimmer, id: thermals-glimmer-2, at: [6.5, 24.7], returns: true }
  - { type: lamp, id: thermals-lamp-2, at: [31, 15] }
  - { type: glimmer, id: thermals-glimmer-3, at: [30.5, 13.1], returns: true }
  - { type: glimmer, id: thermals-glimmer-4, at: [31.5, 13.7], returns: true }
  - { type: lamp, id: thermals-lamp-3, at: [54, 31.5] }
  - { type: glimmer, id: thermals-glimmer-5, at: [53.5, 29.6], returns: true }
  - { type: glimmer, id: thermals-glimmer-6, at: [54.5, 30.2], returns: true }
  - { type: tinder, id: thermals-tinder-1, at: [12.7, 39.4], returns: true }
  - { type: tinder, id: thermals-tinder-2, at: [14, 40], returns: true }
  - { type: tinder, id: thermals-tinder-3, at: [15.3, 40.6], returns: true }
  - { type: bloat, id: thermals-bloat-1, at: [33, 7.4], returns: true }
  - { type: bloat, id: thermals-bloat-2, at: [35, 8], returns: true }
  - { type: nest, id: thermals-burrow, at: [39.5, 46.5] }
  - { type: tuffet, id: thermals-tuffet-1, at: [34.05, 46.7], nest: thermals-burrow, home: [38, 46], roams: 4 }
  - { type: tuffet, id: thermals-tuffet-2, at: [35.35, 46.7], nest: thermals-burrow, home: [38, 46], roams: 4 }
  - { type: tuffet, id: thermals-tuffet-3, at: [36.65, 46.7], nest: thermals-burrow, home: [38, 46], roams: 4 }
  - { type: tuffet, id: thermals-tuffet-4, at: [37.95, 46.7], nest: thermals-burrow, home: [38, 46], roams: 4 }
  - { type: scenery, look: bush, at: [43, 46.5] }
  - { type: fruit, id: thermals-fruit-8, at: [42.7, 46.8] }
  - { type: nest, id: thermals-lair, at: [56, 32.5], look: lair }
  - type: log
    id: thermals-quiroga-lift
    at: [15.5, 35.4]
    title: "Quiroga: a lift"
    text: >-
      Got on one without asking. Was put off again, upwards. Second attempt, with a pear: it took me three times round the cave
      and never made a sound. I have flown worse things with a licence.

rooms:
  - at: [21, 46]
    map: |
      /\......................./
      ##########################
      ##########################
      ##########################
      ##########################
      ##########################
