# The Cold Store, Rime Vault's habitat, behind Butterfingers. Striders browse over a frozen lake.
at: [66, 226]

carve:
  - { tunnel: [[69, 4], [64, 6], [58, 14], [52, 24]], radius: 1.9, rough: 0.4 }
  - { cavern: [33, 37], size: [61, 39] }
  # Shelves, and the icicles over them.
  - { rock: [13, 33], size: [28, 4], rough: 0.5 }
  - { rock: [52, 36], size: [24, 4], rough: 0.5 }
  - { rock: [27, 42], size: [16, 3.4], rough: 0.5 }
  - { rock: [33, 28], size: [10, 3], rough: 0.5 }
  - { rock: [20, 19], size: [3, 16], rough: 0.5 }
  - { rock: [27, 18], size: [3, 12], rough: 0.5 }
  - { rock: [41, 19], size: [4, 22], rough: 0.5 }
  - { rock: [8, 43], size: [12, 3.4], rough: 0.5 }
  - { rock: [47, 44], size: [3, 12], rough: 0.5 }
  - { rock: [16, 37], size: [3, 9], rough: 0.5 }

things:
  # The lake is frozen over. Striders and tuffets browse on its shores, and a pack of tykes works both.
  - { type: landmark, id: cold-store-landmark-1, at: [33, 53], look: sleeper }
  - { type: ice, id: cold-store-ice-1, at: [29, 53.35], size: [4, 0.7] }
  - { type: ice, id: cold-store-ice-2, at: [33, 53.35], size: [4, 0.7] }
  - { type: ice, id: cold-store-ice-3, at: [37, 53.35], size: [4, 0.7] }
  - { type: darter, id: cold-store-darter-1, at: [32, 54.2], roams: 3, returns: true }
  - { type: darter, id: cold-store-darter-2, at: [33, 54.8], roams: 3, returns: true }
  - { type: darter, id: cold-store-darter-3, at: [34, 55.4], roams: 3, returns: true }
  - { type: strider, id: cold-store-strider-1, at: [47.5, 51.2], home: [49, 51], roams: 2, young: true, returns: true }
  - { type: scenery, look: bush, at: [17, 52.5] }
  - { type: fruit, id: cold-store-fruit-1, at: [16.7, 52.8] }
  - { type: fruit, id: cold-store-fruit-2, at: [17.4, 52.8] }
  - { type: scenery, look: bush, at: [41, 52.5] }
  - { type: fruit, id: cold-store-fruit-3, at: [40.7, 52.8] }
  - { type: fruit, id: cold-store-fruit-4, at: [41.4, 52.8] }
  - { type: scenery, look: bush, at: [50, 52.5] }
  - { type: fruit, id: cold-store-fruit-5, at: [49.7, 52.8] }
  - { type: nest, id: cold-store-west-burrow, at: [14, 52.5] }
  - { type: nest, id: cold-store-east-burrow, at: [44, 52.5] }
  - { type: tuffet, id: cold-store-tuffet-1, at: [13.15, 52.7], nest: [cold-store-west-burrow, cold-store-east-burrow], home: [18, 52], roams: 6 }
  - { type: tuffet, id: cold-store-tuffet-2, at: [14.05, 52.7], nest: [cold-store-west-burrow, cold-store-east-burrow], home: [18, 52], roams: 6 }
  - { type: tuffet, id: cold-store-tuffet-3, at: [14.95, 52.7], nest: [cold-store-west-burrow, cold-store-east-burrow], home: [18, 52], roams: 6 }
  - { type: tuffet, id: cold-store-tuffet-4, at: [15.85, 52.7], nest: [cold-store-west-burrow, cold-store-east-burrow], home: [18, 52], roams: 6 }
  - { type: tuffet, id: cold-store-tuffet-5, at: [41.05, 52.7], nest: [cold-store-east-burrow, cold-store-west-burrow], roams: 6 }
  - { type: tuffet, id: cold-store-tuffet-6, at: [42.35, 52.7], nest: [cold-store-east-burrow, cold-store-west-burrow], roams: 6 }
  - { type: tuffet, id: cold-store-tuffet-7, at: [43.65, 52.7], nest: [cold-store-east-burrow, cold-store-west-burrow], roams: 6 }
  - { type: tuffet, id: cold-store-tuffet-8, at: [44.95, 52.7], nest: [cold-store-east-burrow, cold-store-west-burrow], roams: 6 }
  - { type: nest, id: cold-store-den, at: [53, 52.5] }
  - { type: tyke, id: cold-store-tyke-1, at: [50.3, 52.6], nest: cold-store-den, roams: 18 }
  - { type: tyke, id: cold-store-tyke-2, at: [51.5, 52.6], nest: cold-store-den, roams: 18 }
  - { type: tyke, id: cold-store-tyke-3, at: [52.7, 52.6], nest: cold-store-den, roams: 18 }

  # The shelves. An icicle hangs by a thread.
  - { type: pillar, id: cold-store-pillar-1, at: [29, 44.8], size: [0.5, 1.6], kg: 160 }
  - { type: rope, id: cold-store-rope-1, at: [29, 43], holds: cold-store-pillar-1 }
  - { type: scenery, look: bush, at: [12, 30.5] }
  - { type: fruit, id: cold-store-fruit-6, at: [11.7, 30.8] }
  - { type: scenery, look: bush, at: [49, 34.5] }
  - { type: fruit, id: cold-store-fruit-7, at: [48.7, 34.8] }
  - { type: filch, id: cold-store-filch-1, at: [10, 30.7], returns: true }
  - { type: filch, id: cold-store-filch-2, at: [46, 34.7], returns: true }
  - { type: snuffer, id: cold-store-snuffer-1, at: [50, 31], roams: 4, until: rime-mains }
  - { type: nest, id: cold-store-roost, at: [33, 17.5], look: roost }
  - { type: flitter, id: cold-store-flitter-1, at: [30.4, 20.4], nest: cold-store-roost, home: [32, 33], roams: 9 }
  - { type: flitter, id: cold-store-flitter-2, at: [31.7, 21], nest: cold-store-roost, home: [32, 33], roams: 9 }
  - { type: flitter, id: cold-store-flitter-3, at: [33, 21.6], nest: cold-store-roost, home: [32, 33], roams: 9 }
  - { type: flitter, id: cold-store-flitter-4, at: [34.3, 20.4], nest: cold-store-roost, home: [32, 33], roams: 9 }
  - { type: flitter, id: cold-store-flitter-5, at: [35.6, 21], nest: cold-store-roost, home: [32, 33], roams: 9 }
  - { type: sidler, id: cold-store-sidler-1, at: [38, 22], nest: cold-store-roost }
  - { type: lamp, id: cold-store-lamp-1, at: [33, 25.5] }
  - { type: glimmer, id: cold-store-glimmer-1, at: [32, 23.6], returns: true }
  - { type: glimmer, id: cold-store-glimmer-2, at: [33, 24.2], returns: true }
  - { type: glimmer, id: cold-store-glimmer-3, at: [34, 24.8], returns: true }
  - { type: lamp, id: cold-store-lamp-2, at: [27, 39.5] }
  - { type: glimmer, id: cold-store-glimmer-4, at: [26, 37.6], returns: true }
  - { type: glimmer, id: cold-store-glimmer-5, at: [27, 38.2], returns: true }
  - { type: glimmer, id: cold-store-glimmer-6, at: [28, 38.8], returns: true }
  - { type: lamp, id: cold-store-lamp-3, at: [54, 32.5] }
  - { type: glimmer, id: cold-store-glimmer-7, at: [53.5, 30.6], returns: true }
  - { type: glimmer, id: cold-store-glimmer-8, at: [54.5, 31.2], returns: true }
  - { type: lamp, id: cold-store-lamp-4, at: [42, 45] }
  - { type: glimmer, id: cold-store-glimmer-9, at: [41.5, 45.7], returns: true }
  - { type: glimmer, id: cold-store-glimmer-10, at: [42.5, 46.3], returns: true }
  - { type: nest, id: cold-store-lair, at: [20, 31.5], look: lair }
  - type: log
    id: cold-store-okoro-dog
    at: [45, 34.4]
    title: "Okoro: not a dog"
    text: >-
      Gave one of the striped ones half my lunch. It has followed me for two days, and this morning it bit a sentry. I have not
      named it. Biscuit is only what I call it.

rooms:
  - at: [69, 3]
    map: |
      .....
      .....

  - at: [9, 51]
    map: |
      \............................................../
      #\............................................/#
      ##################~~~~~~~~~~~~##################
      ##################\~~~~~~~~~~/##################
      ###################\~~~~~~~~/###################
      ################################################
      ################################################
      ################################################
      ################################################
      ################################################
