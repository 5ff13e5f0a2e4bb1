# The Night Garden, the Gloam's habitat. Its only lights are alive.
at: [0, 232]

carve:
  - { tunnel: [[30, 1], [29, 8], [31, 14]], radius: 2, rough: 0.4 }
  - { cavern: [33, 31], size: [61, 40] }
  # Hanging roots, each with a bed at its foot.
  - { rock: [19, 14], size: [5, 24], rough: 0.5 }
  - { rock: [18, 26], size: [13, 4], rough: 0.5 }
  - { rock: [44, 14], size: [5, 30], rough: 0.5 }
  - { rock: [45, 29], size: [13, 4], rough: 0.5 }
  - { rock: [31, 21], size: [9, 3.4], rough: 0.5 }
  - { rock: [5, 33], size: [16, 4], rough: 0.5 }
  - { rock: [59, 37], size: [14, 4], rough: 0.5 }
  - { rock: [31, 33], size: [11, 4], rough: 0.5 }
  - { rock: [18, 39], size: [9, 3.4], rough: 0.5 }
  - { rock: [44, 40], size: [8, 3], rough: 0.5 }
  - { rock: [56, 25], size: [8, 3], rough: 0.5 }
  - { rock: [9, 22], size: [7, 3], rough: 0.5 }

things:
  # Glimmers are the only light. Moths follow them, flitters eat both, and shades and sidlers eat flitters.
  - { type: landmark, id: night-garden-landmark-1, at: [32, 47], look: lantern }
  - { type: nest, id: night-garden-bed-1, at: [31, 19.5] }
  - { type: glimmer, id: night-garden-glimmer-1, at: [29.5, 16.4], nest: night-garden-bed-1, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-2, at: [30.5, 17], nest: night-garden-bed-1, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-3, at: [31.5, 17.6], nest: night-garden-bed-1, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-4, at: [32.5, 16.4], nest: night-garden-bed-1, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-5, at: [15.5, 20.4], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-6, at: [16.5, 21], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-7, at: [16.5, 21.5], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-8, at: [16.5, 20.5], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-9, at: [45.5, 23.5], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-10, at: [45.5, 24], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-11, at: [46.5, 24.6], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-12, at: [47.5, 23.4], returns: true, roams: 3 }
  - { type: nest, id: night-garden-bed-2, at: [31, 31.5] }
  - { type: glimmer, id: night-garden-glimmer-13, at: [29.5, 28.4], nest: night-garden-bed-2, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-14, at: [30.5, 29], nest: night-garden-bed-2, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-15, at: [31.5, 29.6], nest: night-garden-bed-2, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-16, at: [32.5, 28.4], nest: night-garden-bed-2, roams: 3 }
  - { type: nest, id: night-garden-bed-3, at: [9, 31.5] }
  - { type: glimmer, id: night-garden-glimmer-17, at: [7.5, 27.4], nest: night-garden-bed-3, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-18, at: [8.5, 28], nest: night-garden-bed-3, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-19, at: [9.5, 28.6], nest: night-garden-bed-3, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-20, at: [10.5, 27.4], nest: night-garden-bed-3, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-21, at: [30.5, 41.4], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-22, at: [31.5, 42], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-23, at: [32.5, 42.6], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-24, at: [33.5, 41.4], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-25, at: [52.5, 31.4], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-26, at: [53.5, 32], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-27, at: [54.5, 32.6], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-28, at: [55.5, 31.4], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-29, at: [19.5, 43.4], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-30, at: [18.5, 44], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-31, at: [17.5, 43.6], returns: true, roams: 3 }
  - { type: glimmer, id: night-garden-glimmer-32, at: [18.5, 42.4], returns: true, roams: 3 }
  - { type: tinder, id: night-garden-tinder-1, at: [24.05, 27.4], roams: 9, returns: true }
  - { type: tinder, id: night-garden-tinder-2, at: [25.35, 28], roams: 9, returns: true }
  - { type: tinder, id: night-garden-tinder-3, at: [26.65, 28.6], roams: 9, returns: true }
  - { type: tinder, id: night-garden-tinder-4, at: [27.95, 27.4], roams: 9, returns: true }
  - { type: tinder, id: night-garden-tinder-5, at: [48.7, 31.4], roams: 8, returns: true }
  - { type: tinder, id: night-garden-tinder-6, at: [50, 32], roams: 8, returns: true }
  - { type: tinder, id: night-garden-tinder-7, at: [51.3, 32.6], roams: 8, returns: true }
  - { type: nest, id: night-garden-roost, at: [35, 10.5], look: roost }
  - { type: flitter, id: night-garden-flitter-1, at: [34.05, 14.4], nest: night-garden-roost, home: [34, 24], roams: 10 }
  - { type: flitter, id: night-garden-flitter-2, at: [35.35, 15], nest: night-garden-roost, home: [34, 24], roams: 10 }
  - { type: flitter, id: night-garden-flitter-3, at: [36.65, 15.6], nest: night-garden-roost, home: [34, 24], roams: 10 }
  - { type: flitter, id: night-garden-flitter-4, at: [37.95, 14.4], nest: night-garden-roost, home: [34, 24], roams: 10 }
  - { type: nest, id: night-garden-low-roost, at: [17, 28.5], look: roost }
  - { type: flitter, id: night-garden-flitter-5, at: [15.7, 30.4], nest: night-garden-low-roost, home: [20, 33], roams: 9 }
  - { type: flitter, id: night-garden-flitter-6, at: [17, 31], nest: night-garden-low-roost, home: [20, 33], roams: 9 }
  - { type: flitter, id: night-garden-flitter-7, at: [18.3, 31.6], nest: night-garden-low-roost, home: [20, 33], roams: 9 }
  - { type: sidler, id: night-garden-sidler-1, at: [40, 16], nest: night-garden-roost }
  - { type: sidler, id: night-garden-sidler-2, at: [14, 30], nest: night-garden-low-roost }
  - { type: shade, id: night-garden-shade-1, at: [24, 35], roams: 8, returns: true }
  - { type: shade, id: night-garden-shade-2, at: [52, 19], roams: 6, returns: true }
  - { type: scenery, look: bush, at: [22, 46.5] }
  - { type: fruit, id: night-garden-fruit-1, at: [21.7, 46.8] }
  - { type: fruit, id: night-garden-fruit-2, at: [22.4, 46.8] }
  - { type: scenery, look: bush, at: [44, 46.5] }
  - { type: fruit, id: night-garden-fruit-3, at: [43.7, 46.8] }
  - { type: nest, id: night-garden-burrow, at: [18.5, 46.5] }
  - { type: tuffet, id: night-garden-tuffet-1, at: [18.05, 46.7], nest: night-garden-burrow, home: [20, 46] }
  - { type: tuffet, id: night-garden-tuffet-2, at: [19.35, 46.7], nest: night-garden-burrow, home: [20, 46] }
  - { type: tuffet, id: night-garden-tuffet-3, at: [20.65, 46.7], nest: night-garden-burrow, home: [20, 46] }
  - { type: tuffet, id: night-garden-tuffet-4, at: [21.95, 46.7], nest: night-garden-burrow, home: [20, 46] }
  - { type: darter, id: night-garden-darter-1, at: [31, 47.4], returns: true }
  - { type: darter, id: night-garden-darter-2, at: [32, 48], returns: true }
  - { type: darter, id: night-garden-darter-3, at: [33, 48.6], returns: true }
  - { type: nest, id: night-garden-lair, at: [56, 35.5], look: lair }
  - type: log
    id: night-garden-lindqvist-stars
    at: [33.5, 19.4]
    title: "Lindqvist: constellations"
    text: >-
      Put my lamp out, and waited. First time since we landed that I have seen stars. They move about, and now and then one is
      eaten, but I am told that this is also true of the real ones.

rooms:
  - at: [12, 46]
    map: |
      \......................................../
      ###############\~~~~~~~~~/################
      ################\~~~~~~~/#################
      ##########################################
      ##########################################
      ##########################################
      ##########################################
      ##########################################
