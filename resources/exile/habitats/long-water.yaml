# The Long Water, the Sump's habitat, and the third way down: a gully east of the porch, choked with rubble.
at: [248, 0]

carve:
  - { tunnel: [[0, 5], [10, 7], [20, 11.5], [28, 11.5], [36, 17], [42, 30], [50, 42], [56, 50]], radius: 1.9, rough: 0.4 }
  - { cavern: [13, 7], size: [14, 9], rough: 0.6 }
  - { cavern: [88, 60], size: [76, 42] }
  # Curtains, an islet, and arches under the water.
  - { rock: [66, 44], size: [12, 16], rough: 0.7 }
  - { rock: [80, 40], size: [8, 32], rough: 0.7 }
  - { rock: [93, 40], size: [14, 20], rough: 0.7 }
  - { rock: [106, 42], size: [7, 26], rough: 0.7 }
  - { rock: [118, 47], size: [12, 14], rough: 0.7 }
  - { rock: [86, 53], size: [9, 3], rough: 0.7 }
  - { rock: [112, 60], size: [9, 5], rough: 0.7 }
  - { rock: [92, 83], size: [14, 16], rough: 0.7 }
  - { rock: [72, 72], size: [10, 4], rough: 0.7 }
  - { rock: [104, 74], size: [9, 4], rough: 0.7 }
  - { rock: [78, 82], size: [5, 14], rough: 0.7 }
  - { rock: [88, 66], size: [7, 3], rough: 0.7 }
  - { rock: [112, 76], size: [6, 14], rough: 0.7 }
  - { rock: [62, 74], size: [6, 10], rough: 0.7 }
  # The beach, and the way on to the Sump.
  - { cavern: [50, 53], size: [22, 13], rough: 0.6 }
  - { tunnel: [[43, 55], [38, 62], [38, 80], [44, 90], [48, 97]], radius: 2, rough: 0.4 }
  # The undertow.
  - { tunnel: [[116, 69], [130, 69]], radius: 2.2, rough: 0 }
  - { water: [48, 60, 88, 23] }

things:
  # The gully. Its rubble takes a mine, or the fuel drum that rolled down here in the crash.
  - { type: rubble, id: long-water-rubble, at: [24.5, 11.5], size: [1.4, 5.6] }
  - { type: barrel, id: long-water-barrel-1, at: [11, 11.59], turns: true, returns: true }
  - { type: speaker, at: [17, 7], text: "There is no way down here. There has never been a way down here. Please do not tap it." }
  - { type: flitter, id: long-water-flitter-1, at: [40.2, 27.4], roams: 4, returns: true }
  - { type: flitter, id: long-water-flitter-2, at: [41, 28], roams: 4, returns: true }
  - { type: flitter, id: long-water-flitter-3, at: [41.8, 28.6], roams: 4, returns: true }
  - { type: glimmer, id: long-water-glimmer-1, at: [49.6, 41.4], returns: true }
  - { type: glimmer, id: long-water-glimmer-2, at: [50.4, 42], returns: true }

  # The beach.
  - { type: waypoint, id: long-water-waypoint, at: [48, 58.5] }
  - { type: scenery, look: bush, at: [52, 58.5] }
  - { type: fruit, id: long-water-fruit-1, at: [51.7, 58.8] }
  - { type: fruit, id: long-water-fruit-2, at: [52.4, 58.8] }
  - { type: nest, id: long-water-burrow, at: [50, 58.5] }
  - { type: tuffet, id: long-water-tuffet-1, at: [49.7, 58.7], nest: long-water-burrow, roams: 3 }
  - { type: tuffet, id: long-water-tuffet-2, at: [51, 58.7], nest: long-water-burrow, roams: 3 }
  - { type: tuffet, id: long-water-tuffet-3, at: [52.3, 58.7], nest: long-water-burrow, roams: 3 }
  - type: log
    id: long-water-marsh-whale
    at: [46.5, 58.4]
    title: "Marsh: the old lady"
    text: >-
      Took it for an island and tied up to it. It is four and a half metres long, wears pearls, and comes right out of the water
      for a moth. The lampreys leave the room when it comes in. I know the type.
  - { type: plank, id: long-water-plank-1, at: [61, 60], size: [4, 0.45], kg: 200, turns: true, toughness: 4 }
  - { type: crate, id: long-water-crate-1, at: [61, 59.4], turns: true }
  - { type: plank, id: long-water-plank-2, at: [97, 60], size: [3.4, 0.45], kg: 160, turns: true, toughness: 4 }
  - { type: barrel, id: long-water-barrel-2, at: [97, 59.3], turns: true }
  - { type: scenery, look: bush, at: [87.5, 51.5] }
  - { type: fruit, id: long-water-fruit-3, at: [87.2, 51.8] }
  - { type: fruit, id: long-water-fruit-4, at: [87.9, 51.8] }
  - { type: lamp, id: long-water-lamp-1, at: [72, 70.7] }
  - { type: lamp, id: long-water-lamp-2, at: [104, 72.7] }
  - { type: lamp, id: long-water-lamp-3, at: [92, 74.7] }

  # Lamps draw moths and glimmers low over the water, where the dowagers breach for them.
  - { type: lamp, id: long-water-lamp-4, at: [68, 55] }
  - { type: tinder, id: long-water-tinder-1, at: [67, 56], roams: 2, returns: true }
  - { type: tinder, id: long-water-tinder-2, at: [69, 56.6], roams: 2, returns: true }
  - { type: glimmer, id: long-water-glimmer-3, at: [68.35, 56.8], returns: true }
  - { type: glimmer, id: long-water-glimmer-4, at: [69.65, 57.4], returns: true }
  - { type: lamp, id: long-water-lamp-5, at: [91, 55] }
  - { type: tinder, id: long-water-tinder-3, at: [90, 56], roams: 2, returns: true }
  - { type: tinder, id: long-water-tinder-4, at: [92, 56.6], roams: 2, returns: true }
  - { type: glimmer, id: long-water-glimmer-5, at: [91.35, 56.8], returns: true }
  - { type: glimmer, id: long-water-glimmer-6, at: [92.65, 57.4], returns: true }
  - { type: lamp, id: long-water-lamp-6, at: [103, 55.5] }
  - { type: tinder, id: long-water-tinder-5, at: [102, 56.5], roams: 2, returns: true }
  - { type: tinder, id: long-water-tinder-6, at: [104, 57.1], roams: 2, returns: true }
  - { type: glimmer, id: long-water-glimmer-7, at: [103.35, 57.3], returns: true }
  - { type: glimmer, id: long-water-glimmer-8, at: [104.65, 57.9], returns: true }
  - { type: dowager, id: long-water-dowager-1, at: [68, 65], home: [70, 64], roams: 10, returns: true }
  - { type: dowager, id: long-water-dowager-2, at: [98, 65], home: [97, 64], roams: 9, returns: true }
  - { type: dowager, id: long-water-dowager-3, at: [92, 68], home: [95, 65], roams: 9, young: true, returns: true }
  - { type: darter, id: long-water-darter-1, at: [62.2, 65.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-2, at: [63.1, 66], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-3, at: [64, 66.6], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-4, at: [64.9, 65.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-5, at: [65.8, 66], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-6, at: [74.2, 62.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-7, at: [75.1, 63], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-8, at: [76, 63.6], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-9, at: [76.9, 62.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-10, at: [77.8, 63], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-11, at: [82.2, 67.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-12, at: [83.1, 68], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-13, at: [84, 68.6], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-14, at: [84.9, 67.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-15, at: [85.8, 68], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-16, at: [96.2, 70.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-17, at: [97.1, 71], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-18, at: [98, 71.6], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-19, at: [98.9, 70.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-20, at: [99.8, 71], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-21, at: [106.2, 66.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-22, at: [107.1, 67], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-23, at: [108, 67.6], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-24, at: [108.9, 66.4], roams: 5, returns: true }
  - { type: darter, id: long-water-darter-25, at: [109.8, 67], roams: 5, returns: true }
  - { type: lamprey, id: long-water-lamprey-1, at: [82, 73], roams: 9, returns: true }
  - { type: lamprey, id: long-water-lamprey-2, at: [110, 70], roams: 7, returns: true }
  - { type: lamprey, id: long-water-lamprey-3, at: [66, 77], roams: 4, returns: true }
  - { type: nest, id: long-water-roost, at: [92, 49.5], look: roost }
  - { type: flitter, id: long-water-flitter-4, at: [93.4, 52.4], nest: [long-water-roost, long-water-west-roost], home: [98, 51], roams: 6 }
  - { type: flitter, id: long-water-flitter-5, at: [94.7, 53], nest: [long-water-roost, long-water-west-roost], home: [98, 51], roams: 6 }
  - { type: flitter, id: long-water-flitter-6, at: [96, 53.6], nest: [long-water-roost, long-water-west-roost], home: [98, 51], roams: 6 }
  - { type: flitter, id: long-water-flitter-7, at: [97.3, 52.4], nest: [long-water-roost, long-water-west-roost], home: [98, 51], roams: 6 }
  - { type: flitter, id: long-water-flitter-8, at: [98.6, 53], nest: [long-water-roost, long-water-west-roost], home: [98, 51], roams: 6 }
  - { type: nest, id: long-water-west-roost, at: [57, 47.5], look: roost }
  - { type: tinder, id: long-water-tinder-7, at: [54.7, 49.4], returns: true }
  - { type: tinder, id: long-water-tinder-8, at: [56, 50], returns: true }
  - { type: tinder, id: long-water-tinder-9, at: [57.3, 50.6], returns: true }
  - { type: sidler, id: long-water-sidler-1, at: [100, 47], nest: long-water-roost }
  - { type: sidler, id: long-water-sidler-2, at: [72, 50], returns: true }
  - { type: scenery, look: bush, at: [112, 57.5] }
  - { type: fruit, id: long-water-fruit-5, at: [111.7, 57.8] }

  # Fins or a dowager get through the undertow.
  - { type: wind, id: long-water-wind-1, at: [125, 69], size: [8, 6], blows: [-34, 0] }
  - { type: find, id: long-water-cell, at: [130.5, 69.5], gives: cell }
  - { type: lamp, id: long-water-lamp-7, at: [130, 67.6] }

rooms:
  - at: [44, 58]
    map: |
      /\............
      ###########\..
      ############\~
      #############\
      ##############
